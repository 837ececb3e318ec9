"""Drawing a card from the tables and giving it its names."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import KINDS, Card, Destination
from wanderer.dungeonpunk.terms import NUMBER_WORDS
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library
from wanderer.engine.words import map_text
from wanderer.story.conditions import Scope
from wanderer.story.selector import select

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


def choose(cards: Iterable[C], scope: Scope, rng: Random) -> C:
    def holds(card: C) -> bool:
        return (card.needs is None or card.needs in scope.values("has")) and scope.holds(card.when)

    # Few cards threaten a map or mounts, so those that can be dealt count twice.
    card = select(cards, holds, scope.world.seen, rng, lambda card: 2 if card.needs else 1)
    if card is None:
        raise BadFile(
            "The Dungeonpunk tables have no card that fits. Check them with `wanderer tables check`."
        )
    return card
