"""How events fall into paragraphs, for the terminal and for plain text alike."""

from collections.abc import Sequence

from msgspec import Struct

from wanderer.engine.events import Event
from wanderer.engine.questions import Question
from wanderer.engine.words import one_line

THE_END = "The campaign is over. Press Enter to leave, or type undo, sheet or help."


class Passage(Struct):
    """Narration, a run of mechanics, or a roll and its results. The road precedes one that `opens_scene`."""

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
        if not title and not event.text:
            continue
        if not found or title or event is opener or _apart(found[-1].events, event):
            found.append(Passage([], title, event is opener))
        found[-1].events.append(event)
    return found


def is_roll(event: Event) -> bool:
    """A roll told as a sentence. It heads a passage, with the story of what came of it."""
    return event.type in ("check", "score") and "\t" not in event.text


def default_label(question: Question) -> str:
    """What Enter does, in the player's words."""
    labels = (option.label for option in question.options if option.id == question.default)
    return one_line(next(labels, question.default))


def _apart(passage: Sequence[Event], event: Event) -> bool:
    if is_roll(event) or event.type == "verdict":
        return True
    if is_roll(passage[0]):
        if event.type == "gradient" or (passage[-1].type == "gradient" and event.tone != "story"):
            return False
        # Its story and its first consequence. What comes later may have another cause.
        return len(passage) > (1 if event.tone == "story" else 2)
    return "story" in (passage[-1].tone, event.tone)
