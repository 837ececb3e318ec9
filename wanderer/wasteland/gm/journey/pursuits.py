"""A character's Pursuit on the road."""

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.state.campaign import Stage


def pursuit_owner(stage: Stage) -> Character:
    """Whose Pursuit is on this road: whoever the Journey names, or the next in turn."""
    state, file = stage.state, stage.state.this_journey.file
    named = [c for c in state.crew if file and c.name.casefold() == file.pursuit_of.casefold()]
    return named[0] if named else state.crew[(state.begun - 1) % len(state.crew)]
