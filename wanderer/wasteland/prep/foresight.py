"""What can be known of a road's tests before it is walked, so that only open questions are printed."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from wanderer.story.conditions import PERSON_FACTS, Line, When, passes, split
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.cards.story_checks import options_of
from wanderer.wasteland.gm.circumstances import scope_of
from wanderer.wasteland.gm.threads import scope_for
from wanderer.wasteland.state.campaign import Stage

P = TypeVar("P", Card, Scene)

# These cannot change on one road.
_FIXED = ("journey", "region", "season", "last_ending")
# A Journey file has no memory of earlier roads, so whatever they have made of these is taken to stand.
_REMEMBERED = {"friends": "none", "enemies": "none"} | {
    fact: values[0] for fact, values in PERSON_FACTS.items()
}

# Nothing can turn on what is only settled at a later stage of the Journey. Legs and the rest are at 1.
_STAGES = {"start": 0, "arrival": 2, "between": 3, "end": 4}


def _stage_of(piece: Card | Scene) -> int:
    return _STAGES.get(piece.at, 1) if isinstance(piece, Scene) else 1


class Foresight:
    def __init__(self, stage: Stage, cards: Sequence[Card], scenes: Sequence[Scene]) -> None:
        self.stage, self.threads = stage, scope_of(stage).threads
        # The values that something on this road can give to each thread's facts, and what can be seen on it.
        self.settable: set[tuple[int, str, str, str]] = set()
        self.ahead = {card.id: _stage_of(card) for card in cards}
        before = -1
        while before < (before := len(self.settable) + len(self.ahead)):
            pieces: list[Card | Scene] = [*cards, *scenes]
            for piece in pieces:
                if isinstance(piece, Card) or self.left_of(piece, piece.when) is not None:
                    self._allow(piece)

    def left_of(self, piece: Card | Scene, when: When) -> When | None:
        """The tests that only the table can answer, or None if the rest rule it out."""
        left = {}
        for name, test in when.items():
            results = {passes(test, values) for values in self._possible(piece, name, test)}
            if results == {False}:
                return None
            if results != {True}:
                left[name] = test
        return left

    def settled(self, piece: P) -> P:
        """Without the ways, choices and lines that cannot hold, or the tests that must."""
        options: tuple[Any, ...] = tuple(
            replace(option, when=left, lines=self.lines(piece, option.lines))
            for option in options_of(piece)
            if (left := self.left_of(piece, option.when)) is not None
        )
        ids = {"", "ignore", *(option.id for option in options)}
        talk = tuple(line for line in piece.talk if {line.urges, line.after, line.failed} <= ids)
        piece = replace(piece, lines=self.lines(piece, piece.lines), talk=talk)
        if isinstance(piece, Card):
            # It has its place on the road now.
            return replace(piece, ways=options, when={}, priority=0)
        return replace(piece, choices=options, when=self.left_of(piece, piece.when) or {})

    def lines(self, piece: Card | Scene, lines: Iterable[Line]) -> tuple[Line, ...]:
        return tuple(
            Line(line.text, left) for line in lines if (left := self.left_of(piece, line.when)) is not None
        )

    def _allow(self, piece: Card | Scene) -> None:
        self.ahead[piece.id] = _stage_of(piece)
        options = [option for option in options_of(piece) if self.left_of(piece, option.when) is not None]
        for then in (piece.then, *(then for option in options for then in (option.then, option.otherwise))):
            for name, value in then.items():
                owner, _, fact = name.rpartition(".")
                self.settable.add((_stage_of(piece), owner or piece.thread, fact, value))

    def _possible(self, piece: Card | Scene, name: str, test: tuple[str, ...] | str) -> list[Collection[str]]:
        """Each set of values that a name might have. One left open gets none, and those tested."""
        owner, _, fact = name.rpartition(".")
        wanted, barred = split(test)
        now = scope_for(self.stage, piece).values(name)
        thread, reached = owner or piece.thread, _stage_of(piece)
        if thread in self.threads and fact in self.threads[thread].facts:
            return [
                now,
                *([value] for at, *of, value in self.settable if of == [thread, fact] and at <= reached),
            ]
        if name in _FIXED or (fact in _REMEMBERED and now and _REMEMBERED[fact] not in now):
            return [now]
        if name == "seen":
            return [
                now,
                *({*now, id} for id in (*wanted, *barred) if self.ahead.get(id, reached + 1) <= reached),
            ]
        return [(), wanted, barred]
