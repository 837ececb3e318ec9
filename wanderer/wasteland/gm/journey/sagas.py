"""The saga: a thread that lasts the campaign, and has the last Journey for its own."""

from typing import Any

from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import pick
from wanderer.story.selector import draw
from wanderer.wasteland.cards.journey_file import JourneyFile, PartyPursuit, all_party_pursuits
from wanderer.wasteland.cards.scene import Thread, all_threads
from wanderer.wasteland.gm.circumstances import scope_of
from wanderer.wasteland.gm.threads import begin_thread
from wanderer.wasteland.state.campaign import Stage

NO_SAGA = "none"
SAGA_JOURNEYS = 5


def all_sagas(library: Library) -> dict[str, Thread]:
    return {id: thread for id, thread in all_threads(library).items() if thread.role == "saga"}


def saga_called(library: Library, typed: str) -> str:
    return pick(typed, [*all_sagas(library), NO_SAGA], "saga")


def choose_saga(stage: Stage) -> Asks[None]:
    state, sagas = stage.state, all_sagas(stage.library)
    wish = state.saga_wish
    if sagas and not wish and not state.file:
        options = [Option(id, saga.title, saga.teaser) for id, saga in sagas.items()]
        options.append(Option(NO_SAGA, "No saga", "five loose errands"))
        default = draw(list(sagas.values()), state.world.seen, stage.deck("saga")).id
        wish = yield Question("saga", "A saga runs through all five Journeys. Which one?", options, default)
    if wish in sagas:
        state.saga = wish
        state.world.note(wish)
        begin_thread(stage, sagas[wish])
    elif state.file:
        state.saga = take_up_saga(stage, state.file)
        if state.file.recap:
            stage.say("story", " ".join(state.file.recap), "story", title="The story so far")


def take_up_saga(stage: Stage, file: JourneyFile) -> str:
    """Open the saga of a prepared road where the file says that it stands, unless it has already begun."""
    state = stage.state
    for saga in (thread for thread in file.threads if thread.id == file.saga):
        if saga.id not in state.world.entities:
            begin_thread(stage, saga, words=saga.draw if file.expanded else {})
            entity = state.world.entities[saga.id]
            entity.facts = {name: values[0] for name, values in saga.facts.items()} | entity.facts
        state.threads = [*(id for id in state.threads if id != saga.id), saga.id]
        return saga.id
    return ""


def last_journey(stage: Stage) -> PartyPursuit | None:
    """The saga's own Party Pursuit, if it is time for it."""
    state = stage.state
    if not state.saga or state.begun + 1 != SAGA_JOURNEYS:
        return None
    return next((p for p in all_party_pursuits(stage.library).values() if p.saga == state.saga), None)


def outcome(stage: Stage) -> dict[str, Any]:
    """The saga, its truth and how it ended, by their ids."""
    saga = stage.state.saga
    scope = scope_of(stage).within(saga)
    truth, ending = (next(iter(scope.values(fact)), None) for fact in ("truth", "outcome"))
    return {"saga": saga or None, "truth": truth, "ending": ending}


STEPS: Steps = {"choose_saga": choose_saga}
