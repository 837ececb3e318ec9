"""The rolls of a Leg: side beats first, then the Lead."""

from msgspec.structs import replace

from wanderer.engine.events import Event
from wanderer.engine.questions import Asks
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import TRACK_OF
from wanderer.wasteland.gm.costs import goods_of, grant, pay, toil_of
from wanderer.wasteland.gm.deeds import remember
from wanderer.wasteland.gm.leg.gradient import tilt
from wanderer.wasteland.gm.leg.plan import (
    OWN_WAY,
    beat_for,
    doubles_up,
    manner_of,
    takes_score,
    task_attempt,
    task_text,
)
from wanderer.wasteland.gm.leg.stakes import UNASKED, payable, price_for
from wanderer.wasteland.gm.situation import bring_out, fresh_gear, narrate, spoken, task_for
from wanderer.wasteland.gm.talk.moments import after_way
from wanderer.wasteland.gm.threads import change
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.rules.equipment import gear_adds
from wanderer.wasteland.rules.resolution import Roll, announce, roll, take_score
from wanderer.wasteland.rules.standing import move_standing
from wanderer.wasteland.rules.states import threaten_step
from wanderer.wasteland.rules.stores import break_item, break_transport
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Task

# The jobs in the order that they are rolled, each with what its dice are for.
_ORDER = {job: f"to {job.title()}" for job in ("scrounge", "help", "guard", "lead")}


def set_to_work(stage: Stage, unasked: int = 0) -> None:
    state, leg = stage.state, stage.state.this_leg
    way = _way(stage)
    own = way.id == OWN_WAY
    text = way.do if own else f"{spoken(stage, way.do)}."
    # The player has only just chosen it, so a screen can leave it out.
    stage.events.append(Event("way", text, "quiet", data={"way": way.id, "own_words": own}, gist=("", "")))
    leg.price = price_for(stage, leg.card.price, way)
    leg.done += [UNASKED] * unasked
    if (lacked := way.instead_of) and (lacked.stores or lacked.worth):
        tell_line(stage, "making_do_stores" if lacked.stores else "making_do_salvage")
    if way.cost:
        pay(stage, goods_of(way.cost))
    if way.detour and leg.owner is not None:
        stage.then("earn_mark", leg.owner)
    for job in _ORDER:
        for index, task in enumerate(leg.plan):
            if task.job == job:
                stage.then("roll_beat", index)
    stage.then("finish_way")
    stage.then("judge")
    state.last_steps = {}


def roll_beat(stage: Stage, index: int) -> Asks[None]:
    state, leg = stage.state, stage.state.this_leg
    task = leg.plan[index]
    character = state.member(task.who)
    if character is None or not character.able:
        return
    tried = task_attempt(stage, character, task)
    if takes_score(stage, character, task, tried):
        result = take_score(tried)
    else:
        result = yield from roll(stage, tried, "lead" if task.job == "lead" else "beat", _ORDER[task.job])
    task.success, task.reading = result.success, result.reading
    if stage.prose:
        _tell_beat(stage, character, task, result)
    else:
        announce(stage, result)
    if not task.success:
        failed, track = state.this_journey.failed_beats, TRACK_OF[task.check.attribute]
        failed[track] = failed.get(track, 0) + 1
    if task.job == "help":
        (leg.favor if task.success else leg.disfavor).append(f"{character.name}'s help")
    elif task.job == "scrounge" and task.success:
        _scrounge(stage, character, task)
    elif task.job == "lead":
        character.led_leg = state.legs_begun
    tilt(stage, character, result, task.check)


def finish_way(stage: Stage) -> None:
    """What the way costs in toil, what it wins or breaks, and whom it wrongs."""
    state, leg, way = stage.state, stage.state.this_leg, _way(stage)
    task = task_for(stage, "lead") or task_for(stage, "guard")
    actor = state.member(task.who) if task else None
    worked = way.check is None or bool(task and task.job == "lead" and task.success)
    if way.check is None:
        narrate(stage, way.success, actor)
    if way.cost:
        pay(stage, toil_of(way.cost), actor)
    if gear := fresh_gear(stage, way.gear, way.hurried):
        bring_out(stage, gear)
    if worked:
        grant(stage, way.gain, actor)
    else:
        pay(stage, payable(stage, way.harm), actor)
    if task and not worked and task.reading == "negative":
        guard = task_for(stage, "guard")
        name = actor.name if actor else "the Lead"
        if leg.card.kind == "crossing" and guard and not guard.success:
            break_transport(stage, f"With {name} in trouble and nobody holding it back, ")
        elif gear:
            break_item(stage, gear, f"{name} is rough with the gear, and ")
    after_way(stage, way, worked, actor)
    change(stage, leg.card, way.then if worked else way.otherwise)
    if way.wrongs:
        remember(stage, leg.card, way.wrongs, "wronged", way.deed, way.id)
        for character in state.crew if gm_rules(stage.library).leg.guilt else ():
            threaten_step(stage, character, "spirit", "somebody else paid for it")
        wronged = leg.card.cast.get(way.wrongs)
        if wronged and actor in state.crew and actor and task and (task.reading == "negative" or not worked):
            move_standing(stage, actor, wronged.group, -1, "people saw who did it")


def _way(stage: Stage) -> Way:
    way = stage.state.this_leg.way
    assert way is not None
    return way


def _tell_beat(stage: Stage, character: Character, task: Task, result: Roll) -> None:
    if task.own_words:
        stage.say("action", f"{character.name}: {task.do}", "story", who=character.name, words=task.do)
    told = task.job == "lead" or task.own_words
    way, price = _way(stage), stage.state.this_leg.price
    decides = task.job == ("lead" if way.check else "guard")
    part = "lead" if decides else "" if told else "side"
    announce(stage, result, f"{task.job}s", "" if told else task_text(stage, task), part)
    source = way if task.job == "lead" else beat_for(stage, task.job)
    text = source.success if task.success else source.failure
    if task.job == "guard" and not task.success and price and price.mishap:
        text = price.mishap
    # A card has one line for each beat, so a second helper and the player's own words need others.
    if task.own_words or not text or doubles_up(stage, task):
        outcome = "success" if task.success else "failure"
        tell_line(stage, f"{manner_of(stage, task)}_{outcome}", who=character.name)
        if task.job != "guard" or task.success:
            return
    # The Price follows from the card's own words for a failed Guard.
    narrate(stage, text, character)
    if task.job == "guard" and not task.success and text:
        stage.events[-1].data["mishap"] = True


def _scrounge(stage: Stage, character: Character, task: Task) -> None:
    gain = (None if task.own_words else beat_for(stage, "scrounge").gain) or gm_rules(
        stage.library
    ).leg.scrounge
    extra = gear_adds(stage, "scrounges") if gain.stores else 0
    grant(stage, replace(gain, stores=gain.stores + extra), character, character.name)


STEPS: Steps = {"set_to_work": set_to_work, "roll_beat": roll_beat, "finish_way": finish_way}
