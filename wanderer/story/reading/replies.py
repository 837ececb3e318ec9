"""What the GM says to a line that is not an idea, and how it asks about one that is unclear."""

from collections.abc import Callable, Sequence
from typing import Any

from wanderer.engine.errors import Refused
from wanderer.engine.events import Event
from wanderer.engine.questions import (
    Aside,
    Asks,
    Option,
    Question,
    no_such_option,
    split_antecedent,
    with_antecedent,
)
from wanderer.engine.stage import Stage
from wanderer.engine.words import capital
from wanderer.story.reading.reader import read
from wanderer.story.reading.remarks import answer_remark
from wanderer.story.reading.setting import Idea, Look, Nothing, Remark, Setting
from wanderer.story.reading.words import ARTICLES

NEVER_MIND = "never-mind"
_YES = ("yes", "y", "yeah", "yep", "ok", "okay", "sure", "do it")
_NO = ("no", "n", "back", "cancel", "nothing", "nope", "never mind", "nevermind")


def hear(stage: Stage[Any], setting: Setting, line: str, options: Sequence[Option] = ()) -> Idea:
    """The idea in a line. A look or a remark is answered with an Aside, and anything else is Refused."""
    reading = read(line, setting, stage.library)
    if isinstance(reading, Idea):
        return reading
    if not isinstance(reading, Nothing):
        raise _aside(stage, setting, reading, line)
    if reading.why == "nonsense" and options and split_antecedent(line)[0].count(" ") < 2:
        raise no_such_option(options, line)
    raise Refused(stage.phrase(f"#heard_{reading.why}#", line))


def overhear(stage: Stage[Any], setting: Setting, line: str) -> None:
    """Answer a look or a remark at a question that takes no ideas."""
    if " " not in line:
        return
    reading = read(line, setting, stage.library)
    if isinstance(reading, Remark) or (isinstance(reading, Look) and setting.situation):
        raise _aside(stage, setting, reading, line)


def makes_sense(stage: Stage[Any], setting: Setting, line: str) -> bool:
    """Whether a line that begins like a command, and is not one, means something in the scene."""
    reading = read(line, setting, stage.library)
    if isinstance(reading, Idea):
        words = line.casefold().split()
        has_object = not {*ARTICLES, "it", "them", "him", "her"}.isdisjoint(words)
        sentence = len(words) > 3 and bool(reading.deeds) and has_object
        return bool(
            reading.way or reading.maybe or reading.thing or sentence or (reading.earnest and words[2:])
        )
    return reading != Nothing("nonsense")


def _aside(stage: Stage[Any], setting: Setting, reading: Look | Remark, line: str) -> Aside:
    if isinstance(reading, Remark):
        return Aside(answer_remark(stage, setting, reading, line))
    if reading.text:
        return Aside([Event("look", reading.text, "story")], reading.about)
    rule = {"": "nothing_seen", "nobody": "nobody_there"}.get(reading.spoken_to, "nothing_said")
    text = stage.phrase(f"#{rule}#", line, {"them": capital(reading.spoken_to)})
    if reading.yes_or_no:
        question = split_antecedent(line)[0].removeprefix("ask ")
        text += f" The oracle can settle it: ask even {question}"
    return Aside([Event("look", text, "quiet")])


def clarify(
    stage: Stage[Any], setting: Setting, line: str, offers: Callable[[Idea], list[Option]]
) -> Asks[tuple[str, Idea]]:
    """Settle what an idea means: the id of one of the options that `offers` makes of it, or NEVER_MIND.

    `offers` puts the likeliest first, and raises Refused if the crew cannot do what is meant.
    """
    idea = hear(stage, setting, line)
    while True:
        options = offers(idea)
        if options and (idea.way or (idea.earnest and not (idea.maybe or idea.wrong or idea.confirm))):
            return options[0].id, idea
        answer = yield _meaning(stage, setting, idea, options, offers)
        if not answer.startswith(":"):
            return answer, idea
        idea = hear(stage, setting, answer[1:])


def _meaning(
    stage: Stage[Any],
    setting: Setting,
    idea: Idea,
    options: list[Option],
    offers: Callable[[Idea], list[Option]],
) -> Question:
    choices = [*options, Option(NEVER_MIND, "Never mind")]

    def parse(line: str) -> str:
        if (word := line.casefold().rstrip(".!")) in _YES + _NO:
            return choices[0].id if word in _YES else NEVER_MIND
        line = with_antecedent(line, idea.thing)
        offers(hear(stage, setting, line, choices))
        return f":{line}"

    if idea.maybe:
        prompt = "Is this what you mean?"
    elif idea.wrong:
        prompt = "That would not be forgotten. Do you mean it?"
    elif options:
        prompt = "Is that how you mean to deal with this?"
    else:
        known = {name for person in setting.people for name in person.name.casefold().split()}
        prompt = f"What do you do with {idea.thing.title() if idea.thing in known else f'the {idea.thing}'}?"
    return Question(
        "meaning",
        prompt,
        choices,
        _likeliest(idea, options),
        hint="Or say it another way.",
        why="Nothing is done until the GM knows what you mean.",
        parse=parse,
        hears=lambda line: makes_sense(stage, setting, line),
    )


def _likeliest(idea: Idea, options: Sequence[Option]) -> str:
    """What Enter takes. A line that may be a joke commits the crew to nothing."""
    close = (len(idea.maybe) == 1 and not idea.faint) or (idea.wrong and not idea.maybe)
    if options and close:
        return options[0].id
    own = options and options[-1].id not in idea.maybe
    return options[-1].id if own and idea.earnest and not idea.wrong else NEVER_MIND
