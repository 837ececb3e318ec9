"""Giving a card its words: the names that it draws, and its grammar tags."""

from random import Random
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.words import map_text

if TYPE_CHECKING:
    from wanderer.dungeonpunk.cards import Card

C = TypeVar("C", bound="Card")

# Filled only as a line is spoken, because they hold the player's own words.
PLAY_SLOTS = ("who", "sought")


def worded(card: C, library: Library, rng: Random) -> C:
    """Return the card with every tag expanded, except the slots that play fills."""
    values = {slot: f"#{slot}#" for slot in PLAY_SLOTS} | card.own_tags()
    for key, rule in card.draw.items():
        values[key] = library.expand(rule, rng, values)
    return map_text(replace(card, draw={}), lambda text: library.expand(text, rng, values))
