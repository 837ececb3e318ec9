"""Paying a card's costs and granting its gains."""

from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Cost, Gain, stores_for
from wanderer.wasteland.character import Character, Owned
from wanderer.wasteland.equipment import acquire, find, holder, item_of
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.states import step_up
from wanderer.wasteland.stores import STORES_A_WORTH, add_stores, lose, take_stores
from wanderer.wasteland.terms import STEADY
from wanderer.wasteland.vitality import harm, rest, tire


def stores_in(play: Play, goods: Cost | Gain) -> int:
    return stores_for(goods, len(play.state.crew))


def bill(play: Play, cost: Cost) -> Cost:
    """What a cost comes to for this crew today, in plain Stores and the salvage that it has."""
    state = play.state
    late = cost.days and state.journey and state.journey.spare_days < 0
    if not (cost.stores_a_head or late) and cost.worth <= state.salvage:
        return cost
    worth = min(cost.worth, state.salvage)
    stores = stores_in(play, cost) + STORES_A_WORTH * (cost.worth - worth)
    if late:
        # With the Door shut, time would otherwise be free.
        stores += cost.days * stores_in(play, gm_rules(play.library).leg.late_day)
    return Cost(stores, 0, worth, cost.days, cost.fatigue, cost.fatigue_all, cost.hp, cost.item)


def can_pay(play: Play, cost: Cost | None) -> bool:
    if cost is None:
        return True
    return bill(play, cost).stores <= play.state.stores and (
        not cost.item or find(play, (cost.item,)) is not None
    )


def cost_text(play: Play, cost: Cost | None, actor: str = "") -> str:
    """A cost in a few words. `actor` is whoever would take its Fatigue or harm."""
    if cost is None or not play.prose:
        return ""
    due, whose = bill(play, cost), f" for {actor}" if actor else ""
    journey = play.state.journey
    shuts = journey is not None and 0 <= journey.spare_days < due.days
    short = " (for want of more salvage)" if due.worth else " (for want of salvage)"
    parts = [
        due.stores and counted(due.stores, "Store") + (short if due.worth < cost.worth else ""),
        due.worth and f"{due.worth} salvage",
        due.days and counted(due.days, "day") + (" (the Door shuts)" if shuts else ""),
        due.fatigue and f"{due.fatigue} Fatigue{whose}",
        due.fatigue_all and f"{due.fatigue_all} Fatigue" + (" each" if len(play.state.crew) > 1 else ""),
        due.hp and f"{due.hp} HP{whose}",
        due.item and f"the {item_of(play, Owned(due.item)).name}",
    ]
    return listed([part for part in parts if isinstance(part, str) and part])


def gain_text(play: Play, gain: Gain | None) -> str:
    if gain is None or not play.prose:
        return ""
    stores = stores_in(play, gain)
    parts = [
        stores and counted(stores, "Store"),
        gain.worth and f"{gain.worth} salvage",
        gain.days and counted(gain.days, "day"),
        gain.item and item_of(play, Owned(gain.item)).name,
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


def pay(play: Play, cost: Cost | None, actor: Character | None = None) -> None:
    """Take a cost, or as much of it as the crew has."""
    if cost is None:
        return
    state, due = play.state, bill(play, cost)
    actor = actor if actor in state.crew else None
    owned = find(play, (due.item,)) if due.item else None
    stores = take_stores(play, due.stores)
    state.salvage -= due.worth
    if play.prose:
        taken = Cost(stores, 0, 0, 0, due.fatigue if actor else 0, due.fatigue_all, due.hp if actor else 0)
        parts = [due.worth and f"{due.worth} salvage", due.days and counted(due.days, "day")]
        parts += [
            cost_text(play, taken, actor.name if actor else ""),
            f"the {item_of(play, owned).name}" if owned else "",
        ]
        if text := ", ".join(part for part in parts if isinstance(part, str) and part):
            play.say("cost", f"It costs {text}.", "quiet")
    if owned:
        lose(play, owned)
    if due.days:
        _spend_days(play, due.days)
    for character in state.crew if due.fatigue_all or due.fatigue else ():
        if points := due.fatigue_all + (due.fatigue if character is actor else 0):
            tire(play, character, points)
    if actor and due.hp:
        harm(play, actor, due.hp, "of injuries taken on the road")


def grant(play: Play, gain: Gain | None, actor: Character | None = None) -> None:
    state = play.state
    if gain is None or not state.crew:
        return
    found = stores_in(play, gain)
    added = add_stores(play, found) if found else 0
    state.salvage += gain.worth
    owned = acquire(play, gain.item) if gain.item else None
    if state.journey:
        state.journey.delay -= gain.days
    for character in state.crew if gain.rest else ():
        rest(character, 3)
    if play.prose:
        _tell_gain(play, gain, added, owned)
    if gain.step_up and actor in state.crew and actor:
        step_up(play, actor, gain.step_up, "something good on the road", STEADY)
    if gain.rumor and state.journey:
        play.then("hear_of_road", 1)


def _tell_gain(play: Play, gain: Gain, added: int, owned: Owned | None) -> None:
    parts = []
    if found := stores_in(play, gain):
        room = "" if added == found else f" (room for {added or 'none'})"
        parts.append(counted(found, "Store") + room)
    if gain.worth:
        parts.append(f"{gain.worth} salvage")
    if owned:
        bearer = holder(play, owned)
        parts.append(f"{item_of(play, owned).name} ({f'with {bearer.name}' if bearer else 'in storage'})")
    if gain.days and play.state.journey:
        parts.append(f"{counted(gain.days, 'day')} on the Door")
    if gain.rest:
        parts.append("three hours of safe rest")
    if parts:
        play.say("gain", f"Gained: {capital(listed(parts))}.", "quiet")


def _spend_days(play: Play, days: int) -> None:
    if (journey := play.state.journey) is None:
        return
    was_open = journey.spare_days >= 0
    journey.delay += days
    if was_open and journey.spare_days < 0:
        play.say("door", "At this pace you will now miss the Door.", "bad")
