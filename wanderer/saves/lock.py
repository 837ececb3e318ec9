"""One game at a time on a save."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Lock:
    """An open transaction on an empty file beside the save, so that the save itself stays readable.

    SQLite's locks work on every system, and end with the process however it dies.
    """

    def __init__(self, save: Path) -> None:
        self._path = save.with_name(f".{save.name}.lock")
        self._db = sqlite3.connect(self._path, timeout=0, isolation_level=None)
        try:
            self._db.execute("PRAGMA journal_mode = OFF")
            self._db.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self._db.close()
            raise

    def release(self) -> None:
        self._db.close()
        with suppress(OSError):
            self._path.unlink()
