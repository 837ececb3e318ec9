"""The full pages: the road at a glance, the rules, and the tracking sheet."""

from collections.abc import Sequence

from wanderer.export.deck import Deck, Entry, Section, Table, route
from wanderer.export.pdf.shapes import draw_map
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

GM_ALONE = "For the GM alone", "The truth of the saga. Keep this page off the table."
_MARGIN = 42.0
_GUTTER = 18.0
_CELL_TYPE, _PADDING, _WIDEST_CELL = 8.5, 4.0, 90.0


class Pages:
    """Fills pages from the top, and starts another whenever one is full."""

    def __init__(self, pen: Pen, page: tuple[float, float]) -> None:
        self.pen, self.width, self.top = pen, page[0] - 2 * _MARGIN, page[1] - _MARGIN
        self.y = self.top

    def overview(self, deck: Deck) -> None:
        self._title(deck.title, route(deck) + " The players' copy." * deck.for_players)
        self._text(wrap([Run(deck.brief)], 10, self.width))
        if self.y < self.top * 0.7:
            self.turn()
        self.y = draw_map(self.pen, deck, _MARGIN, self.y, self.width) - 12
        notes = [Entry(f"{pile.title}:", pile.note) for pile in deck.piles if pile.note]
        self._table(deck.budget, 0)
        self._two_columns(
            [*deck.overview, *([Section("The cards", notes)] if notes else [])], (11, 10, 9.5, 9, 8.5, 8)
        )
        self.turn()

    def rules(self, deck: Deck) -> None:
        self._title("The rules in brief", deck.credit)
        rules = [Section(rule.label, [Entry("", rule.text)]) for rule in deck.reference]
        self._two_columns(rules, (11, 10.5, 10, 9.5, 9))
        self.turn()

    def tracking(self, deck: Deck) -> None:
        self._title("Tracking sheet", f"{deck.title}. {deck.summary}")
        rows = sum(len(table.rows) for table in deck.tracking)
        tall = (self.y - _MARGIN - 60 * len(deck.tracking)) / rows
        for table in deck.tracking:
            self._table(table, min(34, max(20, tall)))
        self.turn()

    def truth(self, deck: Deck) -> None:
        if deck.truth:
            self._title(*GM_ALONE)
            self._text(section_lines(deck.truth, 10, self.width, 1.6))
            self.turn()

    def turn(self) -> None:
        self.pen.canvas.showPage()
        self.y = self.top

    def _title(self, title: str, under: str) -> None:
        self._text(
            wrap([Run(title, True)], 22, self.width) + spaced_out(wrap([Run(under)], 9.5, self.width), 1)
        )

    def _text(self, lines: list[Line], after: float = 8) -> None:
        for index, column in enumerate(columns_of(lines, self.y - _MARGIN, self.top - _MARGIN)):
            if index:
                self.turn()
            self.y = self.pen.column(column, _MARGIN, self.y, self.width)
        self.y -= after

    def _two_columns(self, sections: Sequence[Section], sizes: Sequence[float]) -> None:
        """In the largest of the sizes that stays on this page, with the columns about level."""
        width, room = (self.width - _GUTTER) / 2, self.y - _MARGIN
        for size in sizes:
            lines = section_lines(sections, size, width, 1.6)
            for height in (*range(int(height_of(lines) / 2), int(room), 6), room):
                if len(columns := columns_of(lines, height, height)) <= 2:
                    for place, column in enumerate(columns):
                        self.pen.column(column, _MARGIN + place * (width + _GUTTER), self.y, width)
                    return
        self._text(section_lines(sections, sizes[0], self.width, 1.6))

    def _table(self, table: Table, least: float) -> None:
        """Its rows are at least `least` high, to leave room for writing."""
        if self.y - _MARGIN < 80:
            self.turn()
        self._text(wrap([Run(table.title.upper(), True)], 8, self.width), 2)
        widths = _column_widths(table, self.width)
        self._row(table.columns, widths, 0, bold=True)
        for row in table.rows:
            self._row(row, widths, least)
        self.y -= 3
        self._text(wrap([Run(table.note)], 8, self.width), 10)

    def _row(self, row: Sequence[str], widths: Sequence[float], least: float, bold: bool = False) -> None:
        cells = [
            wrap([Run(text, bold)], _CELL_TYPE, w - 2 * _PADDING) for text, w in zip(row, widths, strict=True)
        ]
        height, x = max(least, max(map(height_of, cells)) + _PADDING), _MARGIN
        if self.y - height < _MARGIN:
            self.turn()
        self.pen.canvas.setLineWidth(0.4)
        for cell, width in zip(cells, widths, strict=True):
            self.pen.canvas.rect(x, self.y - height, width, height)
            self.pen.column(cell, x + _PADDING, self.y - (height - height_of(cell)) / 2, width)
            x += width
        self.y -= height


def _column_widths(table: Table, width: float) -> list[float]:
    """Spare width goes mostly to an empty first or last column, where words will be written."""
    columns = list(zip(table.columns, *table.rows, strict=True))
    longest = (max(width_of([Run(text, True)], _CELL_TYPE) for text in column) for column in columns)
    wanted = [min(_WIDEST_CELL, size) + 2 * _PADDING for size in longest]
    spare = width - sum(wanted)
    ends = (0, len(columns) - 1)
    shares = (
        wanted if spare < 0 else [5 if n in ends and not any(c[1:]) else 1 for n, c in enumerate(columns)]
    )
    return [size + spare * share / sum(shares) for size, share in zip(wanted, shares, strict=True)]
