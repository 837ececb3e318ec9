"""Adding up runs, and what the sums say.

The Journeys of one campaign share a crew, so they rise and fall together. The independent thing is the run,
and every interval here comes from how much whole runs differ. All sums are integers, so the order in which
runs are added changes nothing.
"""

from math import sqrt

from msgspec import Struct

# What is measured, such as ("met",) or ("stores", 3).
Key = tuple[str | int, ...]
# One thing seen in a run: an amount, and what it is out of.
Observation = tuple[Key, int, int]

_Z = 1.96


class Figure(Struct):
    """A share or a mean, with its 95% interval and the number of cases behind it."""

    value: float
    low: float
    high: float
    of: int


class _Sums(Struct):
    runs: int = 0
    x: int = 0
    n: int = 0
    xx: int = 0
    xn: int = 0
    nn: int = 0

    def variance(self) -> float:
        """Of the ratio x / n, by the usual estimator for clustered samples."""
        spread = self.xx * self.n**2 - 2 * self.xn * self.x * self.n + self.nn * self.x**2
        return spread * self.runs / ((self.runs - 1) * self.n**4) if spread else 0.0


class Totals:
    def __init__(self) -> None:
        self._sums: dict[Key, _Sums] = {}

    def add_run(self, observations: list[Observation]) -> None:
        run: dict[Key, tuple[int, int]] = {}
        for key, x, n in observations:
            before = run.get(key)
            run[key] = (before[0] + x, before[1] + n) if before else (x, n)
        for key, (x, n) in run.items():
            self._add(key, 1, x, n, x * x, x * n, n * n)

    def merge(self, other: "Totals") -> None:
        for key, s in other._sums.items():
            self._add(key, s.runs, s.x, s.n, s.xx, s.xn, s.nn)

    def under(self, name: str) -> list[Key]:
        """What follows `name` in each key that starts with it, in order."""
        return sorted(key[1:] for key in self._sums if key[0] == name)

    def share(self, *key: str | int) -> Figure:
        """With Wilson's interval, over as many independent cases as the runs are worth."""
        sums = self._sums.get(key)
        if not sums or not sums.n:
            return Figure(0, 0, 1, 0)
        p, variance = sums.x / sums.n, sums.variance()
        worth = min(sums.n, p * (1 - p) / variance) if variance else sums.runs
        pull = _Z**2 / worth
        middle = (p + pull / 2) / (1 + pull)
        reach = _Z * sqrt((p * (1 - p) + pull / 4) / worth) / (1 + pull)
        return _rounded(p, max(0, middle - reach), min(1, middle + reach), sums.n)

    def mean(self, *key: str | int) -> Figure:
        """Of something that is never negative."""
        sums = self._sums.get(key)
        if not sums or not sums.n:
            return Figure(0, 0, 0, 0)
        mean, reach = sums.x / sums.n, _Z * sqrt(sums.variance())
        return _rounded(mean, max(0, mean - reach), mean + reach, sums.n)

    def _add(self, key: Key, runs: int, x: int, n: int, xx: int, xn: int, nn: int) -> None:
        sums = self._sums.get(key)
        if sums is None:
            sums = self._sums[key] = _Sums()
        sums.runs += runs
        sums.x += x
        sums.n += n
        sums.xx += xx
        sums.xn += xn
        sums.nn += nn


def _rounded(value: float, low: float, high: float, of: int) -> Figure:
    return Figure(round(value, 6), round(low, 6), round(high, 6), of)
