"""Wasteland as the simulator sees it."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from wanderer.engine.game import Game
from wanderer.engine.library import Library
from wanderer.simulate.study import Policy, Study, Trial
from wanderer.simulate.wasteland.measure import observe
from wanderer.simulate.wasteland.policies import ORDERS, POLICIES
from wanderer.simulate.wasteland.report import figures, sections
from wanderer.wasteland.components.terms import PACES
from wanderer.wasteland.creation.pregens import READY, ready_crew
from wanderer.wasteland.ruleset import RULESET
from wanderer.wasteland.settings import Gm, gm_rules

T = TypeVar("T")


def _held(trial: Trial) -> dict[str, Policy]:
    return {
        "pace": lambda question, _: trial.pace if any(o.id == trial.pace for o in question.options) else "",
        "change_pace": lambda question, _: "",
        "pressure": lambda question, _: "",
        "campaign": lambda question, _: "end",
    }


def _counts(trial: Trial) -> tuple[range, int]:
    game = Game(RULESET, trial.library, prose=False)
    game.begin(trial.seed, trial.setup)
    while game.stage.state.journey is None:
        game.answer("")
    terms = game.stage.state.this_journey.terms
    return range(1, terms.legs + 1), min(terms.count, terms.legs)


def _with_count(trial: Trial, count: int) -> Trial:
    if file := trial.setup.journey:
        pressures = tuple(replace(pressure, count=None) for pressure in file.pressures)
        return replace(
            trial, setup=replace(trial.setup, journey=replace(file, count=count, pressures=pressures))
        )
    rules, more = gm_rules(trial.library), count - _counts(trial)[1]
    crews = {size: replace(crew, count=crew.count + more) for size, crew in rules.crews.items()}
    return replace(trial, library=_HouseRuled(trial.library, replace(rules, crews=crews)))


class _HouseRuled:
    """A library with other numbers for the GM."""

    def __init__(self, library: Library, rules: Gm) -> None:
        self.library = library
        self.rules: Any = rules

    def entries(self, kind: str, schema: type[T]) -> Mapping[str, T]:
        return self.library.entries(kind, schema)

    def settings(self, kind: str, schema: type[T]) -> T:
        found: T = self.rules if schema is Gm else self.library.settings(kind, schema)
        return found

    def expand(self, text: str, rng: Random, values: Mapping[str, str] | None = None) -> str:
        return self.library.expand(text, rng, values)


STUDY = Study(
    policies=POLICIES,
    orders=ORDERS,
    paces=PACES,
    held=_held,
    ready_crew=lambda library, size: ready_crew(library, size or READY),
    observe=observe,
    counts=_counts,
    with_count=_with_count,
    figures=figures,
    sections=sections,
)
