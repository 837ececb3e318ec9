"""The card format, as docs/cards.md describes it."""

from collections.abc import Mapping
from functools import partial
from typing import Literal, get_args

from msgspec import field
from msgspec.structs import force_setattr

from wanderer.engine.library import Library, Record
from wanderer.engine.words import id_from
from wanderer.story.conditions import Line, Then, When
from wanderer.story.reading.records import Answers, Looks, OwnEnding
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.checks import card_problems
from wanderer.wasteland.cards.circumstances import Region, Season
from wanderer.wasteland.cards.lint import card_advice
from wanderer.wasteland.cards.regions import unknown_regions
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.cards.talk import Talk
from wanderer.wasteland.components.adversaries import Ploy
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Amount, Check
from wanderer.wasteland.components.terms import Group, Kind, Theme

Feeling = Literal["wronged", "helped"]
# The heaps that a road is dealt from.
Pile = Literal["passage", "crossing", "meeting", "site", "trouble", "waypoint", "pursuit"]
Job = Literal["lead", "guard", "help", "scrounge"]

JOBS: tuple[Job, ...] = get_args(Job)


class Hazard(Record, frozen=True):
    text: str
    unless: tuple[str, ...] = ()


class Lacking(Record, frozen=True):
    """A way or a Price, for a crew without the goods that it asks. A text left out stays as it was."""

    cost: Cost
    do: str = ""
    success: str = ""
    failure: str = ""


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
    # Other wordings of a listed way.
    like: tuple[str, ...] = ()
    # A hidden way is opened by one of these things together with one of these deeds.
    opened_by: tuple[str, ...] = ()
    doing: tuple[str, ...] = ()
    opened_with: tuple[str, ...] = ()
    hint: str = ""
    when: When = {}
    # Told after `success`.
    lines: tuple[Line, ...] = ()
    # Changes to facts if it works, and if it does not.
    then: Then = {}
    otherwise: Then = {}
    lacking: Lacking | None = None
    # Set in play: the goods that the crew lacks, and is making up for with part of `cost`.
    instead_of: Cost | None = None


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
    lacking: Lacking | None = None
    # Told in place of the Guard's own failure.
    mishap: str = ""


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
    # The room that must be searched first.
    behind: str = ""


class Search(Record, frozen=True):
    """How searching a Site goes wrong."""

    failure: Literal["loses", "ends", "spoils"] = "loses"
    # The tries that there is time for; 0 is no limit.
    most: Amount = 0
    warning: str = ""
    closing: str = ""


class Threat(Record, frozen=True):
    adversary: str
    opening: str
    won: str
    lost: str
    size: Literal["few", "many"] = "few"
    # The part in the cast who leads them, and what the others are called.
    leader: str = ""
    names: tuple[str, ...] = ()
    # `won` and the prize need one of them felled, or the leader hurt. `routed` is for any other win.
    prize: Gain | None = None
    routed: str = ""
    fled: str = ""
    ploys: tuple[Ploy, ...] = ()


class Refusal(Record, frozen=True):
    do: str
    text: str


class Revisit(Record, frozen=True):
    solved: str
    unsolved: str


class Card(Record, frozen=True, kw_only=True):
    id: str = ""
    # By a factory, so that it is always written out: readers of a Journey file rely on it.
    kind: Kind = field(default_factory=partial(str, "passage"))  # type: ignore[arg-type]
    title: str
    situation: str
    # The GM's own, which are never expanded, changed or told to the players.
    notes: str = ""
    teaser: str = ""
    place: str = ""
    regions: tuple[Region, ...] = ()
    seasons: tuple[Season, ...] = ()
    needs: tuple[Literal["animal", "cart", "company"], ...] = ()
    after: Feeling | None = None
    follows: str = ""
    # On a prepared road, a Leg that brings back somebody from an earlier one, as `person`.
    returns: Feeling | None = None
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
    search: Search | None = None
    # A Passage that is over in one prompt.
    brief: bool = False
    price: Price | None = None
    positive: Tilt | None = None
    negative: Tilt | None = None
    find: Tilt | None = None
    ignored: str = ""
    # What the GM explains when a teaching Journey reaches this Leg.
    lesson: str = ""
    thread: str = ""
    when: When = {}
    priority: int = 0
    # Told after `situation`.
    lines: tuple[Line, ...] = ()
    then: Then = {}
    looks: Looks = {}
    asks: Answers = {}
    own: OwnEnding | None = None
    talk: tuple[Talk, ...] = ()

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", id_from(self.title))

    @property
    def sketched(self) -> bool:
        return not self.ways

    @property
    def followed(self) -> str:
        """The id of the card that it follows, without any way."""
        return self.follows.partition(":")[0]

    def problems(self, library: Library) -> list[str]:
        return card_problems(self, all_threads(library), library) + unknown_regions(self, library)

    def advice(self, library: Library) -> list[str]:
        return card_advice(self, all_threads(library), library)


def all_cards(library: Library) -> Mapping[str, Card]:
    return library.entries("wasteland/cards", Card)
