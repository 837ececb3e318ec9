"""Detours: offering one for somebody's Pursuit, and playing the part of it that is found there."""

from math import ceil

from msgspec.structs import replace

from wanderer.engine.questions import Asks, ask_text
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import fill, full_stop, map_text
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.scene import SEEKER, Scene, scenes_at
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.costs import can_pay
from wanderer.wasteland.gm.crew.bonds import set_fact
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import Casting
from wanderer.wasteland.gm.journey.country import drawn_to
from wanderer.wasteland.gm.journey.pursuits import (
    add_to_tally,
    answered,
    clue_for,
    in_turn,
    next_lead,
    tally,
    tend_pursuits,
    thread_of,
)
from wanderer.wasteland.gm.journey.routes import destination_town, waypoint_town
from wanderer.wasteland.gm.scenes.playing import play_scene
from wanderer.wasteland.gm.situation import verbatim
from wanderer.wasteland.gm.threads import thread_lines
from wanderer.wasteland.state.campaign import Stage, stops_ahead

# The rulebook's three Marks each in five Journeys.
_MARKS_A_JOURNEY = 0.6
_TOWNS = {"waypoint": waypoint_town, "arrival": destination_town}


def offer_detour(stage: Stage, moment: str) -> None:
    """At a town that a Pursuit names, or else to whoever is next while the crew is short of Marks."""
    state = stage.state
    if not state.crew or (moment == "road" and not _late_on_the_road(stage)):
        return
    tend_pursuits(stage)
    town = _TOWNS[moment](stage) if moment in _TOWNS else None
    if drawn := [who for who in drawn_to(state.crew, town) if _unanswered(stage, who)] if town else []:
        for who in drawn:
            stage.then("reach_named_town", who.id, moment)
        return
    # A Journey file is somebody's prepared road, and has its Pursuit Leg.
    if state.journey and state.journey.file:
        return
    taken = sum(tally(stage, who, "detours") for who in state.crew) + _leg_to_come(stage)
    pace = _MARKS_A_JOURNEY * state.begun
    if taken >= ceil(pace * len(state.crew)):
        return
    for who in in_turn(stage):
        if who.hp and tally(stage, who, "offered") < state.begun and tally(stage, who, "detours") < pace:
            _offer(stage, who, moment, {"clue": clue_for(stage, who)})
            return


def reach_named_town(stage: Stage, id: int, moment: str) -> None:
    town = _TOWNS[moment](stage)
    if (who := stage.state.member(id)) and town and (thread := thread_of(stage, who)):
        stage.state.world.entities[thread.id].facts["town"] = "here"
        _offer(stage, who, "town", {"place": town.name})


def with_clue(stage: Stage, card: Card, owner: Character) -> Card:
    """A Pursuit Leg that says where its owner's Pursuit leads next."""
    if not stage.prose:
        return card
    slots = {"clue": clue_for(stage, owner)}
    return map_text(card, lambda text: fill(text, slots))


def after_pursuit_leg(stage: Stage) -> None:
    """A detour finds something whether or not the Leg was passed, as it earns the Mark either way."""
    leg = stage.state.this_leg
    if (who := stage.state.member(leg.owner)) is None:
        return
    tend_pursuits(stage)
    if not (leg.way and leg.way.detour):
        add_to_tally(stage, who, "refused")
    elif next_lead(stage, who):
        # A prepared card has a clue of its own, and a pack's may have none.
        if stage.prose and (clue := clue_for(stage, who)) not in leg.way.success:
            stage.say("story", f"That leads in turn to word of {clue}.", "story")
        stage.then("follow_lead", who.id)
    elif leg.verdict == "passed":
        stage.then("review_pursuit", who.id)


def follow_lead(stage: Stage, id: int) -> None:
    if (who := stage.state.member(id)) is None or (thread := thread_of(stage, who)) is None:
        return
    add_to_tally(stage, who, "detours")
    if found := _cast(stage, who, scenes_at(threads_of(stage), "detour").get(thread.id, [])):
        play_scene(stage, found)
        stage.then("close_part", id, thread.id)


def word_clue(stage: Stage) -> Asks[None]:
    """The tables say what was found, and the player has the last word on it."""
    state, scene = stage.state, stage.state.scene
    assert scene is not None
    who = state.member(scene.played_by[SEEKER])
    thread = threads_of(stage).get(scene.thread)
    if who is None or thread is None:
        return
    drawn = "".join(thread_lines(stage, thread, scene.clues)[:1])
    hint = f"Say it in {who.name}'s own words, and the story goes on from those. Or press Enter for mine."
    words = yield ask_text("clue", f"What has {who.name} found?", drawn, hint=hint)
    if stage.prose:
        words = full_stop(words)
        state.world.entities[thread.id].words[scene.finds] = verbatim(words)
        stage.say("story", f'{who.name} puts it this way: "{words}"', "story")
    if not scene.choices:
        state.scene = None


def close_part(stage: Stage, id: int, thread: str) -> None:
    if (told := threads_of(stage).get(thread)) and answered(stage, told):
        stage.then("review_pursuit", id, 1)


def _offer(stage: Stage, who: Character, moment: str, slots: dict[str, str]) -> None:
    threads = threads_of(stage)
    offers = [
        scene
        for id, scenes in scenes_at(threads, moment).items()
        if threads[id].holds_offers
        for scene in scenes
        if any(choice.detour and can_pay(stage, choice.cost) for choice in scene.choices)
    ]
    if found := _cast(stage, who, offers):
        set_fact(stage, who.id, "offered", str(stage.state.begun))
        stage.say("hint", f"{who.name}'s Pursuit: {who.pursuit}", "quiet")
        play_scene(stage, found, slots)


def _cast(stage: Stage, who: Character, scenes: list[Scene]) -> Casting[Scene] | None:
    director = director_for(stage, f"detour {who.id} {stage.state.world.clock}")
    return director.choose([replace(scene, played_by={SEEKER: who.id}) for scene in scenes])


def _unanswered(stage: Stage, who: Character) -> bool:
    thread = thread_of(stage, who)
    return thread is not None and not answered(stage, thread)


def _late_on_the_road(stage: Stage) -> bool:
    """The Pursuit Leg and the Waypoint have their turn first."""
    return 0 < len(stops_ahead(stage)) <= 2


def _leg_to_come(stage: Stage) -> bool:
    return any("pursuit" in stop.piles for stop in stops_ahead(stage))


STEPS: Steps = {
    "offer_detour": offer_detour,
    "reach_named_town": reach_named_town,
    "after_pursuit_leg": after_pursuit_leg,
    "follow_lead": follow_lead,
    "word_clue": word_clue,
    "close_part": close_part,
}
