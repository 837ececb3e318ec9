"""Setting text in lines. It is drawn as it is: reportlab's Paragraph would read markup in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from unicodedata import bidirectional, normalize

from msgspec import Struct
from msgspec.structs import replace
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from wanderer.export.deck import Entry, Section, around_dts

# DejaVu Sans is a wide face. This is the width of its Condensed cut.
_NARROWING = 0.9
_LEADING = 1.19
# A line never ends between DT and its number.
_WORDS = re.compile(r"(?:DT )?[^ \t\n]+")
_BULLET = "•"
# A result's name is shortened to a sign where everybody knows one.
_SIGNS = {"Success": "✔", "Failure": "✘", "Aim": "✔", "Misfortune": "✘", "Result": "→"}
# No type on a card is smaller.
SMALLEST = 8


class Run(Struct, frozen=True):
    text: str
    bold: bool = False


class Line(Struct):
    runs: list[Run]
    size: float
    indent: float = 0
    # Space above it, which is dropped at the top of a column.
    gap: float = 0
    # A heading has a rule beside it.
    ruled: bool = False
    # A column should not end with this line.
    leads_on: bool = False
    # The gray behind it, from 0 for black to 1 for none.
    shade: float = 1
    leading: float = _LEADING

    @property
    def height(self) -> float:
        return self.gap + self.size * self.leading


@cache
def font(bold: bool) -> TTFont:
    name = "DejaVuSans-Bold" if bold else "DejaVuSans"
    face = TTFont(name, str(Path(__file__).parent / "fonts" / f"{name}.ttf"))
    registerFont(face)
    return face


@cache
def _ems(text: str, bold: bool) -> float:
    return float(font(bold).stringWidth(text, _NARROWING))


def width_of(runs: Iterable[Run], size: float) -> float:
    return sum(_ems(run.text, run.bold) for run in runs) * size


def wrap(runs: Iterable[Run], size: float, width: float, hang: float = 0) -> list[Line]:
    """Lines no wider than `width`. A word that is wider than that is broken."""
    lines, space = [Line([], size)], _ems(" ", True)
    left, measure = width / size, (width - hang) / size
    for run in runs:
        held = ""
        for word, ems in _measured(run, measure):
            started = bool(held or lines[-1].runs)
            if started and space + ems > left:
                lines[-1].runs += [Run(held, run.bold)] if held else []
                lines.append(Line([], size, hang))
                held, left, started = "", measure, False
            held += f" {word}" if started else word
            left -= ems + started * _ems(" ", run.bold)
        lines[-1].runs += [Run(held, run.bold)] if held else []
    return lines if lines[0].runs else []


def _measured(run: Run, measure: float) -> Iterator[tuple[str, float]]:
    for word in _WORDS.findall(normalize("NFC", run.text)):
        if (ems := _ems(word, run.bold)) > measure:
            start, ems = 0, 0
            for end, letter in enumerate(word):
                if end > start and ems + _ems(letter, run.bold) > measure:
                    # Counted as a full line, so that the rest of the word starts the next.
                    yield word[start:end], measure
                    start, ems = end, 0
                ems += _ems(letter, run.bold)
            word = word[start:]
        yield word, ems


def spaced_out(lines: list[Line], gap: float) -> list[Line]:
    if lines:
        lines[0].gap = gap
    return lines


def entry_runs(entry: Entry) -> list[Run]:
    """Its first paragraph."""
    terms = (Run(part, bool(n % 2)) for n, part in enumerate(around_dts(entry.terms)))
    return [Run(entry.label, True), Run(entry.text), *terms]


def result_runs(entry: Entry) -> list[list[Run]]:
    return [
        [Run(f"{_SIGNS[name]}\xa0{text}")] if name in _SIGNS else [Run(f"{name}:", True), Run(text)]
        for name, text in entry.results.items()
    ]


def entry_lines(entry: Entry, size: float, width: float, gap: float) -> list[Line]:
    lines = wrap(entry_runs(entry), size, width, hang=size * 0.85 * (entry.label == _BULLET))
    for runs in result_runs(entry):
        lines += wrap(runs, size, width, hang=size * 1.05)
    return spaced_out(kept_together(lines), gap)


def kept_together(lines: list[Line]) -> list[Line]:
    for line in lines[:-1]:
        line.leads_on = True
    return lines


def section_lines(sections: Iterable[Section], size: float, width: float, air: float = 1) -> list[Line]:
    """`air` scales the space between paragraphs."""
    lines: list[Line] = []
    for section in sections:
        heading = wrap([Run(section.heading.upper(), True)], max(SMALLEST, size * 0.85), width)
        for line in heading:
            line.ruled = line.leads_on = True
        listing = len(section.entries) > 1 and not any(entry.label for entry in section.entries)
        entries = (replace(e, label=_BULLET) if listing else e for e in section.entries)
        body = [line for entry in entries for line in entry_lines(entry, size, width, size * 0.25 * air)]
        lines += spaced_out(heading + body, size * 0.6 * air)
    return lines


def height_of(lines: Sequence[Line]) -> float:
    return sum(line.height for line in lines) - (lines[0].gap if lines else 0)


def columns_of(lines: Sequence[Line], first: float, later: float) -> list[list[Line]]:
    """Cut lines into columns of these heights, between paragraphs where that wastes little."""
    columns: list[list[Line]] = []
    start = 0
    while start < len(lines):
        room, end = (later if columns else first) + lines[start].gap, start
        while end < len(lines) and (room := room - lines[end].height) >= 0:
            end += 1
        clean = (at for at in range(end, max(start, end - 12), -1) if not lines[at - 1].leads_on)
        end = max(end if end == len(lines) else next(clean, end), start + bool(columns))
        columns.append(list(lines[start:end]))
        start = end
    return columns


class Pen:
    """Draws lines on a canvas, and notes the characters that it could not draw properly."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._used: dict[bool, set[str]] = {False: set(), True: set()}

    def line(self, runs: Sequence[Run], size: float, x: float, baseline: float) -> None:
        text = self.canvas.beginText(x, baseline)
        text.setHorizScale(100 * _NARROWING)
        for run in runs:
            self._used[run.bold].update(run.text)
            text.setFont(font(run.bold).fontName, size)
            text.textOut(run.text)
        self.canvas.drawText(text)

    def column(
        self, lines: Sequence[Line], x: float, top: float, width: float, centered: bool = False
    ) -> float:
        """Returns how far down it got."""
        y = top + (lines[0].gap if lines else 0)
        for line in lines:
            y -= line.height
            length, baseline = width_of(line.runs, line.size), y + line.size * 0.28
            if line.shade < 1:
                self.canvas.setFillGray(line.shade)
                self.canvas.rect(x - 2, y - 0.2, width + 4, line.height - line.gap + 0.8, stroke=0, fill=1)
                self.canvas.setFillGray(1 if line.shade < 0.5 else 0)
            self.line(line.runs, line.size, x + ((width - length) / 2 if centered else line.indent), baseline)
            if line.shade < 0.5:
                self.canvas.setFillGray(0)
            if line.ruled and length + 4 < width:
                self.rule(x + length + 4, baseline + line.size * 0.35, x + width, 0.3)
        return y

    def rule(self, left: float, y: float, right: float, weight: float) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.line(left, y, right, y)

    def warnings(self) -> list[str]:
        used = [(mark, bold) for bold, marks in self._used.items() for mark in marks]
        missing = sorted({mark for mark, bold in used if ord(mark) not in font(bold).face.charToGlyph})
        found = []
        if missing:
            named = ", ".join(f"{mark} (U+{ord(mark):04X})" for mark in missing[:8])
            more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
            found.append(f"Warning: the PDF's font has no glyph for {named}{more}. Each prints as a box.")
        if any(bidirectional(mark) in ("R", "AL") for mark, _ in used):
            found.append("Warning: the PDF sets right-to-left text backward.")
        return [f"{warning} The HTML page will show it properly." for warning in found]
