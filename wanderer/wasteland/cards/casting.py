"""Giving a card its people, its place and its words."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.words import map_text

if TYPE_CHECKING:
    from wanderer.wasteland.cards.card import Card, Part, Pronoun

# Filled only as a line is spoken, because they hold the crew or the player's own words.
PLAY_SLOTS = ("lead", "who", "owner", "pursuit", "destination")
# Filled as a consequence Leg is dealt.
MEMORY_SLOTS = ("person", "person_full", "person_they", "person_them", "person_their", "deed", "where")

_PRONOUNS = {"she": ("she", "her", "her"), "he": ("he", "him", "his")}


def name_slots(key: str, name: str, pronoun: Pronoun) -> dict[str, str]:
    they, them, their = _PRONOUNS[pronoun]
    first = name.split(" ")[0]
    return {key: first, f"{key}_full": name, f"{key}_they": they, f"{key}_them": them, f"{key}_their": their}


def fresh(library: Library, rule: str, rng: Random, taken: set[str]) -> str:
    """Draw a name that is not yet in use, if a few tries find one."""
    for _ in range(12):
        name = library.expand(rule, rng)
        if name not in taken:
            break
    taken.add(name)
    return name


def cast_part(part: Part, library: Library, rng: Random, taken: set[str]) -> Part:
    pronoun: Pronoun = part.pronoun or rng.choice(("she", "he"))
    name = (
        part.name
        or f"{fresh(library, f'#name_{pronoun}#', rng, taken)} {fresh(library, '#surname#', rng, taken)}"
    )
    return replace(part, name=name, pronoun=pronoun)


def cast_card(
    card: Card, library: Library, rng: Random, taken: set[str], given: Mapping[str, str] | None = None
) -> Card:
    """Expand every tag but the slots that play fills. The names drawn are added to `taken`."""
    values = {slot: f"#{slot}#" for slot in PLAY_SLOTS} | dict(given or {})
    cast = {key: cast_part(part, library, rng, taken) for key, part in card.cast.items()}
    for key, part in cast.items():
        values |= name_slots(key, part.name, part.pronoun or "she")
    values["place"] = card.place or fresh(
        library, "#settlement#" if card.kind == "waypoint" else "#landmark#", rng, taken
    )
    for key, rule in card.draw.items():
        values[key] = library.expand(rule, rng, values)
    card = replace(card, cast=cast, draw={}, place=values["place"])
    return map_text(card, lambda text: library.expand(text, rng, values))
