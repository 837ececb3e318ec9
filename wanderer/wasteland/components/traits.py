"""What a character cannot stand, what they fall for, and how they can stand with another."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, get_args

from wanderer.engine.library import Library, Record
from wanderer.engine.words import suggestion

TRAITS_EACH = 2
# Whose part a trait takes when somebody else could pay for a way.
Side = Literal["them", "us"]
Bond = Literal["feuding", "sore", "civil", "close", "sworn"]
BONDS: tuple[Bond, ...] = get_args(Bond)


class Trait(Record, frozen=True):
    id: str
    side: Side
    cannot_stand: str
    falls_for: str
    # What a player might call it.
    like: tuple[str, ...] = ()

    @property
    def told(self) -> str:
        return f"cannot stand {self.cannot_stand}; falls for {self.falls_for}"


def all_traits(library: Library) -> Mapping[str, Trait]:
    return library.entries("wasteland/traits", Trait)


def unknown_traits(library: Library, ids: Iterable[str]) -> Iterator[str]:
    for id in ids:
        if id not in all_traits(library):
            yield f"there is no trait called {id}. {suggestion(id, list(all_traits(library)))}"
