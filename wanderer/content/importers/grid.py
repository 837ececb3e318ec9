"""Rows of cells, from Markdown or CSV, as tables: which row is the header, and what each column is for."""

import re
from collections.abc import Callable
from itertools import pairwise

from wanderer.content.importers.inline import is_credit, is_dice, row_text
from wanderer.content.markup import escaped
from wanderer.content.oracles import Draft, Row
from wanderer.content.ranges import read_range
from wanderer.content.table import slug
from wanderer.engine.errors import Refused

# A line number and its cells.
Cells = tuple[int, list[str]]

WIDEST = 100

_ROLL = {"", "roll", "rolls", "range", "dice", "die", "no", "number", "id", "min", "low", "from"}
_WEIGHT = {"weight", "weights", "wt", "chance", "frequency", "probability", "odds", "percent"}
_DETAIL = {"", "description", "desc", "detail", "details", "effect", "effects", "summary"}
_DETAIL |= {"note", "notes", "remarks", "comment", "comments"}
_RESULT = {"result", "results", "name", "names", "text", "entry", "item", "items", "outcome", "option"}
_HEADINGS = (_ROLL | _WEIGHT | _DETAIL | _RESULT) - {"", "no", "die", "low", "from"}
_DICE_NAMED = re.compile(
    r"(?<![\w#])[0-9]{0,3}d(?:[0-9]{1,7}|%)(?: ?[+;-] ?[0-9]{0,3}d?[0-9]{1,3})*(?!\w)", re.I
)
_AMOUNT = re.compile(r"((?:\d{1,9}(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?0?\d)?) ?%?")
_NOTHING = ("", "-", "–", "—", "--", "n/a")


def dice_named(text: str) -> str:
    found = _DICE_NAMED.search(text[:200])
    return found[0] if found and is_dice(found[0]) else ""


def is_heading(cell: str) -> bool:
    return cell in ("#", "%") or slug(cell) in _HEADINGS or is_dice(cell.removeprefix("dice:"))


class Grid:
    """`headed` is true when the format itself says that the first row with words in it is a header."""

    def __init__(self, rows: list[Cells], headed: bool, plain: Callable[[str], str] = str) -> None:
        self.plain = plain
        width = max((len(cells) for _, cells in rows), default=0)
        rows = [(line, [cell.strip() for cell in cells]) for line, cells in rows]
        rows = [(line, cells) for line, cells in rows if any(cells)]
        used = sorted({at for _, cells in rows for at, cell in enumerate(cells) if cell})
        if len(used) > WIDEST:
            raise Refused(f"{width} columns is over the limit of {WIDEST}.")
        rows = [(line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in rows]
        self.credit = " ".join(
            _words(cells) for _, cells in rows if _alone(cells) and is_credit(_words(cells))
        )
        rows = [row for row in rows if not (_alone(row[1]) and is_credit(_words(row[1])))]
        self.line = rows[0][0] if rows else 0
        self.notes: list[tuple[int, str]] = []
        self.title, self.header, start = self._top(rows, headed)
        self.body = [row for row in rows[start:] if start == 0 or row[1] != rows[start - 1][1]]
        self.columns = range(len(used))
        self.header = self.header or [""] * len(used)
        self.headed = any(self.header)
        self._pair_up()
        self.weights = next((at for at in self.columns if self._holds_weights(at)), None)
        self.rolls = [at for at in self.columns if at != self.weights and self._holds_rolls(at)]
        if self.rolls and self.weights is not None:
            # Beside ranges, a weight is what the thing weighs.
            self.weights = None
        if self.weights is not None and {"total", "sum"} & set(map(slug, self.body[-1][1])):
            self.body.pop()
        self.results = [at for at in self.columns if at != self.weights and at not in self.rolls]

    @property
    def numbered(self) -> bool:
        return bool(self.results and (self.rolls or self.weights is not None))

    def drafts(self, key: str, dice: str = "") -> list[Draft]:
        """The table itself, under `key`, and one under `key/COLUMN` for each column that can stand alone."""
        dice = dice_named(self.title) or dice
        if len(self.results) > 1 and self.rolls == [0] and all(read_range(cell) for cell in self.header[1:]):
            return [self._square(key)]
        if len(self.rolls) > 1:
            return self._several(key, dice)
        roll = self.rolls[0] if self.rolls else None
        found = [self._draft(key, roll, self.results, dice)]
        named = [at for at in self.results if slug(self.header[at]) not in _DETAIL]
        if len(named) > 1:
            found += [self._draft(f"{key}/{slug(self.header[at])}", roll, [at], dice) for at in named]
        return [draft for draft in found if draft.rows]

    def _top(self, rows: list[Cells], headed: bool) -> tuple[str, list[str], int]:
        """The title, the header, and the index of the first row below them."""
        start = 0
        if not headed and any(not _alone(cells) for _, cells in rows):
            while _alone(rows[start][1]) and not read_range(_words(rows[start][1])) and start < 5:
                start += 1
        for at, (_, cells) in enumerate(rows[:6]):
            if any(map(read_range, cells)):
                break
            if not _alone(cells) and all(is_heading(self.plain(cell)) for cell in cells if cell):
                start = at
        title = self.plain(" ".join(filter(None, rows[0][1]))) if start else ""
        if len(rows) <= start:
            return title, [], start
        first = [self.plain(cell) for cell in rows[start][1]]
        below = [cells for _, cells in rows[start + 1 : start + 21]]
        over_numbers = any(
            not _numeric(cell) and all(_numeric(cells[at]) or cells[at] in _NOTHING for cells in below)
            for at, cell in enumerate(first)
            if any(cells[at] for cells in below) and (cell or at == 0)
        )
        if not read_range(first[0]) and (headed or over_numbers or is_heading(first[0])):
            return title, first, start + 1
        if not any(map(_numeric, first)) and len(first) > 1:
            if any(map(is_heading, first)):
                return title, first, start + 1
            mend = "If it is a header, call a column result; if not, add a header such as name,description."
            self.notes.append((rows[start][0], f"takes this line as a row. {mend}"))
        return title, [], start

    def _pair_up(self) -> None:
        """Two columns that make one roll: `min, max`, or the two dice of a d66."""
        for at in self.columns[:-1]:
            one, two = (slug(cell) for cell in self.header[at : at + 2])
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
            self.header[at : at + 2] = ["roll" if ends else f"{die};{die}"]
            self.columns = self.columns[:-1]
            return

    def _values(self, at: int) -> list[str]:
        return [cells[at] for _, cells in self.body if cells[at] not in _NOTHING]

    def _holds_weights(self, at: int) -> bool:
        values = self._values(at)
        if len(self.columns) < 2 or not values:
            return False
        amounts = [_AMOUNT.fullmatch(self.plain(value)) for value in values]
        if self.headed:
            return (slug(self.header[at]) in _WEIGHT or self.header[at] == "%") and sum(
                map(bool, amounts)
            ) * 2 > len(values)
        if not all(amounts) or (at > 0 and all(map(_numeric, self._values(0)))):
            return False
        if at > 0 or not all(value.isdecimal() for value in values):
            return at > 0 or not all(map(read_range, values)) or values[0].endswith("%")
        numbers = [int(value) or 100 for value in values]
        rising = sum(a < b for a, b in pairwise(numbers)) >= 0.8 * (len(numbers) - 1)
        if rising or sorted(numbers) == list(range(1, len(numbers) + 1)):
            return False
        self.notes.append(
            (self.line, "takes its first column as weights. Head it weight or roll, to be sure.")
        )
        return True

    def _holds_rolls(self, at: int) -> bool:
        values, name = self._values(at), self.header[at]
        spans = [read_range(value) for value in values]
        found = [span for span in spans if span]
        if len(self.columns) < 2 or not found:
            return False
        if dice_named(name) or (name and slug(name) in _ROLL):
            return len(found) * 2 >= len(values)
        if len(found) < 0.6 * len(values):
            return False
        unbroken = all(b[0][0] - a[-1][1] == 1 for a, b in pairwise(found))
        if at == 0:
            return not name or unbroken or any(span[0][0] < span[0][1] for span in found)
        # A column of prices or hit points is part of the result.
        return unbroken and any(span[0][0] < span[0][1] for span in found)

    def _draft(self, key: str, roll: int | None, results: list[int], dice: str) -> Draft:
        dice = ("" if roll is None else dice_named(self.header[roll])) or dice
        title = (
            self.header[results[0]] if len(results) == 1 and not is_heading(self.header[results[0]]) else ""
        )
        draft = Draft(key, [], [], self.line, dice, False, self.title or title, self.credit, [*self.notes])
        labeled = sum(slug(self.header[at]) not in _DETAIL for at in results) > 1
        labels = [
            f"{escaped(self.header[at])}: " if labeled and not is_heading(self.header[at]) else ""
            for at in results
        ]
        for line, cells in self.body:
            parts = [
                label + row_text(cells[at], self.plain)
                for label, at in zip(labels, results, strict=True)
                if cells[at]
            ]
            text = ("; " if labeled else ": ").join(parts)
            if roll is not None and read_range(cells[roll]):
                draft.rows.append(Row(cells[roll].strip("*_` "), text=text))
            elif roll is not None:
                if cells[roll] not in _NOTHING or (text and len(self.rolls) == 1):
                    mend = "Write one like 4-6, in a column that a spreadsheet keeps as text."
                    draft.notes.append((line, f'leaves out this row, as "{cells[roll]}" is no range. {mend}'))
                continue
            elif self.weights is not None and text:
                amount = _AMOUNT.fullmatch(self.plain(cells[self.weights]))
                if not amount:
                    draft.notes.append(
                        (line, f'gives this row a weight of 1, as "{cells[self.weights]}" is no number.')
                    )
                draft.rows.append(Row(weight=float(amount[1].replace(",", ".")) if amount else 1, text=text))
            elif text:
                draft.rows.append(Row(text=text))
            else:
                continue
            draft.lines.append(line)
        return draft

    def _several(self, key: str, dice: str) -> list[Draft]:
        """Dice columns that share results, tables side by side, or one table folded to fit a page."""
        drafts = []
        for roll in self.rolls:
            after = [at for at in self.results if at > roll]
            stop = next((at for at in self.rolls if after and at > after[0]), len(self.columns))
            results = [at for at in after if at < stop] or self.results
            name = self.header[results[0] if results != self.results else roll]
            drafts.append(self._draft(f"{key}/{slug(name) or roll + 1}", roll, results, dice))
        drafts = [draft for draft in drafts if draft.rows]
        ends = [
            (read_range(draft.rows[0].roll) or [], read_range(draft.rows[-1].roll) or []) for draft in drafts
        ]
        if any(a[1][-1][1] >= b[0][0][0] for a, b in pairwise(ends)):
            return drafts
        whole = drafts[0]
        whole.key = key
        for draft in drafts[1:]:
            whole.rows += draft.rows
            whole.lines += draft.lines
            whole.notes += draft.notes
        return [whole]

    def _square(self, key: str) -> Draft:
        """One die picks the row and another the column."""
        draft = Draft(key, [], [], self.line, title=self.title, credit=self.credit)
        for line, cells in self.body:
            for top, cell in zip(self.header[1:], cells[1:], strict=True):
                if cell:
                    draft.rows.append(
                        Row(weight=_faces(cells[0]) * _faces(top), text=row_text(cell, self.plain))
                    )
                    draft.lines.append(line)
        return draft


def _faces(text: str) -> int:
    return min(sum(high - low + 1 for low, high in read_range(text) or []), 1000)


def _numeric(cell: str) -> bool:
    return bool(read_range(cell) or _AMOUNT.fullmatch(cell))


def _alone(cells: list[str]) -> bool:
    return sum(map(bool, cells)) == 1


def _words(cells: list[str]) -> str:
    return "".join(cells)
