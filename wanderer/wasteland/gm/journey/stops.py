"""The road as dealt: its stops, their cards, and what the crew has heard of them."""

from collections.abc import Mapping

from wanderer.engine.library import cached_by_table
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import fill, map_text
from wanderer.wasteland.cards.card import Card, Region, Season, all_cards
from wanderer.wasteland.cards.casting import cast_card
from wanderer.wasteland.gm.journey.director import Country, Dealer, Deck
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.rules.stores import draft_animal, vehicle
from wanderer.wasteland.state.campaign import Stage, Stop, stops_ahead

_NAMES_KEPT = 160


def crew_has(stage: Stage) -> list[str]:
    has = {"animal": draft_animal(stage), "cart": vehicle(stage), "company": len(stage.state.crew) > 1}
    return [need for need, met in has.items() if met]


def dealer_for(stage: Stage, purpose: str, country: Country | None = None) -> Dealer:
    """A dealer that leaves out what this campaign has seen, and what is already on this road."""
    state, journey = stage.state, stage.state.this_journey
    country = country or Country(journey.terms.region, journey.terms.season, crew_has(stage))
    laid = [id for stop in (*journey.stops, *journey.reserve) for id in stop.cards]
    rng = stage.deck(journey.number, state.legs_begun, purpose)
    deck = _deck(all_cards(stage.library), (country.region, country.season, tuple(country.has)))
    return Dealer(deck, country, rng, [*state.dealt, *laid])


@cached_by_table
def _deck(cards: Mapping[str, Card], where: tuple[Region, Season, tuple[str, ...]]) -> Deck:
    return Deck(cards.values(), Country(*where))


def note_dealt(stage: Stage, id: str) -> None:
    """Put a card or a job last among those seen, so that it is the last to come round again."""
    dealt = stage.state.dealt
    if id in dealt:
        dealt.remove(id)
    dealt.append(id)


def uncast_card(stage: Stage, id: str) -> Card | None:
    """None if the card has left the tables since it was laid."""
    journey = stage.state.this_journey
    if id in journey.heard:
        return journey.heard[id]
    if journey.file and (own := next((card for card in journey.file.cards if card.id == id), None)):
        return own
    return all_cards(stage.library).get(id)


def give_words(stage: Stage, card: Card, given: Mapping[str, str] | None = None) -> Card:
    state, file = stage.state, stage.state.this_journey.file
    if not stage.prose:
        return card
    if file and file.expanded and card in file.cards:
        return map_text(card, lambda text: fill(text, given or {}))
    taken = {*state.names, *(character.name for character in state.crew)}
    known = set(taken)
    card = cast_card(card, stage.library, stage.voice(state.begun, card.id), taken, given)
    state.names = [*state.names, *sorted(taken - known)][-_NAMES_KEPT:]
    return card


def hear_of(stage: Stage, stop: Stop) -> list[Card]:
    """Fix the words of a stop's cards, replacing any that has gone from the tables."""
    cast = stage.state.this_journey.heard
    for index, id in enumerate(stop.cards):
        if id not in cast:
            card = uncast_card(stage, id) or dealer_for(stage, id).draw(
                "waypoint" if stop.haven else "passage"
            )
            stop.cards[index] = card.id
            cast[card.id] = give_words(stage, card)
    return [cast[id] for id in stop.cards]


def teaser(stage: Stage, card: Card) -> str:
    return spoken(stage, card.teaser or f"a {card.kind.title()}")


def teasers(stage: Stage, stop: Stop) -> str:
    cast = stage.state.this_journey.heard
    # From a small deck a card can be laid twice, and its words go when the first is walked.
    heard = [teaser(stage, cast[id]) if id in cast else "more of the same" for id in stop.cards]
    return heard[0] if len(heard) == 1 else f"a fork. One way, {heard[0]}; the other, {heard[1]}"


def hear_of_road(stage: Stage, legs: int, rumor: int = 1) -> None:
    """Tell of the next Legs that are still unknown. Gear sees only so far; a rumor skips what is known."""
    ahead = stops_ahead(stage)
    first = len(stage.state.this_journey.stops) - len(ahead) + 1
    numbered = list(enumerate(ahead, first))
    news = [pair for pair in numbered if not pair[1].tipped][:legs] if rumor else numbered[:legs]
    for number, stop in news:
        if rumor or not stop.known:
            hear_of(stage, stop)
            known, stop.known, stop.tipped = stop.known, True, bool(rumor) or stop.tipped
            # A fork in plain sight is about to be put as a question, in the same words.
            at_hand = not rumor and stop is ahead[0] and len(stop.cards) > 1
            if stage.prose and known:
                stage.say("rumor", f"More word of Leg {number}, which bears out what you knew.")
            elif stage.prose and not at_hand:
                stage.say("rumor", f"Word of Leg {number}: {teasers(stage, stop)}.")


def asks_something_hard(stage: Stage, stop: Stop) -> bool:
    """Trouble, or a Hazard whichever way the crew goes."""
    cards = [uncast_card(stage, id) for id in stop.cards]
    return all(card is not None and (card.kind == "trouble" or card.hazard is not None) for card in cards)


STEPS: Steps = {"hear_of_road": hear_of_road}
