"""The crew's Reactions. Each is asked of a character who is being played by hand, and judged for the rest."""

from wanderer.engine.questions import Asks, confirm
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.rules.combat.arms import weapon_of
from wanderer.wasteland.rules.combat.field import (
    Member,
    away,
    fight_of,
    gap,
    member,
    on_last_wound,
    standing,
)
from wanderer.wasteland.rules.combat.telling import follow_up
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Ally, Foe


def _reacts(ally: Ally, me: Character, key: str, prompt: str, label: str, sensible: bool) -> Asks[bool]:
    if not ally.ap or not me.hp:
        return False
    if not ally.by_hand:
        return sensible
    return (yield from confirm(key, prompt, f"{label} (1 AP of {ally.ap})", "Keep the point", sensible))


def braces(ally: Ally, me: Character, foe: Foe) -> Asks[bool]:
    if ally.braced:
        return False
    prompt = f"{foe.name} is attacking {me.name}."
    return (yield from _reacts(ally, me, "brace", prompt, "Brace for +2 Physical Defense", True))


def interposer(stage: Stage, ally: Ally, me: Character, damage: int) -> Asks[Member | None]:
    """Who takes a hit in `me`'s place. It is worth doing to keep somebody up, or alive."""
    for other, them in sorted(standing(stage), key=lambda pair: -pair[1].hp):
        if other is not ally and gap(ally, other) <= 1:
            bearable = them.hp > damage or (on_last_wound(me) and not on_last_wound(them))
            prompt = f"{me.name} ({me.hp} HP) is about to take {damage}. {them.name} has {them.hp} HP."
            label = f"{them.name} Interposes"
            if (yield from _reacts(other, them, "interpose", prompt, label, damage >= me.hp and bearable)):
                return other, them
    return None


def give_ground(stage: Stage, key: str, attacker: str) -> Asks[None]:
    (ally, me), foe = member(stage, key), fight_of(stage).foe(attacker)
    if me is None or not (units := me.movement // 2):
        return
    # Only somebody with reach gains by opening the distance.
    sensible = weapon_of(stage, me).range > 1
    prompt = f"{foe.name} has missed {me.name}."
    if (yield from _reacts(ally, me, "give_ground", prompt, f"Give Ground by {units}", sensible)):
        ally.ap -= 1
        ally.at += units * away(ally, foe)
        follow_up(stage, f"{me.name} Gives Ground.")


def meet_with_reach(stage: Stage, key: str, closer: str) -> Asks[None]:
    """A weapon with reach attacks whatever closes to 1 Unit."""
    (ally, me), foe = member(stage, key), fight_of(stage).foe(closer)
    if me is None or foe.gone or weapon_of(stage, me).trait != "reach":
        return
    if (
        yield from _reacts(
            ally, me, "reach", f"{foe.name} closes on {me.name}.", "Attack as it arrives", True
        )
    ):
        ally.ap -= 1
        stage.say("fight", f"{foe.name} closes, and {me.name} has the reach.", "quiet")
        stage.then("crew_attacks", key, closer)


STEPS: Steps = {"give_ground": give_ground, "meet_with_reach": meet_with_reach}
