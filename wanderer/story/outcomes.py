"""What a GM writes down about a road in either game, and how the words are read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Record
from wanderer.engine.words import id_from, listed, nearest

J = TypeVar("J")
T = TypeVar("T")
R = TypeVar("R", bound=Record)

# `nothing` was walked and came to no verdict. `skipped` was never walked.
Result = Literal["passed", "failed", "nothing", "skipped"]
_RESULTS: dict[Result, tuple[str, ...]] = {
    "passed": ("pass", "p", "success", "succeeded", "won", "win", "yes", "ok", "true", "overcome"),
    "failed": ("fail", "f", "failure", "lost", "no", "false"),
    "nothing": ("ignored", "ignore", "avoided", "let go", "let go by", "let it go", "let it go by"),
    "skipped": ("skip", "replaced", "dropped", "not played", "unplayed"),
}
_BLANK = ("", "~", "null", "none", "nobody", "-", "?")


class Outcome(Record, frozen=True):
    """One Leg."""

    result: str = ""
    way: str = ""
    # Names. These are for what the card's own ways do not cover.
    wronged: tuple[str, ...] = ()
    helped: tuple[str, ...] = ()
    deed: str = ""
    settled: tuple[str, ...] = ()
    notes: str = ""


class Week(Struct, Generic[J, T]):
    """A Journey, what was written down about it, and what is wrong with that."""

    road: J
    told: T
    # Each with the keys that lead to it in `told`.
    mistakes: list[tuple[tuple[str, ...], str]] = []

    @contextmanager
    def reading(self, *keys: str) -> Iterator[None]:
        """A refusal is kept and the reading goes on, so that one run finds every mistake."""
        try:
            yield
        except Refused as error:
            self.mistakes.append((keys, str(error)))


class Titled(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...


C = TypeVar("C", bound=Titled)


def blank(typed: str) -> bool:
    return typed.strip().casefold() in _BLANK


def result_of(typed: str) -> Result | None:
    word = typed.strip().casefold().rstrip(".!")
    if blank(word):
        return None
    for result, others in _RESULTS.items():
        if word == result or word in others:
            return result
    close = nearest(word, _RESULTS)
    more = " To say more, write {result: passed, way: ID}." if len(word.split()) > 1 else ""
    advice = f"Did you mean {close}?" if close and not more else f"Use {listed(list(_RESULTS), 'or')}.{more}"
    raise Refused(f'A result cannot be "{typed}". {advice}')


def card_called(typed: str, numbered: Sequence[C], others: Sequence[C] = ()) -> C:
    """By the number that `road` shows, by id or by title. `others` are C1, C2 and so on."""
    word = typed.strip().casefold()
    if found := re.fullmatch(r"(?:leg|card|spare)?\s*(c)?([0-9]{1,4})\.?", word):
        cards, number = others if found[1] else numbered, int(found[2])
        if not 1 <= number <= len(cards):
            what = f"consequence C{number}" if found[1] else f"Leg {number}"
            raise Refused(f"There is no {what}. This road has {len(cards)}.")
        return cards[number - 1]
    cards = (*numbered, *others)
    for card in cards:
        if word == card.id.casefold() or id_from(word) == id_from(card.title):
            return card
    close = nearest(word, [card.id for card in cards])
    advice = f"Did you mean {close}?" if close else "Give its number or its id."
    raise Refused(f'This road has no card called "{typed}". {advice}')


def option_called(typed: str, labels: Mapping[str, str], what: str, whose: str) -> str:
    """The id of a way or a choice, given that or the words of its label."""
    wanted = id_from(typed)
    found = [id for id, label in labels.items() if wanted in (id_from(id), id_from(label))]
    found = found or [id for id, label in labels.items() if f"-{wanted}-" in f"-{id_from(label)}-"]
    if len(found) == 1:
        return found[0]
    close = nearest(typed, labels)
    advice = f"Did you mean {close}?" if close else f"Use {listed(list(labels), 'or')}, or leave it out."
    raise Refused(f'{whose} has no {what} called "{typed}". {advice if labels else "Leave it out."}')


def outcomes_by_card(
    week: Week[J, T], legs: Mapping[str, str | Outcome], numbered: Sequence[C], others: Sequence[C] = ()
) -> dict[str, tuple[str, Outcome]]:
    """By each card's id: the key that it was written under, and its outcome with the result in our words."""
    found: dict[str, tuple[str, Outcome]] = {}
    for key, typed in legs.items():
        outcome = Outcome(typed) if isinstance(typed, str) else typed
        with week.reading("legs", key, "result"):
            outcome = replace(outcome, result=result_of(outcome.result) or "")
            if outcome == Outcome():
                continue
            card = card_called(key, numbered, others)
            if card.id in found:
                raise Refused(f"{key} and {found[card.id][0]} are the same card. Keep one.")
            found[card.id] = key, outcome
    return found


def joined(*notes: str) -> str:
    return "\n".join(dict.fromkeys(filter(None, (note.strip() for note in notes))))


def left_behind(title: str, notes: str) -> str:
    """A GM's notes on a card that has been dropped, to be kept with another's."""
    return notes and f"On {title}, which was dropped: {notes}"


def merged(earlier: R, later: R) -> R:
    """Two evenings of one road. Where both say something, the later stands; notes are kept from both."""

    def laid_over(old: Any, new: Any, key: str = "") -> Any:
        if isinstance(old, dict) and isinstance(new, dict):
            return old | {key: laid_over(old.get(key), value, key) for key, value in new.items()}
        return joined(old, new) if key == "notes" and old else old if new == "" and old else new

    return convert(laid_over(to_builtins(earlier), to_builtins(later)), type(earlier))
