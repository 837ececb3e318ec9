"""What the simulator needs to know of a game, and what it is asked to play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pkgutil import resolve_name
from random import Random
from typing import Any

from msgspec import Struct

from wanderer import games
from wanderer.engine.events import Event
from wanderer.engine.library import Library
from wanderer.engine.questions import Question
from wanderer.engine.ruleset import Setup
from wanderer.simulate.bars import Section
from wanderer.simulate.totals import Observation, Totals

Policy = Callable[[Question, Random], str]
Report = dict[str, Any]


def enter(question: Question, rng: Random) -> str:
    return question.default


class Trial(Struct):
    """Runs that differ only in their dice and their deal."""

    rules: str
    library: Library
    setup: Setup
    seed: str
    policy: str = "sensible"
    pace: str = "average"


class Study(Struct):
    policies: Mapping[str, Policy]
    # The commands that a policy types once, before its first answer.
    orders: Mapping[str, Sequence[str]]
    paces: Sequence[str]
    # The questions that are not left to the policy: the pace, and when to stop.
    held: Callable[[Trial], Mapping[str, Policy]]
    # The crew of a given size that is the same every time; None is the usual size.
    ready_crew: Callable[[Library, int | None], Any]
    # What the events of one campaign show. `("met",)` is always among it.
    observe: Callable[[Sequence[Event]], Iterable[Observation]]
    # The Counts (or Progress) that a trial's first Journey could ask for, the one it does, and changing it.
    counts: Callable[[Trial], tuple[range, int]]
    with_count: Callable[[Trial, int], Trial]
    # The game's part of the JSON report, and the whole report as bars.
    figures: Callable[[Trial, Totals], Report]
    sections: Callable[[Report], Iterable[Section]]
    # A Journey as a table would run it from print, where that is not as play runs it.
    as_printed: Callable[[Any], Any] = lambda journey: journey


def study_of(rules: str) -> Study:
    found: Study = resolve_name(games.entry(rules).study)
    return found
