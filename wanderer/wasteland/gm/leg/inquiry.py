"""Finding out more before choosing a way."""

from wanderer.engine.questions import Asks
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.costs import pay
from wanderer.wasteland.gm.leg.gradient import tilt
from wanderer.wasteland.gm.situation import best_attempt, best_score, narrate, spoken
from wanderer.wasteland.rules.resolution import announce, roll, take_score
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

_SEEING_THE_WAY = Check("acuity", dt=16)


def sound_them_out(stage: Stage, by_score: int) -> Asks[None]:
    """A Meeting's first move: learn what they really want, or give offense."""
    leg = stage.state.this_leg
    sounding = leg.card.sounding
    assert sounding is not None
    certain = best_score(stage, sounding.check) if by_score else None
    who, tried = certain or best_attempt(stage, sounding.check)
    if certain:
        result = take_score(tried)
    else:
        result = yield from roll(stage, tried, "sound", "sounding them out")
    leg.done.append("sound")
    announce(stage, result, "sounds them out", spoken(stage, sounding.do))
    narrate(stage, sounding.success if result.success else sounding.failure, who)
    if result.success:
        leg.opened += [way.id for way in leg.card.ways if way.learned]
    else:
        leg.disfavor.append("a misstep")
    tilt(stage, who, result, sounding.check)


def look_closer(stage: Stage) -> Asks[None]:
    """Time buys the card's facts, Favor, and a chance at its unlisted way."""
    leg = stage.state.this_leg
    hidden = next((way for way in leg.card.ways if way.opened_by and way.id not in leg.opened), None)
    who, tried = best_attempt(stage, _SEEING_THE_WAY, ["a rumor"] * ("tip" in leg.done))
    result = None
    if hidden:
        result = yield from roll(stage, tried, "look", "looking closer")
    leg.done.append("look")
    leg.favor.append("a closer look")
    pay(stage, gm_rules(stage.library).leg.look, who)
    narrate(stage, " ".join(leg.card.facts), who)
    if result:
        announce(stage, result, "looks for another way")
        tilt(stage, who, result, _SEEING_THE_WAY)
    if hidden and result and result.success:
        leg.opened.append(hidden.id)
        stage.say("hint", f"{spoken(stage, hidden.hint)} There is another way.".strip(), "good")
    elif hidden:
        stage.say("hint", f"{spoken(stage, hidden.hint)} If you see what that means, type it.".strip())


STEPS: Steps = {"sound_them_out": sound_them_out, "look_closer": look_closer}
