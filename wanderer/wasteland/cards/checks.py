"""What a card needs in order to be played."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library
from wanderer.story.reading.checks import look_problems, opening_problems
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.story_checks import id_problems, stand_ins, story_problems
from wanderer.wasteland.cards.talk import talk_problems
from wanderer.wasteland.components.adversaries import threat_problems
from wanderer.wasteland.components.items import unknown_item

if TYPE_CHECKING:
    from wanderer.wasteland.cards.card import Card
    from wanderer.wasteland.cards.story_checks import Threads


def card_problems(card: Card, threads: Threads, library: Library, expanded: bool = False) -> list[str]:
    found = [*_shape(card), *story_problems(card, threads), *_names(card, library)]
    found += look_problems(card.looks, card.asks)
    found += talk_problems(card.talk, [*(way.id for way in card.ways), "ignore"], library)
    for way in card.ways:
        found += opening_problems(way.id, way.opened_by, way.doing)
    if not expanded:
        try:
            worded(card, library, Random(0), set(), stand_ins(card, threads))
        except BadFile as error:
            found.append(str(error))
    return [f"{card.id}: {problem}" for problem in found]


def _shape(card: Card) -> Iterator[str]:
    if card.sketched:
        yield from id_problems([room.id for room in card.rooms], "rooms")
        return
    if card.kind == "waypoint" and not card.groups:
        yield "a Waypoint needs groups, the host first."
    if card.kind == "trouble" and not card.threat:
        yield "Trouble needs a threat."
    if not any(not (way.opened_by or way.learned or way.when) for way in card.ways):
        yield "it needs at least one listed way."
    if sorted(beat.job for beat in card.beats) != ["guard", "help", "scrounge"]:
        yield "it needs three beats: one guard, one help and one scrounge."
    if not card.price:
        yield "it needs a price, for when the Guard fails."
    if any(way.learned for way in card.ways) and not card.sounding:
        yield "a learned way needs a sounding to open it."
    if card.themes and not any(way.detour for way in card.ways):
        yield "a Pursuit Leg needs a way with detour: true."
    if card.brief and card.kind != "passage":
        yield "only a Passage can be brief."
    for place, room in enumerate(card.rooms):
        if room.behind and room.behind not in [earlier.id for earlier in card.rooms[:place]]:
            yield f"room {room.id} is behind {room.behind}, which is not a room listed before it."
    for part in (*card.ways, card.price):
        cost = part.lacking.cost if part and part.lacking else None
        if cost and (cost.stores or cost.stores_a_head or cost.worth):
            yield "lacking is for a crew with no Stores or salvage, so it cannot cost either."
    for ids in ([way.id for way in card.ways], [room.id for room in card.rooms]):
        yield from id_problems(ids, "ways or rooms")


def _names(card: Card, library: Library) -> Iterator[str]:
    if card.threat:
        yield from threat_problems(library, card.threat, card.cast)
    named = [*(card.hazard.unless if card.hazard else ())]
    for way in card.ways:
        named += [*way.gear, *way.opened_with]
    for part in (*card.ways, *card.beats, *card.rooms, card.price, card.positive, card.negative, card.find):
        named += [goods.item for field in ("cost", "gain", "harm") if (goods := getattr(part, field, None))]
    named += [part.lacking.cost.item for part in (*card.ways, card.price) if part and part.lacking]
    for id in filter(None, named):
        yield from unknown_item(library, id)
