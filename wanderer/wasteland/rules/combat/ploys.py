"""Using the place: what a Trouble card lets the crew try in its fight, each once, in place of an attack."""

from wanderer.engine.questions import Asks
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import fill
from wanderer.wasteland.components.adversaries import Ploy, PloyEffect
from wanderer.wasteland.rules.combat.field import fight_of, member, threat_of
from wanderer.wasteland.rules.combat.harm import hurt
from wanderer.wasteland.rules.combat.telling import follow_up, is_brief
from wanderer.wasteland.rules.resolution import announce, attempt, roll
from wanderer.wasteland.state.campaign import Stage

# As much as the hardest weapon on a Positive.
DAMAGE = 7
EFFECT_TEXTS: dict[PloyEffect, str] = {
    "ends": "ends the fight",
    "escapes": "a free getaway",
    "stalls": "they lose a Turn",
    "covers": "Disfavor for them",
    "exposes": "Favor for you",
    "hurts": f"{DAMAGE} damage",
}


def open_ploys(stage: Stage) -> dict[str, Ploy]:
    threat, fight = threat_of(stage), fight_of(stage)
    ploys = (*(threat.ploys if threat else ()), fight.own_ploy)
    return {ploy.id: ploy for ploy in ploys if ploy and ploy.id not in fight.tried}


def crew_tries(stage: Stage, key: str, id: str) -> Asks[None]:
    fight, me, ploy = fight_of(stage), member(stage, key)[1], open_ploys(stage).get(id)
    if me is None or ploy is None:
        return
    result = yield from roll(stage, attempt(stage, me, ploy.check), "ploy", f"trying to {_doing(ploy)}")
    announce(stage, result, f"tries to {_doing(ploy)}")
    fight.tried.append(id)
    if result.success:
        follow_up(stage, f"It works: {EFFECT_TEXTS[ploy.effect]}.")
    text = fill(ploy.success if result.success else ploy.failure, {"who": me.name, "lead": me.name})
    stage.say("moment" if is_brief(stage) else "story", text, "story")
    if not result.success:
        return
    fight.gained.append(ploy.effect)
    if ploy.effect == "hurts":
        hurt(stage, fight.present[0], DAMAGE, me)
    elif ploy.effect == "escapes":
        fight.outcome = "fled"
    for foe in fight.present:
        if ploy.effect == "ends":
            foe.gone = "left"
        elif ploy.effect == "stalls":
            foe.stalled, foe.ap = True, 0


def _doing(ploy: Ploy) -> str:
    return ploy.do[:1].lower() + ploy.do[1:]


STEPS: Steps = {"crew_tries": crew_tries}
