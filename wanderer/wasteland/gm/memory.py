"""The world remembers: people who were wronged or helped, and settlements that the crew knows."""

from msgspec.structs import replace

from wanderer.wasteland.campaign import Memory, Play, Settlement, Stop
from wanderer.wasteland.cards import Card, Feeling, all_cards
from wanderer.wasteland.casting import name_slots
from wanderer.wasteland.gm.dealer import Country, fits
from wanderer.wasteland.gm.deck import crew_has, give_words, stops_ahead, uncast_card
from wanderer.wasteland.gm.settings import gm_rules

_MEMORIES_KEPT = 16
_SETTLEMENTS_KEPT = 4
_REVISITED = "-revisited"
# A consequence can be dealt again once this many other cards have been.
_REPEAT_AFTER = 80


def remember(play: Play, key: str, feeling: Feeling, deed: str) -> None:
    """One of this Leg's cast now remembers the crew. It replaces whatever they remembered before."""
    state, leg = play.state, play.state.here
    person = leg.card.cast.get(key) or leg.memory
    if person is None:
        return
    where, card = leg.card.place, leg.card.id
    memory = Memory(
        person.name,
        person.pronoun or "she",
        person.group,
        feeling,
        deed,
        where,
        card,
        state.begun,
        state.legs_begun,
    )
    if key not in leg.card.cast:
        _settle(play)
    state.memories = [*state.memories, memory][-_MEMORIES_KEPT:]
    kindly = " kindly" if feeling == "helped" else ""
    play.say(
        "memory", f"{person.name} will remember this{kindly}.", "good" if kindly else "bad", who=person.name
    )


def square_account(play: Play) -> None:
    if memory := play.state.here.memory:
        _settle(play)
        play.say("memory", f"You are square with {memory.name}.", "good", who=memory.name)


def owed(play: Play) -> list[Memory]:
    return [memory for memory in play.state.memories if memory.feeling == "wronged" and not memory.settled]


def remembered(memory: Memory) -> str:
    where = f" of {memory.where}" if memory.where else ""
    return f"{memory.name}{where} remembers that {memory.deed}."


def plant_consequence(play: Play) -> None:
    """Perhaps put somebody who remembers the crew on a stop ahead that it has not heard of."""
    state, journey, rules = play.state, play.state.road, gm_rules(play.library).road
    due = [memory for memory in state.memories if not (memory.returned or memory.settled)]
    if journey.file and journey.file.legs:
        # A fixed road is walked as written unless the crew has earned otherwise.
        due = [memory for memory in due if memory.feeling == "wronged"]
    if not due:
        return
    planted = [stop.memory for stop in journey.road if stop.memory]
    grudges = sum(memory.feeling == "wronged" for memory in due)
    if len(planted) >= (rules.most_consequences if grudges else 1):
        return
    # Not the very next stop: news needs time to get ahead of the crew.
    stops = [stop for stop in stops_ahead(play)[1:] if _could_be_anything(play, stop)]
    if not stops:
        return
    rng = play.deck(state.begun, state.legs_begun, "consequence")
    if rng.random() >= rules.consequence * (1 + grudges):
        return
    pool = journey.file.consequences if journey.file else all_cards(play.library).values()
    seen = {*state.dealt[-_REPEAT_AFTER:], *(id for stop in journey.road for id in stop.cards)}
    country = _country(play)
    cards = [card for card in pool if card.after and card.id not in seen and fits(card, country)]
    rng.shuffle(due)
    for memory in sorted(due, key=lambda memory: memory.feeling != "wronged"):
        apt = [card for card in cards if card.after == memory.feeling]
        if apt := [c for c in apt if c.follows == memory.card] or [c for c in apt if not c.follows]:
            memory.returned = True
            given = name_slots("person", memory.name, memory.pronoun)
            card = give_words(play, rng.choice(apt), given | {"deed": memory.deed, "where": memory.where})
            stop = min(stops, key=lambda stop: len(stop.cards))
            stop.cards, stop.pinned, stop.memory = [card.id], True, replace(memory)
            journey.cast[card.id] = card
            return


def _country(play: Play) -> Country:
    terms = play.state.road.terms
    return Country(terms.region, terms.season, crew_has(play))


def _could_be_anything(play: Play, stop: Stop) -> bool:
    if stop.pinned or stop.known:
        return False
    laid = uncast_card(play, stop.cards[0])
    return laid is None or laid.kind != "trouble"


def note_settlement(play: Play) -> None:
    state, leg = play.state, play.state.here
    card = leg.card
    if card.revisit and not card.id.endswith(_REVISITED):
        known = Settlement(card.id, card.place, card.cast, state.begun, "solved" in leg.done)
        state.settlements = [*state.settlements, known][-_SETTLEMENTS_KEPT:]


def revisited(play: Play) -> Card | None:
    """A settlement from an earlier Journey, as it is now that its problem has run its course."""
    state, cards = play.state, all_cards(play.library)
    for known in state.settlements:
        card = cards.get(known.card)
        if known.revisited or not card or not card.revisit or card.id + _REVISITED in state.dealt:
            continue
        if not fits(card, _country(play)):
            continue
        known.revisited = True
        again = replace(
            card,
            id=card.id + _REVISITED,
            title=f"{known.name} Again",
            teaser=f"{known.name}, where you have been before",
            situation=card.revisit.solved if known.solved else card.revisit.unsolved,
            place=known.name,
            cast=card.cast | known.cast,
            problem="",
            ways=(),
        )
        state.road.cast[again.id] = give_words(play, again)
        return again
    return None


def _settle(play: Play) -> None:
    returned = play.state.here.memory
    for memory in play.state.memories:
        if returned and (memory.leg, memory.name, memory.deed) == (
            returned.leg,
            returned.name,
            returned.deed,
        ):
            memory.settled = True
