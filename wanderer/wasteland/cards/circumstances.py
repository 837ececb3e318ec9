"""What a `when` may ask about the crew and the road. gm/circumstances.py answers."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from wanderer.story.conditions import Facts
from wanderer.wasteland.components.terms import KINDS

# The id of one of the tables' regions: see regions.py.
Region = Annotated[str, Meta(pattern=r"^[^A-Z\s]*$")]
Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)

_ENDINGS = ("well", "late", "short", "turned-back")
_HOW_MANY = ("none", "some", "many")

CIRCUMSTANCES: Facts = {
    "region": (),
    "season": SEASONS,
    "journey": ("1", "2", "3", "4", "5", "later"),
    "leg": tuple(str(number) for number in range(1, 43)),
    "half": ("first", "second"),
    "legs_left": tuple(str(number) for number in range(43)),
    "crew": ("1", "2", "3", "4", "5", "6"),
    "has": ("animal", "cart", "company", "graves"),
    "stores": ("none", "low", "plenty"),
    "door": ("open", "shut"),
    "count": ("met", "open", "lost"),
    "ending": _ENDINGS,
    "arrival": ("untold", "told"),
    "last_ending": ("none", *_ENDINGS),
    "last_leg": ("none", "passed", "failed", "nothing", *KINDS),
    "last_deed": ("none", "helped", "wronged", "promised"),
    "friends": _HOW_MANY,
    "enemies": _HOW_MANY,
    # The id of any card or scene.
    "seen": (),
}
