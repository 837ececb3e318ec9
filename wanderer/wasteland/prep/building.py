"""Building a Journey: the reason, the length and Count, the kinds, and somebody's Pursuit."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.wasteland.cards.card import Card, Pile
from wanderer.wasteland.cards.circumstances import SEASONS, Region, Season
from wanderer.wasteland.cards.journey_file import MOST_LEGS, JourneyFile
from wanderer.wasteland.components.terms import KINDS
from wanderer.wasteland.gm.journey.commissions import draw_pursuit, word_commission
from wanderer.wasteland.gm.journey.shape import QUIET, lay_out
from wanderer.wasteland.prep.drawing import Country, Dealer
from wanderer.wasteland.prep.party import Party, pursuit_themes, with_pursuit
from wanderer.wasteland.settings import gm_rules, usual_count
from wanderer.wasteland.state.campaign import Commission


class Order(Struct, frozen=True):
    """What the GM has fixed. The rest is drawn."""

    legs: int | None = None
    kinds: Sequence[Pile] = ()
    region: Region | None = None
    season: Season | None = None
    deck: bool = False


def build_journey(library: Library, seed: str, order: Order, party: Party) -> JourneyFile:
    rules = gm_rules(library).road
    legs = order.legs or len(order.kinds) or rules.legs
    if legs > MOST_LEGS:
        raise Refused(f"A road has at most {MOST_LEGS} Legs.")
    if order.kinds and legs != len(order.kinds):
        raise Refused(f"--kinds names {len(order.kinds)} Legs, and --legs asks for {legs}. Leave out --legs.")
    if order.kinds and order.deck:
        raise Refused("A deck has no fixed sequence. Give --kinds or --deck, not both.")
    rng, voice = stream(seed, "deck", "prep"), stream(seed, "prose", "prep")
    season = order.season or rng.choice(SEASONS)
    reason, region = draw_pursuit(library, rng, {}, season, order.region)
    taken = party.names
    job = word_commission(library, Commission(reason, "", "", "", region, season, legs, 0, 0), voice, taken)
    file = JourneyFile(
        title=job.pursuit.title,
        origin=job.origin,
        destination=job.destination,
        goal=job.pursuit.goal,
        waiting=job.pursuit.waiting,
        brief=job.pursuit.brief,
        door=job.pursuit.door,
        endings=job.pursuit.endings,
        region=region,
        season=season,
        count=usual_count(library, party.size, legs),
        expanded=True,
    )
    file = with_pursuit(file, party, seed)
    country = Country(region, season, [reason.leans], pursuit_themes(library, file))
    dealer = Dealer(library, country, rng, voice, taken)
    if order.kinds:
        road = _as_ordered(dealer, order.kinds, rng)
    else:
        piles = lay_out(rules, legs, rng) + (lay_out(rules, legs, rng, pursuit=False) if order.deck else [])
        road = [_nearest(dealer, pile) for pile in piles]
    spare = _nearest(dealer, rng.choice([kind for kind in rules.kinds if kind not in QUIET] or ["passage"]))
    consequences = tuple(card for leg in (*road, spare) for card in dealer.consequences(leg))
    file = replace(file, spare=(spare,), consequences=consequences)
    if not order.deck:
        return replace(file, legs=tuple(road))
    deck = sorted(road, key=lambda card: KINDS.index(card.kind))
    return replace(file, deck=tuple(deck), deal=legs, pinned=tuple(card.id for card in deck if card.themes))


def _nearest(dealer: Dealer, pile: Pile) -> Card:
    """A long road can use up one kind, and goes on with whichever has most cards left."""
    ordinary: tuple[Pile, ...] = ("passage", "crossing", "meeting", "site")
    return dealer.draw(pile if dealer.left(pile) else max(ordinary, key=lambda kind: len(dealer.left(kind))))


def _as_ordered(dealer: Dealer, piles: Sequence[Pile], rng: Random) -> list[Card]:
    """If the GM did not place the Pursuit, it takes a Leg of a kind that suits, with road left after it."""
    kinds = {index: kind for index, kind in enumerate(piles) if kind != "pursuit"}
    suited = [
        index for index, kind in kinds.items() if len(kinds) == len(piles) and dealer.left("pursuit", kind)
    ]
    early = [index for index in suited if index < len(piles) - 2]
    places = [index for index in early if index] or early or suited
    personal = rng.choice(places) if places else None
    return [
        dealer.draw("pursuit", kinds[index]) if index == personal else dealer.draw(pile)
        for index, pile in enumerate(piles)
    ]
