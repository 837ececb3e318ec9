"""Setting out: the crew, the Party Pursuit, supplies and pace."""

from math import ceil

from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, counted
from wanderer.wasteland.cards.journey_file import Pressure
from wanderer.wasteland.cards.regions import region_phrase
from wanderer.wasteland.components.terms import PACES
from wanderer.wasteland.gm.journey.commissions import draw_commissions, from_file
from wanderer.wasteland.gm.journey.country import country_of
from wanderer.wasteland.gm.journey.errands import begin_errand
from wanderer.wasteland.gm.journey.hardships import tell_hardships
from wanderer.wasteland.gm.journey.laying import lay_road
from wanderer.wasteland.gm.journey.own_errand import HINT, ask_about
from wanderer.wasteland.gm.journey.pace import pace_options, set_pace
from wanderer.wasteland.gm.journey.pursuits import open_pursuits
from wanderer.wasteland.gm.journey.towns import leave_town
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.rules.equipment import acquire, gear_adds, item_of
from wanderer.wasteland.rules.stores import add_stores, fit_load, hauled, max_stores
from wanderer.wasteland.settings import LARGEST_WAGON_CREW, gm_rules
from wanderer.wasteland.state.campaign import Commission, Journey, Stage
from wanderer.wasteland.state.orders import asks, order_hint


def begin(stage: Stage) -> None:
    if not stage.state.crew:
        stage.say("welcome", stage.phrase("#welcome#", ""), title="Frontiers Wasteland")
        stage.then("choose_crew")
    stage.then("choose_saga")
    stage.then("take_journey_file" if stage.state.file else "first_commission")


def first_commission(stage: Stage) -> Asks[None]:
    state, jobs = stage.state, gm_rules(stage.library).between.jobs
    [terms] = draw_commissions(stage, dict(list(jobs.items())[:1]))
    goal = yield ask_text("goal", "What is worth walking to?", terms.pursuit.goal, hint=HINT)
    if goal != terms.pursuit.goal:
        terms = yield from ask_about(stage, terms, goal)
    elif not state.saga:
        # A saga's opening has questions enough.
        waiting = yield ask_text("waiting", "Who is waiting?", terms.pursuit.waiting, hint=HINT)
        if waiting != terms.pursuit.waiting:
            terms = yield from ask_about(stage, terms, goal, waiting)
    state.offers = [terms]
    stage.then("open_journey", 0, gm_rules(stage.library).for_crew(len(state.crew)).stores_a_head)


def take_journey_file(stage: Stage) -> Asks[None]:
    state, file = stage.state, stage.state.file
    assert file is not None
    pressure = file.pressures[0] if file.pressures else Pressure("")
    if len(file.pressures) > 1:
        options = [Option(pressure.id, capital(pressure.id), pressure.text) for pressure in file.pressures]
        answer = yield Question("pressure", f"{file.title}: under how much pressure?", options, options[0].id)
        pressure = next(pressure for pressure in file.pressures if pressure.id == answer)
    state.offers = [from_file(stage, file, pressure)]
    usual = gm_rules(stage.library).for_crew(len(state.crew)).stores_a_head
    stage.then(
        "open_journey",
        0,
        next(n for n in (pressure.stores_a_head, file.stores_a_head, usual) if n is not None),
    )


def open_journey(stage: Stage, offer: int, stores_a_head: int) -> None:
    state = stage.state
    terms, state.offers = state.offers[offer], []
    if terms.route:
        state.country = country_of(stage)
        leave_town(stage)
    if not state.chapters:
        state.strength = len(state.crew)
        # A crew file may bring Stores of its own.
        stores_a_head = 0 if state.stores else stores_a_head
    state.begun += 1
    state.used["journey"], state.last_steps = [], {}
    state.world.note(terms.pursuit.id)
    state.names += [terms.origin, terms.destination, *terms.contact.split(" ")[:2]] if stage.prose else []
    lent = _lend_transport(stage)
    add_stores(stage, stores_a_head * len(state.crew))
    door = terms.legs + terms.spare_days + gear_adds(stage, "days")
    state.journey = Journey(state.begun, terms, terms.count, door, file=state.file)
    state.file = None
    begin_errand(stage)
    open_pursuits(stage)
    lay_road(stage)
    if stage.prose:
        _announce(stage, terms, lent)
    stage.then("interlude", "start")
    if state.chapters:
        stage.then("provision")
    stage.then("choose_pace")


def provision(stage: Stage) -> Asks[None]:
    """Before a later Journey, the last one's pay can be turned into food."""
    state, rate = stage.state, gm_rules(stage.library).between.stores_for_a_worth
    most = min(state.salvage, (max_stores(stage) - state.stores) // rate) if rate else 0
    if most < 1:
        return
    amounts = {"all": most, "half": most // 2}
    options = [
        Option(id, f"Buy {counted(worth * rate, 'Store')}", f"for {worth} of your {state.salvage} salvage")
        for id, worth in amounts.items()
        if worth
    ]
    options.append(Option("keep", "Keep the salvage", "for beds, treatment and gear"))
    eaten = len(state.this_journey.stops) * len(state.crew)
    prompt = f"You have {counted(state.stores, 'Store')}, and the road will eat {eaten}. Buy more?"
    if asks(stage, "provisions"):
        default, hint = "all" if state.stores < eaten else "keep", order_hint(stage, "provisions")
        worth = amounts.get((yield Question("provision", prompt, options, default, hint=hint)), 0)
    else:
        worth = min(most, max(0, ceil((eaten - state.stores) / rate)))
    if worth:
        state.salvage -= worth
        bought = counted(add_stores(stage, worth * rate), "Store")
        why = "" if asks(stage, "provisions") else f"The road will eat {eaten} Stores. "
        stage.say("trade", f"{why}You buy {bought} for the road, for {worth} salvage.", "quiet")


def choose_pace(stage: Stage) -> Asks[None]:
    why = "Pace changes how many Legs you get, never how many you must pass. It can change at a Waypoint."
    answer = yield Question(
        "pace", "At what pace?", pace_options(stage), "average", why=why, facts=outlook(stage)
    )
    set_pace(stage, PACES[PACES.index(answer)])
    stage.then("next_leg")


def _lend_transport(stage: Stage) -> str:
    """No starting pack can hold a cart, so whoever sends the crew lends one. Returns what, if anything."""
    state = stage.state
    state.storage = [owned for owned in state.storage if not owned.lent]
    big = len(state.crew) > LARGEST_WAGON_CREW
    lent = []
    for id in ("hauler",) if big else ("wagon", "draft-animal"):
        if hauled(stage) < (45 if big else 30) and not any(
            o.id == id and not o.broken for o in state.storage
        ):
            lent.append(item_of(stage, acquire(stage, id, lent=True)).name)
    fit_load(stage)
    return " and a ".join(lent)


def _announce(stage: Stage, terms: Commission, lent: str) -> None:
    state, pursuit, file = stage.state, terms.pursuit, stage.state.this_journey.file
    because = getattr(pursuit.because, state.chapters[-1].ending) if state.chapters else ""
    brief = " ".join(filter(None, (because, pursuit.brief))) or f"From {terms.origin} to {terms.destination}."
    title = f"Journey {state.begun}: {pursuit.title}"
    stage.say("journey", brief, "story", title=title, origin=terms.origin, destination=terms.destination)
    if pursuit.door:
        stage.say("door", f"The Door: {pursuit.door}")
    count = (
        "how many you must pass is my secret" if terms.hide_count else f"pass {terms.count} to arrive well"
    )
    country = region_phrase(stage.library, terms.region, file.country if file else "")
    lines = [
        f"{capital(terms.season)} {country}. {counted(terms.legs, 'Leg')}; {count}.",
        (f"You are lent a {lent}. " if lent else "") + f"Stores {state.stores} of {max_stores(stage)}, "
        f"and the crew eats {len(state.crew)} a Leg.",
    ]
    if state.stores < len(state.crew) * (terms.legs - 1):
        lines[-1] += " That will not last, so scrounge and trade as you go."
    stage.say("terms", "\n".join(lines))
    tell_hardships(stage, terms)


STEPS: Steps = {
    "begin": begin,
    "first_commission": first_commission,
    "take_journey_file": take_journey_file,
    "open_journey": open_journey,
    "provision": provision,
    "choose_pace": choose_pace,
}
