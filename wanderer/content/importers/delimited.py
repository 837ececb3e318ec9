"""CSV with any of the usual separators. Text that has no columns is a plain list."""

import csv
import io
import re
from collections import Counter

from wanderer.content.importers.cells import Cells, alone, is_credit, is_heading, is_number
from wanderer.content.importers.grid import sheet_drafts
from wanderer.content.importers.lists import read_lists
from wanderer.content.importers.sheet import Sheet
from wanderer.content.importers.stacks import named_apart, unstacked
from wanderer.content.oracles import Draft
from wanderer.content.ranges import read_range
from wanderer.engine.errors import Refused
from wanderer.engine.words import one_line


def read_delimited(text: str, stem: str, spreadsheet: bool) -> list[Draft]:
    """Outside a spreadsheet's file, a comma in a line is more often prose than a column."""
    text = re.sub(r"(?m)\A\"?sep=.\"?|^```\w*$", "", text)
    fits = {mark: _fit(text[:20_000], mark, spreadsheet) for mark in "\t|;,"}
    separator = max(fits, key=fits.__getitem__)
    if not fits[separator]:
        if spreadsheet:
            text = re.sub(r'(?m)^"((?:[^"]|"")*+)"$', lambda cell: one_line(cell[1].replace('""', '"')), text)
        return read_lists(text, stem)
    try:
        rows = _rows(text, separator, strict=separator in ",;")
    except csv.Error as error:
        raise Refused(
            f"This is not valid CSV ({error}). Look for a quotation mark that is not closed."
        ) from None
    if not any(any(cells[1:]) for _, cells in rows):
        return read_lists("\n".join(one_line("".join(cells)) for _, cells in rows), stem)
    sheets = [Sheet(_rejoined(part, separator), headed=False) for part in unstacked(rows, _number, _is_top)]
    return named_apart([sheet_drafts(sheet, stem) for sheet in sheets], stem)


def _rows(text: str, separator: str, strict: bool = False) -> list[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        if strict and reader.line_num > line and text.count('"') % 2:
            raise csv.Error(f"the row on line {line} never ends")
        strict = strict and reader.line_num == line
        rows.append((line, [cell.strip() for cell in cells]))
        line = reader.line_num + 1
    return rows


def _fit(sample: str, separator: str, spreadsheet: bool) -> float:
    """How well a separator explains the text; 0 if it does not."""
    rows = [cells for _, cells in _rows(sample, separator) if any(cells)]
    split = [cells for cells in rows if len(cells) > 1]
    if not split or len(split) == 1 < len(rows):
        return 0
    # `13,14 Rats` is a row of a list.
    ranged = sum(is_number(cells[0]) and not re.match(r"[\d-]+[.):]? ", cells[1]) for cells in split) / len(
        split
    )
    weighted = sum(is_number(cells[-1]) for cells in split) / len(split)
    even = Counter(map(len, split)).most_common(1)[0][1] / len(split)
    headed = any(map(is_heading, split[0]))
    # Titles have no separator, and a sheet of short tables has many.
    enough = 0.5 if spreadsheet and (headed or ranged >= 0.5) else 0.7
    if len(split) < enough * (len(rows) - min(rows.index(split[0]), 3)):
        return 0
    if ranged >= 0.5 or headed or (even > 0.9 and (spreadsheet or weighted >= 0.5 or separator in "\t|")):
        return len(split) / len(rows) + even + ranged + headed
    return 0


def _number(cells: list[str]) -> int | None:
    spans = read_range(next(filter(None, cells)))
    return spans[0][0] if spans else None


def _is_top(cells: list[str]) -> bool:
    """A title or a header."""
    if words := alone(cells):
        return not is_credit(words) and not is_number(words)
    return any(map(is_heading, cells))


def _rejoined(rows: list[Cells], separator: str) -> list[Cells]:
    """A separator left unquoted in the last cell belongs to its text."""
    header = next((cells for _, cells in rows[:6] if len(cells) > 1 and is_heading(cells[0])), [])
    width = len(header) or min((len(cells) for _, cells in rows[1:] if len(cells) > 1), default=2)
    for _, cells in rows:
        if len(cells) > width:
            cells[width - 1 :] = [f"{separator} ".join(filter(None, cells[width - 1 :]))]
    return rows
