"""The record of a table's campaign, as docs/prep.md describes it."""

from typing import Annotated, Literal

from msgspec import Meta

from wanderer.engine.library import Record
from wanderer.story.outcomes import Outcome
from wanderer.wasteland.cards.journey_file import Days
from wanderer.wasteland.components.terms import Track

Number = Annotated[int, Meta(ge=0, le=9999)]


class Chosen(Record, frozen=True):
    """What the crew did in a scene."""

    choice: str = ""
    result: str = ""


class Arrived(Record, frozen=True):
    """One of the crew, as they stood on arrival. What is left out is as it was."""

    hp: Number | None = None
    energy: Number | None = None
    fatigue: Number | None = None
    wounds: Number | None = None
    # Each is a State's name, or the steps taken on the whole road, with a sign.
    body: str = ""
    mind: str = ""
    spirit: str = ""
    died: bool = False
    # They are in the crew file, but this was their first road.
    joined: bool = False
    # What they chose, where that was not what the GM suggests: `mind floor`, an ability, and a Mark's price.
    raises: str = ""
    learns: str = ""
    mark: str = ""
    pursuit: str = ""


class Told(Record, frozen=True):
    """One Journey of a record."""

    road: str
    title: str = ""
    legs: dict[str, str | Outcome] = {}
    scenes: dict[str, str | Chosen] = {}
    stores: Number | None = None
    salvage: Number | None = None
    # Left out, it is what the ways that they took cost.
    days_lost: Days | None = None
    turned_back: bool = False
    # The track on which most beats failed, which pays for arriving two short.
    hardest: Track | None = None
    # What everybody took for arriving one short.
    reward: Literal["role", "band"] | None = None
    crew: dict[str, str | Arrived] = {}
    notes: str = ""
