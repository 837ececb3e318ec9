"""Paying a card's costs and granting its gains."""

from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.goods import Cost, Gain, stores_for
from wanderer.wasteland.components.terms import STEADY
from wanderer.wasteland.rules.equipment import acquire, find, holder, item_of
from wanderer.wasteland.rules.states import step_up
from wanderer.wasteland.rules.stores import STORES_A_WORTH, add_stores, lose, take_stores
from wanderer.wasteland.rules.vitality import harm, rest, tire
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


def stores_in(stage: Stage, goods: Cost | Gain) -> int:
    return stores_for(goods, len(stage.state.crew))


def bill(stage: Stage, cost: Cost) -> Cost:
    """What a cost comes to for this crew today, in plain Stores and the salvage that it has."""
    state = stage.state
    late = cost.days and state.journey and state.journey.spare_days < 0
    if not (cost.stores_a_head or late) and cost.worth <= state.salvage:
        return cost
    worth = min(cost.worth, state.salvage)
    stores = stores_in(stage, cost) + STORES_A_WORTH * (cost.worth - worth)
    if late:
        # With the Door shut, time would otherwise be free.
        stores += cost.days * stores_in(stage, gm_rules(stage.library).leg.late_day)
    return Cost(stores, 0, worth, cost.days, cost.fatigue, cost.fatigue_all, cost.hp, cost.item)


def can_pay(stage: Stage, cost: Cost | None) -> bool:
    if cost is None:
        return True
    return bill(stage, cost).stores <= stage.state.stores and (
        not cost.item or find(stage, (cost.item,)) is not None
    )


def cost_text(stage: Stage, cost: Cost | None, actor: str = "") -> str:
    """A cost in a few words. `actor` is whoever would take its Fatigue or harm."""
    if cost is None or not stage.prose:
        return ""
    due, whose = bill(stage, cost), f" for {actor}" if actor else ""
    journey = stage.state.journey
    shuts = journey is not None and 0 <= journey.spare_days < due.days
    short = " (for want of more salvage)" if due.worth else " (for want of salvage)"
    parts = [
        due.stores and counted(due.stores, "Store") + (short if due.worth < cost.worth else ""),
        due.worth and f"{due.worth} salvage",
        due.days and counted(due.days, "day") + (" (the Door shuts)" if shuts else ""),
        due.fatigue and f"{due.fatigue} Fatigue{whose}",
        due.fatigue_all and f"{due.fatigue_all} Fatigue" + (" each" if len(stage.state.crew) > 1 else ""),
        due.hp and f"{due.hp} HP{whose}",
        due.item and f"the {item_of(stage, Owned(due.item)).name}",
    ]
    return listed([part for part in parts if isinstance(part, str) and part])


def gain_text(stage: Stage, gain: Gain | None) -> str:
    if gain is None or not stage.prose:
        return ""
    stores = stores_in(stage, gain)
    parts = [
        stores and counted(stores, "Store"),
        gain.worth and f"{gain.worth} salvage",
        gain.days and counted(gain.days, "day"),
        gain.item and item_of(stage, Owned(gain.item)).name,
        gain.rumor and "word of the road",
        gain.rest and "a safe rest",
        gain.step_up and f"a step up in {gain.step_up.title()}",
    ]
    return listed([part for part in parts if isinstance(part, str) and part])


def goods_of(cost: Cost) -> Cost:
    """The part of a cost that is paid before the work."""
    return Cost(cost.stores, cost.stores_a_head, cost.worth, cost.days, item=cost.item)


def toil_of(cost: Cost) -> Cost:
    """The part of a cost that is felt after the work."""
    return Cost(fatigue=cost.fatigue, fatigue_all=cost.fatigue_all, hp=cost.hp)


def pay(stage: Stage, cost: Cost | None, actor: Character | None = None) -> None:
    """Take a cost, or as much of it as the crew has."""
    if cost is None:
        return
    state, due = stage.state, bill(stage, cost)
    actor = actor if actor in state.crew else None
    owned = find(stage, (due.item,)) if due.item else None
    stores = take_stores(stage, due.stores)
    state.salvage -= due.worth
    if stage.prose:
        taken = Cost(stores, 0, 0, 0, due.fatigue if actor else 0, due.fatigue_all, due.hp if actor else 0)
        parts = [due.worth and f"{due.worth} salvage", due.days and counted(due.days, "day")]
        parts += [
            cost_text(stage, taken, actor.name if actor else ""),
            f"the {item_of(stage, owned).name}" if owned else "",
        ]
        if text := ", ".join(part for part in parts if isinstance(part, str) and part):
            stage.say("cost", f"It costs {text}.", "quiet")
    if owned:
        lose(stage, owned)
    if due.days:
        _spend_days(stage, due.days)
    for character in state.crew if due.fatigue_all or due.fatigue else ():
        if points := due.fatigue_all + (due.fatigue if character is actor else 0):
            tire(stage, character, points)
    if actor and due.hp:
        harm(stage, actor, due.hp, "of injuries taken on the road")


def grant(stage: Stage, gain: Gain | None, actor: Character | None = None) -> None:
    state = stage.state
    if gain is None or not state.crew:
        return
    found = stores_in(stage, gain)
    added = add_stores(stage, found) if found else 0
    state.salvage += gain.worth
    owned = acquire(stage, gain.item) if gain.item else None
    if state.journey:
        state.journey.delay -= gain.days
    for character in state.crew if gain.rest else ():
        rest(character, 3)
    if stage.prose:
        _tell_gain(stage, gain, added, owned)
    if gain.step_up and actor in state.crew and actor:
        step_up(stage, actor, gain.step_up, "something good on the road", STEADY)
    if gain.rumor and state.journey:
        stage.then("hear_of_road", 1)


def _tell_gain(stage: Stage, gain: Gain, added: int, owned: Owned | None) -> None:
    parts = []
    if found := stores_in(stage, gain):
        room = "" if added == found else f" (room for {added or 'none'})"
        parts.append(counted(found, "Store") + room)
    if gain.worth:
        parts.append(f"{gain.worth} salvage")
    if owned:
        bearer = holder(stage, owned)
        parts.append(f"{item_of(stage, owned).name} ({f'with {bearer.name}' if bearer else 'in storage'})")
    if gain.days and stage.state.journey:
        parts.append(f"{counted(gain.days, 'day')} on the Door")
    if gain.rest:
        parts.append("three hours of safe rest")
    if parts:
        stage.say("gain", f"Gained: {capital(listed(parts))}.", "quiet")


def _spend_days(stage: Stage, days: int) -> None:
    if (journey := stage.state.journey) is None:
        return
    was_open = journey.spare_days >= 0
    journey.delay += days
    if was_open and journey.spare_days < 0:
        stage.say("door", "At this pace you will now miss the Door.", "bad")
