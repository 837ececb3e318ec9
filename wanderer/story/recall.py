"""Filling a part in a cast with somebody already met."""

from collections.abc import Collection, Mapping
from typing import Literal, Protocol

from wanderer.story.world import Deed, World

# A promise not kept counts as a wrong. `met` is anybody on whom a deed was done, however it was left.
Recall = Literal["wronged", "helped", "met"]


class Recalls(Protocol):
    @property
    def recall(self) -> Recall | None: ...
    @property
    def follows(self) -> str: ...


def answers(deed: Deed, wanted: Recall, follows: str = "") -> bool:
    """`follows` is the id of a card or scene, or that and one of its ways, as `eel-lock:drain`."""
    if follows and follows not in (deed.source, f"{deed.source}:{deed.way}"):
        return False
    return wanted == "met" or (not deed.settled and deed.owed == (wanted == "wronged"))


def living_relations(world: World) -> list[int]:
    """The latest deed on each living person: those who have not yet come back first, and then the newest."""
    places = [place for id, place in world.relations().items() if world.alive(id)]
    return sorted(places, key=lambda place: (world.deeds[place].returned, -place))


def recall_cast(
    world: World, parts: Mapping[str, Recalls], busy: Collection[str] = ()
) -> dict[str, int] | None:
    """For each part that asks for somebody, the place of their deed. None if any cannot be filled."""
    found: dict[str, int] = {}
    taken = {*busy}
    for key, part in parts.items():
        if part.recall is None:
            continue
        for place in living_relations(world):
            deed = world.deeds[place]
            if deed.whom not in taken and answers(deed, part.recall, part.follows):
                found[key] = place
                taken.add(deed.whom)
                break
        else:
            return None
    return found
