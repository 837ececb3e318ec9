"""The gear lists."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from wanderer.engine.library import Library, Record
from wanderer.wasteland.cards import Amount
from wanderer.wasteland.terms import Attribute, Group, Kind, Skill, Track

Use = Literal[
    "bandage", "splint", "medicine", "surgery", "stimulant", "ampoule", "slaughter", "sort", "read", "listen"
]


class Weapon(Record, frozen=True):
    attribute: Attribute
    range: Amount
    damage: Amount
    # Stores a shot.
    ammunition: Amount = 0
    trait: Literal["keen", "reach", "reloads", "misfires", "repeats"] | None = None


class Item(Record, frozen=True):
    """What each effect does is in docs/gear.md."""

    id: str
    name: str
    group: Group
    worth: Annotated[int, Meta(ge=1, le=5)]
    text: str = ""
    # A `pack` item takes a Slot or rides in storage; a `crew` one walks, rolls or weighs nothing.
    carried: Literal["pack", "worn", "held", "crew"] = "pack"
    weapon: Weapon | None = None
    armor: Amount = 0
    slots: Amount = 0
    favors: tuple[Skill, ...] = ()
    # Checks at Disfavor while it is worn, as "attribute skill".
    hinders: tuple[str, ...] = ()
    # The kinds of Leg to which `favors` and `shields` are limited; none means all.
    on: tuple[Kind, ...] = ()
    # Once a Journey, its bearer refuses a step down on this track without Energy.
    shields: Track | None = None
    # Steps of standing with each group; `chosen` is a group picked on getting it.
    standing: dict[Group | Literal["chosen"], int] = {}
    hauls: Amount = 0
    hauls_with_animal: Amount = 0
    draft: bool = False
    eats: Amount = 0
    # Stores added to the maximum, to a successful Scrounge, and to each Leg.
    holds: Amount = 0
    scrounges: Amount = 0
    yields: Amount = 0
    # Days added to the Door, Legs seen ahead, and HP added to a camp's healing.
    days: Amount = 0
    foresight: Amount = 0
    camp_hp: Amount = 0
    # Points of Acuity Score, for noticing things at a Site.
    notices: Amount = 0
    # Shots a Journey that cost no Stores.
    rounds: Amount = 0
    # Spent in place of the transport, when that would be lost.
    saves_transport: bool = False
    use: Use | None = None
    # Spent on one trade: `trusted` deals as Trusted with its group; `anything` fetches any item.
    favor_owed: Literal["trusted", "anything"] | None = None


def all_items(library: Library) -> Mapping[str, Item]:
    return library.entries("wasteland/items", Item)
