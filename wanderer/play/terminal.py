"""The full terminal: color, the road strip, and a pause before anything would scroll away unread."""

import os
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, TextIO

import click

from wanderer.engine.questions import Question
from wanderer.play.conversation import Completions
from wanderer.play.layout import Line
from wanderer.play.screen import Block, asking, paragraph, story
from wanderer.play.session import Reply

if TYPE_CHECKING:
    from wanderer.play.prompt import Prompt

# Prose is hard to follow in longer lines.
WIDEST = 100
_CODES = {
    "heading": "1;33",
    "prompt": "1",
    "number": "36",
    "detail": "2",
    "quiet": "2",
    "good": "32",
    "bad": "31",
    "error": "33",
}
# The line being typed, and the status bar.
_RESERVED = 2


def window(out: TextIO) -> tuple[int, int]:
    """The usable columns and the rows. The last column stays empty, since some terminals wrap on it."""
    columns = rows = 0
    # Windows calls NUL a terminal, and it has no size.
    with suppress(OSError):
        columns, rows = os.get_terminal_size(out.fileno())
    return max(min((columns or 80) - 1, WIDEST), 16), max(rows or 24, 8)


class TerminalDriver:
    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._color = not os.environ.get("NO_COLOR")
        # The question last printed in full, and how many lines up its first line now is.
        self._asked: Question | None = None
        self._asked_at = 0
        # What the player began to type at a pause.
        self._typed = ""

    def show(self, reply: Reply) -> None:
        width, rows = window(self._out)
        room = rows - _RESERVED
        if reply.error:
            self._print(paragraph(reply.error, "error", width))
            return
        before, scene = story(reply, width)
        in_view = self._asked_at + _height(before + scene) + 2 <= room
        if reply.leaving:
            self._page(before, scene, room)
        elif reply.question and reply.question is self._asked and in_view:
            self._print(_joined([*before, *scene, paragraph(reply.question.prompt, "prompt", width)]))
        else:
            question = asking(reply.question, width)
            (scene or before).append(question)
            self._page(before, scene, room)
            self._asked, self._asked_at = reply.question, len(question)

    def read(self, reply: Reply, completions: Completions) -> str:
        typed, self._typed = self._typed, ""
        line = self._prompt.read(reply, completions, typed)
        self._asked_at += 1
        return line if line.strip() or reply.question else "quit"

    @cached_property
    def _prompt(self) -> "Prompt":
        # The slowest import of all, so it happens while the player reads the first question.
        from wanderer.play.prompt import Prompt

        return Prompt(self._out)

    def _page(self, before: list[Block], scene: list[Block], room: int) -> None:
        for number, page in enumerate(_pages(before, scene, room)):
            if number and not self._typed:
                self._typed = self._prompt.pause()
            self._print(page)

    def _print(self, lines: Block) -> None:
        self._asked_at += len(lines)
        text = "".join(f"{_painted(line)}\n" for line in lines)
        click.echo(text, self._out, nl=False, color=self._color)


def _painted(line: Line) -> str:
    painted = ""
    for style, runs in groupby(line, key=lambda run: run[0]):
        text = "".join(text for _, text in runs)
        painted += f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style in _CODES and text else text
    return painted.rstrip(" ")


def _height(blocks: list[Block]) -> int:
    return sum(len(block) + 1 for block in blocks)


def _joined(blocks: list[Block]) -> Block:
    return [line for block in blocks if block for line in ([], *block)]


def _pages(before: list[Block], scene: list[Block], room: int) -> list[Block]:
    """Screenfuls: a new scene starts one, and a block is split only if it is taller than the screen."""
    if _height(before + scene) <= room + 1:
        return [_joined(before + scene)]
    # Not worth a pause: a little bookkeeping, and the strip, whose facts are on the status bar.
    quiet = all(style == "quiet" for line in _joined(before) for style, text in line if text.strip())
    if scene and _height(scene[1:]) <= room + 1:
        if quiet and _height(before) <= 3:
            return [_joined(before + scene)]
        return [*_pages(before, [], room), _joined(scene)]
    pages: list[Block] = []
    for blocks in (before, scene):
        pages.append([])
        for block in blocks:
            if len(pages[-1]) + len(block) > room and len(block) <= room:
                pages.append([])
            for line in _joined([block]):
                if len(pages[-1]) > room:
                    pages.append([])
                pages[-1].append(line)
    return [page for page in pages if page]
