"""A line typed at a scene's choice, or at any other where it must come to one of the options."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, NoSuchOption, Option, Question
from wanderer.story.reading.setting import Idea, Setting
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.listening import named_actor, refuse_pace, scene_setting
from wanderer.wasteland.state.campaign import Stage


def ask_choice(
    stage: Stage, question: Question, setting: Callable[[Stage], Setting] = scene_setting
) -> Asks[tuple[str, Character | None]]:
    """The id of the option that the player comes to, and whoever they named to carry it out."""
    options = question.options

    def parse(line: str) -> str:
        from wanderer.story.reading.replies import hear

        if question.parse:
            with suppress(NoSuchOption):
                return question.parse(line)
        refuse_pace(stage, line)
        _offers(stage, options, hear(stage, setting(stage), line, options))
        return f":{line}"

    def hears(line: str) -> bool:
        from wanderer.story.reading.replies import makes_sense

        return makes_sense(stage, setting(stage), line)

    while (answer := (yield replace(question, parse=parse, hears=hears))).startswith(":"):
        from wanderer.story.reading.replies import NEVER_MIND, clarify

        answer, idea = yield from clarify(
            stage, setting(stage), answer[1:], lambda idea: _offers(stage, options, idea)
        )
        if answer != NEVER_MIND:
            return answer, named_actor(stage, idea)
    return answer, None


def _offers(stage: Stage, options: Sequence[Option], idea: Idea) -> list[Option]:
    meant = [idea.way] if idea.way else idea.maybe
    offered = [option for id in meant for option in options if option.id == id]
    if not offered:
        closed = "That is not open to you as things stand."
        raise Refused(closed if meant else stage.phrase("#heard_beside_the_point#", idea.words))
    if not idea.way and len(options) == 2:
        # "Spare the goose" has as many words in common with killing it, so the other is shown too.
        offered += [option for option in options if option not in offered]
        idea.earnest = False
    return offered
