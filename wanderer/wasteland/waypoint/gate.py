"""Getting into a Waypoint, or not."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import listed
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, pay
from wanderer.wasteland.gm.scene import narrate
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.tells import as_told, outlook
from wanderer.wasteland.names import names_of
from wanderer.wasteland.resolution import announce
from wanderer.wasteland.standing import best_standing, standing
from wanderer.wasteland.terms import BARRED, NEUTRAL, TRUSTS
from wanderer.wasteland.waypoint.dealing import (
    guests,
    host,
    read_gradient,
    recount,
    talk,
    talk_options,
    talkers,
)
from wanderer.wasteland.waypoint.market import draw_stock
from wanderer.wasteland.waypoint.state import Visit

_TALKING_IN = Check("resolve", "rapport")
# Below these odds, a crew that can pay the toll does so by default.
_WORTH_A_TRY = 0.7


def reach_waypoint(play: Play) -> Asks[None]:
    group = host(play)
    best, trust = best_standing(play, group)
    if trust >= NEUTRAL:
        recount(play, f"gate_{TRUSTS[trust]}", who=best.name)
        text = f"{best.name} is {TRUSTS[trust].title()} with {group.title()}, and gets the gate opened."
        play.say("gate", text, "good", f"{text} Neutral or better gets a crew in.", entered=True)
        _enter(play, f"you got in, and {best.name} spoke for you")
        return

    toll = gm_rules(play.library).waypoint.gate_toll
    speakers = talkers(play, play.state.crew, group, _TALKING_IN)
    options = talk_options(play, speakers, "talk", "talks you in", "a refusal fails the Leg")
    default = "talk" if speakers else "walk"
    if can_pay(play, toll):
        reach = "" if speakers else "; the market only, with no bed or treatment"
        options.append(Option("toll", "Pay the toll", cost_text(play, toll) + reach, bill(play, toll)))
        if not speakers or as_told(speakers["roll"].chance) < _WORTH_A_TRY:
            default = "toll"
    options.append(Option("walk", "Walk on", "the Leg goes by"))
    prompt = f"The gate stays shut: nobody stands better than {TRUSTS[trust].title()} with {group.title()}."
    why = "Getting in passes the Leg. Nobody who is Barred can talk their way in."
    answer = yield Question("gate", prompt, options, default, why=why, facts=outlook(play))

    if answer == "walk":
        recount(play, "gate_passed_by")
        play.then("close_leg", "nothing", "you walked on past the gate")
    elif answer == "toll":
        recount(play, "gate_toll")
        pay(play, toll)
        _enter(play, "you paid the toll, and got in")
    else:
        result = yield from talk(play, speakers, answer, "gate", "at the gate")
        who = result.attempt.who
        announce(play, result, "talks to the gate")
        recount(play, f"gate_talk_{result.success:d}", who=who)
        read_gradient(play, result)
        if result.success:
            _enter(play, f"{who} talked you in")
        else:
            play.then("close_leg", "failed", "you were turned away at the gate")


def _enter(play: Play, entry: str) -> None:
    state, card = play.state, play.state.here.card
    stores = gm_rules(play.library).waypoint.stores_in_stock_a_head * len(state.crew)
    state.visit = Visit(entry, draw_stock(play), stores)
    if play.prose:
        _single_out_barred(play)
        present = listed([group.title() for group in card.groups])
        play.say("waypoint", f"In {card.place}: {present}.", "quiet", name=card.place, groups=[*card.groups])
    narrate(play, card.problem)
    play.then("hear_of_road", 2)
    play.then("spend_at_waypoint")


def _single_out_barred(play: Play) -> None:
    group, inside = host(play), guests(play)
    barred = [character for character in play.state.crew if standing(play, character, group) == BARRED]
    if not barred:
        return
    who = names_of(barred)
    fact = f"{who} {'is' if len(barred) == 1 else 'are'} Barred with {group.title()}"
    if barred[0] in inside:
        sponsor = best_standing(play, group)[0].name
        recount(play, "gate_vouched", who=who, sponsor=sponsor)
        play.say("barred", f"{fact}, and let in on {sponsor}'s word.", "quiet")
    else:
        recount(play, "gate_barred", who=who)
        why = "The Barred wait outside, unless somebody Trusted speaks for them."
        play.say("barred", f"{fact}, and must wait outside: no bed, no treatment.", "bad", why)
