"""A mistake in a file."""

from msgspec import Struct

from wanderer.engine.errors import BadFile


class Problem(Struct, frozen=True):
    file: str
    line: int
    message: str
    # True when the table or entry can be used in spite of it.
    mild: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"


class Problems(BadFile):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
