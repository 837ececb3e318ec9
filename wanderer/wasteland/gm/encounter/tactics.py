"""The GM's judgment in a fight: how to play a character's Turn, and how the fight is going."""

from collections.abc import Mapping

from wanderer.wasteland.components.adversaries import Ploy
from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.components.items import Weapon, all_items
from wanderer.wasteland.rules import odds
from wanderer.wasteland.rules.combat import arms, field, moves
from wanderer.wasteland.rules.combat.actions import threat_attempt
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.combat.moves import HOLD, Move
from wanderer.wasteland.rules.combat.ploys import open_ploys
from wanderer.wasteland.rules.hooks import ABILITIES
from wanderer.wasteland.rules.resolution import attempt
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import ATTACK_AP, Ally, Foe

# How much likelier somebody yet to act must be, to be left a Threat.
_BETTER_VOICE = 0.15
# Units that somebody ordered to stand will still go to strike.
_A_STEP = 2
# The share of a Round's blows that an adversary gets in before anything can be done about it.
_FIRST_BLOW = 0.5
# For Reactions, and the exits that adversaries take before they are beaten. Fitted to simulated fights.
_ALLOWANCE, _BOSS_ALLOWANCE = 4.0, 1.4


def best_move(stage: Stage, ally: Ally, me: Character) -> Move:
    """Every move but HOLD uses something up, so a Turn played from here always ends."""
    fight, ploy = fight_of(stage), _ploy(stage, ally, me)
    for move in moves.ability_moves(stage, me):
        spare = ally.ap - (ploy.ap if ploy else 0)
        if move.ap <= spare and ABILITIES[move.target].wise_in_fight(stage, me):
            return move
    if not me.hp:
        return HOLD
    if first := ploy or _better_weapon(stage, ally, me):
        return first
    if fight.order != "threaten":
        return _attack(stage, ally, me) or _advance(stage, ally) or HOLD
    if all(foe.card.band == "common" for foe in fight.present):
        return _threat(stage, ally, me) or _attack(stage, ally, me, stand=True) or HOLD
    # With a leader to be fought, only the point that an attack leaves over goes on a Threat.
    spare_threat = _threat(stage, ally, me) if ally.ap != ATTACK_AP else None
    return (
        spare_threat or _attack(stage, ally, me) or _threat(stage, ally, me) or _advance(stage, ally) or HOLD
    )


def best_at(stage: Stage, ploy: Ploy, crew: list[field.Member]) -> float:
    return max((attempt(stage, me, ploy.check).chance for _, me in crew), default=0)


def could_rise(stage: Stage, ally: Ally, me: Character) -> bool:
    """Whether a downed character may yet get up unaided."""
    return any(
        ally.by_hand or ABILITIES[m.target].wise_in_fight(stage, me) for m in moves.ability_moves(stage, me)
    )


def edge(stage: Stage, threats: Mapping[str, float]) -> float:
    """The crew's HP over what it can expect to lose in winning. Simulated fights are even near 1.

    `threats` is the chance of scaring off each Common, and is empty for a fight by blows alone.
    """
    fight, crew = fight_of(stage), field.standing(stage)
    if not crew:
        return 0
    defense = round(sum(field.physical_defense(stage, ally, me) for ally, me in crew) / len(crew))
    cover = -("covers" in fight.gained)
    rounds = lost = 0.0
    for foe in sorted(fight.present, key=lambda foe: foe.card.band != "common"):
        scared = threats.get(foe.key, 0)
        dealt = sum(max(_damage(stage, me, weapon, foe) for weapon in _weapons(stage, me)) for _, me in crew)
        rounds += _work_left(foe) * (1 - scared) / max(dealt, 0.01)
        blow = max(odds.chance(foe.die, defense - a.bonus, cover, 0) * a.damage for a in foe.card.attacks)
        lost += blow * (rounds + _FIRST_BLOW)
    allowance = _BOSS_ALLOWANCE if fight.leader.band == "boss" else _ALLOWANCE
    return allowance * sum(me.hp for _, me in crew) / max(lost, 0.01)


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


def _work_left(foe: Foe) -> float:
    """The damage that it takes to be rid of an adversary."""
    card = foe.card
    return foe.hp + (0 if "returns" in card.traits else (card.wounds - foe.wounds) * halved_up(card.hp))


def _yet_to_act(stage: Stage, before: str = "") -> list[field.Member]:
    waiting = fight_of(stage).waiting
    sooner = waiting[: waiting.index(before)] if before in waiting else waiting
    return [pair for pair in field.standing(stage) if pair[0].key in sooner]


def _ploy(stage: Stage, ally: Ally, me: Character) -> Move | None:
    """The ploy that was ordered, unless somebody else was named, or is likelier and has yet to act."""
    fight = fight_of(stage)
    ploy = open_ploys(stage).get(fight.ploy)
    if ploy is None or not me.hp or fight.ploy_by not in (None, me.id):
        return None
    later = best_at(stage, ploy, _yet_to_act(stage)) if fight.ploy_by is None else 0
    return next((m for m in moves.ploys(stage, ally, me) if m.target == ploy.id and m.chance >= later), None)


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
    """On whoever was named, or else where it removes most danger: likely to land, and to finish a hitter."""
    fight, damage = fight_of(stage), arms.weapon_of(stage, me).damage

    def worth(move: Move) -> float:
        foe = fight.foe(move.target)
        return move.chance * min(1, damage / foe.hp) * max(a.damage * (a.bonus + 6) for a in foe.card.attacks)

    open_to = [
        move
        for move in moves.attacks(stage, ally, me)
        if move.chance and (not stand or abs((move.to or 0) - ally.at) <= _A_STEP)
    ]
    return max(open_to, key=lambda move: (move.target == fight.target, worth(move)), default=None)


def _threat(stage: Stage, ally: Ally, me: Character) -> Move | None:
    """At a Common who has yet to strike, for choice. A leader is worth shaking once hurt and alone."""
    fight = fight_of(stage)

    def worthwhile(move: Move) -> bool:
        foe = fight.foe(move.target)
        if foe.card.band != "common":
            return foe.card.band == "hard" and fight.present == [foe] and foe.hp < foe.card.hp
        return best_threat(stage, foe, _yet_to_act(stage, foe.key)) <= move.chance + _BETTER_VOICE

    open_to = filter(worthwhile, moves.threats(stage, ally, me))
    return max(open_to, key=lambda move: (move.target in fight.waiting, move.chance), default=None)


def _advance(stage: Stage, ally: Ally) -> Move | None:
    """Close in, unless every adversary is about to come to the crew anyway."""
    fight = fight_of(stage)
    coming = (f.key in fight.waiting and all(a.range <= 2 for a in f.card.attacks) for f in fight.present)
    if ally.attacks or (fight.round == 1 and all(coming)):
        return None
    return next((move for move in moves.walks(stage, ally) if move.target == "forward"), None)
