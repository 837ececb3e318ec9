"""Preparing a road in any game, from the flags of `wanderer road`. A game is imported only when used."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer import games
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import listed, whole_number

if TYPE_CHECKING:
    from wanderer.engine.questions import Asks
    from wanderer.prep.finding import Listing
    from wanderer.story.outcomes import Week

_FLAGS = {"origin": "from", "destination": "to"}


class Road(Struct):
    """A Journey and perhaps a crew, each of its game's own type."""

    rules: str
    journey: Any
    crew: Any = None
    # What its game has made of the record that it follows.
    past: Any = None
    # Whether `crew` is that record's, as it now stands.
    crew_recorded: bool = False


class Wishes(Struct, frozen=True):
    seed: str
    legs: int | None = None
    count: int | None = None
    kinds: str | None = None
    region: str | None = None
    season: str | None = None
    pressure: str | None = None
    deck: bool = False
    redraw: Sequence[str] = ()
    swap: Sequence[tuple[int, int]] = ()
    pin: Sequence[str] = ()
    put: Sequence[tuple[int, str]] = ()
    insert: Sequence[tuple[int, str]] = ()
    drop: Sequence[str] = ()
    note: Sequence[tuple[int, str]] = ()
    origin: str = ""
    destination: str = ""
    goal: str = ""
    pursuit: str = ""
    saga: str = ""
    improvise: str | None = None

    @property
    def moves_cards(self) -> bool:
        return any(
            (
                self.redraw,
                self.swap,
                self.pin,
                self.put,
                self.insert,
                self.drop,
                self.note,
                self.improvise is not None,
            )
        )

    @property
    def improvised(self) -> int | None:
        """None for all."""
        typed = ("0" if self.improvise is None else self.improvise).strip().casefold()
        return None if typed == "all" else whole_number(typed, 0, 999, "--improvise, unless it is all,")

    @property
    def dropped(self) -> list[int]:
        return _numbers(self.drop, "each --drop")

    @property
    def kind_words(self) -> list[str]:
        return _words([self.kinds or ""])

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
        if given := [f"--{_FLAGS.get(flag, flag)}" for flag in flags if getattr(self, flag)]:
            raise Refused(f"{reason} Leave out {listed(given)}.")


class Prep(Struct, frozen=True):
    """How one game prepares a road. A Journey is of the game's own type."""

    # Build the Journey if the road has none yet. Then pin, note, redraw, put, swap, and insert and drop.
    shape: Callable[[Library, Road, Wishes], Any]
    with_count: Callable[[Any, int], Any]
    # Every card of the tables, and a Journey that holds one of them and little else.
    listings: "Callable[[Library], list[Listing]]"
    alone: Callable[[Library, Any], Any]
    # Its Keeper, as `module:name`.
    keeper: str
    regions: Callable[[Library], Collection[str]] = lambda library: ()
    # The road's Journey with every card written out, and none dealt or changed.
    as_written: Callable[[Library, Road], Any] = lambda library, road: road.journey
    # What a reshaping did, as lines for the GM, given the Journey before and after it.
    changes: Callable[[Any, Any], list[str]] = lambda before, after: []
    # What the GM should know of a road that has just been made or opened.
    remarks: Callable[[Road], list[str]] = lambda road: []


class Keeper(Struct, frozen=True):
    """How one game keeps a record. A past is of the game's own type."""

    # The type of one Journey's entry. It has `road` and `title`, in that order.
    told: Any
    # From a crew file or None, and the weeks, to a past. Mistakes are left on the weeks.
    replay: "Callable[[Library, Any, Sequence[Week[Any, Any]]], Any]"
    # Asks about the week that follows a past, and returns its entry.
    interview: "Callable[[Any, Week[Any, Any]], Asks[Any]]"
    # Headings, each with its lines.
    summary: Callable[[Any], Iterable[tuple[str, list[str]]]]
    # The crew file as things stand or, given a Journey, as they set out on it.
    crew_now: Callable[[Any, Any], Any]
    # A Journey's titles, by the keys that an entry uses.
    titles: Callable[[Any], dict[str, str]]


def prep_of(road: Road) -> Prep:
    found: Prep = resolve_name(games.entry(road.rules).prep)
    return found


def shaped(library: Library, road: Road, wishes: Wishes) -> Road:
    road = replace(road, journey=prep_of(road).shape(library, road, wishes))
    return with_count(road, wishes.count) if wishes.count else road


def with_count(road: Road, count: int) -> Road:
    return replace(road, journey=prep_of(road).with_count(road.journey, count))


def _words(lists: Sequence[str]) -> list[str]:
    return [word for typed in lists for word in re.split(r"[\s,;]+", typed) if word]


def _numbers(lists: Sequence[str], what: str) -> list[int]:
    return [whole_number(word, 1, 999, what) for word in _words(lists)]
