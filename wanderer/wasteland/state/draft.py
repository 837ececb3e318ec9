"""What building a crew leaves behind. A half-built character is only the answers to a step so far."""

from msgspec import Struct

from wanderer.wasteland.components.origins import Bearing


class Draft(Struct):
    # Bearings of the player's own, by character id. A Character keeps the name alone; a crew file needs all.
    bearings: dict[int, Bearing] = {}
