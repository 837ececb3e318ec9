"""What a card's `when` may ask about the party."""

from collections.abc import Collection

from wanderer.dungeonpunk.terms import AIDS, LARGEST_PARTY
from wanderer.story.conditions import Facts, Scope
from wanderer.story.world import World

CIRCUMSTANCES: Facts = {
    "has": AIDS,
    "party": tuple(str(size) for size in range(1, LARGEST_PARTY + 1)),
    # The id of any card.
    "seen": (),
}


def scope_of(world: World, aids: Collection[str] = (), party: int = 0) -> Scope:
    seen = [id for id in world.seen if world.has_seen(id)]
    known: dict[str, Collection[str]] = {"has": aids, "party": [str(party)], "seen": seen}
    return Scope(world, lambda name: known.get(name, ()))
