"""Paying a card's costs and granting its gains, by the table in `effects`."""

from collections.abc import Sequence

from msgspec.structs import replace

from wanderer.engine.events import Event
from wanderer.engine.words import capital, listed
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain, stores_for
from wanderer.wasteland.gm.effects import COSTS, Page, When, effects_of_cost, effects_of_gain
from wanderer.wasteland.state.campaign import Stage


def bill(stage: Stage, cost: Cost) -> Cost:
    """What a cost comes to for this crew today, in plain Stores and the salvage that it has."""
    for effect in effects_of_cost(cost):
        cost = effect.billed(stage, cost)
    return cost


def can_pay(stage: Stage, cost: Cost | None) -> bool:
    if cost is None:
        return True
    due = bill(stage, cost)
    return all(effect.affordable(stage, due) for effect in effects_of_cost(due))


def has_goods(stage: Stage, cost: Cost | None) -> bool:
    """Whether the crew can pay in kind, with no Stores standing in for salvage."""
    return cost is None or (cost.worth <= stage.state.salvage and can_pay(stage, cost))


def cost_text(stage: Stage, cost: Cost | None, actor: str = "") -> str:
    """A cost in a few words. `actor` is whoever would take its Fatigue or harm."""
    if cost is None or not stage.prose:
        return ""
    due = bill(stage, cost)
    parts = [effect.worded(stage, due, actor) for effect in effects_of_cost(due)]
    if due.worth < cost.worth:
        # Stores, which come first, have made up the difference.
        parts[0] += " (for want of more salvage)" if due.worth else " (for want of salvage)"
    return _listed(parts)


def gain_text(stage: Stage, gain: Gain | None) -> str:
    if gain is None or not stage.prose:
        return ""
    return _listed([effect.worded(stage, gain, "") for effect in effects_of_gain(gain)])


def printed_text(goods: Cost | Gain, page: Page) -> str:
    if isinstance(goods, Cost):
        return _listed([effect.printed(goods, page) for effect in effects_of_cost(goods)])
    return _listed([effect.printed(goods, page) for effect in effects_of_gain(goods)])


def goods_of(cost: Cost) -> Cost:
    """The part of a cost that is paid before the work."""
    return _part(cost, "before")


def toil_of(cost: Cost) -> Cost:
    """The part of a cost that is felt after the work."""
    return _part(cost, "after")


def total_of(costs: Sequence[Cost], heads: int) -> Cost:
    """What several costs come to for a whole crew, leaving out what falls on one of them."""
    costs = [replace(cost, stores=stores_for(cost, heads), stores_a_head=0) for cost in costs]
    fields = [field for effect in COSTS if effect.adds_up for field in effect.fields]
    return replace(Cost(), **{field: sum(getattr(cost, field) for cost in costs) for field in fields})


def pay(stage: Stage, cost: Cost | None, actor: Character | None = None, heading: str = "Cost") -> None:
    """Take a cost, or as much of it as the crew has. A ledger lists it under `heading`."""
    if cost is None:
        return
    due, start = bill(stage, cost), len(stage.events)
    actor = actor if actor in stage.state.crew else None
    taken = [effect.does(stage, due, actor) for effect in effects_of_cost(due)]
    if stage.prose and any(taken):
        # Told ahead of whatever it led to, such as a collapse.
        gist = heading, ", ".join(filter(None, taken))
        stage.events.insert(start, Event("cost", f"It costs {_listed(taken)}.", "quiet", gist=gist))


def grant(stage: Stage, gain: Gain | None, actor: Character | None = None, source: str = "") -> None:
    """`source` tells this gain from others like it in a ledger."""
    if gain is None or not stage.state.crew:
        return
    start = len(stage.events)
    actor = actor if actor in stage.state.crew else None
    given = [effect.does(stage, gain, actor) for effect in effects_of_gain(gain)]
    if stage.prose and any(given):
        gist = "Gained", ", ".join(filter(None, given)) + (f" ({source})" if source and not gain.item else "")
        stage.events.insert(start, Event("gain", f"Gained: {capital(_listed(given))}.", "quiet", gist=gist))


def _part(cost: Cost, when: When) -> Cost:
    fields = [field for effect in COSTS if effect.when == when for field in effect.fields]
    return Cost(**{field: getattr(cost, field) for field in fields})


def _listed(parts: Sequence[str]) -> str:
    return listed([part for part in parts if part])
