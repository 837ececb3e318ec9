"""What can go wrong with a save file, in the player's words."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from wanderer.engine.errors import BadFile

_DAMAGED = "{path} is damaged. It was left as it is."
_UNWRITABLE = "Cannot open {path} for writing. Check its permissions and its folder's, and the free space."
_MESSAGES = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing was saved and {path} is as it was. "
    "Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk is full or failing, so nothing was saved and {path} is as it was. "
    "Free some space and try again.",
    sqlite3.SQLITE_NOTADB: "{path} is not a wanderer save, or is damaged. It was left as it is.",
    sqlite3.SQLITE_BUSY: "{path} is in use by another process. Quit that game first.",
    # Two writers reach the same turn only if the lock was removed from under the first.
    sqlite3.SQLITE_CONSTRAINT: "{path} was changed by another process. Quit, and resume it.",
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
}


def damaged(path: Path) -> BadFile:
    return BadFile(_DAMAGED.format(path=path))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever SQLite, the disk or a garbled row raises into BadFile."""
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise BadFile(_MESSAGES.get(primary_code, _DAMAGED).format(path=path)) from None
    except OSError as error:
        raise BadFile(f"Cannot use {path}: {error.strerror}.") from None
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError):
        raise damaged(path) from None
