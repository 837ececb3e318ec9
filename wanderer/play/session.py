"""A sitting at one game: a typed line goes in, and a Reply comes out."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from wanderer.content.library import FileLibrary
from wanderer.engine.errors import Refused, WandererError
from wanderer.engine.events import Event
from wanderer.engine.game import LONGEST_LINE, Game
from wanderer.engine.questions import Aside, NoSuchOption, Question, option_with, with_antecedent
from wanderer.engine.ruleset import Status
from wanderer.engine.words import one_line
from wanderer.play import glossary
from wanderer.play.commands import Entry, command_table
from wanderer.play.reading import (
    command_in,
    habit_in,
    is_speech,
    might_be_sentence,
    points_back,
    question_in,
    term_in,
    typo_hint,
    unquoted,
)
from wanderer.wasteland.components.groups import as_ids, group_names, renamed


class Reply(Struct):
    """Everything that a driver may show after one line."""

    events: Sequence[Event] = ()
    question: Question | None = None
    error: str = ""
    status: Status | None = None
    state: dict[str, Any] = {}
    # Mistakes in the user's tables, found on the way.
    warnings: Sequence[str] = ()
    leaving: bool = False


class Session:
    def __init__(self, game: Game, library: FileLibrary, opening: Sequence[Event]) -> None:
        self.game = game
        self._library = library
        self._commands = command_table(game)
        # The thing looked at by the line before this one.
        self._it = ""
        self.start = self._reply(opening)

    def send(self, line: str) -> Reply:
        self._library.refresh()
        try:
            if len(line) > LONGEST_LINE:
                raise Refused(f"That line is too long. The limit is {LONGEST_LINE:,} characters.")
            line = self._in_our_terms(one_line(line))
            it, self._it = self._it, ""
            if (found := command_in(line, self._commands, self.game.question)) is None:
                return self._reply(self._answer(line, it))
            entry, rest = found
            return self._reply(self._obey(entry, rest, line), leaving=entry.leaves)
        except WandererError as error:
            return self._reply((), str(error))

    def completions(self, before: str) -> Sequence[str]:
        """The words that may come next on a line that begins with `before`."""
        question = self.game.question
        words = question.words if question else ()
        if not before.split():
            options = question.options if question else ()
            return [*(option.id for option in options), *words, *self._commands]
        entry = self._commands.get(before.split()[0].casefold())
        return entry.words() if entry and entry.takes_more else words

    def _in_our_terms(self, line: str) -> str:
        """A pack's name for a group is understood where a group is asked for. Free text stays as typed."""
        if not (names := group_names(self._library)):
            return line
        ours, question = as_ids(line, names), self.game.question
        offered = [option.id for option in question.options if option.id in names] if question else []
        begun = [id for id in offered if line and names[id].casefold().startswith(line.casefold())]
        if len(begun) == 1:
            return begun[0]
        named = ours != line.casefold() and (
            ours in offered or ours.partition(" ")[0] in ("set", "gear", "rules")
        )
        return ours if named else line

    def _answer(self, line: str, it: str = "") -> Sequence[Event]:
        question = self.game.question
        answer = unquoted(line, self._commands, question)
        try:
            return self.game.answer(with_antecedent(answer, it) if points_back(answer, question) else answer)
        except Refused as refusal:
            if entry := habit_in(line, self._commands):
                return entry.run("")
            if (events := self._about_the_game(line, refusal)) is not None:
                return events
            if isinstance(refusal, Aside):
                return self._aside(line, refusal)
            # A line that was understood and refused for a reason is not given a second meaning.
            options = question.options if question and isinstance(refusal, NoSuchOption) else ()
            if option := option_with(options, line):
                return self.game.answer(option)
            if (events := self._overheard(line)) is not None:
                return events
            if question and question.hears and " " in line and not isinstance(refusal, NoSuchOption):
                raise
            raise Refused(typo_hint(line, self._commands, str(refusal))) from None

    def _about_the_game(self, line: str, refusal: Refused) -> Sequence[Event] | None:
        """A scene may have a door of its own to tell of, but not a Door."""
        if entry := question_in(line, self._commands):
            return entry.run("")
        term = term_in(line)
        in_scene = isinstance(refusal, Aside) and refusal.about and not term[:1].isupper()
        if term and not in_scene and glossary.is_term(self.game, term):
            return glossary.explain(self.game, term)
        return None

    def _obey(self, entry: Entry, rest: str, line: str) -> Sequence[Event]:
        """A line that fits a command runs it. One that does not may be a sentence that begins alike."""
        question = self.game.question
        if entry.name == "ask" and is_speech(rest):
            if question and question.hears:
                return self._answer(line)
            if (events := self._overheard(line)) is not None:
                return events
        try:
            return entry.run(rest)
        except Refused as refusal:
            if question and question.hears and might_be_sentence(entry, rest) and question.hears(line):
                return self._answer(line)
            if " " in rest and question and question.parse:
                raise Refused(f"{refusal} If that was your answer, put it in double quotes.") from None
            raise

    def _overheard(self, line: str) -> Sequence[Event] | None:
        """The answer to a look at a question that did not expect one."""
        try:
            if self.game.question and self.game.ruleset.overhear:
                self.game.ruleset.overhear(self.game.stage, line)
        except Aside as aside:
            return self._aside(line, aside)
        return None

    def _aside(self, line: str, aside: Aside) -> Sequence[Event]:
        self._it = aside.about
        return self.game.write(line, aside.events)

    def _reply(self, events: Sequence[Event], error: str = "", leaving: bool = False) -> Reply:
        game, ruleset = self.game, self.game.ruleset
        status, state = ruleset.status(game.stage), ruleset.view(game.stage)
        warnings = [str(warning) for warning in self._library.warnings]
        self._library.warnings.clear()
        events, question, error = renamed((list(events), game.question, error), group_names(self._library))
        return Reply(events, question, error, status, state, warnings, leaving)
