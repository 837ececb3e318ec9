"""How a Leg runs: reaching it, presenting it, and making camp after it."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, listed
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.components.character import halved_up
from wanderer.wasteland.components.terms import TRACKS
from wanderer.wasteland.gm.camp.item_uses import wear_off_stimulants
from wanderer.wasteland.gm.journey.director import main_track, suits_crew
from wanderer.wasteland.gm.journey.laying import pursuit_owner
from wanderer.wasteland.gm.journey.memory import note_settlement, plant_consequence, remembered
from wanderer.wasteland.gm.journey.pace import feel_pace
from wanderer.wasteland.gm.journey.stops import (
    crew_has,
    dealer_for,
    give_words,
    hear_of,
    note_dealt,
    teaser,
    uncast_card,
)
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import bring_out, fresh_gear, narrate, spoken
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.rules.equipment import everything, gear_adds, item_of, put_away
from wanderer.wasteland.rules.vitality import heal
from wanderer.wasteland.state.campaign import Leg, Stage, Stop, stops_ahead

_WHAT_IT_IS = {
    "passage": "open road",
    "crossing": "an obstacle",
    "meeting": "people",
    "site": "a place to search",
    "waypoint": "a settlement",
    "trouble": "danger",
}


def next_leg(stage: Stage) -> None:
    journey = stage.state.this_journey
    stage.state.leg = None
    if not (ahead := stops_ahead(stage)):
        stage.then("reach_destination")
        return
    if journey.walked:
        stage.then("camp")
    # Camp can change the pace, and with it which stop is next.
    if [stop for stop in ahead[:3] + journey.reserve if len(stop.cards) > 1]:
        stage.then("hear_of_fork")
        stage.then("take_fork")
    stage.then("deal_leg")


def hear_of_fork(stage: Stage) -> None:
    for stop in stops_ahead(stage)[:1]:
        if len(stop.cards) > 1:
            hear_of(stage, stop)


def take_fork(stage: Stage) -> Asks[None]:
    stop = next(iter(stops_ahead(stage)), None)
    if stop is None or len(stop.cards) < 2:
        return
    cards = dict(zip(("left", "right"), hear_of(stage, stop), strict=False))
    options = [
        Option(side, capital(teaser(stage, card)), _outline(card), card.kind) for side, card in cards.items()
    ]
    answer = yield Question("fork", "The road forks. Which way?", options, "left", facts=outlook(stage))
    for side, card in cards.items():
        if side != answer:
            stage.state.this_journey.heard.pop(card.id, None)
            # Heard of but not seen: it waits until the fresh cards have run out, and then comes first.
            stage.state.dealt = [card.id, *(id for id in stage.state.dealt if id != card.id)]
    stop.cards, stop.known = [cards[answer].id], True


def deal_leg(stage: Stage) -> None:
    state, journey = stage.state, stage.state.this_journey
    if not (ahead := stops_ahead(stage)):
        stage.then("next_leg")
        return
    state.legs_begun += 1
    state.rolls, state.used["leg"] = {}, []
    card = _card_at(stage, ahead[0])
    leg = Leg(card, memory=ahead[0].memory if card.after else None)
    journey.heard.pop(ahead[0].cards[0], None)
    ahead[0].cards = [leg.card.id]
    leg.owner = pursuit_owner(stage).id if leg.card.themes else None
    state.leg = leg
    note_dealt(stage, card.id)
    if [owned for owned in everything(stage) if owned.patched]:
        stage.then("keep_patched")
    stage.then("pay_rations")
    if journey.stalker and leg.card.kind == "waypoint":
        journey.stalker, journey.stalker_wounds = "", 0
        tell_line(stage, "stalker_gives_up")
    elif journey.stalker:
        stage.then("stalker_returns")
    stage.then("present_leg", int(ahead[0].tipped))
    stage.then("end_leg", journey.pace)


def present_leg(stage: Stage, tipped: int) -> None:
    leg = stage.state.this_leg
    card, leg.presented = leg.card, True
    stage.say("leg", spoken(stage, card.situation), "story", title=card.title, card=card.id, kind=card.kind)
    if leg.memory and leg.memory.deed not in card.situation:
        stage.say("memory", remembered(leg.memory), who=leg.memory.name)
    _meet_hazard(stage, card)
    for way in card.ways:
        if owned := fresh_gear(stage, way.opened_with):
            bring_out(stage, owned)
            leg.opened.append(way.id)
            stage.say("hint", f"The {item_of(stage, owned).name} gives you another way.", "good")
        elif tipped and way.hint:
            leg.done.append("tip")
            stage.say("hint", f"Something you heard on the road: {spoken(stage, way.hint)}")
    if card.lesson:
        stage.say("lesson", card.lesson)
    stage.then("reach_waypoint" if card.kind == "waypoint" else "choose_way")


def end_leg(stage: Stage, pace: str) -> None:
    state, leg = stage.state, stage.state.this_leg
    if leg.card.kind == "waypoint" and leg.verdict == "passed":
        note_settlement(stage)
    put_away(stage)
    if leg.way and leg.way.detour and leg.verdict == "passed" and leg.owner is not None:
        stage.then("review_pursuit", leg.owner)
    wear_off_stimulants(stage)
    feel_pace(stage, pace)
    _make_camp(stage)
    if stage.prose:
        states = {t.title(): sum(c.tracks[t].state for c in state.crew) / len(state.crew) for t in TRACKS}
        stage.say("tally", "", series={"Stores": state.stores, **states})
    plant_consequence(stage)
    _warn_of_trouble(stage)
    if foresight := gear_adds(stage, "foresight"):
        stage.then("hear_of_road", foresight, 0)
    stage.then("next_leg")


def _card_at(stage: Stage, stop: Stop) -> Card:
    """The stop's card, unless the crew has since lost something that it mentions."""
    card = hear_of(stage, stop)[0]
    if card.needs and not suits_crew(card, crew_has(stage)):
        return give_words(stage, dealer_for(stage, "instead").draw(card.kind))
    return card


def _outline(card: Card) -> str:
    track = main_track(card)
    return _WHAT_IT_IS[card.kind] + (f"; hard on {track.title()}" if track else "")


def _meet_hazard(stage: Stage, card: Card) -> None:
    if card.hazard is None or stage.state.this_journey.pace == "fast":
        return
    text = spoken(stage, card.hazard.text)
    if owned := fresh_gear(stage, card.hazard.unless):
        bring_out(stage, owned)
        stage.say("hazard", f"Hazard: {text} Answered by the {item_of(stage, owned).name}.", "quiet")
    else:
        stage.state.this_leg.hazard = True
        stage.say("hazard", f"Hazard: {text} Disfavor on every roll here.", "bad")


def _make_camp(stage: Stage) -> None:
    healed = []
    for character in stage.state.crew:
        if character.hp < character.max_hp:
            hp = heal(character, halved_up(character.max_hp) + gear_adds(stage, "camp_hp"))
            healed.append(f"{hp} HP to {character.name}")
    if healed:
        stage.say("camp", f"Camp gives back {listed(healed)}.", "quiet")


def _warn_of_trouble(stage: Stage) -> None:
    for stop in stops_ahead(stage)[:1]:
        card = uncast_card(stage, stop.cards[0])
        if card and card.signs and len(stop.cards) == 1:
            stop.known = True
            narrate(stage, hear_of(stage, stop)[0].signs)


STEPS: Steps = {
    "next_leg": next_leg,
    "hear_of_fork": hear_of_fork,
    "take_fork": take_fork,
    "deal_leg": deal_leg,
    "present_leg": present_leg,
    "end_leg": end_leg,
}
