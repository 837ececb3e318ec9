"""What one of the crew says when the player speaks to them."""

from typing import Any

from wanderer.engine.events import Event
from wanderer.engine.stage import Stage
from wanderer.story.reading.setting import Remark, Setting


def answer_remark(stage: Stage[Any], setting: Setting, remark: Remark, line: str) -> list[Event]:
    """It changes nothing, because no replay repeats it."""
    if not (spoken := setting.voice(remark, line) if setting.voice else None):
        said = stage.phrase("#crew_points#" if remark.seen else "#crew_answers#", line)
        spoken = Event("speech", f'{remark.who}: "{said}"', "story", data={"who": remark.who})
    return [spoken, *([Event("look", remark.seen, "story")] if remark.seen else [])]
