"""The road as dealt: its stops, their cards, and what the crew has heard of them."""

from collections.abc import Mapping

from wanderer.engine.library import sifted
from wanderer.engine.words import fill, map_text
from wanderer.wasteland.campaign import Play, Stop
from wanderer.wasteland.cards import Card, Region, Season, all_cards
from wanderer.wasteland.casting import cast_card
from wanderer.wasteland.gm.dealer import Country, Dealer, Deck
from wanderer.wasteland.gm.scene import spoken
from wanderer.wasteland.stores import draft_animal, vehicle

_NAMES_KEPT = 160


def stops_ahead(play: Play) -> list[Stop]:
    """The stops that have not been reached."""
    journey, leg = play.state.journey, play.state.leg
    if journey is None:
        return []
    return journey.road[len(journey.walked) + (leg is not None and leg.verdict is None) :]


def crew_has(play: Play) -> list[str]:
    has = {"animal": draft_animal(play), "cart": vehicle(play), "company": len(play.state.crew) > 1}
    return [need for need, met in has.items() if met]


def dealer_for(play: Play, purpose: str, country: Country | None = None) -> Dealer:
    """A dealer that leaves out what this campaign has seen, and what is already on this road."""
    state, journey = play.state, play.state.road
    country = country or Country(journey.terms.region, journey.terms.season, crew_has(play))
    laid = [id for stop in (*journey.road, *journey.reserve) for id in stop.cards]
    rng = play.deck(journey.number, state.legs_begun, purpose)
    deck = _deck(all_cards(play.library), (country.region, country.season, tuple(country.has)))
    return Dealer(deck, country, rng, [*state.dealt, *laid])


@sifted
def _deck(cards: Mapping[str, Card], where: tuple[Region, Season, tuple[str, ...]]) -> Deck:
    return Deck(cards.values(), Country(*where))


def note_dealt(play: Play, id: str) -> None:
    """Put a card or a job last among those seen, so that it is the last to come round again."""
    dealt = play.state.dealt
    if id in dealt:
        dealt.remove(id)
    dealt.append(id)


def uncast_card(play: Play, id: str) -> Card | None:
    """None if the card has left the tables since it was laid."""
    journey = play.state.road
    if id in journey.cast:
        return journey.cast[id]
    if journey.file and (own := next((card for card in journey.file.cards if card.id == id), None)):
        return own
    return all_cards(play.library).get(id)


def give_words(play: Play, card: Card, given: Mapping[str, str] | None = None) -> Card:
    state, file = play.state, play.state.road.file
    if not play.prose:
        return card
    if file and file.expanded and card in file.cards:
        return map_text(card, lambda text: fill(text, given or {}))
    taken = {*state.names, *(character.name for character in state.crew)}
    known = set(taken)
    card = cast_card(card, play.library, play.voice(state.begun, card.id), taken, given)
    state.names = [*state.names, *sorted(taken - known)][-_NAMES_KEPT:]
    return card


def hear_of(play: Play, stop: Stop) -> list[Card]:
    """Fix the words of a stop's cards, replacing any that has gone from the tables."""
    cast = play.state.road.cast
    for index, id in enumerate(stop.cards):
        if id not in cast:
            card = uncast_card(play, id) or dealer_for(play, id).draw("waypoint" if stop.haven else "passage")
            stop.cards[index] = card.id
            cast[card.id] = give_words(play, card)
    return [cast[id] for id in stop.cards]


def teaser(play: Play, card: Card) -> str:
    return spoken(play, card.teaser or f"a {card.kind.title()}")


def teasers(play: Play, stop: Stop) -> str:
    cast = play.state.road.cast
    # From a small deck a card can be laid twice, and its words go when the first is walked.
    heard = [teaser(play, cast[id]) if id in cast else "more of the same" for id in stop.cards]
    return heard[0] if len(heard) == 1 else f"a fork. One way, {heard[0]}; the other, {heard[1]}"


def hear_of_road(play: Play, legs: int, rumor: int = 1) -> None:
    """Tell of the next Legs that are still unknown. Gear sees only so far; a rumor skips what is known."""
    ahead = stops_ahead(play)
    first = len(play.state.road.road) - len(ahead) + 1
    numbered = list(enumerate(ahead, first))
    news = [pair for pair in numbered if not pair[1].tipped][:legs] if rumor else numbered[:legs]
    for number, stop in news:
        if rumor or not stop.known:
            hear_of(play, stop)
            known, stop.known, stop.tipped = stop.known, True, bool(rumor) or stop.tipped
            # A fork in plain sight is about to be put as a question, in the same words.
            at_hand = not rumor and stop is ahead[0] and len(stop.cards) > 1
            if play.prose and known:
                play.say("rumor", f"More word of Leg {number}, which bears out what you knew.")
            elif play.prose and not at_hand:
                play.say("rumor", f"Word of Leg {number}: {teasers(play, stop)}.")


def asks_something_hard(play: Play, stop: Stop) -> bool:
    """Trouble, or a Hazard whichever way the crew goes."""
    cards = [uncast_card(play, id) for id in stop.cards]
    return all(card is not None and (card.kind == "trouble" or card.hazard is not None) for card in cards)


STEPS = (hear_of_road,)
