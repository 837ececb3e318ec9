"""How the GM weighs a loss against a gain when it proposes a plan. The unit is about 1 Stress."""

from functools import cache

from wanderer.dungeonpunk.cards import Gain, Loss
from wanderer.dungeonpunk.harm import damage_dice
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.state import Campaign

DYING = 30
PROGRESS = 8
AID = 6


@cache
def _blow(dice: int, armor: int, hp: int) -> tuple[float, float]:
    """The HP that a blow takes on average, and its chance of going below 0."""
    totals = {0: 1.0} if dice else {1: 1.0}
    for _ in range(dice):
        rolled: dict[int, float] = {}
        for total, chance in totals.items():
            for face in range(1, 7):
                rolled[total + face] = rolled.get(total + face, 0) + chance / 6
        totals = rolled
    average = sum(max(0, total - armor) * chance for total, chance in totals.items())
    return average, sum(chance for total, chance in totals.items() if total - armor > hp)


def _blows(state: Campaign, loss: Loss, hero: Hero) -> list[tuple[float, float]]:
    if not loss.damage:
        return []
    dice = damage_dice(loss.damage)
    victims = state.standing if loss.everyone else [hero]
    return [_blow(dice, 0 if loss.ignores_armor else victim.armor, victim.hp) for victim in victims]


def could_kill(state: Campaign, loss: Loss | None, hero: Hero) -> bool:
    return loss is not None and any(dying for _, dying in _blows(state, loss, hero))


def usual_damage(hero: Hero) -> float:
    return max(1, 3.5 * damage_dice(hero.attack()[1])) + hero.perk("damage")


def dread(state: Campaign, loss: Loss | None, hero: Hero) -> float:
    if not loss:
        return 0
    cost = sum(average + DYING * dying for average, dying in _blows(state, loss, hero))
    cost += 0.7 * loss.stress * (len(state.standing) if loss.everyone else 1)
    cost += loss.rations + loss.coin + 1.5 * loss.hours + 3 * loss.max_hp
    cost += PROGRESS * min(loss.progress, state.trip.progress)
    if loss.impair:
        cost += 1.5 + hero.stats[loss.impair]
    if loss.lose:
        cost += 3 if loss.lose == "gear" else AID if loss.lose in state.aids else 1
    return cost


def appeal(state: Campaign, gain: Gain | None, hero: Hero) -> float:
    if not gain:
        return 0
    value: float = gain.rations + gain.coin + PROGRESS * gain.progress + 3 * bool(gain.item)
    for other in state.living if gain.everyone else [hero]:
        value += min(gain.hp, other.max_hp - other.hp) + 0.7 * min(gain.relief, other.stress)
        value += 1.5 * (gain.xp + gain.forward) + 3 * gain.cure * len(other.impaired)
    if gain.win:
        value += 1.5 if gain.win in state.aids else AID
    if gain.treasure:
        value += 1.3 * gain.treasure.worth - 0.5 * gain.treasure.weight
    return value


def stakes(state: Campaign) -> float:
    """What overcoming the present Danger is worth."""
    scene = state.trip.scene
    assert scene and scene.danger
    return dread(state, scene.danger.toll, state.spokesman()) + (2 if scene.unawares else PROGRESS)
