"""A card's hidden way. It ends the scene at a cost, or at the risk of one Struggle."""

from wanderer.dungeonpunk.cards import Choice
from wanderer.dungeonpunk.effects import (
    choice_option,
    cost_words,
    narrate,
    receive,
    roll_loss,
    spoken,
    suffer,
)
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.judgment import could_kill, dread
from wanderer.dungeonpunk.pools import Pool, gather, read, settle, throw
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.engine.questions import Asks, Option

_GOOD_IDEA = ("a good idea", 1)


def fittest(stage: Stage, choice: Choice) -> Hero:
    if stat := choice.stat:
        state = stage.state
        return max(state.standing, key=lambda hero: (hero.stats[stat], not is_deadly(state, choice, hero)))
    return stage.state.spokesman()


def is_deadly(state: Campaign, choice: Choice, hero: Hero) -> bool:
    return could_kill(state, choice.loss, hero) or could_kill(state, choice.risk, hero)


def way_round_option(stage: Stage, choice: Choice, hero: Hero) -> Option:
    option = choice_option(stage, choice, {"cost": dread(stage.state, choice.loss, hero)}, hero)
    if choice.stat and choice.risk:
        odds = f"{choice.stat.upper()}, {_pool(choice, hero).tell} for {hero.name}"
        parts = (odds, option.detail, f"risks {cost_words(stage.state, choice.risk, hero)}")
        option.detail = "; ".join(filter(None, parts))
    return option


def risk_trick(stage: Stage, trick: Choice, hero: Hero) -> Asks[bool]:
    """Whether it works. A twist brings the risk with it, and a failure brings the risk alone."""
    assert trick.stat and trick.risk
    pool = _pool(trick, hero)
    faces = yield from throw(stage, pool, "trick", trick.stat.upper())
    outcome = read(pool.dice, faces)
    hurts = outcome in ("twist", "failure")
    costs = yield from roll_loss(stage, trick.loss, hero, "choice")
    blows = yield from roll_loss(stage, trick.risk if hurts else None, hero, "trick")
    settle(stage, pool, faces, spoken(stage.state, trick.do, hero))
    if hurts:
        narrate(stage, trick.harm, hero)
        suffer(stage, trick.risk, hero, blows)
    if outcome != "failure":
        narrate(stage, trick.text, hero)
        if trick.gain:
            receive(stage, trick.gain, hero)
    if trick.loss:
        suffer(stage, trick.loss, hero, costs)
    return outcome != "failure"


def _pool(trick: Choice, hero: Hero) -> Pool:
    return gather(hero, [_GOOD_IDEA], trick.stat)
