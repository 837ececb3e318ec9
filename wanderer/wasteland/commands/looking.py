"""`sheet` and `road`."""

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import counted
from wanderer.wasteland.commands.people import bond_lines, personal_lines
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.terms import GROUPS, TRACKS, TRUSTS
from wanderer.wasteland.gm.journey.stops import teasers
from wanderer.wasteland.gm.memory import remembered, unsettled
from wanderer.wasteland.names import named
from wanderer.wasteland.rules.equipment import item_of, slots, slots_used
from wanderer.wasteland.rules.hooks import ability_cards, defense
from wanderer.wasteland.rules.standing import standing
from wanderer.wasteland.rules.states import state_name
from wanderer.wasteland.rules.stores import max_stores
from wanderer.wasteland.state.campaign import Stage, stops_ahead
from wanderer.wasteland.view import door_line, passed_line, scene

_POOLS = (("HP", "hp"), ("Energy", "energy"), ("Fatigue", "fatigue"), ("Wounds", "wounds"))


def crew_names(stage: Stage) -> list[str]:
    return [character.name for character in stage.state.crew]


def sheet(stage: Stage, rest: str) -> None:
    state = stage.state
    if not state.crew:
        raise Refused("There is no crew to show.")
    if rest or len(state.crew) == 1:
        character = named(state.crew, rest) if rest else state.crew[0]
        stage.say(
            "sheet",
            _whole_sheet(stage, character),
            title=character.name + (f" ({character.pronoun})" if character.pronoun else ""),
        )
    else:
        rows = [
            "\t".join(["Name", "Role", *(track.title() for track in TRACKS), *(label for label, _ in _POOLS)])
        ]
        for c in state.crew:
            states = [state_name(c.tracks[track].state) for track in TRACKS]
            rows.append("\t".join([c.name, c.role.title(), *states, *(_pool(c, pool) for _, pool in _POOLS)]))
        stage.say("sheet", "\n".join(rows))
    if not rest:
        rations = "asked each Leg" if state.rations is None else f"{state.rations} a head"
        lines = [
            f"Stores {state.stores} of {max_stores(stage)}; rations {rations}. Salvage {state.salvage}.",
            f"In storage: {_things(stage, state.storage)}.",
            *(f"{c.name} has dropped, and needs three hours of rest." for c in state.crew if c.dropped),
            *bond_lines(stage),
            "Type sheet NAME for one character in full, or gear.",
        ]
        stage.say("sheet", "\n".join(lines), "quiet")


def road(stage: Stage, rest: str) -> None:
    state, journey = stage.state, stage.state.journey
    if journey is None:
        done = [f"{c.number}\t{c.title}\t{c.passed} of {c.count}" for c in state.chapters]
        stage.say("road", "\n".join(["The crew is not on the road.", *done]))
        return
    terms, ahead = journey.terms, stops_ahead(stage)
    rows = [f"{walked.title}\t{walked.verdict.title()}" for walked in journey.walked]
    if state.leg and state.leg.verdict is None:
        rows.append(f"{state.leg.card.title if state.leg.presented else 'Just ahead'}\tYou are here")
    for stop in ahead:
        rows.append(
            f"{teasers(stage, stop) if stop.known else 'a settlement' if stop.haven else 'unknown'}\tAhead"
        )
    lines = [f"{number}\t{row}" for number, row in enumerate(rows, 1)]
    needs = counted(len(ahead) * len(state.crew), "Store")
    lines.append(
        f"{passed_line(journey)}. {door_line(journey)}. "
        f"The rest of the road eats {needs}; you have {state.stores}."
    )
    lines += [f"The Door: {terms.pursuit.door}"] if terms.pursuit.door else []
    lines += [remembered(stage, deed) for deed in unsettled(stage)[-4:]]
    stage.say("road", "\n".join(lines), title=f"{terms.origin} to {terms.destination}")


def again(stage: Stage, rest: str) -> None:
    stage.say("recap", scene(stage) or "There is nothing in front of you just now.", "story")


def _pool(character: Character, pool: str) -> str:
    return f"{getattr(character, pool)}/{getattr(character, f'max_{pool}')}"


def _things(stage: Stage, gear: list[Owned]) -> str:
    return (
        ", ".join(item_of(stage, owned).name + (" (broken)" if owned.broken else "") for owned in gear)
        or "nothing"
    )


def _whole_sheet(stage: Stage, c: Character) -> str:
    cards = ability_cards(stage.library)
    lines = [
        f"{c.bearing}, once {c.trade}, now {c.role.title()}. {c.sketch}".strip(),
        *personal_lines(stage, c),
        f"Pursuit: {c.pursuit} (Marks {c.marks})",
        ", ".join(f"{attribute.title()} {score} ({score - 10:+})" for attribute, score in c.scores.items()),
        ", ".join(f"{label} {_pool(c, pool)}" for label, pool in _POOLS),
        f"Defenses {defense(stage, c, 'physical')} physical and {defense(stage, c, 'mental')} mental, "
        f"Movement {c.movement}, Initiative {c.initiative}",
    ]
    for track, band in c.tracks.items():
        limits = f"{state_name(band.floor)} to {state_name(band.ceiling)}"
        lines.append(f"{track.title()}\t{state_name(band.state)}, d{band.die}\t{limits}")
    return "\n".join(
        [
            *lines,
            f"Skills: {', '.join(skill.title() for skill in c.skills)}",
            "Standing: " + ", ".join(f"{g.title()} {TRUSTS[standing(stage, c, g)].title()}" for g in GROUPS),
            f"Gear (Slots {slots_used(c)}/{slots(stage, c)}): {_things(stage, c.gear)}",
            *(f"{cards[id].title}: {cards[id].text}" for id in c.abilities),
        ]
    )


COMMANDS = (
    Command(
        "sheet", "sheet [NAME]", "The crew at a glance, or one character in full.", sheet, words=crew_names
    ),
    Command("road", "road", "The Legs behind and ahead, the Door, and who remembers you.", road),
    Command("again", "again", "Hear the situation again.", again),
)
