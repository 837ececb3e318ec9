"""Who is let in, who deals with each group, and the checks that a dealing calls for."""

from collections.abc import Iterable, Sequence

from wanderer.engine.questions import Asks, Option
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check, Cost, Gain
from wanderer.wasteland.character import Character
from wanderer.wasteland.gm.costs import grant, pay
from wanderer.wasteland.gm.tells import as_told, tell
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.resolution import Attempt, Roll, attempts, roll, take_score
from wanderer.wasteland.standing import best_standing, standings, weigh_dealing
from wanderer.wasteland.terms import BARRED, TRUSTED, Group
from wanderer.wasteland.waypoint.state import Visit


def visiting(play: Play) -> Visit:
    assert play.state.visit is not None
    return play.state.visit


def host(play: Play) -> Group:
    return play.state.here.card.groups[0]


def guests(play: Play) -> dict[Character, int]:
    """Those let inside, with their standing. The Barred come in only on the word of somebody Trusted."""
    trusts = standings(play, play.state.crew, host(play))
    if BARRED not in trusts.values() or TRUSTED in trusts.values():
        return trusts
    return {character: trust for character, trust in trusts.items() if trust > BARRED}


def traders(play: Play, inside: Iterable[Character]) -> list[Character]:
    """A crew that is Barred to the last one has paid to stand in the market yard."""
    return list(inside) or play.state.crew


def dealer(play: Play, among: Sequence[Character], group: Group) -> tuple[Character, int]:
    """Who trades with a group, and at what standing."""
    return best_standing(play, group, trading=True, among=among)


def talkers(play: Play, among: Sequence[Character], group: Group, check: Check) -> dict[str, Attempt]:
    """The best `roll` at a dealing and the best `score`, where there is one. The Barred get no hearing."""
    heard = [character for character, trust in standings(play, among, group).items() if trust > BARRED]
    found = attempts(play, heard, check)
    weigh_dealing(play, found, group)
    best = {"roll": max(found.values(), key=lambda tried: tried.chance)} if found else {}
    if certain := [tried for tried in found.values() if tried.score is not None]:
        best["score"] = max(certain, key=lambda tried: tried.modifier)
    return best


def talk_options(play: Play, best: dict[str, Attempt], id: str, doing: str, stake: str) -> list[Option]:
    options = []
    if tried := best.get("roll"):
        detail = f"{tell(play, tried.chance)}; {stake}"
        options.append(Option(id, f"{tried.who} {doing}", detail, as_told(tried.chance)))
    if tried := best.get("score"):
        options.append(Option("score", f"{tried.who} takes the Score", f"{tried.score}, with no roll"))
    return options


def talk(play: Play, best: dict[str, Attempt], answer: str, purpose: str, reason: str) -> Asks[Roll]:
    if answer == "score":
        return take_score(best["score"])
    return (yield from roll(play, best["roll"], purpose, reason))


def read_gradient(play: Play, result: Roll) -> None:
    """In any dealing here, a Positive brings a Store and a Negative costs one."""
    if result.reading == "positive":
        recount(play, "dealing_positive", who=result.attempt.who)
        grant(play, Gain(stores=1))
    elif result.reading == "negative" and play.state.stores:
        recount(play, "dealing_negative", who=result.attempt.who)
        pay(play, Cost(stores=1))


def recount(play: Play, rule: str, **values: str) -> None:
    """Narrate a rule of tables/grammars/waypoints.yaml."""
    tell_line(play, rule, place=play.state.here.card.place, **values)
