"""The line being typed: completion, history and the status bar. All of prompt-toolkit is here."""

from collections.abc import Iterator
from typing import TextIO

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from wanderer.play.conversation import Completions
from wanderer.play.layout import shortened
from wanderer.play.passages import default_label
from wanderer.play.session import Reply
from wanderer.play.strip import packed

_STYLE = Style.from_dict({"reminder": "dim"})


class _Words(Completer):
    def __init__(self, completions: Completions) -> None:
        self._completions = completions

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, _, begun = document.text_before_cursor.rpartition(" ")
        for word in dict.fromkeys(self._completions(before)):
            if word.casefold().startswith(begun.casefold()):
                yield Completion(word, -len(begun))


class Prompt:
    def __init__(self, out: TextIO) -> None:
        self._output = create_output(out)
        self._session: PromptSession[str] = PromptSession(
            "> ",
            output=self._output,
            style=_STYLE,
            # Completing as you type would keep rows free for its menu, and push the scene off the screen.
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            enable_suspend=True,
        )

    def read(self, reply: Reply, completions: Completions, typed: str) -> str:
        default = default_label(reply.question) if reply.question else "quit"

        def reminder() -> StyleAndTextTuples:
            if self._session.app.is_done:
                return [("", shortened(default, self._columns() - 3))]
            return [
                ("class:reminder", shortened(f"Enter: {default}" if default else "", self._columns() - 3))
            ]

        def status_bar() -> StyleAndTextTuples:
            facts = [reply.status.where, *reply.status.facts] if reply.status else []
            room = self._columns() - 2
            return [("", " " + shortened(packed([*facts, "? for help"], room)[0], room))]

        return self._session.prompt(
            default=typed, completer=_Words(completions), placeholder=reminder, bottom_toolbar=status_bar
        )

    def pause(self, words: str) -> str:
        """Wait for a key. A letter or digit also goes on, and is returned as the start of the next line."""
        keys = KeyBindings()

        @keys.add(Keys.Any)
        def go_on(event: KeyPressEvent) -> None:
            event.app.exit(result=event.data.strip() if event.data.isprintable() else "")

        waiting: PromptSession[str] = PromptSession(
            output=self._output, style=_STYLE, key_bindings=keys, erase_when_done=True
        )
        return waiting.prompt([("class:reminder", f"{words} ")])

    def _columns(self) -> int:
        return self._output.get_size().columns
