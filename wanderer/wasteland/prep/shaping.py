"""Working on a Journey file: fixing its words, dealing its deck, and changing one Leg at a time."""

from collections.abc import Iterable

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.story.outcomes import joined
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.prep.drawing import memory_slots, names_in, open_clue
from wanderer.wasteland.prep.party import Party, party_of
from wanderer.wasteland.prep.pressure import terms_of


def expanded(library: Library, file: JourneyFile) -> JourneyFile:
    """With every tag expanded but the slots that play fills. The same file always gets the same names."""
    if file.expanded:
        return file
    taken = {file.origin, file.destination, *(name for card in file.cards for name in names_in(card))}

    def in_words(card: Card, given: dict[str, str] | None = None) -> Card:
        slots = {"origin": file.origin or "the start"} | open_clue(card)
        return worded(card, library, stream(file.title, "prose", card.id), taken, slots | (given or {}))

    file = with_road(file, [in_words(card) for card in numbered(file)])
    legs = {card.id: card for card in numbered(file)}
    later = (in_words(c, memory_slots(legs.get(c.followed), c.after or "wronged")) for c in file.consequences)
    return replace(file, expanded=True, consequences=tuple(later))


def dealt(library: Library, file: JourneyFile, seed: str, party: Party, legs: int | None) -> JourneyFile:
    """A fixed road from a deck, dealt as play would deal it."""
    from wanderer.wasteland.gm.journey.laying import deal_deck

    if legs and legs > len(file.deck):
        raise Refused(f"The deck holds only {len(file.deck)} cards.")
    legs, rng = legs or file.length, stream(seed, "deck", "deal")
    road = deal_deck(party_of(library, None).stage, file, legs, rng)
    rest = [card for card in file.deck if card not in road and card.kind not in ("waypoint", "trouble")]
    spare = file.spare or tuple(rng.sample(rest, min(1, len(rest))))
    ids = {card.id for card in (*road, *spare)}
    return replace(
        file,
        count=max(1, round(terms_of(library, file, party.size).count * legs / file.length)),
        pressures=(),
        pinned=tuple(id for id in file.pinned if id in ids),
        deal=None,
        legs=tuple(road),
        deck=(),
        spare=spare,
        consequences=tuple(card for card in file.consequences if not card.follows or card.followed in ids),
    )


def numbered(file: JourneyFile) -> list[Card]:
    """The cards that a GM names by number, from 1: the road or the deck, then the spare Legs."""
    return [*file.legs, *file.deck, *file.spare]


def pin(file: JourneyFile, numbers: Iterable[int]) -> JourneyFile:
    ids = [card_at(file, number).id for number in numbers]
    return replace(file, pinned=tuple(dict.fromkeys([*file.pinned, *ids])))


def swap(file: JourneyFile, first: int, second: int) -> JourneyFile:
    cards = numbered(file)
    cards[first - 1], cards[second - 1] = card_at(file, second), card_at(file, first)
    return with_road(file, cards)


def noted(file: JourneyFile, number: int, text: str) -> JourneyFile:
    """Add to a Leg's notes or, with no text, clear them."""
    cards, card = numbered(file), card_at(file, number)
    cards[number - 1] = replace(card, notes=joined(card.notes, text) if text.strip() else "")
    return with_road(file, cards)


def stale(file: JourneyFile) -> list[Card]:
    """Consequences of a Leg that has gone from the file, or that no longer wrongs or helps anybody."""
    legs = {card.id: card for card in file.cards}
    scenes = {scene.id for thread in file.threads for scene in thread.own_scenes()}

    def has_cause(card: Card) -> bool:
        ways = legs[card.followed].ways if card.followed in legs else ()
        return card.followed in scenes or any(w.wrongs if card.after == "wronged" else w.helps for w in ways)

    return [card for card in file.consequences if card.follows and not has_cause(card)]


def card_at(file: JourneyFile, number: int) -> Card:
    cards = numbered(file)
    if not 1 <= number <= len(cards):
        raise Refused(f"There is no Leg {number}. With its spares, this Journey has {len(cards)}.")
    return cards[number - 1]


def with_road(file: JourneyFile, cards: list[Card]) -> JourneyFile:
    legs, deck = len(file.legs), len(file.legs) + len(file.deck)
    return replace(file, legs=tuple(cards[:legs]), deck=tuple(cards[legs:deck]), spare=tuple(cards[deck:]))
