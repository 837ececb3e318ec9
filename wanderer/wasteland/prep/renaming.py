"""Giving a road that already has its cards other ends, or another reason."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.prep.building import headed
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.prep.reasons import Order
from wanderer.wasteland.prep.starting import rehearsing

# The GM's own words, and the ids and paths that other things go by.
_LEFT_ALONE = (
    "notes",
    "id",
    "follows",
    "thread",
    "pinned",
    "record",
    "crew",
    "recap",
    "pursuit",
    "when",
    "then",
)


def with_ends(file: JourneyFile, origin: str, destination: str) -> JourneyFile:
    """The old names go from every card and scene that used them."""
    names = {old: new for old, new in ((file.origin, origin), (file.destination, destination)) if old and new}
    if names:
        file = msgspec.convert(_renamed(msgspec.to_builtins(file), names), JourneyFile)
    return replace(file, origin=origin or file.origin, destination=destination or file.destination)


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: item if key in _LEFT_ALONE else _renamed(item, names) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_renamed(item, names) for item in value]
    if isinstance(value, str):
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?<![\w#])(?:{either})(?![\w#])", lambda found: names[found[0]], value)
    return value


def with_goal(file: JourneyFile, goal: str, seed: str, party: Party) -> JourneyFile:
    """Its errand's scenes change with it. The old errand's Legs should already have gone."""
    order = Order(None, (), file.region, file.season, False, file.origin, file.destination, goal, "none")
    head = headed(rehearsing(party, seed), order, file.length, stream(seed, "deck", "goal"))
    fields = ("title", "origin", "destination", "goal", "waiting", "brief", "door", "endings")
    threads = (*head.threads, *(thread for thread in file.threads if thread.role != "errand"))
    return replace(file, threads=threads, **{field: getattr(head, field) for field in fields})
