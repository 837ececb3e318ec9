"""The `gear` command: who has what, and moving it about."""

from collections.abc import Sequence

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import counted, listed, pick
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character, ItemState, Owned
from wanderer.wasteland.equipment import (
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
from wanderer.wasteland.items import effect_text, spoken_name
from wanderer.wasteland.names import leading_name
from wanderer.wasteland.stores import has_storage, lose, max_stores
from wanderer.wasteland.terms import GROUPS

_VERBS = ("take", "stow", "equip", "store", "drop", "address")
_READDRESSED = "readdressed a letter"


def _gear(play: Play, line: str) -> None:
    state = play.state
    if not state.crew:
        raise Refused("There is nobody in the crew.")
    first = line.strip().partition(" ")[0].casefold()
    if not first:
        _show(play, state.crew, storage=True)
        return
    nameless = first in _VERBS and not any(c.name.casefold().split()[0] == first for c in state.crew)
    character, rest = (None, line.strip()) if nameless else leading_name(state.crew, line)
    if character and not rest:
        _show(play, [character], storage=False)
        return
    word, _, what = rest.partition(" ")
    verb = pick(word, _VERBS, "gear action")
    if state.fight:
        raise Refused("There is no repacking in a fight.")
    stored = list(state.storage)
    if verb == "address":
        _address(play, character, what)
    elif verb in ("store", "drop"):
        (_store if verb == "store" else _drop)(play, _find(play, character, what, own_first=True))
    elif character is None:
        raise Refused(f"Say who, as in: gear {state.crew[0].name} {verb} {what or 'rope'}")
    else:
        _carry(play, character, _find(play, character, what, own_first=verb != "take"), verb)
    if moved := [item_of(play, owned).name for owned in state.storage if owned not in stored]:
        play.say("gear", f"Into crew storage: {listed(moved)}.")


def _find(play: Play, character: Character | None, typed: str, own_first: bool) -> Owned:
    """Of several alike, the character's own or else one in storage comes before another's."""
    things = everything(play)
    if not things:
        raise Refused("The crew has no gear.")
    name = spoken_name(typed, list({item_of(play, owned).name: 0 for owned in things}))
    own = character.gear if character else []
    alike = [owned for owned in things if item_of(play, owned).name == name]
    return min(alike, key=lambda owned: ((owned in own) != own_first, owned.state != "removed"))


def _carry(play: Play, character: Character, owned: Owned, verb: str) -> None:
    item = item_of(play, owned)
    if item.carried == "crew":
        raise Refused(f"The {item.name} goes with the whole crew, and nobody carries that.")
    if verb == "take" and owned in character.gear:
        raise Refused(f"{character.name} has the {item.name} already.")
    # A frame pack that comes off takes its Slots with it.
    mine = owned in character.gear
    room = slots(play, character) - slots_used(character) + (mine and owned.state != "equipped")
    room -= item.slots * (mine and owned.state == "equipped" and owned.works)
    free = can_equip(play, character, item)
    if verb == "equip" or (verb == "take" and free and (item.carried != "pack" or room < 1)):
        displaced = [other for other in in_the_way(play, character, item) if other is not owned]
        _move(play, character, owned, "equipped", displaced)
    elif room < 1:
        raise Refused(f"{character.name} has no Slot for the {item.name}. Store or drop something first.")
    else:
        _move(play, character, owned, "stowed", [])


def _move(play: Play, character: Character, owned: Owned, to: ItemState, displaced: list[Owned]) -> None:
    packed = slots_used(character) - (owned in character.gear and owned.state != "equipped")
    if displaced and packed + len(displaced) > slots(play, character) and not has_storage(play):
        name = item_of(play, displaced[0]).name
        raise Refused(f"{character.name} has no Slot for the {name}, and there is no cart. Drop something.")
    if owned not in character.gear:
        _check_frame(play, owned)
        take_off(play, owned)
        character.gear.append(owned)
    owned.state = to
    for other in displaced:
        # Last in the pack is first into storage, if the pack overflows.
        character.gear.remove(other)
        character.gear.append(other)
        other.state = "stowed"
    shed_overflow(play, character)
    text = f"{character.name} has the {item_of(play, owned).name} {to.title()}"
    for other in displaced:
        text += f", and puts away the {item_of(play, other).name}"
    play.say("gear", f"{text}. {_slots_text(play, character)}.")


def _store(play: Play, owned: Owned) -> None:
    name = item_of(play, owned).name
    if holder(play, owned) is None:
        raise Refused(f"Nobody is carrying the {name}.")
    if not has_storage(play):
        raise Refused("With no cart there is no crew storage. Hand it to somebody, or drop it.")
    take_off(play, owned)
    play.state.storage.append(owned)


def _drop(play: Play, owned: Owned) -> None:
    name = item_of(play, owned).name
    if owned.lent:
        raise Refused(f"You were only lent the {name}.")
    _check_frame(play, owned)
    play.say("gear", f"You leave the {name} behind.")
    lose(play, owned)


def _check_frame(play: Play, owned: Owned) -> None:
    item, wearer = item_of(play, owned), holder(play, owned)
    worn = wearer and owned.state == "equipped" and owned.works
    if wearer and worn and not has_storage(play) and slots_used(wearer) > slots(play, wearer) - item.slots:
        raise Refused(f"Empty the {item.name} first: there is no cart to take what it holds.")


def _address(play: Play, character: Character | None, typed: str) -> None:
    things = character.gear if character else everything(play)
    letter = next((owned for owned in things if "chosen" in item_of(play, owned).standing), None)
    if letter is None:
        raise Refused(f"{character.name if character else 'The crew'} has no letter to readdress.")
    group = GROUPS[GROUPS.index(pick(typed.strip().rpartition(" ")[2], GROUPS, "group"))]
    if group != letter.group:
        if _READDRESSED in play.state.used["journey"]:
            raise Refused("A letter can be readdressed once a Journey.")
        play.state.used["journey"].append(_READDRESSED)
    letter.group = group
    play.say("gear", f"The {item_of(play, letter).name} is addressed to {group.title()}.")


def _slots_text(play: Play, character: Character) -> str:
    return f"Slots {slots_used(character)}/{slots(play, character)}"


def _show(play: Play, crew: Sequence[Character], storage: bool) -> None:
    state = play.state
    for character in crew:
        rows = "\n".join(_row(play, owned) for owned in character.gear) or "Nothing."
        play.say("inventory", rows, title=f"{character.name}: {_slots_text(play, character)}")
    if storage:
        rows = "\n".join(_row(play, owned) for owned in state.storage) or "Nothing."
        goods = [f"{state.stores} of {counted(max_stores(play), 'Store')}", f"{state.salvage} salvage"]
        play.say("inventory", rows, title=f"Crew storage: {listed(goods)}")


def _row(play: Play, owned: Owned) -> str:
    item = item_of(play, owned)
    notes = ["lent"] * owned.lent + ["patched" if owned.patched else "broken"] * owned.broken
    notes += [f"to {owned.group.title()}"] if owned.group and "chosen" in item.standing else []
    name = f"{item.name} ({', '.join(notes)})" if notes else item.name
    place = "" if owned.state == "removed" else f"{owned.state.title()}\t"
    return f"{name}\t{place}Worth {item.worth}\t{effect_text(item)}"


def _words(play: Play) -> list[str]:
    names = [character.name for character in play.state.crew]
    return [*names, *_VERBS, *{item_of(play, owned).name: 0 for owned in everything(play)}]


GEAR = Command(
    "gear",
    "gear [NAME take|stow|equip|store|drop ITEM]",
    "Show the crew's gear, or move it. gear address GROUP readdresses a Letter.",
    _gear,
    changes=True,
    words=_words,
)
