"""The Party Pursuit as a thread, which lasts one Journey."""

from typing import Literal

from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.scene import Thread
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.journey.routes import destination_town
from wanderer.wasteland.gm.situation import narrate, verbatim
from wanderer.wasteland.gm.threads import begin_thread, end_thread, thread_lines
from wanderer.wasteland.state.campaign import Stage


def errand_of(stage: Stage) -> Thread | None:
    """The Journey file's own, or the thread with the Party Pursuit's id."""
    journey = stage.state.this_journey
    own = (
        journey.file.threads
        if journey.file
        else [threads_of(stage).get(journey.terms.errand or journey.terms.pursuit.id)]
    )
    return next((thread for thread in own if thread and thread.role == "errand"), None)


def begin_errand(stage: Stage) -> None:
    terms = stage.state.this_journey.terms
    if terms.errand and (town := destination_town(stage)):
        # The player may have named it.
        town.name = terms.destination
    if errand := errand_of(stage):
        contact = Part(terms.pursuit.sender, name=terms.contact, pronoun=terms.pronoun)
        if stage.state.this_journey.file and errand.people["contact"].name:
            contact = errand.people["contact"]
        # The player's own words go in last, as a line is spoken, so that they are never read as tags.
        words = {key: f"#own_{key}#" for key in terms.words}
        # Their words for whoever is waiting are not a first name and a surname.
        words |= {"contact": "#own_waiting#"} if terms.errand else {}
        begin_thread(stage, errand, {"contact": contact}, words)


def errand_lines(stage: Stage, which: Literal["ending", "abandoned", "since"]) -> str:
    """What came of it, as far as its thread has anything to say."""
    errand = errand_of(stage)
    if errand is None or errand.id not in stage.state.threads:
        return ""
    return " ".join(thread_lines(stage, errand, getattr(errand, which)))


def recall_goal(stage: Stage, ending: str) -> None:
    """A shape's ending knows only what was carried or sought, and not what the player said it was for."""
    terms = stage.state.this_journey.terms
    if terms.errand:
        slots = {"origin": terms.origin, "goal": terms.pursuit.goal.rstrip(".!? ")}
        values = {name: verbatim(words) for name, words in slots.items()}
        narrate(stage, stage.phrase(f"#own_goal_{ending}#", stage.state.begun, values))


def end_errand(stage: Stage) -> None:
    if errand := errand_of(stage):
        end_thread(stage, errand.id)
