"""Finding the Count, or the Progress, that makes a road as hard as a GM wants."""

from collections.abc import Callable

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.ruleset import Ruleset, Setup
from wanderer.simulate.study import Trial, study_of
from wanderer.simulate.totals import Figure, Totals
from wanderer.simulate.workers import cores, play_all


def recommend_count(
    ruleset: Ruleset, library: Library, setup: Setup, seed: str, target: float, runs: int = 200
) -> tuple[int, dict[int, float]]:
    """The Count that sensible play meets nearest to `target` of the time, and the rate of each tried.

    It plays the first Journey. For Dungeonpunk it is the Progress that is reached in time, and `setup` must
    hold a Journey.
    """
    crew = setup.crew or study_of(ruleset.name).ready_crew(library, None)
    trial = Trial(ruleset.name, library, replace(setup, crew=crew), seed)
    met = try_counts(trial, target, lambda each, _: play_all(each, runs, cores()))
    return nearest_count(met, target), {count: figure.value for count, figure in met.items()}


def try_counts(trial: Trial, target: float, play: Callable[[Trial, int], Totals]) -> dict[int, Figure]:
    """How often each Count is met, from the road's own up or down until two lie either side of `target`.

    Each is played afresh: a crew spends to reach its Count and eases off after, so how many Legs it passes
    under one Count says little about another.
    """
    study = study_of(trial.rules)
    trial = replace(trial, setup=replace(trial.setup, journeys=1), policy="sensible")
    possible, count = study.counts(trial)
    met: dict[int, Figure] = {}
    while count in possible and count not in met:
        met[count] = play(study.with_count(trial, count), count).share("met")
        count += 1 if met[count].value > target else -1
    return dict(sorted(met.items()))


def nearest_count(met: dict[int, Figure], target: float) -> int:
    return min(met, key=lambda count: (abs(met[count].value - target), count))
