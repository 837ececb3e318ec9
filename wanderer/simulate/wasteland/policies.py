"""The Wasteland policies. Each lazy one is `sensible` with a single decision changed."""

from collections.abc import Callable
from random import Random

from wanderer.engine.questions import Question
from wanderer.simulate.study import Policy, enter
from wanderer.simulate.wasteland.sensible import before_the_way, sensible, ways
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.leg.assign import Lineup
from wanderer.wasteland.gm.leg.way_menu import Prospect
from wanderer.wasteland.gm.outlook import Outlook


def random(question: Question, rng: Random) -> str:
    """Any listed option, except walking on past the campaign's end."""
    if question.key in ("campaign", "crew") or not question.options:
        return question.default
    return rng.choice(question.options).id


def _always(prefers: Callable[[Prospect, Outlook], float]) -> Policy:
    """Takes the way that `prefers` ranks highest, and the best odds among equals."""

    def policy(question: Question, rng: Random) -> str:
        if question.key != "way" or before_the_way(question) or not (open_ways := ways(question)):
            return sensible(question, rng)
        ahead = question.facts
        return max(open_ways, key=lambda way: (prefers(way.facts, ahead), way.facts.chance)).id

    return policy


def _highest_attribute(way: Prospect, ahead: Outlook) -> float:
    people = [way.lead] if way.burden and way.lead else ahead.crew
    return max(character.scores[way.attribute] for character in people) if way.attribute else 0


_strongest_way = _always(_highest_attribute)


def strongest(question: Question, rng: Random) -> str:
    """The way and then each job go to the highest Attribute, whatever the Skills, States and odds."""
    if question.key != "assign":
        return _strongest_way(question, rng)
    lineup: Lineup = question.facts
    free = {character.id: character for character in lineup.outlook.crew if character.hp}
    jobs = {task.who: task.job for task in lineup.tasks} if len(free) > 1 else {}
    for task in lineup.tasks:
        able = [c for c in free.values() if task.job != "lead" or lineup.can_lead(c)]
        if task.who not in free or not able:
            continue
        holder, attribute = free[task.who], task.check.attribute
        best: Character = max(able, key=lambda c: (c.scores[attribute], c is holder))
        if best is not holder and jobs.get(best.id, task.job) != task.job:
            return f"swap {holder.name} {best.name}"
        del free[holder.id]
    return sensible(question, rng)


def starve(question: Question, rng: Random) -> str:
    if question.key in ("rations", "eaters"):
        return question.options[0].id if question.key == "rations" else "none"
    return sensible(question, rng)


POLICIES: dict[str, Policy] = {
    "sensible": sensible,
    "enter": enter,
    "random": random,
    "strongest": strongest,
    "best-odds": _always(lambda way, ahead: way.chance),
    "quick": _always(lambda way, ahead: way.style == "quick"),
    "slow": _always(lambda way, ahead: way.style == "slow"),
    "starve": starve,
}

# Typed once, before the first question.
ORDERS: dict[str, tuple[str, ...]] = {name: () if name == "enter" else ("rations ask",) for name in POLICIES}
