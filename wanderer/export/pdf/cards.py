"""Tarot cards, four to a sheet, with backs that line up when the sheet is turned on its long edge."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from wanderer.export.deck import Card, Section
from wanderer.export.pdf.shapes import draw_mark
from wanderer.export.pdf.typeset import (
    Line,
    Pen,
    Run,
    columns_of,
    height_of,
    section_lines,
    spaced_out,
    width_of,
    wrap,
)

WIDTH, HEIGHT = 2.75 * 72, 4.75 * 72
# Wide enough for the millimeter or two by which a printer's two sides disagree.
MARGIN = 10.0
_TEXT = WIDTH - 2 * MARGIN
_BAND = 12.0
_ROOM = HEIGHT - 2 * MARGIN - _BAND - 3
# Type size and space between paragraphs, from the most comfortable to the least that is allowed.
_SETTINGS = ((9, 1.2), (8.5, 1), (8, 1), (7.5, 1), (7.25, 0.8), (7, 0.8), (7, 0.35))
_CUT_MARK = (4, 18)


class Face(Struct):
    card: Card
    heading: str
    corner: str
    lines: list[Line]
    is_first: bool = False


def faces_of(card: Card) -> list[Face]:
    """Front, back, front, back: as many as its text needs, and an even number."""
    first, *rest = _one_card(card) or _several_cards(card)
    cards = len(rest) // 2 + 1
    parts = [f"{n // 2 + 1} of {cards}" if cards > 1 else "" for n in range(2 * cards)]
    lead = Face(
        card, f"{card.label} · {card.kind}".upper(), parts[0] or ", ".join(card.tags[:2]), first, True
    )
    heading = f"{card.label} · {card.title}"
    return [lead, *(Face(card, heading, part, lines) for part, lines in zip(parts[1:], rest, strict=True))]


def _front(card: Card, sections: Sequence[Section], size: float, air: float) -> list[Line]:
    title = wrap([Run(card.title, True)], 12, _TEXT)
    aloud = spaced_out(wrap([Run(card.text)], size + (0.5 if sections else 3), _TEXT), 2)
    return title + aloud + _back(sections, size, air)


def _back(sections: Sequence[Section], size: float, air: float) -> list[Line]:
    return section_lines(sections, size, _TEXT, air)


def _one_card(card: Card) -> list[list[Line]] | None:
    """The back's last sections may move to the foot of the front, if that saves a card."""
    for kept in range(len(card.back), min(1, len(card.back)) - 1, -1):
        if (back := _fitted(partial(_back, card.back[:kept]))) is not None:
            front = _fitted(partial(_front, card, [*card.front, *card.back[kept:]]))
            return None if front is None else [front, back]
    return None


def _several_cards(card: Card) -> list[list[Line]]:
    """As few cards as will do. Then narration if there is room, few sections cut in two, and large type."""
    front = _fitted(partial(_front, card, card.front)) or _front(card, card.front, 7, 1)
    first, *overflow = columns_of(front, _ROOM, _ROOM)
    layouts = []
    for size, air in _SETTINGS[2::2]:
        backs, cuts = list(overflow), 0
        for done, section in enumerate([*card.back, *card.narration], 1):
            if done > len(card.back):
                layouts.append((_evened([first, *backs]), 1 - done, cuts))
            lines = _back([section], size, air)
            if backs and height_of(backs[-1] + lines) <= _ROOM:
                backs[-1] = backs[-1] + lines
            else:
                backs += (parts := columns_of(lines, _ROOM, _ROOM))
                cuts += len(parts) - 1
        layouts.append((_evened([first, *backs]), -len(card.back) - len(card.narration), cuts))
    return min(layouts, key=lambda layout: (len(layout[0]), *layout[1:]))[0]


def _evened(columns: list[list[Line]]) -> list[list[Line]]:
    return columns + [[]] * (len(columns) % 2)


def _fitted(set_in: Callable[[float, float], list[Line]]) -> list[Line] | None:
    """The text in the most comfortable setting that fits one face, if any does."""
    fitting = None
    for setting in reversed(_SETTINGS):
        if height_of(lines := set_in(*setting)) > _ROOM:
            break
        fitting = lines
    return fitting


def draw_cards(pen: Pen, cards: Sequence[Card], page: tuple[float, float]) -> None:
    """Two pages to a sheet: the fronts, then the backs with each row mirrored."""
    faces = [face for card in cards for face in faces_of(card)]
    left, bottom = page[0] / 2 - WIDTH, page[1] / 2 - HEIGHT
    for start in range(0, len(faces), 8):
        for side in (0, 1):
            for place, face in enumerate(faces[start + side : start + 8 : 2]):
                row, column = divmod(place, 2)
                _draw_face(pen, face, left + (column ^ side) * WIDTH, bottom + (1 - row) * HEIGHT)
            pen.canvas.setLineWidth(0.4)
            pen.canvas.lines(list(_cut_marks(left, bottom)))
            pen.canvas.showPage()


def _cut_marks(left: float, bottom: float) -> Iterator[tuple[float, float, float, float]]:
    near, far = _CUT_MARK
    right, top = left + 2 * WIDTH, bottom + 2 * HEIGHT
    for step in range(3):
        x, y = left + step * WIDTH, bottom + step * HEIGHT
        yield from ((x, bottom - near, x, bottom - far), (x, top + near, x, top + far))
        yield from ((left - near, y, left - far, y), (right + near, y, right + far, y))
    # For scissors, which have no fence to hold them straight.
    x, y = left + WIDTH, bottom + HEIGHT
    yield from ((x - near, y, x + near, y), (x, y - near, x, y + near))


def _draw_face(pen: Pen, face: Face, x: float, y: float) -> None:
    canvas, left, top = pen.canvas, x + MARGIN, y + HEIGHT - MARGIN
    corner = width_of([Run(face.corner)], 7)
    inset = 3 if face.is_first else 0
    if face.is_first:
        canvas.roundRect(left, top - _BAND, _TEXT, _BAND, 2, stroke=0, fill=1)
        canvas.setFillGray(1)
    else:
        pen.rule(left, top - _BAND, left + _TEXT, 0.8)
    # A title too long for the band is shown in full on the first face.
    heading = wrap([Run(face.heading, True)], 7, _TEXT - corner - 2 * inset - 4)[0]
    pen.line(heading.runs, 7, left + inset, top - 8.6)
    pen.line([Run(face.corner)], 7, left + _TEXT - corner - inset, top - 8.6)
    canvas.setFillGray(0)
    pen.column(face.lines, left, top - _BAND - 3, _TEXT)
    if not face.lines:
        draw_mark(
            pen,
            face.card.mark,
            x + WIDTH / 2,
            y + HEIGHT / 2,
            24,
            "".join(filter(str.isdigit, face.card.label)),
        )
