"""What the GM asks, and how a typed line becomes an answer."""

import re
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.events import Event
from wanderer.engine.words import listed, nearest, stems

T = TypeVar("T")


class Option(Struct):
    """One answer. An `id` is never a number, since a typed number picks by position."""

    id: str
    label: str
    detail: str = ""
    # What the label and detail tell the player, as data for a policy.
    facts: Any = None


class Question(Struct):
    key: str
    prompt: str
    options: Sequence[Option]
    default: str
    # A table shown under the prompt, and a line on what else may be typed.
    rows: Sequence[Sequence[str]] = ()
    hint: str = ""
    why: str = ""
    # Reads a line that names no option. It returns the answer or raises Refused, and changes nothing.
    parse: Callable[[str], str] | None = None
    # True for a line that is an answer although it begins like a command, such as "ask the ferryman".
    claims: Callable[[str], bool] | None = None
    # Extra words for completion.
    words: Sequence[str] = ()
    facts: Any = None
    # Set where ideas may be typed. True for a line that means something here, should it fail as a command.
    hears: Callable[[str], bool] | None = None


class Aside(Refused):
    """The line was a look or a remark. It gets these events in reply, and the question stays open.

    It is never among a step's answers, so no replay can repeat it or trip on it.
    """

    def __init__(self, events: Sequence[Event], about: str = "") -> None:
        super().__init__(" ".join(event.text for event in events))
        self.events = events
        # The thing looked at, which the next line may call "it".
        self.about = about


_ANTECEDENT = re.compile(r"(.*) \(it: ([^()]+)\)")


def with_antecedent(line: str, thing: str) -> str:
    """Write what "it" stands for after a line, so that the line means the same when a save replays it."""
    return f"{line} (it: {thing})" if thing and not _ANTECEDENT.fullmatch(line) else line


def split_antecedent(line: str) -> tuple[str, str]:
    found = _ANTECEDENT.fullmatch(line)
    return (found[1], found[2]) if found else (line, "")


Asks = Generator[Question, str, T]


def named_option(question: Question, line: str) -> str | None:
    """Return the id of the option that a line gives by id, number, label or unique prefix."""
    options = question.options
    for option in options:
        if option.id == line:
            return line
    if line.isascii() and line.isdigit() and len(line) < 4 and 1 <= int(line) <= len(options):
        return options[int(line) - 1].id
    wanted = line.casefold()
    # Where names can be typed, Al is not short for `all`, nor Ada for the label "Ada, Ben and Cy".
    words = [word.casefold() for word in question.words] if question.parse else []
    names = any(word.startswith(wanted) or wanted.startswith(word) for word in words)
    found = [o.id for o in options if wanted in (o.id.casefold(), o.label.casefold())]
    # Where ideas are typed, a letter or two is a slip or a habit from another game: `i` is not `ignore`.
    if not found and (len(wanted) > 2 or not question.hears):
        found = [o.id for o in options if o.id.casefold().startswith(wanted) and wanted not in words]
        found = found or [o.id for o in options if o.label.casefold().startswith(wanted) and not names]
    if len(found) > 1 and not question.parse:
        raise Refused(f'"{line}" could be {listed(found, "or")}.')
    return found[0] if len(found) == 1 else None


_POINTING = stems("the a an that one job road way take choose pick try go by we i ll will let s us please")


def option_with(options: Sequence[Option], line: str) -> str | None:
    """The one option whose label holds the line's words, as "take the dowry" picks "A dowry wagon"."""
    typed = stems(line)
    if any(map(str.isdigit, line)):
        return None
    for words in (typed, typed - _POINTING):
        found = [option.id for option in options if words <= stems(option.label)]
        if len(found) == 1 and sum(map(len, words)) > 3:
            return found[0]
    return None


class NoSuchOption(Refused):
    """The line named nothing, as against naming something that cannot be done."""


def no_such_option(options: Sequence[Option], line: str) -> Refused:
    line = split_antecedent(line)[0]
    close = nearest(line, [option.id for option in options])
    numbers = f"a number from 1 to {len(options)}" if len(options) > 1 else "1"
    advice = f"Did you mean {close}?" if close else f"Type {numbers}, or help."
    return NoSuchOption(f'"{line[:60]}" is not one of the choices. {advice}')


def resolve(question: Question, line: str) -> tuple[str, str]:
    """Return the answer that a line gives, and the line to save so that it gives it again."""
    line = line or question.default
    if line and (option := named_option(question, line)) is not None:
        return option, option
    if question.parse:
        return question.parse(line), line
    raise no_such_option(question.options, line)


def ask_text(key: str, prompt: str, default: str, longest: int = 200, hint: str = "") -> Question:
    """A question answered in the player's own words."""

    def parse(line: str) -> str:
        if len(line) > longest and line != default:
            raise Refused(f"That is {len(line)} characters. Keep it to {longest}.")
        # After a run of menus, a player agrees to a suggestion as if it were the first of a list.
        return default if default and line.casefold() in ("1", "y", "yes", "ok", "okay") else line

    return Question(key, prompt, (), default, hint=hint, parse=parse)


def confirm(key: str, prompt: str, yes: str, no: str, default: bool = False, facts: Any = None) -> Asks[bool]:
    options = (Option("yes", yes), Option("no", no))
    return (yield Question(key, prompt, options, "yes" if default else "no", facts=facts)) == "yes"
