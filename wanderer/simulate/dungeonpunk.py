"""Dungeonpunk's players for the simulator, and what it measures of an expedition."""

from collections.abc import Callable
from random import Random

from wanderer.dungeonpunk.plan_menu import BOLDER
from wanderer.engine.events import Event
from wanderer.engine.questions import Option, Question
from wanderer.simulate.study import Policy, enter


def at_random(question: Question, rng: Random) -> str:
    return rng.choice(question.options).id if question.options else question.default


def sensible(question: Question, rng: Random) -> str:
    """Takes the GM's proposals, but spends Stress for dice, rests when hurt and risks a life when it pays."""
    decide = _DECISIONS.get(question.key)
    options = {option.id: option for option in question.options}
    return decide(question, options) if decide else question.default


def _effort(options: dict[str, Option], plain: str, dice: int) -> str:
    """The least effort that reaches `dice`, or the most that leaves some room in the pack."""
    chosen = plain
    for id in ("assist", "push"):
        if options[chosen].facts["dice"] < dice and id in options and options[id].facts["room"] >= 1:
            chosen = id
    return chosen


def _travel(question: Question, options: dict[str, Option]) -> str:
    facts = question.facts
    if "march" not in options:
        return question.default
    hurt = any(hp < min(5, most) for hp, most in facts["hp"]) or min(facts["room"]) < 0
    behind = not facts["late"] and facts["marches_left"] < 1.3 * facts["progress_left"]
    if question.default == "camp" and (hurt or not behind):
        return "camp"
    return "rest" if hurt and "rest" in options else _effort(options, "march", 4)


def _plan(question: Question, options: dict[str, Option]) -> str:
    facts = question.facts
    if BOLDER in options:
        return BOLDER
    if facts["best"] != "go":
        return str(facts["best"])
    for id, option in options.items():
        if option.facts and option.facts.get("cost", facts["peril"]) < facts["peril"]:
            return id
    if (fight := options.get("fight")) and fight.facts["in_reach"] and fight.facts["edge"] > 0:
        return "fight"
    return "push" if facts["danger"] and "push" in options and options["push"].facts["room"] >= 1 else "go"


def _halves(question: Question, options: dict[str, Option]) -> str:
    return next((id for id, option in options.items() if option.facts and option.facts["better"]), "go")


def _outfit(question: Question, options: dict[str, Option]) -> str:
    hungry = question.facts["meals"] < question.facts["days"] - 1
    return "rations" if question.default == "go" and hungry and "rations" in options else question.default


_DECISIONS: dict[str, Callable[[Question, dict[str, Option]], str]] = {
    "travel": _travel,
    "plan": _plan,
    "twist": lambda question, options: str(question.facts["best"]),
    "halves": _halves,
    "outfit": _outfit,
    "camp": lambda question, options: _effort(options, "eat", 3),
}

POLICIES: dict[str, Policy] = {
    "sensible": sensible,
    "enter": enter,
    "random": at_random,
}


def measure(events: list[Event]) -> list[dict[str, float]]:
    """One dict an expedition. `arrived`, `in_time`, `arrived_whole` and `wiped_out` are 0 or 1."""
    expeditions: list[list[Event]] = []
    for event in events:
        if event.type == "journey":
            expeditions.append([])
        if expeditions:
            expeditions[-1].append(event)
    return [_figures(expedition) for expedition in expeditions]


def _figures(events: list[Event]) -> dict[str, float]:
    types = [event.type for event in events]
    kinds = [event.data["kind"] for event in events if event.type == "scene"]
    arrival = next((event for event in events if event.type == "arrival"), None)
    return {
        "arrived": float(arrival is not None),
        "arrived_whole": float(arrival is not None and "death" not in types),
        "in_time": float(arrival is not None and not arrival.data["late"]),
        "wiped_out": float(arrival is None and "turn_back" not in types),
        "deaths": types.count("death"),
        "camps": types.count("camp"),
        "dangers": kinds.count("danger"),
        "discoveries": kinds.count("discovery"),
        "hardships": kinds.count("hardship"),
    }
