"""Building a Journey: which kinds of Leg, in what order, and which cards."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from wanderer.engine.errors import BadFile
from wanderer.wasteland.cards.card import Card, Region, Season
from wanderer.wasteland.components.terms import TRACK_OF, TRACKS, Kind, Theme, Track
from wanderer.wasteland.settings import Road

Pile = Kind | Literal["pursuit"]
QUIET = ("passage", "waypoint")


class Country(Struct):
    """What a card must agree with."""

    region: Region
    season: Season
    # Which of a card's `needs` the crew meets.
    has: Collection[str] = ()
    # Tracks that the road should draw on more; one named twice, more still.
    leans: Sequence[Track] = ()
    themes: Collection[Theme] = ()


def pile_of(card: Card) -> Pile:
    return "pursuit" if card.themes else card.kind


def main_track(card: Card) -> Track | None:
    for way in card.ways:
        if way.check:
            return TRACK_OF[way.check.attribute]
    return None


def suits_crew(card: Card, has: Collection[str]) -> bool:
    return all(need in has for need in card.needs)


def fits(card: Card, country: Country) -> bool:
    return (
        (not card.regions or country.region in card.regions)
        and (not card.seasons or country.season in card.seasons)
        and (not card.needs or suits_crew(card, country.has))
    )


def lay_out(rules: Road, legs: int, rng: Random, pursuit: bool = True) -> list[Pile]:
    """A Waypoint near the middle, a Pursuit with road left after it, Trouble once, and no lull of three."""
    fixed: dict[int, Pile] = {}

    def place(pile: Pile, places: range) -> None:
        if free := [index for index in places if index not in fixed]:
            fixed[rng.choice(free)] = pile

    if legs >= 4:
        place("waypoint", range((legs - 1) // 2, legs // 2 + 1))
    if pursuit:
        place("pursuit", range(min(1, legs - 2), max(2, legs - 2)) if legs > 1 else range(0))
    if legs >= 5 and rng.random() < rules.trouble:
        place("trouble", range(2, legs))
    road: list[Pile] = []
    for index in range(legs):
        road.append(fixed.get(index) or next_kind(rules, road, fixed.get(index + 1), rng))
    return road


def next_kind(rules: Road, before: Sequence[Pile], after: Pile | None, rng: Random) -> Kind:
    weights = {kind: weight / (1 + before.count(kind)) ** 2 for kind, weight in rules.kinds.items() if weight}
    lull = sum(pile in QUIET for pile in before[-2:]) == 2 or (
        before and before[-1] in QUIET and after in QUIET
    )
    varied = [kind for kind in weights if kind not in before[-1:] and not (lull and kind in QUIET)] or list(
        weights
    )
    return rng.choices(varied, [weights[kind] for kind in varied])[0]


class Deck:
    """The cards that agree with a country, in piles. Dealing leaves it as it is, so it can be dealt again."""

    def __init__(self, cards: Iterable[Card], country: Country) -> None:
        self.cards = [card for card in cards if not card.after and fits(card, country)]
        if not self.cards:
            raise BadFile(f"No Leg card fits the {country.region} in {country.season}. Check your tables.")
        self.piles: dict[Pile, list[Card]] = {}
        for card in self.cards:
            self.piles.setdefault(pile_of(card), []).append(card)
        self.tracks = {card.id: main_track(card) for card in self.cards}


class Dealer:
    """Draws cards that the crew has not seen, and when those run out, the ones seen longest ago."""

    def __init__(self, deck: Deck, country: Country, rng: Random, seen: Sequence[str] = ()) -> None:
        self.deck, self.country, self.rng = deck, country, rng
        self.seen = {id: order for order, id in enumerate(seen)}
        self.last_track: Track | None = None
        self._leans: dict[Track | None, float] = {
            track: 1 + country.leans.count(track) for track in (*TRACKS, None)
        }

    def draw(self, pile: Pile) -> Card:
        cards, seen = self.deck.piles.get(pile, self.deck.cards), self.seen
        if pile == "pursuit":
            cards = self._for_the_pursuit(cards)
        if unseen := [card for card in cards if card.id not in seen]:
            card = self.rng.choices(unseen, self._weigh(unseen))[0]
        else:
            card = min(cards, key=lambda card: seen[card.id])
        seen[card.id] = len(seen) + max(seen.get(card.id, 0), 0)
        self.last_track = self.deck.tracks[card.id]
        return card

    def _for_the_pursuit(self, cards: list[Card]) -> list[Card]:
        """Those on its theme, or on every theme; a card not yet seen comes before a close fit."""
        themes = self.country.themes
        apt = [
            card for card in cards if len(card.themes) == 5 or any(theme in themes for theme in card.themes)
        ]
        if any(card.id not in self.seen for card in apt):
            return apt
        return cards

    def _weigh(self, cards: list[Card]) -> list[float]:
        """More for local cards and the tracks that the road leans on; less for the track just dealt."""
        tracks, leans = self.deck.tracks, self._leans | {self.last_track: self._leans[self.last_track] / 2}
        return [leans[tracks[card.id]] * (2 if card.regions or card.seasons else 1) for card in cards]
