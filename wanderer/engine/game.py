"""A game in progress: one question at a time, an answer at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from wanderer.engine.errors import BadFile, Refused, WandererError
from wanderer.engine.events import Event
from wanderer.engine.library import Library
from wanderer.engine.log import Log
from wanderer.engine.questions import Asks, Question, resolve
from wanderer.engine.ruleset import Command, Ruleset, Setup
from wanderer.engine.stage import Stage, Step
from wanderer.engine.words import one_line

LONGEST_LINE = 2000
_REASONS_KEPT = 14


class Snapshot(Struct):
    """A game at a prompt: its state, its agenda, and the answers so far to the agenda's first step."""

    rules: str
    seed: str
    manual: bool
    turn: int
    agenda: list[Step]
    answers: list[tuple[str, str]]
    reasons: list[str]
    state: Raw


def read_snapshot(snapshot: bytes) -> Snapshot:
    try:
        return msgspec.json.decode(snapshot, type=Snapshot)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadFile(f"The save is damaged: {error}.") from None


class Game:
    """Start one with `begin` or `restore`. Without a log there is no undo, and no snapshot is taken."""

    def __init__(
        self, ruleset: Ruleset, library: Library, log: Log | None = None, prose: bool = True
    ) -> None:
        self.ruleset = ruleset
        self.log = log
        self.stage: Stage[Any] = Stage(None, library, "", prose=prose)
        self.question: Question | None = None
        self.turn = 0
        # The reasons behind the latest rolls and rulings, for `why`.
        self.reasons: list[str] = []
        self.agenda: list[Step] = []
        self._answers: list[tuple[str, str]] = []
        self._running: Asks[None] | None = None
        self._recorded = b""

    def begin(self, seed: str, setup: Setup, manual: bool = False, step: str = "begin") -> list[Event]:
        library = self.stage.library
        self.stage = Stage(self.ruleset.new_state(setup, library), library, seed, manual, self.stage.prose)
        self.agenda = [Step(step)]
        return self._take_turn("", self._advance)

    def restore(self, snapshot: bytes) -> None:
        saved = read_snapshot(snapshot)
        try:
            state: Any = msgspec.json.decode(saved.state, type=self.ruleset.state_type)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise BadFile(f"The save is damaged: {error}.") from None
        if unknown := [step.name for step in saved.agenda if step.name not in self.ruleset.steps]:
            raise BadFile(f"The save is damaged: it stops at an unknown step, {unknown[0]}.")
        self.stage = Stage(state, self.stage.library, saved.seed, saved.manual, self.stage.prose)
        self.turn, self.agenda, self.reasons = saved.turn, saved.agenda, saved.reasons
        self._answers, self._recorded = saved.answers, snapshot
        self._replay()

    def snapshot(self) -> bytes:
        stage = self.stage
        state = Raw(msgspec.json.encode(stage.state))
        return msgspec.json.encode(
            Snapshot(
                self.ruleset.name,
                stage.seed,
                stage.manual,
                self.turn,
                self.agenda,
                self._answers,
                self.reasons,
                state,
            )
        )

    def answer(self, line: str) -> list[Event]:
        """Answer the question; an empty line takes its default. Raises Refused, having changed nothing."""
        question = self.question
        if question is None:
            raise Refused("The campaign is over. You can still type undo, sheet or quit.")
        if len(line) > LONGEST_LINE:
            raise Refused(f"That line is too long. The limit is {LONGEST_LINE:,} characters.")
        answer, line = resolve(question, line if line == question.default else one_line(line))
        return self._take_turn(line, self._send, question.key, line, answer)

    def run(self, command: Command, rest: str) -> list[Event]:
        """Run one of the game's commands at the current prompt."""
        stage = self.stage
        if not command.changes:
            stage.events = []
            command.run(stage, rest)
            return stage.events

        def change() -> None:
            stage.queued = []
            command.run(stage, rest)
            if stage.queued or stage.instead:
                self._queue(done=0)
                self._answers = []
            self._replay()

        return self._take_turn(f"{command.name} {rest}".strip(), change)

    def write(self, line: str, events: Sequence[Event]) -> list[Event]:
        """Put events in the journal without touching the game, as a note does."""
        return self._take_turn(line, lambda: self.stage.events.extend(events))

    def undo(self) -> list[Event]:
        earlier = self.log.step_back() if self.log else None
        if earlier is None:
            raise Refused("There is nothing further to undo.")
        line, snapshot = earlier
        left = self.ruleset.scene(self.stage)
        self.restore(snapshot)
        options = self.question.options if self.question else ()
        line = next((option.label for option in options if option.id == line), line)
        events = [Event("undo", f"Took back: {line}" if line else "Took back the last answer.", "quiet")]
        if (scene := self.ruleset.scene(self.stage)) and scene != left:
            events.append(Event("recap", scene, "story"))
        return events

    def _take_turn(self, line: str, play: Callable[..., None], *args: str) -> list[Event]:
        """Play, then record. If either fails, go back to the last thing recorded."""
        events: list[Event] = []
        self.stage.events = events
        self.turn += 1
        if self.log is None:
            play(*args)
            return events
        try:
            # The tables may have been edited since the last turn.
            self.stage.memo.clear()
            play(*args)
            self.reasons = [*self.reasons, *(event.why for event in events if event.why)][-_REASONS_KEPT:]
            snapshot = self.snapshot()
            self.log.record(line, events, snapshot, self._summary())
        except WandererError:
            if self._recorded:
                self.restore(self._recorded)
            raise
        self._recorded = snapshot
        return events

    def _summary(self) -> str:
        status = self.ruleset.status(self.stage)
        road = f"{status.start} to {status.end}" if status.end else ""
        return ", ".join(part for part in (road, status.where if self.question else "finished") if part)

    def _send(self, key: str, line: str, answer: str) -> None:
        """Give the running step its answer, and go on if that was its last question."""
        assert self._running is not None
        self._answers.append((key, line))
        try:
            self.question = self._running.send(answer)
            return
        except StopIteration:
            self._answers = []
        self._queue(done=1)
        self._advance()

    def _advance(self) -> None:
        """Run the agenda until a step asks something or nothing is left."""
        stage, agenda, steps = self.stage, self.agenda, self.ruleset.steps
        while agenda:
            stage.queued, step = [], agenda[0]
            running = self._running = steps[step.name](stage, *step.args)
            if running and (question := next(running, None)):
                self.question = question
                return
            self._queue(done=1)
        self.question = None

    def _queue(self, done: int) -> None:
        stage = self.stage
        if stage.instead:
            self.agenda[:], stage.instead = [stage.instead], None
        else:
            self.agenda[:done] = stage.queued

    def _replay(self) -> None:
        """Restart the current step and give it its answers again, as far as they still fit."""
        given, self._answers = self._answers, []
        step = self.agenda[0] if self.agenda else None
        events, already = self.stage.events, len(self.stage.events)
        self._advance()
        for key, line in given:
            question = self.question
            if question is None or question.key != key or self.agenda[0] is not step:
                break
            try:
                answer, line = resolve(question, line)
            except Refused:
                break
            self._send(key, line, answer)
        if self.agenda and self.agenda[0] is step:
            # Still in the same step, so the player has heard all of this before.
            del events[already:]
