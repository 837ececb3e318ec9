"""The GM's own lines, drawn so that a campaign hears every wording of a rule before any comes round again."""

from wanderer.story.selector import fresh_wording
from wanderer.wasteland.state.campaign import Stage


def fresh_line(stage: Stage, rule: str, **values: str) -> str:
    """This records the wording, which is a change: ask a step's questions first."""
    return fresh_wording(stage, stage.state.world, f"#{rule}#", values)


def tell_line(stage: Stage, rule: str, **values: str) -> None:
    if stage.prose:
        stage.say("story", fresh_line(stage, rule, **values), "story")
