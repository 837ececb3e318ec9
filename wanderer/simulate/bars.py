"""Figures as bars, for any terminal. Length carries the meaning; color only repeats it."""

import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from textwrap import wrap

import click
from msgspec import Struct

from wanderer.engine.events import Tone
from wanderer.engine.words import one_line
from wanderer.simulate.totals import Figure

_COLORS: dict[Tone, str] = {"good": "green", "bad": "red"}
_EIGHTHS = " ▏▎▍▌▋▊▉█"
_LONGEST_BAR = 30
_LONGEST_LABEL = 26
_WIDEST = 100


class Bar(Struct):
    label: str
    # How much of the bar is filled, from 0 to 1.
    length: float
    figure: str
    note: str = ""
    tone: Tone = "plain"


class Section(Struct):
    heading: str
    bars: Sequence[Bar] = ()
    remark: str = ""


def percent(share: float, places: int = 0) -> str:
    """Never 0% or 100% for something that only rounds to it."""
    least = 0.01 / 10**places
    if 0 < share <= least / 2:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least / 2 <= share < 1 else f"{share:.{places}%}"


def share_bar(label: str, share: Figure, tone: Tone = "plain", note: str = "") -> Bar:
    interval = f"{share.low * 100:.0f} to {share.high * 100:.0f}"
    return Bar(label, share.value, percent(share.value), f"{interval:<9}{note and ' '}{note}", tone)


def mean_bar(label: str, mean: Figure, full: float, tone: Tone = "plain") -> Bar:
    interval = f"{mean.low:.1f} to {mean.high:.1f}"
    return Bar(label, mean.value / full if full else 0, f"{mean.value:.1f}", interval, tone)


def show(sections: Iterable[Section]) -> None:
    dumb = os.environ.get("TERM") == "dumb"
    text = drawn(sections, shutil.get_terminal_size().columns, sys.stdout.encoding, dumb)
    click.echo(text, color=False if dumb or os.environ.get("NO_COLOR") else None)


def drawn(sections: Iterable[Section], width: int, encoding: str, plain: bool = False) -> str:
    """Bars are of # where the encoding lacks blocks, or if `plain`. All start in one column."""
    sections, width = list(sections), max(20, min(width - 1, _WIDEST))
    bars = [bar for section in sections for bar in section.bars]
    labels = min(_LONGEST_LABEL, max((len(one_line(bar.label)) for bar in bars), default=0))
    figures = max((len(bar.figure) for bar in bars), default=0)
    notes = max((len(bar.note.rstrip()) for bar in bars), default=0)
    spare = width - figures - notes - 8
    labels = min(labels, max(12, spare - 10))
    length = max(0, min(_LONGEST_BAR, spare - labels))
    blocks = not plain and _EIGHTHS.encode(encoding, "replace").decode(encoding) == _EIGHTHS
    paragraphs = []
    for section in sections:
        lines = [click.style(line, bold=True) for line in wrap(one_line(section.heading), width)]
        for bar in section.bars:
            *above, label = wrap(one_line(bar.label), labels) or [""]
            filled = _filled(bar.length, length, blocks)
            rest = ("·" if blocks else ".") * (length - len(filled))
            shape = click.style(filled, fg=_COLORS.get(bar.tone)) + click.style(rest, dim=True)
            lines += [f"  {line}" for line in above]
            lines.append(f"  {label:<{labels}}  {shape}  {bar.figure:>{figures}}  {bar.note}".rstrip())
        indent = "  " if section.heading else ""
        lines += wrap(one_line(section.remark), width, initial_indent=indent, subsequent_indent=indent)
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs).encode(encoding, "replace").decode(encoding)


def _filled(share: float, length: int, blocks: bool) -> str:
    share = min(1, share)
    if not blocks:
        return "#" * round(share * length)
    whole, part = divmod(round(share * length * 8), 8)
    return (_EIGHTHS[-1] * whole + _EIGHTHS[part]).rstrip()
