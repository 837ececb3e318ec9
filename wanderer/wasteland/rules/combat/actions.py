"""A character's Actions: Attack, Threat and Effort. The AP is paid before these steps run."""

from collections.abc import Sequence

from msgspec.structs import replace

from wanderer.engine.questions import Asks
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Attribute
from wanderer.wasteland.rules.combat import arms
from wanderer.wasteland.rules.combat.field import ally_of, away, fight_of, member
from wanderer.wasteland.rules.combat.harm import check_exits, hurt, shake
from wanderer.wasteland.rules.combat.telling import color, deed, follow_up
from wanderer.wasteland.rules.hooks import ABILITIES, Hooks, hooks_of
from wanderer.wasteland.rules.resolution import Attempt, Roll, announce, attempt, contest, roll
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Fighter, Foe

RINGS = 4
POSITIVE_DAMAGE = 2
SHOVE = 2


def foe_attempt(
    foe: Foe, modifier: int, target: int, favor: Sequence[str] = (), disfavor: Sequence[str] = ()
) -> Attempt:
    basis = f"{modifier:+} from its card"
    return Attempt(foe.name, foe.key, foe.die, modifier, target, [*favor], [*disfavor], basis=basis)


def foe_contests(stage: Stage, foe: Foe, attribute: Attribute, reason: str) -> Asks[Roll]:
    return (yield from roll(stage, foe_attempt(foe, foe.card.scores[attribute] - 10, 0), "contest", reason))


def read_gradient(stage: Stage, actor: Fighter, result: Roll) -> None:
    """The Gradient in a fight, apart from a Positive's damage."""
    if result.reading == "positive" and not result.success:
        actor.poised = True
        follow_up(stage, "Gains position.")
    elif result.reading == "negative" and result.success:
        actor.exposed = True
        follow_up(stage, "Leaves an opening.")
    elif result.reading == "negative":
        actor.ap = actor.movement = 0
        follow_up(stage, "Loses footing.")


def crew_attacks(stage: Stage, key: str, target: str, closed: int = 0) -> Asks[None]:
    (ally, me), foe = member(stage, key), fight_of(stage).foe(target)
    if me is None or not me.hp or foe.gone:
        return
    weapon, name = arms.weapon_of(stage, me), arms.weapon_name(stage, me)
    tried = arms.attack_attempt(stage, ally, me, weapon, foe)
    result = yield from roll(stage, tried, "attack", f"attacking {foe.name}")
    if foe.ap and not foe.braced:
        foe.ap, foe.braced = foe.ap - 1, True
    ally.poised = foe.exposed = False
    ally.attacks += 1
    if arms.needs_reloading(weapon):
        ally.interacted |= ally.unloaded
        ally.unloaded = False
    misfire = weapon.trait == "misfires" and result.reading == "negative"
    if weapon.ammunition and not misfire:
        spent = arms.spend_ammunition(stage, weapon)
        name += f", {spent}"
        deed(stage, me, "burns #spent#", spent=spent)
        ally.unloaded |= arms.needs_reloading(weapon)
    if weapon.trait == "loud" and fight_of(stage).noise == "none":
        fight_of(stage).noise = "made"
    announce(
        stage,
        result,
        f"{'closes on' if closed else 'attacks'} {foe.name} ({name}{'; it Braces' if foe.braced else ''})",
    )
    if misfire:
        follow_up(stage, "It does not fire.")
        deed(stage, me, "#misfire#", foe)
        return
    read_gradient(stage, ally, result)
    if result.success:
        damage = weapon.damage + (result.reading == "positive") * (POSITIVE_DAMAGE + (weapon.trait == "keen"))
        if (
            hurt(stage, foe, damage, me, arms.style(weapon))
            and damage >= RINGS
            and not foe.shaken
            and not foe.gone
        ):
            stage.then("foe_is_rung", key, target)
    else:
        deed(stage, me, f"#{arms.style(weapon)}_misses#", foe)


def foe_is_rung(stage: Stage, key: str, target: str) -> Asks[None]:
    me, foe = member(stage, key)[1], fight_of(stage).foe(target)
    if me is None:
        return
    check = arms.weapon_check(arms.weapon_of(stage, me), foe.mental_defense)
    result = yield from roll(stage, attempt(stage, me, check), "ring", f"a hard hit on {foe.name}")
    announce(stage, result, "makes it ring")
    if result.success:
        shake(stage, foe, me)


def carries_voice(stage: Stage, me: Character) -> str:
    """The ability, if they have one, by which a Threat reaches every Common."""
    return next((h.id for h in hooks_of(stage, me, Hooks.threatens_all) if h.threatens_all()), "")


def will_listen(stage: Stage, me: Character, foe: Foe) -> bool:
    """Only a Common has more to lose than a step. Each hears one Threat a Round, and a voice that carries."""
    common = foe.card.band == "common"
    if not common and foe.shaken:
        return False
    if not gm_rules(stage.library).fight.one_threat_a_round or foe.threatened_in < fight_of(stage).round:
        return True
    return common and not ally_of(stage, me).threats and bool(carries_voice(stage, me))


def threat_attempt(stage: Stage, me: Character, foe: Foe) -> Attempt:
    """By Resolve, or by Vigor for menace, whichever is likelier."""
    check, favor = Check("resolve", "intimidation", foe.mental_defense), arms.advantages(stage)
    both = (attempt(stage, me, c, favor) for c in (check, replace(check, attribute="vigor")))
    return max(both, key=lambda tried: tried.chance)


def crew_threatens(stage: Stage, key: str, target: str) -> Asks[None]:
    fight = fight_of(stage)
    (ally, me), foe = member(stage, key), fight.foe(target)
    if me is None or not me.hp:
        return
    hearers, voice = [foe], carries_voice(stage, me)
    if voice:
        hearers += [other for other in fight.present if other.card.band == "common" and other is not foe]
    whom = foe.name if len(hearers) == 1 else "them all"
    result = yield from roll(stage, threat_attempt(stage, me, foe), "threat", f"threatening {whom}")
    announce(stage, result, f"threatens {whom}")
    ally.threats += 1
    if stage.prose and hearers[1:]:
        stage.events[-1].data["ability"] = voice
        deed(stage, me, "is heard by them all")
    read_gradient(stage, ally, result)
    leaving = []
    for hearer in hearers:
        hearer.threatened_in = fight.round
        if result.total < hearer.mental_defense:
            deed(stage, me, "#threat_fails#", hearer)
        elif hearer.card.band == "common":
            hearer.gone = "left"
            leaving.append(hearer)
            deed(stage, me, "#threat_works#", hearer, "good")
        else:
            deed(stage, me, "has a word for #foe#", hearer)
            shake(stage, hearer, me)
    if leaving:
        follow_up(stage, "One fewer." if len(leaving) == 1 else f"{len(leaving)} leave.")
        color(stage, leaving[0].card.lines.leaves, leaving[0])
        check_exits(stage)


def crew_shoves(stage: Stage, key: str, target: str) -> Asks[None]:
    (ally, me), foe = member(stage, key), fight_of(stage).foe(target)
    if me is None or not me.hp:
        return
    mine = yield from roll(
        stage, attempt(stage, me, Check("vigor", "athletics")), "shove", f"shoving {foe.name}"
    )
    theirs = yield from foe_contests(stage, foe, "vigor", "standing firm")
    if contest(stage, mine, theirs) is mine:
        foe.at += SHOVE * away(foe, ally)
        foe.ap, foe.braced = 0, False
        follow_up(stage, f"{foe.name} is shoved {SHOVE} Units, and cannot Brace.")


def use_in_fight(stage: Stage, key: str, ability: str) -> Asks[None]:
    me, hooks = member(stage, key)[1], ABILITIES[ability]
    if me and hooks.fight_cost(stage, me) is not None and (asking := hooks.act_in_fight(stage, me)):
        yield from asking


STEPS: Steps = {
    "crew_attacks": crew_attacks,
    "foe_is_rung": foe_is_rung,
    "crew_threatens": crew_threatens,
    "crew_shoves": crew_shoves,
    "use_in_fight": use_in_fight,
}
