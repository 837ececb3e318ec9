"""Streams, failures of the system, names as they come in, and files that must not be replaced."""

import json
import os
import sqlite3
import subprocess
import sys
import tarfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from wanderer import open_game
from wanderer.cli import main
from wanderer.cli.system import typed

ROOT = Path(__file__).parents[1]
LOOSE, WHOLE = "Zoe\u0308", "Zo\xeb"
posix = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full and POSIX pipes.")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*args, lines=""):
    return CliRunner().invoke(main, list(map(str, args)), input=lines, catch_exceptions=False)


def process(*args, **streams):
    """A real one, with the code page that Windows gives a pipe."""
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT)}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b"", **streams}
    return subprocess.run([sys.executable, "-m", "wanderer", *args], env=env, **streams)


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def test_redirected_output_is_utf8():
    assert process("roll", written("towns.txt", "Łódź")).stdout.decode().strip() == "Łódź"


def test_piped_answers_are_utf8():
    assert process("play", "k", "--seed", "1", input="note Łódź at last\n".encode()).returncode == 0
    assert "Łódź at last" in run("journal", "k").stdout


@posix
def test_a_full_disk_is_one_line_and_status_1():
    with open("/dev/full", "wb") as full:
        result = process("play", "--json", stdout=full)
    assert (result.returncode, result.stderr) == (1, b"Input or output failed: No space left on device.\n")


@posix
@pytest.mark.parametrize("args", [["--help"], ["odds", "--dt", "9"]])
def test_a_closed_pipe_is_one_line_and_status_1(args):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = process(*args, stdout=pipe)
    assert (result.returncode, result.stderr) == (1, b"Input or output failed: Broken pipe.\n")


@pytest.mark.parametrize(
    ("folder", "line"), [("saves", "saves"), ("saves", "play coast"), ("journeys", "play --journey mine")]
)
def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(home, monkeypatch, folder, line):
    def iterdir(path, real=Path.iterdir):
        # Permissions do not stop root, or anybody on Windows.
        if path == home / folder:
            raise PermissionError(13, "Permission denied")
        return real(path)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    result = run(*line.split())
    assert (result.exit_code, result.stderr) == (
        1,
        f"Cannot read the folder {home / folder}: Permission denied.\n",
    )


@pytest.mark.parametrize("line", ["export {} -o a.md", "play --crew {}", "journal ./{}", "crew -o {}/a.yaml"])
def test_a_name_too_long_for_the_system_gets_one_line(line):
    result = run(*line.format("x" * 300).split())
    assert result.exit_code == 1 and result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("platform", "shown"),
    [("linux", "trip 'my trip' 'R&D' 'a\\b.yaml'"), ("win32", 'trip "my trip" "R&D" a\\b.yaml')],
)
def test_a_hint_is_quoted_for_the_shell_that_it_is_typed_into(monkeypatch, platform, shown):
    monkeypatch.setattr(sys, "platform", platform)
    assert typed("trip", "my trip", "R&D", "a\\b.yaml") == shown


@pytest.mark.parametrize("save", ["k.wanderer", "./k.yaml"])
def test_no_output_replaces_a_save(save):
    open_game(save, crew=written("crew.yaml", "crew: [Al]")).close()
    before = Path(save).read_bytes()
    for line in (f"crew --from {save}", f"journal {save} --format md", "export first-steps --format json"):
        result = run(*line.split(), "-o", save, "--force")
        assert result.exit_code == 1 and "name of a save" in result.stderr
    with open_game(crew="crew.yaml") as game:
        assert game.send(f"crew {save} --force")["error"]
    assert Path(save).read_bytes() == before


def test_a_zip_or_a_save_given_as_text_is_named_for_what_it_is():
    open_game("k.wanderer").close()
    with zipfile.ZipFile("k.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write("k.wanderer")
    assert "is a zip archive" in run("play", "--journey", "k.zip").stderr
    assert "is a save" in run("play", "--crew", "k.wanderer").stderr


def test_a_format_1_event_that_lacks_a_field_is_damage():
    open_game("k.wanderer").close()
    sql("k.wanderer", "UPDATE journal SET events = ?", '[{"type": "journey", "text": "", "data": {}}]')
    result = run("journal", "k.wanderer")
    assert (result.exit_code, result.stderr) == (1, "k.wanderer is damaged. It was left as it is.\n")


def test_a_damaged_save_is_named_before_a_new_game_begins_in_its_place(home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "coast.wanderer").write_text("x" * 2000)
    assert "coast.wanderer is not a wanderer save, or is damaged" in run("play").stderr


@pytest.mark.parametrize(("stored", "asked"), [(LOOSE, WHOLE), (WHOLE, LOOSE), (json.dumps(LOOSE), WHOLE)])
def test_a_name_is_found_however_its_accent_was_stored_or_typed(stored, asked):
    crew = written("crew.yaml", f"crew: [{stored}, Ben]")
    shown = run("play", "--crew", crew, "--json", lines=f"sheet {asked}\n").stdout.splitlines()[-1]
    with open_game(crew=crew) as game:
        for told in (json.loads(shown), game.send(f"sheet {asked}")):
            assert "error" not in told and WHOLE in json.dumps(told["events"], ensure_ascii=False)


def test_a_loose_accent_in_a_format_1_save_is_found_too():
    with tarfile.open(ROOT / "tests" / "frozen" / "format1" / "saves.tar.xz") as archive:
        Path("k.wanderer").write_bytes(archive.extractfile("wasteland.give_order.offering.wanderer").read())
    for turn, packed in sql("k.wanderer", "SELECT turn, game FROM snapshots"):
        text = zlib.decompress(packed).decode()
        text = text.replace(json.loads(text)["state"]["crew"][0]["name"], LOOSE)
        sql("k.wanderer", "UPDATE snapshots SET game = ? WHERE turn = ?", zlib.compress(text.encode()), turn)
    with open_game("k.wanderer") as game:
        assert "error" not in game.send(f"sheet {LOOSE}")


def test_a_whole_sheet_that_lacks_one_score_is_told_which():
    sheet = """crew:
- name: Nell
  sketch: Filed maps of drowned places.
  bearing: Flare
  trade: Archivist
  pursuit: To learn what is souring the wells
  scores: {deft: 11, acuity: 13, resolve: 7}
  skills: [salvage, survival, chemistry, navigation, lore]
  role: forager
  abilities: [Forage]
  gear: [Sextant, Solvent, Chalk and Line, Splint Kit]
"""
    result = run("crew", "--check", written("crew.yaml", sheet))
    assert (result.exit_code, result.stderr) == (
        1,
        "crew.yaml:2: Nell: Give all four Scores or none. Add Vigor.\n",
    )
