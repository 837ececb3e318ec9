"""The toy game behind the real command line: in this process, or as `python -m tests.play.toy_table`."""

import json
import sys
from pathlib import Path

from click.testing import CliRunner
from msgspec.structs import replace

from tests.toy import TOY, begin
from wanderer import games
from wanderer.cli import main
from wanderer.engine.library import Record
from wanderer.engine.questions import ask_text

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "tests.play.toy_table"]


class Walkers(Record, frozen=True):
    names: tuple[str, ...]

    def problems(self, library):
        return [] if all(self.names) else ["A walker needs a name."]


def build_crew(stage):
    stage.state.name = yield ask_text("name", "Who walks?", "Jo")


def day(stage):
    """The toy's day, as a scene of its own. A wade is a long story."""
    stage.say("leg", "The road goes on.", "story", title=f"Day {stage.state.day + 1}")
    yield from TOY.steps["day"](stage)
    if stage.events and "wade" in stage.events[0].text:
        stage.say("splash", "\n".join(f"Splash {number}." for number in range(15)))


TABLE = replace(
    TOY,
    crew_type=Walkers,
    steps={"begin": begin, "day": day, "build_crew": build_crew},
    scene=lambda stage: f"It is day {stage.state.day + 1}.",
    crew_file=lambda stage: Walkers((stage.state.name,)),
    random_crew=lambda library, seed, size: Walkers(tuple(f"{seed}{n}" for n in range(size))),
)


def seat(patch):
    """Make the toy the only game, with `setattr` or a monkeypatch's."""
    patch(games, "RULES", ("toy",))
    patch(games, "ruleset", lambda name: TABLE)


def run(*args, typed=""):
    return CliRunner().invoke(main, list(map(str, args)), input=typed, catch_exceptions=False)


def talk(*args, lines=()):
    """The objects that `play --json` prints for these lines."""
    result = run("play", "--json", *args, typed="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


if __name__ == "__main__":
    seat(setattr)
    main(prog_name="wanderer")
