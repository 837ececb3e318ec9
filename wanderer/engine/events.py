"""What the GM says."""

from typing import Any, Literal

from msgspec import Struct

Tone = Literal["plain", "story", "good", "bad", "quiet"]


class Event(Struct):
    """One thing that happened. `type` and the keys of `data` are stable; `tone` is only emphasis.

    Drivers show `data["title"]` as a heading above the text. The text may hold several lines.
    """

    type: str
    text: str
    tone: Tone = "plain"
    why: str = ""
    data: dict[str, Any] = {}
