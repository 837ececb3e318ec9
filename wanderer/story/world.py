"""Entities, their facts, deeds, and what has been seen. It is plain data, and part of the save format."""

from typing import Literal

from msgspec import Struct

Feeling = Literal["wronged", "helped", "promised"]
# How many other things must have been seen since, before something may be told again by choice.
_LATELY = 150


class Entity(Struct):
    """A person, place, group, character or thread. Its id never depends on prose, which may be turned off."""

    id: str
    kind: Literal["person", "place", "group", "character", "thread"]
    name: str = ""
    facts: dict[str, str] = {}
    # The ids of the people who belong to it, by their keys in its content.
    cast: dict[str, str] = {}
    # Words drawn once, so that they are the same wherever it is mentioned.
    words: dict[str, str] = {}


class Deed(Struct):
    whom: str
    feeling: Feeling
    # To follow "remembers that".
    text: str
    where: str
    # The card or scene in which it was done, and when by the game's own count.
    source: str
    chapter: int
    moment: int
    # The way or choice that did it.
    way: str = ""
    who: str = "crew"
    returned: bool = False
    settled: bool = False

    @property
    def owed(self) -> bool:
        return self.feeling != "helped" and not self.settled


class World(Struct):
    entities: dict[str, Entity] = {}
    deeds: list[Deed] = []
    # When each card, scene and line was last seen, by `clock`. At 0 or less, it was only heard of, or was
    # seen in another campaign.
    seen: dict[str, int] = {}
    clock: int = 0
    # The same for a grammar's wordings, by checksum. There is no end to these, so only the latest are kept.
    worded: dict[str, int] = {}

    def note(self, id: str) -> None:
        """Record that something was seen. Choosing it does not."""
        self.clock += 1
        self.seen[id] = self.clock

    def has_seen(self, id: str) -> bool:
        return self.seen.get(id, 0) > 0

    def saw_lately(self, id: str) -> bool:
        return self.has_seen(id) and self.clock - self.seen[id] < _LATELY

    def add(self, entity: Entity) -> Entity:
        """Returns the entity with this id, which is the one already known if there is one."""
        return self.entities.setdefault(entity.id, entity)

    def relations(self) -> dict[str, int]:
        """For each person, the place in `deeds` of the latest one, which is how things stand with them."""
        return {deed.whom: place for place, deed in enumerate(self.deeds)}

    def feeling_of(self, id: str) -> str:
        deed = next((deed for deed in reversed(self.deeds) if deed.whom == id), None)
        return "none" if deed is None else "square" if deed.settled else deed.feeling

    def alive(self, id: str) -> bool:
        return self.entities[id].facts.get("fate") != "dead"
