"""How events fall into paragraphs, for the terminal and for plain text alike."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from wanderer.engine.events import Event
from wanderer.engine.questions import Question
from wanderer.engine.words import one_line
from wanderer.play.ledger import LEDGER, VERDICTS, begins_scene, gathered

THE_END = "The campaign is over. Press Enter to leave, or type undo, sheet or help."


# Side rolls and camp chores run on as paragraphs, and the Lead's roll is set off.
Kind = Literal["plain", "side", "camp", "lead"]


class Passage(Struct):
    """Narration, a run of mechanics, or a roll and its results. The road precedes one that `opens_scene`."""

    events: list[Event]
    title: str
    opens_scene: bool
    kind: Kind = "plain"
    # Whether a screen may begin here without cutting a scene in two.
    fresh: bool = False


def passages(events: Sequence[Event]) -> list[Passage]:
    # The status is that of the game now, so it suits only the last scene, or a recap from its start.
    scenes = [event for event in events if event.type in ("leg", "scene")]
    opener = scenes[-1] if scenes else next((event for event in events if event.type == "recap"), None)
    found: list[Passage] = []
    between_legs = closed = False
    for event in gathered(events):
        title = one_line(str(event.data.get("title") or ""))
        begins = event is opener or begins_scene(event)
        between_legs = event.type == "tally" or (between_legs and not begins)
        if not title and not event.text:
            closed |= between_legs
            continue
        if not found or begins or closed or _apart(found[-1], event):
            kind: Kind = event.data.get("part", "plain")
            found.append(Passage([], title, event is opener, kind, begins or between_legs))
        found[-1].events.append(event)
        closed = False
    return found


def ends_between_legs(events: Sequence[Event]) -> bool:
    """Whether a Leg is over, and nothing new has begun."""
    marks = [e.type for e in events if e.type == "tally" or begins_scene(e)]
    return marks[-1:] == ["tally"]


def paragraphs(passage: Passage) -> list[list[Event]]:
    """A passage's events, with those together that are told in one breath."""
    if passage.kind not in ("side", "camp"):
        return [[event] for event in passage.events]
    found: list[list[Event]] = []
    for event in passage.events:
        if not found or "part" in event.data:
            found.append([])
        found[-1].append(event)
    return found


def is_roll(event: Event) -> bool:
    """A roll told as a sentence. It heads a passage, with the story of what came of it."""
    return event.type in ("check", "score") and "\t" not in event.text


def default_label(question: Question) -> str:
    """What Enter does, in the player's words."""
    labels = (option.label for option in question.options if option.id == question.default)
    return one_line(next(labels, question.default))


def _apart(passage: Passage, event: Event) -> bool:
    events = passage.events
    if event.type == events[-1].type == "speech":
        return False
    if "part" in event.data:
        return event.data["part"] != passage.kind or passage.kind == "lead"
    if event.type in VERDICTS:
        return True
    if passage.kind == "camp":
        return event.type in ("rations", "interlude", "speech")
    if passage.kind == "side":
        return is_roll(event) or event.type in ("action", "speech", LEDGER)
    if is_roll(event):
        return True
    if passage.kind == "lead":
        return event.type == LEDGER
    if is_roll(events[0]):
        if event.type == "gradient" or (events[-1].type == "gradient" and event.tone != "story"):
            return False
        # Its story and its first consequence. What comes later may have another cause.
        return len(events) > (1 if event.tone == "story" else 2)
    return "story" in (events[-1].tone, event.tone)
