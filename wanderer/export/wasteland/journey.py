"""The whole deck: its piles, its map, and the pages that a GM runs it from."""

from collections import Counter
from collections.abc import Sequence

from wanderer.engine.library import Library, Term
from wanderer.engine.words import counted, listed
from wanderer.export.deck import (
    PLAY_IT_IF,
    Deck,
    Entry,
    Pile,
    Section,
    Stop,
    Table,
    against,
    blank_rows,
    boxes,
    said,
    sections,
)
from wanderer.export.wasteland.house_rules import house_rules
from wanderer.export.wasteland.legs import LegWriter, mark_of
from wanderer.export.wasteland.sheets import adversary_card, crew_card, invented
from wanderer.export.wasteland.tally import tally
from wanderer.export.wasteland.threads import scene_cards, scenes_in_order, thread_notes
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.regions import located
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.components.adversaries import Adversary, group_for
from wanderer.wasteland.components.character import Band
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.terms import BROKEN, WHOLE
from wanderer.wasteland.creation.sheet import Sheet
from wanderer.wasteland.gm.costs import total_of
from wanderer.wasteland.prep.drawing import deeds
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.prep.pressure import terms_of, under_pressure
from wanderer.wasteland.prep.shaping import numbered
from wanderer.wasteland.settings import LARGEST_CREW, LARGEST_WAGON_CREW

_CREDIT = "Unofficial, for Frontiers Wasteland. Powered by the Frontiers Engine."
# The rulebook's comfortable session is three or four Legs.
_SESSION = 4


def wasteland_deck(
    library: Library, file: JourneyFile, party: Party, sheets: Sequence[Sheet], part: Scene | None
) -> Deck:
    """`file` is expanded, `sheets` are what the players wrote, and a detour leads to `part`."""
    writer, breaks = LegWriter(library, file, party), session_breaks(file.legs)
    scenes = scene_cards(writer, part)
    road = [
        Stop(str(n), card.title, card.kind.title(), mark_of(card), card.id, n in breaks)
        for n, card in enumerate(file.legs, 1)
    ]
    terms, (stores, _) = terms_of(library, file, party.size), _load(library, file, party, party.size)
    count = "" if file.hide_count else f", pass {terms.count}"
    dealt = f" dealt from {len(file.deck)}" if file.deck else ""
    country = f" {located(file.country)}" if file.country else f", {file.region}"
    return Deck(
        format=1,
        kind="deck",
        rules="wasteland",
        title=file.title,
        origin=file.origin or "The start",
        destination=file.destination or "The end of the road",
        summary=f"{counted(file.length, 'Leg')}{dealt}{count}. {file.season.title()}{country}.",
        brief=file.brief,
        road=road or [Stop(str(n)) for n in range(1, file.length + 1)],
        overview=_overview(writer, breaks, scenes_in_order(scenes, len(file.legs))),
        budget=_budget(library, file, party),
        piles=[pile for pile in _piles(writer, sheets) if pile.cards],
        tracking=_tracking(file, party),
        reference=_reference(writer),
        credit=_CREDIT,
        scenes=scenes,
        threads=thread_notes(writer, sagas=False),
        truth=sections(("The truth", [Entry("", secret) for secret in file.secrets]))
        + thread_notes(writer, sagas=True),
        tally=tally(party, stores, file.length + terms.spare_days, terms.count),
    )


def session_breaks(legs: Sequence[Card]) -> list[int]:
    """The Legs to end an evening on: a Waypoint if there is one in reach, or else the eve of Trouble."""
    breaks = [0]
    while len(legs) - breaks[-1] > _SESSION + 1:
        last = breaks[-1]
        reach = [n for n in (last + 4, last + 3, last + 5, last + 2) if n <= len(legs) - 2]
        havens = [n for n in reach if legs[n - 1].kind == "waypoint"]
        breaks.append((havens or [n for n in reach[:2] if legs[n].kind == "trouble"] or reach)[0])
    return breaks[1:]


def _reference(writer: LegWriter) -> list[Entry]:
    """The written rules, then those house rules whose headings the table has not taken."""
    written = {
        t.id: Entry(t.id, t.text) for t in writer.library.entries("wasteland/reference", Term).values()
    }
    house = house_rules(writer.rules, len(writer.party.crew), writer.goods)
    return [*written.values(), *(entry for entry in house if entry.label not in written)]


def _piles(writer: LegWriter, sheets: Sequence[Sheet]) -> list[Pile]:
    file, party = writer.file, writer.party
    word, road = "Leg" if file.legs else "Card", len(file.legs or file.deck)
    labels = {c.id: f"{word if n <= road else 'Spare'} {n}" for n, c in enumerate(numbered(file), 1)}
    sequels = {card.id: f"C{number}" for number, card in enumerate(file.consequences, 1)}
    legs = [
        writer.card(
            card,
            labels[card.id],
            None,
            {c.after: sequels[c.id] for c in file.consequences if c.followed == card.id},
        )
        for card in numbered(file)
    ]
    later = [
        writer.card(card, sequels[card.id], _cue(writer, card, labels), {}) for card in file.consequences
    ]
    crew = [crew_card(party.stage, *pair) for pair in zip(party.crew, sheets, strict=True)]
    filled = "An asterisk marks what the crew file leaves out. It is filled in as it would be in play."
    return [
        Pile("dealt", "The road" if file.legs else "The deck", legs[:road]),
        Pile(
            "reserve", "Spare", legs[road:], "At a Careful pace, put one before the last Leg.", optional=True
        ),
        Pile(
            "consequences",
            "Consequences",
            later,
            "Play one in place of an ordinary Leg, at least two after the deed. The next road has its own.",
            optional=True,
        ),
        Pile("adversaries", "Adversaries", [adversary_card(*pair, writer) for pair in _adversaries(writer)]),
        Pile("crew", "The crew", crew, filled * any(map(invented, sheets))),
    ]


def _cue(writer: LegWriter, card: Card, labels: dict[str, str]) -> Entry:
    leg = next((leg for leg in numbered(writer.file) if leg.id == card.followed), None)
    terms = writer.facing(card.after)
    if leg is None or card.after is None:
        return Entry(PLAY_IT_IF, f"the crew has {card.after} somebody.", terms)
    names = listed(list(dict.fromkeys(leg.cast[key].name for _, key in deeds(leg, card.after))), "or")
    return Entry(
        PLAY_IT_IF, f"the crew {card.after} {names or 'somebody'} at {labels[leg.id]}, {leg.title}.", terms
    )


def _adversaries(writer: LegWriter) -> list[tuple[Adversary, int]]:
    """Each that the cards can bring, with the most that come at once."""
    foes: dict[str, Adversary] = {}
    most: Counter[str] = Counter()
    for threat in (card.threat for card in writer.file.cards if card.threat):
        group = group_for(
            writer.library, threat.adversary, threat.size, len(writer.party.crew) or LARGEST_CREW
        )
        foes |= {foe.id: foe for foe in group}
        most |= Counter(foe.id for foe in group)
    return [(foe, most[id]) for id, foe in foes.items()]


def _overview(writer: LegWriter, breaks: list[int], scenes: Entry | None) -> list[Section]:
    library, file, size = writer.library, writer.file, writer.party.size
    terms = terms_of(library, file, size)
    days = f"They have {counted(file.length + terms.spare_days, 'day')}, and each Leg takes one."
    count = Entry("Count:", f"pass {terms.count} of {counted(file.length, 'Leg')}, whatever the pace.")
    job = [
        said("Goal:", file.goal and f"{file.goal.rstrip('.')}."),
        said("Waiting:", file.waiting and f"{file.waiting.rstrip('.')}."),
        Entry("The Door:", f"{file.door} {days}".strip()),
        None if file.hide_count else count,
    ]
    recap = [Entry("", line) for line in file.recap]
    running = [
        count if file.hide_count else None,
        _personal(file),
        _dealing(file),
        scenes,
        _slow_ways(writer),
    ]
    for pressure in file.pressures:
        under = under_pressure(library, file, pressure.id, size)
        own = terms_of(library, under, size)
        numbers = (
            f"{counted(under.length, 'Leg')}, pass {own.count}; "
            f"{counted(own.spare_days, 'day')} to spare; {own.stores_a_head} Stores a head."
        )
        running.append(Entry(f"Pressure, {pressure.id}:", pressure.text, numbers))
    endings = [
        said("Count met, in time:", file.endings.well),
        said("Count met, but late:", file.endings.late),
        said("Short of the Count:", file.endings.short),
    ]
    return sections(("The job", job), ("The story so far", recap), public=True) + sections(
        ("Running it", running),
        ("Where to stop for the night", _stops(file, breaks)),
        ("How it ends", endings),
    )


def _personal(file: JourneyFile) -> Entry:
    word = "Leg" if file.legs else "Card"
    where = listed([f"{word} {n}" for n, card in enumerate(file.legs or file.deck, 1) if card.themes])
    whose = f'{file.pursuit_of}: "{file.pursuit}"' if file.pursuit else file.pursuit_of
    whose = whose or "one character, the seeker. Choose who, and write their Pursuit on the card."
    return Entry("Pursuit:", f"{where} is personal to {whose}" if where else "no card here carries one.")


def _dealing(file: JourneyFile) -> Entry | None:
    pinned = listed([f"Card {n}" for n, card in enumerate(file.deck, 1) if card.id in file.pinned])
    text = f"shuffle and deal {file.length}, with one Waypoint near the middle and Trouble at most once." + (
        f" Always include {pinned}." if pinned else ""
    )
    text += "" if file.spare else " At a Careful pace, deal one more."
    return Entry("Dealing:", text) if file.deck else None


def _slow_ways(writer: LegWriter) -> Entry | None:
    slow = (next((w.cost for w in card.ways if w.style == "slow"), None) for card in writer.file.legs)
    costs, size = [cost for cost in slow if cost], writer.party.size
    goods = writer.goods(total_of(costs, size))
    return said("Slow ways:", goods and f"taking one at every Leg would cost a crew of {size}: {goods}.")


def _stops(file: JourneyFile, breaks: list[int]) -> list[Entry]:
    found = []
    for number in breaks:
        card, following = file.legs[number - 1 : number + 1]
        if card.kind == "waypoint":
            why = f"at {card.place or card.title}. The crew can rest and spend before next time."
        elif following.kind == "trouble":
            why = f"tell the signs of {following.title}, and pack up."
        else:
            why = f"in camp. Open next time with {following.title}."
        found.append(Entry(f"After Leg {number}:", why))
    if file.deck:
        return [Entry("", "At the Waypoint, or after three or four Legs.")]
    return found or [Entry("", "This road fits in one evening.")]


def _load(library: Library, file: JourneyFile, party: Party, size: int) -> tuple[int, int]:
    """The Stores that a crew sets out with, and its room for them."""
    items = all_items(library)
    room = items["hauler"].hauls if size > LARGEST_WAGON_CREW else items["wagon"].hauls_with_animal
    return party.stage.state.stores or min(room, size * terms_of(library, file, size).stores_a_head), room


def _budget(library: Library, file: JourneyFile, party: Party) -> Table:
    rows = []
    for size in [len(party.crew)] if party.crew else range(2, LARGEST_CREW + 1):
        start, room = _load(library, file, party, size)
        needs = (size * max(1, file.length + more) for more in (-1, 0, 1))
        rows.append([str(size), f"{start} of {max(room, start)}", *(against(need, start) for need in needs)])
    note = "Rations at 1 Store a head each Leg. Any shortfall has to be scrounged, bought or gone without."
    return Table(
        "Stores budget",
        ["Crew", "Sets out with", "Fast eats", "Average eats", "Careful eats"],
        rows,
        note,
        usual=3,
    )


def _tracking(file: JourneyFile, party: Party) -> list[Table]:
    road = ["Leg", "Who led", "Verdict", "Passed", "Stores", "Days", "Notes"]
    legs = max([file.length, *(pressure.deal or 0 for pressure in file.pressures)])
    labels = [*map(str, range(1, legs + 1)), "Spare"]
    crew = ["Name", "Body", "Mind", "Spirit", "Energy", "HP", "Fatigue", "Wounds", "Notes"]
    rows = [
        [
            c.name,
            *(_dice(band) for band in c.tracks.values()),
            *(f"of {most}" for most in (c.max_energy, c.max_hp)),
            *(boxes(*pool) for pool in ((c.max_fatigue, c.fatigue), (c.max_wounds, c.wounds))),
            "",
        ]
        for c in party.crew
    ]
    unknown = [["", *[_dice(Band(floor=BROKEN, ceiling=WHOLE))] * 3, *[""] * 5]] * LARGEST_CREW
    memory = ["Who", "Wronged or helped", "Leg", "What they remember"]
    return [
        Table("Leg by Leg", road, [[label, *[""] * (len(road) - 1)] for label in labels]),
        Table("States and wear", crew, rows or unknown, "Ring the size of each track's die, in pencil."),
        Table("Who remembers the crew", memory, blank_rows(4, memory)),
    ]


def _dice(band: Band) -> str:
    return "\xa0\xa0".join(str(Band(state).die) for state in range(band.floor, band.ceiling + 1))
