"""What the GM says."""

from typing import Any, Literal

from msgspec import Struct

Tone = Literal["plain", "story", "good", "bad", "quiet"]
Gist = tuple[str, str]


class Event(Struct):
    """One thing that happened. `type` and the keys of `data` are stable; `tone` is only emphasis.

    Drivers show `data["title"]` as a heading above the text. The text may hold several lines.
    """

    type: str
    text: str
    tone: Tone = "plain"
    why: str = ""
    data: dict[str, Any] = {}
    # Bookkeeping, as a heading and a few words to list under it. A driver may gather these into one block,
    # and leave out those that have no words.
    gist: Gist | None = None
