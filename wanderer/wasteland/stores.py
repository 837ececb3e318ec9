"""Stores, and the transport that sets how many the crew can have."""

from wanderer.engine.questions import Asks, confirm
from wanderer.engine.words import counted, listed
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character, Owned
from wanderer.wasteland.equipment import (
    everything,
    item_of,
    items_that,
    put_on,
    shed_overflow,
    take_off,
)
from wanderer.wasteland.hooks import ABILITIES, Hooks, hooks_of
from wanderer.wasteland.items import Item

ON_BACKS = 10
STORES_A_WORTH = 3


def hauled(play: Play) -> int:
    """The limit that the transport alone sets."""
    return _hauled_by(items_that(play, "hauls", "draft"))


def max_stores(play: Play) -> int:
    items = items_that(play, "hauls", "draft", "holds")
    most = _hauled_by(items)
    for item in items:
        most += item.holds
    for character in play.state.crew:
        for hooks in hooks_of(play, character, Hooks.extra_stores):
            most += hooks.extra_stores()
    return most


def _hauled_by(items: list[Item]) -> int:
    most, animal = ON_BACKS, True in [item.draft for item in items]
    for item in items:
        if item.hauls:
            most = max(most, item.hauls, item.hauls_with_animal * animal)
    return most


def add_stores(play: Play, amount: int) -> int:
    """Add as many as there is room for, and return how many that was."""
    fits_anyway = play.state.stores + amount <= ON_BACKS
    added = amount if fits_anyway else max(0, min(amount, max_stores(play) - play.state.stores))
    play.state.stores += added
    return added


def take_stores(play: Play, amount: int) -> int:
    """Take as many as there are, and return how many that was."""
    state = play.state
    taken = amount if amount < state.stores else state.stores
    state.stores -= taken
    return taken


def has_storage(play: Play) -> bool:
    """Crew storage takes a vehicle, even a broken one."""
    return any(item_of(play, owned).hauls for owned in play.state.storage)


def vehicle(play: Play) -> Owned | None:
    """The working vehicle that hauls most."""
    wheeled = [owned for owned in play.state.storage if item_of(play, owned).hauls and owned.works]
    return max(
        wheeled, key=lambda o: max(item_of(play, o).hauls, item_of(play, o).hauls_with_animal), default=None
    )


def draft_animal(play: Play) -> Owned | None:
    return next((owned for owned in play.state.storage if item_of(play, owned).draft), None)


def fit_load(play: Play) -> None:
    """Call after losing anything that carries: the maximum drops at once, and the surplus is lost."""
    state = play.state
    if state.stores > ON_BACKS and (surplus := state.stores - max_stores(play)) > 0:
        state.stores -= surplus
        play.say(
            "stores", f"You can no longer carry it all, and leave {counted(surplus, 'Store')} behind.", "bad"
        )


def lose(play: Play, owned: Owned) -> None:
    """An item leaves the crew for good."""
    item = item_of(play, owned)
    take_off(play, owned)
    if item.hauls and not has_storage(play):
        _shoulder_storage(play)
    fit_load(play)


def break_transport(play: Play) -> None:
    """The vehicle breaks, unless spares are spent on it."""
    if (wheels := vehicle(play)) is None:
        return
    name = item_of(play, wheels).name
    spares = [owned for owned in everything(play) if item_of(play, owned).saves_transport and owned.works]
    if spares:
        spent = min(spares, key=lambda owned: item_of(play, owned).worth)
        play.say(
            "gear", f"The {name} breaks down. Mending it uses up the {item_of(play, spent).name}.", "bad"
        )
        lose(play, spent)
    else:
        break_item(play, wheels)


def break_item(play: Play, owned: Owned) -> None:
    owned.broken, owned.patched = True, False
    play.say("gear", f"Broken: the {item_of(play, owned).name}. A Waypoint does repairs.", "bad")
    if item_of(play, owned).hauls and patcher(play):
        # Held together until the player has been asked, so that no Stores spill first.
        owned.patched = True
        play.then("keep_patched")
    else:
        _bear_breakage(play)


def patcher(play: Play) -> Character | None:
    able = (c for c in play.state.crew if c.hp and any(ABILITIES[id].patches() for id in c.abilities))
    return next(able, None) if play.state.stores else None


def keep_patched(play: Play) -> Asks[None]:
    """A patch lasts one Leg. Offer to renew the vehicle's before its load is lost."""
    patched = [owned for owned in everything(play) if owned.patched]
    wheels, mender = vehicle(play), patcher(play)
    kept = None
    if wheels in patched and wheels and mender:
        prompt = f"{mender.name} can keep the {item_of(play, wheels).name} going for one Leg."
        if (yield from confirm("patch", prompt, "Spend 1 Store on it", "Let it stay broken", default=True)):
            kept = wheels
            take_stores(play, 1)
    for owned in patched:
        owned.patched = owned is kept
    if patched:
        _bear_breakage(play)


def _bear_breakage(play: Play) -> None:
    for character in play.state.crew:
        shed_overflow(play, character)
    fit_load(play)


def _shoulder_storage(play: Play) -> None:
    """With no cart there is no crew storage: the best of it goes on backs, and the rest is left."""
    left = []
    for owned in sorted(play.state.storage, key=lambda owned: -item_of(play, owned).worth):
        if item_of(play, owned).carried != "crew":
            play.state.storage.remove(owned)
            if not any(put_on(play, character, owned) for character in play.state.crew):
                left.append(item_of(play, owned).name)
    if left:
        play.say("gear", f"Nobody has a Slot for the {listed(left)}, left by the road.", "bad")


STEPS = (keep_patched,)
