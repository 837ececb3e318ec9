"""Drawing a card from the tables and giving it its names."""

from collections.abc import Collection, Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import KINDS, Card, Destination
from wanderer.dungeonpunk.terms import NUMBER_WORDS
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library
from wanderer.engine.words import map_text

C = TypeVar("C", bound=Card)

# Filled only as a line is spoken, because they hold the player's own words.
PLAY_SLOTS = ("who", "sought")


def cast(card: C, library: Library, rng: Random) -> C:
    """Return the card with every tag expanded, except the slots that play fills."""
    values = {slot: f"#{slot}#" for slot in PLAY_SLOTS}
    if isinstance(card, Destination):
        values["days"] = NUMBER_WORDS[card.days - 1] if card.days <= len(NUMBER_WORDS) else str(card.days)
    for key, rule in card.draw.items():
        values[key] = library.expand(rule, rng, values)
    return map_text(replace(card, draw={}), lambda text: library.expand(text, rng, values))


def table(library: Library, kind: type[C]) -> list[C]:
    return list(library.entries(KINDS[kind], kind).values())


def offered_destinations(library: Library) -> list[Destination]:
    return [card for card in table(library, Destination) if not card.own_words]


def draw(cards: Sequence[C], rng: Random, seen: Collection[str]) -> C:
    """Draw a card that has not been seen or, when all have, one of those seen longest ago."""
    if not cards:
        raise BadFile(
            "The Dungeonpunk tables have no card that fits. Check them with `wanderer tables check`."
        )
    fresh = [card for card in cards if card.id not in seen]
    if not fresh:
        age = list(seen)
        fresh = sorted(cards, key=lambda card: age.index(card.id))[: len(cards) // 2 + 1]
    return rng.choice(fresh)
