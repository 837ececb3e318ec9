"""A chapter's tallies as charts: lines to draw in SVG, and rows of blocks for Markdown."""

from collections.abc import Sequence
from math import ceil, floor

from msgspec import Struct

from wanderer.export.journal_story import Tally
from wanderer.wasteland.components.terms import FRAYED, SOUND, STATES, TRACKS

WIDTH, HEIGHT = 320, 150
_TOP, _RIGHT, _BOTTOM = 10, 10, 24
_MOST_TICKS = 12
_BLOCKS = "▁▂▃▄▅▆▇█"
_SPARK_WIDTH = 24


class Line(Struct):
    name: str
    values: list[float]
    # The ends of its scale.
    least: int
    most: int

    @property
    def is_state(self) -> bool:
        return self.name.lower() in TRACKS

    @property
    def spark(self) -> str:
        wide = max(1, min(3, _SPARK_WIDTH // len(self.values)))
        return "".join(_BLOCKS[round(self.height(value) * 7)] * wide for value in self.values)

    @property
    def summary(self) -> tuple[str, str, str]:
        """The first, lowest and last values, in words."""
        return self._said(self.values[0]), self._said(min(self.values)), self._said(self.values[-1])

    def height(self, value: float) -> float:
        return (value - self.least) / (self.most - self.least)

    def _said(self, value: float) -> str:
        return f"{value:.1f} {STATES[int(value + 0.5)].title()}" if self.is_state else f"{value:g}"


class Panel(Struct):
    """One SVG chart, in its own coordinates."""

    left: int
    right: int
    lines: list[tuple[Line, list[tuple[float, float]]]]
    # Each as (position, label).
    rows: list[tuple[float, str]]
    columns: list[tuple[float, str]]


def lines_of(tallies: Sequence[Tally]) -> list[Line]:
    """Nothing until there are two points to join."""
    if len(tallies) < 2:
        return []
    series = {name: [tally.series.get(name, 0) for tally in tallies] for name in tallies[0].series}
    # A crew's mean seldom leaves Frayed to Sound, and would look flat on the whole ladder.
    states = [FRAYED, SOUND, *(value for name in series if name.lower() in TRACKS for value in series[name])]
    return [
        Line(name, values, floor(min(states)), ceil(max(states)))
        if name.lower() in TRACKS
        else Line(name, values, 0, ceil(max(1, *values)))
        for name, values in series.items()
    ]


def panels(tallies: Sequence[Tally]) -> list[Panel]:
    """The three States share a panel and a scale. Everything else has its own."""
    lines = lines_of(tallies)
    found = [_panel([line], tallies) for line in lines if not line.is_state]
    if states := [line for line in lines if line.is_state]:
        found.insert(0, _panel(states, tallies))
    return found


def _panel(lines: list[Line], tallies: Sequence[Tally]) -> Panel:
    scale = lines[0]
    left, right = 52, WIDTH - _RIGHT

    def x(place: int) -> float:
        return round(left + (right - left) * place / (len(tallies) - 1), 1)

    def y(value: float) -> float:
        return round(HEIGHT - _BOTTOM - (HEIGHT - _BOTTOM - _TOP) * scale.height(value), 1)

    if scale.is_state:
        rows = [(y(value), STATES[value].title()) for value in range(scale.least, scale.most + 1)]
    else:
        rows = [(y(value), f"{value:g}") for value in sorted({0, scale.most // 2, scale.most})]
    firsts = {tally.number: place for place, tally in reversed(list(enumerate(tallies)))}
    numbers = sorted(firsts)[:: -(-len(firsts) // _MOST_TICKS)]
    drawn = [(line, [(x(place), y(value)) for place, value in enumerate(line.values)]) for line in lines]
    return Panel(left, right, drawn, rows, [(x(firsts[number]), str(number)) for number in numbers])
