"""The numbers that a file may hold, and the check that sets a DT."""

from typing import Annotated

from msgspec import Meta

from wanderer.engine.library import Record
from wanderer.wasteland.components.terms import Attribute, Skill

Amount = Annotated[int, Meta(ge=0, le=99)]
Share = Annotated[float, Meta(ge=0, le=20)]


class Check(Record, frozen=True):
    attribute: Attribute
    skill: Skill | None = None
    dt: Amount = 12
