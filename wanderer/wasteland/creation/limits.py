"""What a new character may take: Scores, Skills and the starting pack."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from msgspec import Struct

from wanderer.engine.words import listed
from wanderer.wasteland.components.character import per_two
from wanderer.wasteland.components.items import Item
from wanderer.wasteland.components.origins import Trade
from wanderer.wasteland.components.terms import ATTRIBUTES, NEUTRAL, Attribute, Group

POINTS, LOWEST, HIGHEST = 40, 7, 13
SPREADS = {
    "specialist": (13, 11, 9, 7),
    "even": (12, 11, 10, 7),
    "two-handed": (12, 12, 9, 7),
    "broad": (11, 11, 10, 8),
    "narrow": (13, 10, 10, 7),
    "halved": (13, 13, 7, 7),
}


def spread_over(spread: str, best_first: Sequence[Attribute]) -> dict[Attribute, int]:
    return {attribute: SPREADS[spread][best_first.index(attribute)] for attribute in ATTRIBUTES}


def score_problems(scores: Mapping[Attribute, int]) -> list[str]:
    found = [
        f"Scores run from {LOWEST} to {HIGHEST} before the Bearing, and {attribute.title()} is {score}."
        for attribute, score in scores.items()
        if not LOWEST <= score <= HIGHEST
    ]
    if missing := [attribute.title() for attribute in ATTRIBUTES if attribute not in scores]:
        found.append(f"Give all four Scores or none. Add {listed(missing)}.")
    elif (total := sum(scores.values())) != POINTS:
        found.append(f"Scores add up to {POINTS} before the Bearing, and these add up to {total}.")
    elif min(scores.values()) > 9:
        found.append("A weakness is compulsory: one Score must be 9 or lower.")
    return found


def skills_allowed(acuity: int) -> int:
    """For an Acuity Score with the Bearing in it."""
    return max(1, 3 + per_two(acuity - 10))


class Allowance(Struct, frozen=True):
    """One of the four items in a starting pack."""

    worth: int
    groups: tuple[Group, ...]

    def admits(self, item: Item) -> bool:
        return item.worth <= self.worth and item.group in self.groups


def allowances(trade: Trade) -> tuple[Allowance, ...]:
    civil = tuple(group for group, trust in trade.starting_standings().items() if trust >= NEUTRAL)
    trusted, known = trade.standings["trusted"], trade.standings["known"]
    return Allowance(3, (trusted,)), Allowance(2, (known,)), Allowance(1, civil), Allowance(1, civil)


def pack_fits(trade: Trade, items: Sequence[Item]) -> bool:
    orders = permutations(allowances(trade), len(items))
    return any(all(map(Allowance.admits, order, items)) for order in orders)
