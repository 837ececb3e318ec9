"""The one record through which a game meets the engine and the drivers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from wanderer.engine.library import Library, Record
from wanderer.engine.maps import Map
from wanderer.engine.questions import Asks
from wanderer.engine.stage import Stage

# Called with the stage and the step's arguments. A step asks all of its questions, dice included, before it
# changes anything, and queues a new step for a consequence that needs a decision. So the state is whole at
# every prompt, and a save can replay the answers given so far.
StepFunction = Callable[..., Asks[None] | None]

# By the name under which each is saved, so that a function can be renamed and its name cannot.
Steps = Mapping[str, StepFunction]
Stop = Literal["passed", "failed", "behind", "here", "ahead", "haven"]


class Setup(Struct):
    """What a new campaign starts from. `crew` and `journey` are of the Ruleset's own types."""

    crew: Any = None
    journey: Any = None
    # How many Journeys before the campaign offers to end; 0 is the game's own number.
    journeys: int = 0
    # The id of a saga, or "none"; without one, the game asks.
    saga: str = ""
    # What the player's other campaigns have had, as `World.seen` counts it.
    seen: dict[str, int] = {}


class Status(Struct):
    """The road as a strip, and the few facts that are always on show."""

    start: str = ""
    end: str = ""
    stops: Sequence[Stop] = ()
    where: str = ""
    facts: Sequence[str] = ()


class Command(Struct):
    """Something to type at any prompt. `run` gets the rest of the line, and may raise Refused.

    Only a command that `changes` may touch the state or queue steps; it is saved, and can be undone.
    """

    name: str
    usage: str
    summary: str
    run: Callable[[Stage[Any], str], None]
    changes: bool = False
    # Words that may follow it, for completion.
    words: Callable[[Stage[Any]], Sequence[str]] | None = None


class Ruleset(Struct):
    name: str
    title: str
    state_type: type
    crew_type: type[Record]
    journey_type: type[Record]
    # Each kind of table that the game reads, with the schema of its entries or settings.
    content: Mapping[str, type[Record]]
    new_state: Callable[[Setup, Library], Any]
    # The agenda of a new campaign is the step `begin`; that of `wanderer crew` is `build_crew`.
    steps: Steps
    commands: Sequence[Command]
    # What the player may see, for `--json`.
    view: Callable[[Stage[Any]], dict[str, Any]]
    status: Callable[[Stage[Any]], Status]
    # Where things stand on resuming, and the scene now in front of the player (or "").
    recap: Callable[[Stage[Any]], str]
    scene: Callable[[Stage[Any]], str]
    # The crew as a crew file holds it, and a random legal crew of a given size.
    crew_file: Callable[[Stage[Any]], Record]
    random_crew: Callable[[Library, str, int], Record]
    # The invariants that do not hold; always empty.
    broken: Callable[[Stage[Any]], list[str]]
    # What nothing can ever bring up, in the tables or in a Journey, as (kind, id, message). Such content
    # still loads; `tables check` reports it.
    dead_ends: Callable[[Library, Any], Iterable[tuple[str, str, str]]] = lambda library, journey: ()
    # Raises Aside if a line that answered nothing was a look or a remark.
    overhear: Callable[[Stage[Any], str], None] | None = None
    map: Callable[[Stage[Any]], Map | None] = lambda stage: None
