"""What holds at every prompt."""

from collections.abc import Iterator

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import BROKEN, WHOLE
from wanderer.wasteland.gm.encounter.steps import fight_faults
from wanderer.wasteland.rules.equipment import slots, slots_used
from wanderer.wasteland.rules.stores import max_stores
from wanderer.wasteland.state.campaign import Stage


def broken_invariants(stage: Stage) -> list[str]:
    state = stage.state
    found = [f"{character.name}: {fault}" for character in state.crew for fault in _faults(stage, character)]
    if state.stores < 0 or state.salvage < 0:
        found.append("Stores or salvage are negative")
    # Before the first Journey a crew file's Stores wait for the lent cart.
    if state.journey and state.crew and state.stores > max_stores(stage):
        found.append("there are more Stores than the crew can carry")
    if state.journey and len(state.journey.walked) > len(state.journey.stops):
        found.append("more Legs were walked than the road has")
    if len({character.id for character in state.crew}) < len(state.crew):
        found.append("two characters share an id")
    if any(owned.state != "removed" for owned in state.storage):
        found.append("something in storage is not Removed")
    return found + (fight_faults(stage) if state.fight else [])


def _faults(stage: Stage, character: Character) -> Iterator[str]:
    for pool in ("hp", "energy", "fatigue", "wounds"):
        if not 0 <= getattr(character, pool) <= getattr(character, f"max_{pool}"):
            yield f"{pool} is out of range"
    for track, band in character.tracks.items():
        if not BROKEN <= band.floor <= band.state <= band.ceiling <= WHOLE:
            yield f"{track} is outside its band"
    if slots_used(character) > slots(stage, character):
        yield "the pack is over its Slots"
    if len(set(character.abilities)) < len(character.abilities):
        yield "an ability is held twice"
