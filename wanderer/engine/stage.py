"""What a step works with: the state, the tables, the dice and the GM's voice."""

from collections.abc import Mapping
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from wanderer.engine.chance import Dice, Faces, Roller, dice_question, read_faces, seeded_roller, stream
from wanderer.engine.events import Event, Gist, Tone
from wanderer.engine.library import Library
from wanderer.engine.questions import Asks

S = TypeVar("S")


class Step(Struct, array_like=True):
    """An entry on the agenda. Its name and arguments are saved, so both are part of the save format."""

    name: str
    args: tuple[str | int, ...] = ()


class Stage(Generic[S]):
    def __init__(
        self, state: S, library: Library, seed: str, manual: bool = False, prose: bool = True
    ) -> None:
        self.state = state
        self.library = library
        self.seed = seed
        self.manual = manual
        # The simulator turns prose off. No rule may depend on it.
        self.prose = prose
        self.roller: Roller = seeded_roller(seed)
        self.events: list[Event] = []
        self.queued: list[Step] = []
        self.instead: Step | None = None
        # Room for a game to keep what it has worked out from the state. It is never saved.
        self.memo: dict[object, Any] = {}

    def say(self, type: str, text: str, tone: Tone = "plain", why: str = "", **data: Any) -> None:
        self.events.append(Event(type, text, tone, why, data))

    def book(
        self, gist: Gist, type: str, text: str, tone: Tone = "quiet", why: str = "", **data: Any
    ) -> None:
        """Say a piece of bookkeeping. Since only its gist may be shown, `why` is given the whole."""
        self.events.append(Event(type, text, tone, why or text, data, gist))

    def then(self, name: str, *args: str | int) -> None:
        """Queue a step. Queued steps run in order, ahead of the rest of the agenda."""
        self.queued.append(Step(name, args))

    def abandon_for(self, name: str, *args: str | int) -> None:
        """When this step ends, drop the whole agenda and run the named step."""
        self.instead = Step(name, args)

    def roll(self, purpose: str, dice: Dice, reason: str) -> Asks[Faces]:
        """Roll dice, or ask for real ones. This counts as a question: change nothing before it.

        `purpose` is unique to this roll in the campaign, and holds nothing that a player can retype.
        """
        if self.manual and (line := (yield dice_question(reason, dice))) != "auto":
            return read_faces(line, dice)
        return self.roller(purpose, dice)

    def deck(self, *purpose: object) -> Random:
        """Randomness for what is dealt."""
        return stream(self.seed, "deck", *purpose)

    def voice(self, *purpose: object) -> Random:
        """Randomness for wording alone."""
        return stream(self.seed, "prose", *purpose)

    def phrase(self, text: str, purpose: object, values: Mapping[str, str] | None = None) -> str:
        """Expand a line from the tables, or return nothing when prose is off."""
        return self.library.expand(text, self.voice(purpose, text), values) if self.prose else ""
