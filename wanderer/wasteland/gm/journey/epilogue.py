"""How a campaign ends, told from what happened in it."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import counted
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import BROKEN, TRACKS
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.journey.pursuits import how_they_came_out
from wanderer.wasteland.gm.journey.sagas import SAGA_JOURNEYS, outcome
from wanderer.wasteland.gm.memory import unsettled
from wanderer.wasteland.gm.threads import thread_lines
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Walked


def tell_epilogue(stage: Stage) -> None:
    if not stage.prose:
        stage.say("epilogue", "", "story", **outcome(stage))
        return
    state = stage.state
    share = state.met / state.begun
    opening = "lost" if not state.crew else "good" if share > 0.7 else "mixed" if share > 0.3 else "poor"
    roads = [fresh_line(stage, f"epilogue_{opening}")]
    # A saga's own Journey is told by its ending.
    for chapter in [c for c in state.chapters[-5:] if not (state.saga and c.number == SAGA_JOURNEYS)]:
        rule = "turned_back" if chapter.turned_back else chapter.ending
        roads.append(
            fresh_line(stage, f"epilogue_{rule}", place=chapter.destination, contact=chapter.contact)
        )
    threads = [threads_of(stage).get(id) for id in state.threads]
    stories = [
        " ".join(thread_lines(stage, t, t.ending))
        for t in threads
        if t and t.role not in ("errand", "pursuit")
    ]
    people = []
    for feeling, owed in (("helped", False), ("wronged", True)):
        for deed in [deed for deed in unsettled(stage) if deed.owed == owed][-2:]:
            name = state.world.entities[deed.whom].name
            people.append(fresh_line(stage, f"epilogue_{feeling}", person=name, deed=deed.text))
    people += [
        fresh_line(stage, "epilogue_square", person=name, deed=text) for name, text in _amends(stage)[-2:]
    ]
    graves = [
        fresh_line(
            stage, "epilogue_grave", who=grave.name, where=grave.where or "the roadside", cause=grave.cause
        )
        for grave in state.graves[-6:]
    ]
    fates = [_fate(stage, character) for character in state.crew]
    paragraphs = [*stories, " ".join(roads), " ".join(people), " ".join(graves), *fates]
    stage.say("epilogue", "\n\n".join(filter(None, paragraphs)), "story", title="Epilogue", **outcome(stage))


def end_or_go_on(stage: Stage, on_time: int) -> Asks[None]:
    """Asked before the epilogue, which retires everybody."""
    more = gm_rules(stage.library).between.journeys
    options = [
        Option("end", "End the campaign here", "and hear what became of everyone"),
        Option("on", "Walk on", f"{counted(more, 'more Journey')} with this crew"),
    ]
    if (yield Question("campaign", "That is the whole road. Is it the end?", options, "end")) == "on":
        stage.state.journeys += more
        stage.then("between_journeys", on_time)
    else:
        stage.then("interlude", "end")
        stage.then("tell_epilogue")


def crew_lost(stage: Stage) -> None:
    state = stage.state
    if state.leg and state.leg.verdict is None:
        state.this_journey.walked.append(Walked(state.leg.card.id, state.leg.card.title, "failed"))
    state.leg, state.visit, state.fight, state.scene, state.falls = None, None, None, None, []
    stage.say("crew_lost", "Nobody is left.", "bad")
    stage.then("tell_epilogue")


def _amends(stage: Stage) -> list[tuple[str, str]]:
    """Everybody who was wronged and holds it against the crew no longer, with the wrong."""
    world = stage.state.world
    wrongs = {deed.whom: deed.text for deed in world.deeds if deed.feeling == "wronged"}
    forgiven = [id for id in wrongs if world.alive(id) and world.feeling_of(id) in ("square", "helped")]
    return [(world.entities[id].name, wrongs[id]) for id in forgiven]


def _fate(stage: Stage, character: Character) -> str:
    values = {"who": character.name, "pursuit": character.pursuit.rstrip(". ")}
    parts = [
        how_they_came_out(stage, character)
        or fresh_line(stage, "pursuit_followed" if character.marks else "pursuit_neglected", **values),
        fresh_line(stage, f"fate_{character.role}", **values),
    ]
    if scars := [track for track in TRACKS if character.tracks[track].floor == BROKEN]:
        parts.append(fresh_line(stage, f"scar_{scars[0]}", **values))
    return " ".join(parts)


STEPS: Steps = {"tell_epilogue": tell_epilogue, "end_or_go_on": end_or_go_on, "crew_lost": crew_lost}
