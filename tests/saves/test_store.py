import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from tests.toy import TOY
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.events import Event
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.saves import formats, store
from wanderer.saves.store import Store, read_bookmark, read_journal

ORIGIN = {"crew": "0a1b", "journey": "2c3d"}


def opened(path):
    log = Store(path)
    game = Game(TOY, None, log)
    if log.snapshot is None:
        log.origin = ORIGIN
        game.begin("s", Setup())
    else:
        game.restore(log.snapshot)
    return game


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def path(tmp_path):
    """A save of five answers, alone in its folder, with a name that a URI would misread."""
    path = tmp_path / "saves" / "Żaneta #1 100%.wanderer"
    path.parent.mkdir()
    game = opened(path)
    for _ in range(5):
        game.answer("")
    game.log.close()
    return path


def test_a_closed_save_is_one_file_in_format_2(path):
    assert list(path.parent.iterdir()) == [path]
    assert sql(path, "PRAGMA user_version") == [(2,)]
    assert read_bookmark(path).summary == "Here to There, Day 4"


def test_undo_goes_back_a_hundred_answers_after_a_restart(path):
    game = opened(path)
    before, journal = game.snapshot(), read_journal(path)
    for _ in range(100):
        game.answer("wade")
    game.log.close()
    game = opened(path)
    for _ in range(100):
        game.undo()
    assert game.snapshot() == before
    assert read_journal(path) == journal
    game.log.close()


def test_old_snapshots_go_and_the_journal_stays(path, monkeypatch):
    monkeypatch.setattr(store, "UNDO_DEPTH", 3)
    game = opened(path)
    game.answer("")
    assert sum(event.type == "miles" for event in read_journal(path).events) == 5
    for _ in range(3):
        game.undo()
    with pytest.raises(Refused, match="nothing further"):
        game.undo()
    game.log.close()


def test_the_journal_can_be_read_during_play_and_a_second_game_is_refused(path, tmp_path):
    game = opened(path)
    note = Event("note", '<b>Jo & "Al"</b>', "quiet", "why", {"faces": [1, 2]})
    game.write("note", [note])
    before = path.read_bytes()
    other = path.parent / ".." / "saves" / path.name
    # On Windows a link takes a privilege.
    if sys.platform != "win32":
        (other := tmp_path / "link").symlink_to(path)
    for name in (path, other, path):
        with pytest.raises(BadFile, match="another process"):
            Store(name)
    journal = read_journal(path)
    assert (journal.rules, journal.snapshot, journal.events[-1]) == ("toy", game.snapshot(), note)
    assert path.read_bytes() == before
    game.log.close()
    Store(path).close()


def test_a_full_disk_refuses_the_answer_and_takes_it_once_there_is_room(path):
    game = opened(path)
    before, snapshot = path.read_bytes(), game.snapshot()
    long_note = [Event("note", Random(1).randbytes(20_000).hex())]
    game.log._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(BadFile, match="disk is full"):
        game.write("note", long_note)
    assert (path.read_bytes(), game.snapshot()) == (before, snapshot)
    game.log._db.execute("PRAGMA max_page_count = 1000")
    game.write("note", long_note)
    assert read_journal(path).events[-1:] == long_note
    assert game.log.failure is None
    game.log.close()


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_text("Dear diary,\n" * 50), "not a wanderer save"),
        (lambda path: path.write_text("x"), "not a wanderer save"),
        (foreign, "not a wanderer save"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: sql(path, "UPDATE snapshots SET game = x'789c00'"), "damaged"),
        (lambda path: sql(path, "UPDATE snapshots SET game = 7"), "damaged"),
        (lambda path: sql(path, "UPDATE snapshots SET summary = x'789c00'"), "damaged"),
        (lambda path: sql(path, "DROP TABLE snapshots"), "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "format 99, from a newer wanderer"),
    ],
)
def test_a_bad_file_gets_a_plain_message_and_is_left_alone(path, harm, message):
    harm(path)
    before = path.read_bytes()
    for read in (Store, read_journal, read_bookmark):
        with pytest.raises(BadFile, match=message):
            read(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_random_damage_is_either_refused_or_misses_the_game(path):
    whole, journal, rng = path.read_bytes(), read_journal(path), Random(1)
    bookmark = read_bookmark(path)
    used = [place for place, byte in enumerate(whole) if byte]
    refused = 0
    for _ in range(150):
        harmed = bytearray(whole)
        for place in rng.sample(used, 3):
            harmed[place] = rng.randrange(256)
        path.write_bytes(harmed)
        try:
            with closing(Store(path)) as log:
                assert (log.snapshot, log.origin) == (journal.snapshot, ORIGIN)
            assert (read_journal(path), read_bookmark(path)) == (journal, bookmark)
        except BadFile:
            refused += 1
        assert path.read_bytes() == harmed
    assert refused > 30


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE journal SET events = CAST(substr(events, 1, 20) || 'x' || substr(events, 22) AS BLOB)",
        "UPDATE journal SET events = (SELECT events FROM journal WHERE turn = 3) WHERE turn = 2",
        "UPDATE journal SET events = 7 WHERE turn = 2",
        "UPDATE journal SET line = 'swim' WHERE turn = 2",
        "DELETE FROM journal WHERE turn = 2",
    ],
)
def test_a_changed_or_missing_row_of_the_journal_is_damage(path, harm):
    sql(path, harm)
    with pytest.raises(BadFile, match="damaged"):
        read_journal(path)


def test_a_damaged_origin_is_not_taken_for_another_crew(path):
    sql(path, "UPDATE origin SET value = x'789c00'")
    with pytest.raises(BadFile, match="damaged"):
        Store(path)


@pytest.mark.parametrize(
    "harm", ["snapshots SET game = x'00' WHERE turn = 4", "journal SET line = 'swim' WHERE turn = 5"]
)
def test_a_damaged_answer_stops_undo_and_loses_nothing(path, harm):
    sql(path, f"UPDATE {harm}")
    game, before = opened(path), path.read_bytes()
    with pytest.raises(BadFile, match="damaged"):
        game.undo()
    assert path.read_bytes() == before
    assert game.answer("")
    game.log.close()


def test_an_older_format_is_migrated_by_play_and_not_by_reading(path):
    def reword(db):
        db.execute("UPDATE snapshots SET summary = 'migrated'")

    before = path.read_bytes()
    formats.MIGRATIONS.append(reword)
    try:
        assert read_bookmark(path).summary == "migrated"
        assert path.read_bytes() == before
        Store(path).close()
    finally:
        formats.MIGRATIONS.pop()
    assert sql(path, "PRAGMA user_version") == [(3,)]
    assert sql(path, "SELECT DISTINCT summary FROM snapshots") == [("migrated",)]


def test_a_campaign_that_never_began_leaves_no_file(tmp_path):
    Store(tmp_path / "new.wanderer").close()
    assert list(tmp_path.iterdir()) == []


def test_a_folder_is_not_a_save(tmp_path):
    with pytest.raises(BadFile, match="is a folder"):
        Store(tmp_path)
    with pytest.raises(BadFile, match="no such folder"):
        Store(tmp_path / "missing" / "new.wanderer")
