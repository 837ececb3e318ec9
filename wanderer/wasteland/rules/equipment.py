"""Who has what: item states, Slots and crew storage."""

from collections.abc import Iterable
from typing import Literal

from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.items import Item, all_items, items_with
from wanderer.wasteland.components.terms import GROUPS, TRUSTED
from wanderer.wasteland.state.campaign import Stage

SLOTS = 3
# The effects of an item that add up across the crew.
Bonus = Literal["holds", "scrounges", "days", "foresight", "camp_hp", "notices", "rounds"]


def item_of(stage: Stage, owned: Owned) -> Item:
    """A thing on no list, or one that has since left the tables, is in the pack as a plain thing."""
    item = all_items(stage.library).get(owned.id)
    return item or Item(owned.id, owned.name or owned.id, owned.group or "settlements", owned.worth or 1)


def everything(stage: Stage) -> list[Owned]:
    return [owned for character in stage.state.crew for owned in character.gear] + stage.state.storage


def items_that(stage: Stage, *effects: str) -> list[Item]:
    """What the crew has in working order with any of these fields of Item set. Two of a thing count once."""
    having = items_with(all_items(stage.library), effects)
    ids = dict.fromkeys(owned.id for owned in everything(stage) if owned.id in having and owned.works)
    return [having[id] for id in ids]


def gear_adds(stage: Stage, effect: Bonus) -> int:
    """The sum of one effect over what the crew has in working order."""
    return sum(getattr(item, effect) for item in items_that(stage, effect))


def find(stage: Stage, ids: Iterable[str], to_hand: bool = False) -> Owned | None:
    """The first of these that the crew has working. With no time to dig in storage, it must be `to_hand`."""
    working = (owned for owned in everything(stage) if owned.id in ids and owned.works)
    return next((o for o in working if not to_hand or o.state != "removed" or _walks(stage, o)), None)


def holder(stage: Stage, owned: Owned) -> Character | None:
    return next((character for character in stage.state.crew if owned in character.gear), None)


def slots(stage: Stage, character: Character) -> int:
    return SLOTS + sum(item_of(stage, o).slots for o in character.gear if o.state == "equipped" and o.works)


def slots_used(character: Character) -> int:
    return sum(owned.state == "stowed" for owned in character.gear)


def in_hand(stage: Stage, character: Character) -> Owned | None:
    return next(
        (o for o in character.gear if o.state == "equipped" and item_of(stage, o).carried != "worn"), None
    )


def in_the_way(stage: Stage, character: Character, item: Item) -> list[Owned]:
    """What must come off first. One thing is held, one armor worn, and one of each other worn thing."""
    equipped = [(owned, item_of(stage, owned)) for owned in character.gear if owned.state == "equipped"]
    if item.carried != "worn":
        return [owned for owned, other in equipped if other.carried != "worn"]
    return [owned for owned, other in equipped if other.id == item.id or (other.armor and item.armor)]


def can_equip(stage: Stage, character: Character, item: Item) -> bool:
    return item.carried != "crew" and not in_the_way(stage, character, item)


def put_on(stage: Stage, character: Character, owned: Owned) -> bool:
    """Equip or stow an item that is nowhere yet. Returns False if there is no room."""
    item = item_of(stage, owned)
    if item.carried in ("worn", "held") and can_equip(stage, character, item):
        owned.state = "equipped"
    elif item.carried != "crew" and slots_used(character) < slots(stage, character):
        owned.state = "stowed"
    else:
        return False
    character.gear.append(owned)
    return True


def acquire(stage: Stage, id: str, taker: Character | None = None, lent: bool = False) -> Owned:
    """Give the crew an item: to `taker` or whoever can best use it, and failing that to storage."""
    owned = Owned(id, lent=lent)
    item, crew = item_of(stage, owned), stage.state.crew
    able = [] if item.carried == "crew" else [taker] if taker in crew and taker else crew
    if not any(put_on(stage, c, owned) for c in sorted(able, key=lambda c: _misfit(stage, c, item))):
        stage.state.storage.append(owned)
    if "chosen" in item.standing and crew:
        # It starts where it does most good; the `gear` command can readdress it.
        owned.group = min(
            GROUPS, key=lambda g: ((best := max(c.standings[g] for c in crew)) == TRUSTED, best)
        )
    return owned


def take_off(stage: Stage, owned: Owned) -> None:
    """Take an item from wherever it is. What a lost frame pack held goes to storage."""
    character = holder(stage, owned)
    (character.gear if character else stage.state.storage).remove(owned)
    owned.state = "removed"
    if character:
        shed_overflow(stage, character)


def shed_overflow(stage: Stage, character: Character) -> None:
    while slots_used(character) > slots(stage, character):
        extra = next(owned for owned in reversed(character.gear) if owned.state == "stowed")
        character.gear.remove(extra)
        extra.state = "removed"
        stage.state.storage.append(extra)


def activate(owned: Owned) -> None:
    """Bring a Stowed item into use until the Leg ends, which frees its Slot."""
    if owned.state == "stowed":
        owned.state = "active"


def put_away(stage: Stage) -> None:
    """Stow what is Active. If its Slot has been filled it goes on the cart, or with none stays in hand."""
    state = stage.state
    cart = any(item_of(stage, owned).hauls for owned in state.storage)
    for character in state.crew:
        for owned in character.gear:
            if owned.state == "active" and (cart or slots_used(character) < slots(stage, character)):
                owned.state = "stowed"
        shed_overflow(stage, character)


def _walks(stage: Stage, owned: Owned) -> bool:
    return item_of(stage, owned).carried == "crew"


def _misfit(stage: Stage, character: Character, item: Item) -> tuple[bool, bool, int, int]:
    return (
        item.id in [owned.id for owned in character.gear],
        item.carried != "pack" and not can_equip(stage, character, item),
        -character.scores[item.weapon.attribute]
        if item.weapon
        else -len({*item.favors} & {*character.skills}),
        slots_used(character),
    )
