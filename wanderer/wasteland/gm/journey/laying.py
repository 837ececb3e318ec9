"""Laying the road for a Journey, from the tables or from a Journey file."""

from random import Random

from wanderer.wasteland.cards.card import Card, Pile
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.gm.circumstances import crew_has
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.gm.journey.shape import QUIET, lay_out
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Stop


def lay_road(stage: Stage) -> None:
    journey = stage.state.this_journey
    if journey.file is None:
        _lay_from_tables(stage)
        return
    file, rng = journey.file, stage.deck(journey.number, "road")
    cards = list(file.legs) or deal_deck(stage, file, journey.terms.legs, rng)
    undealt = [card for card in file.deck if card not in cards and card.kind not in ("waypoint", "trouble")]
    rng.shuffle(undealt)
    journey.stops = [_stop(card, card.id in file.pinned) for card in cards]
    journey.reserve = [_stop(card) for card in (*file.spare, *undealt[:1])]


def deal_deck(stage: Stage, file: JourneyFile, legs: int, rng: Random) -> list[Card]:
    """Deal a file's deck in the shape of an ordinary road, with its pinned cards among them."""
    has = crew_has(stage)
    deck = sorted(rng.sample(file.deck, len(file.deck)), key=lambda card: not set(card.needs) <= set(has))
    piles = lay_out(gm_rules(stage.library).road, legs, rng)
    road: dict[int, Card] = {}

    def lay(card: Card, places: list[int]) -> None:
        if free := [index for index in places if index not in road]:
            road[free[0]] = card
            deck.remove(card)

    def own_places(card: Card) -> list[int]:
        return [index for index, pile in enumerate(piles) if pile == pile_of(card)]

    anywhere = sorted(range(legs), key=lambda index: (piles[index] in ("waypoint", "pursuit"), rng.random()))
    for card in [card for card in deck if card.id in file.pinned]:
        lay(card, own_places(card) + anywhere)
    for card in list(deck):
        lay(card, own_places(card))
    for card in sorted(deck, key=lambda card: card.kind in ("waypoint", "trouble")):
        lay(card, anywhere)
    return [road[index] for index in sorted(road)]


def _lay_from_tables(stage: Stage) -> None:
    """Only the kinds are laid. The cards wait until the crew hears of them."""
    journey, rules = stage.state.this_journey, gm_rules(stage.library).road
    rng = stage.deck(journey.number, "road")
    piles = lay_out(rules, journey.terms.legs, rng)
    journey.stops = [
        Stop(piles=[p], pinned=p in ("waypoint", "pursuit"), haven=p == "waypoint") for p in piles
    ]
    open_places = [i for i, pile in enumerate(piles) if i and pile not in ("waypoint", "pursuit", "trouble")]
    lively: list[Pile] = [kind for kind, weight in rules.kinds.items() if weight and kind not in QUIET]
    for index in rng.sample(open_places, min(rules.forks, len(open_places))):
        other = [kind for kind in lively if kind != piles[index]] or [piles[index]]
        journey.stops[index].piles.append(rng.choice(other))
    journey.reserve = [Stop(piles=[rng.choice(lively or ["passage"])])]


def _stop(card: Card, pinned: bool = False) -> Stop:
    haven = card.kind == "waypoint"
    return Stop([card.id], pinned or haven or bool(card.themes or card.thread or card.returns), haven=haven)
