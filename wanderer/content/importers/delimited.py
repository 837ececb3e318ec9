"""CSV with any of the usual separators. Text that has no columns is a plain list."""

import csv
import io
import re
from collections import Counter

from wanderer.content.importers.grid import Cells, Grid, is_heading
from wanderer.content.importers.lists import read_lists
from wanderer.content.oracles import Draft
from wanderer.content.ranges import read_range
from wanderer.engine.errors import Refused
from wanderer.engine.words import one_line


def read_delimited(text: str, stem: str, spreadsheet: bool) -> list[Draft]:
    """Outside a spreadsheet's file, a comma in a line is more often prose than a column."""
    text = re.sub(r"(?m)\A\"?sep=.\"?|^```\w*$", "", text)
    separator = max("\t|;,", key=lambda mark: _fit(text[:20_000], mark, spreadsheet))
    if not _fit(text[:20_000], separator, spreadsheet):
        if spreadsheet:
            text = re.sub(r'(?m)^"((?:[^"]|"")*+)"$', lambda cell: one_line(cell[1].replace('""', '"')), text)
        return read_lists(text, stem)
    try:
        rows = _rows(text, separator, strict=separator in ",;")
    except csv.Error as error:
        raise Refused(
            f"This is not valid CSV ({error}). Look for a quotation mark that is not closed."
        ) from None
    filled = [(line, cells) for line, cells in rows if "".join(cells).strip()]
    if filled and all(not "".join(cells[1:]).strip() for _, cells in filled):
        return read_lists("\n".join(" ".join("".join(cells).split()) for _, cells in rows), stem)
    header = next((cells for _, cells in filled[:6] if len(cells) > 1 and is_heading(cells[0].strip())), None)
    width = len(header or ()) or min((len(cells) for _, cells in filled[1:] if len(cells) > 1), default=2)
    # A separator left unquoted in the last cell belongs to its text.
    for _, cells in filled:
        if len(cells) > width:
            cells[width - 1 :] = [f"{separator} ".join(filter(None, cells[width - 1 :]))]
    return Grid(filled, headed=False).drafts(stem)


def _rows(text: str, separator: str, strict: bool = False) -> list[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        if strict and reader.line_num > line and text.count('"') % 2:
            raise csv.Error(f"the row on line {line} never ends")
        strict = strict and reader.line_num == line
        rows.append((line, cells))
        line = reader.line_num + 1
    return rows


def _fit(sample: str, separator: str, spreadsheet: bool) -> float:
    """How well a separator explains the text; 0 if it does not."""
    rows = [cells for _, cells in _rows(sample, separator) if "".join(cells).strip()]
    split = [cells for cells in rows if len(cells) > 1]
    if not split or len(split) < 0.7 * (len(rows) - min(rows.index(split[0]), 3)):
        return 0
    ranged = sum(bool(read_range(cells[0].strip())) and not cells[1][:1].isdigit() for cells in split) / len(
        split
    )
    weighted = sum(bool(read_range(cells[-1].strip())) for cells in split) / len(split)
    even = Counter(map(len, split)).most_common(1)[0][1] / len(split)
    headed = any(is_heading(cell.strip()) for cell in split[0])
    if ranged >= 0.5 or headed or (even > 0.9 and (spreadsheet or weighted >= 0.5 or separator in "\t|")):
        return len(split) / len(rows) + even + ranged + headed if len(split) > 1 or len(rows) == 1 else 0
    return 0
