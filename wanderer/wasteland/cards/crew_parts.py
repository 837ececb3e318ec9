"""The parts in a scene that the crew plays: what can be asked of them, and how they are named."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wanderer.engine.library import Library
from wanderer.engine.words import suggestion
from wanderer.story.checks import Vocabulary
from wanderer.story.conditions import Facts, When, split
from wanderer.wasteland.components.character import CrewPronoun
from wanderer.wasteland.components.terms import ROLES, STATES, TRACKS
from wanderer.wasteland.components.traits import BONDS, unknown_traits

if TYPE_CHECKING:
    from wanderer.wasteland.cards.scene import Scene

# Stands for the draft animal in a choice's `bonds`.
MULE = "mule"
# gm/crew/casting.py answers.
CREW_FACTS: Facts = {
    "trait": (),
    "role": ROLES,
    "state": STATES,
    **dict.fromkeys(TRACKS, STATES),
    "is": ("wounded", "tired", "hungry", "bereaved", "last-lead"),
    "bond": BONDS,
    MULE: BONDS,
}
_FORMS = {"she": ("her", "her"), "he": ("him", "his"), "they": ("them", "their")}


def part_slots(key: str, name: str, pronoun: CrewPronoun | None, lost: str) -> dict[str, str]:
    """There is no slot for the subject, whose verb would have to agree with it."""
    them, their = _FORMS[pronoun] if pronoun else (name, f"{name}'s")
    return {key: name, f"{key}_them": them, f"{key}_their": their, f"{key}_lost": lost}


def part_facts(keys: Iterable[str]) -> Facts:
    return {f"{key}.{fact}": values for key in keys for fact, values in CREW_FACTS.items()}


def traits_named(whens: Iterable[When]) -> Iterator[str]:
    for when in whens:
        for name, test in when.items():
            if name.rpartition(".")[2] == "trait":
                yield from (value for values in split(test) for value in values)


def part_problems(scene: Scene, library: Library) -> Iterator[str]:
    keys = list(scene.crew)
    for tests in scene.crew.values():
        yield from Vocabulary(CREW_FACTS).when_problems(tests)
    lines = [*scene.lines, *(line for choice in scene.choices for line in choice.lines)]
    whens = [*scene.crew.values(), *(c.when for c in scene.choices), *(line.when for line in lines)]
    yield from unknown_traits(library, traits_named(whens))
    yield from (f"{key} cannot be one of the crew too." for key in keys if key in (*scene.cast, MULE))
    for name in scene.when:
        if name in part_facts(keys):
            yield f"{name} decides who is cast, so it belongs under crew."
    for choice in scene.choices:
        named = [choice.by] if choice.by else []
        for pair in choice.bonds:
            if len(both := pair.split("-")) != 2 or both[0] == both[1]:
                yield f"choice {choice.id} has the bond {pair}. Name two parts, as in a-b."
            else:
                named += both[:1] if both[1] == MULE else both
        for key in named:
            if key not in keys:
                advice = suggestion(key, keys) if keys else ""
                yield f"choice {choice.id} names {key}, who is not under crew. {advice}".strip()
