"""The map strip and its marks."""

from wanderer.export.deck import Deck, Mark, Stop
from wanderer.export.marks import OUTLINES
from wanderer.export.pdf.typeset import Line, Pen, Run, height_of, width_of, wrap

_MOST_IN_A_ROW = 11
_DRAWING = 42
_RADIUS = 9
# The names at the two ends may run this far into the margin, to stay in one piece.
_OVERHANG = 24
_MOST_LINES = 4


def draw_mark(pen: Pen, mark: Mark, x: float, y: float, radius: float, label: str) -> None:
    canvas, solid = pen.canvas, mark == "danger"
    path = canvas.beginPath()
    for index, (across, up) in enumerate(OUTLINES[mark]):
        (path.lineTo if index else path.moveTo)(x + across * radius, y + up * radius)
    path.close()
    canvas.setLineWidth(1.3)
    canvas.setFillGray(0 if solid else 1)
    canvas.drawPath(path, fill=1)
    canvas.setFillGray(1 if solid else 0)
    runs = [Run(label, True)]
    pen.line(runs, radius, x - width_of(runs, radius) / 2, y - radius * 0.36)
    canvas.setFillGray(0)


def draw_map(pen: Pen, deck: Deck, left: float, top: float, width: float) -> float:
    """The road in as many rows as it needs. Returns how far down it got."""
    places: list[Stop | str] = [deck.origin, *deck.road, deck.destination]
    rows = -(-len(places) // _MOST_IN_A_ROW)
    in_a_row = -(-len(places) // rows)
    step = width / in_a_row
    for start in range(0, len(places), in_a_row):
        row = places[start : start + in_a_row]
        captions = [_caption(place, step - 3) for place in row]
        for index, (place, caption) in enumerate(zip(row, captions, strict=True), start):
            x = left + (index - start) * step
            _draw_stretch(pen, place, index, x, top - _DRAWING / 2, step)
            over = max([0, *(width_of(line.runs, line.size) + 3 - step for line in caption)])
            pen.column(caption, x if index else x - over, top - _DRAWING, step + over, centered=True)
        top -= _DRAWING + max(map(height_of, captions))
    return top


def _caption(place: Stop | str, width: float) -> list[Line]:
    """At most a few lines: the names are given in full elsewhere."""
    if isinstance(place, str):
        fits = max(width_of([Run(word, True)], 8) for word in place.split() or [""])
        return _cut(wrap([Run(place, True)], 8, min(max(width, fits + 1), width + _OVERHANG)))
    night = "then stop for the night" if place.stop_for_the_night else ""
    parts = (Run(place.kind, True), Run(place.title), Run(night and f"({night})"))
    return [line for run in parts for line in _cut(wrap([run], 8, width))]


def _cut(lines: list[Line]) -> list[Line]:
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1].runs = [Run("…")]
    return lines[:_MOST_LINES]


def _draw_stretch(pen: Pen, place: Stop | str, index: int, x: float, y: float, step: float) -> None:
    canvas, middle = pen.canvas, x + step / 2
    if isinstance(place, str):
        pen.rule(middle, y, x if index else x + step, 1.6)
        canvas.circle(middle, y, 4, fill=1)
        return
    bend = y + (5 if index % 2 else -5)
    canvas.setLineWidth(1.6)
    for end in (x, x + step):
        canvas.bezier(end, y, (end + middle) / 2, y, (end + middle) / 2, bend, middle, bend)
    draw_mark(pen, place.mark, middle, bend, _RADIUS, place.label)
    if place.stop_for_the_night:
        canvas.setLineWidth(0.8)
        canvas.setDash(2, 2)
        canvas.line(x + step, y - 14, x + step, y + 14)
        canvas.setDash()
