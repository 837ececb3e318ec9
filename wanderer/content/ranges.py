"""The numbers beside a table's rows, and the chance that they give each row."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import product

from wanderer.content.dice import read_dice
from wanderer.engine.errors import Refused

Span = tuple[int, int]

_OPEN = 10**12
_DASHES = str.maketrans("‐‑‒–—−", "------", "*_`%")
_NUMBER = r"([+-]?[0-9]{1,9})(?:\.0*)?"
_BETWEEN = re.compile(rf"{_NUMBER}(?: ?(?:--??|to|\.\.|…) ?{_NUMBER})?[):]?")
_AT_MOST = re.compile(
    rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|under|below|fewer))|(?:<=|≤|up to) ?{_NUMBER}"
)
_AT_LEAST = re.compile(
    rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|over|above|greater|up))|(?:>=|≥) ?{_NUMBER}"
)
_BEYOND = re.compile(rf"([<>]) ?{_NUMBER}")
_DIGITS = re.compile(r"[1-9](?:-[1-9])?(?: ?; ?[1-9](?:-[1-9])?){1,2}")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def read_range(text: str) -> list[Span] | None:
    """`1-8`, `99-00`, `13,14`, `2 or less`, `12+`, or a face of each die, `1;3-6`. None if it is no range."""
    if text.isdecimal() and text[0] != "0" and len(text) < 10:
        return [(int(text), int(text))]
    if len(text) > 200:
        return None
    text = " ".join(text.translate(_DASHES).casefold().split())
    if _DIGITS.fullmatch(text):
        dice = [range(int(die.strip()[0]), int(die.strip()[-1]) + 1) for die in text.split(";")]
        numbers = [int("".join(map(str, faces))) for faces in product(*dice)]
        return [(number, number) for number in numbers] or None
    parts = [part.strip() for part in re.split(r",|/| or (?=[0-9])", text)]
    # Alone, `7-` is 7 or less. In `7-,9` it is a slip.
    spans = [None if len(parts) > 1 and part.endswith("-") else _span(part) for part in parts]
    return [span for span in spans if span] if all(spans) else None


def _span(text: str) -> Span | None:
    if found := _BETWEEN.fullmatch(text):
        last = found[2] or found[1]
        # A die shows its top face as zeros: 0 on a d10, 00 on a d100.
        high = 10 ** len(last) if not last.strip("0") and (last != "0" or int(found[1]) > 0) else int(last)
        low = int(found[1]) if found[2] else high
        return (low, high) if low <= high else None
    if found := _AT_MOST.fullmatch(text):
        return -_OPEN, int(found[1] or found[2])
    if found := _AT_LEAST.fullmatch(text):
        return int(found[1] or found[2]), _OPEN
    if found := _BEYOND.fullmatch(text):
        return (-_OPEN, int(found[2]) - 1) if found[1] == "<" else (int(found[2]) + 1, _OPEN)
    return None


def follows(above: list[Span], below: list[Span]) -> bool:
    """Whether one range starts where another stops. On a d66, 21 follows 16."""
    end, start = above[-1][1], below[0][0]
    return start == end + 1 or (10 < end < 60 and end % 10 == 6 and start == end + 5)


def likely_dice(rows: Sequence[list[Span]]) -> str:
    """The dice that a table with these ranges is rolled on, when it names none."""
    ends = _ends(rows)
    low, high = min(ends), max(ends)
    digits = str(high)
    if digits in ("44", "66", "88", "666") and str(low) == "1" * len(digits) and _all_faces(ends, digits):
        return f"d{digits}"
    if 2 <= low <= 4 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    # The +0 keeps a die of 66 sides from being read as d66.
    return f"d{high - low + 1}{low - 1:+}"


def chances(dice: str, rows: Sequence[list[Span]]) -> tuple[list[int], list[tuple[int, str]]]:
    """In how many ways each row comes up, and each gap or overlap with the index of its row.

    A gap is rolled again. An overlap goes to the row that starts lower.
    """
    totals, below = _odds(dice, rows)
    dice = dice.removesuffix("+0")
    ways = [0] * len(rows)
    faults: list[tuple[int, str]] = []

    def named(start: int, end: int) -> str:
        return str(totals[start]) if end - start == 1 else f"{totals[start]}-{totals[end - 1]}"

    def gap(row: int, start: int, end: int) -> None:
        mend = "so that is rolled again. Widen a range or change the dice."
        faults.append((row, f"has a gap: no row for {named(start, end)} on {dice}, {mend}"))

    ordered = sorted((low, row, high) for row, spans in enumerate(rows) for low, high in spans)
    highs = sorted(high for _, _, high in ordered)
    for at, (low, row, high) in enumerate(ordered):
        # Above other rows, `7-` is more likely half of `7-9` than a claim on their numbers.
        if low == -_OPEN and (under := bisect_left(highs, high)):
            ordered[at] = (low := highs[under - 1] + 1, row, high)
            mend = "Write both of its ends."
            faults.append(
                (row, f"has a range with no start, and takes it to run from {low} to {high}. {mend}")
            )
    covered = last = 0
    for low, row, high in sorted(ordered):
        start, end = bisect_left(totals, low), bisect_right(totals, high)
        if start == end:
            faults.append((row, f"has a row that {dice} cannot roll. Change its range or the dice."))
            continue
        if start > covered:
            gap(row, covered, start)
        elif start < covered:
            shared = named(start, min(covered, end))
            faults.append(
                (row, f"has an overlap: two rows for {shared}, and the first takes it. Narrow one.")
            )
        if end > covered:
            ways[row] += below[end] - below[max(start, covered)]
            covered, last = end, row
    if covered < len(totals):
        gap(last, covered, len(totals))
    return ways, faults


def _odds(text: str, rows: Sequence[list[Span]]) -> tuple[Sequence[int], Sequence[int]]:
    ends = _ends(rows)
    sides = text.strip().casefold().removeprefix("1").removeprefix("d").replace("%", "100")
    if re.fullmatch(r"66+|44+|88+", sides) and min(ends) < 11:
        text += "+0"
    elif sides in ("10", "100") and min(ends) == 0 and max(ends) < int(sides):
        text += "-1"
    dice = read_dice(text)
    if dice is None:
        raise Refused(f'"{text}" is not dice. Write them like d100, 2d6+1 or d66.')
    return dice.odds()


def _ends(rows: Sequence[list[Span]]) -> list[int]:
    return [end for spans in rows for span in spans for end in span if abs(end) != _OPEN]


def _all_faces(ends: list[int], top: str) -> bool:
    return all("1" <= digit <= top[0] for end in ends for digit in str(end))
