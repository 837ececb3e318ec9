"""Finding a Bearing, Trade, item or ability by the name that somebody wrote."""

from collections.abc import Mapping
from typing import TypeVar

from wanderer.wasteland.components.items import Item, plain_name
from wanderer.wasteland.components.origins import AbilityCard, Bearing, Trade

Named = TypeVar("Named", Bearing, Trade, Item, AbilityCard)


def title_of(entry: Named) -> str:
    return entry.title if isinstance(entry, AbilityCard) else entry.name


def called(entries: Mapping[str, Named], typed: str) -> Named | None:
    """The entry with this id or name, whatever the letter case and punctuation."""
    if likely := entries.get(typed.lower().replace(" ", "-")):
        return likely
    wanted = _letters(typed)
    matches = (e for id, e in entries.items() if wanted in (_letters(id), _letters(title_of(e))))
    return next(matches, None) if wanted else None


def _letters(text: str) -> str:
    return plain_name(text).replace(" ", "")
