"""A map in the terminal's own characters."""

from wanderer.engine.maps import Map, Place
from wanderer.engine.words import one_line
from wanderer.play.layout import Line, shortened, width_of, wrap

# Each differs by shape, so that color carries nothing alone.
_MARKS = {"unknown": ("", "○"), "visited": ("good", "●"), "here": ("heading", "◉"), "goal": ("heading", "★")}
_KEY = "◉ you   ★ where you are going   ● been there   ═ walked"
_NARROWEST, _WIDEST = 14, 24
# Lines from one row of places to the next: a name, a region, and three of road.
_TALL = 5

Canvas = dict[tuple[int, int], tuple[str, str]]


def drawn(country: Map, width: int) -> list[Line]:
    """Nothing, if the screen is too narrow for it."""
    wide = min(width // (1 + max(place.column for place in country.places)), _WIDEST)
    if wide < _NARROWEST:
        return []
    canvas: Canvas = {}
    for road in country.roads:
        first, second = sorted((country.places[end] for end in road.ends), key=lambda p: (p.row, p.column))
        _road(canvas, first, second, road.walked, wide)
    for place in country.places:
        x, y = place.column * wide, place.row * _TALL
        style, mark = _MARKS[place.mark]
        name, *rest = (
            "".join(text for _, text in line) for line in wrap([("", one_line(place.name))], wide - 5)
        )
        _write(canvas, x, y, style, f"{mark} {name} ")
        # A long name runs on where the region would be.
        under = (style, " ".join(rest)) if rest else ("quiet", one_line(place.region))
        _write(canvas, x + 2, y + 1, under[0], shortened(under[1], wide - 4))
    ends = [max(x for x, row in canvas if row == y) for y in range(1 + max(y for _, y in canvas))]
    lines = [[canvas.get((x, y), ("", " ")) for x in range(end + 1)] for y, end in enumerate(ends)]
    return [*lines, [], [("quiet", _KEY)]]


def _road(canvas: Canvas, first: Place, second: Place, walked: bool, wide: int) -> None:
    x, y, style = first.column * wide, first.row * _TALL, "good" if walked else "quiet"
    if first.row == second.row:
        _write(canvas, x, y, style, ("═" if walked else "─") * (wide - 1))
    elif first.column == second.column:
        canvas |= {(x, y + step): (style, "║" if walked else "│") for step in range(1, _TALL)}
    else:
        east = second.column > first.column
        for step in range(1, _TALL - 1):
            across = step * wide // (_TALL - 1)
            slant = ("╲" if east else "╱") * (1 + walked)
            _write(canvas, x + across if east else x - across, y + 1 + step, style, slant)


def _write(canvas: Canvas, x: int, y: int, style: str, text: str) -> None:
    for letter in text:
        size = width_of(letter)
        if size == 0:
            canvas[x - 1, y] = style, canvas[x - 1, y][1] + letter
        canvas |= {(x + cell, y): (style, "" if cell else letter) for cell in range(size)}
        x += size
