"""An adversary's Turn, played as its card says."""

from wanderer.engine.questions import Asks
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.adversaries import Attack
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.names import names_of
from wanderer.wasteland.rules.combat import field, reactions
from wanderer.wasteland.rules.combat.actions import (
    POSITIVE_DAMAGE,
    RINGS,
    foe_attempt,
    foe_contests,
    read_gradient,
)
from wanderer.wasteland.rules.combat.arms import is_armed, openings, weapon_of
from wanderer.wasteland.rules.combat.field import Member, fight_of, gap, member
from wanderer.wasteland.rules.combat.telling import color, deed, fold_round, follow_up, tell_of
from wanderer.wasteland.rules.hooks import defense
from wanderer.wasteland.rules.resolution import Roll, announce, attempt, contest, roll
from wanderer.wasteland.rules.states import threaten_step
from wanderer.wasteland.rules.vitality import die, harm
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import ATTACK_AP, Foe, the

KNOCK_BACK = 2
DRAG = 4


def foe_turn(stage: Stage, key: str) -> None:
    """Move and attack. The third point goes on what else the card has, or is held for a Brace."""
    fight = fight_of(stage)
    foe = fight.foe(key)
    if foe.feeding or foe.stalled:
        doing = "spends the Turn on the food" if foe.feeding else "loses the Turn"
        foe.feeding, foe.stalled, foe.ap = False, False, 0
        stage.say("fight", f"{foe.name} {doing}.", "quiet")
        deed(stage, foe, doing, tone="quiet")
        return
    if foe.card.howl and not foe.howled:
        foe.ap, foe.howled = foe.ap - 1, True
        stage.then("foe_howls", key)
    if (target := _target(stage, foe)) is None:
        return
    ally = target[0]
    attack = _attack_for(stage, foe, gap(foe, ally))
    reaches = _in_reach(foe, gap(foe, ally), attack)
    if not reaches and "settles" in foe.card.traits:
        foe.gone = "left"
        fight.outcome = "lost"
        return
    to = field.approach(foe, ally, attack.range, foe.movement + attack.charge * reaches)
    for other, _ in field.standing(stage):
        if abs(to - other.at) <= 1 < gap(foe, other):
            stage.then("meet_with_reach", other.key, key)
    foe.movement += min(attack.charge * reaches, abs(to - foe.at))
    field.walk(foe, to)
    if reaches:
        foe.ap -= ATTACK_AP
        stage.then("foe_attacks", key, ally.key, foe.card.attacks.index(attack))
    else:
        stage.say("fight", f"{foe.name} comes on, and is {gap(foe, ally)} Units off.", "quiet")
        deed(stage, foe, "comes on", tone="quiet")
    if "drags" in foe.card.traits:
        stage.then("foe_drags", key)


def foe_attacks(stage: Stage, key: str, target: str, number: int) -> Asks[None]:
    foe, (ally, me) = fight_of(stage).foe(key), member(stage, target)
    if me is None or foe.gone:
        return
    attack = foe.card.attacks[number]
    brace = yield from reactions.braces(ally, me, foe)
    against = field.physical_defense(stage, ally, me) + 2 * brace
    cover = ["the crew's cover"] * ("covers" in fight_of(stage).gained)
    tried = foe_attempt(foe, attack.bonus, against, openings(foe.poised, ally.exposed), cover)
    result = yield from roll(stage, tried, "attack", f"attacking {me.name}")
    if brace:
        ally.ap, ally.braced = ally.ap - 1, True
    foe.poised = ally.exposed = False
    _announce(stage, result, f"{attack.verb} {me.name}{' (Braced)' if ally.braced else ''}")
    read_gradient(stage, foe, result)
    if result.success:
        damage = attack.damage + POSITIVE_DAMAGE * (result.reading == "positive")
        stage.then("blow_lands", key, target, number, damage)
    else:
        deed(
            stage,
            foe,
            "#foe_misses#" if attack.range <= 2 else "#verb# #foe# and misses",
            me,
            verb=attack.verb,
        )
        stage.then("give_ground", target, key)


def blow_lands(stage: Stage, key: str, target: str, number: int, damage: int) -> Asks[None]:
    foe, (ally, me) = fight_of(stage).foe(key), member(stage, target)
    if me is None:
        return
    attack, aimed_at = foe.card.attacks[number], me
    if shield := (yield from reactions.interposer(stage, ally, me, damage)):
        ally, me = shield
        ally.ap -= 1
        follow_up(stage, f"{me.name} Interposes.")
    if not me.hp:
        if attack.effect == "takes":
            carry_off(stage, foe, me)
        return
    left = max(0, me.hp - damage)
    follow_up(stage, f"{damage} damage" + (f", {left} HP left." if left else "."), "bad")
    line = "#foe_hits#" if me is aimed_at else "#verb# #foe#, but #who# steps in and takes #n#"
    deed(stage, foe, line, aimed_at, "bad", verb=attack.verb, n=damage, who=me.name)
    if attack.effect == "staggers" and left:
        ally.staggered = True
        follow_up(stage, f"{me.name} has 1 AP fewer next Turn.", "bad")
    elif attack.effect == "knocks_back":
        ally.at += KNOCK_BACK * field.away(ally, foe)
        follow_up(stage, f"Knocked back {KNOCK_BACK} Units.", "bad")
    if not left:
        ally.ap, ally.braced = 0, False
    elif damage >= RINGS:
        stage.then("crew_is_rung", key, ally.key, attack.bonus)
    harm(stage, me, damage, f"fighting {_known_as(foe)}")
    if not left and me in stage.state.crew:
        color(stage, foe.card.lines.downs, foe, me)
    _end_if_nobody_lives(stage)


def carry_off(stage: Stage, foe: Foe, me: Character) -> None:
    fight = fight_of(stage)
    foe.gone, fight.outcome, fight.sated = "left", "lost", True
    tell_of(stage, "#foe_takes#", foe, me)
    die(stage, me, f"in the grip of {_known_as(foe)}")
    _end_if_nobody_lives(stage)


def crew_is_rung(stage: Stage, key: str, target: str, bonus: int) -> Asks[None]:
    foe, me = fight_of(stage).foe(key), member(stage, target)[1]
    if me is None:
        return
    tried = foe_attempt(foe, bonus, defense(stage, me, "mental"))
    result = yield from roll(stage, tried, "ring", f"a hard hit on {me.name}")
    _announce(stage, result, "makes it ring")
    if result.success:
        follow_up(stage, f"{me.name}'s Mind is at stake.")
        deed(stage, foe, "and #foe# is left reeling", me, "bad")
        threaten_step(stage, me, "mind", "a hard hit rings")


def foe_howls(stage: Stage, key: str) -> Asks[None]:
    """One roll, compared with each Mental Defense."""
    foe = fight_of(stage).foe(key)
    defenses = {me: defense(stage, me, "mental") for _, me in field.members(stage)}
    tried = foe_attempt(foe, foe.card.howl, min(defenses.values(), default=0))
    result = yield from roll(stage, tried, "howl", "giving voice")
    tell_of(stage, "#foe_howls#", foe)
    _announce(stage, result, "gives voice")
    if shaken := [me for me, mental in defenses.items() if result.total >= mental]:
        follow_up(stage, f"It reaches {names_of(shaken)}, in Spirit.")
        deed(stage, foe, "unnerves #who#", tone="bad", who=names_of(shaken))
    for me in shaken:
        threaten_step(stage, me, "spirit", f"the voice of {_known_as(foe)}")


def foe_drags(stage: Stage, key: str) -> Asks[None]:
    foe = fight_of(stage).foe(key)
    reach = min(attack.range for attack in foe.card.attacks) + foe.movement
    near = [(ally, me) for ally, me in field.downed(stage) if gap(foe, ally) <= reach]
    if foe.gone or not foe.ap or not near:
        return
    ally, me = min(near, key=lambda pair: gap(foe, pair[0]))
    theirs = yield from foe_contests(stage, foe, "vigor", f"dragging {me.name}")
    mine = yield from roll(stage, attempt(stage, me, Check("vigor")), "contest", "holding on")
    foe.ap -= 1
    color(stage, "#foe_drags#", foe, me)
    if contest(stage, theirs, mine) is theirs:
        # The light is with the load, behind the crew.
        ally.at += DRAG
        foe.at = ally.at + 1
        follow_up(stage, f"{me.name} is dragged {DRAG} Units from the light.")
        deed(stage, foe, "drags #foe# toward the dark", me, "bad")


def _target(stage: Stage, foe: Foe) -> Member | None:
    """Somebody it can reach, by its card's preference; then the weakest; then the nearest."""
    takes = any(attack.effect == "takes" for attack in foe.card.attacks)

    def appeal(pair: Member) -> tuple[bool, int, int, int]:
        ally, me = pair
        distance = gap(foe, ally)
        prize = int(not me.hp)
        if "hunts_armed" in foe.card.traits and is_armed(stage, me):
            weapon = weapon_of(stage, me)
            prize = weapon.damage + 10 * bool(weapon.ammunition) + 10 * (weapon.trait == "loud")
        return _in_reach(foe, distance, _attack_for(stage, foe, distance)), prize, -me.hp, -distance

    return max(field.members(stage) if takes else field.standing(stage), key=appeal, default=None)


def _attack_for(stage: Stage, foe: Foe, distance: int) -> Attack:
    """The hardest attack that can reach. At arm's length, every second Round is hand to hand."""
    close = distance <= 1 and fight_of(stage).round % 2 == 0
    return max(
        foe.card.attacks, key=lambda a: (_in_reach(foe, distance, a), close and a.range <= 1, a.damage)
    )


def _in_reach(foe: Foe, distance: int, attack: Attack) -> bool:
    return distance <= foe.movement + attack.charge + attack.range


def _known_as(foe: Foe) -> str:
    return foe.name if foe.person else the(foe.card.name)


def _announce(stage: Stage, result: Roll, doing: str) -> None:
    announce(stage, result, doing)
    if stage.prose:
        stage.events[-1].tone = "bad" if result.success else "plain"


def _end_if_nobody_lives(stage: Stage) -> None:
    """The agenda has been abandoned, so no later step will clear the fight."""
    if not stage.state.crew:
        fold_round(stage)
        stage.state.fight = None


STEPS: Steps = {
    "foe_turn": foe_turn,
    "foe_attacks": foe_attacks,
    "blow_lands": blow_lands,
    "crew_is_rung": crew_is_rung,
    "foe_howls": foe_howls,
    "foe_drags": foe_drags,
}
