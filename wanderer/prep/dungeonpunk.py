"""What the flags of `wanderer road` do to a Dungeonpunk expedition."""

from pathlib import Path
from typing import Any

from wanderer.dungeonpunk import prep
from wanderer.dungeonpunk.cards import KINDS, Danger, Discovery, Hardship, Journey
from wanderer.dungeonpunk.dealing import table
from wanderer.engine.library import Library
from wanderer.engine.words import listed
from wanderer.prep import Prep, Road, Wishes
from wanderer.prep.finding import Listing, card_in, card_named

_DECKS: dict[str, type[prep.Dealt]] = {"danger": Danger, "discovery": Discovery, "hardship": Hardship}


def _shape(library: Library, road: Road, wishes: Wishes) -> Journey:
    wishes.refuse(
        "A Dungeonpunk road is a destination and its decks.",
        *("kinds", "region", "season", "pressure", "origin", "pursuit", "saga", "improvise"),
    )
    if road.journey:
        wishes.refuse("This Journey already has its cards.", "legs")
    seed, seen = wishes.seed, road.past.world.seen if road.past else {}
    journey = road.journey or prep.build_journey(library, seed, wishes.legs, wishes.count, seen)
    if wishes.destination or wishes.goal:
        journey = prep.bound_for(journey, library, seed, wishes.destination, wishes.goal)
    for number, text in wishes.note:
        journey = prep.noted(journey, number - 1, text)
    if wishes.redrawn is None:
        journey = prep.redraw_all(journey, library, seed, [number - 1 for number in wishes.pinned], seen)
    else:
        wishes.refuse("A Dungeonpunk file keeps no pins, so they work only beside --redraw all.", "pin")
        for number in wishes.redrawn:
            journey = prep.redraw(journey, library, seed, number - 1, seen)
    for number, typed in wishes.put:
        journey = prep.put(journey, library, seed, number - 1, _named(library, typed, journey, number), seen)
    for first, second in wishes.swap:
        journey = prep.swap(journey, first - 1, second - 1)
    added = [(number - 1, _named(library, typed, journey, number)) for number, typed in wishes.insert]
    return prep.respliced(journey, library, seed, added, {number - 1 for number in wishes.dropped}, seen)


def _named(library: Library, typed: str, journey: Journey, number: int) -> Any:
    """A card from a file that gives no kind joins the deck that has this number in it."""
    found = card_named(typed, _listings(library), _DECKS)
    if not isinstance(found, Path):
        return _DECKS[found] if isinstance(found, str) else found
    usual = next((type(card).__name__.lower() for card in journey.cards[:number][-1:]), "danger")
    return card_in(found, library, _DECKS | {KINDS[kind]: kind for kind in _DECKS.values()}, usual)


def _listings(library: Library) -> list[Listing]:
    return [
        Listing(card, (name,), (), f"Needs {card.needs}." if card.needs else "")
        for name, kind in _DECKS.items()
        for card in table(library, kind)
    ]


def _alone(library: Library, card: prep.Dealt) -> Journey:
    empty = Journey(prep.build_journey(library, "cards", 1).destination)
    return prep.respliced(empty, library, "cards", [(0, card)], (), {})


def _changes(before: Journey, after: Journey) -> list[str]:
    old, new = ({card.id for card in journey.cards} for journey in (before, after))
    dropped = [
        f"{card.title} is dropped." for card in before.cards if card.id not in new and len(old) != len(new)
    ]
    return dropped + [
        f"Card {n} is now {card.title}." for n, card in enumerate(after.cards, 1) if card.id not in old
    ]


def _remarks(road: Road) -> list[str]:
    again = [card.title for card in road.journey.cards if road.past and road.past.world.has_seen(card.id)]
    return [f"The table has met {listed(again)} before. `wanderer cards` and --put can find others."] * bool(
        again
    )


PREP = Prep(
    _shape,
    prep.with_progress,
    _listings,
    _alone,
    "wanderer.prep.dungeonpunk_record:KEEPER",
    changes=_changes,
    remarks=_remarks,
)
