"""The world remembers: people who were wronged or helped, and settlements that the crew knows."""

from msgspec.structs import replace

from wanderer.wasteland.campaign import Leg, Memory, Play, Settlement, Stop
from wanderer.wasteland.cards import Card, Feeling, all_cards
from wanderer.wasteland.casting import name_slots
from wanderer.wasteland.gm.dealer import suits_crew
from wanderer.wasteland.gm.deck import crew_has, give_words, uncast_card
from wanderer.wasteland.gm.settings import gm_rules

_MEMORIES_KEPT = 16
_SETTLEMENTS_KEPT = 4
# News needs this many Legs to get ahead of the crew.
_HEAD_START = 2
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


def consequence(play: Play, stop: Stop) -> Leg | None:
    """Perhaps somebody who remembers the crew, in place of a stop that it knows nothing about."""
    state, journey, rules = play.state, play.state.road, gm_rules(play.library).road
    file = journey.file
    due = [
        m for m in state.memories if not (m.returned or m.settled) and state.legs_begun - m.leg >= _HEAD_START
    ]
    if file and file.legs:
        # A fixed road is walked as written unless the crew has earned otherwise.
        due = [memory for memory in due if memory.feeling == "wronged"]
    if not due or stop.pinned or stop.tipped or len(stop.cards) > 1 or not journey.walked:
        return None
    laid = uncast_card(play, stop.cards[0])
    if (laid and laid.kind == "trouble") or state.used["journey"].count(
        "consequence"
    ) >= rules.most_consequences:
        return None
    rng = play.deck(state.legs_begun, "consequence")
    grudges = sum(memory.feeling == "wronged" for memory in due)
    if stop.known or rng.random() >= rules.consequence * max(1, grudges):
        return None
    has = crew_has(play)
    pool = file.consequences if file else [card for card in all_cards(play.library).values() if card.after]
    seen = state.dealt[-_REPEAT_AFTER:]
    cards = [card for card in pool if card.id not in seen and suits_crew(card, has)]
    rng.shuffle(due)
    for memory in sorted(due, key=lambda memory: memory.feeling != "wronged"):
        apt = [card for card in cards if card.after == memory.feeling]
        if apt := [card for card in apt if card.follows == memory.card] or [
            card for card in apt if not card.follows
        ]:
            memory.returned = True
            state.used["journey"].append("consequence")
            given = name_slots("person", memory.name, memory.pronoun) | {
                "deed": memory.deed,
                "where": memory.where,
            }
            return Leg(give_words(play, rng.choice(apt), given), memory=replace(memory))
    return None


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
