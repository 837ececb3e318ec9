"""Building a Journey ahead of play, for a GM."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Danger, Destination, Discovery, Hardship, Journey
from wanderer.dungeonpunk.dealing import C, offered_destinations, table
from wanderer.dungeonpunk.terms import MOST_PROGRESS
from wanderer.dungeonpunk.wording import worded
from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import capital, id_from
from wanderer.story.outcomes import joined, left_behind
from wanderer.story.selector import draw

Dealt = Danger | Discovery | Hardship
# When the table last met each card, as a World keeps it.
Seen = Mapping[str, int]
_NONE: Seen = {}


def build_journey(
    library: Library, seed: str, legs: int | None = None, count: int | None = None, seen: Seen = _NONE
) -> Journey:
    """`legs` is how many Dangers and Discoveries, about two to one; `count` is the Progress needed."""
    if count is not None:
        _check_progress(count)
    dangers, discoveries = _for_anyone(library, Danger), _for_anyone(library, Discovery)
    most = len(dangers) + len(discoveries)
    if legs is not None and not 1 <= legs <= most:
        raise Refused(f"An expedition holds from 1 to {most} Dangers and Discoveries.")
    rng, voice = stream(seed, "deck", "prep"), stream(seed, "prose", "prep")
    destination = worded(_destination(library, rng, count, seen), library, voice)
    legs = legs or min(most, 2 * destination.progress + 2)
    found = min(len(discoveries), max((legs + 1) // 3, legs - len(dangers)))

    def deck(cards: Sequence[C], size: int) -> tuple[C, ...]:
        shuffled = sorted(rng.sample(cards, len(cards)), key=lambda card: seen.get(card.id, -1))
        # A shorter deck is better than a repeat, for as long as there is anything else.
        unmet = [card for card in shuffled if seen.get(card.id, 0) <= 0]
        return tuple(worded(card, library, voice) for card in (unmet or shuffled)[:size])

    return Journey(
        destination,
        deck(dangers, legs - found),
        deck(discoveries, found),
        deck(_for_anyone(library, Hardship), destination.days),
    )


def redraw(journey: Journey, library: Library, seed: str, index: int, seen: Seen = _NONE) -> Journey:
    """Replace `journey.cards[index]`, counting from 0, with another of its kind, and keep the rest."""
    return put(journey, library, seed, index, type(_card(journey, index)), seen)


def put(
    journey: Journey, library: Library, seed: str, index: int, wanted: Dealt | type[Dealt], seen: Seen
) -> Journey:
    """A card of another kind goes to its own deck. The notes stay."""
    cards, old = list(journey.cards), _card(journey, index)
    new = dealt(journey, library, stream(seed, "deck", "redraw", index, old.id), wanted, seen, old)
    cards[index] = replace(new, notes=joined(old.notes, new.notes))
    return _with_cards(journey, cards)


def dealt(
    journey: Journey,
    library: Library,
    rng: Random,
    wanted: Dealt | type[Dealt],
    seen: Seen,
    old: Dealt | None = None,
) -> Dealt:
    held = {card.id for card in journey.cards}
    if isinstance(wanted, type):
        if not (spare := [card for card in _for_anyone(library, wanted) if card.id not in held]):
            raise Refused(f"Every {wanted.__name__} in the tables is already in this expedition.")
        return worded(draw(spare, seen, rng), library, rng)
    if wanted.id in held and not (old and old.id == wanted.id):
        raise Refused(f"{wanted.title} is already in this expedition. --swap moves a card.")
    return worded(wanted, library, rng)


def respliced(
    journey: Journey,
    library: Library,
    seed: str,
    added: Sequence[tuple[int, Dealt | type[Dealt]]],
    dropped: Collection[int],
    seen: Seen,
) -> Journey:
    """Insert cards before some indexes, and drop those at others. A dropped card's notes go to the next."""
    places: list[tuple[float, Dealt]] = [
        (n, card) for n, card in enumerate(journey.cards) if n not in dropped
    ]
    for index, wanted in added:
        if not 0 <= index <= len(journey.cards):
            raise Refused(f"A card can go in at 1 to {len(journey.cards) + 1}.")
        so_far = _with_cards(journey, [card for _, card in places])
        places.append(
            (index - 0.5, dealt(so_far, library, stream(seed, "deck", "insert", len(places)), wanted, seen))
        )
    places.sort(key=lambda pair: pair[0])
    for index in dropped:
        old = _card(journey, index)
        if not places:
            raise Refused("That would leave the expedition with no cards.")
        heir = next((n for n, (place, _) in enumerate(places) if place > index), len(places) - 1)
        place, card = places[heir]
        places[heir] = place, replace(card, notes=joined(card.notes, left_behind(old.title, old.notes)))
    return _with_cards(journey, [card for _, card in places])


def noted(journey: Journey, index: int, text: str) -> Journey:
    """Add to a card's notes or, with no text, clear them."""
    cards, card = list(journey.cards), _card(journey, index)
    cards[index] = replace(card, notes=joined(card.notes, text) if text.strip() else "")
    return _with_cards(journey, cards)


def bound_for(journey: Journey, library: Library, seed: str, place: str, goal: str) -> Journey:
    """`place` is one of the tables' destinations, or a name. A name or a goal of the GM's own needs the card
    that fits any."""
    old, cards, voice = journey.destination, table(library, Destination), stream(seed, "prose", "goal")
    known = [
        card
        for card in offered_destinations(library)
        if place and id_from(place) in (card.id, id_from(card.title))
    ]
    if known and not goal:
        return replace(journey, destination=replace(worded(known[0], library, voice), notes=old.notes))
    if not old.own_words:
        if not (own := [card for card in cards if card.own_words]):
            raise Refused("The tables have no destination with own_words, to put your words in.")
        new = worded(replace(own[0], progress=old.progress, days=old.days), library, voice)
        old = replace(new, title=capital(goal), sought=place, notes=old.notes)
    return replace(
        journey, destination=replace(old, title=place or old.title, sought=goal.rstrip(".") or old.sought)
    )


def redraw_all(
    journey: Journey, library: Library, seed: str, kept: Collection[int], seen: Seen = _NONE
) -> Journey:
    """Redraw every card but those at the indexes `kept`, as far as the tables have others of its kind."""
    for index in kept:
        _card(journey, index)
    for index, card in enumerate(journey.cards):
        held = {card.id for card in journey.cards}
        if (
            index not in kept
            and not card.sketched
            and any(other.id not in held for other in _for_anyone(library, type(card)))
        ):
            journey = redraw(journey, library, seed, index, seen)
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


def _destination(library: Library, rng: Random, count: int | None, seen: Seen) -> Destination:
    cards = offered_destinations(library)
    cards = [card for card in cards if card.id not in seen] or cards
    if count is None:
        return draw(cards, seen, rng)
    gap = min((abs(card.progress - count) for card in cards), default=0)
    card = draw([card for card in cards if abs(card.progress - count) == gap], seen, rng)
    days = max(2, -(-card.days * count // card.progress))
    return replace(card, progress=count, days=min(MOST_PROGRESS, days))


def _check_progress(progress: int) -> None:
    if not 1 <= progress <= MOST_PROGRESS:
        raise Refused(f"An expedition needs from 1 to {MOST_PROGRESS} Progress.")


def _card(journey: Journey, index: int) -> Dealt:
    if not 0 <= index < len(journey.cards):
        raise Refused(f"There is no card {index + 1}. This expedition has {len(journey.cards)}.")
    return journey.cards[index]


def _with_cards(journey: Journey, cards: Sequence[Dealt]) -> Journey:
    return replace(
        journey,
        dangers=tuple(card for card in cards if isinstance(card, Danger)),
        discoveries=tuple(card for card in cards if isinstance(card, Discovery)),
        hardships=tuple(card for card in cards if isinstance(card, Hardship)),
    )
