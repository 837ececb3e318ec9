"""Making up a Leg: which trouble, where, and with whom. Only the deck's lots are drawn, never the words'."""

from collections.abc import Callable, Collection, Iterable, Mapping
from random import Random
from typing import TypeVar

from msgspec import Struct

from wanderer.engine.library import Library
from wanderer.story.selector import draw
from wanderer.story.world import World
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.parts import (
    Person,
    Place,
    Trouble,
    all_people,
    all_places,
    all_troubles,
    assembled,
    parts_of,
)

P = TypeVar("P", Place, Person, Trouble)

# How often the lot is among the places or people of this region alone, and not those that could be anywhere.
_LOCAL_SHARE = 0.2
# At finding three parts that have not lately been met together.
_TRIES = 20


class Improviser(Struct):
    library: Library
    region: str
    season: str
    world: World
    # Cards already on the road.
    held: Collection[str]
    rng: Random

    def leg(self, wanted: Callable[[Card], bool], again: bool = True) -> Card | None:
        """From the parts met longest ago. `wanted` is asked of each trouble's card.

        Without `again`, a trouble that has been met before is not used.
        """
        places, people = self._apt(all_places(self.library)), self._apt(all_people(self.library))
        grounds, callings = {tag for place in places for tag in place.tags}, {None, *(p.tag for p in people)}
        troubles = [
            trouble
            for trouble in self._apt(all_troubles(self.library))
            if trouble.where in grounds and trouble.who in callings and wanted(trouble.card)
        ]
        seen = self._seen()
        troubles = [trouble for trouble in troubles if again or trouble.id not in seen]
        for _ in range(_TRIES if troubles else 0):
            trouble = draw(troubles, seen, self.rng)
            place = self._one((place for place in places if trouble.where in place.tags), seen)
            person = self._one((p for p in people if p.tag == trouble.who), seen) if trouble.who else None
            card = assembled(trouble, place, person, self.rng)
            if card.id not in self.held and not self.world.saw_lately(card.id):
                return card
            seen = {}
        return None

    def _apt(self, parts: Mapping[str, P]) -> list[P]:
        return [
            part
            for part in parts.values()
            if self.region in (part.regions or (self.region,))
            and self.season in (part.seasons or (self.season,))
        ]

    def _one(self, parts: Iterable[P], seen: Mapping[str, int]) -> P:
        every = list(parts)
        lately = max(seen.values(), default=0) - 8
        local = [part for part in every if part.regions and (part.id not in seen or seen[part.id] < lately)]
        return draw(local if local and self.rng.random() < _LOCAL_SHARE else every, seen, self.rng)

    def _seen(self) -> dict[str, int]:
        """When each part was last met. Those on the road ahead count as just now."""
        cards = sorted(self.world.seen.items(), key=lambda pair: pair[1])
        cards += [(id, self.world.clock + 1) for id in self.held]
        return {part: when for id, when in cards for part in parts_of(id)}
