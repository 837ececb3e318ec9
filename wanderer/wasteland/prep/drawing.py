"""The cards and names that a prepared road has not yet used."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.wasteland.cards.card import Card, Feeling, Way, all_cards
from wanderer.wasteland.cards.casting import MEMORY_SLOTS, cast_card, name_slots
from wanderer.wasteland.components.terms import Kind, Track
from wanderer.wasteland.gm.journey.director import Country, Dealer, Deck, Pile, fits, main_track, pile_of

_FEELINGS: tuple[Feeling, ...] = ("wronged", "helped")
_MEMORY_UNFILLED = {slot: f"#{slot}#" for slot in MEMORY_SLOTS}


class Box:
    """Deals cast cards, none twice. The crew is taken to have nothing, so that any crew can walk the road."""

    def __init__(
        self, library: Library, country: Country, rng: Random, voice: Random, taken: set[str]
    ) -> None:
        self.library, self.country, self.rng, self.voice, self.taken = library, country, rng, voice, taken
        self.held: set[str] = set()
        # Put back by a redraw, and dealt again only when nothing else is left.
        self.returned: list[str] = []
        self._last_track: Track | None = None

    def hold(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.held.add(card.id)
            self.taken.update(names_in(card))

    def put_back(self, card: Card) -> None:
        self.held.discard(card.id)
        self.returned.append(card.id)

    def left(self, pile: Pile, kind: Kind | None = None) -> list[Card]:
        return [
            card
            for card in self._unused()
            if not card.after and pile_of(card) == pile and kind in (None, card.kind)
        ]

    def draw(self, pile: Pile, kind: Kind | None = None) -> Card:
        if not (cards := self.left(pile, kind)):
            raise Refused(
                f"The tables have no more {pile.title()} cards for the {self.country.region} in "
                f"{self.country.season}. Ask for fewer, or for another region or season."
            )
        dealer = Dealer(Deck(cards, self.country), self.country, self.rng, self.returned)
        dealer.last_track = self._last_track
        card = dealer.draw(pile)
        if pile != "pursuit":
            # The Pursuit's card depends on the crew, and should not change the rest of the road.
            self._last_track = main_track(card)
        return self._cast(card, {})

    def consequences(self, leg: Card) -> list[Card]:
        """A card for whoever the Leg can wrong and one for whoever it can help, while the tables last."""
        found = []
        for feeling in _FEELINGS:
            cards = [card for card in self._unused() if card.after == feeling]
            cards = [c for c in cards if c.follows == leg.id] or [c for c in cards if not c.follows]
            if cards and deeds(leg, feeling):
                card = replace(self.rng.choice(cards), follows=leg.id)
                found.append(self._cast(card, memory_slots(leg, feeling)))
        return found

    def _unused(self) -> list[Card]:
        cards = all_cards(self.library).values()
        return [card for card in cards if card.id not in self.held and fits(card, self.country)]

    def _cast(self, card: Card, given: dict[str, str]) -> Card:
        self.held.add(card.id)
        card = replace(card, regions=(), seasons=(), revisit=None)
        return cast_card(card, self.library, self.voice, self.taken, given)


def names_in(card: Card) -> list[str]:
    return [card.place, *(word for part in card.cast.values() for word in part.name.split())]


def deeds(leg: Card, feeling: Feeling) -> list[tuple[Way, str]]:
    """The ways that leave one of the cast with this feeling, each with that person's key."""
    keyed = ((way, way.wrongs if feeling == "wronged" else way.helps) for way in leg.ways)
    return [(way, key) for way, key in keyed if key in leg.cast]


def memory_slots(leg: Card | None, feeling: Feeling) -> dict[str, str]:
    """Who comes back from a cast Leg, and why. What its ways do not agree on is left for play to fill."""
    if leg is None:
        return _MEMORY_UNFILLED
    told = [
        name_slots("person", leg.cast[key].name, leg.cast[key].pronoun or "she")
        | {"deed": way.deed, "where": leg.place}
        for way, key in deeds(leg, feeling)
    ]
    agreed = {slot: {slots[slot] for slots in told} for slot in MEMORY_SLOTS}
    return _MEMORY_UNFILLED | {slot: words.pop() for slot, words in agreed.items() if len(words) == 1}
