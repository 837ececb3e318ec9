"""Finding characters in what the player typed."""

import re
from collections.abc import Sequence

from wanderer.engine.errors import Refused
from wanderer.engine.words import listed, one_line, pick
from wanderer.wasteland.components.character import Character

LONGEST_NAME = 40


def named(crew: Sequence[Character], typed: str) -> Character:
    """The character whose name `typed` is or begins."""
    names = [character.name for character in crew]
    if not names:
        raise Refused("There is nobody in the crew.")
    return crew[names.index(pick(typed, names, "character"))]


def leading_name(crew: Sequence[Character], line: str) -> tuple[Character, str]:
    """Split a line into the character it begins with, whose name may hold spaces, and the rest."""
    line = line.strip()
    for character in sorted(crew, key=lambda character: -len(character.name)):
        if whole := re.match(re.escape(character.name) + r"(?!\w)[\s,:]*", line, re.IGNORECASE):
            return character, line[whole.end() :]
    first, *rest = re.split(r"[\s,:]+", line, maxsplit=1)
    return named(crew, first), "".join(rest)


def all_named(crew: Sequence[Character], line: str) -> list[Character]:
    found = []
    while line.strip():
        character, line = leading_name(crew, line)
        line = re.sub(r"^(and|&)\s+", "", line, flags=re.IGNORECASE)
        if character not in found:
            found.append(character)
    return found


def names_of(characters: Sequence[Character]) -> str:
    return listed([character.name for character in characters])


def option_id(crew: Sequence[Character], character: Character, reserved: Sequence[str] = ()) -> str:
    """A character's name as an option id, or their place in the crew where the name would not do."""
    id = character.name.casefold()
    plain = id.isalpha() and id not in reserved and id not in _COMMANDS
    return id if plain else f"crew-{crew.index(character) + 1}"


def checked_name(others: Sequence[Character], typed: str) -> str:
    name = one_line(typed)
    if not name or len(name) > LONGEST_NAME:
        raise Refused(f"A name has 1 to {LONGEST_NAME} characters.")
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refused(f"The crew already has somebody called {name}.")
    return name


_COMMANDS = frozenset(
    ("help", "sheet", "road", "rules", "why", "note", "undo", "quit", "again", "dice", "exit", "use", "gear")
)
