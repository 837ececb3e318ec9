"""`when` and `then`: plain tests on facts, and plain changes to them.

A name is a fact of the thread in hand, one of the game's circumstances, or `owner.fact`, where the owner is
one of the cast or a thread. A test gives one value or several, any of which will do; `not x` rules one out.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.library import Record
from wanderer.story.world import Entity, World

When = dict[str, tuple[str, ...] | str]
Then = dict[str, str]
# Each fact with the values that it may have. It begins as the first.
Facts = dict[str, tuple[str, ...]]

# `feeling` follows from the deeds, so it can be tested and not set.
PERSON_FACTS: Facts = {
    "fate": ("alive", "dead"),
    "feeling": ("none", "helped", "wronged", "promised", "square"),
}


class Declares(Protocol):
    @property
    def facts(self) -> Facts: ...


class Line(Record, frozen=True):
    """Words that are told only while something holds."""

    text: str
    when: When = {}


def split(test: tuple[str, ...] | str) -> tuple[list[str], list[str]]:
    """The values that a test accepts, and those that it rules out."""
    values = (test,) if isinstance(test, str) else test
    barred = [value.removeprefix("not ") for value in values if value.startswith("not ")]
    return [value for value in values if not value.startswith("not ")], barred


def passes(test: tuple[str, ...] | str, actual: Collection[str]) -> bool:
    if isinstance(test, str):
        return test[4:] not in actual if test.startswith("not ") else test in actual
    wanted, barred = split(test)
    return not any(value in actual for value in barred) and (
        not wanted or any(value in actual for value in wanted)
    )


class Scope(Struct):
    """Where the names in a `when` or a `then` are looked up."""

    world: World
    # The values that one of the game's circumstances has now: several at once, or none.
    circumstance: Callable[[str], Collection[str]]
    threads: Mapping[str, Declares] = {}
    thread: str = ""
    # Entity ids, by their keys in the cast.
    cast: Mapping[str, str] = {}
    # Names that the game has already answered, such as those about the characters in a scene.
    known: Mapping[str, Collection[str]] = {}

    def within(self, thread: str, cast: Mapping[str, str] | None = None) -> "Scope":
        if thread == self.thread and not cast:
            return self
        own = self.world.entities[thread].cast if thread in self.world.entities else {}
        return replace(self, thread=thread, cast={**own, **(cast or {})})

    def values(self, name: str) -> Collection[str]:
        if name in self.known:
            return self.known[name]
        owner, fact = self._owner(name)
        if not owner:
            return self.circumstance(fact)
        declared = self.threads[owner].facts if owner in self.threads else PERSON_FACTS
        if fact == "feeling" and owner not in self.threads:
            return (self.world.feeling_of(owner),)
        entity = self.world.entities.get(owner)
        return (entity.facts[fact],) if entity and fact in entity.facts else declared.get(fact, ())[:1]

    def holds(self, when: When) -> bool:
        return all(passes(test, self.values(name)) for name, test in when.items())

    def told(self, lines: Iterable[Line]) -> list[str]:
        return [line.text for line in lines if self.holds(line.when)]

    def apply(self, then: Then) -> None:
        """A change to something that has left the tables since it was dealt is passed over."""
        for name, value in then.items():
            owner, fact = self._owner(name)
            if owner in self.threads:
                self.world.add(Entity(owner, "thread"))
            if owner in self.world.entities:
                self.world.entities[owner].facts[fact] = value

    def _owner(self, name: str) -> tuple[str, str]:
        owner, _, fact = name.rpartition(".")
        if owner:
            return self.cast.get(owner, owner), fact
        own = self.thread in self.threads and fact in self.threads[self.thread].facts
        return self.thread if own else "", fact
