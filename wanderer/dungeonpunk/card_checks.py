"""What a card needs in order to be played."""

from __future__ import annotations

import re
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from wanderer.dungeonpunk.circumstances import CIRCUMSTANCES
from wanderer.dungeonpunk.heroes import all_items
from wanderer.dungeonpunk.terms import COMMAND_WORDS, MENU_WORDS
from wanderer.dungeonpunk.wording import PLAY_SLOTS, worded
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library
from wanderer.engine.words import map_text, nearest
from wanderer.story.checks import Vocabulary

if TYPE_CHECKING:
    from wanderer.dungeonpunk.cards import Act, Card, Choice, Gain


def table_problems(card: Card, library: Library) -> list[str]:
    """For a card in a table, whose tags have yet to be expanded."""
    try:
        return card_problems(worded(card, library, Random(0)), library)
    except BadFile as error:
        return [f"{card.id}: {error}"]


def card_problems(card: Card, library: Library) -> list[str]:
    found = [*card.shape_problems(), *_struggles(card), *_ids(card), *_items(card, library), *_tags(card)]
    found += Vocabulary(CIRCUMSTANCES).when_problems(card.when)
    return [f"{card.id}: {problem}" for problem in found]


def _choices(card: Card) -> list[Choice]:
    optional = [getattr(card, field, None) for field in ("price", "trick")]
    return [*getattr(card, "choices", ()), *filter(None, optional)]


def _struggles(card: Card) -> Iterator[str]:
    for choice in _choices(card):
        struggle = (choice.stat, choice.risk, choice.harm)
        if any(struggle) and not (all(struggle) and choice is getattr(card, "trick", None)):
            yield f"{choice.id}: stat, risk and harm go together, and only on a trick."


def _ids(card: Card) -> Iterator[str]:
    ids = [choice.id for choice in _choices(card)]
    if len(set(ids)) < len(ids):
        yield "two of its choices share an id."
    yield from id_problems(*ids)


def id_problems(*ids: str) -> Iterator[str]:
    """For ids that are typed at a menu."""
    for id in ids:
        if id.casefold() in COMMAND_WORDS | MENU_WORDS or not id[:1].isalpha():
            yield f"the id {id} is a number or a word the game uses. Choose another word."


def _items(card: Card, library: Library) -> Iterator[str]:
    acts: tuple[Act, ...] = getattr(card, "acts", ())
    gains: list[Gain | None] = [*(act.gain for act in acts), *(choice.gain for choice in _choices(card))]
    if foe := getattr(card, "foe", None):
        gains.append(foe.spoils)
    items = all_items(library)
    for id in [*(act.tool for act in acts), *(gain.item for gain in gains if gain)]:
        if id and id not in items:
            close = nearest(id, items)
            yield f"there is no item {id}." + (f" Did you mean {close}?" if close else "")


def _tags(card: Card) -> Iterator[str]:
    tags: set[str] = set()

    def note(text: str) -> str:
        tags.update(re.findall(r"#([\w.]+)#", text))
        return text

    map_text(card, note)
    for tag in sorted(tags - set(PLAY_SLOTS)):
        yield f"#{tag}# is not filled in play. Write the words out, or use #who# for a character."
