"""Building a Journey ahead of play, for a GM."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Danger, Destination, Discovery, Hardship, Journey
from wanderer.dungeonpunk.dealing import C, cast, offered_destinations, table
from wanderer.dungeonpunk.terms import MOST_PROGRESS
from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.story.selector import draw


def build_journey(library: Library, seed: str, legs: int | None = None, count: int | None = None) -> Journey:
    """`legs` is how many Dangers and Discoveries, about two to one; `count` is the Progress needed."""
    if count is not None:
        _check_progress(count)
    dangers, discoveries = _for_anyone(library, Danger), _for_anyone(library, Discovery)
    most = len(dangers) + len(discoveries)
    if legs is not None and not 1 <= legs <= most:
        raise Refused(f"An expedition holds from 1 to {most} Dangers and Discoveries.")
    rng, voice = stream(seed, "deck", "prep"), stream(seed, "prose", "prep")
    destination = cast(_destination(library, rng, count), library, voice)
    legs = legs or min(most, 2 * destination.progress + 2)
    found = min(len(discoveries), max((legs + 1) // 3, legs - len(dangers)))

    def deck(cards: Sequence[C], size: int) -> tuple[C, ...]:
        return tuple(cast(card, library, voice) for card in rng.sample(cards, min(size, len(cards))))

    return Journey(
        destination,
        deck(dangers, legs - found),
        deck(discoveries, found),
        deck(_for_anyone(library, Hardship), destination.days),
    )


def redraw(journey: Journey, library: Library, seed: str, index: int) -> Journey:
    """Replace `journey.cards[index]`, counting from 0, with another of its kind, and keep the rest."""
    cards = list(journey.cards)
    old, held = _card(journey, index), {card.id for card in cards}
    spare = [card for card in _for_anyone(library, type(old)) if card.id not in held]
    if not spare:
        raise Refused(f"Every {type(old).__name__} in the tables is already in this expedition.")
    rng = stream(seed, "deck", "redraw", index, old.id)
    cards[index] = cast(draw(spare, {}, rng), library, rng)
    return _with_cards(journey, cards)


def redraw_all(journey: Journey, library: Library, seed: str, kept: Collection[int]) -> Journey:
    """Redraw every card but those at the indexes `kept`, as far as the tables have others of its kind."""
    for index in kept:
        _card(journey, index)
    for index, card in enumerate(journey.cards):
        held = {card.id for card in journey.cards}
        if index not in kept and any(other.id not in held for other in _for_anyone(library, type(card))):
            journey = redraw(journey, library, seed, index)
    return journey


def swap(journey: Journey, first: int, second: int) -> Journey:
    """Exchange two cards of one deck, by their indexes."""
    cards = list(journey.cards)
    cards[first], cards[second] = _card(journey, second), _card(journey, first)
    if type(cards[first]) is not type(cards[second]):
        raise Refused(
            f"Cards {first + 1} and {second + 1} are in different decks, so they cannot change places."
        )
    return _with_cards(journey, cards)


def with_progress(journey: Journey, progress: int) -> Journey:
    """The deadline stays as it is, so more Progress is a harder road."""
    _check_progress(progress)
    return replace(journey, destination=replace(journey.destination, progress=progress))


def _for_anyone(library: Library, kind: type[C]) -> list[C]:
    """A printed deck must suit a party with no map and no mounts."""
    return [card for card in table(library, kind) if not card.needs and not card.when]


def _destination(library: Library, rng: Random, count: int | None) -> Destination:
    cards = offered_destinations(library)
    if count is None:
        return draw(cards, {}, rng)
    gap = min((abs(card.progress - count) for card in cards), default=0)
    card = draw([card for card in cards if abs(card.progress - count) == gap], {}, rng)
    days = max(2, -(-card.days * count // card.progress))
    return replace(card, progress=count, days=min(MOST_PROGRESS, days))


def _check_progress(progress: int) -> None:
    if not 1 <= progress <= MOST_PROGRESS:
        raise Refused(f"An expedition needs from 1 to {MOST_PROGRESS} Progress.")


def _card(journey: Journey, index: int) -> Danger | Discovery | Hardship:
    if not 0 <= index < len(journey.cards):
        raise Refused(f"There is no card {index + 1}. This expedition has {len(journey.cards)}.")
    return journey.cards[index]


def _with_cards(journey: Journey, cards: Sequence[Danger | Discovery | Hardship]) -> Journey:
    return Journey(
        journey.destination,
        tuple(card for card in cards if isinstance(card, Danger)),
        tuple(card for card in cards if isinstance(card, Discovery)),
        tuple(card for card in cards if isinstance(card, Hardship)),
    )
