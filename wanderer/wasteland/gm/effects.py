"""The table of effects: a row for each thing that a Cost can take or a Gain can give.

Whatever pays, grants, words, prints or weighs one folds over these rows, in their order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.words import counted
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.goods import Cost, Gain, fraction, stores_for
from wanderer.wasteland.components.terms import STEADY
from wanderer.wasteland.gm.outlook import Outlook
from wanderer.wasteland.gm.worth import door_worth, fatigue_worth, found_stores_worth, stores_worth
from wanderer.wasteland.names import names_of
from wanderer.wasteland.rules.equipment import acquire, find, holder, item_of
from wanderer.wasteland.rules.standing import let_in
from wanderer.wasteland.rules.states import step_up
from wanderer.wasteland.rules.stores import STORES_A_WORTH, add_stores, lose, take_stores
from wanderer.wasteland.rules.vitality import harm, rest, tire
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

Goods = TypeVar("Goods", Cost, Gain)
Actor = Character | None
When = Literal["before", "after"]


class Page(Struct):
    """What a printed card knows. `heads` is 0 when it is printed for no crew in particular."""

    heads: int
    item_name: Callable[[str], str]


@dataclass(frozen=True, kw_only=True)
class Effect(Generic[Goods]):
    # The fields that it answers for. Its functions are called only when one of them is set.
    fields: tuple[str, ...]
    # Does it, and returns what came of it in a few words, or "" if that needs no telling.
    does: Callable[[Stage, Goods, Actor], str]
    # On a menu, given the name of whoever would do the work, if that is known.
    worded: Callable[[Stage, Goods, str], str]
    printed: Callable[[Goods, Page], str]
    # To a thoughtful player, as a share of one passed Leg.
    worth: Callable[[Outlook, Goods, Actor], float]


@dataclass(frozen=True, kw_only=True)
class CostEffect(Effect[Cost]):
    # Whether a way takes it before the work or after. Gains always come after.
    when: When
    # Rewrites the cost as what it comes to today. `does` and `worth` are given the result.
    billed: Callable[[Stage, Cost], Cost] = lambda stage, cost: cost
    affordable: Callable[[Stage, Cost], bool] = lambda stage, cost: True
    # Whether it is a number that falls on the whole crew, and so can be summed over a road.
    adds_up: bool = False


Row = TypeVar("Row", CostEffect, Effect[Gain])


# Every menu asks this of the same few costs. Uncached, it takes a tenth of the simulator's time.
@lru_cache(maxsize=1024)
def effects_of_cost(cost: Cost) -> tuple[CostEffect, ...]:
    return tuple(effect for effect in COSTS if any(getattr(cost, field) for field in effect.fields))


@lru_cache(maxsize=1024)
def effects_of_gain(gain: Gain) -> tuple[Effect[Gain], ...]:
    return tuple(effect for effect in GAINS if any(getattr(gain, field) for field in effect.fields))


def check_rows(schema: type[Cost | Gain], table: Sequence[Row]) -> None:
    answered = sorted(field for effect in table for field in effect.fields)
    if answered != sorted(schema.__struct_fields__):
        odd = sorted(set(answered) ^ set(schema.__struct_fields__)) or answered
        raise TypeError(f"Each field of {schema.__name__} needs one row in {__name__}: see {', '.join(odd)}.")


def stores_in(stage: Stage, goods: Cost | Gain) -> int:
    return stores_for(goods, len(stage.state.crew))


def _stores(number: int) -> str:
    return counted(number, "Store") if number else ""


def _print_stores(goods: Cost | Gain, page: Page) -> str:
    share = 0 if page.heads else goods.stores_a_head
    a_head = f"{fraction(share)} Store{'s' * (share > 1)} a head" if share else ""
    return " and ".join(filter(None, (_stores(stores_for(goods, page.heads)), a_head)))


def _item_name(stage: Stage, id: str) -> str:
    return item_of(stage, Owned(id)).name


def _for(name: str) -> str:
    return f" for {name}" if name else ""


def _bill_salvage(stage: Stage, cost: Cost) -> Cost:
    short = max(0, cost.worth - stage.state.salvage)
    return replace(cost, worth=cost.worth - short, stores=cost.stores + STORES_A_WORTH * short)


def _pay_salvage(stage: Stage, cost: Cost, actor: Actor) -> str:
    stage.state.salvage -= cost.worth
    return f"{cost.worth} salvage"


def _bill_days(stage: Stage, cost: Cost) -> Cost:
    """With the Door shut, time would otherwise be free. A crew without the food goes on without sleep."""
    journey = stage.state.journey
    if journey is None or journey.spare_days >= 0:
        return cost
    a_day = stores_in(stage, gm_rules(stage.library).leg.late_day)
    if a_day and cost.stores + cost.days * a_day > stage.state.stores:
        return replace(cost, fatigue_all=cost.fatigue_all + 1)
    return replace(cost, stores=cost.stores + cost.days * a_day)


def _shuts_door(stage: Stage, cost: Cost) -> bool:
    return stage.state.journey is not None and 0 <= stage.state.journey.spare_days < cost.days


def _spend_days(stage: Stage, cost: Cost, actor: Actor) -> str:
    if _shuts_door(stage, cost):
        stage.say("door", "At this pace you will now miss the Door.", "bad")
    if stage.state.journey:
        stage.state.journey.delay += cost.days
    return counted(cost.days, "day")


def _give_up_item(stage: Stage, cost: Cost, actor: Actor) -> str:
    if (owned := find(stage, (cost.item,))) is None:
        return ""
    lose(stage, owned)
    return f"the {item_of(stage, owned).name}"


def _tire_actor(stage: Stage, cost: Cost, actor: Actor) -> str:
    if actor is None:
        return ""
    tire(stage, actor, cost.fatigue)
    return f"{cost.fatigue} Fatigue for {actor.name}"


def _fatigue_each(stage: Stage, cost: Cost) -> str:
    return f"{cost.fatigue_all} Fatigue" + (" each" if len(stage.state.crew) > 1 else "")


def _at_work(stage: Stage) -> list[Character]:
    """Nobody is tired by work inside a gate that was shut on them."""
    state = stage.state
    return [*let_in(stage, state.leg.card.groups[0])] if state.visit and state.leg else state.crew


def _who_drops(stage: Stage, crew: list[Character], points: int) -> str:
    spent = [c for c in crew if not c.dropped and c.fatigue + points > c.max_fatigue]
    if len(spent) > 2:
        return f" ({'all' if len(spent) == len(stage.state.crew) else len(spent)} would drop)"
    return f" ({names_of(spent)} would drop)" if spent else ""


def _tire_crew(stage: Stage, cost: Cost, actor: Actor) -> str:
    for character in _at_work(stage):
        tire(stage, character, cost.fatigue_all)
    return _fatigue_each(stage, cost)


def _hurt_actor(stage: Stage, cost: Cost, actor: Actor) -> str:
    if actor is None:
        return ""
    harm(stage, actor, cost.hp, "of injuries taken on the road")
    return f"{cost.hp} HP for {actor.name}"


def _harm_worth(ahead: Outlook, cost: Cost, actor: Actor) -> float:
    if actor is None or cost.hp < actor.hp:
        return 0.0
    return 1.0 if actor.wounds == actor.max_wounds else 0.1


COSTS = (
    CostEffect(
        fields=("stores", "stores_a_head"),
        when="before",
        billed=lambda stage, cost: replace(cost, stores=stores_in(stage, cost), stores_a_head=0),
        affordable=lambda stage, cost: cost.stores <= stage.state.stores,
        does=lambda stage, cost, actor: _stores(take_stores(stage, cost.stores)),
        worded=lambda stage, cost, name: _stores(cost.stores),
        printed=_print_stores,
        worth=lambda ahead, cost, actor: stores_worth(ahead, cost.stores),
        adds_up=True,
    ),
    CostEffect(
        fields=("worth",),
        when="before",
        billed=_bill_salvage,
        does=_pay_salvage,
        worded=lambda stage, cost, name: f"{cost.worth} salvage",
        printed=lambda cost, page: f"{cost.worth} Worth",
        # As two Stores each, on top of those that the cost takes already.
        worth=lambda ahead, cost, actor: (
            stores_worth(ahead, cost.stores + 2 * cost.worth) - stores_worth(ahead, cost.stores)
        ),
        adds_up=True,
    ),
    CostEffect(
        fields=("days",),
        when="before",
        billed=_bill_days,
        does=_spend_days,
        worded=lambda stage, cost, name: (
            counted(cost.days, "day") + (" (the Door shuts)" if _shuts_door(stage, cost) else "")
        ),
        printed=lambda cost, page: counted(cost.days, "day"),
        worth=lambda ahead, cost, actor: (
            door_worth(ahead) if 0 <= ahead.spare_days < cost.days else 0.06 * cost.days
        ),
        adds_up=True,
    ),
    CostEffect(
        fields=("item",),
        when="before",
        affordable=lambda stage, cost: find(stage, (cost.item,)) is not None,
        does=_give_up_item,
        worded=lambda stage, cost, name: f"the {_item_name(stage, cost.item)}",
        printed=lambda cost, page: page.item_name(cost.item),
        worth=lambda ahead, cost, actor: 0.1,
    ),
    CostEffect(
        fields=("fatigue",),
        when="after",
        does=_tire_actor,
        worded=lambda stage, cost, name: (
            f"{cost.fatigue} Fatigue{_for(name)}"
            + _who_drops(stage, [c for c in stage.state.crew if c.name == name], cost.fatigue)
        ),
        printed=lambda cost, page: f"{cost.fatigue} Fatigue",
        worth=lambda ahead, cost, actor: fatigue_worth(ahead) * cost.fatigue / len(ahead.crew),
    ),
    CostEffect(
        fields=("fatigue_all",),
        when="after",
        does=_tire_crew,
        worded=lambda stage, cost, name: (
            _fatigue_each(stage, cost) + _who_drops(stage, _at_work(stage), cost.fatigue_all)
        ),
        printed=lambda cost, page: f"{cost.fatigue_all} Fatigue each",
        worth=lambda ahead, cost, actor: fatigue_worth(ahead) * cost.fatigue_all,
        adds_up=True,
    ),
    CostEffect(
        fields=("hp",),
        when="after",
        does=_hurt_actor,
        worded=lambda stage, cost, name: f"{cost.hp} HP{_for(name)}",
        printed=lambda cost, page: f"{cost.hp} HP",
        worth=_harm_worth,
    ),
)


def _find_stores(stage: Stage, gain: Gain, actor: Actor) -> str:
    found = stores_in(stage, gain)
    added = add_stores(stage, found)
    return _stores(found) + ("" if added == found else f" (room for {added or 'none'})")


def _find_salvage(stage: Stage, gain: Gain, actor: Actor) -> str:
    stage.state.salvage += gain.worth
    return f"{gain.worth} salvage"


def _save_days(stage: Stage, gain: Gain, actor: Actor) -> str:
    if stage.state.journey is None:
        return ""
    stage.state.journey.delay -= gain.days
    return f"{counted(gain.days, 'day')} on the Door"


def _find_item(stage: Stage, gain: Gain, actor: Actor) -> str:
    if (owned := acquire(stage, gain.item)) is None:
        return ""
    bearer = holder(stage, owned)
    return f"{item_of(stage, owned).name} ({f'with {bearer.name}' if bearer else 'in storage'})"


def _hear_rumor(stage: Stage, gain: Gain, actor: Actor) -> str:
    if stage.state.journey:
        stage.then("hear_of_road", 1)
    return ""


def _rest_crew(stage: Stage, gain: Gain, actor: Actor) -> str:
    for character in stage.state.crew:
        rest(character, 3)
    return "three hours of safe rest"


def _lift_actor(stage: Stage, gain: Gain, actor: Actor) -> str:
    if actor and gain.step_up:
        step_up(stage, actor, gain.step_up, "something good on the road", STEADY)
    return ""


GAINS = (
    Effect[Gain](
        fields=("stores", "stores_a_head"),
        does=_find_stores,
        worded=lambda stage, gain, name: _stores(stores_in(stage, gain)),
        printed=_print_stores,
        worth=lambda ahead, gain, actor: found_stores_worth(
            ahead, gain.stores + gain.stores_a_head * len(ahead.crew)
        ),
    ),
    Effect[Gain](
        fields=("worth",),
        does=_find_salvage,
        worded=lambda stage, gain, name: f"{gain.worth} salvage",
        printed=lambda gain, page: f"{gain.worth} Worth",
        worth=lambda ahead, gain, actor: found_stores_worth(ahead, 2 * gain.worth),
    ),
    Effect[Gain](
        fields=("days",),
        does=_save_days,
        worded=lambda stage, gain, name: counted(gain.days, "day"),
        printed=lambda gain, page: counted(gain.days, "day"),
        worth=lambda ahead, gain, actor: 0.06 * gain.days,
    ),
    Effect[Gain](
        fields=("item",),
        does=_find_item,
        worded=lambda stage, gain, name: _item_name(stage, gain.item),
        printed=lambda gain, page: page.item_name(gain.item),
        worth=lambda ahead, gain, actor: found_stores_worth(ahead, 2),
    ),
    Effect[Gain](
        fields=("rumor",),
        does=_hear_rumor,
        worded=lambda stage, gain, name: "word of the road",
        printed=lambda gain, page: "word of the next Leg",
        worth=lambda ahead, gain, actor: 0.0,
    ),
    Effect[Gain](
        fields=("rest",),
        does=_rest_crew,
        worded=lambda stage, gain, name: "a safe rest",
        printed=lambda gain, page: "3 hours of safe rest",
        worth=lambda ahead, gain, actor: 0.2,
    ),
    Effect[Gain](
        fields=("step_up",),
        does=_lift_actor,
        worded=lambda stage, gain, name: f"a step up in {str(gain.step_up).title()}, if below Steady",
        printed=lambda gain, page: f"a {str(gain.step_up).title()} step toward Steady",
        worth=lambda ahead, gain, actor: 0.0,
    ),
)

check_rows(Cost, COSTS)
check_rows(Gain, GAINS)
