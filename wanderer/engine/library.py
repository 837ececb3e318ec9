"""How a game reaches its tables without reading a file."""

from collections.abc import Callable, Hashable, Mapping
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
R = TypeVar("R")


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The base of everything read from a file."""

    def problems(self, library: "Library") -> list[str]:
        """What is wrong that the field types cannot show, each with its likely mend."""
        return []

    def advice(self, library: "Library") -> list[str]:
        """How it could be better, for `tables check`."""
        return []


class Term(Record, frozen=True):
    """An entry in a game's glossary, for `rules TERM`."""

    id: str
    text: str
    also: tuple[str, ...] = ()
    # What we have added to the rulebook here, or ruled where it is silent.
    ours: str = ""


class Library(Protocol):
    def entries(self, kind: str, schema: type[T]) -> Mapping[str, T]:
        """Every entry of a kind such as `wasteland/cards`, by id, the user's over ours."""

    def settings(self, kind: str, schema: type[T]) -> T:
        """The one record of a kind, with the user's values over ours."""

    def expand(self, text: str, rng: Random, values: Mapping[str, str] | None = None) -> str:
        """Expand `#tags#` from `values`, the grammars and the oracle tables. Values stay as they are."""


def cached_by_table(sift: Callable[[Mapping[str, T], K], R]) -> Callable[[Mapping[str, T], K], R]:
    """Keep what `sift` picks out of a kind's entries. An edit to the tables makes a new mapping of them."""
    latest: tuple[Any, dict[K, R]] = None, {}

    def kept(entries: Mapping[str, T], key: K) -> R:
        nonlocal latest
        source, found = latest
        if source is not entries:
            latest = source, found = entries, {}
        if key not in found:
            found[key] = sift(entries, key)
        return found[key]

    return kept
