"""Getting into a Waypoint, or not."""

from msgspec.structs import replace

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import listed
from wanderer.story.reading.setting import Listed, Setting
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import BARRED, NEUTRAL, TRUSTS
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, pay
from wanderer.wasteland.gm.listening import setting_of
from wanderer.wasteland.gm.odds_in_words import as_told
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.scenes.ideas import ask_choice
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.gm.talk.moments import before_way
from wanderer.wasteland.gm.waypoint.dealing import (
    guests,
    host,
    read_gradient,
    recount,
    talk,
    talk_options,
    talkers,
)
from wanderer.wasteland.gm.waypoint.market import draw_stock
from wanderer.wasteland.names import names_of
from wanderer.wasteland.rules.resolution import announce
from wanderer.wasteland.rules.standing import best_standing, standing
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.visit import Visit

_TALKING_IN = Check("resolve", "rapport")
# Below these odds, a crew that can pay the toll does so by default.
_WORTH_A_TRY = 0.7
_WAYS_IN = {
    "talk": (
        "talk our way in",
        "persuade the guard to let us in",
        "ask them to open the gate",
        "lie to them",
    ),
    "toll": ("pay the toll", "pay to get in", "bribe the guard", "offer them money"),
    "walk": ("walk on", "move on", "go around the town", "keep going", "leave"),
}


def reach_waypoint(stage: Stage) -> Asks[None]:
    group = host(stage)
    best, trust = best_standing(stage, group)
    if trust >= NEUTRAL:
        recount(stage, f"gate_{TRUSTS[trust]}", who=best.name)
        text = f"{best.name} is {TRUSTS[trust].title()} with {group.title()}, and gets the gate opened."
        stage.say("gate", text, "good", f"{text} Neutral or better gets a crew in.", entered=True)
        _enter(stage, f"you got in, and {best.name} spoke for you")
        return

    toll = gm_rules(stage.library).waypoint.gate_toll
    speakers = talkers(stage, stage.state.crew, group, _TALKING_IN)
    options = talk_options(stage, speakers, "talk", "talks you in", "a refusal fails the Leg")
    default = "talk" if speakers else "walk"
    if can_pay(stage, toll):
        reach = "" if speakers else "; the market only, with no bed or treatment"
        options.append(Option("toll", "Pay the toll", cost_text(stage, toll) + reach, bill(stage, toll)))
        if not speakers or as_told(speakers["roll"].chance) < _WORTH_A_TRY:
            default = "toll"
    options.append(Option("walk", "Walk on", "the Leg goes by"))
    prompt = f"The gate stays shut: nobody stands better than {TRUSTS[trust].title()} with {group.title()}."
    why = "Getting in passes the Leg. Nobody who is Barred can talk their way in."
    question = Question("gate", prompt, options, default, why=why, facts=outlook(stage))
    answer, _ = yield from ask_choice(stage, question, _outside)

    if answer == "walk":
        recount(stage, "gate_passed_by")
        stage.then("close_leg", "nothing", "you walked on past the gate")
    elif answer == "toll":
        recount(stage, "gate_toll")
        pay(stage, toll)
        _enter(stage, "you paid the toll, and got in")
    else:
        result = yield from talk(stage, speakers, answer, "gate", "at the gate")
        who = result.attempt.who
        announce(stage, result, "talks to the gate")
        recount(stage, f"gate_talk_{result.success:d}", who=who)
        read_gradient(stage, result)
        if result.success:
            _enter(stage, f"{who} talked you in")
        else:
            stage.then("close_leg", "failed", "you were turned away at the gate")


def _outside(stage: Stage) -> Setting:
    """The town's problem is not to be solved from here."""
    ways_in = [Listed(id, wordings) for id, wordings in _WAYS_IN.items()]
    return replace(setting_of(stage), listed=ways_in, hidden=())


def _enter(stage: Stage, entry: str) -> None:
    state = stage.state
    stores = gm_rules(stage.library).waypoint.stores_in_stock_a_head * len(state.crew)
    state.visit = Visit(entry, draw_stock(stage), stores)
    if stage.prose:
        _single_out_barred(stage)
    stage.then("hear_of_road", 2)
    stage.then("go_inside")


def go_inside(stage: Stage) -> None:
    card = stage.state.this_leg.card
    if stage.prose:
        present = listed([group.title() for group in card.groups])
        stage.say("waypoint", f"In {card.place}: {present}.", "quiet", name=card.place, groups=[*card.groups])
    narrate(stage, card.problem)
    before_way(stage)
    stage.then("spend_at_waypoint")


def _single_out_barred(stage: Stage) -> None:
    group, inside = host(stage), guests(stage)
    barred = [character for character in stage.state.crew if standing(stage, character, group) == BARRED]
    if not barred:
        return
    who = names_of(barred)
    fact = f"{who} {'is' if len(barred) == 1 else 'are'} Barred with {group.title()}"
    if barred[0] in inside:
        sponsor = best_standing(stage, group)[0].name
        recount(stage, "gate_vouched", who=who, sponsor=sponsor)
        stage.say("barred", f"{fact}, and let in on {sponsor}'s word.", "quiet")
    else:
        recount(stage, "gate_barred", who=who)
        why = "The Barred wait outside, unless somebody Trusted speaks for them."
        stage.say("barred", f"{fact}, and must wait outside: no bed, no treatment.", "bad", why)
