"""Cards whose backs line up when the sheet is turned on its long edge.

A sheet is two rows of two panels. A small card is one panel, and a large card is two side by side.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from wanderer.export.deck import Card, Pile, Section
from wanderer.export.pdf.shapes import draw_mark
from wanderer.export.pdf.typeset import (
    SMALLEST,
    Line,
    Pen,
    Run,
    columns_of,
    section_lines,
    spaced_out,
    width_of,
    wrap,
)

WIDTH, HEIGHT = 3.75 * 72, 5 * 72
# Wide enough for the millimeter or two by which a printer's two sides disagree.
MARGIN = 10.0
_TEXT = WIDTH - 2 * MARGIN
_BAND = 13.0
ROOM = HEIGHT - 2 * MARGIN - _BAND - 3
# Type size and space between paragraphs, from the most comfortable to the least that is allowed.
_SETTINGS = ((10, 1.3), (9.5, 1.1), (9, 1), (8.5, 0.8), (SMALLEST, 0.5))
# Filler is not worth smaller type than these.
_ROOMY = _SETTINGS[:3]
_CUT_MARK = (4, 16)

Columns = list[list[Line]]


class Face(Struct):
    card: Card
    heading: str
    corner: str
    panels: int
    columns: Columns
    is_front: bool


def faces_of_piles(piles: Sequence[Pile], shuffled: bool) -> list[list[Face]]:
    """Each card's faces. Legs that are shuffled are all large, unless most would go on a small card."""
    dealt = [card for pile in piles if pile.role in ("dealt", "reserve") for card in pile.cards]
    others = [card for pile in piles if pile.role not in ("dealt", "reserve") for card in pile.cards]
    sizes = [1 if _one_card(card, 1) else 2 for card in (*dealt, *others)]
    if shuffled and sizes[: len(dealt)].count(1) < 0.75 * len(dealt):
        sizes[: len(dealt)] = [2] * len(dealt)
    # The large ones go first, so that no row is left half empty.
    return sorted(map(faces_of, (*dealt, *others), sizes), key=lambda faces: -faces[0].panels)


def faces_of(card: Card, panels: int) -> list[Face]:
    """Front, back, front, back: as many as its text needs, and an even number."""
    sides = _one_card(card, panels) or _run_on(card, panels)
    faces = []
    for number, columns in enumerate(sides):
        part = [f"{number // 2 + 1} of {len(sides) // 2}"] * (len(sides) > 2)
        heading = f"{card.label} · {card.title}" if number else f"{card.label} · {card.kind}".upper()
        faces.append(Face(card, heading, ", ".join(card.tags[:2] + part), panels, columns, number % 2 == 0))
    return faces


def _front(card: Card, size: float, air: float) -> list[Line]:
    title = wrap([Run(card.title, True)], 13, _TEXT)
    aloud = spaced_out(wrap([Run(card.text)], size + (0.5 if card.front else 2), _TEXT), 2)
    return title + aloud + section_lines(card.front, size, _TEXT, air)


def _columns(lines: list[Line]) -> Columns:
    return columns_of(lines, ROOM, ROOM)


def _one_card(card: Card, panels: int) -> list[Columns] | None:
    """Front and back each on its own side if they will go, and otherwise running on."""

    def fitted(sections: Sequence[Section] | None, settings: Sequence[tuple[float, float]]) -> Columns | None:
        for size, air in settings:
            lines = _front(card, size, air) if sections is None else section_lines(sections, size, _TEXT, air)
            if len(columns := _columns(lines)) <= panels:
                return columns
        return None

    back = fitted([*card.back, *card.narration], _ROOMY) or fitted(card.back, _SETTINGS)
    if back is not None and (front := fitted(None, _SETTINGS)) is not None:
        return [front, back]
    sides = _run_on(card, panels)
    return sides if len(sides) == 2 else None


def _run_on(card: Card, panels: int) -> list[Columns]:
    """On as few cards as will do, in the largest type that needs no more."""
    layouts = []
    for size, air in _SETTINGS[2:]:
        columns = _columns(_front(card, size, air) + section_lines(card.back, size, _TEXT, air))
        sides = [columns[start : start + panels] for start in range(0, len(columns), panels)]
        layouts.append(sides + [[]] * (len(sides) % 2))
    return min(layouts, key=len)


def draw_cards(pen: Pen, piles: Sequence[Pile], page: tuple[float, float], shuffled: bool) -> None:
    """Two pages to a sheet: the fronts, then the backs with each row mirrored."""
    rows: list[list[tuple[Face, Face]]] = []
    for faces in faces_of_piles(piles, shuffled):
        for pair in zip(faces[::2], faces[1::2], strict=True):
            if not rows or sum(front.panels for front, _ in rows[-1]) + pair[0].panels > 2:
                rows.append([])
            rows[-1].append(pair)
    left, bottom = page[0] / 2 - WIDTH, page[1] / 2 - HEIGHT
    for start in range(0, len(rows), 2):
        for side in (0, 1):
            pen.canvas.setLineWidth(0.4)
            pen.canvas.lines(list(_cut_marks(left, bottom)))
            for down, row in enumerate(rows[start : start + 2]):
                y = bottom + (1 - down) * HEIGHT
                for across, pair in enumerate(row):
                    small = pair[side].panels == 1
                    _draw_face(pen, pair[side], left + (across ^ side) * small * WIDTH, y)
                if row[0][0].panels == 1 and not side:
                    pen.canvas.setLineWidth(0.2)
                    pen.canvas.line(left + WIDTH, y, left + WIDTH, y + HEIGHT)
            pen.canvas.showPage()


def _cut_marks(left: float, bottom: float) -> Iterator[tuple[float, float, float, float]]:
    near, far = _CUT_MARK
    right, top = left + 2 * WIDTH, bottom + 2 * HEIGHT
    for x in (left, right):
        yield from ((x, bottom - near, x, bottom - far), (x, top + near, x, top + far))
    for y in (bottom, bottom + HEIGHT, top):
        yield from ((left - near, y, left - far, y), (right + near, y, right + far, y))
        # For scissors, which have no fence to hold them straight.
        yield left + WIDTH - near, y, left + WIDTH + near, y


def _draw_face(pen: Pen, face: Face, x: float, y: float) -> None:
    canvas, left, top = pen.canvas, x + MARGIN, y + HEIGHT - MARGIN
    width, corner = face.panels * WIDTH - 2 * MARGIN, width_of([Run(face.corner)], SMALLEST)
    inset = 3 if face.is_front else 0
    if face.is_front:
        canvas.roundRect(left, top - _BAND, width, _BAND, 2, stroke=0, fill=1)
        canvas.setFillGray(1)
    else:
        pen.rule(left, top - _BAND, left + width, 0.8)
    # A title too long for the band is shown in full on the first face.
    heading = wrap([Run(face.heading, True)], SMALLEST, width - corner - 2 * inset - 4)[0]
    pen.line(heading.runs, SMALLEST, left + inset, top - 9.4)
    pen.line([Run(face.corner)], SMALLEST, left + width - corner - inset, top - 9.4)
    canvas.setFillGray(0)
    for panel, lines in enumerate(face.columns):
        pen.column(lines, left + panel * WIDTH, top - _BAND - 3, _TEXT)
    if not face.columns:
        number = "".join(filter(str.isdigit, face.card.label))
        draw_mark(pen, face.card.mark, left + width / 2, y + HEIGHT / 2, 24, number)
