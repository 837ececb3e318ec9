"""What a campaign's first Legs explain, for a player who has read no manual."""

from wanderer.wasteland.state.campaign import Stage

_LESSONS = {
    "jobs": (
        "The Lead rolls for the way, and the Guard to spare you its Price. Help that succeeds gives Favor, "
        "and Scrounging finds Stores. You can ask about any term: what is Favor?"
    ),
    "steps": (
        "Most work, even done well, is a step down for the Body, Mind or Spirit that it used. "
        "1 Energy holds off a step, and only safe rest gives it back."
    ),
}


def teach(stage: Stage, lesson: str) -> None:
    """Once, on the first road. A written Journey brings its own lessons."""
    state, taught = stage.state, f"{lesson} taught"
    if state.begun == 1 and not state.this_journey.file and taught not in state.used["journey"]:
        state.used["journey"].append(taught)
        stage.say("lesson", _LESSONS[lesson])
