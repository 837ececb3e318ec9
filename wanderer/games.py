"""The games by name, and their crew and Journey files. `--help` reads this, so its imports wait."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from wanderer.content.folders import built_in, home, listing
from wanderer.engine.errors import BadFile

if TYPE_CHECKING:
    from wanderer.content.library import FileLibrary
    from wanderer.engine.library import Library, Record
    from wanderer.engine.ruleset import Ruleset, Setup


class Entry(NamedTuple):
    """Where a game's parts are, as `module:name`. Each is imported only when it is used."""

    # A Ruleset, to play.
    ruleset: str
    # A prep.Prep, for `wanderer road`.
    prep: str
    # A function from the library, a Journey and a crew or None to an export.deck.Deck.
    deck: str
    # A simulate.study.Study, for `wanderer simulate`.
    study: str


# The first is the one played when none is named.
GAMES = {
    "wasteland": Entry(
        ruleset="wanderer.wasteland.ruleset:RULESET",
        prep="wanderer.prep.wasteland:PREP",
        deck="wanderer.export.wasteland.road:road_deck",
        study="wanderer.simulate.wasteland.study:STUDY",
    ),
    "dungeonpunk": Entry(
        ruleset="wanderer.dungeonpunk.ruleset:RULESET",
        prep="wanderer.prep.dungeonpunk:PREP",
        deck="wanderer.export.dungeonpunk:dungeonpunk_deck",
        study="wanderer.simulate.expeditions:STUDY",
    ),
}
RULES = tuple(GAMES)


def entry(name: str) -> Entry:
    from wanderer.engine.words import listed

    if name not in GAMES:
        raise BadFile(f"There is no game called {name}. The games are {listed(RULES)}.")
    return GAMES[name]


def ruleset(name: str) -> Ruleset:
    found: Ruleset = resolve_name(entry(name).ruleset)
    return found


def user_library(packs: Iterable[str] = ()) -> FileLibrary:
    """`packs` are as `--pack` takes them."""
    from wanderer.content.library import FileLibrary
    from wanderer.content.packs import find_packs

    return FileLibrary(home() / "tables", packs=find_packs(packs))


def journey_files() -> dict[str, Path]:
    """Every ready Journey by name, the user's over ours."""
    folders = (built_in("journeys"), home() / "journeys")
    paths = (path for folder in folders for path in listing(folder))
    return {_key(path.stem): path for path in paths if path.suffix.lower() in (".yaml", ".yml")}


def _key(name: str) -> str:
    return normalize("NFC", name).casefold()


def find_journey(name: str) -> Path:
    from wanderer.engine.words import listed, nearest

    if os.path.isfile(name):
        return Path(name)
    files = journey_files()
    if _key(name) in files:
        return files[_key(name)]
    close = nearest(name, files)
    advice = f"Did you mean {close}?" if close else f"The ready ones are {listed(sorted(files))}."
    raise BadFile(f"There is no Journey or file called {name}. {advice}")


def load(path: Path, what: str, rules: str | None, library: Library) -> tuple[Ruleset, Record]:
    """Read a `crew` or `journey` file. Its `kind` names the game, and must agree with `rules` if given."""
    from wanderer.content.files import checked, read_document

    kind, body = read_document(path)
    name, _, held = kind.rpartition("/")
    if held and held != what:
        raise BadFile(f"{path} holds {kind}, not a {what}.")
    if name and rules and name != rules:
        raise BadFile(f"{path} is for {name}, but this game is {rules}.")
    game = ruleset(name or rules or RULES[0])
    if what == "journey" and "brings" in body:
        _bring(game, body, library, str(path))
    return game, checked(body, game.crew_type if what == "crew" else game.journey_type, library, str(path))


def _bring(game: Ruleset, body: object, library: Library, file: str) -> None:
    """Put into the tables what a Journey has brought from the pack that it was made with."""
    from msgspec import to_builtins

    from wanderer.content.convert import convert
    from wanderer.content.library import FileLibrary

    brings = to_builtins(convert(body, game.journey_type, file)).get("brings", {})
    if isinstance(library, FileLibrary):
        library.bring({f"{game.name}/{kind}": entries for kind, entries in brings.items()})


def prepare(
    rules: str | None, crew: Path | None, journey: str | None, library: Library, journeys: int = 0
) -> tuple[Ruleset, Setup]:
    """Turn `--rules`, `--crew` and `--journey` into a game and what it starts from."""
    from wanderer.engine.ruleset import Setup

    setup = Setup(journeys=journeys)
    if journey is not None:
        game, setup.journey = load(find_journey(journey), "journey", rules, library)
        rules = game.name
    if crew is not None:
        game, setup.crew = load(crew, "crew", rules, library)
        rules = game.name
    return ruleset(rules or RULES[0]), setup
