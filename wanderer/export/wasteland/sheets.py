"""Adversaries and characters as cards."""

from wanderer.engine.words import capital, listed
from wanderer.export.deck import Card, Entry, boxes, said, sections
from wanderer.export.wasteland.legs import LegWriter
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.components.character import Band, Character
from wanderer.wasteland.components.terms import GROUPS, TRUSTS
from wanderer.wasteland.creation.sheet import Sheet
from wanderer.wasteland.state.campaign import Stage


def ladder(band: Band) -> str:
    """The dice between floor and ceiling, with the present one marked."""
    rungs = range(band.floor, band.ceiling + 1)
    return " ".join(f"{'●' if s == band.state else '○'}\xa0d{Band(s).die}" for s in rungs)


def adversary_card(foe: Adversary, bodies: int, writer: LegWriter) -> Card:
    numbers = [
        Entry("HP", f"{foe.hp}" + (f", and {foe.wounds} Wounds" if foe.wounds else "")),
        Entry("Defenses", f"Physical {foe.physical_defense}, Mental {foe.mental_defense}"),
        Entry("Movement", str(foe.movement)),
        Entry("Initiative", str(foe.initiative)),
        Entry("Scores", ", ".join(f"{name.title()} {score}" for name, score in foe.scores.items())),
        said("Gear", ", ".join(writer.items([id]) for id in foe.gear)),
    ]
    attacks = [
        Entry(
            f"{capital(attack.verb)} somebody:",
            f"+{attack.bonus}, {attack.damage} damage, range {attack.range}",
        )
        for attack in foe.attacks
    ]
    exits = [
        said("Goes away for:", writer.goods(foe.price)),
        said("Running from it costs:", writer.goods(foe.flight)),
        said("Takes from a beaten crew:", writer.goods(foe.spoils)),
    ]
    marks = [*foe.marks, *(f"No. {number + 1}" for number in range(len(foe.marks), bodies))][:bodies]
    return Card(
        f"adversary-{foe.id}",
        "Adversary",
        foe.band.title(),
        foe.name,
        foe.text,
        mark="danger",
        front=sections(
            ("", numbers), ("Attacks", attacks), ("How it fights", [Entry("", n) for n in foe.notes])
        ),
        back=sections(
            ("Ways out", exits),
            ("Damage taken", [Entry(mark if bodies > 1 else foe.name, boxes(foe.hp)) for mark in marks]),
        ),
    )


def invented(sheet: Sheet) -> set[str]:
    """The parts of a crew card that its player did not write."""
    parts = {part for part in ("bearing", "trade", "pursuit", "role", "scores") if not getattr(sheet, part)}
    return parts | {part for part in ("skills", "abilities", "gear") if getattr(sheet, part) is None}


def crew_card(stage: Stage, c: Character, sheet: Sheet) -> Card:
    # These bring in every ability, which a road with no crew can do without.
    from wanderer.wasteland.components.items import effect_text
    from wanderer.wasteland.rules.equipment import item_of
    from wanderer.wasteland.rules.hooks import ability_cards, defense
    from wanderer.wasteland.rules.standing import standing

    def named(part: str) -> str:
        return part.title() + "*" * (part in invented(sheet))

    scores = ", ".join(f"{name.title()}\xa0{score}\xa0({score - 10:+})" for name, score in c.scores.items())
    pools = [
        Entry(f"Energy spent, of {c.max_energy}", boxes(c.max_energy, c.max_energy - c.energy)),
        Entry(f"HP lost, of {c.max_hp}", boxes(c.max_hp, c.max_hp - c.hp)),
        Entry("Fatigue", boxes(c.max_fatigue, c.fatigue)),
        Entry("Wounds", boxes(c.max_wounds, c.wounds)),
        Entry("Marks", str(c.marks)),
    ]
    fighting = (
        f"Physical Defense {defense(stage, c, 'physical')}, Mental Defense {defense(stage, c, 'mental')}, "
        f"Movement {c.movement}, Initiative {c.initiative}"
    )
    stands = {group.title(): standing(stage, c, group) for group in GROUPS}
    abilities, gear = ability_cards(stage.library), [(item_of(stage, owned), owned) for owned in c.gear]
    front = sections(
        ("", [said(f"{named(part)}:", getattr(c, part)) for part in ("pursuit", "bearing", "trade")]),
        (
            "Rolls",
            [
                Entry(f"{named('scores')}:", scores),
                said(f"{named('skills')}:", ", ".join(skill.title() for skill in c.skills)),
            ],
        ),
        (
            "States: d2 is Broken, d10 Whole",
            [Entry(track.title(), ladder(band)) for track, band in c.tracks.items()],
        ),
        ("Wear", pools),
        public=True,
    )
    back = sections(
        (named("abilities"), [Entry(f"{abilities[id].title}:", abilities[id].text) for id in c.abilities]),
        (
            named("gear"),
            [Entry(f"{item.name}:", "broken" if o.broken else effect_text(item)) for item, o in gear],
        ),
        (
            "Standing",
            [
                said(f"{trust.title()}:", listed([group for group, at in stands.items() if at == level]))
                for level, trust in reversed(list(enumerate(TRUSTS)))
            ],
        ),
        ("In a fight", [Entry("", fighting)]),
        ("", [said("", "* Not in the crew file: change it as you like." * bool(invented(sheet)))]),
        public=True,
    )
    role = c.role.title() + "*" * ("role" in invented(sheet))
    # A biography is the player's to write.
    return Card(f"crew-{c.id + 1}", "Crew", role, c.name, sheet.sketch, front=front, back=back)
