"""Mistakes in `when` and `then`: names and values that were never declared, and tests that can never hold."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct

from wanderer.engine.words import listed, suggestion
from wanderer.story.conditions import PERSON_FACTS, Declares, Facts, Then, When, passes, split

# A fact as (thread, name).
Fact = tuple[str, str]


class Vocabulary(Struct):
    """The names that one card or scene may use. A circumstance with no values listed may have any."""

    circumstances: Facts
    threads: Mapping[str, Declares] = {}
    thread: str = ""
    cast: Collection[str] = ()

    def fact(self, name: str) -> Fact | None:
        """The thread's fact that a name means, if it means one."""
        owner, _, fact = name.rpartition(".")
        thread = "" if owner in self.cast else owner or self.thread
        return (thread, fact) if thread in self.threads and fact in self.threads[thread].facts else None

    def when_problems(self, when: When) -> Iterator[str]:
        for name, test in when.items():
            wanted, barred = split(test)
            yield from self._unknown(name, [*wanted, *barred])

    def then_problems(self, then: Then) -> Iterator[str]:
        for name, value in then.items():
            derived = name in self.circumstances or name.endswith(".feeling")
            if derived and not self.fact(name):
                yield f"{name} can be tested, but not set."
            else:
                yield from self._unknown(name, [value])

    def _unknown(self, name: str, values: list[str]) -> Iterator[str]:
        owner, _, fact = name.rpartition(".")
        if any(known.startswith(f"{owner}.") for known in self.circumstances):
            owner, fact = "", name
        if owner and owner not in self.cast and owner not in self.threads:
            advice = suggestion(owner, [*self.cast, *self.threads])
            yield f"{owner} is neither a thread nor in the cast. {advice}"
            return
        own = self.threads[owner or self.thread].facts if (owner or self.thread) in self.threads else {}
        known = PERSON_FACTS if owner in self.cast else own if owner else self.circumstances | own
        if fact not in known:
            yield f"no fact called {name} is declared. {suggestion(fact, list(known))}"
        elif allowed := known[fact]:
            wrong = (value for value in values if value not in allowed)
            yield from (f'{name} cannot be "{value}". {suggestion(value, allowed)}' for value in wrong)


class Step(Struct):
    """Something that can happen once all of `when` hold, and what it may then set."""

    names: Vocabulary
    when: Sequence[When]
    then: Sequence[Then]


def reachable(start: Mapping[Fact, Collection[str]], steps: Sequence[Step]) -> dict[Fact, set[str]]:
    """Every value that each fact can come to have. Facts are taken one at a time, so it errs toward yes."""
    values = {fact: set(first) for fact, first in start.items()}
    waiting = [step for step in steps if any(step.then)]
    while ready := [s for s in waiting if not any(never(s.names, when, values) for when in s.when)]:
        done = set(map(id, ready))
        waiting = [step for step in waiting if id(step) not in done]
        for step in ready:
            for name, value in (change for then in step.then for change in then.items()):
                if fact := step.names.fact(name):
                    values[fact].add(value)
    return values


def never(names: Vocabulary, when: When, values: Mapping[Fact, Collection[str]]) -> str:
    """Why these tests can never hold, or nothing if they can."""
    for name, test in when.items():
        fact = names.fact(name)
        possible = values[fact] if fact else names.circumstances.get(name)
        if possible and not any(passes(test, (value,)) for value in possible):
            wanted = split(test)[0]
            return f"nothing makes {name} {listed(wanted, 'or') if wanted else 'anything else'}"
    return ""
