"""When somebody who remembers the crew takes over a stop."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from wanderer.engine.library import cached_by_table
from wanderer.story.recall import answers
from wanderer.story.world import Deed, World
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.scene import Scene, Thread, scenes_at
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.director import Casting, Director, is_hard
from wanderer.wasteland.gm.memory import unsettled
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

# The Journey from which a crew that has met no friend again is owed one.
_FRIEND_BY = 3

# By what they follow.
_Sequels = dict[str, list[Card | Scene]]


def somebody_returns(stage: Stage, director: Director, hard: bool | None) -> Casting[Card] | None:
    """`hard` is what the crew has been told of the stop, if anything."""
    world, journey, rules = stage.state.world, stage.state.this_journey, gm_rules(stage.library).road
    due = [deed for deed in unsettled(stage) if not deed.returned]
    # A stock Leg would use up somebody who has a sequel of their own. A prepared road is as printed.
    in_scenes: set[str] = set()
    if due and not journey.file:
        in_scenes = _written_for(world, due, _scenes_following(threads_of(stage), "road"))
        in_cards = _written_for(world, due, _cards_following(director.cards, None))
        director = replace(director, kept=in_scenes | in_cards)
    due = [deed for deed in due if deed.whom not in in_scenes]
    grudges = sum(deed.owed for deed in due)
    returned = sum(stop.deed is not None for stop in journey.stops)
    if not due or returned >= (rules.most_consequences if grudges else 1):
        return None
    if director.rng.random() >= rules.consequence * (1 + grudges):
        return None
    cards = director.sequels(journey.file.consequences if journey.file else None)
    cards = [card for card in cards if hard in (None, is_hard(card))]
    enemies = [card for card in cards if card.after == "wronged"]
    # A fixed road is walked as written unless the crew has earned otherwise.
    if journey.file:
        return director.returning(enemies) or (None if journey.file.legs else director.returning(cards))
    # Stock Legs bring friends only to make up the number, and first of all if none has been seen for long.
    friends = [card for card in cards if card.after == "helped"]
    seen = sum(deed.returned and deed.feeling == "helped" for deed in world.deeds)
    turns = (
        [card for card in cards if card.follows],
        friends if not seen and journey.number >= _FRIEND_BY else [],
        enemies,
        friends if seen < max(1, journey.number - 1) else [],
    )
    return next(filter(None, map(director.returning, turns)), None)


def _written_for(world: World, deeds: list[Deed], sequels: _Sequels) -> set[str]:
    """Everybody for whose deed one of these is written, and has not been told."""
    return {
        deed.whom
        for deed in deeds
        for follows in (deed.source, f"{deed.source}:{deed.way}")
        for piece in sequels.get(follows, ())
        if piece.after and not world.has_seen(piece.id) and answers(deed, piece.after)
    }


@cached_by_table
def _cards_following(cards: Mapping[str, Card], _: None) -> _Sequels:
    return _by_follows(cards.values())


@cached_by_table
def _scenes_following(threads: Mapping[str, Thread], moment: str) -> _Sequels:
    return _by_follows(scene for own in scenes_at(threads, moment).values() for scene in own)


def _by_follows(pieces: Iterable[Card | Scene]) -> _Sequels:
    sequels: _Sequels = {}
    for piece in pieces:
        if piece.follows:
            sequels.setdefault(piece.follows, []).append(piece)
    return sequels
