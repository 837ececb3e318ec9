"""Preparing a road in either game, from the flags of `wanderer road`. A game is imported only when used."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import listed, pick, whole_number

if TYPE_CHECKING:
    from wanderer.wasteland.cards.card import Region, Season
    from wanderer.wasteland.cards.journey_file import JourneyFile


class Road(Struct):
    """A Journey and perhaps a crew, each of its game's own type."""

    rules: str
    journey: Any
    crew: Any = None


class Wishes(Struct, frozen=True):
    seed: str
    legs: int | None = None
    count: int | None = None
    kinds: str | None = None
    region: "Region | None" = None
    season: "Season | None" = None
    pressure: str | None = None
    deck: bool = False
    redraw: Sequence[str] = ()
    swap: Sequence[tuple[int, int]] = ()
    pin: Sequence[str] = ()

    @property
    def pinned(self) -> list[int]:
        return _numbers(self.pin, "each --pin")

    @property
    def redrawn(self) -> list[int] | None:
        """None for all."""
        if any(typed.strip().casefold() == "all" for typed in self.redraw):
            return None
        return _numbers(self.redraw, "each --redraw, unless it is all,")

    def refuse(self, reason: str, *flags: str) -> None:
        if given := [f"--{flag}" for flag in flags if getattr(self, flag)]:
            raise Refused(f"{reason} Leave out {listed(given)}.")


def shaped(library: Library, road: Road, wishes: Wishes) -> Road:
    """Build the road if it has no Journey yet. Then pin, redraw and swap, in that order."""
    shape = _dungeonpunk if road.rules == "dungeonpunk" else _wasteland
    road = replace(road, journey=shape(library, road, wishes))
    return with_count(road, wishes.count) if wishes.count else road


def changes(before: "JourneyFile", after: "JourneyFile") -> list[str]:
    """The Legs of a Wasteland road that a reshaping has replaced or moved."""
    pairs = zip((*before.legs, *before.spare), (*after.legs, *after.spare), strict=True)
    return [
        f"Leg {number} is now {new.title}" + (f": {new.teaser}." if new.teaser else ".")
        for number, (old, new) in enumerate(pairs, 1)
        if old.id != new.id
    ]


def with_count(road: Road, count: int) -> Road:
    if road.rules == "dungeonpunk":
        from wanderer.dungeonpunk.prep import with_progress

        return replace(road, journey=with_progress(road.journey, count))
    from wanderer.wasteland.prep import pressure as terms

    return replace(road, journey=terms.with_count(road.journey, count))


def _wasteland(library: Library, road: Road, wishes: Wishes) -> Any:
    from wanderer.wasteland.components.terms import KINDS
    from wanderer.wasteland.gm.journey.director import Pile
    from wanderer.wasteland.prep import shaping
    from wanderer.wasteland.prep.building import Order, build_journey
    from wanderer.wasteland.prep.party import party_of, with_pursuit
    from wanderer.wasteland.prep.pressure import under_pressure

    party, file = party_of(library, road.crew), road.journey
    if file is None:
        piles: dict[str, Pile] = {**{kind: kind for kind in KINDS}, "pursuit": "pursuit"}
        kinds = [piles[pick(word, piles, "kind of Leg")] for word in _words([wishes.kinds or ""])]
        order = Order(wishes.legs, kinds, wishes.region, wishes.season, wishes.deck)
        file = build_journey(library, wishes.seed, order, party)
    else:
        wishes.refuse("This Journey already has its cards.", "kinds", "region", "season")
        if file.legs:
            wishes.refuse("This Journey is a fixed road.", "legs", "deck")
        elif wishes.deck:
            wishes.refuse("With --deck, the Journey's deck is kept as it is.", "legs")
        elif wishes.redraw or wishes.swap or wishes.pin:
            raise Refused(
                "This Journey is a deck. Add --deck to change its cards, or deal it to a file first."
            )
        file = with_pursuit(shaping.expanded(library, file), party, file.title)
    if wishes.pressure is not None:
        file = under_pressure(library, file, wishes.pressure, party.size)
    if file.deck and not wishes.deck:
        file = shaping.dealt(library, file, wishes.seed, party, wishes.legs)
    file = shaping.pin(file, wishes.pinned)
    if wishes.redraw:
        file = shaping.redraw(library, file, wishes.seed, party, wishes.redrawn)
    for first, second in wishes.swap:
        file = shaping.swap(file, first, second)
    return file


def _dungeonpunk(library: Library, road: Road, wishes: Wishes) -> Any:
    from wanderer.dungeonpunk import prep

    wishes.refuse(
        "A Dungeonpunk road is a destination and its decks.", "kinds", "region", "season", "pressure"
    )
    if road.journey:
        wishes.refuse("This Journey already has its cards.", "legs")
    journey = road.journey or prep.build_journey(library, wishes.seed, wishes.legs, wishes.count)
    if wishes.redrawn is None:
        journey = prep.redraw_all(journey, library, wishes.seed, [number - 1 for number in wishes.pinned])
    else:
        wishes.refuse("A Dungeonpunk file keeps no pins, so they work only beside --redraw all.", "pin")
        for number in wishes.redrawn:
            journey = prep.redraw(journey, library, wishes.seed, number - 1)
    for first, second in wishes.swap:
        journey = prep.swap(journey, first - 1, second - 1)
    return journey


def _words(lists: Sequence[str]) -> list[str]:
    return [word for typed in lists for word in re.split(r"[\s,;]+", typed) if word]


def _numbers(lists: Sequence[str], what: str) -> list[int]:
    return [whole_number(word, 1, 999, what) for word in _words(lists)]
