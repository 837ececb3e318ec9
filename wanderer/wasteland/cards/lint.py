"""Advice to an author: where a card that can be played falls short of the standard in docs/cards.md."""

from __future__ import annotations

import re
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.words import fill, stem, stems
from wanderer.story.proofreading import flaws, texts
from wanderer.wasteland.cards.casting import PLAY_SLOTS, worded
from wanderer.wasteland.cards.story_checks import stand_ins

if TYPE_CHECKING:
    from wanderer.wasteland.cards.card import Card
    from wanderer.wasteland.cards.scene import Scene
    from wanderer.wasteland.cards.story_checks import Threads

_EVERY_CARD = ("teaser", "goal", "facts", "positive", "negative", "find")
_BY_KIND = {
    "passage": ("ignored",),
    "crossing": ("ignored",),
    "meeting": ("ignored", "sounding"),
    "site": ("ignored", "rooms"),
    "trouble": ("signs",),
    "waypoint": ("problem", "refusal", "revisit", "cast"),
}


def card_advice(card: Card, threads: Threads, library: Library) -> list[str]:
    if card.sketched and card.kind != "waypoint":
        return [f"{card.id}: it has no ways, so it is a sketch, and plays with improvised ones."]
    found = [*_missing(card), *_ways(card), *_slots(card), *prose_flaws(card, threads, library)]
    return [f"{card.id}: {advice}" for advice in found]


def prose_flaws(piece: Card | Scene, threads: Threads, library: Library) -> list[str]:
    """As it reads with three different sets of names."""
    tellings = (worded(piece, library, Random(n), set(), stand_ins(piece, threads)) for n in range(3))
    slots = dict.fromkeys(PLAY_SLOTS, "Wick")
    lines = (fill(text, slots) for text in dict.fromkeys(text for told in tellings for text in texts(told)))
    return list(dict.fromkeys(flaw for line in lines for flaw in flaws(line)))


def _missing(card: Card) -> Iterator[str]:
    yield from (
        f"it has no {field}." for field in (*_EVERY_CARD, *_BY_KIND[card.kind]) if not getattr(card, field)
    )
    if card.kind == "meeting" and not (card.cast or card.after or card.thread):
        yield "it has no cast."
    if card.kind == "passage" and not card.ways[0].burden:
        yield "its first way is not a burden."
    if card.after and not card.follows and "#deed#" not in card.situation:
        yield "it does not say what is remembered."
    if card.themes and "#pursuit#" not in card.situation:
        yield "it does not quote the Pursuit."


def _ways(card: Card) -> Iterator[str]:
    listed = {word for way in card.ways if not way.opened_by for word in stems(f"{way.id} {way.do}")}
    for way in card.ways:
        if way.opened_by and (way.check or not way.hint):
            yield f"unlisted way {way.id} needs a hint and no check."
        if not way.doing and (shared := [word for word in way.opened_by if stem(word) in listed]):
            yield f"{', '.join(shared)} would open {way.id}, but a listed way uses that too."
        if not way.opened_by and not way.style:
            yield f"way {way.id} has no style."
        if way.style == "slow" and not way.cost:
            yield f"slow way {way.id} costs nothing."
        if (way.wrongs or way.helps) and not way.toll:
            yield f"way {way.id} has no toll."


def _slots(card: Card) -> Iterator[str]:
    for text in texts((card.situation, card.beats, card.price, card.rooms, card.sounding, card.ignored)):
        if "#lead#" in text:
            yield f"#lead# is outside a way: {text}"
    unrolled = card.threat and replace(card.threat, ploys=())
    for text in texts((card.situation, card.ways, card.price, card.ignored, unrolled)):
        if "#who#" in text:
            yield f"#who# is where nobody has rolled: {text}"
    for text in texts(card):
        if re.search(r"\byour (mule|animal)\b", text) and "animal" not in card.needs:
            yield f"it needs an animal: {text}"
        if re.search(r"\byour (cart|wagon)\b", text) and not card.needs:
            yield f"it needs a cart: {text}"
