"""The Struggle move: which half each character takes, and what follows."""

from itertools import product

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Gain, Loss
from wanderer.dungeonpunk.effects import (
    cost_words,
    halved,
    lessened,
    loss_words,
    prize_words,
    receive,
    roll_loss,
    spoken,
    suffer,
)
from wanderer.dungeonpunk.harm import damage_words, roll_damage
from wanderer.dungeonpunk.heroes import Hero, by_option_id, former_name_parser
from wanderer.dungeonpunk.judgment import appeal, could_kill, dread, stakes, usual_damage
from wanderer.dungeonpunk.planning import Plan
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.state import Half, Scene, Stage, Struggle
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital

_WHY = (
    "On a success a character either achieves the aim or avoids the misfortune. "
    "On a twist they achieve part of it or lessen the misfortune. A crit gives both."
)


def halves(stage: Stage) -> Asks[None]:
    state = stage.state
    scene = state.trip.scene
    assert scene
    struggles = [replace(one, half=_forced_half(state.heroes[one.hero], one)) for one in scene.struggles]
    free = [one for one in struggles if one.half == "aim"]
    if free and not scene.overruled:
        yield from _ask_halves(stage, scene, struggles, free)
    scene.struggles, scene.chosen = [] if scene.overruled else struggles, True
    for number, one in enumerate(scene.struggles):
        if one.half == "both" and one.outcome == "success":
            hero = state.heroes[one.hero]
            hero.took_both_today = True
            stage.say("move", f"{hero.name} takes both halves, for the one time today.", "good")
        stage.then("play_out", number)
    stage.then("end_round")


def _forced_half(hero: Hero, one: Struggle) -> Half:
    """`aim` stands for a choice that has yet to be made."""
    if one.outcome == "failure":
        return "neither"
    gifted = one.outcome == "success" and hero.perk("both_halves") and not hero.took_both_today
    return "both" if one.outcome == "crit" or gifted else "aim"


def _share(one: Struggle) -> int:
    """How much of the aim is achieved, in halves. Against a Danger this is the Headway."""
    return 0 if one.half in ("safety", "neither") else 1 if one.outcome == "twist" else 2


def _misfortune(one: Struggle) -> Loss | None:
    if one.half == "both" or (one.half == "safety" and one.outcome != "twist"):
        return None
    loss = lessened(one.act.risk) if one.half == "safety" else one.act.risk
    return None if loss_words(loss) == "nothing" else loss


def _prize(stage: Stage, one: Struggle) -> tuple[Gain | None, int]:
    """What the aim brings, and the hours it takes to finish a prize that cannot be halved."""
    gain = one.act.gain if _share(one) else None
    if not gain or _share(one) == 2:
        return gain, 0
    return halved(gain), gm(stage.library).finishing_hours if halved(gain) == gain else 0


def _propose(stage: Stage, scene: Scene, struggles: list[Struggle], free: list[Struggle]) -> tuple[Half, ...]:
    """Set the best halves that stake no life. Returns the best for a party that would stake one."""
    state = stage.state
    left = scene.foe_hp if scene.fighting else scene.needed - scene.headway
    at_stake = stakes(state) if scene.danger else 0
    last = scene.round >= gm(stage.library).rounds

    def weigh(one: Struggle) -> tuple[float, float]:
        hero = state.heroes[one.hero]
        gain, hours = _prize(stage, one)
        made: float = _share(one)
        if scene.fighting:
            made *= usual_damage(hero) / 2
        return made, appeal(state, gain, hero) - hours - dread(state, _misfortune(one), hero)

    def value(picks: tuple[tuple[float, float], ...]) -> float:
        made = sum(made for made, _ in picks)
        # Ending it now also spares the party a worse round.
        share = 1.5 if made >= left else 0 if last else 0.9 * made / left
        return sum(worth for _, worth in picks) + at_stake * share

    both: tuple[Half, Half] = ("safety", "aim")
    settled = tuple(weigh(one) for one in struggles if one.half != "aim")
    weighed = [{half: weigh(replace(one, half=half)) for half in both} for one in free]

    def best(halves: list[tuple[Half, ...]]) -> tuple[Half, ...]:
        return max(
            product(*halves),
            key=lambda picks: value(
                settled + tuple(each[half] for each, half in zip(weighed, picks, strict=True))
            ),
        )

    bold = careful = best([both] * len(free))
    deadly = [could_kill(state, one.act.risk, state.heroes[one.hero]) for one in free]
    if any(deadly) and not _cornered(stage, scene, last):
        careful = best([("safety",) if kills else both for kills in deadly])
    for one, half in zip(free, careful, strict=True):
        one.half = half
    return bold


def _cornered(stage: Stage, scene: Scene, last: bool) -> bool:
    """Playing safe is no refuge when the toll could kill, and so could any other way of escaping it."""
    state = stage.state
    if not scene.danger or not could_kill(state, scene.danger.toll, state.spokesman()):
        return False
    return last or bool(Plan(stage, scene, scene.fighting).deadly)


def _other_half(one: Struggle) -> Struggle:
    return replace(one, half="safety" if one.half == "aim" else "aim")


def _ask_halves(stage: Stage, scene: Scene, struggles: list[Struggle], free: list[Struggle]) -> Asks[None]:
    heroes = stage.state.heroes
    choosers = dict(zip(by_option_id([heroes[one.hero] for one in free]), free, strict=True))
    bold = dict(zip(choosers, _propose(stage, scene, struggles, free), strict=True))
    while True:
        rows = [[heroes[one.hero].name, _HALVES[one.half], _terms(stage, scene, one)] for one in struggles]
        options = [Option("go", "Take it as shown", _total(scene, struggles))]
        for id, one in choosers.items():
            other = _other_half(one)
            label = f"{heroes[one.hero].name} {_HALVES[other.half]} instead"
            terms, made = _terms(stage, scene, other), _headway(scene, struggles)
            if scene.danger and not scene.fighting and made < scene.needed <= made + _share(other):
                terms = f"wins; {terms}"
            options.append(Option(id, label, terms, {"better": other.half == bold[id]}))
        parse = former_name_parser({id: heroes[one.hero] for id, one in choosers.items()}, options)
        prompt = "Press on and pay for it, or play safe?"
        answer = yield Question("halves", prompt, options, "go", rows, why=_WHY, parse=parse)
        if answer == "go":
            return
        choosers[answer].half = _other_half(choosers[answer]).half
        if len(free) == 1:
            return


_HALVES: dict[Half, str] = {
    "aim": "presses on",
    "safety": "plays safe",
    "both": "has it all",
    "neither": "fails",
}


def _headway(scene: Scene, struggles: list[Struggle]) -> int:
    return scene.headway + sum(map(_share, struggles))


def _total(scene: Scene, struggles: list[Struggle]) -> str:
    if not scene.danger:
        return ""
    if scene.fighting:
        return f"{scene.foe_hp} HP to beat"
    made = min(scene.needed, _headway(scene, struggles))
    return f"Headway {made} of {scene.needed}: {'overcome' if made >= scene.needed else 'not enough'}"


def _terms(stage: Stage, scene: Scene, one: Struggle) -> str:
    hero, share = stage.state.heroes[one.hero], _share(one)
    gain, hours = _prize(stage, one)
    loss = _delayed(_misfortune(one), hours)
    won = []
    if share and scene.fighting:
        won.append(f"deals {'half of ' if share == 1 else ''}{damage_words(hero.attack()[1])}")
    elif share and scene.danger:
        won.append(f"{share} Headway")
    if gain:
        won.append(prize_words(stage, gain))
    if not loss:
        return "; ".join([*won, "no cost"])
    return "; ".join([*won, f"costs {cost_words(stage.state, loss, hero)}"])


def play_out(stage: Stage, number: int) -> Asks[None]:
    state = stage.state
    scene = state.trip.scene
    assert scene
    one = scene.struggles[number]
    hero, share, loss = state.heroes[one.hero], _share(one), _misfortune(one)
    if hero.dead or scene.overruled or (scene.fighting and scene.foe_beaten):
        return
    dealt = 0
    if share and scene.fighting:
        dealt = yield from roll_damage(stage, hero.attack()[1], f"by {one.hero}", f"{hero.name}'s damage")
    blows = yield from roll_loss(stage, loss, hero, f"struggle {one.hero}")
    if dealt:
        _wound_foe(stage, scene, hero, -(-(dealt + hero.perk("damage")) * share // 2))
    elif share:
        scene.headway += share if scene.danger else 0
        if share == 2 and one.place is not None:
            scene.finished_acts.append(one.place)
    _tell(stage, scene, one, hero)
    gain, hours = _prize(stage, one)
    if gain:
        receive(stage, gain, hero)
    if cost := _delayed(loss, hours):
        suffer(stage, cost, hero, blows)


def _tell(stage: Stage, scene: Scene, one: Struggle, hero: Hero) -> None:
    """Each of a card's lines is told once. After that the bookkeeping speaks for it."""
    share, loss = _share(one), _misfortune(one)
    lines = [one.act.done if share else "", one.act.harm if loss else ""]
    fresh = [line for line in lines if line and line not in scene.told]
    scene.told += fresh
    if fresh:
        told, doing = (spoken(stage.state, text, hero) for text in (" ".join(fresh), one.act.do))
        stage.say("story", told, "story", who=hero.name, doing=doing)
    if not share and not loss:
        stage.say("safe", f"{hero.name} pulls back in time.", "quiet")
    elif share and not scene.fighting and one.act.done not in fresh:
        stage.say("headway", f"{hero.name} keeps at it, and gains ground.", "quiet")


def _delayed(loss: Loss | None, hours: int) -> Loss | None:
    return replace(loss or Loss(), hours=hours + (loss.hours if loss else 0)) if hours else loss


def _wound_foe(stage: Stage, scene: Scene, hero: Hero, damage: int) -> None:
    assert scene.danger and scene.danger.foe
    scene.foe_hp = max(0, scene.foe_hp - damage)
    name = scene.danger.foe.name
    left = f" {capital(name)} can take {scene.foe_hp} more." if scene.foe_hp else ""
    stage.say("blow", f"{hero.name} deals {damage} damage.{left}", "good", who=hero.name, damage=damage)
