"""A character as a crew file holds one, and how the names in it are matched to the tables."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from wanderer.engine.library import Library, Record
from wanderer.wasteland.components.character import CrewPronoun, ItemState, Placement
from wanderer.wasteland.components.lookup import called
from wanderer.wasteland.components.origins import Bearing, all_bearings
from wanderer.wasteland.components.terms import Attribute, Group, Role, Skill, StateName, Track, Trust
from wanderer.wasteland.components.traits import Bond

Number = Annotated[int, Meta(ge=0, le=9999)]
Pool = Literal["hp", "energy", "wounds", "fatigue"]
POOLS: tuple[Pool, ...] = get_args(Pool)


class Carried(Record, frozen=True):
    """An item about which there is more to say than its name."""

    item: str
    state: ItemState | None = None
    broken: bool = False
    patched: bool = False
    group: Group | None = None
    # Given only for a thing on no list.
    worth: Annotated[int, Meta(ge=0, le=5)] = 0


class Condition(Record, frozen=True):
    """One track. What is left out is as the Bearing has it."""

    state: StateName | None = None
    floor: StateName | None = None
    ceiling: StateName | None = None


class Now(Record, frozen=True):
    """What the road has changed."""

    hp: Number | None = None
    energy: Number | None = None
    fatigue: Number = 0
    wounds: Number = 0
    tracks: dict[Track, Condition] = {}
    standings: dict[Group, Trust] = {}
    marks: Number = 0
    # Added to each maximum, as Marks do.
    extra: dict[Pool, Annotated[int, Meta(ge=-9999, le=9999)]] = {}
    # Scores corrected in play, with the Bearing already in them.
    scores: dict[Attribute, Number] = {}
    favor_on: Placement = "resolution"


class Sheet(Record, frozen=True):
    """Whatever is left out is filled in; see `filling`."""

    name: str
    sketch: str = ""
    pronoun: CrewPronoun | None = None
    traits: tuple[str, ...] = ()
    # With others in the same file, by name. Either of a pair may give it.
    bonds: dict[str, Bond] = {}
    bearing: str | Bearing = ""
    trade: str = ""
    pursuit: str = ""
    # Before the Bearing.
    scores: dict[Attribute, int] = {}
    skills: tuple[Skill, ...] | None = None
    role: Role | None = None
    abilities: tuple[str, ...] | None = None
    friends: Group | None = None
    gear: tuple[str | Carried, ...] | None = None
    now: Now | None = None


def bearing_of(library: Library, sheet: Sheet) -> Bearing | None:
    return called(all_bearings(library), sheet.bearing) if isinstance(sheet.bearing, str) else sheet.bearing


def as_carried(entry: str | Carried) -> Carried:
    return Carried(entry) if isinstance(entry, str) else entry
