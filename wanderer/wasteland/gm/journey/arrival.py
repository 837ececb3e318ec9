"""The end of a Journey, and the time before the next."""

from functools import partial

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, confirm, no_such_option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, counted
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.terms import STEADY, TRACKS
from wanderer.wasteland.gm.circumstances import ending_now
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.gm.journey.commissions import draw_commissions
from wanderer.wasteland.gm.journey.country import country_of
from wanderer.wasteland.gm.journey.errands import end_errand, errand_lines, recall_goal
from wanderer.wasteland.gm.journey.hardships import hardships_text
from wanderer.wasteland.gm.journey.own_errand import ask_about
from wanderer.wasteland.gm.journey.prospects import passed_in_vain
from wanderer.wasteland.gm.journey.routes import destination_town, pursuits_along, walk_route
from wanderer.wasteland.gm.journey.towns import leave_news, tell_news
from wanderer.wasteland.gm.voice import fresh_line, tell_line
from wanderer.wasteland.rules.equipment import put_away
from wanderer.wasteland.rules.states import step_up
from wanderer.wasteland.rules.stores import take_stores
from wanderer.wasteland.rules.vitality import rest
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Chapter, Commission, Ending, Stage
from wanderer.wasteland.state.orders import asks, order_hint

_LONGEST_GOAL = 200
_MANY_TESTS = 7


def reach_destination(stage: Stage) -> Asks[None]:
    """A pause before anything is paid, so that the last verdict can still be overruled."""
    journey = stage.state.this_journey
    prompt = f"{capital(journey.terms.destination)} is in sight."
    arguable = (
        1 <= journey.count - journey.passed <= 2 and journey.walked[-1:] and not journey.terms.hide_count
    )
    if asks(stage, "arrival") or (arguable and journey.walked[-1].verdict == "failed"):
        hint = order_hint(stage, "arrival", "Or overrule the last verdict first.")
        yield Question("arrive", prompt, [Option("on", "Walk in")], "on", hint=hint)
    else:
        stage.say("order", f"{prompt} You walk in.", "quiet")
    tell_news(stage, destination_town(stage))
    stage.then("interlude", "arrival")
    stage.then("arrive")


def arrive(stage: Stage) -> None:
    state, journey = stage.state, stage.state.this_journey
    terms, short, on_time = journey.terms, journey.count - journey.passed, journey.spare_days >= 0
    ending = ending_now(journey)
    result = "The Count is met" if short <= 0 else "One short" if short == 1 else f"{short} short"
    door = "You made the Door" if on_time else f"You missed the Door by {counted(-journey.spare_days, 'day')}"
    tracks = [character.tracks[track].state for character in state.crew for track in TRACKS]
    stage.say(
        "arrival",
        f"{counted(journey.passed, 'Leg')} passed against a Count of {journey.count}. {result}. {door}.",
        "good" if short <= 0 else "bad",
        title=capital(terms.destination),
        passed=journey.passed,
        count=journey.count,
        door=on_time,
        worn=sum(track < STEADY for track in tracks) / len(tracks),
    )
    if text := errand_lines(stage, "ending") or getattr(terms.pursuit.endings, ending):
        stage.say("story", text, "story")
    recall_goal(stage, ending)
    if short <= 0:
        state.met += 1
        grant(stage, Gain(worth=terms.pay - short))
    elif earned := passed_in_vain(journey) * gm_rules(stage.library).between.pay_when_lost:
        grant(stage, Gain(worth=earned))
    leave_news(stage)
    walk_route(stage)
    _write_chapter(stage, ending)
    stage.then("pay_arrival", max(0, short))
    stage.then("leave_road", int(on_time))


def turn_back(stage: Stage) -> Asks[None]:
    """No reward and no penalty, but the road back is eaten too."""
    state, journey = stage.state, stage.state.this_journey
    cost = min(state.stores, len(state.crew) * len(journey.walked))
    prompt = (
        f"Turn back to {journey.terms.origin}? No reward and no penalty; it costs {counted(cost, 'Store')}."
    )
    if not (yield from confirm("turn_back", prompt, "Turn back", "Go on")):
        return
    take_stores(stage, cost)
    values = {"origin": journey.terms.origin, "destination": journey.terms.destination}
    stage.say("turned_back", fresh_line(stage, "turning_back", **values), "story")
    if aftermath := errand_lines(stage, "abandoned"):
        stage.say("story", aftermath, "story")
    state.leg, state.visit, state.falls = None, None, []
    put_away(stage)
    _write_chapter(stage, "short", turned_back=True)
    stage.abandon_for("leave_road", 0)


def leave_road(stage: Stage, on_time: int) -> None:
    state = stage.state
    end_errand(stage)
    state.journey, state.scene, state.last_steps = None, None, {}
    for character in state.crew:
        character.hungry, character.led_leg, character.collapsed_until = False, -9, -1
    if state.begun == state.journeys:
        stage.then("end_or_go_on", on_time)
    else:
        stage.then("between_journeys", on_time)


def between_journeys(stage: Stage, on_time: int) -> None:
    state, rules = stage.state, gm_rules(stage.library).between
    for character in state.crew:
        rest(character, rules.rest_hours)
    stage.say("rest", "The crew rests until HP, Energy, Wounds and Fatigue have all come back.", "quiet")
    last = state.chapters[-1] if state.chapters else None
    relieved = bool(rules.relief and last and last.passed < last.count and not last.turned_back)
    if relieved:
        tell_line(stage, "relief")
    for character in state.crew:
        for track in character.worn_tracks[: None if relieved else rules.steps_up]:
            step_up(stage, character, track, "time among people", STEADY)
    if len(state.crew) < state.strength:
        stage.then("recruit", state.strength)
    stage.then("interlude", "between")
    stage.then("offer_jobs", rules.stores_a_head_on_time if on_time or relieved else rules.stores_a_head)


def offer_jobs(stage: Stage, stores_a_head: int) -> Asks[None]:
    state, jobs = stage.state, gm_rules(stage.library).between.jobs
    offers = draw_commissions(stage, jobs)
    options = [_job_option(stage, id, terms) for id, terms in zip(jobs, offers, strict=False)]
    refusal = "Refuse them all, and wait a season" if offers[1:] else "Put it off for a season"
    options.append(Option("wait", refusal, "nothing is lost"))
    prompt = f"Whoever sends you adds {counted(stores_a_head, 'Store')} a head. Which job do you take?"
    hint = "Or say in your own words what is worth walking to."
    answer = yield Question(
        "job", prompt, options, options[0].id, hint=hint, parse=partial(_own_goal, options)
    )
    if answer.startswith(":"):
        offers[0], answer = (yield from ask_about(stage, offers[0], answer[1:])), options[0].id
    if answer == "wait":
        state.waited += 1
        tell_line(stage, "waiting_a_season")
        stage.then("offer_jobs", stores_a_head)
    else:
        state.offers = offers
        stage.then("open_journey", list(jobs).index(answer), stores_a_head)


def _own_goal(options: list[Option], line: str) -> str:
    """A word alone is likelier a slip of the hand than an errand."""
    if " " not in line:
        raise no_such_option(options, line)
    if len(line) > _LONGEST_GOAL:
        raise Refused(f"That is {len(line)} characters. Keep it to {_LONGEST_GOAL}.")
    return f":{line}"


def _job_option(stage: Stage, id: str, terms: Commission) -> Option:
    door = (
        f"{counted(terms.spare_days, 'day')} to spare"
        if terms.spare_days >= 0
        else "the Door needs a Fast pace"
    )
    hard = hardships_text(stage, terms) if terms.hardships else f"hard on {terms.pursuit.leans.title()}"
    detail = f"pass {terms.count} of {terms.legs}; {door}; pays {terms.pay} salvage; {hard}"
    detail += "; thick with Hazards" * (terms.tests >= _MANY_TESTS)
    for name, town in pursuits_along(stage, country_of(stage), terms.route) if stage.prose else ():
        detail += f"; {name}'s Pursuit is at {town}"
    facts = (terms.legs, terms.count, terms.spare_days, terms.pay, terms.pursuit.leans)
    return Option(id, f"To {terms.destination}: {terms.pursuit.goal}", detail, facts)


def _write_chapter(stage: Stage, ending: Ending, turned_back: bool = False) -> None:
    state, journey = stage.state, stage.state.this_journey
    terms = journey.terms
    place = terms.origin if turned_back else terms.destination
    chapter = Chapter(
        journey.number,
        terms.pursuit.title,
        place,
        terms.contact,
        ending,
        journey.passed,
        journey.count,
        turned_back,
    )
    state.chapters.append(chapter)


STEPS: Steps = {
    "reach_destination": reach_destination,
    "arrive": arrive,
    "turn_back": turn_back,
    "leave_road": leave_road,
    "between_journeys": between_journeys,
    "offer_jobs": offer_jobs,
}
