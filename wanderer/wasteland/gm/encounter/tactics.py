"""The GM's judgment in a fight: how to play a character's Turn, and how the fight is going."""

from collections.abc import Mapping

from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.components.items import Weapon, all_items
from wanderer.wasteland.rules import odds
from wanderer.wasteland.rules.combat import arms, field, moves
from wanderer.wasteland.rules.combat.actions import threat_attempt
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.combat.moves import HOLD, Move
from wanderer.wasteland.rules.hooks import ABILITIES
from wanderer.wasteland.rules.resolution import attempt
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Ally, Foe

# Below this a Threat only hardens its hearer, and the point is better kept for a Brace.
_WORTHWHILE_THREAT = 0.4
# How much likelier somebody yet to act must be, to be left a Threat.
_BETTER_VOICE = 0.15
# Units that somebody ordered to stand will still go to strike.
_A_STEP = 2


def best_move(stage: Stage, ally: Ally, me: Character) -> Move:
    """Every move but HOLD uses something up, so a Turn played from here always ends."""
    for move in moves.ability_moves(stage, me):
        if move.ap <= ally.ap and ABILITIES[move.target].wise_in_fight(stage, me):
            return move
    if not me.hp:
        return HOLD
    if better := _better_weapon(stage, ally, me):
        return better
    if fight_of(stage).order == "threaten":
        return _threat(stage, ally, me) or _attack(stage, ally, me, stand=True) or HOLD
    return _attack(stage, ally, me) or _threat(stage, ally, me) or _advance(stage, ally) or HOLD


def could_rise(stage: Stage, ally: Ally, me: Character) -> bool:
    """Whether a downed character may yet get up unaided."""
    return any(
        ally.by_hand or ABILITIES[m.target].wise_in_fight(stage, me) for m in moves.ability_moves(stage, me)
    )


def edge(stage: Stage, threats: Mapping[str, float]) -> float:
    """The Rounds that the crew could last, over the Rounds that it needs. Above 1, it is winning."""
    crew, foes = field.standing(stage), fight_of(stage).present
    if not crew:
        return 0
    dealt = {
        id: sum(max(_damage(stage, me, weapon, foe) for weapon in _weapons(stage, me)) for _, me in crew)
        for id, foe in {foe.card.id: foe for foe in foes}.items()
    }
    needed = sum(_work_left(foe, threats) / max(dealt[foe.card.id], 0.01) for foe in foes)
    defense = round(sum(field.physical_defense(stage, ally, me) for ally, me in crew) / len(crew))
    taken = sum(
        max(odds.chance(f.die, defense - a.bonus, 0, 0) * a.damage for a in f.card.attacks) for f in foes
    )
    # Doubled, since adversaries thin out and take their exits. Simulated fights are then even near 1.
    return 2 * sum(me.hp for _, me in crew) / max(needed * taken, 0.01)


def in_mortal_danger(stage: Stage) -> list[Character]:
    """Who could die in the coming Round."""
    attacks = [attack for foe in fight_of(stage).present for attack in foe.card.attacks]
    takes = any(attack.effect == "takes" for attack in attacks)
    # Once everybody is down, something that takes the downed has its pick.
    last = takes and len(field.standing(stage)) == 1
    return [me for _, me in field.members(stage) if (last or field.on_last_wound(me) if me.hp else takes)]


def best_threat(stage: Stage, foe: Foe, crew: list[field.Member]) -> float:
    return max((threat_attempt(stage, me, foe).chance for _, me in crew), default=0)


def threats_on_commons(stage: Stage) -> dict[str, float]:
    """The crew's best chance of a Threat on each Common, by its key."""
    crew, foes = field.standing(stage), fight_of(stage).present
    return {foe.key: best_threat(stage, foe, crew) for foe in foes if foe.card.band == "common"}


def _work_left(foe: Foe, threats: Mapping[str, float]) -> float:
    """The damage that it takes to be rid of an adversary, less what a Threat may save."""
    card = foe.card
    if card.band == "common":
        return foe.hp * (1 - threats[foe.key] / 2)
    return foe.hp + (0 if "returns" in card.traits else (card.wounds - foe.wounds) * halved_up(card.hp))


def _weapons(stage: Stage, me: Character) -> list[Weapon]:
    return [arms.BARE_HANDS, *(weapon for owned in me.gear if (weapon := arms.usable(stage, owned)))]


def _damage(stage: Stage, me: Character, weapon: Weapon, foe: Foe) -> float:
    """What a Turn with this weapon deals on average, against a Brace."""
    chance = attempt(stage, me, arms.weapon_check(weapon, arms.defense_met(foe, True))).chance
    return chance * weapon.damage * (2 if weapon.trait == "repeats" else 1)


def _better_weapon(stage: Stage, ally: Ally, me: Character) -> Move | None:
    if ally.attacks or not (draws := moves.draws(stage, ally, me)):
        return None
    foe, items = field.nearest_foe(stage, ally), all_items(stage.library)

    def use(weapon: Weapon | None) -> tuple[bool, float]:
        assert weapon is not None
        return field.gap(ally, foe) <= weapon.range + ally.movement, _damage(stage, me, weapon, foe)

    best = max(draws, key=lambda move: use(items[move.target].weapon))
    return best if use(items[best.target].weapon) > use(arms.weapon_of(stage, me)) else None


def _attack(stage: Stage, ally: Ally, me: Character, stand: bool = False) -> Move | None:
    """The attack that removes most danger: likely to land, near to finishing, and on a hard hitter."""
    fight, damage = fight_of(stage), arms.weapon_of(stage, me).damage

    def worth(move: Move) -> float:
        foe = fight.foe(move.target)
        return move.chance * min(1, damage / foe.hp) * max(a.damage * (a.bonus + 6) for a in foe.card.attacks)

    open_to = [
        move
        for move in moves.attacks(stage, ally, me)
        if move.chance and (not stand or abs((move.to or 0) - ally.at) <= _A_STEP)
    ]
    return max(open_to, key=worth, default=None)


def _threat(stage: Stage, ally: Ally, me: Character) -> Move | None:
    fight = fight_of(stage)
    at_commons = [m for m in moves.threats(stage, ally, me) if fight.foe(m.target).card.band == "common"]
    if not at_commons:
        return None
    best = max(at_commons, key=lambda move: move.chance)
    if fight.order != "threaten":
        return best if best.chance >= _WORTHWHILE_THREAT else None
    later = [pair for pair in field.standing(stage) if pair[0].key in fight.waiting]
    # A better voice has three points of its own to spend.
    leave_it = (
        len(at_commons) <= 3
        and best_threat(stage, fight.foe(best.target), later) > best.chance + _BETTER_VOICE
    )
    return None if leave_it else best


def _advance(stage: Stage, ally: Ally) -> Move | None:
    """Close in, unless every adversary is about to come to the crew anyway."""
    fight = fight_of(stage)
    coming = (f.key in fight.waiting and all(a.range <= 2 for a in f.card.attacks) for f in fight.present)
    if ally.attacks or (fight.round == 1 and all(coming)):
        return None
    return next((move for move in moves.walks(stage, ally) if move.target == "forward"), None)
