"""Exact chances for the d12 and the Gradient Die."""

from fractions import Fraction
from functools import cache, lru_cache

from wanderer.wasteland.components.terms import Reading

MOST_FAVOR = 3
READINGS: tuple[Reading, ...] = ("positive", "standard", "negative")


@cache
def net_favor(resolution: int, gradient: int, disfavor: int) -> tuple[int, int]:
    """Cap each side at 3, then cancel. Returns the net on each die, with Disfavor negative.

    Disfavor lands on the Resolution Die, so it cancels the Favor placed there first.
    """
    resolution = min(resolution, MOST_FAVOR)
    gradient = min(gradient, MOST_FAVOR - resolution)
    resolution -= min(disfavor, MOST_FAVOR)
    cancelled = min(gradient, max(0, -resolution))
    return resolution + cancelled, gradient - cancelled


def read_gradient(face: int, sides: int) -> Reading:
    return "negative" if face == 1 else "positive" if face == sides else "standard"


def _ways(sides: int, favor: int) -> list[int]:
    """In how many throws each face is the one kept, from 1 up."""
    dice = abs(favor) + 1
    highest = [face**dice - (face - 1) ** dice for face in range(1, sides + 1)]
    return highest if favor >= 0 else highest[::-1]


def _throws(sides: int, needed: int, favor: int, gradient_favor: int) -> dict[tuple[bool, Reading], int]:
    """How many throws give each (success, reading)."""
    resolution, gradient = _ways(12, favor), _ways(sides, gradient_favor)
    counts = {(success, reading): 0 for success in (True, False) for reading in READINGS}
    for face, ways in enumerate(gradient, 1):
        cut, reading = max(0, needed - face - 1), read_gradient(face, sides)
        counts[True, reading] += ways * sum(resolution[cut:])
        counts[False, reading] += ways * sum(resolution[:cut])
    return counts


def outcomes(
    sides: int, needed: int, favor: int = 0, gradient_favor: int = 0
) -> dict[tuple[bool, Reading], Fraction]:
    """The chance of each (success, reading) when the two dice must sum to `needed`. Favor is net."""
    counts = _throws(sides, needed, favor, gradient_favor)
    return {outcome: Fraction(count, sum(counts.values())) for outcome, count in counts.items()}


def success(sides: int, needed: int, favor: int = 0, gradient_favor: int = 0) -> Fraction:
    counts = _throws(sides, needed, favor, gradient_favor)
    return Fraction(sum(counts[True, reading] for reading in READINGS), sum(counts.values()))


@lru_cache(maxsize=4096)
def chance(sides: int, needed: int, favor: int, gradient_favor: int) -> float:
    return float(success(sides, needed, favor, gradient_favor))
