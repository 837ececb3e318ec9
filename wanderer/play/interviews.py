"""A run of questions that is no game, put through the same drivers."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from wanderer.engine.errors import Refused
from wanderer.engine.events import Event
from wanderer.engine.game import LONGEST_LINE
from wanderer.engine.questions import Asks, Question, resolve
from wanderer.engine.words import one_line
from wanderer.play.session import Reply

T = TypeVar("T")

HELP = "Enter takes the default. Type undo to go back one answer, or quit to leave without writing anything."


class Interview(Generic[T]):
    """`result` is None until the last question is answered."""

    _question: Question

    def __init__(self, begin: Callable[[], Asks[T]], title: str) -> None:
        self._begin = begin
        self._answers: list[str] = []
        self.result: T | None = None
        self._again()
        self.start = Reply([Event("help", HELP, "quiet", data={"title": title})], self._question)

    def send(self, line: str) -> Reply | None:
        line = one_line(line)
        if line.casefold() in ("quit", "exit"):
            return None
        if line.casefold() in ("help", "?"):
            return Reply([Event("help", HELP, "quiet")], self._question)
        try:
            if line.casefold() == "undo":
                self._answers = self._answers[:-1]
                self._again()
            elif len(line) > LONGEST_LINE:
                raise Refused(f"That is over the limit of {LONGEST_LINE} characters.")
            else:
                self._answers.append(resolve(self._question, line)[0])
                self._question = self._asking.send(self._answers[-1])
        except Refused as error:
            return Reply((), self._question, str(error))
        except StopIteration as end:
            self.result = end.value
            return None
        return Reply((), self._question)

    def completions(self, before: str) -> Sequence[str]:
        return [*self._question.words, "undo", "quit"]

    def _again(self) -> None:
        self._asking = self._begin()
        self._question = next(self._asking)
        for answer in self._answers:
            self._question = self._asking.send(answer)
