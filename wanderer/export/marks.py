"""The shapes on a map strip, told apart without color. Each is an outline about the origin, with y upward."""

from math import cos, pi, sin

from wanderer.export.deck import Mark


def _ring(points: int, radii: tuple[float, ...]) -> list[tuple[float, float]]:
    turns = ((2 * pi * n / points, radii[n % len(radii)]) for n in range(points))
    return [(round(radius * sin(turn), 3), round(radius * cos(turn), 3)) for turn, radius in turns]


OUTLINES: dict[Mark, list[tuple[float, float]]] = {
    "plain": _ring(32, (1,)),
    "haven": [
        (0, 1.35),
        (1.3, 0.35),
        (0.95, 0.35),
        (0.95, -0.95),
        (-0.95, -0.95),
        (-0.95, 0.35),
        (-1.3, 0.35),
    ],
    "danger": _ring(4, (1.35,)),
    "personal": _ring(10, (1.5, 0.85)),
}
