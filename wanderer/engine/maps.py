"""A game's country, as any driver or journal may draw it."""

from typing import Literal

from msgspec import Struct


class Place(Struct):
    name: str
    # A word for it, and words that can follow the name: "hills", and "in the hills".
    region: str
    lies: str
    column: int
    row: int
    # `here` is where the crew is or last set out from, and `goal` is where it is going.
    mark: Literal["unknown", "visited", "here", "goal"] = "unknown"
    note: str = ""


class Road(Struct):
    """Between two places that are side by side or corner to corner, by their order in the map."""

    ends: tuple[int, int]
    walked: bool = False


class Map(Struct):
    places: list[Place]
    roads: list[Road]
