"""Dice as people write them: 2d6+1, d%, 4d6kh3, 1d4*10, 4dF and d66."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, product
from random import Random

from msgspec import Struct

from wanderer.engine.errors import Refused

MOST_DICE = 1000
MOST_SIDES = 1_000_000
MOST_TERMS = 20
# For the dice of a table, whose odds are worked out exactly.
MOST_TABLE_STEPS = 1_000_000

_TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<before>[0-9]+)[*x])?"
    r"(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)(?:k(?P<end>[hl]?)(?P<keep>[0-9]*))?|(?P<flat>[0-9]+))"
    r"(?:[*x](?P<after>[0-9]+))?"
)
_DIGIT_DICE = re.compile(r"1?d(66+|44+|88+)")
_DIE_LIST = re.compile(r"1?d[2-9](?:;1?d[2-9])+")


class Group(Struct, frozen=True):
    """Like dice. `keep` is how many count: the highest, or the lowest when it is negative."""

    count: int
    sides: int
    keep: int
    times: int

    def total(self, faces: list[int]) -> int:
        ranked = sorted(faces, reverse=self.keep > 0)
        return sum(ranked[: abs(self.keep)]) * self.times


class Dice(Struct, frozen=True):
    groups: tuple[Group, ...]
    bonus: int = 0

    def roll(self, rng: Random) -> int:
        return self.bonus + sum(
            group.total([rng.randint(1, group.sides) for _ in range(group.count)]) for group in self.groups
        )

    def odds(self) -> tuple[Sequence[int], Sequence[int]]:
        """Every total, lowest first; and in how many ways the dice fall below each, and then in all."""
        first = self.groups[0]
        if len(self.groups) == first.count == first.times == 1:
            return range(1 + self.bonus, first.sides + 1 + self.bonus), range(first.sides + 1)
        totals = {self.bonus: 1}
        steps = 0
        for group in self.groups:
            own = _ways(group)
            steps += len(own) * len(totals)
            _afford(steps)
            combined: Counter[int] = Counter()
            for (a, ways_a), (b, ways_b) in product(totals.items(), own.items()):
                combined[a + b] += ways_a * ways_b
            totals = combined
        ordered = sorted(totals)
        return ordered, [0, *accumulate(totals[total] for total in ordered)]


def read_dice(text: str) -> Dice | None:
    """None if the text is not dice. Dice past a limit are refused."""
    if len(text) > 1000:
        return None
    text = "".join(text.casefold().split()).replace("−", "-").replace("×", "*")
    if digits := _DIGIT_DICE.fullmatch(text):
        text = ";".join(f"d{digit}" for digit in digits[1])
    if _DIE_LIST.fullmatch(text):
        dice = text.split(";")[: MOST_TERMS + 1]
        text = "+".join(f"{die}*{10**place}" for place, die in zip(range(len(dice))[::-1], dice, strict=True))
    terms = [
        _TERM.fullmatch(term) for term in re.findall(r"[+-][^+-]*", text if text[:1] in "+-" else f"+{text}")
    ]
    if "d" not in text or not all(terms):
        return None
    if len(terms) > MOST_TERMS or re.search(r"[0-9]{10}", text):
        raise Refused(f"Dice have a limit of {MOST_TERMS} terms, and of nine digits in a number.")
    groups, bonus = [], 0
    for term in filter(None, terms):
        times = int(term["sign"] + "1") * int(term["before"] or 1) * int(term["after"] or 1)
        if term["flat"]:
            bonus += int(term["flat"]) * times
            continue
        count = int(term["count"] or 1)
        sides = {"%": 100, "00": 100, "f": 3}.get(term["sides"]) or int(term["sides"])
        keep = count if term["end"] is None else int(term["keep"] or 1)
        if not (1 <= keep <= count and 1 <= sides <= MOST_SIDES):
            raise Refused(
                f"Roll at least one die, and keep no more than you roll. The limit is {MOST_SIDES:,} sides."
            )
        groups.append(Group(count, sides, -keep if term["end"] == "l" else keep, times))
        if term["sides"] == "f":
            bonus -= 2 * keep * times
    if sum(group.count for group in groups) > MOST_DICE:
        raise Refused(f"That is over the limit of {MOST_DICE:,} dice.")
    return Dice(tuple(groups), bonus)


def _ways(group: Group) -> dict[int, int]:
    count, sides = group.count, group.sides
    if abs(group.keep) < count:
        _afford(sides ** min(count, 20) * count * 4)
        return Counter(group.total(list(faces)) for faces in product(range(1, sides + 1), repeat=count))
    _afford(count * count * sides * 10)
    ways = [1]
    for _ in range(count):
        sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return {(count + offset) * group.times: number for offset, number in enumerate(ways)}


def _afford(steps: int) -> None:
    if steps > MOST_TABLE_STEPS:
        raise Refused("Those dice are over the limit for a table, whose odds must be exact: about 30d100.")
