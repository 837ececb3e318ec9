"""Passing a Leg: the verdict, the Price, the one sacrifice, and everyone's step."""

from typing import get_args

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital
from wanderer.wasteland.campaign import Play, Task, Walked
from wanderer.wasteland.character import Character, Owned
from wanderer.wasteland.equipment import everything, item_of
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, pay
from wanderer.wasteland.gm.scene import narrate, spoken, task_for
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.tells import outlook
from wanderer.wasteland.gm.voice import fresh_line, tell_line
from wanderer.wasteland.states import lower_band, state_name, step_down, step_up, threaten_step
from wanderer.wasteland.stores import lose
from wanderer.wasteland.terms import BROKEN, STEADY, TRACK_OF, Verdict

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
_LEG_AT_STAKE = "the Leg is passed", "the Leg is failed"
_PROBLEM_AT_STAKE = "their problem is solved", "their problem stands, but getting in passed the Leg"
_TOOK_ITS_TOLL = {
    "lead": "the strain of leading",
    "guard": "a long watch",
    "help": "hard work at another's elbow",
    "scrounge": "extra miles for a little food",
}
_WENT_BADLY = {
    "lead": "leading, and failing",
    "guard": "the guard failed",
    "help": "the help went wrong",
    "scrounge": "nothing to show for it",
}


def judge(play: Play) -> None:
    lead, way = task_for(play, "lead"), play.state.here.way
    if way and way.check and not (lead and lead.success):
        play.then("offer_sacrifice")
    else:
        play.then("weigh_guard", "")


def offer_sacrifice(play: Play) -> Asks[None]:
    """Once a Journey, something permanent can redeem a failed Lead."""
    state, leg, lead = play.state, play.state.here, task_for(play, "lead")
    character = state.member(lead.who) if lead else None
    given = None
    if lead and character and _sacrifice_matters(play):
        track = TRACK_OF[lead.check.attribute]
        floor, treasure = character.tracks[track].floor, _treasure(play)
        options = [Option("accept", "Accept the failure")]
        if floor > BROKEN:
            cost = f"a step down, and the {track.title()} floor falls to {state_name(floor - 1)} for good"
            options.append(Option("self", f"{character.name} pushes past all sense", cost))
        if treasure:
            options.append(Option("treasure", f"Give up the {item_of(play, treasure).name}", "for good"))
        if len(options) > 1:
            prompt = "Once a Journey, a sacrifice can save a failed Lead. Is this the time?"
            given = yield Question("sacrifice", prompt, options, "accept", facts=outlook(play))
        if given in ("self", "treasure"):
            state.used["journey"].append("sacrifice")
            _sacrifice(play, character, lead, treasure if given == "treasure" else None)
            play.then("weigh_guard", f"{character.name} paid for it with something that will not come back")
            return
    _conclude(play, False, f"{character.name if character else 'the Lead'} could not bring it off")
    if leg.card.kind == "trouble":
        play.then("start_encounter", 1)


def weigh_guard(play: Play, how: str) -> Asks[None]:
    """The way has worked. If the Guard failed, the Price is due."""
    state, leg = play.state, play.state.here
    lead, guard, price = task_for(play, "lead"), task_for(play, "guard"), leg.card.price
    leader, guardian = (state.member(task.who) if task else None for task in (lead, guard))
    how = how or (f"{leader.name} brought it off" if leader else "the way you chose could not fail")
    if price is None or (guard and guard.success):
        _conclude(play, True, f"{how}, and the guard held")
        return
    cost = cost_text(play, price.cost, guardian.name if guardian else "")
    pays = lead is None
    if lead and can_pay(play, price.cost):
        won, lost = _PROBLEM_AT_STAKE if leg.card.kind == "waypoint" else _LEG_AT_STAKE
        options = [
            Option("pay", spoken(play, price.do), f"costs {cost}; {won}", bill(play, price.cost)),
            Option("refuse", "Refuse", lost),
        ]
        prompt = "The Lead succeeded but the Guard did not. Pay the Price?"
        pays = (yield Question("price", prompt, options, "pay", facts=outlook(play))) == "pay"
    elif lead:
        play.say("cost", f"The Price is {cost}, and you do not have it.", "bad")
        tell_line(play, "price_too_high")
        _conclude(play, False, f"{how}, but you could not pay the Price")
        return
    else:
        play.say("cost", f"The Guard failed, so there is a Price: {spoken(play, price.do)}.", "bad")
    narrate(play, price.paid if pays else price.refused, guardian)
    if pays:
        pay(play, price.cost, guardian)
    _conclude(play, pays, f"{how}, {'and you paid the Price' if pays else 'but the Price went unpaid'}")


def close_leg(play: Play, verdict: str, why: str) -> None:
    state, leg, journey = play.state, play.state.here, play.state.road
    leg.verdict = VERDICTS[VERDICTS.index(verdict)]
    journey.walked.append(Walked(leg.card.id, leg.card.title, leg.verdict))
    tally = "" if journey.terms.hide_count else f" of {journey.count}"
    heading = f"PASSED, {journey.passed}{tally}" if verdict == "passed" else verdict.upper()
    text = f"{heading}: {capital(why)}."
    play.say(
        "verdict",
        text,
        "good" if verdict == "passed" else "bad" if verdict == "failed" else "plain",
        text,
        result=verdict,
    )
    if play.prose and not journey.terms.hide_count:
        _mark_turning_point(play, verdict == "passed")
    if state.here.plan:
        play.then("take_steps", int(verdict == "passed"))


def after_encounter(play: Play, outcome: str) -> None:
    """A fight that the crew chose decides the Leg. One that a failed Lead brought on does not."""
    if play.state.here.verdict is None:
        why = {"won": "you fought, and held the road", "paid": "you paid to end a fight you had begun"}
        play.then(
            "close_leg",
            "passed" if outcome == "won" else "failed",
            why.get(outcome, "the fight went against you"),
        )


def take_steps(play: Play, passed: int) -> None:
    """Everyone steps once, on the track that their beat drew on."""
    state, leg = play.state, play.state.here
    stepped, restful = set(), gm_rules(play.library).leg.plain_steps_up
    for task in leg.plan:
        character = state.member(task.who)
        if character is None or task.success is None or task.who in stepped:
            continue
        stepped.add(task.who)
        track = TRACK_OF[task.check.attribute]
        if task.success and task.reading == "positive":
            why = "a Positive success"
            moved = step_up(play, character, track, why)
        elif task.success and task.job in restful and (passed or task.job == "guard"):
            why = "a job well done" if passed else "a guard kept in a lost Leg"
            moved = step_up(play, character, track, why, STEADY)
        else:
            carried = (
                _TOOK_ITS_TOLL[task.job] if passed or task.job == "lead" else "good work in a lost cause"
            )
            threaten_step(play, character, track, carried if task.success else _WENT_BADLY[task.job])
            continue
        if not moved and play.prose:
            band = character.tracks[track]
            held = f"{character.name}'s {track.title()} stays {state_name(band.state)}: {why}"
            capped = band.state == band.ceiling
            limit = "It is at its ceiling." if capped else "Only a Positive success rises above Steady."
            text = (
                f"{held}, but that is its ceiling." if capped and task.reading == "positive" else f"{held}."
            )
            play.say("hold", text, "quiet", f"{held}. {limit}", who=character.name)
    leg.plan = []
    play.then("settle_falls")


def _conclude(play: Play, passed: bool, why: str) -> None:
    leg = play.state.here
    if leg.card.kind == "waypoint":
        # Getting in passed the Leg. Their problem is extra.
        leg.done += ["solved"] * passed
        play.say(
            "problem",
            f"Their problem {'is solved' if passed else 'stands'}: {why}.",
            "good" if passed else "bad",
        )
        play.then("take_steps", int(passed))
        return
    if passed and leg.card.rooms:
        play.then("search_site")
    play.then("close_leg", "passed" if passed else "failed", why)


def _sacrifice_matters(play: Play) -> bool:
    state = play.state
    if not gm_rules(play.library).leg.sacrifice or "sacrifice" in state.used["journey"]:
        return False
    ahead = outlook(play)
    # Not raised while the crew can still afford another failure after this one.
    close = ahead.needed > 0 and -2 <= ahead.legs_left - ahead.needed <= 0
    kind = state.here.card.kind
    return kind == "trouble" or (kind != "waypoint" and (close or state.road.terms.hide_count))


def _treasure(play: Play) -> Owned | None:
    least = gm_rules(play.library).leg.sacrifice_worth
    worthy = [o for o in everything(play) if not o.lent and not o.broken and item_of(play, o).worth >= least]
    return max(worthy, key=lambda owned: item_of(play, owned).worth, default=None)


def _sacrifice(play: Play, character: Character, lead: Task, treasure: Owned | None) -> None:
    track = TRACK_OF[lead.check.attribute]
    values = {"who": character.name, "thing": item_of(play, treasure).name if treasure else ""}
    text = fresh_line(play, "sacrifice_thing" if treasure else f"sacrifice_{track}", **values)
    play.say("sacrifice", text, "story", who=character.name)
    if treasure:
        lose(play, treasure)
    else:
        lower_band(play, character, track)
        step_down(play, character, track, "the sacrifice")


def _mark_turning_point(play: Play, passed: bool) -> None:
    """Say what is still at stake when the Count is won or lost with road to go."""
    ahead = outlook(play)
    if not ahead.legs_left:
        return
    if passed and ahead.needed == 0:
        play.say("stakes", "The Count is met. Each further Leg passed adds 1 salvage to your pay.", "good")
    elif not passed and ahead.needed == ahead.legs_left + 1:
        play.say(
            "stakes", "The Count is out of reach. One short still pays half; two short costs a floor.", "bad"
        )


STEPS = (judge, offer_sacrifice, weigh_guard, close_leg, after_encounter, take_steps)
