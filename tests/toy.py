"""The smallest game that uses all of the engine: roll for miles until the road ends."""

from msgspec import Struct

from wanderer.engine.library import Record
from wanderer.engine.questions import Option, Question, ask_text
from wanderer.engine.ruleset import Command, Ruleset, Status


class Walk(Struct):
    name: str = ""
    day: int = 0
    miles: int = 0


def begin(stage):
    stage.say("story", "A road.")
    stage.state.name = yield ask_text("name", "Who walks?", "Jo")
    stage.then("day")


def day(stage):
    walk = stage.state
    way = yield Question("way", "How?", [Option("walk", "Walk on"), Option("wade", "Wade")], "walk")
    stage.say("story", f"{walk.name} chooses to {way}.")
    [faces] = yield from stage.roll(f"day {walk.day}", [(2, 10)], "Miles")
    walk.day += 1
    walk.miles += sum(faces)
    stage.say("miles", f"{sum(faces)} miles.", why="The dice said so.", faces=faces)
    if walk.day < 150:
        stage.then("day")


def set_miles(stage, rest):
    stage.state.miles = int(rest)


TOY = Ruleset(
    name="toy",
    title="Toy",
    state_type=Walk,
    crew_type=Record,
    journey_type=Record,
    content={},
    new_state=lambda setup, library: Walk(),
    steps={"begin": begin, "day": day},
    commands=[Command("set", "set MILES", "Correct the miles.", set_miles, changes=True)],
    view=lambda stage: {"miles": stage.state.miles},
    status=lambda stage: Status(
        "Here", "There", ["passed", "here", "ahead"], f"Day {stage.state.day}", ["Dry"]
    ),
    recap=lambda stage: f"{stage.state.miles} miles so far.",
    scene=lambda stage: "",
    crew_file=lambda stage: Record(),
    random_crew=lambda library, seed, size: Record(),
    broken=lambda stage: [],
)
