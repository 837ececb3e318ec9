"""The rolls of a Leg: side beats first, then the Lead."""

from msgspec.structs import replace

from wanderer.engine.questions import Asks
from wanderer.wasteland.campaign import Play, Task
from wanderer.wasteland.cards import Way
from wanderer.wasteland.character import Character
from wanderer.wasteland.equipment import gear_adds
from wanderer.wasteland.gm.costs import goods_of, grant, pay, toil_of
from wanderer.wasteland.gm.gradient import tilt
from wanderer.wasteland.gm.memory import remember, square_account
from wanderer.wasteland.gm.plan import (
    OWN_WAY,
    beat_for,
    doubles_up,
    manner_of,
    takes_score,
    task_attempt,
    task_text,
)
from wanderer.wasteland.gm.scene import bring_out, fresh_gear, narrate, spoken, task_for
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.resolution import Roll, announce, roll, take_score
from wanderer.wasteland.standing import move_standing
from wanderer.wasteland.states import threaten_step
from wanderer.wasteland.stores import break_item, break_transport
from wanderer.wasteland.terms import TRACK_OF

# The jobs in the order that they are rolled, each with what its dice are for.
_ORDER = {job: f"to {job.title()}" for job in ("scrounge", "help", "guard", "lead")}


def set_to_work(play: Play) -> None:
    state, leg = play.state, play.state.here
    way = _way(play)
    own = way.id == OWN_WAY
    play.say("way", way.do if own else f"{spoken(play, way.do)}.", "quiet", way=way.id, own_words=own)
    if way.cost:
        pay(play, goods_of(way.cost))
    if way.detour and leg.owner is not None:
        play.then("earn_mark", leg.owner)
    for job in _ORDER:
        for index, task in enumerate(leg.plan):
            if task.job == job:
                play.then("roll_beat", index)
    play.then("finish_way")
    play.then("judge")
    state.last_steps = {}


def roll_beat(play: Play, index: int) -> Asks[None]:
    state, leg = play.state, play.state.here
    task = leg.plan[index]
    character = state.member(task.who)
    if character is None or not character.hp:
        return
    tried = task_attempt(play, character, task)
    if takes_score(play, character, task, tried):
        result = take_score(tried)
    else:
        result = yield from roll(play, tried, "lead" if task.job == "lead" else "beat", _ORDER[task.job])
    task.success, task.reading = result.success, result.reading
    if play.prose:
        _tell_beat(play, character, task, result)
    else:
        announce(play, result)
    if not task.success:
        failed, track = state.road.failed_beats, TRACK_OF[task.check.attribute]
        failed[track] = failed.get(track, 0) + 1
    if task.job == "help":
        (leg.favor if task.success else leg.disfavor).append(f"{character.name}'s help")
    elif task.job == "scrounge" and task.success:
        _scrounge(play, character, task)
    elif task.job == "lead":
        character.led_leg = state.legs_begun
    tilt(play, character, result, task.check)


def finish_way(play: Play) -> None:
    """What the way costs in toil, what it wins or breaks, and who remembers it."""
    state, leg, way = play.state, play.state.here, _way(play)
    task = task_for(play, "lead") or task_for(play, "guard")
    actor = state.member(task.who) if task else None
    worked = way.check is None or bool(task and task.job == "lead" and task.success)
    if way.check is None:
        narrate(play, way.success, actor)
    if way.cost:
        pay(play, toil_of(way.cost), actor)
    if gear := fresh_gear(play, way.gear, way.hurried):
        bring_out(play, gear)
    if worked:
        grant(play, way.gain, actor)
    else:
        pay(play, way.harm, actor)
    if task and not worked and task.reading == "negative":
        guard = task_for(play, "guard")
        if leg.card.kind == "crossing" and guard and not guard.success:
            break_transport(play)
        elif gear:
            break_item(play, gear)
    if way.wrongs:
        remember(play, way.wrongs, "wronged", way.deed)
        for character in state.crew if gm_rules(play.library).leg.guilt else ():
            threaten_step(play, character, "spirit", "somebody else paid for it")
        wronged = leg.card.cast.get(way.wrongs)
        if wronged and actor in state.crew and actor and task and (task.reading == "negative" or not worked):
            move_standing(play, actor, wronged.group, -1, "people saw who did it")
    elif way.helps and worked:
        remember(play, way.helps, "helped", way.deed)
    if way.settles and worked:
        square_account(play)


def _way(play: Play) -> Way:
    way = play.state.here.way
    assert way is not None
    return way


def _tell_beat(play: Play, character: Character, task: Task, result: Roll) -> None:
    if task.own_words:
        play.say("action", f"{character.name}: {task.do}", "story", who=character.name)
    told = task.job == "lead" or task.own_words
    announce(play, result, f"{task.job}s", "" if told else task_text(play, task))
    way = _way(play)
    source = way if task.job == "lead" else beat_for(play, task.job)
    text = source.success if task.success else source.failure
    # A card has one line for each beat, so a second helper and the player's own words need others.
    if task.own_words or not text or doubles_up(play, task):
        outcome = "success" if task.success else "failure"
        tell_line(play, f"{manner_of(play, task)}_{outcome}", who=character.name)
        if task.job != "guard" or task.success:
            return
    # The Price follows from the card's own words for a failed Guard.
    narrate(play, text, character)


def _scrounge(play: Play, character: Character, task: Task) -> None:
    gain = (None if task.own_words else beat_for(play, "scrounge").gain) or gm_rules(
        play.library
    ).leg.scrounge
    extra = gear_adds(play, "scrounges") if gain.stores else 0
    grant(play, replace(gain, stores=gain.stores + extra), character)


STEPS = (set_to_work, roll_beat, finish_way)
