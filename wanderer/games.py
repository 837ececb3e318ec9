"""The two games by name, and their crew and Journey files."""

from importlib import import_module
from pathlib import Path

from wanderer.content.files import checked, read_document
from wanderer.content.folders import built_in, home
from wanderer.content.library import FileLibrary
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library, Record
from wanderer.engine.ruleset import Ruleset, Setup
from wanderer.engine.words import listed, nearest

RULES = ("wasteland", "dungeonpunk")


def ruleset(name: str) -> Ruleset:
    """Import a game only when it is played."""
    if name not in RULES:
        raise BadFile(f"There is no game called {name}. The games are {listed(RULES)}.")
    found: Ruleset = import_module(f"wanderer.{name}.ruleset").RULESET
    return found


def user_library() -> FileLibrary:
    return FileLibrary(home() / "tables")


def journey_files() -> dict[str, Path]:
    """Every ready Journey by name, the user's over ours."""
    folders = (built_in("journeys"), home() / "journeys")
    paths = (path for folder in folders for path in sorted(folder.glob("*")))
    return {path.stem.casefold(): path for path in paths if path.suffix.lower() in (".yaml", ".yml")}


def find_journey(name: str) -> Path:
    files = journey_files()
    if Path(name).is_file():
        return Path(name)
    if name.casefold() in files:
        return files[name.casefold()]
    close = nearest(name, files)
    advice = f"Did you mean {close}?" if close else f"The ready ones are {listed(sorted(files))}."
    raise BadFile(f"There is no Journey or file called {name}. {advice}")


def load(path: Path, what: str, rules: str | None, library: Library) -> tuple[Ruleset, Record]:
    """Read a `crew` or `journey` file. Its `kind` names the game, and must agree with `rules` if given."""
    kind, body = read_document(path)
    name, _, held = kind.rpartition("/")
    if held and held != what:
        raise BadFile(f"{path} holds {kind}, not a {what}.")
    if name and rules and name != rules:
        raise BadFile(f"{path} is for {name}, but this game is {rules}.")
    game = ruleset(name or rules or RULES[0])
    return game, checked(body, game.crew_type if what == "crew" else game.journey_type, library, str(path))


def prepare(
    rules: str | None, crew: Path | None, journey: str | None, library: Library, journeys: int = 0
) -> tuple[Ruleset, Setup]:
    """Turn `--rules`, `--crew` and `--journey` into a game and what it starts from."""
    setup = Setup(journeys=journeys)
    if journey is not None:
        game, setup.journey = load(find_journey(journey), "journey", rules, library)
        rules = game.name
    if crew is not None:
        game, setup.crew = load(crew, "crew", rules, library)
        rules = game.name
    return ruleset(rules or RULES[0]), setup
