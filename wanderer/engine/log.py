"""Where a game keeps what has happened, for saving and for undo."""

from collections import deque
from collections.abc import Sequence
from typing import Protocol

from wanderer.engine.events import Event

UNDO_DEPTH = 250


class Log(Protocol):
    def record(self, line: str, events: Sequence[Event], snapshot: bytes, summary: str) -> None:
        """Keep one answer, what followed from it and the game afterwards: all of it, or raise BadFile."""

    def step_back(self) -> tuple[str, bytes] | None:
        """Drop the last answer, and return it with the snapshot before it. None if there is none."""


class MemoryLog:
    """A log that lasts as long as the process."""

    def __init__(self) -> None:
        self.turns: deque[tuple[str, bytes]] = deque(maxlen=UNDO_DEPTH + 1)

    def record(self, line: str, events: Sequence[Event], snapshot: bytes, summary: str) -> None:
        self.turns.append((line, snapshot))

    def step_back(self) -> tuple[str, bytes] | None:
        if len(self.turns) < 2:
            return None
        line, _ = self.turns.pop()
        return line, self.turns[-1][1]
