"""Rows of cells, from Markdown or CSV: which row is the header, and what each column is for."""

from collections.abc import Callable
from itertools import pairwise

from wanderer.content.dice import dice_named, looks_like_dice
from wanderer.content.importers.cells import (
    NOTHING,
    ROLL,
    WEIGHT,
    Cells,
    alone,
    is_credit,
    is_heading,
    is_number,
    undated,
    weight_in,
)
from wanderer.content.ranges import follows, read_range
from wanderer.content.table import slug
from wanderer.engine.errors import Refused

WIDEST = 100


class Sheet:
    """`headed` is true when the format itself says that the first row with words in it is a header."""

    def __init__(self, rows: list[Cells], headed: bool, plain: Callable[[str], str] = str) -> None:
        self.plain = plain
        self.reading: list[str] = []
        self.doubts: list[tuple[int, str]] = []
        self.credit = " ".join(alone(cells) for _, cells in rows if is_credit(alone(cells)))
        # A row of dashes only rules off the header.
        rows = [row for row in rows if "".join(row[1]).strip("-=: ") or row[1].count("-") == 1]
        rows = [row for row in rows if not is_credit(alone(row[1]))]
        # Each column's number in the file, where empty ones count too.
        self.places = sorted({at for _, cells in rows for at, cell in enumerate(cells) if cell})
        if len(self.places) > WIDEST:
            raise Refused(f"{len(self.places)} columns is over the limit of {WIDEST}.")
        rows = [(line, [cells[at] if at < len(cells) else "" for at in self.places]) for line, cells in rows]
        self.line = rows[0][0] if rows else 0
        self.title, self.header, self.body = "", [""] * len(self.places), rows
        self._take_title(headed)
        self._take_header(headed)
        self._pair_up()
        columns = range(len(self.header))
        weights = next((at for at in columns if self._holds_weights(at)), None)
        self.rolls = [at for at in columns if at != weights and self._holds_rolls(at)]
        # Beside ranges, a weight is what the thing weighs.
        self.weights = None if self.rolls else weights
        self.results = [at for at in columns if at != self.weights and at not in self.rolls]
        self._take_total()
        self._doubt_chances_in_words()

    @property
    def numbered(self) -> bool:
        return bool(self.results and (self.rolls or self.weights is not None))

    def column(self, at: int) -> str:
        """A column, as it is named to the user."""
        return f"column {self.places[at] + 1}" + (f" ({self.header[at]})" if self.header[at] else "")

    def _take_title(self, headed: bool) -> None:
        """Lone cells above the rest are a title, as is anything above a row of well-known headings."""
        rows, start = self.body, 0
        if not headed and not all(alone(cells) for _, cells in rows):
            while start < 5 and (words := alone(rows[start][1])) and not read_range(words):
                start += 1
        for at, (_, cells) in enumerate(rows[:6]):
            if any(map(read_range, cells)):
                break
            if not alone(cells) and all(is_heading(self.plain(cell)) for cell in cells if cell):
                start = at
        if start:
            self.title, self.body = self.plain(" ".join(filter(None, rows[0][1]))), rows[start:]
            self.reading.append(f"line {self.line} is the title")

    def _take_header(self, headed: bool) -> None:
        if not self.body:
            return
        line, written = self.body[0]
        first = [self.plain(cell) for cell in written]
        below = [cells for _, cells in self.body[1:21]]
        over_numbers = any(
            not is_number(cell) and all(is_number(cells[at]) or cells[at] in NOTHING for cells in below)
            for at, cell in enumerate(first)
            if any(cells[at] for cells in below) and (cell or at == 0)
        )
        in_words = len(first) > 1 and not any(map(is_number, first))
        if not read_range(first[0]) and (
            headed or over_numbers or any(map(is_heading, first if in_words else first[:1]))
        ):
            # A header may be repeated at the top of each page.
            self.header, self.body = first, [row for row in self.body if row[1] != written]
            self.reading.append(f"line {line} is the header")
            if over_numbers and not headed and first[0][:1].isdigit() and not looks_like_dice(first[0]):
                self.doubts.append((line, f'takes this line as the header, as "{first[0]}" is no range.'))
        elif in_words:
            mend = "If it is a header, call a column result; if not, add a header such as name,description."
            self.doubts.append((line, f"takes this line as a row. {mend}"))
        else:
            self.reading.append("there is no header")

    def _pair_up(self) -> None:
        """Two columns that make one roll: `min, max`, or the two dice of a d66."""
        for at, (one, two) in enumerate(pairwise(map(slug, self.header))):
            ends = (one, two) in (("min", "max"), ("low", "high"), ("from", "to"))
            firsts = [cells[at] for _, cells in self.body]
            die = dice_named(one)
            if not ends and not (die and die == dice_named(two) and len(set(firsts) - {""}) < len(firsts)):
                continue
            above = ""
            for _, cells in self.body:
                above = cells[at] or above
                low, high = cells[at], cells.pop(at + 1)
                cells[at] = "-".join(filter(None, (low, high))) if ends else f"{above};{high}"
            self.reading.append(f"{self.column(at + 1)} goes with the one before it")
            self.header[at : at + 2] = ["roll" if ends else f"{die};{die}"]
            del self.places[at + 1]
            return

    def _values(self, at: int) -> list[str]:
        if len(self.header) < 2:
            return []
        return [cells[at] for _, cells in self.body if cells[at] not in NOTHING]

    def _named_weights(self, at: int) -> bool:
        return slug(self.header[at]) in WEIGHT or self.header[at] == "%"

    def _holds_weights(self, at: int) -> bool:
        values = self._values(at)
        if not values or (any(self.header) and not self._named_weights(at)):
            return False
        amounts = sum(weight_in(self.plain(value)) is not None for value in values)
        if any(self.header):
            return amounts * 2 > len(values)
        if amounts < len(values) or at > 0:
            return amounts == len(values) and not all(map(is_number, self._values(0)))
        if not all(value.isdecimal() for value in values):
            return not all(map(read_range, values)) or values[0].endswith("%")
        numbers = [int(value) or 100 for value in values]
        rising = sum(a < b for a, b in pairwise(numbers)) >= 0.8 * (len(numbers) - 1)
        if rising or sorted(numbers) == list(range(1, len(numbers) + 1)):
            return False
        self.doubts.append(
            (self.line, "takes its first column as weights. Head it weight or roll, to be sure.")
        )
        return True

    def _holds_rolls(self, at: int) -> bool:
        values, name = self._values(at), self.header[at]
        found = [span for value in values if (span := read_range(undated(value) or value))]
        if looks_like_dice(name) or slug(name) in ROLL:
            # In a first column of rolls, whatever starts with a digit was meant for a range.
            surely = at == 0 and slug(name) not in ("no", "number", "id")
            meant = sum(value[0].isdigit() and not looks_like_dice(value) for value in values)
            return bool(values) and max(len(found), meant if surely else 0) * 2 >= len(values)
        if not found or len(found) < 0.5 * len(values):
            return False
        unbroken = all(follows(*pair) for pair in pairwise(found))
        wide = any(span[0][0] < span[0][1] for span in found)
        if at == 0 and any(map(read_range, values)):
            return not slug(name) or unbroken or wide
        # A column of prices, hit points or true dates is part of the result.
        return unbroken and wide

    def _take_total(self) -> None:
        if self.weights is not None and {"total", "sum"} & set(map(slug, self.body[-1][1])):
            self.reading.append(f"line {self.body.pop()[0]} is a total")

    def _doubt_chances_in_words(self) -> None:
        for at in () if self.numbered else self.results:
            if self._named_weights(at) and self._values(at):
                mend = "Write each as a number, or head the column another way."
                self.doubts.append((self.line, f"takes {self.column(at)} as text, not as weights. {mend}"))
