"""Who is let in, who deals with each group, and the checks that a dealing calls for."""

from collections.abc import Iterable, Sequence

from wanderer.engine.questions import Asks, Option
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import BARRED, Group
from wanderer.wasteland.gm.costs import grant, pay
from wanderer.wasteland.gm.odds_in_words import as_told, tell
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.rules.resolution import Attempt, Roll, attempts, roll, take_score
from wanderer.wasteland.rules.standing import best_standing, let_in, standings, weigh_dealing
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.visit import Visit


def visiting(stage: Stage) -> Visit:
    assert stage.state.visit is not None
    return stage.state.visit


def host(stage: Stage) -> Group:
    return stage.state.this_leg.card.groups[0]


def guests(stage: Stage) -> dict[Character, int]:
    return let_in(stage, host(stage))


def traders(stage: Stage, inside: Iterable[Character]) -> list[Character]:
    """A crew that is Barred to the last one has paid to stand in the market yard."""
    return list(inside) or stage.state.crew


def dealer(stage: Stage, among: Sequence[Character], group: Group) -> tuple[Character, int]:
    """Who trades with a group, and at what standing."""
    return best_standing(stage, group, trading=True, among=among)


def talkers(stage: Stage, among: Sequence[Character], group: Group, check: Check) -> dict[str, Attempt]:
    """The best `roll` at a dealing and the best `score`, where there is one. The Barred get no hearing."""
    heard = [character for character, trust in standings(stage, among, group).items() if trust > BARRED]
    found = attempts(stage, heard, check)
    weigh_dealing(stage, found, group)
    best = {"roll": max(found.values(), key=lambda tried: tried.chance)} if found else {}
    if certain := [tried for tried in found.values() if tried.score is not None]:
        best["score"] = max(certain, key=lambda tried: tried.modifier)
    return best


def talk_options(stage: Stage, best: dict[str, Attempt], id: str, doing: str, stake: str) -> list[Option]:
    options = []
    if tried := best.get("roll"):
        detail = f"{tell(stage, tried.chance)}; {stake}"
        options.append(Option(id, f"{tried.who} {doing}", detail, as_told(tried.chance)))
    if tried := best.get("score"):
        options.append(Option("score", f"{tried.who} takes the Score", f"{tried.score}, with no roll"))
    return options


def talk(stage: Stage, best: dict[str, Attempt], answer: str, purpose: str, reason: str) -> Asks[Roll]:
    if answer == "score":
        return take_score(best["score"])
    return (yield from roll(stage, best["roll"], purpose, reason))


def read_gradient(stage: Stage, result: Roll) -> None:
    """In any dealing here, a Positive brings a Store and a Negative costs one."""
    if result.reading == "positive":
        recount(stage, "dealing_positive", who=result.attempt.who)
        grant(stage, Gain(stores=1))
    elif result.reading == "negative" and stage.state.stores:
        recount(stage, "dealing_negative", who=result.attempt.who)
        pay(stage, Cost(stores=1))


def recount(stage: Stage, rule: str, **values: str) -> None:
    """Narrate a rule of tables/grammars/waypoints.yaml."""
    tell_line(stage, rule, place=stage.state.this_leg.card.place, **values)
