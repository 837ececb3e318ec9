"""A table or grammar rule, ready to roll."""

import re
from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct

from wanderer.content.problems import Problem


class Table(Struct, frozen=True):
    """Each row is grammar text."""

    name: str
    rows: Sequence[str]
    # Running totals of the rows' chances, or None when the rows are equally likely.
    odds: Sequence[float] | None = None
    # The rows that call for more rolls on this table, and how many.
    again: dict[int, int] = {}
    # Those of them whose further rolls may give the same row twice.
    repeating: Collection[int] = ()
    deck: bool = False
    # True for a grammar rule that avoids giving the same words twice running.
    varied: bool = False
    # Its tags look for `prefix/tag` first, so that two people's grammars can both have an `animal`.
    prefix: str = ""
    title: str = ""
    file: str = ""
    line: int = 0
    lines: Sequence[int] = ()
    # Gaps, overlaps and the like, to be told to whoever rolls it.
    notes: Sequence[Problem] = ()
    # How its file was read: its rows, its dice, and what each line or column was taken for.
    reading: str = ""

    def pick(self, rng: Random, without: Collection[int] = ()) -> int | None:
        """A row's index, at the odds that remain. None if no row is left."""
        count = len(self.rows)
        if len(without) >= count:
            return None
        # Trying again is cheap until nearly every row is gone.
        for _ in range(200):
            row = rng.choices(range(count), cum_weights=self.odds)[0] if self.odds else rng.randrange(count)
            if row not in without:
                return row
        left = [row for row in range(count) if row not in without]
        odds = [0, *(self.odds or range(1, count + 1))]
        return rng.choices(left, [max(odds[row + 1] - odds[row], 1e-12) for row in left])[0]


def slug(name: str) -> str:
    """A name as it is compared: letter case, spaces and punctuation make no difference."""
    return re.sub(r"[^\w/]+", "-", name.casefold().replace("_", " ").replace("'", "")).strip("-")
