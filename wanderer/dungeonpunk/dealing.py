"""Drawing a card from the tables."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from wanderer.dungeonpunk.cards import KINDS, Card, Destination
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library
from wanderer.story.conditions import Scope
from wanderer.story.selector import select

C = TypeVar("C", bound=Card)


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
