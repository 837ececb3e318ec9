"""Who a name in a record means. People go by name from one Journey file to the next."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.words import listed, map_text, one_line
from wanderer.story.outcomes import blank
from wanderer.story.world import Entity
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.gm.memory import meet
from wanderer.wasteland.state.campaign import Stage

P = TypeVar("P", Card, Scene)

_MARKED = re.compile(r"(.+?)\s*\((she|he|they|new)(?:/\w+)?\)", re.IGNORECASE)
_ALIKE = 0.8


def names_in_entry(typed: Iterable[str]) -> list[str]:
    return [one_line(name) for entry in typed for name in re.split(r" and | & ", entry) if not blank(name)]


def meant(typed: str, names: Iterable[str]) -> str | None:
    """The one name that is this, or has it as one of its words. Refuses if several do."""
    names, words = list(dict.fromkeys(names)), typed.casefold().split()
    found = [name for name in names if name.casefold().split() == words] or [
        name for name in names if set(words) <= set(name.casefold().split())
    ]
    if len(found) > 1:
        raise Refused(f'"{typed}" could be {listed(found, "or")}. Give the whole name.')
    return found[0] if found else None


def misspelled(typed: str, names: Iterable[str]) -> str | None:
    """The name that this was probably meant for."""
    spelled = {name.casefold(): name for name in names}
    if " " not in typed:
        spelled = {word: name for whole, name in spelled.items() for word in whole.split()}
    close = get_close_matches(typed.casefold(), spelled, 1, _ALIKE if " " in typed else 0.66)
    return spelled[close[0]] if close else None


def known_people(stage: Stage) -> dict[str, Entity]:
    return {e.name: e for e in stage.state.world.entities.values() if e.kind == "person" and e.name}


def recognized(stage: Stage, piece: P) -> P:
    """With those of its cast whom the crew has met before tied to who they are."""
    known = known_people(stage)
    cast = {
        key: replace(part, entity=known[part.name].id if part.name in known else "")
        for key, part in piece.cast.items()
    }
    return replace(piece, cast=cast)


def person_called(stage: Stage, typed: str, card: Card, road: Sequence[Card], deed: str) -> Entity:
    """Somebody on this card, on this road or already met. A new name needs a deed, or the GM's own Leg."""
    marked = _MARKED.fullmatch(typed)
    typed, mark = (marked[1], marked[2].casefold()) if marked else (typed, "")
    here = _named(card.cast)
    elsewhere = {name: part for other in road for name, part in _named(other.cast).items()}
    known = known_people(stage)
    by_key = {key.casefold(): part.name for key, part in card.cast.items()}
    name = (
        meant(typed, here)
        or by_key.get(typed.casefold().removeprefix("the "))
        or _written_on(card, typed)
        or (None if mark == "new" else meant(typed, [*known, *elsewhere]))
    )
    if name is None:
        if meant(typed, (character.name for character in stage.state.crew)) and not mark:
            raise Refused(f"{typed} is one of the crew. Name whoever they did it to.")
        written = re.findall(r"[A-Z]\w+ [A-Z]\w+", f"{card.situation} {card.notes}")
        nearby = [*here, *written] if " " not in typed else [*here, *written, *elsewhere, *known]
        if not mark and (close := misspelled(typed, nearby)):
            raise Refused(
                f'Nobody here is called "{typed}". Did you mean {close}? If not, write {typed} (new).'
            )
        if not (mark or deed or card.sketched):
            cast = f"Its people are {listed(list(here))}. " if here else ""
            raise Refused(f'Nobody in {card.title} is called "{typed}". {cast}For somebody new, add a deed.')
        name = typed.title() if typed.islower() and not typed.startswith(("the ", "a ")) else typed
    if name in known:
        return known[name]
    part = (elsewhere | here).get(name) or Part(name=name, pronoun="he" if mark == "he" else None)
    person = meet(stage, replace(part, entity=""), f"named/{name}")
    if part.pronoun is None and mark != "she":
        person.words["pronoun"] = "unknown"
    return person


def without_guessing(card: Card, person: Entity) -> Card:
    """For somebody whose pronoun the GM never gave, a card uses their name in its place."""

    def named(text: str) -> str:
        text = re.sub(r"#person_(they|them)(\.\w+)?#", "#person#", text)
        return re.sub(r"#person_their(\.\w+)?#", "#person#'s", text)

    def in_full(text: str) -> str:
        text = text.replace("#person#", "#person_full#")
        return re.sub(r'(^"?|[.!?]"? "?)#person_full#', r"\1#person_full.capitalize#", text)

    card = map_text(card, named) if person.words.get("pronoun") == "unknown" else card
    # "The ferryman" has no first name.
    whole = person.name.casefold().startswith(("the ", "a ", "old "))
    return map_text(card, in_full) if whole else card


def _named(cast: Mapping[str, Part]) -> dict[str, Part]:
    return {part.name: part for part in cast.values() if part.name}


def _written_on(card: Card, typed: str) -> str | None:
    """The name as a GM's own words have it, with the surname if they give one."""
    if not card.sketched:
        return None
    pattern = rf"\b(?=[^\W\d_a-z])(?i:{re.escape(typed)})(?: [A-Z][\w-]+)?(?!\w)"
    return max(re.findall(pattern, f"{card.situation}\n{card.notes}"), key=len, default=None)
