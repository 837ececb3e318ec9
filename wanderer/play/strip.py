"""The road as a strip of marks, and the facts under it."""

from collections.abc import Sequence

from wanderer.engine.ruleset import Status, Stop
from wanderer.engine.words import one_line
from wanderer.play.layout import Line, line_width, shortened, width_of, wrap

# Each differs by shape, so that color carries nothing alone.
_MARKS: dict[Stop, tuple[str, str]] = {
    "passed": ("good", "●"),
    "failed": ("bad", "×"),
    "behind": ("quiet", "·"),
    "here": ("heading", "◉"),
    "ahead": ("", "○"),
    "haven": ("", "⌂"),
}
_SHORTEST_NAME = 6
_FACT_GAP = "   "


def strip(status: Status, width: int) -> list[Line]:
    lines, where = [], one_line(status.where)
    if status.stops:
        road = _road(status, width)
        spare = width - line_width(road) - width_of(where)
        if spare >= len(_FACT_GAP):
            road, where = [*road, ("", " " * min(spare, 7)), ("", where)], ""
        lines.append(road)
    for facts in packed([where, *status.facts], width):
        lines += wrap([("quiet", facts)], width)
    return lines


def packed(facts: Sequence[str], width: int) -> list[str]:
    """Facts side by side, broken only between them."""
    lines: list[str] = []
    for fact in filter(None, map(one_line, facts)):
        if lines and width_of(lines[-1] + _FACT_GAP + fact) <= width:
            lines[-1] += _FACT_GAP + fact
        else:
            lines.append(fact)
    return lines


def _road(status: Status, width: int) -> Line:
    start, end, stops = one_line(status.start), one_line(status.end), status.stops
    names = width_of(start) + width_of(end) + 2
    # Shorten the links before the names, and drop the links only to keep some of each name.
    link = 2 if names + 3 * len(stops) - 2 <= width else 1
    if 2 * len(stops) + 1 + 2 * _SHORTEST_NAME > width:
        link = 0
    marks: Line = []
    for stop in stops:
        marks += [("quiet", "━" * link if marks else ""), _MARKS[stop]]
    room = width - line_width(marks) - 2
    if room < 2 * _SHORTEST_NAME:
        return marks
    start = shortened(start, max(room // 2, room - width_of(end)))
    return [("", f"{start} " if start else ""), *marks, ("", f" {shortened(end, room - width_of(start))}")]
