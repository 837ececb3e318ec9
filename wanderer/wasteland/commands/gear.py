"""The `gear` command: who has what, and moving it about."""

from collections.abc import Sequence

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import counted, listed, pick
from wanderer.wasteland.components.character import Character, ItemState, Owned
from wanderer.wasteland.components.items import effect_text, spoken_name
from wanderer.wasteland.components.terms import GROUPS
from wanderer.wasteland.names import leading_name
from wanderer.wasteland.rules.equipment import (
    can_equip,
    everything,
    holder,
    in_the_way,
    item_of,
    shed_overflow,
    slots,
    slots_used,
    take_off,
)
from wanderer.wasteland.rules.stores import has_storage, lose, max_stores
from wanderer.wasteland.state.campaign import Stage

_VERBS = ("take", "stow", "equip", "store", "drop", "address")
_READDRESSED = "readdressed a letter"


def _gear(stage: Stage, line: str) -> None:
    state = stage.state
    if not state.crew:
        raise Refused("There is nobody in the crew.")
    first = line.strip().partition(" ")[0].casefold()
    if not first:
        _show(stage, state.crew, storage=True)
        return
    nameless = first in _VERBS and not any(c.name.casefold().split()[0] == first for c in state.crew)
    character, rest = (None, line.strip()) if nameless else leading_name(state.crew, line)
    if character and not rest:
        _show(stage, [character], storage=False)
        return
    word, _, what = rest.partition(" ")
    verb = pick(word, _VERBS, "gear action")
    if state.fight:
        raise Refused("There is no repacking in a fight.")
    stored = list(state.storage)
    if verb == "address":
        _address(stage, character, what)
    elif verb in ("store", "drop"):
        (_store if verb == "store" else _drop)(stage, _find(stage, character, what, own_first=True))
    elif character is None:
        raise Refused(f"Say who, as in: gear {state.crew[0].name} {verb} {what or 'rope'}")
    else:
        _carry(stage, character, _find(stage, character, what, own_first=verb != "take"), verb)
    if moved := [item_of(stage, owned).name for owned in state.storage if owned not in stored]:
        stage.say("gear", f"Into crew storage: {listed(moved)}.")


def _find(stage: Stage, character: Character | None, typed: str, own_first: bool) -> Owned:
    """Of several alike, the character's own or else one in storage comes before another's."""
    things = everything(stage)
    if not things:
        raise Refused("The crew has no gear.")
    name = spoken_name(typed, list({item_of(stage, owned).name: 0 for owned in things}))
    own = character.gear if character else []
    alike = [owned for owned in things if item_of(stage, owned).name == name]
    return min(alike, key=lambda owned: ((owned in own) != own_first, owned.state != "removed"))


def _carry(stage: Stage, character: Character, owned: Owned, verb: str) -> None:
    item = item_of(stage, owned)
    if item.carried == "crew":
        raise Refused(f"The {item.name} goes with the whole crew, and nobody carries that.")
    if verb == "take" and owned in character.gear:
        raise Refused(f"{character.name} has the {item.name} already.")
    # A frame pack that comes off takes its Slots with it.
    mine = owned in character.gear
    room = slots(stage, character) - slots_used(character) + (mine and owned.state == "stowed")
    room -= item.slots * (mine and owned.state == "equipped" and owned.works)
    free = can_equip(stage, character, item)
    if verb == "equip" or (verb == "take" and free and (item.carried != "pack" or room < 1)):
        displaced = [other for other in in_the_way(stage, character, item) if other is not owned]
        _move(stage, character, owned, "equipped", displaced)
    elif room < 1:
        raise Refused(f"{character.name} has no Slot for the {item.name}. Store or drop something first.")
    else:
        _move(stage, character, owned, "stowed", [])


def _move(stage: Stage, character: Character, owned: Owned, to: ItemState, displaced: list[Owned]) -> None:
    packed = slots_used(character) - (owned in character.gear and owned.state == "stowed")
    if displaced and packed + len(displaced) > slots(stage, character) and not has_storage(stage):
        name = item_of(stage, displaced[0]).name
        raise Refused(f"{character.name} has no Slot for the {name}, and there is no cart. Drop something.")
    if owned not in character.gear:
        _check_frame(stage, owned)
        take_off(stage, owned)
        character.gear.append(owned)
    owned.state = to
    for other in displaced:
        # Last in the pack is first into storage, if the pack overflows.
        character.gear.remove(other)
        character.gear.append(other)
        other.state = "stowed"
    shed_overflow(stage, character)
    text = f"{character.name} has the {item_of(stage, owned).name} {to.title()}"
    for other in displaced:
        text += f", and puts away the {item_of(stage, other).name}"
    stage.say("gear", f"{text}. {_slots_text(stage, character)}.")


def _store(stage: Stage, owned: Owned) -> None:
    name = item_of(stage, owned).name
    if holder(stage, owned) is None:
        raise Refused(f"Nobody is carrying the {name}.")
    if not has_storage(stage):
        raise Refused("With no cart there is no crew storage. Hand it to somebody, or drop it.")
    take_off(stage, owned)
    stage.state.storage.append(owned)


def _drop(stage: Stage, owned: Owned) -> None:
    name = item_of(stage, owned).name
    if owned.lent:
        raise Refused(f"You were only lent the {name}.")
    _check_frame(stage, owned)
    stage.say("gear", f"You leave the {name} behind.")
    lose(stage, owned)


def _check_frame(stage: Stage, owned: Owned) -> None:
    item, wearer = item_of(stage, owned), holder(stage, owned)
    worn = wearer and owned.state == "equipped" and owned.works
    if wearer and worn and not has_storage(stage) and slots_used(wearer) > slots(stage, wearer) - item.slots:
        raise Refused(f"Empty the {item.name} first: there is no cart to take what it holds.")


def _address(stage: Stage, character: Character | None, typed: str) -> None:
    things = character.gear if character else everything(stage)
    letter = next((owned for owned in things if "chosen" in item_of(stage, owned).standing), None)
    if letter is None:
        raise Refused(f"{character.name if character else 'The crew'} has no letter to readdress.")
    group = GROUPS[GROUPS.index(pick(typed.strip().rpartition(" ")[2], GROUPS, "group"))]
    if group != letter.group:
        if _READDRESSED in stage.state.used["journey"]:
            raise Refused("A letter can be readdressed once a Journey.")
        stage.state.used["journey"].append(_READDRESSED)
    letter.group = group
    stage.say("gear", f"The {item_of(stage, letter).name} is addressed to {group.title()}.")


def _slots_text(stage: Stage, character: Character) -> str:
    return f"Slots {slots_used(character)}/{slots(stage, character)}"


def _show(stage: Stage, crew: Sequence[Character], storage: bool) -> None:
    state = stage.state
    for character in crew:
        rows = "\n".join(_row(stage, owned) for owned in character.gear) or "Nothing."
        stage.say("inventory", rows, title=f"{character.name}: {_slots_text(stage, character)}")
    if storage:
        rows = "\n".join(_row(stage, owned) for owned in state.storage) or "Nothing."
        goods = [f"{state.stores} of {counted(max_stores(stage), 'Store')}", f"{state.salvage} salvage"]
        stage.say("inventory", rows, title=f"Crew storage: {listed(goods)}")


def _row(stage: Stage, owned: Owned) -> str:
    item = item_of(stage, owned)
    notes = ["lent"] * owned.lent + ["patched" if owned.patched else "broken"] * owned.broken
    notes += [f"to {owned.group.title()}"] if owned.group and "chosen" in item.standing else []
    name = f"{item.name} ({', '.join(notes)})" if notes else item.name
    place = "" if owned.state == "removed" else f"{owned.state.title()}\t"
    return f"{name}\t{place}Worth {item.worth}\t{effect_text(item)}"


def _words(stage: Stage) -> list[str]:
    names = [character.name for character in stage.state.crew]
    return [*names, *_VERBS, *{item_of(stage, owned).name: 0 for owned in everything(stage)}]


GEAR = Command(
    "gear",
    "gear [NAME take|stow|equip|store|drop ITEM]",
    "Show the crew's gear, or move it. gear address GROUP readdresses a Letter.",
    _gear,
    changes=True,
    words=_words,
)
