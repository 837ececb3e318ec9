"""How a Leg runs: reaching it, presenting it, and making camp after it."""

from msgspec.structs import replace

from wanderer.engine.events import Event
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, listed
from wanderer.wasteland.cards.card import Card, all_cards
from wanderer.wasteland.components.character import halved_up
from wanderer.wasteland.components.terms import TRACKS
from wanderer.wasteland.gm.camp.item_uses import wear_off_stimulants
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.director import main_track
from wanderer.wasteland.gm.journey.pace import feel_pace
from wanderer.wasteland.gm.journey.pursuits import pursuit_owner
from wanderer.wasteland.gm.journey.routes import waypoint_town
from wanderer.wasteland.gm.journey.settlements import note_settlement
from wanderer.wasteland.gm.journey.stops import (
    card_on_reaching,
    hear_of,
    is_trouble,
    laid_card,
    teaser,
)
from wanderer.wasteland.gm.journey.towns import tell_news
from wanderer.wasteland.gm.leg.lessons import teach
from wanderer.wasteland.gm.memory import remembered, returning
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.scenes.detours import with_clue
from wanderer.wasteland.gm.situation import bring_out, fresh_gear, narrate, spoken
from wanderer.wasteland.gm.talk.moments import at_days_end, before_way
from wanderer.wasteland.gm.threads import change, scope_for, with_lines
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.rules.equipment import everything, gear_adds, item_of, put_away
from wanderer.wasteland.rules.stores import PATCHED
from wanderer.wasteland.rules.vitality import heal
from wanderer.wasteland.state.campaign import Leg, Stage, stops_ahead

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
    if not stops_ahead(stage):
        stage.then("interlude", "road")
        stage.then("reach_destination")
        return
    if journey.walked:
        stage.then("interlude", "road")
        stage.then("camp")
        stage.then("halt")
    stage.then("hear_of_fork")
    stage.then("take_fork")
    stage.then("deal_leg")


def hear_of_fork(stage: Stage) -> None:
    """Choose the next stop's cards, before the question that a fork would bring."""
    for stop in stops_ahead(stage)[:1]:
        hear_of(stage, stop)


def take_fork(stage: Stage) -> Asks[None]:
    stop = next(iter(stops_ahead(stage)), None)
    if stop is None or not stop.forks:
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
            stage.state.world.seen.setdefault(card.id, 0)
    stop.cards, stop.known = [cards[answer].id], True


def deal_leg(stage: Stage) -> None:
    state, journey = stage.state, stage.state.this_journey
    if not (ahead := stops_ahead(stage)):
        stage.then("next_leg")
        return
    card = card_on_reaching(stage, ahead[0])
    state.legs_begun += 1
    just_patched = PATCHED in state.used["leg"]
    state.rolls, state.used["leg"] = {}, []
    leg = Leg(_as_things_stand(stage, card), deed=ahead[0].deed if card.after else None)
    if leg.card.themes:
        owner = pursuit_owner(stage)
        leg.owner, leg.card = owner.id, with_clue(stage, leg.card, owner)
    state.leg = leg
    state.world.note(card.id)
    if not just_patched and [owned for owned in everything(stage) if owned.patched]:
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
    about = {"title": spoken(stage, card.title), "card": card.id, "kind": card.kind, **_role_of(stage, card)}
    stage.events.append(Event("leg", spoken(stage, card.situation), "story", data=about))
    if card.kind == "waypoint":
        tell_news(stage, waypoint_town(stage))
    if (deed := returning(stage)) and deed.text not in card.situation:
        name = stage.state.world.entities[deed.whom].name
        stage.say("memory", remembered(stage, deed), who=name, feeling=deed.feeling)
    change(stage, card, card.then)
    _meet_hazard(stage, card)
    for way in card.ways:
        if owned := fresh_gear(stage, way.opened_with):
            bring_out(stage, owned)
            leg.opened.append(way.id)
            stage.say("hint", f"You have another way, with the {item_of(stage, owned).name}.", "good")
        elif tipped and way.hint:
            leg.done.append("tip")
            stage.say("hint", f"Something you heard on the road: {spoken(stage, way.hint)}")
    if card.lesson:
        stage.say("lesson", card.lesson)
    if card.kind != "waypoint":
        before_way(stage)
    stage.then("reach_waypoint" if card.kind == "waypoint" else "choose_way")


def end_leg(stage: Stage, pace: str) -> None:
    state, leg = stage.state, stage.state.this_leg
    if leg.card.kind == "waypoint":
        note_settlement(stage)
    put_away(stage)
    if leg.owner is not None:
        stage.then("after_pursuit_leg")
    elif leg.card.kind == "waypoint" and leg.verdict != "failed":
        stage.then("offer_detour", "waypoint")
    wear_off_stimulants(stage)
    feel_pace(stage, pace)
    at_days_end(stage)
    _make_camp(stage)
    if stage.prose:
        states = {t.title(): sum(c.tracks[t].state for c in state.crew) / len(state.crew) for t in TRACKS}
        stage.say("tally", "", series={"Stores": state.stores, **states})
    if state.last_steps:
        teach(stage, "steps")
    _warn_of_trouble(stage)
    if foresight := gear_adds(stage, "foresight"):
        stage.then("hear_of_road", foresight, 0)
    stage.then("next_leg")


def _as_things_stand(stage: Stage, card: Card) -> Card:
    """With the lines that hold written in, and without the ways that do not."""
    if not card.lines and not any(way.when or way.lines for way in card.ways):
        return card
    scope = scope_for(stage, card)
    ways = [
        replace(way, success=with_lines(scope, way.success, way.lines), lines=())
        for way in card.ways
        if scope.holds(way.when)
    ]
    return replace(card, situation=with_lines(scope, card.situation, card.lines), lines=(), ways=tuple(ways))


def _role_of(stage: Stage, card: Card) -> dict[str, str]:
    if card.after:
        # Prep ties a card for any deed to one Leg. That does not make it written for the deed.
        follows = all_cards(stage.library).get(card.id, card).followed
        return {"role": "return", "after": card.after} | ({"follows": follows} if follows else {})
    if card.returns:
        return {"role": "return", "after": card.returns}
    thread = threads_of(stage).get(card.thread)
    return {"role": thread.role if thread and thread.waits else "pursuit" if card.themes else "road"}


def _outline(card: Card) -> str:
    track = main_track(card)
    return _WHAT_IT_IS[card.kind] + (f"; hard on {track.title()}" if track else "")


def _meet_hazard(stage: Stage, card: Card) -> None:
    if card.hazard is None or stage.state.this_journey.pace == "fast":
        return
    text = spoken(stage, card.hazard.text)
    if owned := fresh_gear(stage, card.hazard.unless):
        bring_out(stage, owned)
        stage.say("hazard", f"Hazard: {text} No matter: you have the {item_of(stage, owned).name}.", "quiet")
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
        stage.book(("Camp", ", ".join(healed)), "camp", f"Camp gives back {listed(healed)}.")


def _warn_of_trouble(stage: Stage) -> None:
    for stop in stops_ahead(stage)[:1]:
        laid = laid_card(stage, stop.cards[0]) if stop.cards else None
        if not stop.forks and (is_trouble(stage, stop) or (laid and laid.signs)):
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
