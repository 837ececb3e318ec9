"""Fitting text to a terminal's width: wrapping, shortening and tables."""

import re
from collections.abc import Sequence
from itertools import accumulate
from unicodedata import category, east_asian_width

# A line of the screen, as runs of (style, text).
Line = list[tuple[str, str]]
Row = Sequence[tuple[str, str]]

GAP = 2
# A column narrower than this wraps into a ribbon that is harder to read than running text.
_NARROWEST_COLUMN = 28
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
    flowed = _flowed(rows, width, leads)
    if columns is None:
        return flowed
    aligned = [line for row, lead in zip(rows, leads, strict=True) for line in _aligned(row, columns, lead)]
    # Columns are easier to scan, and worth a few more lines.
    return aligned if len(aligned) <= len(flowed) + max(1, len(rows) // 3) else flowed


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
    """Column widths that fill `room`. Only a row's last cell wraps, over any columns that the row lacks."""
    count = max(map(len, rows))
    widths = [max(width_of(row[n][1]) for row in rows if len(row) > n + 1) for n in range(count - 1)]
    last = room - sum(widths) - GAP * len(widths)
    needed = max((width_of(row[-1][1]) for row in rows if row and len(row) == count), default=0)
    return [*widths, last] if last >= min(needed, _NARROWEST_COLUMN) else None


def _aligned(row: Row, columns: Sequence[int], lead: Row) -> list[Line]:
    line = list(lead)
    for (style, text), size in zip(row[:-1], columns, strict=False):
        line += [(style, text), ("", " " * (size - width_of(text) + GAP))]
    width = line_width(lead) + sum(columns) + GAP * (len(columns) - 1)
    return wrap(row[-1:], width, line, line_width(line) + 1)


def _flowed(rows: Sequence[Row], width: int, leads: Sequence[Row]) -> list[Line]:
    """Rows too wide for columns. If two or more columns fit, those stay, and the rest fold under them."""
    widths = [max(width_of(row[n][1]) for row in rows if len(row) > n) for n in range(max(map(len, rows)))]
    room = width - line_width(leads[0]) + GAP
    kept = widths[: sum(used <= room for used in accumulate(size + GAP for size in widths))]
    lines: list[Line] = []
    for row, lead in zip(rows, leads, strict=True):
        hang = line_width(lead) + GAP
        if len(kept) < 2:
            lines += _flow(row, width, lead, hang)
            continue
        lines += _aligned(row[: len(kept)], kept, lead)
        if rest := row[len(kept) :]:
            lines += _flow(rest, width, [("", " " * hang)], hang)
    return lines


def _flow(row: Row, width: int, lead: Row, hang: int) -> list[Line]:
    """Cells one after another. One that does not fit on the line starts the next."""
    cells = [cell for cell in row if cell[1]]
    lines = wrap(cells[:1], width, lead, hang)
    for style, text in cells[1:]:
        if line_width(lines[-1]) + GAP + width_of(text) <= width:
            lines[-1] += [("", " " * GAP), (style, text)]
        else:
            lines += wrap([(style, text)], width, [("", " " * hang)], hang)
    return lines
