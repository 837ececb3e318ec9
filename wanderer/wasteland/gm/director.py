"""Which card or scene comes next. Play and prep ask the same director, and asking changes nothing."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library, cached_by_table
from wanderer.story.conditions import Scope
from wanderer.story.recall import recall_cast
from wanderer.story.selector import select
from wanderer.wasteland.cards.card import Card, Pile
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.components.terms import TRACK_OF, Kind, Theme, Track
from wanderer.wasteland.gm.improvising import Improviser

P = TypeVar("P", Card, Scene)


class Casting(Struct, Generic[P]):
    """A card or a scene, with the deed that fills each part that asks for somebody already met."""

    piece: P
    recalled: dict[str, int] = {}
    # The name of the town that it stands for, if it is on the map.
    place: str = ""


def pile_of(card: Card) -> Pile:
    return "pursuit" if card.themes else card.kind


def main_track(card: Card) -> Track | None:
    return next((TRACK_OF[way.check.attribute] for way in card.ways if way.check), None)


def suits(card: Card, region: str, season: str) -> bool:
    return region in (card.regions or (region,)) and season in (card.seasons or (season,))


def is_hard(card: Card) -> bool:
    return card.kind == "trouble" or card.hazard is not None


@cached_by_table
def piles_in(cards: Mapping[str, Card], where: tuple[str, str]) -> dict[str, list[Card]]:
    """The cards that suit a region and a season, by pile. Consequences are the pile `after`."""
    piles: dict[str, list[Card]] = {}
    for card in cards.values():
        if suits(card, *where):
            piles.setdefault("after" if card.after else pile_of(card), []).append(card)
    return piles


class Director(Struct):
    cards: Mapping[str, Card]
    scope: Scope
    rng: Random
    # Threads that wait to be begun, and of those, the ones that are open.
    waiting: Collection[str] = ()
    open: Collection[str] = ()
    # Cards already on the road.
    held: Collection[str] = ()
    # Tracks that the road should draw on more; one named twice, more still.
    leans: Sequence[Track] = ()
    themes: Collection[Theme] = ()
    last_track: Track | None = None
    # Nobody comes back for a deed done after this moment: news needs time to get ahead of the crew.
    news_until: float = float("inf")
    # People who are kept for a card or a scene written for their deed.
    kept: Collection[str] = ()
    # The tables to improvise from, if it may.
    library: Library | None = None

    def leg(self, pile: Pile, hard: bool | None = None) -> Casting[Card]:
        """A card of the pile, or an improvised one in place of a repeat. Failing those, any card will do."""
        piles, left = self._piles(), self.left(pile)
        found = self.choose(card for card in left if hard in (None, is_hard(card))) or self.choose(left)
        if found and not self.scope.world.saw_lately(found.piece.id):
            return found
        if fresh := self.choose(card for card in left if self._fresh(card)):
            return fresh
        if made := self.improvised(pile, hard=hard):
            return Casting(made)
        if found:
            return found
        every = [card for name, cards in piles.items() if name != "after" for card in cards]
        every = [card for card in every if card.thread not in self.waiting]
        own = [card for card in every if pile_of(card) == pile]
        if (
            found := self.choose(own)
            or self.choose([c for c in every if c.id not in self.held])
            or self.choose(every)
        ):
            return found
        raise BadFile("No Leg card fits the {} in {}. Check your tables.".format(*self._where()))

    def improvised(self, pile: Pile, kind: Kind | None = None, hard: bool | None = None) -> Card | None:
        def wanted(card: Card) -> bool:
            return pile_of(card) == pile and kind in (None, card.kind) and not card.after and self.fits(card)

        as_told = self._improvise(lambda card: wanted(card) and hard in (None, is_hard(card)))
        return as_told or self._improvise(wanted)

    def left(self, pile: Pile, kind: Kind | None = None) -> list[Card]:
        """The ordinary cards of a pile that are not on the road."""
        cards = [
            card
            for card in self._piles().get(pile, ())
            if card.id not in self.held and card.thread not in self.waiting and kind in (None, card.kind)
        ]
        if pile != "pursuit":
            return cards
        # Those on its theme, or on every theme. A card not yet seen comes before a close fit.
        apt = [card for card in cards if len(card.themes) == 5 or set(card.themes) & set(self.themes)]
        return apt if any(card.id not in self.scope.world.seen for card in apt) else cards

    def story_leg(self, piles: Collection[Pile]) -> Casting[Card] | None:
        """A Leg of an open errand, saga or Pursuit, from any of these piles, if one is due."""
        if not self.open:
            return None
        cards = (card for pile in piles for card in self._piles().get(pile, ()) if card.thread in self.open)
        return self.choose(
            [card for card in cards if self._fresh(card) and not self.scope.world.has_seen(card.id)]
        )

    def sequels(self, own: Sequence[Card] | None = None) -> list[Card]:
        """The cards that bring somebody back: a Journey file's own, or those in the tables."""
        cards = (
            self._piles().get("after", []) if own is None else [c for c in own if suits(c, *self._where())]
        )
        cards = [
            c for c in cards if self._fresh(c) and (c.thread in self.open or c.thread not in self.waiting)
        ]
        # Anybody can come back, even when no written card is left to bring them.
        written = {card.after for card in cards if not card.follows}
        if own is None and len(written) < 2:
            cards += filter(
                None,
                [
                    self._improvise(
                        lambda card: card.after not in (None, *written) and self.fits(card), again=False
                    )
                ],
            )
        return cards

    def returning(self, pieces: Sequence[P]) -> Casting[P] | None:
        """Somebody comes back: in a card or a scene written for their deed, if there is one."""
        written = self.choose([piece for piece in pieces if piece.follows])
        return written or self.choose([piece for piece in pieces if not piece.follows])

    def choose(self, pieces: Iterable[P]) -> Casting[P] | None:
        piece = select(pieces, self.fits, self.scope.world.seen, self.rng, self._weight)
        return Casting(piece, self._recalled(piece) or {}) if piece else None

    def fits(self, piece: Card | Scene) -> bool:
        if isinstance(piece, Card) and piece.needs and not set(piece.needs) <= set(self.scope.values("has")):
            return False
        if (recalled := self._recalled(piece)) is None:
            return False
        if not piece.when:
            return True
        cast = {key: self.scope.world.deeds[place].whom for key, place in recalled.items()}
        return self.scope.within(piece.thread, cast).holds(piece.when)

    def _recalled(self, piece: Card | Scene) -> dict[str, int] | None:
        world = self.scope.world
        if not piece.after and not (piece.cast and any(part.recall for part in piece.cast.values())):
            return {}
        # The people of a story that is still being told are where it puts them.
        busy = [
            id
            for thread in self.open
            if thread in self.waiting and not piece.follows
            for id in world.entities[thread].cast.values()
        ]
        if not piece.after:
            return recall_cast(world, piece.cast, busy)
        busy += () if piece.follows else self.kept
        busy += [
            deed.whom
            for deed in world.deeds
            if not deed.settled and (deed.returned or deed.moment > self.news_until)
        ]
        return recall_cast(
            world,
            {"person": Part(recall=piece.after, follows=piece.follows)} | piece.cast,
            busy,
        )

    def _improvise(self, wanted: Callable[[Card], bool], again: bool = True) -> Card | None:
        if self.library is None:
            return None
        return Improviser(self.library, *self._where(), self.scope.world, self.held, self.rng).leg(
            wanted, again
        )

    def _fresh(self, card: Card) -> bool:
        return card.id not in self.held and not self.scope.world.saw_lately(card.id)

    def _where(self) -> tuple[str, str]:
        [region], [season] = self.scope.values("region"), self.scope.values("season")
        return region, season

    def _piles(self) -> dict[str, list[Card]]:
        return piles_in(self.cards, self._where())

    def _weight(self, piece: Card | Scene) -> float:
        """More for local cards and the tracks that the road leans on; less for the track just dealt."""
        if not isinstance(piece, Card):
            return 1
        track = main_track(piece)
        lean = (1 + self.leans.count(track)) * (0.5 if track == self.last_track else 1)
        return lean * (2 if piece.regions or piece.seasons else 1)
