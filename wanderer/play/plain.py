"""Linear text for screen readers, pipes and dumb terminals: no color, marks or columns."""

import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from wanderer.engine.questions import Question
from wanderer.engine.ruleset import Status
from wanderer.engine.words import harmless, one_line
from wanderer.play.conversation import Completions
from wanderer.play.layout import wrap
from wanderer.play.passages import THE_END, default_label, paragraphs, passages
from wanderer.play.session import Reply
from wanderer.play.terminal import window


class PlainDriver:
    def __init__(self, out: TextIO) -> None:
        self._out = out

    def show(self, reply: Reply) -> None:
        lines: Iterable[str] = harmless(reply.error).split("\n") if reply.error else _lines(reply)
        if self._out.isatty():
            width, _ = window(self._out)
            wrapped = (part for line in lines for part in wrap([("", line)], width))
            lines = ("".join(text for _, text in part) for part in wrapped)
        self._write("".join(f"{line}\n" for line in lines))

    def read(self, reply: Reply, completions: Completions) -> str:
        self._write("> ")
        try:
            line = sys.stdin.readline()
        except KeyboardInterrupt:
            line = ""
        if not line:
            self._write("\n")
            raise EOFError
        line = line.removeprefix("\ufeff").rstrip("\r\n")
        if not (sys.stdin.isatty() and self._out.isatty()):
            # Nothing else will put the answer into the transcript.
            self._write(f"{one_line(line)}\n")
        return line if line.strip() or reply.question else "quit"

    def _write(self, text: str) -> None:
        print(text, end="", file=self._out, flush=True)


def _lines(reply: Reply) -> Iterator[str]:
    for passage in passages(reply.events):
        yield ""
        if passage.opens_scene and reply.status and (status := _status(reply.status)):
            yield status
        if passage.title:
            yield passage.title
        for events in paragraphs(passage):
            yield from _spoken(" ".join(event.text for event in events))
    if not reply.leaving:
        yield ""
        yield from _asking(reply.question) if reply.question else [THE_END]


def _asking(question: Question) -> Iterator[str]:
    yield from _spoken(question.prompt)
    yield from map(_clauses, question.rows)
    for number, option in enumerate(question.options, 1):
        said = _clauses([option.label, *option.detail.split("\t")])
        yield f"{number}. {said}{' (default)' if option.id == question.default else ''}"
    yield from _spoken(question.hint)
    if question.default and not any(option.id == question.default for option in question.options):
        yield f"Default: {default_label(question)}"


def _status(status: Status) -> str:
    road = f"{status.start} to {status.end}" if status.start and status.end else status.end
    return " ".join(f"{one_line(fact).rstrip('.')}." for fact in (road, status.where, *status.facts) if fact)


def _spoken(text: str) -> Iterator[str]:
    return (_clauses(line.split("\t")) for line in text.splitlines())


def _clauses(cells: Iterable[str]) -> str:
    """A table's row as one line, with a pause between its cells."""
    said = ""
    for cell in filter(None, map(one_line, cells)):
        said += cell if not said else f" {cell}" if said[-1] in ".:!?,;" else f"; {cell}"
    return said
