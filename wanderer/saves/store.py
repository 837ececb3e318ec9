"""A campaign's file: the journal for good, and snapshots for undo."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Struct

from wanderer.engine.errors import BadFile
from wanderer.engine.events import Event
from wanderer.engine.game import read_snapshot
from wanderer.engine.log import UNDO_DEPTH
from wanderer.saves.faults import damaged, explained
from wanderer.saves.formats import MIGRATIONS, format_of, migrate
from wanderer.saves.lock import Lock

T = TypeVar("T")


class Journal(Struct):
    """The story so far. `snapshot` is the game as it stands, for `Game.restore`."""

    rules: str
    snapshot: bytes
    events: list[Event]
    # False if any of it was written in format 1, which kept no checksum of the events.
    checked: bool = True
    # What the campaign began with, as `Store.origin` has it.
    origin: Mapping[str, str] = {}


class _Answer(Struct):
    """A row of the journal. It repeats the turn and the line, to bring them under its checksum."""

    turn: int
    line: str
    events: Sequence[Event]


class Bookmark(Struct):
    """Where a campaign stands."""

    rules: str
    summary: str
    finished: bool


class Store:
    """The Log of a game in play, which holds the lock until `close`. A missing or empty file is a new one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # The game as it was on opening, or None for a new campaign.
        self.snapshot: bytes | None = None
        # What the campaign began with, by flag. A new campaign's is written with its first record.
        self.origin: Mapping[str, str] = {}
        # Set while the latest attempt to save stands failed.
        self.failure: BadFile | None = None
        self._turn = -1
        with explained(path), ExitStack() as held:
            _refuse_special(path)
            held.callback(Lock(path.resolve()).release)
            held.callback(self._remove_if_empty)
            self._db = held.enter_context(closing(_connect(path, "rwc")))
            # Some builds of SQLite would write zeros over the oldest snapshot at every answer.
            self._db.execute("PRAGMA secure_delete = FAST")
            if version := format_of(self._db, path):
                self._load(version)
            self._held = held.pop_all()

    def record(self, line: str, events: Sequence[Event], snapshot: bytes, summary: str) -> None:
        turn = self._turn + 1
        with self._transaction() as db:
            if turn == 0:
                migrate(db, 0)
                origin = [(flag, _packed([flag, value])) for flag, value in self.origin.items()]
                db.executemany("INSERT INTO origin VALUES (?, ?)", origin)
            told, game = _packed(_Answer(turn, line, events)), zlib.compress(snapshot, 1)
            db.execute("INSERT INTO journal VALUES (?, ?, ?)", (turn, line, told))
            db.execute("INSERT INTO snapshots VALUES (?, ?, ?)", (turn, _packed(summary), game))
            db.execute("DELETE FROM snapshots WHERE turn < ?", (turn - UNDO_DEPTH,))
        self._turn = turn

    def step_back(self) -> tuple[str, bytes] | None:
        with self._transaction() as db:
            earlier = db.execute(
                "SELECT line, events, CAST(game AS BLOB) FROM journal, snapshots"
                " WHERE journal.turn = ? AND snapshots.turn = journal.turn - 1",
                (self._turn,),
            ).fetchone()
            if earlier is None:
                return None
            line, told, game = earlier
            _events(self.path, self._turn, line, told)
            snapshot = zlib.decompress(game or b"")
            db.execute("DELETE FROM journal WHERE turn = ?", (self._turn,))
            db.execute("DELETE FROM snapshots WHERE turn = ?", (self._turn,))
        self._turn -= 1
        return line, snapshot

    def close(self) -> None:
        self._held.close()

    def _load(self, version: int) -> None:
        if version < len(MIGRATIONS):
            with self._transaction() as db:
                migrate(db, version)
        # Of the journal only the end is checked: resuming must not slow down as it grows.
        if self._db.execute("PRAGMA quick_check(snapshots)").fetchone() != ("ok",):
            raise damaged(self.path)
        self._turn, _, self.snapshot = _latest(self._db, self.path)
        if self._db.execute("SELECT max(turn) FROM journal").fetchone() != (self._turn,):
            raise damaged(self.path)
        self.origin = _origin(self._db)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with explained(self.path), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except BadFile as error:
            self.failure = error
            raise
        self.failure = None

    def _remove_if_empty(self) -> None:
        """A campaign that never reached its first question leaves nothing behind."""
        if self.path.is_file() and self.path.stat().st_size == 0:
            self.path.unlink()


def read_journal(path: Path) -> Journal:
    """Read a whole campaign without changing it, also while it is being played."""
    with _reading(path) as db:
        last, _, snapshot = _latest(db, path)
        rows = db.execute("SELECT turn, line, events FROM journal ORDER BY turn").fetchall()
        if len(rows) != last + 1 or any(row[0] != turn for turn, row in enumerate(rows)):
            raise damaged(path)
        events = [event for row in rows for event in _events(path, *row)]
        origin = _origin(db)
    checked = all(isinstance(told, bytes) for _, _, told in rows)
    return Journal(read_snapshot(snapshot).rules, snapshot, events, checked, origin)


def read_latest(path: Path) -> bytes:
    with _reading(path) as db:
        return _latest(db, path)[2]


def read_bookmark(path: Path) -> Bookmark:
    with _reading(path) as db:
        _, summary, snapshot = _latest(db, path)
    saved = read_snapshot(snapshot)
    return Bookmark(saved.rules, summary, not saved.agenda)


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of a save, in today's format."""
    with explained(path), ExitStack() as held:
        path.stat()
        _refuse_special(path)
        # Not "ro": after a kill in mid-write, the first reader has to roll that write back.
        db = held.enter_context(closing(_connect(path, "rw")))
        db.execute("BEGIN")
        version = format_of(db, path)
        if version == 0:
            raise BadFile(f"{path} is empty.")
        if version < len(MIGRATIONS):
            older, db = db, held.enter_context(closing(sqlite3.connect(":memory:")))
            older.backup(db)
            migrate(db, version)
        yield db


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # SQLite's default rollback journal, not WAL, so that between answers the one file is the whole save.
    # Not `as_uri`: on a Windows network drive that names a host, which SQLite refuses.
    uri = f"file:{quote(os.fsencode(path.resolve()))}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None)


def _refuse_special(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise BadFile(f"{path} is {'a folder' if path.is_dir() else 'a device or a pipe'}, not a save.")
    if not path.parent.is_dir():
        raise BadFile(f"Cannot save in {path.parent}: there is no such folder.")


def _origin(db: sqlite3.Connection) -> dict[str, str]:
    return dict(
        _unpacked(value, tuple[str, str]) if isinstance(value, bytes) else (flag, value)
        for flag, value in db.execute("SELECT flag, value FROM origin")
    )


def _latest(db: sqlite3.Connection, path: Path) -> tuple[int, str, bytes]:
    row = db.execute("SELECT turn, summary, game FROM snapshots ORDER BY turn DESC LIMIT 1").fetchone()
    match row:
        case int(turn), bytes(summary), bytes(game):
            return turn, _unpacked(summary, str), zlib.decompress(game)
        case int(turn), str(summary), bytes(game):
            return turn, summary, zlib.decompress(game)
    raise damaged(path)


def _packed(value: object) -> bytes:
    """Compression also brings a checksum, which SQLite lacks. Format 1 wrote plain text in these columns."""
    return zlib.compress(msgspec.json.encode(value), 1)


def _unpacked(packed: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(packed), type=kind)


def _events(path: Path, turn: int, line: object, told: object) -> Sequence[Event]:
    if isinstance(told, str):
        return msgspec.json.decode(told, type=list[Event])
    if isinstance(told, bytes):
        answer = _unpacked(told, _Answer)
        if (answer.turn, answer.line) == (turn, line):
            return answer.events
    raise damaged(path)
