"""Passing a Leg: the verdict, the Price, the one sacrifice, and everyone's step."""

from typing import get_args

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, out_of
from wanderer.wasteland.cards.card import Price
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.terms import BROKEN, STEADY, TRACK_OF, Verdict
from wanderer.wasteland.gm.costs import bill, cost_text, pay
from wanderer.wasteland.gm.deeds import remember, square_account
from wanderer.wasteland.gm.journey.prospects import mark_turning_point
from wanderer.wasteland.gm.leg.stakes import UNASKED, endangers, price_for, price_text
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import doer, narrate, spoken, task_for
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.states import lower_band, state_name, step_down, step_up, threaten_step
from wanderer.wasteland.rules.stores import lose
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Task, Walked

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


def judge(stage: Stage) -> None:
    lead, way = task_for(stage, "lead"), stage.state.this_leg.way
    if way and way.check and not (lead and lead.success):
        stage.then("offer_sacrifice" if _sacrifice_matters(stage) else "fail_lead")
    else:
        stage.then("weigh_guard", "")


def offer_sacrifice(stage: Stage) -> Asks[None]:
    """Once a Journey, something permanent can redeem a failed Lead."""
    state, leg, lead = stage.state, stage.state.this_leg, task_for(stage, "lead")
    character = state.member(lead.who) if lead else None
    given = None
    if lead and character:
        track = TRACK_OF[lead.check.attribute]
        floor, treasure = character.tracks[track].floor, _treasure(stage)
        options = [Option("accept", "Accept the failure")]
        if floor > BROKEN:
            cost = f"a step down, and the {track.title()} floor falls to {state_name(floor - 1)} for good"
            options.append(Option("self", f"{character.name} pushes past all sense", cost))
        if treasure:
            options.append(Option("treasure", f"Give up the {item_of(stage, treasure).name}", "for good"))
        if len(options) > 1:
            prompt = "Once a Journey, a sacrifice can save a failed Lead. Is this the time?"
            if price := _price_due(stage):
                prompt = f"The Price would be due as well: {price_text(stage, price, 'the Guard')}.\n{prompt}"
            given = yield Question("sacrifice", prompt, options, "accept", facts=outlook(stage))
        if given in ("self", "treasure"):
            state.used["journey"].append("sacrifice")
            leg.done.append(UNASKED)
            _sacrifice(stage, character, lead, treasure if given == "treasure" else None)
            stage.then("weigh_guard", f"{character.name} paid for it with something that will not come back")
            return
    fail_lead(stage)


def fail_lead(stage: Stage) -> None:
    lead = task_for(stage, "lead")
    character = stage.state.member(lead.who) if lead else None
    _conclude(stage, False, f"{character.name if character else 'the Lead'} could not bring it off")
    if stage.state.this_leg.card.kind == "trouble":
        stage.then("start_encounter", 1)


def weigh_guard(stage: Stage, how: str) -> Asks[None]:
    """The way has worked. If the Guard failed, the Price is due."""
    leg = stage.state.this_leg
    leader, guardian = doer(stage, "lead"), doer(stage, "guard")
    how = how or (f"{leader.name} brought it off" if leader else "the way you chose could not fail")
    if (price := _price_due(stage)) is None:
        _conclude(stage, True, f"{how}, and the guard held")
        return
    pays, fatal = True, guardian is not None and endangers(guardian, price.cost)
    start = len(stage.events)
    if asked := fatal or bool(task_for(stage, "lead") and UNASKED not in leg.done):
        won, lost = _PROBLEM_AT_STAKE if leg.card.kind == "waypoint" else _LEG_AT_STAKE
        cost = cost_text(stage, price.cost, guardian.name if guardian else "") + ", which would kill" * fatal
        options = [
            Option("pay", spoken(stage, price.do), f"costs {cost}; {won}", bill(stage, price.cost)),
            Option("refuse", "Refuse", lost),
        ]
        prompt = "The way worked, but the Guard failed. Pay the Price?"
        default = "refuse" if fatal else "pay"
        pays = (yield Question("price", prompt, options, default, facts=outlook(stage))) == "pay"
    else:
        text = f"The Guard failed, so there is a Price: {spoken(stage, price.do)}."
        stage.book(("", ""), "cost", text, "bad")
    narrate(stage, price.paid if pays else price.refused, guardian)
    if not asked:
        _follow_the_mishap(stage, start)
    if pays:
        pay(stage, price.cost, guardian, "Price")
    _conclude(stage, pays, f"{how}, {'and you paid the Price' if pays else 'but the Price went unpaid'}")


def _follow_the_mishap(stage: Stage, start: int) -> None:
    """A Price's words carry on from the Guard's failure, and make no sense after the way's success."""
    events = stage.events
    if mishaps := [at for at, event in enumerate(events[:start]) if event.data.get("mishap")]:
        after = mishaps[-1] + 1
        events[after:] = events[start:] + events[after:start]


def _price_due(stage: Stage) -> Price | None:
    """Never more than the crew was told, and never more than it has."""
    leg, guard = stage.state.this_leg, task_for(stage, "guard")
    return None if guard and guard.success else price_for(stage, leg.price or leg.card.price)


def close_leg(stage: Stage, verdict: str, why: str) -> None:
    state, leg, journey = stage.state, stage.state.this_leg, stage.state.this_journey
    leg.verdict = VERDICTS[VERDICTS.index(verdict)]
    journey.walked.append(Walked(leg.card.id, leg.card.title, leg.verdict, leg.card.kind))
    hidden = journey.terms.hide_count
    tally = journey.passed if hidden else out_of(journey.passed, journey.count)
    heading = f"PASSED, {tally}" if verdict == "passed" else verdict.upper()
    text = f"{heading}: {capital(why)}."
    shown = {"passed": journey.passed, "count": journey.count} if verdict == "passed" and not hidden else {}
    stage.say(
        "verdict",
        text,
        "good" if verdict == "passed" else "bad" if verdict == "failed" else "plain",
        text,
        result=verdict,
        reason=why,
        **shown,
    )
    if stage.prose and not journey.terms.hide_count:
        mark_turning_point(stage, verdict == "passed")
    if state.this_leg.plan:
        stage.then("take_steps", int(verdict == "passed"))


def after_encounter(stage: Stage, outcome: str) -> None:
    """A fight that the crew chose decides the Leg. One that a failed Lead brought on does not."""
    if stage.state.this_leg.verdict is None:
        why = {"won": "you fought, and held the road", "paid": "you paid to end a fight you had begun"}
        stage.then(
            "close_leg",
            "passed" if outcome == "won" else "failed",
            why.get(outcome, "the fight went against you"),
        )


def take_steps(stage: Stage, passed: int) -> None:
    """Everyone steps once, on the track that their beat drew on."""
    state, leg = stage.state, stage.state.this_leg
    stepped, restful = set(), gm_rules(stage.library).leg.plain_steps_up
    for task in leg.plan:
        character = state.member(task.who)
        if character is None or task.success is None or task.who in stepped:
            continue
        stepped.add(task.who)
        track = TRACK_OF[task.check.attribute]
        if task.success and task.reading == "positive":
            why = "a Positive success"
            moved = step_up(stage, character, track, why)
        elif task.success and task.job in restful and (passed or task.job == "guard"):
            why = "a job well done" if passed else "a guard kept in a lost Leg"
            moved = step_up(stage, character, track, why, STEADY)
        else:
            carried = (
                _TOOK_ITS_TOLL[task.job] if passed or task.job == "lead" else "good work in a lost cause"
            )
            threaten_step(stage, character, track, carried if task.success else _WENT_BADLY[task.job])
            continue
        if not moved and stage.prose:
            band = character.tracks[track]
            held = f"{character.name}'s {track.title()} stays {state_name(band.state)}: {why}"
            capped = band.state == band.ceiling
            limit = "It is at its ceiling." if capped else "Only a Positive success rises above Steady."
            text = (
                f"{held}, but that is its ceiling." if capped and task.reading == "positive" else f"{held}."
            )
            stage.book(("", ""), "hold", text, "quiet", f"{held}. {limit}", who=character.name)
    leg.plan = []
    stage.then("settle_falls")


def _conclude(stage: Stage, passed: bool, why: str) -> None:
    leg = stage.state.this_leg
    way, lead = leg.way, task_for(stage, "lead")
    # Nobody is grateful for a job that was left half done.
    if passed and way and (way.check is None or (lead and lead.success)):
        if way.settles:
            square_account(stage, leg.card)
        if way.helps and not way.wrongs:
            remember(stage, leg.card, way.helps, "helped", way.deed, way.id)
    if leg.card.kind == "waypoint":
        # Getting in passed the Leg. Their problem is extra.
        leg.done += ["solved"] * passed
        stage.say(
            "problem",
            f"Their problem {'is solved' if passed else 'stands'}: {why}."
            + " Getting in has passed the Leg all the same." * (not passed),
            "good" if passed else "bad",
        )
        stage.then("take_steps", int(passed))
        return
    if passed and leg.card.rooms:
        stage.then("search_site")
    stage.then("close_leg", "passed" if passed else "failed", why)


def _sacrifice_matters(stage: Stage) -> bool:
    state, rules = stage.state, gm_rules(stage.library).leg
    if not rules.sacrifice or "sacrifice" in state.used["journey"]:
        return False
    ahead = outlook(stage)
    # Not raised while the crew can still afford another failure after this one.
    close = ahead.needed > 0 and -2 <= ahead.legs_left - ahead.needed <= 0
    kind = state.this_leg.card.kind
    at_stake = kind != "waypoint" and (close or state.this_journey.terms.hide_count)
    return kind == "trouble" or (rules.sacrifice_for_count and at_stake)


def _treasure(stage: Stage) -> Owned | None:
    least = gm_rules(stage.library).leg.sacrifice_worth
    worthy = [
        o for o in everything(stage) if not o.lent and not o.broken and item_of(stage, o).worth >= least
    ]
    return max(worthy, key=lambda owned: item_of(stage, owned).worth, default=None)


def _sacrifice(stage: Stage, character: Character, lead: Task, treasure: Owned | None) -> None:
    track = TRACK_OF[lead.check.attribute]
    values = {"who": character.name, "thing": item_of(stage, treasure).name if treasure else ""}
    text = fresh_line(stage, "sacrifice_thing" if treasure else f"sacrifice_{track}", **values)
    stage.say("sacrifice", text, "story", who=character.name)
    if treasure:
        lose(stage, treasure)
    else:
        lower_band(stage, character, track)
        step_down(stage, character, track, "the sacrifice")


STEPS: Steps = {
    "judge": judge,
    "offer_sacrifice": offer_sacrifice,
    "fail_lead": fail_lead,
    "weigh_guard": weigh_guard,
    "close_leg": close_leg,
    "after_encounter": after_encounter,
    "take_steps": take_steps,
}
