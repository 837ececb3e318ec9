"""Fitting text to a terminal's width: wrapping, shortening and tables."""

import re
from collections.abc import Sequence
from itertools import accumulate, zip_longest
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
    # A row's last cell runs on over any columns that the row lacks, so it does not widen its own.
    count = max(map(len, rows))
    widths = [
        max(width_of(row[n][1]) for row in rows if len(row) > min(n + 1, count - 1)) for n in range(count)
    ]
    spare = width - line_width(leads[0]) - sum(widths) - GAP * (count - 1)
    layouts = []
    # One column takes up the slack, or wraps: the last for choice, or else the widest.
    for n in dict.fromkeys((count - 1, widths.index(max(widths))) if widths else ()):
        if widths[n] + spare >= min(widths[n], _NARROWEST_COLUMN):
            columns = [*widths[:n], widths[n] + spare, *widths[n + 1 :]]
            pairs = zip(rows, leads, strict=True)
            layouts.append([line for row, lead in pairs for line in _aligned(row, columns, lead)])
    return min([*layouts, _flowed(rows, width, leads)], key=len)


def run_on(rows: Sequence[Row], width: int, leads: Sequence[Row]) -> list[Line]:
    """Rows in the fewest lines: each as running text, and two short ones side by side."""
    lines: list[Line] = []
    half, beside = width // 2, False
    for row, lead in zip(rows, leads, strict=True):
        own = wrap(
            [(style, " " * GAP + text) for style, text in row if text], width, lead, line_width(lead) + GAP
        )
        start = max(half, line_width(lines[-1]) + GAP) if lines else 0
        if beside and len(own) == 1 and start + line_width(own[0]) <= width:
            lines[-1] += [("", " " * (start - line_width(lines[-1]))), *own[0]]
            beside = False
        else:
            lines += own
            beside = len(own) == 1
    return lines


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


def _aligned(row: Row, columns: Sequence[int], lead: Row) -> list[Line]:
    if not row:
        return [list(lead)]
    rest = columns[len(row) - 1 :]
    widths = [*columns[: len(row) - 1], sum(rest) + GAP * (len(rest) - 1)]
    cells = [wrap([cell], size, hang=1) for cell, size in zip(row, widths, strict=True)]
    lines: list[Line] = []
    for parts in zip_longest(*cells, fillvalue=[("", "")]):
        line = [("", " " * line_width(lead))] if lines else list(lead)
        for part, size in zip(parts, widths, strict=True):
            line += [*part, ("", " " * (size - line_width(part) + GAP))]
        lines.append(line)
    return lines


def _flowed(rows: Sequence[Row], width: int, leads: Sequence[Row]) -> list[Line]:
    """Rows too wide for columns. If two or more columns fit, those stay, and the rest fold under them."""
    widths = [max(width_of(row[n][1]) for row in rows if len(row) > n) for n in range(max(map(len, rows)))]
    hang = line_width(leads[0]) + GAP
    kept = _leading(widths, width - line_width(leads[0]))
    folded, under = widths[len(kept) :], [("", " " * hang)]
    lines: list[Line] = []
    for row, lead in zip(rows, leads, strict=True):
        if len(kept) < 2:
            lines += _flow(row, width, lead, hang)
            continue
        lines += _aligned(row[: len(kept)], kept, lead)
        if rest := row[len(kept) :]:
            fits = _leading(folded, width - hang) == folded
            lines += _aligned(rest, folded, under) if fits else _flow(rest, width, under, hang)
    return lines


def _leading(widths: list[int], room: int) -> list[int]:
    """As many of the columns as fit side by side."""
    return widths[: sum(used <= room + GAP for used in accumulate(size + GAP for size in widths))]


def _flow(row: Row, width: int, lead: Row, hang: int) -> list[Line]:
    """Cells one after another. One that does not fit on the line starts the next."""
    cells = [cell for cell in row if cell[1]]
    lines = wrap(cells[:1], width, lead, hang)
    for style, text in cells[1:]:
        if line_width(lines[-1]) + GAP + width_of(text) <= width:
            lines[-1] += [("", " " * GAP), (style, text)]
        elif line_width(lines[-1]) <= width // 3:
            # A number or a name is not left on a line of its own.
            lines[-1:] = wrap([(style, text)], width, [*lines[-1], ("", " " * GAP)], hang)
        else:
            lines += wrap([(style, text)], width, [("", " " * hang)], hang)
    return lines
