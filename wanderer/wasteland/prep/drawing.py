"""The cards and names that a prepared road has not yet used."""

from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.story.conditions import Scope
from wanderer.story.selector import draw
from wanderer.story.world import World
from wanderer.wasteland.cards.card import Card, Feeling, Pile, Way, all_cards
from wanderer.wasteland.cards.casting import MEMORY_SLOTS, name_slots, worded
from wanderer.wasteland.cards.circumstances import Region, Season
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.components.terms import Kind, Theme, Track
from wanderer.wasteland.gm.director import Casting, Director, is_hard, main_track, piles_in
from wanderer.wasteland.gm.improvising import Improviser

_FEELINGS: tuple[Feeling, ...] = ("wronged", "helped")
_MEMORY_UNFILLED = {slot: f"#{slot}#" for slot in MEMORY_SLOTS}


class Country(Struct):
    """What a prepared road's cards must agree with, and what it leans toward."""

    region: Region
    season: Season
    leans: Sequence[Track] = ()
    themes: Collection[Theme] = ()
    origin: str = ""
    # What the table has met on earlier roads, as a World keeps it.
    seen: dict[str, int] = {}
    # Legs in eight that ask something hard of a crew with a name.
    tests: int = 0


class Dealer:
    """Deals cards with their words, none twice. It takes the crew to have nothing, so any can walk it."""

    def __init__(
        self, library: Library, country: Country, rng: Random, voice: Random, taken: set[str]
    ) -> None:
        self.library, self.country, self.voice, self.taken = library, country, voice, taken
        self.held: set[str] = set()
        self.world = World(seen=dict(country.seen), clock=max(country.seen.values(), default=0))
        known: dict[str, Collection[str]] = {"region": [country.region], "season": [country.season]}
        threads = all_threads(library)
        self.director = Director(
            all_cards(library),
            Scope(self.world, lambda name: known.get(name, ()), threads),
            rng,
            # What a thread remembers cannot be printed ahead of time.
            waiting=threads,
            held=self.held,
            leans=country.leans,
            themes=country.themes,
            library=library,
        )

    def hold(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.held.add(card.id)
            self.taken.update(names_in(card))

    def put_back(self, card: Card) -> None:
        """It is dealt again only when nothing else is left."""
        self.held.discard(card.id)
        self.world.note(card.id)

    def left(self, pile: Pile, kind: Kind | None = None) -> list[Card]:
        return [card for card in self.director.left(pile, kind) if self.director.fits(card)]

    def fresh(self, pile: Pile, kind: Kind | None = None) -> list[Card]:
        """Those left that have been on no earlier road."""
        return [card for card in self.left(pile, kind) if card.id not in self.world.seen]

    def new(self, pile: Pile, kind: Kind | None = None) -> Casting[Card] | None:
        cards = self.fresh(pile, kind)
        if self.country.tests and self.director.rng.randrange(8) < self.country.tests:
            cards = [card for card in cards if is_hard(card)] or cards
        if found := self.director.choose(cards):
            return found
        made = self.director.improvised(pile, kind)
        return Casting(made) if made else None

    def draw(self, pile: Pile, kind: Kind | None = None) -> Card:
        """A written card that is new to the table, or an improvised one, or last of all a repeat."""
        if (found := self.new(pile, kind) or self.director.choose(self.left(pile, kind))) is None:
            raise Refused(
                f"The tables have no more {pile.title()} cards for the {self.country.region} in "
                f"{self.country.season}. Ask for fewer, or for another region or season."
            )
        if pile != "pursuit":
            # The Pursuit's card depends on the crew, and should not change the rest of the road.
            self.director.last_track = main_track(found.piece)
        return self.worded(found.piece, {})

    def consequences(self, leg: Card) -> list[Card]:
        """A card for whoever the Leg can wrong and one for whoever it can help, while the tables last."""
        found, thread = [], all_threads(self.library).get(leg.thread)
        own = thread.people if thread and thread.role == "saga" else {}
        for feeling in _FEELINGS:
            cards = [card for card in self._sequels() if card.after == feeling]
            done = [key for _, key in deeds(leg, feeling)]
            plain = [card for card in cards if not card.follows]
            cards = [card for card in cards if card.followed == leg.id]
            # A story brings back its own people, in their own parts.
            if not cards and any(key not in own for key in done):
                cards = self._any_return(plain, feeling)
            if cards and done:
                card = draw(cards, self.world.seen, self.director.rng)
                card = replace(card, follows=card.follows or leg.id)
                found.append(self.worded(card, memory_slots(leg, feeling)))
        return found

    def _any_return(self, written: list[Card], feeling: Feeling) -> list[Card]:
        where = self.country.region, self.country.season
        maker = Improviser(self.library, *where, self.world, self.held, self.director.rng)
        return unplayed_returns(written, maker, lambda card: card.after == feeling)

    def _sequels(self) -> list[Card]:
        """Those that ask for nothing but the deed."""
        country = self.country
        return [
            card
            for card in piles_in(all_cards(self.library), (country.region, country.season)).get("after", ())
            if card.id not in self.held
            and not (
                card.needs or card.when or card.thread or any(part.recall for part in card.cast.values())
            )
        ]

    def worded(self, card: Card, given: dict[str, str]) -> Card:
        self.held.add(card.id)
        card = replace(card, regions=(), seasons=(), revisit=None)
        slots = {"origin": self.country.origin} | open_clue(card) | given
        return worded(card, self.library, self.voice, self.taken, slots)


def unplayed_returns(written: list[Card], maker: Improviser, wanted: Callable[[Card], bool]) -> list[Card]:
    """Cards to bring somebody back in: written, or else improvised, or last of all a repeat."""
    if fresh := [card for card in written if not maker.world.has_seen(card.id)]:
        return fresh
    # One that was printed and never played is still new to the players.
    played = {id: when for id, when in maker.world.seen.items() if when}
    maker = replace(maker, world=replace(maker.world, seen=played))
    made = maker.leg(wanted, again=False)
    return [made] if made else written


def open_clue(card: Card) -> dict[str, str]:
    """Where a Pursuit leads depends on the crew, so it is left for play or print to fill."""
    return {"clue": "#clue#"} if card.themes else {}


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
