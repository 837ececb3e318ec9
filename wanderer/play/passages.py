"""How events fall into paragraphs, for the terminal and for plain text alike."""

from collections.abc import Sequence

from msgspec import Struct

from wanderer.engine.events import Event
from wanderer.engine.questions import Question
from wanderer.engine.words import one_line

THE_END = "The campaign is over. Press Enter to leave, or type undo, sheet or help."


class Passage(Struct):
    """One piece of narration, or a run of mechanics. The road is shown before one that `opens_scene`."""

    events: list[Event]
    title: str
    opens_scene: bool


def passages(events: Sequence[Event]) -> list[Passage]:
    # The status is that of the game now, so it suits only the last scene, or a recap from its start.
    scenes = [event for event in events if event.type in ("leg", "scene")]
    opener = scenes[-1] if scenes else next((event for event in events if event.type == "recap"), None)
    found: list[Passage] = []
    for event in events:
        title = one_line(str(event.data.get("title") or ""))
        if not found or title or event is opener or _apart(found[-1].events[-1], event):
            found.append(Passage([], title, event is opener))
        found[-1].events.append(event)
    return found


def default_label(question: Question) -> str:
    """What Enter does, in the player's words."""
    labels = (option.label for option in question.options if option.id == question.default)
    return one_line(next(labels, question.default))


def _apart(earlier: Event, later: Event) -> bool:
    return "story" in (earlier.tone, later.tone) or later.type == "verdict"
