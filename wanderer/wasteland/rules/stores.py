"""Stores, and the transport that sets how many the crew can have."""

from wanderer.engine.questions import Asks, confirm
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.rules.equipment import (
    everything,
    gear_adds,
    item_of,
    items_that,
    put_on,
    shed_overflow,
    take_off,
)
from wanderer.wasteland.rules.hooks import ABILITIES, Hooks, hooks_of
from wanderer.wasteland.state.campaign import Stage

ON_BACKS = 10
STORES_A_WORTH = 3

PATCHED = "patched for the next Leg"


def hauled(stage: Stage) -> int:
    """The limit that the transport alone sets."""
    items = items_that(stage, "hauls", "draft")
    limits = [ON_BACKS, *(item.hauls for item in items)]
    if any(item.draft for item in items):
        limits += [item.hauls_with_animal for item in items if item.hauls]
    return max(limits)


def max_stores(stage: Stage) -> int:
    abilities = (hooks for c in stage.state.crew for hooks in hooks_of(stage, c, Hooks.extra_stores))
    return hauled(stage) + gear_adds(stage, "holds") + sum(hooks.extra_stores() for hooks in abilities)


def add_stores(stage: Stage, amount: int) -> int:
    """Add as many as there is room for, and return how many that was."""
    added = max(0, min(amount, max_stores(stage) - stage.state.stores))
    stage.state.stores += added
    return added


def take_stores(stage: Stage, amount: int) -> int:
    """Take as many as there are, and return how many that was."""
    taken = min(amount, stage.state.stores)
    stage.state.stores -= taken
    return taken


def short_of_rations(stage: Stage) -> bool:
    """Whether the Stores would not feed everyone for one Leg."""
    return stage.state.stores < len(stage.state.crew)


def has_storage(stage: Stage) -> bool:
    """Crew storage takes a vehicle, even a broken one."""
    return any(item_of(stage, owned).hauls for owned in stage.state.storage)


def vehicle(stage: Stage) -> Owned | None:
    """The working vehicle that hauls most."""
    wheeled = [owned for owned in stage.state.storage if item_of(stage, owned).hauls and owned.works]
    return max(
        wheeled, key=lambda o: max(item_of(stage, o).hauls, item_of(stage, o).hauls_with_animal), default=None
    )


def draft_animal(stage: Stage) -> Owned | None:
    return next((owned for owned in stage.state.storage if item_of(stage, owned).draft), None)


def fit_load(stage: Stage) -> None:
    """Call after losing anything that carries: the maximum drops at once, and the surplus is lost."""
    state = stage.state
    if (surplus := state.stores - max_stores(stage)) > 0:
        state.stores -= surplus
        stage.say(
            "stores", f"You can no longer carry it all, and leave {counted(surplus, 'Store')} behind.", "bad"
        )


def lose(stage: Stage, owned: Owned) -> None:
    """An item leaves the crew for good."""
    item = item_of(stage, owned)
    take_off(stage, owned)
    if item.hauls and not has_storage(stage):
        _shoulder_storage(stage)
    fit_load(stage)


def break_transport(stage: Stage, cause: str = "") -> None:
    """The vehicle breaks, unless spares are spent on it. `cause` opens the sentence that tells of it."""
    if (wheels := vehicle(stage)) is None:
        return
    name = item_of(stage, wheels).name
    spares = [owned for owned in everything(stage) if item_of(stage, owned).saves_transport and owned.works]
    if spares:
        spent = min(spares, key=lambda owned: item_of(stage, owned).worth)
        text = f"{cause}the {name} breaks down. Mending it uses up the {item_of(stage, spent).name}."
        stage.say("gear", capital(text), "bad")
        lose(stage, spent)
    else:
        break_item(stage, wheels, cause)


def break_item(stage: Stage, owned: Owned, cause: str = "") -> None:
    owned.broken, owned.patched = True, False
    name = item_of(stage, owned).name
    verb = "are" if name.endswith("s") and not name.endswith("ss") else "is"
    stage.say("gear", capital(f"{cause}the {name} {verb} broken. A Waypoint does repairs."), "bad")
    if item_of(stage, owned).hauls and patcher(stage):
        # Held together until the player has been asked, so that no Stores spill first.
        owned.patched = True
        stage.then("keep_patched", 1)
    else:
        _bear_breakage(stage)


def patcher(stage: Stage) -> Character | None:
    able = (c for c in stage.state.crew if c.able and any(ABILITIES[id].patches() for id in c.abilities))
    return next(able, None) if stage.state.stores else None


def keep_patched(stage: Stage, just_broken: int = 0) -> Asks[None]:
    """A patch lasts one Leg. Offer to renew the vehicle's before its load is lost."""
    patched = [owned for owned in everything(stage) if owned.patched]
    wheels, mender = vehicle(stage), patcher(stage)
    kept = None
    if wheels in patched and wheels and mender:
        prompt = f"{mender.name} can keep the {item_of(stage, wheels).name} going for one Leg."
        if (yield from confirm("patch", prompt, "Spend 1 Store on it", "Let it stay broken", default=True)):
            kept = wheels
            take_stores(stage, 1)
            # A vehicle breaks as its Leg ends, so the first patch is for the next one.
            stage.state.used["leg"] += [PATCHED] * just_broken
    for owned in patched:
        owned.patched = owned is kept
    if patched:
        _bear_breakage(stage)


def _bear_breakage(stage: Stage) -> None:
    for character in stage.state.crew:
        shed_overflow(stage, character)
    fit_load(stage)


def _shoulder_storage(stage: Stage) -> None:
    """With no cart there is no crew storage: the best of it goes on backs, and the rest is left."""
    left = []
    for owned in sorted(stage.state.storage, key=lambda owned: -item_of(stage, owned).worth):
        if item_of(stage, owned).carried != "crew":
            stage.state.storage.remove(owned)
            if not any(put_on(stage, character, owned) for character in stage.state.crew):
                left.append(item_of(stage, owned).name)
    if left:
        stage.say("gear", f"Nobody has a Slot for the {listed(left)}, left by the road.", "bad")


STEPS: Steps = {"keep_patched": keep_patched}
