"""The card format, as docs/cards.md describes it."""

from collections.abc import Mapping
from math import ceil
from typing import Annotated, Literal, get_args

from msgspec import Meta

from wanderer.engine.library import Library, Record
from wanderer.wasteland.terms import Attribute, Group, Kind, Skill, Track

Region = Literal["valley", "hills", "flats", "ruins", "coast"]
Season = Literal["spring", "summer", "autumn", "winter"]
Theme = Literal["person", "place", "debt", "thing", "truth"]
Job = Literal["lead", "guard", "help", "scrounge"]
Feeling = Literal["wronged", "helped"]
Pronoun = Literal["she", "he"]
Amount = Annotated[int, Meta(ge=0, le=99)]
Share = Annotated[float, Meta(ge=0, le=20)]

REGIONS: tuple[Region, ...] = get_args(Region)
SEASONS: tuple[Season, ...] = get_args(Season)
JOBS: tuple[Job, ...] = get_args(Job)


class Check(Record, frozen=True):
    attribute: Attribute
    skill: Skill | None = None
    dt: Amount = 12


class Cost(Record, frozen=True):
    stores: Amount = 0
    stores_a_head: Share = 0
    worth: Amount = 0
    days: Amount = 0
    fatigue: Amount = 0
    fatigue_all: Amount = 0
    hp: Amount = 0
    item: str = ""


class Gain(Record, frozen=True):
    stores: Amount = 0
    stores_a_head: Share = 0
    worth: Amount = 0
    days: Amount = 0
    item: str = ""
    rumor: bool = False
    rest: bool = False
    step_up: Track | None = None


def stores_for(goods: Cost | Gain, heads: int) -> int:
    return goods.stores + ceil(goods.stores_a_head * heads)


class Part(Record, frozen=True):
    """One of a card's cast."""

    group: Group
    wants: str = ""
    name: str = ""
    pronoun: Pronoun | None = None


class Hazard(Record, frozen=True):
    text: str
    unless: tuple[str, ...] = ()


class Way(Record, frozen=True):
    id: str
    do: str
    success: str
    failure: str = ""
    style: Literal["quick", "slow"] | None = None
    check: Check | None = None
    hurried: bool = False
    cost: Cost | None = None
    gain: Gain | None = None
    harm: Cost | None = None
    gear: tuple[str, ...] = ()
    wrongs: str = ""
    helps: str = ""
    toll: str = ""
    deed: str = ""
    settles: bool = False
    burden: bool = False
    learned: bool = False
    detour: bool = False
    opened_by: tuple[str, ...] = ()
    opened_with: tuple[str, ...] = ()
    hint: str = ""


class Beat(Record, frozen=True):
    job: Literal["guard", "help", "scrounge"]
    do: str
    check: Check
    success: str
    failure: str
    gain: Gain | None = None


class Price(Record, frozen=True):
    do: str
    cost: Cost
    paid: str
    refused: str


class Tilt(Record, frozen=True):
    """What a Positive or Negative Gradient brings."""

    text: str
    cost: Cost | None = None
    gain: Gain | None = None


class Sounding(Record, frozen=True):
    do: str
    check: Check
    success: str
    failure: str


class Notice(Record, frozen=True):
    score: Amount
    text: str


class Room(Record, frozen=True):
    id: str
    do: str
    check: Check
    gain: Gain
    success: str
    failure: str
    cost: Cost | None = None
    harm: Cost | None = None
    notice: Notice | None = None


class Threat(Record, frozen=True):
    adversary: str
    opening: str
    won: str
    lost: str
    size: Literal["few", "many"] = "few"


class Refusal(Record, frozen=True):
    do: str
    text: str


class Revisit(Record, frozen=True):
    solved: str
    unsolved: str


class Card(Record, frozen=True):
    id: str
    kind: Kind
    title: str
    situation: str
    teaser: str = ""
    place: str = ""
    regions: tuple[Region, ...] = ()
    seasons: tuple[Season, ...] = ()
    needs: tuple[Literal["animal", "cart", "company"], ...] = ()
    after: Feeling | None = None
    follows: str = ""
    themes: tuple[Theme, ...] = ()
    cast: dict[str, Part] = {}
    draw: dict[str, str] = {}
    goal: str = ""
    facts: tuple[str, ...] = ()
    hazard: Hazard | None = None
    signs: str = ""
    threat: Threat | None = None
    sounding: Sounding | None = None
    groups: tuple[Group, ...] = ()
    problem: str = ""
    refusal: Refusal | None = None
    revisit: Revisit | None = None
    ways: tuple[Way, ...] = ()
    beats: tuple[Beat, ...] = ()
    rooms: tuple[Room, ...] = ()
    price: Price | None = None
    positive: Tilt | None = None
    negative: Tilt | None = None
    find: Tilt | None = None
    ignored: str = ""
    # What the GM explains when a teaching Journey reaches this Leg.
    lesson: str = ""

    def problems(self, library: Library) -> list[str]:
        from wanderer.wasteland.card_checks import card_problems

        return card_problems(self, library)


def all_cards(library: Library) -> Mapping[str, Card]:
    return library.entries("wasteland/cards", Card)
