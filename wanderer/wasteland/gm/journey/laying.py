"""Laying the road for a Journey, from the tables or from a Journey file."""

from random import Random

from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.pursuits import themes_of
from wanderer.wasteland.components.terms import TRACKS
from wanderer.wasteland.gm.journey.director import QUIET, Country, Pile, lay_out, pile_of, suits_crew
from wanderer.wasteland.gm.journey.memory import revisited
from wanderer.wasteland.gm.journey.stops import crew_has, dealer_for
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Stop


def pursuit_owner(stage: Stage) -> Character:
    """Whose Pursuit is on this road: whoever the Journey names, or the next in turn."""
    state, file = stage.state, stage.state.this_journey.file
    named = [c for c in state.crew if file and c.name.casefold() == file.pursuit_of.casefold()]
    return named[0] if named else state.crew[(state.begun - 1) % len(state.crew)]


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
    deck = sorted(rng.sample(file.deck, len(file.deck)), key=lambda card: not suits_crew(card, has))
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
    state, journey, rules = stage.state, stage.state.this_journey, gm_rules(stage.library).road
    terms = journey.terms
    leans = [terms.pursuit.leans]
    if journey.number > 1:
        leans.append(min(TRACKS, key=lambda track: sum(c.tracks[track].floor for c in state.crew)))
    themes = themes_of(stage.library, pursuit_owner(stage).pursuit)
    dealer = dealer_for(stage, "road", Country(terms.region, terms.season, crew_has(stage), leans, themes))
    rng = dealer.rng
    piles = lay_out(rules, terms.legs, rng)
    for pile in piles:
        again = revisited(stage) if pile == "waypoint" and rng.random() < rules.revisit else None
        journey.stops.append(_stop(again or dealer.draw(pile)))
    open_places = [i for i, pile in enumerate(piles) if i and pile not in ("waypoint", "pursuit", "trouble")]
    lively: list[Pile] = [kind for kind, weight in rules.kinds.items() if weight and kind not in QUIET]
    for index in rng.sample(open_places, min(rules.forks, len(open_places))):
        other = [kind for kind in lively if kind != piles[index]] or [piles[index]]
        journey.stops[index].cards.append(dealer.draw(rng.choice(other)).id)
    journey.reserve = [_stop(dealer.draw(rng.choice(lively or ["passage"])))]


def _stop(card: Card, pinned: bool = False) -> Stop:
    haven = card.kind == "waypoint"
    return Stop([card.id], pinned or haven or bool(card.themes), haven=haven)
