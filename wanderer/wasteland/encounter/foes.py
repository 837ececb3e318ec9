"""An adversary's Turn, played as its card says."""

from wanderer.engine.questions import Asks
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check
from wanderer.wasteland.character import Character
from wanderer.wasteland.encounter import field, reactions
from wanderer.wasteland.encounter.actions import (
    POSITIVE_DAMAGE,
    RINGS,
    foe_attempt,
    foe_contests,
    read_gradient,
)
from wanderer.wasteland.encounter.adversaries import Attack
from wanderer.wasteland.encounter.arms import is_armed, openings, weapon_of
from wanderer.wasteland.encounter.field import Member, fight_of, follow_up, gap, member, tell_of
from wanderer.wasteland.encounter.state import ATTACK_AP, Foe
from wanderer.wasteland.hooks import defense
from wanderer.wasteland.names import names_of
from wanderer.wasteland.resolution import Roll, announce, attempt, contest, roll
from wanderer.wasteland.states import threaten_step
from wanderer.wasteland.vitality import die, harm

KNOCK_BACK = 2
DRAG = 4


def foe_turn(play: Play, key: str) -> None:
    """Move and attack. The third point goes on what else the card has, or is held for a Brace."""
    fight = fight_of(play)
    foe = fight.foe(key)
    if foe.feeding:
        foe.feeding, foe.ap = False, 0
        play.say("fight", f"{foe.name} spends the Turn on the food.", "quiet")
        return
    if foe.card.howl and not foe.howled:
        foe.ap, foe.howled = foe.ap - 1, True
        play.then("foe_howls", key)
    if (target := _target(play, foe)) is None:
        return
    ally = target[0]
    attack = _attack_for(play, foe, gap(foe, ally))
    reaches = _in_reach(foe, gap(foe, ally), attack)
    if not reaches and "settles" in foe.card.traits:
        foe.gone = "left"
        fight.outcome = "lost"
        return
    to = field.approach(foe, ally, attack.range, foe.movement + attack.charge * reaches)
    for other, _ in field.standing(play):
        if abs(to - other.at) <= 1 < gap(foe, other):
            play.then("meet_with_reach", other.key, key)
    foe.movement += min(attack.charge * reaches, abs(to - foe.at))
    field.walk(foe, to)
    if reaches:
        foe.ap -= ATTACK_AP
        play.then("foe_attacks", key, ally.key, foe.card.attacks.index(attack))
    else:
        play.say("fight", f"{foe.name} comes on, and is {gap(foe, ally)} Units off.", "quiet")
    if "drags" in foe.card.traits:
        play.then("foe_drags", key)


def foe_attacks(play: Play, key: str, target: str, number: int) -> Asks[None]:
    foe, (ally, me) = fight_of(play).foe(key), member(play, target)
    if me is None or foe.gone:
        return
    attack = foe.card.attacks[number]
    brace = yield from reactions.braces(ally, me, foe)
    against = field.physical_defense(play, ally, me) + 2 * brace
    tried = foe_attempt(foe, attack.bonus, against, openings(foe.poised, ally.exposed))
    result = yield from roll(play, tried, "attack", f"attacking {me.name}")
    if brace:
        ally.ap, ally.braced = ally.ap - 1, True
    foe.poised = ally.exposed = False
    _announce(play, result, f"{attack.verb} {me.name}{' (Braced)' if ally.braced else ''}")
    read_gradient(play, foe, result)
    if result.success:
        damage = attack.damage + POSITIVE_DAMAGE * (result.reading == "positive")
        play.then("blow_lands", key, target, number, damage)
    else:
        play.then("give_ground", target, key)


def blow_lands(play: Play, key: str, target: str, number: int, damage: int) -> Asks[None]:
    foe, (ally, me) = fight_of(play).foe(key), member(play, target)
    if me is None:
        return
    attack = foe.card.attacks[number]
    if shield := (yield from reactions.interposer(play, ally, me, damage)):
        ally, me = shield
        ally.ap -= 1
        follow_up(play, f"{me.name} Interposes.")
    if not me.hp:
        if attack.effect == "takes":
            carry_off(play, foe, me)
        return
    left = max(0, me.hp - damage)
    follow_up(play, f"{damage} damage" + (f", {left} HP left." if left else "."), "bad")
    if attack.effect == "staggers" and left:
        ally.staggered = True
        follow_up(play, f"{me.name} has 1 AP fewer next Turn.", "bad")
    elif attack.effect == "knocks_back":
        ally.at += KNOCK_BACK * field.away(ally, foe)
        follow_up(play, f"Knocked back {KNOCK_BACK} Units.", "bad")
    if not left:
        ally.ap, ally.braced = 0, False
        tell_of(play, foe.card.lines.downs, foe, me)
    elif damage >= RINGS:
        play.then("crew_is_rung", key, ally.key, attack.bonus)
    harm(play, me, damage, f"fighting {field.the(foe.card.name)}")
    _end_if_nobody_lives(play)


def carry_off(play: Play, foe: Foe, me: Character) -> None:
    fight = fight_of(play)
    foe.gone, fight.outcome, fight.sated = "left", "lost", True
    tell_of(play, "#foe_takes#", foe, me)
    die(play, me, f"in the grip of {field.the(foe.card.name)}")
    _end_if_nobody_lives(play)


def crew_is_rung(play: Play, key: str, target: str, bonus: int) -> Asks[None]:
    foe, me = fight_of(play).foe(key), member(play, target)[1]
    if me is None:
        return
    tried = foe_attempt(foe, bonus, defense(play, me, "mental"))
    result = yield from roll(play, tried, "ring", f"a hard hit on {me.name}")
    _announce(play, result, "makes it ring")
    if result.success:
        follow_up(play, f"{me.name}'s Mind is at stake.")
        threaten_step(play, me, "mind", "a hard hit rings")


def foe_howls(play: Play, key: str) -> Asks[None]:
    """One roll, compared with each Mental Defense."""
    foe = fight_of(play).foe(key)
    defenses = {me: defense(play, me, "mental") for _, me in field.members(play)}
    tried = foe_attempt(foe, foe.card.howl, min(defenses.values(), default=0))
    result = yield from roll(play, tried, "howl", "giving voice")
    tell_of(play, "#foe_howls#", foe)
    _announce(play, result, "gives voice")
    if shaken := [me for me, mental in defenses.items() if result.total >= mental]:
        follow_up(play, f"It reaches {names_of(shaken)}, in Spirit.")
    for me in shaken:
        threaten_step(play, me, "spirit", f"the voice of {field.the(foe.card.name)}")


def foe_drags(play: Play, key: str) -> Asks[None]:
    foe = fight_of(play).foe(key)
    reach = min(attack.range for attack in foe.card.attacks) + foe.movement
    near = [(ally, me) for ally, me in field.downed(play) if gap(foe, ally) <= reach]
    if foe.gone or not foe.ap or not near:
        return
    ally, me = min(near, key=lambda pair: gap(foe, pair[0]))
    theirs = yield from foe_contests(play, foe, "vigor", f"dragging {me.name}")
    mine = yield from roll(play, attempt(play, me, Check("vigor")), "contest", "holding on")
    foe.ap -= 1
    tell_of(play, "#foe_drags#", foe, me)
    if contest(play, theirs, mine) is theirs:
        # The light is with the load, behind the crew.
        ally.at += DRAG
        foe.at = ally.at + 1
        follow_up(play, f"{me.name} is dragged {DRAG} Units from the light.")


def _target(play: Play, foe: Foe) -> Member | None:
    """Somebody it can reach, by its card's preference; then the weakest; then the nearest."""
    takes = any(attack.effect == "takes" for attack in foe.card.attacks)

    def appeal(pair: Member) -> tuple[bool, int, int, int]:
        ally, me = pair
        distance = gap(foe, ally)
        prize = int(not me.hp)
        if "hunts_armed" in foe.card.traits and is_armed(play, me):
            weapon = weapon_of(play, me)
            prize = weapon.damage + 10 * bool(weapon.ammunition)
        return _in_reach(foe, distance, _attack_for(play, foe, distance)), prize, -me.hp, -distance

    return max(field.members(play) if takes else field.standing(play), key=appeal, default=None)


def _attack_for(play: Play, foe: Foe, distance: int) -> Attack:
    """The hardest attack that can reach. At arm's length, every second Round is hand to hand."""
    close = distance <= 1 and fight_of(play).round % 2 == 0
    return max(
        foe.card.attacks, key=lambda a: (_in_reach(foe, distance, a), close and a.range <= 1, a.damage)
    )


def _in_reach(foe: Foe, distance: int, attack: Attack) -> bool:
    return distance <= foe.movement + attack.charge + attack.range


def _announce(play: Play, result: Roll, doing: str) -> None:
    announce(play, result, doing)
    if play.prose:
        play.events[-1].tone = "bad" if result.success else "plain"


def _end_if_nobody_lives(play: Play) -> None:
    """The agenda has been abandoned, so no later step will clear the fight."""
    if not play.state.crew:
        play.state.fight = None


STEPS = (foe_turn, foe_attacks, blow_lands, crew_is_rung, foe_howls, foe_drags)
