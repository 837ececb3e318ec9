"""What something can cost the crew, and what it can win them. Each field has a row in `gm/effects.py`."""

from math import ceil

from wanderer.engine.library import Record
from wanderer.wasteland.components.measures import Amount, Share
from wanderer.wasteland.components.terms import Track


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


def fraction(share: float) -> str:
    """A share a head as a card prints it, such as "1½"."""
    part = {0.25: "¼", 0.5: "½", 0.75: "¾"}.get(share % 1)
    return f"{int(share) or ''}{part}" if part else f"{share:g}"
