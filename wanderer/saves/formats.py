"""The save format, as the chain of migrations that builds it."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from wanderer.engine.errors import BadFile
from wanderer.saves.format2 import to_format_2

APPLICATION_ID = int.from_bytes(b"WNDR")


def _create(db: Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("CREATE TABLE origin (flag TEXT PRIMARY KEY, value TEXT NOT NULL)")
    db.execute("CREATE TABLE journal (turn INTEGER PRIMARY KEY, line TEXT NOT NULL, events TEXT NOT NULL)")
    db.execute("CREATE TABLE snapshots (turn INTEGER PRIMARY KEY, summary TEXT NOT NULL, game BLOB NOT NULL)")


# Entry N turns format N into format N + 1, and format 0 is an empty file. Append; never edit or remove.
MIGRATIONS: list[Callable[[Connection], None]] = [_create, to_format_2]


def format_of(db: Connection, path: Path) -> int:
    """The format of an open file. Refuses another program's database, and a newer format."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if path.stat().st_size == 0:
        return 0
    if application != APPLICATION_ID or version < 1:
        raise BadFile(f"{path} is not a wanderer save, or is damaged. It was left as it is.")
    if version > len(MIGRATIONS):
        raise BadFile(
            f"{path} is in save format {version}, from a newer wanderer; this one reads up to format "
            f"{len(MIGRATIONS)}. Upgrade to open it. It was left as it is."
        )
    return version


def migrate(db: Connection, version: int) -> None:
    """Bring a database from `version` up to date, inside the caller's transaction."""
    for reached, step in enumerate(MIGRATIONS[version:], version + 1):
        step(db)
        db.execute(f"PRAGMA user_version = {reached}")
