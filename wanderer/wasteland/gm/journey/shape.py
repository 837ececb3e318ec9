"""The shape of a road: which kinds of Leg, in what order."""

from collections.abc import Sequence
from random import Random

from wanderer.wasteland.cards.card import Pile
from wanderer.wasteland.components.terms import Kind
from wanderer.wasteland.settings import Road

QUIET = ("passage", "waypoint")


def lay_out(rules: Road, legs: int, rng: Random, pursuit: bool = True) -> list[Pile]:
    """A Waypoint near the middle, a Pursuit with road left after it, Trouble once, and no lull of three."""
    fixed: dict[int, Pile] = {}

    def place(pile: Pile, places: range) -> None:
        if free := [index for index in places if index not in fixed]:
            fixed[rng.choice(free)] = pile

    if legs >= 4:
        place("waypoint", range((legs - 1) // 2, legs // 2 + 1))
    if pursuit:
        place("pursuit", range(min(1, legs - 2), max(2, legs - 2)) if legs > 1 else range(0))
    if legs >= 5 and rng.random() < rules.trouble:
        place("trouble", range(2, legs))
    road: list[Pile] = []
    for index in range(legs):
        road.append(fixed.get(index) or next_kind(rules, road, fixed.get(index + 1), rng))
    return road


def next_kind(rules: Road, before: Sequence[Pile], after: Pile | None, rng: Random) -> Kind:
    weights = {kind: weight / (1 + before.count(kind)) ** 2 for kind, weight in rules.kinds.items() if weight}
    lull = sum(pile in QUIET for pile in before[-2:]) == 2 or (
        before and before[-1] in QUIET and after in QUIET
    )
    varied = [kind for kind in weights if kind not in before[-1:] and not (lull and kind in QUIET)] or list(
        weights
    )
    return rng.choices(varied, [weights[kind] for kind in varied])[0]
