"""Dice as people write them: 2d6+1, d%, 4d6dl1, 3d6!, (2d6+6)*5, 4dF and d66.

This is the one parser, for the command line, a table's header and a roll inside a row.
"""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, product
from random import Random
from typing import Any

from msgspec import Struct

from wanderer.engine.errors import Refused

MOST_DICE = 1000
MOST_SIDES = 1_000_000
MOST_TERMS = 20
MOST_EXPLOSIONS = 20
# For the dice of a table, whose odds are worked out exactly.
MOST_TABLE_STEPS = 1_000_000

_DIE = re.compile(
    r"(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+|%|f)(?P<explodes>!|x(?! ?[0-9(d]))?"
    r"(?: ?(?P<rule>k[hl]?|d[hl])(?P<number>[0-9]*))?"
)
_TOKEN = re.compile(rf"{_DIE.pattern}|[0-9]+|floor|ceil|round|\S")
_DIGIT_DICE = re.compile(r"1?d(66+|44+|88+)")
_DIE_LIST = re.compile(r"1?d[2-9](?: ?; ?1?d[2-9])+")
_START = re.compile(r"(?<![\w#])\(*[0-9]*d(?:[0-9]+|%|f\b)", re.IGNORECASE)
_SIGNS = str.maketrans("−–×÷", "--*/")

Number = int | Fraction
Ways = Mapping[Number, int]


def _divide(top: Number, bottom: Number) -> Fraction:
    if not bottom:
        raise Refused("Those dice divide by zero.")
    return Fraction(top, bottom)


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "x": operator.mul,
    "/": _divide,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
}


class Pool(Struct, frozen=True):
    """Like dice. `keep` is how many count: the highest, or the lowest when it is negative."""

    count: int
    sides: int
    keep: int
    explodes: bool

    def roll(self, rng: Random) -> int:
        return self._total([self._die(rng) for _ in range(self.count)])

    def ways(self, afford: Callable[[int], None]) -> Ways:
        count, sides = self.count, self.sides
        if self.keep == count and not self.explodes:
            afford(count * count * sides * 3)
            ways = [1]
            for _ in range(count):
                sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
                ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
            return dict(enumerate(ways, count))
        if self.keep == count > 1:
            halves = (Pool(half, sides, half, True) for half in (count // 2, count - count // 2))
            return _ways(Operation("+", tuple(halves)), afford)
        last = MOST_EXPLOSIONS if self.explodes else 0
        afford((sides * (last + 1)) ** min(count, 20) * count)
        die = {
            tops * sides + face: sides ** (last - tops)
            for tops in range(last + 1)
            for face in range(1, sides + (tops == last))
        }
        found: Counter[Number] = Counter()
        for faces in product(die, repeat=count):
            found[self._total(faces)] += math.prod(die[face] for face in faces)
        return found

    def _die(self, rng: Random) -> int:
        total = face = rng.randint(1, self.sides)
        while self.explodes and face == self.sides and total <= self.sides * MOST_EXPLOSIONS:
            total += (face := rng.randint(1, self.sides))
        return total

    def _total(self, faces: Sequence[int]) -> int:
        return sum(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)])


class Operation(Struct, frozen=True):
    name: str
    terms: tuple["Term", ...]


Term = int | Pool | Operation


class Dice(Struct, frozen=True):
    """A total that is not whole is rounded down."""

    term: Term
    count: int

    def roll(self, rng: Random) -> int:
        return math.floor(_roll(self.term, rng))

    def odds(self) -> tuple[Sequence[int], Sequence[int]]:
        """Every total, lowest first; and in how many ways the dice fall below each, and then in all."""
        # One die is not counted face by face, as it may have a million.
        match self.term:
            case Pool(1, sides, _, False):
                return range(1, sides + 1), range(sides + 1)
            case Operation("+" | "-" as sign, (Pool(1, sides, _, False), int(bonus))):
                low = _OPERATIONS[sign](1, bonus)
                return range(low, low + sides), range(sides + 1)
        steps = 0

        def afford(more: int) -> None:
            nonlocal steps
            steps += more
            if steps > MOST_TABLE_STEPS:
                raise Refused("Those dice are over the limit for a table, whose odds must be exact.")

        ways = _ways(Operation("floor", (self.term,)), afford)
        totals = sorted(map(int, ways))
        return totals, [0, *accumulate(ways[total] for total in totals)]


def _roll(term: Term, rng: Random) -> Number:
    if isinstance(term, Operation):
        total: Number = _OPERATIONS[term.name](*(_roll(part, rng) for part in term.terms))
        return total
    return term if isinstance(term, int) else term.roll(rng)


def _ways(term: Term, afford: Callable[[int], None]) -> Ways:
    if not isinstance(term, Operation):
        return {term: 1} if isinstance(term, int) else term.ways(afford)
    parts = [_ways(part, afford) for part in term.terms]
    # Fractions are slow.
    afford(math.prod(map(len, parts)) * (20 if term.name == "/" else 3))
    found: Counter[Number] = Counter()
    for pairs in product(*(part.items() for part in parts)):
        totals, ways = zip(*pairs, strict=True)
        found[_OPERATIONS[term.name](*totals)] += math.prod(ways)
    return found


def read_dice(text: str) -> Dice | None:
    """None if the text is not dice. Dice past a limit are refused."""
    if len(text) > 1000:
        return None
    text = " ".join(text.casefold().translate(_SIGNS).split())
    if digits := _DIGIT_DICE.fullmatch(text):
        text = ";".join(f"d{digit}" for digit in digits[1])
    if _DIE_LIST.fullmatch(text):
        dice = text.split(";")[: MOST_TERMS + 1]
        text = "+".join(f"{die}*{10**place}" for place, die in enumerate(reversed(dice)))
    if not _DIE.search(text):
        return None
    parser = _Parser([token[0].strip() for token in _TOKEN.finditer(text)])
    try:
        return parser.dice()
    except _NotDice:
        return None


def is_dice(text: str) -> bool:
    """Dice past a limit count, so that whoever rolls them is told of the limit."""
    try:
        return read_dice(text) is not None
    except Refused:
        return True


def dice_named(text: str) -> str:
    """The dice in a title or a header, such as `Weather (2d6 + 1)`, or nothing."""
    for start in _START.finditer(text[:200]):
        ends = re.finditer(r"[\w%!)](?![\w%])", text[start.start() : start.end() + 60])
        for end in reversed(list(ends)):
            if is_dice(found := text[start.start() :][: end.end()]):
                return found[1:-1] if found[0] == "(" and is_dice(found[1:-1]) else found
        if start[0][0] == "(":
            return dice_named(text[start.start() :].lstrip("("))
    return ""


def looks_like_dice(text: str) -> bool:
    """True also of dice that we cannot roll, such as `2d6r1`."""
    return bool(_START.search(text[:200]))


class _NotDice(Exception):
    pass


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]
        self.steps = self.terms = self.count = 0
        # Told only once all of the text has proved to be dice.
        self.fault = ""

    def dice(self) -> Dice:
        term = self.sum()
        if self.tokens:
            raise _NotDice
        if self.count > MOST_DICE:
            self.fault = self.fault or f"That is over the limit of {MOST_DICE:,} dice."
        if self.fault:
            raise Refused(self.fault)
        return Dice(term, self.count)

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take("+", "-"):
            term = Operation(sign, (term, self.product()))
        return term

    def product(self) -> Term:
        term = self.factor()
        while sign := self.take("*", "x", "/"):
            term = Operation(sign, (term, self.factor()))
        return term

    def factor(self) -> Term:
        # Signs and brackets nest, and are bounded too.
        self.steps += 1
        if self.terms == MOST_TERMS or self.steps > 3 * MOST_TERMS:
            raise Refused(f"Dice have a limit of {MOST_TERMS} terms.")
        if sign := self.take("+", "-"):
            return Operation(sign, (0, self.factor()))
        if rounding := self.take("floor", "ceil", "round"):
            return Operation(rounding, (self.factor(),))
        if self.take("("):
            term = self.sum()
            if not self.take(")"):
                raise _NotDice
            return term
        self.terms += 1
        token = self.tokens.pop() if self.tokens else ""
        if re.search(r"[0-9]{10}", token):
            self.fault = "Dice have a limit of nine digits in a number."
        if die := _DIE.fullmatch(token):
            return self.pool(die)
        if not (token.isascii() and token.isdecimal()):
            raise _NotDice
        return int(token)

    def pool(self, die: re.Match[str]) -> Term:
        count, number, rule = int(die["count"] or 1), int(die["number"] or 1), die["rule"] or ""
        sides = {"%": 100, "00": 100, "f": 3}.get(die["sides"]) or int(die["sides"])
        keep = count if not rule else number if rule[0] == "k" else count - number
        if not (1 <= keep <= count and 1 <= sides <= MOST_SIDES):
            self.fault = self.fault or (
                f"Roll at least one die, and keep no more than you roll. The limit is {MOST_SIDES:,} sides."
            )
        self.count += count
        pool = Pool(count, sides, -keep if rule in ("kl", "dh") else keep, bool(die["explodes"]))
        return Operation("-", (pool, 2 * keep)) if die["sides"] == "f" else pool
