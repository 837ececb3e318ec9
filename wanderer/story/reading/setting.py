"""What the reader is told of a scene, and what it makes of a line. Each game translates to and from these."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from wanderer.engine.events import Event
from wanderer.story.reading.records import Answers, Looks


class Person(Struct):
    """One of a card's cast."""

    key: str
    name: str
    pronoun: str = "they"
    wants: str = ""


class Listed(Struct):
    """Something on the menu, with every wording that the card has for it."""

    id: str
    wordings: Sequence[str]
    # Only these very words will do, as for giving up.
    exact: bool = False


class Hidden(Struct):
    """A way that no menu lists. With no `deeds`, any deed that could be meant in earnest will do."""

    id: str
    things: Sequence[str]
    deeds: Sequence[str] = ()


class Setting(Struct):
    # What the player has been told, and what else the card knows and would tell anyone who looked.
    situation: str = ""
    facts: Sequence[str] = ()
    looks: Looks = {}
    answers: Answers = {}
    people: Sequence[Person] = ()
    crew: Sequence[str] = ()
    # The names of what the crew carries.
    gear: Sequence[str] = ()
    listed: Sequence[Listed] = ()
    hidden: Sequence[Hidden] = ()
    magic: bool = False
    # What one of the crew says to a line, in a game that gives them voices.
    voice: Callable[["Remark", str], Event | None] | None = None


class Look(Struct):
    """The answer to a look or a question. It is empty when the card has none."""

    text: str
    # A word for the thing looked at, for a later "it".
    about: str = ""
    yes_or_no: bool = False
    spoken_to: str = ""


class Remark(Struct):
    """A line addressed to one of the crew, with what the card says of its subject."""

    who: str
    seen: str = ""


class Idea(Struct):
    """Something for the crew to do."""

    words: str
    # The one of the crew who was named to do it.
    who: str = ""
    # The hidden way that it opens, or the listed way that it plainly is.
    way: str = ""
    # Listed ways that it may be, the likeliest first.
    maybe: Sequence[str] = ()
    # The likeness is slight, so Enter should not take one of them.
    faint: bool = False
    # The classes of its verbs, the main one first, and its words reduced to their roots.
    deeds: Sequence[str] = ()
    roots: Sequence[str] = ()
    # The thing in the scene that it names.
    thing: str = ""
    wrong: Literal["violence", "theft"] | None = None
    # The key of the person wronged, if they are of the cast.
    victim: str = ""
    # There is somebody here to be talked round.
    heard: bool = False
    # False when it may be a joke or a slip, so that the GM should ask before acting on it.
    earnest: bool = False
    # Set by a game that wants even an earnest idea put to the player, with its stakes.
    confirm: bool = False


class Nothing(Struct):
    """A line that commits the crew to nothing."""

    why: Literal["negated", "opinion", "impossible", "idle", "nonsense"]


Reading = Look | Remark | Idea | Nothing
