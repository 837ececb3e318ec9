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
from wanderer.play.passages import ends_between_legs
from wanderer.play.screen import Block, asking, paragraph, story
from wanderer.play.session import Reply

if TYPE_CHECKING:
    from wanderer.play.prompt import Prompt

# Prose is hard to follow in longer lines.
WIDEST = 100
_CODES = {
    "heading": "1;33",
    "prompt": "1",
    "lead": "1",
    "number": "36",
    "detail": "2",
    "quiet": "2",
    "good": "32",
    "bad": "31",
    "error": "33",
}
# The line being typed, and the status bar.
_RESERVED = 2
# A pause between two scenes, and one inside a scene that is too tall for the screen.
ONWARD, MORE = "Enter to go on", "Enter for more"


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
        scenes = story(reply, width)
        told = [block for scene in scenes for block in scene]
        in_view = self._asked_at + _height(told) + 2 <= room
        if reply.leaving:
            self._page(scenes, room)
        elif reply.question and reply.question is self._asked and in_view:
            self._print(_joined([*told, paragraph(reply.question.prompt.split("\n")[-1], "prompt", width)]))
        else:
            scenes = _fitted(reply, width, room)
            self._page(scenes, room)
            self._asked, self._asked_at = reply.question, len(scenes[-1][-1])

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

    def _page(self, scenes: list[list[Block]], room: int) -> None:
        for pause, page in _pages(scenes, room):
            if pause and not self._typed:
                self._typed = self._prompt.pause(pause)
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


def _fitted(reply: Reply, width: int, room: int) -> list[list[Block]]:
    """A Reply's scenes and its question. One that is too tall is set closer, if that will make it fit."""
    loose, tight = (story(reply, width, close) for close in (False, True))
    for scenes, close in ((loose, False), (tight, True)):
        if not scenes or ends_between_legs(reply.events):
            scenes.append([])
        scenes[-1].append(asking(reply.question, width, close))
    fitted: list[list[Block]] = []
    for scene, closer in zip(loose, tight, strict=True):
        # A line of bookkeeping, such as the rations, goes with what follows it if there is room.
        lead = fitted[-1] if fitted and _is_slight(_joined(fitted[-1])) else []
        if lead and (both := _squeezed([*lead, *scene], [*lead, *closer], room)):
            fitted[-1] = both
        else:
            fitted.append(_squeezed(scene, closer, room) or scene)
    return fitted


def _is_slight(lines: Block) -> bool:
    return len(lines) <= 3 and all(style == "quiet" for line in lines for style, text in line if text.strip())


def _squeezed(scene: list[Block], closer: list[Block], room: int) -> list[Block]:
    """The scene, or else its closer setting less some blank lines. Empty if neither fits."""
    blocks = list(scene if _height(scene) <= room + 1 else closer)
    while _height(blocks) > room + 1:
        if len(blocks) == 1:
            return []
        blocks[:2] = [blocks[0] + blocks[1]]
    return blocks


def _pages(scenes: list[list[Block]], room: int) -> list[tuple[str, Block]]:
    """Screenfuls, each with the words of the pause before it. A scene is split only if it is too tall."""
    pages: list[tuple[str, Block]] = [("", [])]

    def make_room(lines: int, pause: str) -> None:
        # A page opens with a blank line, which may scroll away.
        if pages[-1][1] and len(pages[-1][1]) + lines > room + 1:
            pages.append((pause, []))

    for scene in scenes:
        if not _is_slight(pages[-1][1]):
            make_room(_height(scene), ONWARD)
        elif _height(scene) <= room + 1:
            # Not worth a screen of its own, and its facts are on the status bar.
            pages[-1][1].extend(_joined(scene))
            continue
        for block in scene:
            if len(block) <= room:
                make_room(len(block) + 1, MORE)
            for line in _joined([block]):
                make_room(1, MORE)
                pages[-1][1].append(line)
    return [page for page in pages if page[1]]
