"""Fitting text to a terminal's width: wrapping, shortening and tables."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from unicodedata import category, east_asian_width

# A line of the screen, as runs of (style, text).
Line = list[tuple[str, str]]
Row = Sequence[tuple[str, str]]

GAP = 2
# A column narrower than this wraps into a ribbon that is harder to read than running text.
_NARROWEST_COLUMN = 20
_WORDS = re.compile(r"( *)([^ ]+)")


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if category(mark) in ("Mn", "Me", "Cf") else 2 if east_asian_width(mark) in "WF" else 1
        for mark in text
    )


def line_width(line: Row) -> int:
    return sum(width_of(text) for _, text in line)


def shortened(text: str, width: int) -> str:
    return text if width_of(text) <= width else _fitting(text, width - 1).rstrip() + "…"


def wrap(runs: Row, width: int, first: Row = (), hang: int = 0) -> list[Line]:
    """Break runs into lines between words. `first` opens the first line, and the others hang."""
    hang = min(hang, width // 2)
    lines: list[Line] = [list(first)]
    used, empty = line_width(first), True
    for style, text in runs:
        for spaces, word in _WORDS.findall(text):
            size = width_of(word)
            if not empty and used + len(spaces) + size > width:
                lines.append([("", " " * hang)])
                used, empty = hang, True
            spaces = "" if empty else spaces
            # A word longer than the line, or a script that has no spaces.
            while used + size > width and len(word) > 1 and empty:
                part = _fitting(word, width - used)
                if part == word:
                    break
                lines[-1].append((style, part))
                lines.append([("", " " * hang)])
                word, used, size = word[len(part) :], hang, size - width_of(part)
            lines[-1].append((style, spaces + word))
            used, empty = used + len(spaces) + size, False
    return lines


def table(rows: Sequence[Row], width: int, leads: Sequence[Row] = ()) -> list[Line]:
    """Rows of cells in columns or, where that would not fit, as running text. `leads` open the rows."""
    leads = leads or [[("", " ")]] * len(rows)
    rows = _without_empty_columns(rows)
    columns = _columns(rows, width - line_width(leads[0]))
    flowed = [line for row, lead in zip(rows, leads, strict=True) for line in _flowed(row, width, lead)]
    if columns is None:
        return flowed
    aligned = [line for row, lead in zip(rows, leads, strict=True) for line in _aligned(row, columns, lead)]
    # Columns are easier to scan, and worth a few more lines.
    return aligned if len(aligned) <= len(flowed) + max(1, len(rows) // 2) else flowed


def _fitting(text: str, width: int) -> str:
    """The longest start of the text that fits, and at least one character."""
    used = 0
    for place, mark in enumerate(text):
        if (used := used + width_of(mark)) > width:
            return text[: max(place, 1)]
    return text


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    filled = sorted({place for row in rows for place, (_, text) in enumerate(row) if text})
    kept = [[row[place] for place in filled if place < len(row)] for row in rows]
    for row in kept:
        while row and not row[-1][1]:
            row.pop()
    return list(kept)


def _columns(rows: Sequence[Row], room: int) -> list[int] | None:
    """Column widths that fill `room`. A row's last cell may run on over the columns that it lacks."""
    count = max(map(len, rows))
    widths = [
        max(width_of(row[place][1]) for row in rows if len(row) > min(place + 1, count - 1))
        for place in range(count)
    ]
    spare = room - sum(widths) - GAP * (count - 1)
    while spare < 0:
        widest = max(range(count), key=lambda place: (widths[place] * (1 + (place == count - 1)), place))
        if widths[widest] <= _NARROWEST_COLUMN:
            widest = widths.index(max(widths))
        if widths[widest] <= _NARROWEST_COLUMN:
            return None
        widths[widest] -= 1
        spare += 1
    return [*widths[:-1], widths[-1] + spare] if widths else None


def _aligned(row: Row, columns: Sequence[int], lead: Row) -> list[Line]:
    rest = columns[len(row) - 1 :]
    widths = [*columns[: len(row) - 1], sum(rest) + GAP * (len(rest) - 1)]
    cells = [wrap([cell], size, hang=1) for cell, size in zip(row, widths, strict=False)]
    lines: list[Line] = []
    for parts in zip_longest(*cells, fillvalue=[("", "")]):
        line = [("", " " * line_width(lead))] if lines else list(lead)
        for part, size in zip(parts, widths, strict=True):
            line += [*part, ("", " " * (size - line_width(part) + GAP))]
        lines.append(line)
    return lines


def _flowed(row: Row, width: int, lead: Row) -> list[Line]:
    """Cells one after another, two spaces apart. One that a fresh line would hold whole is not split."""
    hang = line_width(lead) + GAP
    lines: list[Line] = []
    for style, text in (cell for cell in row if cell[1]):
        if not lines:
            lines = wrap([(style, text)], width, lead, hang)
        elif line_width(lines[-1]) + GAP + width_of(text) <= width:
            lines[-1] += [("", " " * GAP), (style, text)]
        else:
            lines += wrap([(style, text)], width, [("", " " * hang)], hang)
    return lines or [list(lead)]
