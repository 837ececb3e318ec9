"""The saves folder: from the name that a player types to a file, and back."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from wanderer.content.folders import home, listing
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.words import nearest, one_line
from wanderer.saves.faults import explained

SUFFIX = ".wanderer"
# File systems allow 255 bytes, and the suffix and SQLite's own endings need some of them.
_LONGEST_STEM = 220
# What some file system forbids, the % that spells it, and the first letter of a Windows device's name.
_UNSAFE = re.compile(
    r'[<>:"/\\|?*%]|^(?=(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)).', re.IGNORECASE
)


def saves_folder() -> Path:
    return home() / "saves"


def save_files() -> list[Path]:
    """The saves in the folder, the most recently played first."""
    played = {}
    for path in listing(saves_folder()):
        if path.name.endswith(SUFFIX):
            try:
                if (stat := path.stat()).st_size:
                    played[path] = stat.st_mtime_ns
            except FileNotFoundError:
                # Another process may remove a file as we look.
                continue
            except OSError:
                # Whoever opens it is told why it cannot be read.
                played[path] = 0
    return sorted(played, key=lambda path: (-played[path], path))


def name_of(path: Path) -> str:
    """What to type after `wanderer play` to open this file."""
    if path.parent == saves_folder() and path.suffix == SUFFIX:
        return unquote(path.stem)
    return str(path) if path.parent != Path() or path.suffix == SUFFIX else os.path.join(".", path)


def place_save(name_or_path: str) -> Path:
    """The file that SAVE means, whether or not it exists yet."""
    path = Path(os.path.expanduser(name_or_path))
    name = normalize("NFC", one_line(name_or_path))
    if not name:
        raise Refused("A save needs a name.")
    if os.path.dirname(name_or_path):
        # A name may hold a slash, as "and/or" does.
        if path.is_absolute() or name[0] == "." or path.suffix == SUFFIX or os.path.isdir(path.parent):
            return path
    elif path.suffix == SUFFIX:
        return path if os.path.exists(path) else _named(name.removesuffix(SUFFIX)) or path
    if found := _named(name):
        return found
    if os.path.isfile(path):
        return path
    stem = _UNSAFE.sub(lambda mark: f"%{ord(mark[0]):02X}", name)
    if len(stem.encode()) > _LONGEST_STEM:
        raise Refused("That name is too long for a save. Choose a shorter one.")
    return saves_folder() / f"{stem}{SUFFIX}"


def find_save(name_or_path: str | Path) -> Path:
    """The file of a campaign that exists."""
    path = place_save(str(name_or_path))
    if os.path.exists(path):
        return path
    close = nearest(str(name_or_path), map(name_of, save_files()))
    advice = f"Did you mean {close}?" if close else "`wanderer saves` lists them."
    raise BadFile(f"There is no campaign called {name_or_path}. {advice}")


def make_room(path: Path) -> None:
    """Make the saves folder if the file belongs in it."""
    if path.parent == saves_folder():
        with explained(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)


def claim_save(rules: str) -> Path:
    """An empty file with an unused name, made so that two games starting at once cannot share it."""
    numbers = count(1)
    while True:
        path = saves_folder() / f"{rules}-{next(numbers)}{SUFFIX}"
        make_room(path)
        with explained(path), suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path


def _named(name: str) -> Path | None:
    """The save of that name, in any letter case."""
    names = {normalize("NFC", name_of(path)): path for path in save_files()}
    return names.get(name) or {known.casefold(): path for known, path in names.items()}.get(name.casefold())
