"""Finding out more before choosing a way."""

from wanderer.engine.questions import Asks
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check
from wanderer.wasteland.gm.costs import pay
from wanderer.wasteland.gm.gradient import tilt
from wanderer.wasteland.gm.scene import best_attempt, best_score, narrate, spoken
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.resolution import announce, roll, take_score

_SEEING_THE_WAY = Check("acuity", dt=16)


def sound_them_out(play: Play, by_score: int) -> Asks[None]:
    """A Meeting's first move: learn what they really want, or give offense."""
    leg = play.state.here
    sounding = leg.card.sounding
    assert sounding is not None
    certain = best_score(play, sounding.check) if by_score else None
    who, tried = certain or best_attempt(play, sounding.check)
    if certain:
        result = take_score(tried)
    else:
        result = yield from roll(play, tried, "sound", "sounding them out")
    leg.done.append("sound")
    announce(play, result, "sounds them out", spoken(play, sounding.do))
    narrate(play, sounding.success if result.success else sounding.failure, who)
    if result.success:
        leg.opened += [way.id for way in leg.card.ways if way.learned]
    else:
        leg.disfavor.append("a misstep")
    tilt(play, who, result, sounding.check)


def look_closer(play: Play) -> Asks[None]:
    """Time buys the card's facts, Favor, and a chance at its unlisted way."""
    leg = play.state.here
    hidden = next((way for way in leg.card.ways if way.opened_by and way.id not in leg.opened), None)
    who, tried = best_attempt(play, _SEEING_THE_WAY, ["a rumor"] * ("tip" in leg.done))
    result = None
    if hidden:
        result = yield from roll(play, tried, "look", "looking closer")
    leg.done.append("look")
    leg.favor.append("a closer look")
    pay(play, gm_rules(play.library).leg.look, who)
    narrate(play, " ".join(leg.card.facts), who)
    if result:
        announce(play, result, "looks for another way")
        tilt(play, who, result, _SEEING_THE_WAY)
    if hidden and result and result.success:
        leg.opened.append(hidden.id)
        play.say("hint", f"{spoken(play, hidden.hint)} There is another way.".strip(), "good")
    elif hidden:
        play.say("hint", f"{spoken(play, hidden.hint)} If you see what that means, type it.".strip())


STEPS = (sound_them_out, look_closer)
