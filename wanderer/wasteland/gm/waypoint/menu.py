"""Inside a Waypoint: one menu, until the crew leaves."""

import re

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, NoSuchOption, Option, Question, no_such_option
from wanderer.engine.words import capital, counted, stem, stems
from wanderer.wasteland.gm.camp.actions import scene_actions
from wanderer.wasteland.gm.costs import cost_text
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import at_hand, narrate, spoken
from wanderer.wasteland.gm.waypoint.dealing import host, recount, visiting
from wanderer.wasteland.gm.waypoint.market import market_summary
from wanderer.wasteland.gm.waypoint.offers import (
    SMALL,
    Offer,
    chosen_offer,
    hand_over,
    loathness,
    offer_question,
    offer_text,
    read_offer,
    suggest,
    worth_of,
)
from wanderer.wasteland.gm.waypoint.services import SERVICES, Means, Purchase, means_of
from wanderer.wasteland.rules.standing import best_standing, move_standing
from wanderer.wasteland.rules.stores import short_of_rations
from wanderer.wasteland.state.campaign import Stage, stops_ahead

_WHY = "Beds are free to those who stand best here. Treatment is once a night, and stops at Steady."
# What people type for a thing that the menu calls something else.
_OTHER_WORDS = {
    "bed": stems("sleep rest inn"),
    "food": stems("eat supplies"),
    "treat": stems("heal doctor"),
    "mend": stems("repair fix"),
    "trade": stems("shop market sell barter"),
    "leave": stems("go onward continue done"),
}


def spend_at_waypoint(stage: Stage) -> Asks[None]:
    from wanderer.wasteland.gm.waypoint import ideas

    state, visit = stage.state, visiting(stage)
    means = means_of(stage)
    purchases: dict[str, Purchase] = {}
    offers: dict[str, Offer | None] = {}
    options = []
    for id, service in SERVICES.items():
        if (quote := service.quote(stage, means, "")) and quote.price <= worth_of(quote.lots):
            purchases[id], offers[id] = quote, _painless_offer(quote)
            options.append(Option(id, quote.label, _terms(stage, quote, offers[id]), quote))
    actions = scene_actions(stage)
    options += [Option(action.id, action.label, action.detail) for action in actions.values()]
    options += _other_options(stage, means)

    def order(line: str) -> tuple[str, Purchase, Offer | None]:
        """Read a line such as "food 6 with rope"."""
        asked, *paying = re.split(r"\s+with\s+", line, maxsplit=1, flags=re.IGNORECASE)
        id, _, typed = asked.partition(" ")
        id = id.casefold()
        if id not in purchases or not (purchase := SERVICES[id].quote(stage, means, typed.strip())):
            raise no_such_option(options, line)
        if purchase.price > (most := worth_of(purchase.lots)):
            raise Refused(f"That would cost {purchase.price} Worth, and you can raise {most}.")
        if paying and purchase.price:
            return id, purchase, read_offer(stage, purchase.lots, purchase.price, paying[0])
        # A changed order has a price that the menu did not show, so it is put to the player.
        return id, purchase, None if purchase.price else []

    def parse(line: str) -> str:
        for option in options:
            if stem(line) in _OTHER_WORDS.get(option.id, ()):
                return option.id
        try:
            order(line)
        except NoSuchOption:
            ideas.check_idea(stage, options, line)
            return f":{line}"
        except Refused:
            # "Treat the sick mule" is no order for treatment if that is the town's problem.
            if not ideas.is_about_problem(stage, line):
                raise
            ideas.check_idea(stage, options, line)
            return f":{line}"
        return f"typed {line}"

    # Their problem comes first, so that its pay can go toward a bed, and the bed can undo its wear.
    suggested = [
        option.id for option in options if option.id == "problem" and "problem" not in state.this_leg.done
    ]
    wanted = [id for id, p in purchases.items() if p.wanted and offers[id] is not None]
    suggested += sorted(wanted, key=lambda id: not (id == "food" and short_of_rations(stage)))
    credit = f", {visit.credit} credit" if visit.credit else ""
    goods = f"{counted(state.stores, 'Store')}{credit} and {state.salvage or 'no'} salvage"
    answer = yield Question(
        "waypoint",
        f"What do you do in {state.this_leg.card.place}? You have {goods}.",
        options,
        next(iter(suggested), "leave"),
        hint=_hint(purchases) if stage.prose else "",
        why=_WHY,
        parse=parse,
        facts=outlook(stage),
        hears=lambda line: ideas.means_something(stage, line),
    )
    if answer.startswith(":") and not (answer := (yield from ideas.try_idea(stage, options, answer[1:]))):
        if state.visit:
            stage.then("spend_at_waypoint")
        return
    if answer in purchases:
        yield from _buy(stage, answer, purchases[answer], offers[answer])
    elif answer.startswith("typed "):
        yield from _buy(stage, *order(answer.removeprefix("typed ")))
    elif answer in actions:
        stage.then(*actions[answer].step)
    elif answer == "leave":
        recount(stage, "waypoint_leaving")
        state.visit = None
        stage.then("close_leg", "passed", visit.entry)
        return
    elif answer == "request" and (refusal := state.this_leg.card.refusal):
        visit.refused = True
        narrate(stage, refusal.text)
        stage.say("refused", "That is not to be had here at any price.", "quiet")
    elif answer == "problem":
        state.this_leg.done.append("problem")
        stage.then("choose_way")
        stage.then("earn_standing")
    else:
        stage.then("browse_market" if answer == "trade" else "change_pace")
    stage.then("spend_at_waypoint")


def earn_standing(stage: Stage) -> None:
    """Solving a Waypoint's problem is done in front of everybody, so it can move the Lead's standing."""
    state = stage.state
    if "solved" in state.this_leg.done:
        # A way that needs no roll has no Lead, and then the credit goes to whoever spoke for the crew.
        leads = [character for character in state.crew if character.led_leg == state.legs_begun]
        lead = leads[0] if leads else best_standing(stage, host(stage))[0]
        move_standing(stage, lead, host(stage), 1, f"all of {state.this_leg.card.place} saw it done")


def _buy(stage: Stage, id: str, purchase: Purchase, offer: Offer | None) -> Asks[None]:
    if offer is None:
        prompt = f"{capital(purchase.got)}: {purchase.price} Worth."
        answer = yield offer_question(stage, purchase.lots, purchase.price, prompt)
        offer = chosen_offer(stage, purchase.lots, purchase.price, answer)
    if offer is not None:
        hand_over(stage, offer, purchase.price, purchase.got)
        SERVICES[id].deliver(stage, purchase)


def _painless_offer(purchase: Purchase) -> Offer | None:
    """An offer small enough to be paid straight from the menu."""
    offer = suggest(purchase.lots, purchase.price)
    return offer if offer is not None and loathness(offer) <= SMALL else None


def _terms(stage: Stage, purchase: Purchase, offer: Offer | None) -> str:
    if not stage.prose:
        return ""
    costs = [cost_text(stage, purchase.extra)]
    if purchase.price:
        costs.append(offer_text(offer) if offer else f"{purchase.price} Worth")
    cost = ", ".join(part for part in costs if part)
    return f"{purchase.effect}; {f'costs {cost}' if cost else 'free'}"


def _other_options(stage: Stage, means: Means) -> list[Option]:
    leg = stage.state.this_leg
    card, options = leg.card, []
    if market := market_summary(stage, means.trusts):
        options.append(Option("trade", "Trade for gear", market))
    if card.ways and leg.way is None and at_hand(stage):
        options.append(Option("problem", "Take on their problem", spoken(stage, card.goal).rstrip(".")))
    if card.refusal and not visiting(stage).refused:
        options.append(Option("request", spoken(stage, card.refusal.do)))
    if stops_ahead(stage):
        options.append(Option("pace", "Change pace", f"now {stage.state.this_journey.pace.title()}"))
    credit = visiting(stage).credit
    return [*options, Option("leave", "Move on", f"{credit} Worth of credit is lost" if credit else "")]


def _hint(purchases: dict[str, Purchase]) -> str:
    examples = []
    if food := purchases.get("food"):
        examples.append(f"food {food.stores}")
    if treatment := purchases.get("treat"):
        examples.append(f"treat {treatment.who[0].name} {treatment.tracks[0]}")
    for id, purchase in purchases.items():
        if purchase.price and (item := next((lot.name for lot in purchase.lots if lot.owned), None)):
            examples.append(f"{id} with {item.casefold()}")
            break
    terms = f", or name your terms: {' / '.join(examples)}" if examples else "."
    return f"Or look, ask, type an idea{terms}"
