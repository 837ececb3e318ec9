"""The world remembers: people who were wronged or helped, and settlements that the crew knows."""

from msgspec.structs import replace

from wanderer.wasteland.cards.card import Card, Feeling, all_cards
from wanderer.wasteland.cards.casting import name_slots
from wanderer.wasteland.gm.journey.director import Country, fits
from wanderer.wasteland.gm.journey.stops import crew_has, give_words, uncast_card
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Memory, Settlement, Stage, Stop, stops_ahead

_MEMORIES_KEPT = 16
_SETTLEMENTS_KEPT = 4
_REVISITED = "-revisited"
# A consequence can be dealt again once this many other cards have been.
_REPEAT_AFTER = 80


def remember(stage: Stage, key: str, feeling: Feeling, deed: str) -> None:
    """One of this Leg's cast now remembers the crew. It replaces whatever they remembered before."""
    state, leg = stage.state, stage.state.this_leg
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
        _settle(stage)
    state.memories = [*state.memories, memory][-_MEMORIES_KEPT:]
    kindly = " kindly" if feeling == "helped" else ""
    stage.say(
        "memory", f"{person.name} will remember this{kindly}.", "good" if kindly else "bad", who=person.name
    )


def square_account(stage: Stage) -> None:
    if memory := stage.state.this_leg.memory:
        _settle(stage)
        stage.say("memory", f"You are square with {memory.name}.", "good", who=memory.name)


def owed(stage: Stage) -> list[Memory]:
    return [memory for memory in stage.state.memories if memory.feeling == "wronged" and not memory.settled]


def remembered(memory: Memory) -> str:
    where = f" of {memory.where}" if memory.where else ""
    return f"{memory.name}{where} remembers that {memory.deed}."


def plant_consequence(stage: Stage) -> None:
    """Perhaps put somebody who remembers the crew on a stop ahead that it has not heard of."""
    state, journey, rules = stage.state, stage.state.this_journey, gm_rules(stage.library).road
    due = [memory for memory in state.memories if not (memory.returned or memory.settled)]
    if journey.file and journey.file.legs:
        # A fixed road is walked as written unless the crew has earned otherwise.
        due = [memory for memory in due if memory.feeling == "wronged"]
    if not due:
        return
    planted = [stop.memory for stop in journey.stops if stop.memory]
    grudges = sum(memory.feeling == "wronged" for memory in due)
    if len(planted) >= (rules.most_consequences if grudges else 1):
        return
    # Not the very next stop: news needs time to get ahead of the crew.
    stops = [stop for stop in stops_ahead(stage)[1:] if _could_be_anything(stage, stop)]
    if not stops:
        return
    rng = stage.deck(state.begun, state.legs_begun, "consequence")
    if rng.random() >= rules.consequence * (1 + grudges):
        return
    pool = journey.file.consequences if journey.file else all_cards(stage.library).values()
    seen = {*state.dealt[-_REPEAT_AFTER:], *(id for stop in journey.stops for id in stop.cards)}
    country = _country(stage)
    cards = [card for card in pool if card.after and card.id not in seen and fits(card, country)]
    rng.shuffle(due)
    for memory in sorted(due, key=lambda memory: memory.feeling != "wronged"):
        apt = [card for card in cards if card.after == memory.feeling]
        if apt := [c for c in apt if c.follows == memory.card] or [c for c in apt if not c.follows]:
            memory.returned = True
            given = name_slots("person", memory.name, memory.pronoun)
            card = give_words(stage, rng.choice(apt), given | {"deed": memory.deed, "where": memory.where})
            stop = min(stops, key=lambda stop: len(stop.cards))
            stop.cards, stop.pinned, stop.memory = [card.id], True, replace(memory)
            journey.heard[card.id] = card
            return


def _country(stage: Stage) -> Country:
    terms = stage.state.this_journey.terms
    return Country(terms.region, terms.season, crew_has(stage))


def _could_be_anything(stage: Stage, stop: Stop) -> bool:
    if stop.pinned or stop.known:
        return False
    laid = uncast_card(stage, stop.cards[0])
    return laid is None or laid.kind != "trouble"


def note_settlement(stage: Stage) -> None:
    state, leg = stage.state, stage.state.this_leg
    card = leg.card
    if card.revisit and not card.id.endswith(_REVISITED):
        known = Settlement(card.id, card.place, card.cast, state.begun, "solved" in leg.done)
        state.settlements = [*state.settlements, known][-_SETTLEMENTS_KEPT:]


def revisited(stage: Stage) -> Card | None:
    """A settlement from an earlier Journey, as it is now that its problem has run its course."""
    state, cards = stage.state, all_cards(stage.library)
    for known in state.settlements:
        card = cards.get(known.card)
        if known.revisited or not card or not card.revisit or card.id + _REVISITED in state.dealt:
            continue
        if not fits(card, _country(stage)):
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
        state.this_journey.heard[again.id] = give_words(stage, again)
        return again
    return None


def _settle(stage: Stage) -> None:
    returned = stage.state.this_leg.memory
    for memory in stage.state.memories:
        if returned and (memory.leg, memory.name, memory.deed) == (
            returned.leg,
            returned.name,
            returned.deed,
        ):
            memory.settled = True
