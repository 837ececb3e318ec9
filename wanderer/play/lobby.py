"""The question before a game: the latest campaign, or a new one?"""

from collections.abc import Sequence
from pathlib import Path

from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.questions import Option, Question, resolve
from wanderer.engine.words import one_line
from wanderer.play.commands import with_help
from wanderer.play.conversation import warn
from wanderer.play.reading import command_in, typo_hint
from wanderer.play.session import Reply
from wanderer.saves.folder import name_of, save_files
from wanderer.saves.store import read_bookmark


class Lobby:
    """Talks as a Session does, until `choice` is `resume` or `new`."""

    def __init__(self, latest: Path, summary: str) -> None:
        self.latest = latest
        self.choice = ""
        self._commands = with_help(())
        options = (Option("resume", f"Resume {name_of(latest)}", summary), Option("new", "Start a new one"))
        self._question = Question("campaign", "Which campaign?", options, "resume")
        self.start = Reply(question=self._question)

    def send(self, line: str) -> Reply | None:
        line = one_line(line)
        if found := command_in(line, self._commands, self._question):
            entry, rest = found
            return Reply(entry.run(rest), self._question, leaving=entry.leaves)
        try:
            self.choice, _ = resolve(self._question, line)
        except Refused as refusal:
            return Reply(question=self._question, error=typo_hint(line, self._commands, str(refusal)))
        return None

    def completions(self, before: str) -> Sequence[str]:
        return [] if before.split() else [*(option.id for option in self._question.options), *self._commands]


def find_lobby() -> Lobby | None:
    """A Lobby that offers the latest unfinished campaign, if there is one."""
    for path in save_files():
        try:
            if not (bookmark := read_bookmark(path)).finished:
                return Lobby(path, bookmark.summary)
        except BadFile as error:
            warn([error])
    return None
