"""Giving a card or a scene its people, its place and its words."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Literal, Protocol, TypeVar, cast

from msgspec import field
from msgspec.structs import replace

from wanderer.engine.library import Library, Record
from wanderer.engine.words import map_text
from wanderer.story.recall import Recall
from wanderer.wasteland.components.terms import Group

Pronoun = Literal["she", "he"]
# Filled only as a line is spoken, because they hold the crew or the player's own words.
PLAY_SLOTS = ("lead", "who", "owner", "pursuit", "destination")
# Filled as somebody comes back.
MEMORY_SLOTS = ("person", "person_full", "person_they", "person_them", "person_their", "deed", "where")
_PRONOUNS = {"she": ("she", "her", "her"), "he": ("he", "him", "his")}


class Part(Record, frozen=True):
    """One of a cast."""

    # By a factory, so that it is always written out: readers of a Journey file rely on it.
    group: Group = field(default_factory=partial(str, "settlements"))  # type: ignore[arg-type]
    wants: str = ""
    name: str = ""
    pronoun: Pronoun | None = None
    # Played by somebody already met, perhaps on one card. Without such a person, the card is not dealt.
    recall: Recall | None = None
    follows: str = ""
    # Who they are in the campaign, once that is known.
    entity: str = ""


class Castable(Protocol):
    @property
    def cast(self) -> dict[str, Part]: ...
    @property
    def draw(self) -> dict[str, str]: ...
    @property
    def place(self) -> str: ...


C = TypeVar("C", bound=Castable)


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


def worded(
    card: C, library: Library, rng: Random, taken: set[str], given: Mapping[str, str] | None = None
) -> C:
    """Expand every tag but the slots that play fills. The names drawn are added to `taken`."""
    values = {slot: f"#{slot}#" for slot in PLAY_SLOTS} | dict(given or {})
    people = {key: cast_part(part, library, rng, taken) for key, part in card.cast.items()}
    for key, part in people.items():
        values |= name_slots(key, part.name, part.pronoun or "she")
    rule = "#settlement#" if getattr(card, "kind", "") == "waypoint" else "#landmark#"
    # A sketch has no name but its title.
    own = getattr(card, "title", "") if getattr(card, "sketched", False) else ""
    place = card.place or ("" if "#" in own else own)
    if "place" not in values:
        values["place"] = library.expand(place, rng, values) or fresh(library, rule, rng, taken)
    for key, rule in card.draw.items():
        values[key] = library.expand(rule, rng, values)
    named = replace(cast(Record, card), cast=people, draw={}, place=values["place"])
    return cast(C, map_text(named, lambda text: library.expand(text, rng, values)))
