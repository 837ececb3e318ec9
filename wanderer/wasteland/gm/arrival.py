"""The end of a Journey, and the time before the next."""

from wanderer.engine.questions import Asks, Option, Question, confirm
from wanderer.engine.words import capital, counted
from wanderer.wasteland.campaign import Chapter, Commission, Ending, Play
from wanderer.wasteland.cards import Gain
from wanderer.wasteland.equipment import put_away
from wanderer.wasteland.gm.commissions import draw_commissions
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.voice import fresh_line, tell_line
from wanderer.wasteland.states import step_up
from wanderer.wasteland.stores import take_stores
from wanderer.wasteland.terms import STEADY, TRACKS
from wanderer.wasteland.vitality import rest

_CHAPTERS_KEPT = 10


def reach_destination(play: Play) -> Asks[None]:
    """A pause before anything is paid, so that the last verdict can still be overruled."""
    prompt = f"{capital(play.state.road.terms.destination)} is in sight."
    yield Question("arrive", prompt, [Option("on", "Walk in")], "on")
    play.then("arrive")


def arrive(play: Play) -> None:
    state, journey = play.state, play.state.road
    terms, short, on_time = journey.terms, journey.count - journey.passed, journey.spare_days >= 0
    ending: Ending = "short" if short > 0 else "well" if on_time else "late"
    result = "The Count is met" if short <= 0 else "One short" if short == 1 else f"{short} short"
    door = "You made the Door" if on_time else f"You missed the Door by {counted(-journey.spare_days, 'day')}"
    tracks = [character.tracks[track].state for character in state.crew for track in TRACKS]
    play.say(
        "arrival",
        f"{counted(journey.passed, 'Leg')} passed against a Count of {journey.count}. {result}. {door}.",
        "good" if short <= 0 else "bad",
        title=capital(terms.destination),
        passed=journey.passed,
        count=journey.count,
        door=on_time,
        worn=sum(track < STEADY for track in tracks) / len(tracks),
    )
    if text := getattr(terms.pursuit.endings, ending):
        play.say("story", text, "story")
    if short <= 0:
        state.met += 1
        grant(play, Gain(worth=terms.pay - short))
    _write_chapter(play, ending)
    play.then("pay_arrival", max(0, short))
    play.then("leave_road", int(on_time))


def turn_back(play: Play) -> Asks[None]:
    """No reward and no penalty, but the road back is eaten too."""
    state, journey = play.state, play.state.road
    cost = min(state.stores, len(state.crew) * len(journey.walked))
    prompt = (
        f"Turn back to {journey.terms.origin}? No reward and no penalty; it costs {counted(cost, 'Store')}."
    )
    if not (yield from confirm("turn_back", prompt, "Turn back", "Go on")):
        return
    take_stores(play, cost)
    values = {"origin": journey.terms.origin, "destination": journey.terms.destination}
    play.say("turned_back", fresh_line(play, "turning_back", **values), "story")
    state.leg, state.visit, state.falls = None, None, []
    put_away(play)
    _write_chapter(play, "short", turned_back=True)
    play.abandon_for("leave_road", 0)


def leave_road(play: Play, on_time: int) -> None:
    state = play.state
    state.journey, state.last_steps = None, {}
    for character in state.crew:
        character.hungry, character.led_leg, character.collapsed_until = False, -9, -1
    if state.begun == state.journeys:
        play.then("end_or_go_on", on_time)
    else:
        play.then("between_journeys", on_time)


def between_journeys(play: Play, on_time: int) -> None:
    state, rules = play.state, gm_rules(play.library).between
    for character in state.crew:
        rest(character, rules.rest_hours)
    play.say("rest", "The crew rests until HP, Energy, Wounds and Fatigue have all come back.", "quiet")
    for character in state.crew:
        for track in character.worn_tracks[: rules.steps_up]:
            step_up(play, character, track, "time among people", STEADY)
    if len(state.crew) < state.strength:
        play.then("recruit", state.strength)
    play.then("offer_jobs", rules.stores_a_head_on_time if on_time else rules.stores_a_head)


def offer_jobs(play: Play, stores_a_head: int) -> Asks[None]:
    state, jobs = play.state, gm_rules(play.library).between.jobs
    offers = draw_commissions(play, jobs)
    options = [_job_option(id, terms) for id, terms in zip(jobs, offers, strict=True)]
    options.append(Option("wait", "Refuse them all, and wait a season", "nothing is lost"))
    prompt = f"Whoever sends you adds {counted(stores_a_head, 'Store')} a head. Which job do you take?"
    answer = yield Question("job", prompt, options, options[0].id)
    if answer == "wait":
        state.waited += 1
        tell_line(play, "waiting_a_season")
        play.then("offer_jobs", stores_a_head)
    else:
        state.offers = offers
        play.then("open_journey", list(jobs).index(answer), stores_a_head)


def _job_option(id: str, terms: Commission) -> Option:
    door = (
        f"{counted(terms.spare_days, 'day')} to spare"
        if terms.spare_days >= 0
        else "the Door needs a Fast pace"
    )
    track = terms.pursuit.leans.title()
    detail = f"pass {terms.count} of {terms.legs}; {door}; pays {terms.pay} salvage; hard on {track}"
    facts = (terms.legs, terms.count, terms.spare_days, terms.pay, terms.pursuit.leans)
    return Option(id, f"To {terms.destination}: {terms.pursuit.goal}", detail, facts)


def _write_chapter(play: Play, ending: Ending, turned_back: bool = False) -> None:
    state, journey = play.state, play.state.road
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
    state.chapters = [*state.chapters, chapter][-_CHAPTERS_KEPT:]


STEPS = (reach_destination, arrive, turn_back, leave_road, between_journeys, offer_jobs)
