"""How a Leg runs: reaching it, presenting it, and making camp after it."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital, listed
from wanderer.wasteland.campaign import Leg, Play, Stop
from wanderer.wasteland.cards import Card
from wanderer.wasteland.character import halved_up
from wanderer.wasteland.equipment import everything, gear_adds, item_of, put_away
from wanderer.wasteland.gm.dealer import main_track, suits_crew
from wanderer.wasteland.gm.deck import (
    crew_has,
    dealer_for,
    give_words,
    hear_of,
    note_dealt,
    stops_ahead,
    teaser,
    uncast_card,
)
from wanderer.wasteland.gm.memory import note_settlement, plant_consequence, remembered
from wanderer.wasteland.gm.road import pursuit_owner
from wanderer.wasteland.gm.scene import bring_out, fresh_gear, narrate, spoken
from wanderer.wasteland.gm.tells import outlook
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.item_uses import wear_off_stimulants
from wanderer.wasteland.pace import feel_pace
from wanderer.wasteland.terms import TRACKS
from wanderer.wasteland.vitality import heal

_WHAT_IT_IS = {
    "passage": "open road",
    "crossing": "an obstacle",
    "meeting": "people",
    "site": "a place to search",
    "waypoint": "a settlement",
    "trouble": "danger",
}


def next_leg(play: Play) -> None:
    journey = play.state.road
    play.state.leg = None
    if not (ahead := stops_ahead(play)):
        play.then("reach_destination")
        return
    if journey.walked:
        play.then("camp")
    # Camp can change the pace, and with it which stop is next.
    if [stop for stop in ahead[:3] + journey.reserve if len(stop.cards) > 1]:
        play.then("hear_of_fork")
        play.then("take_fork")
    play.then("deal_leg")


def hear_of_fork(play: Play) -> None:
    for stop in stops_ahead(play)[:1]:
        if len(stop.cards) > 1:
            hear_of(play, stop)


def take_fork(play: Play) -> Asks[None]:
    stop = next(iter(stops_ahead(play)), None)
    if stop is None or len(stop.cards) < 2:
        return
    cards = dict(zip(("left", "right"), hear_of(play, stop), strict=False))
    options = [
        Option(side, capital(teaser(play, card)), _outline(card), card.kind) for side, card in cards.items()
    ]
    answer = yield Question("fork", "The road forks. Which way?", options, "left", facts=outlook(play))
    for side, card in cards.items():
        if side != answer:
            play.state.road.cast.pop(card.id, None)
            # Heard of but not seen: it waits until the fresh cards have run out, and then comes first.
            play.state.dealt = [card.id, *(id for id in play.state.dealt if id != card.id)]
    stop.cards, stop.known = [cards[answer].id], True


def deal_leg(play: Play) -> None:
    state, journey = play.state, play.state.road
    if not (ahead := stops_ahead(play)):
        play.then("next_leg")
        return
    state.legs_begun += 1
    state.rolls, state.used["leg"] = {}, []
    card = _card_at(play, ahead[0])
    leg = Leg(card, memory=ahead[0].memory if card.after else None)
    journey.cast.pop(ahead[0].cards[0], None)
    ahead[0].cards = [leg.card.id]
    leg.owner = pursuit_owner(play).id if leg.card.themes else None
    state.leg = leg
    note_dealt(play, card.id)
    if [owned for owned in everything(play) if owned.patched]:
        play.then("keep_patched")
    play.then("pay_rations")
    if journey.stalker and leg.card.kind == "waypoint":
        journey.stalker, journey.stalker_wounds = "", 0
        tell_line(play, "stalker_gives_up")
    elif journey.stalker:
        play.then("stalker_returns")
    play.then("present_leg", int(ahead[0].tipped))
    play.then("end_leg", journey.pace)


def present_leg(play: Play, tipped: int) -> None:
    leg = play.state.here
    card, leg.presented = leg.card, True
    play.say("leg", spoken(play, card.situation), "story", title=card.title, card=card.id, kind=card.kind)
    if leg.memory and leg.memory.deed not in card.situation:
        play.say("memory", remembered(leg.memory), who=leg.memory.name)
    _meet_hazard(play, card)
    for way in card.ways:
        if owned := fresh_gear(play, way.opened_with):
            bring_out(play, owned)
            leg.opened.append(way.id)
            play.say("hint", f"The {item_of(play, owned).name} gives you another way.", "good")
        elif tipped and way.hint:
            leg.done.append("tip")
            play.say("hint", f"Something you heard on the road: {spoken(play, way.hint)}")
    if card.lesson:
        play.say("lesson", card.lesson)
    play.then("reach_waypoint" if card.kind == "waypoint" else "choose_way")


def end_leg(play: Play, pace: str) -> None:
    state, leg = play.state, play.state.here
    if leg.card.kind == "waypoint" and leg.verdict == "passed":
        note_settlement(play)
    put_away(play)
    if leg.way and leg.way.detour and leg.verdict == "passed" and leg.owner is not None:
        play.then("review_pursuit", leg.owner)
    wear_off_stimulants(play)
    feel_pace(play, pace)
    _make_camp(play)
    if play.prose:
        states = {t.title(): sum(c.tracks[t].state for c in state.crew) / len(state.crew) for t in TRACKS}
        play.say("tally", "", series={"Stores": state.stores, **states})
    plant_consequence(play)
    _warn_of_trouble(play)
    if foresight := gear_adds(play, "foresight"):
        play.then("hear_of_road", foresight, 0)
    play.then("next_leg")


def _card_at(play: Play, stop: Stop) -> Card:
    """The stop's card, unless the crew has since lost something that it mentions."""
    card = hear_of(play, stop)[0]
    if card.needs and not suits_crew(card, crew_has(play)):
        return give_words(play, dealer_for(play, "instead").draw(card.kind))
    return card


def _outline(card: Card) -> str:
    track = main_track(card)
    return _WHAT_IT_IS[card.kind] + (f"; hard on {track.title()}" if track else "")


def _meet_hazard(play: Play, card: Card) -> None:
    if card.hazard is None or play.state.road.pace == "fast":
        return
    text = spoken(play, card.hazard.text)
    if owned := fresh_gear(play, card.hazard.unless):
        bring_out(play, owned)
        play.say("hazard", f"Hazard: {text} Answered by the {item_of(play, owned).name}.", "quiet")
    else:
        play.state.here.hazard = True
        play.say("hazard", f"Hazard: {text} Disfavor on every roll here.", "bad")


def _make_camp(play: Play) -> None:
    healed = []
    for character in play.state.crew:
        if character.hp < character.max_hp:
            hp = heal(character, halved_up(character.max_hp) + gear_adds(play, "camp_hp"))
            healed.append(f"{hp} HP to {character.name}")
    if healed:
        play.say("camp", f"Camp gives back {listed(healed)}.", "quiet")


def _warn_of_trouble(play: Play) -> None:
    for stop in stops_ahead(play)[:1]:
        card = uncast_card(play, stop.cards[0])
        if card and card.signs and len(stop.cards) == 1:
            stop.known = True
            narrate(play, hear_of(play, stop)[0].signs)


STEPS = (next_leg, hear_of_fork, take_fork, deal_leg, present_leg, end_leg)
