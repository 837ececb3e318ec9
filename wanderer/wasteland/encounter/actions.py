"""A character's Actions: Attack, Threat and Effort. The AP is paid before these steps run."""

from msgspec.structs import replace

from wanderer.engine.questions import Asks
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check
from wanderer.wasteland.character import Character
from wanderer.wasteland.encounter import arms
from wanderer.wasteland.encounter.field import away, fight_of, follow_up, member, standing, tell_of
from wanderer.wasteland.encounter.harm import check_exits, hurt, shake
from wanderer.wasteland.encounter.state import Fighter, Foe
from wanderer.wasteland.hooks import ABILITIES, Hooks, hooks_of
from wanderer.wasteland.resolution import Attempt, Roll, announce, attempt, contest, roll
from wanderer.wasteland.terms import Attribute

RINGS = 4
POSITIVE_DAMAGE = 2
SHOVE = 2


def foe_attempt(foe: Foe, modifier: int, target: int, favor: list[str] | None = None) -> Attempt:
    return Attempt(
        foe.name, foe.key, foe.die, modifier, target, favor or [], basis=f"{modifier:+} from its card"
    )


def foe_contests(play: Play, foe: Foe, attribute: Attribute, reason: str) -> Asks[Roll]:
    return (yield from roll(play, foe_attempt(foe, foe.card.scores[attribute] - 10, 0), "contest", reason))


def read_gradient(play: Play, actor: Fighter, result: Roll) -> None:
    """The Gradient in a fight, apart from a Positive's damage."""
    if result.reading == "positive" and not result.success:
        actor.poised = True
        follow_up(play, "Gains position.")
    elif result.reading == "negative" and result.success:
        actor.exposed = True
        follow_up(play, "Leaves an opening.")
    elif result.reading == "negative":
        actor.ap = actor.movement = 0
        follow_up(play, "Loses footing.")


def crew_attacks(play: Play, key: str, target: str, closed: int = 0) -> Asks[None]:
    (ally, me), foe = member(play, key), fight_of(play).foe(target)
    if me is None or not me.hp or foe.gone:
        return
    weapon, name = arms.weapon_of(play, me), arms.weapon_name(play, me)
    tried = arms.attack_attempt(play, ally, me, weapon, foe)
    result = yield from roll(play, tried, "attack", f"attacking {foe.name}")
    if foe.ap and not foe.braced:
        foe.ap, foe.braced = foe.ap - 1, True
    ally.poised = foe.exposed = False
    ally.attacks += 1
    if arms.needs_reloading(weapon):
        ally.interacted |= ally.unloaded
        ally.unloaded = False
    misfire = weapon.trait == "misfires" and result.reading == "negative"
    if weapon.ammunition and not misfire:
        name += f", {arms.spend_ammunition(play, weapon)}"
        ally.unloaded |= arms.needs_reloading(weapon)
    announce(
        play,
        result,
        f"{'closes on' if closed else 'attacks'} {foe.name} ({name}{'; it Braces' if foe.braced else ''})",
    )
    if misfire:
        follow_up(play, "It does not fire.")
        return
    read_gradient(play, ally, result)
    if result.success:
        damage = weapon.damage + (result.reading == "positive") * (POSITIVE_DAMAGE + (weapon.trait == "keen"))
        if hurt(play, foe, damage, me) and damage >= RINGS and not foe.shaken and not foe.gone:
            play.then("foe_is_rung", key, target)


def foe_is_rung(play: Play, key: str, target: str) -> Asks[None]:
    me, foe = member(play, key)[1], fight_of(play).foe(target)
    if me is None:
        return
    check = arms.weapon_check(arms.weapon_of(play, me), foe.mental_defense)
    result = yield from roll(play, attempt(play, me, check), "ring", f"a hard hit on {foe.name}")
    announce(play, result, "makes it ring")
    if result.success:
        shake(play, foe)


def will_listen(play: Play, foe: Foe) -> bool:
    """An adversary hears one Threat a Round, and only a Common has more to lose than a step."""
    return foe.threatened_in < fight_of(play).round and (foe.card.band == "common" or not foe.shaken)


def threat_attempt(play: Play, me: Character, foe: Foe) -> Attempt:
    """By Resolve, or by Vigor for menace, whichever is likelier."""
    fight = fight_of(play)
    favor = ["its injuries"] * (foe.hp < foe.card.hp)
    bloodied = any(other.hp < other.card.hp for other in fight.foes)
    against = {
        "empty hands": not arms.is_armed(play, me),
        "no gun and no blood drawn": not bloodied and not arms.weapon_of(play, me).ammunition,
        "being outnumbered": len(fight.present) > len(standing(play)),
        "a Threat that failed": foe.defied,
    }
    disfavor = [reason for reason, times in against.items() for _ in range(times)]
    check = Check("resolve", "intimidation", foe.mental_defense)
    both = (attempt(play, me, c, favor, disfavor) for c in (check, replace(check, attribute="vigor")))
    return max(both, key=lambda tried: tried.chance)


def crew_threatens(play: Play, key: str, target: str) -> Asks[None]:
    fight = fight_of(play)
    (ally, me), foe = member(play, key), fight.foe(target)
    if me is None or not me.hp:
        return
    hearers = [foe]
    if any(hooks.threatens_all() for hooks in hooks_of(play, me, Hooks.threatens_all)):
        commons = (other for other in fight.present if other.card.band == "common" and other is not foe)
        hearers += [other for other in commons if will_listen(play, other)]
    whom = foe.name if len(hearers) == 1 else "them all"
    result = yield from roll(play, threat_attempt(play, me, foe), "threat", f"threatening {whom}")
    announce(play, result, f"threatens {whom}")
    read_gradient(play, ally, result)
    leaving = []
    for hearer in hearers:
        hearer.threatened_in = fight.round
        if result.total < hearer.mental_defense:
            hearer.defied += 1
            hearer.poised = True
        elif hearer.card.band == "common":
            hearer.gone = "left"
            leaving.append(hearer)
        else:
            shake(play, hearer)
    if leaving:
        follow_up(play, "One fewer." if len(leaving) == 1 else f"{len(leaving)} leave.")
        tell_of(play, leaving[0].card.lines.leaves, leaving[0])
        check_exits(play)


def crew_shoves(play: Play, key: str, target: str) -> Asks[None]:
    (ally, me), foe = member(play, key), fight_of(play).foe(target)
    if me is None or not me.hp:
        return
    mine = yield from roll(
        play, attempt(play, me, Check("vigor", "athletics")), "shove", f"shoving {foe.name}"
    )
    theirs = yield from foe_contests(play, foe, "vigor", "standing firm")
    if contest(play, mine, theirs) is mine:
        foe.at += SHOVE * away(foe, ally)
        foe.ap, foe.braced = 0, False
        follow_up(play, f"{foe.name} is shoved {SHOVE} Units, and cannot Brace.")


def use_in_fight(play: Play, key: str, ability: str) -> Asks[None]:
    me, hooks = member(play, key)[1], ABILITIES[ability]
    if me and hooks.fight_cost(play, me) is not None and (asking := hooks.act_in_fight(play, me)):
        yield from asking


STEPS = (crew_attacks, foe_is_rung, crew_threatens, crew_shoves, use_in_fight)
