"""The one rule that picks cards, scenes and lines. Choosing changes nothing: `World.note` records it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from random import Random
from typing import Protocol, TypeVar
from zlib import crc32

from msgspec import Struct

from wanderer.engine.stage import Stage
from wanderer.story.conditions import When
from wanderer.story.world import World

_WORDINGS_KEPT = 200
_DRAWS = 40


class Known(Protocol):
    @property
    def id(self) -> str: ...


class Conditional(Known, Protocol):
    @property
    def when(self) -> When: ...
    @property
    def priority(self) -> int: ...


S = TypeVar("S")
K = TypeVar("K", bound=Known)
C = TypeVar("C", bound=Conditional)


def select(
    candidates: Iterable[C],
    holds: Callable[[C], bool],
    seen: Mapping[str, int],
    rng: Random,
    weight: Callable[[C], float] | None = None,
) -> C | None:
    """Those whose tests hold; then the highest priority, the least seen, the most specific, and a lot."""
    apt = [candidate for candidate in candidates if holds(candidate)]
    if not apt:
        return None
    apt = _least_seen(_best(apt, lambda candidate: candidate.priority), seen)
    return _lot(_best(apt, lambda candidate: len(candidate.when)), rng, weight)


def draw(things: Sequence[K], seen: Mapping[str, int], rng: Random) -> K:
    """The same rule, for things that have no tests."""
    return _lot(_least_seen(things, seen), rng)


class _Wording(Struct):
    id: str
    purpose: object


def fresh_wording(stage: Stage[S], world: World, rule: str, values: Mapping[str, str]) -> str:
    """Expand a grammar rule in its least heard wording, and record that. So ask a step's questions first."""
    if not stage.prose:
        return ""
    latest, found = max(world.worded.values(), default=0), []
    for attempt in range(_DRAWS):
        # Known without its values, so that another name does not make a line new.
        bare = stage.phrase(rule, (latest, attempt), {name: name for name in values})
        found.append(_Wording(str(crc32(bare.encode(errors="replace")) % 1_000_000), (latest, attempt)))
        if found[-1].id not in world.worded:
            break
    wording = _least_seen(found, world.worded)[0]
    world.worded[wording.id] = latest + 1
    if len(world.worded) > _WORDINGS_KEPT:
        del world.worded[min(world.worded, key=world.worded.__getitem__)]
    return stage.phrase(rule, wording.purpose, values)


def _least_seen(things: Sequence[K], seen: Mapping[str, int]) -> list[K]:
    """Those never seen or, when all have been, those seen longest ago."""
    return [thing for thing in things if thing.id not in seen] or _best(things, lambda thing: -seen[thing.id])


def _best(things: Sequence[K], rank: Callable[[K], float]) -> list[K]:
    ranks = [rank(thing) for thing in things]
    top = max(ranks, default=-inf)
    return [thing for thing, own in zip(things, ranks, strict=True) if own == top]


def _lot(things: Sequence[K], rng: Random, weight: Callable[[K], float] | None = None) -> K:
    return rng.choices(things, [weight(thing) for thing in things] if weight else None)[0]
