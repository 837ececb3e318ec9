"""Preparing a road in any game, from the flags of `wanderer road`. A game is imported only when used."""

import re
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer import games
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import listed, whole_number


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
    region: str | None = None
    season: str | None = None
    pressure: str | None = None
    deck: bool = False
    redraw: Sequence[str] = ()
    swap: Sequence[tuple[int, int]] = ()
    pin: Sequence[str] = ()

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
        if given := [f"--{flag}" for flag in flags if getattr(self, flag)]:
            raise Refused(f"{reason} Leave out {listed(given)}.")


class Prep(Struct, frozen=True):
    """How one game prepares a road. A Journey is of the game's own type."""

    # Build the Journey if the road has none yet. Then pin, redraw and swap, in that order.
    shape: Callable[[Library, Road, Wishes], Any]
    with_count: Callable[[Any, int], Any]
    # The road's Journey with every card written out, and none dealt or changed.
    as_written: Callable[[Library, Road], Any] = lambda library, road: road.journey
    # What a reshaping did, as lines for the GM, given the Journey before and after it.
    changes: Callable[[Any, Any], list[str]] = lambda before, after: []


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
