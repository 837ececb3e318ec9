"""A campaign as a story, before it is written in any format."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from wanderer.engine.events import Tone
from wanderer.engine.maps import Map

# A `turn` is narration in which a plot moves, and a `plan` is what the crew chose to do about a scene.
Kind = Literal[
    "heading", "break", "prose", "turn", "speech", "plan", "aside", "note", "words", "death", "dice", "fold"
]


class Block(Struct):
    kind: Kind
    text: str
    # Set apart before the text, as "Passed" or "Leg 3" is.
    lead: str = ""
    tone: Tone = "plain"
    # What a fold holds.
    folded: list["Block"] = []


class Tally(Struct):
    """How things stood after a Leg, or at some hour of a day."""

    unit: Literal["Leg", "Day"]
    number: int
    series: Mapping[str, float]


class Chapter(Struct):
    title: str
    route: str = ""
    blocks: list[Block] = []
    tallies: list[Tally] = []


class Acquaintance(Struct):
    name: str
    standing: str
    # What passed between them and the crew, in order.
    history: str


class Story(Struct):
    title: str
    byline: str
    company: str
    # The first has no title, and holds what happened before anybody set out.
    chapters: list[Chapter]
    people: list[Acquaintance] = []
    map: Map | None = None
