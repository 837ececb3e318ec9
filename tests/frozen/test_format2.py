"""Format-2 saves, and the first record and pack, open whole. Never regenerate or edit anything in `format2`.

The saves stop at questions that format 1 lacks and at the commonest ones, and are named GAME.STEP.QUESTION.
They keep their last three answers. GAME.whole keeps thirty, and so does wasteland.pack, which needs the zip.
"""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from tests.frozen.test_format1 import holds, play_on
from wanderer import games, open_game
from wanderer.cli import main
from wanderer.engine.game import Game
from wanderer.saves.store import read_journal

FROZEN = Path(__file__).parent / "format2"
with tarfile.open(FROZEN / "saves.tar.xz") as archive:
    SAVES = {member.name: archive.extractfile(member).read() for member in archive}


def thawed(name, folder):
    (folder / name).write_bytes(SAVES[name])
    return folder / name


def run(*words):
    result = CliRunner().invoke(main, [*map(str, words)])
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


@pytest.fixture
def table(tmp_path):
    """A GM's folder after week one."""
    return shutil.copytree(FROZEN, tmp_path / "table", ignore=shutil.ignore_patterns("*.xz"))


@pytest.mark.parametrize("name", [name for name in SAVES if name.count(".") == 3])
def test_a_save_opens_whole_at_its_question_and_plays_on(name, tmp_path, library):
    path = thawed(name, tmp_path)
    rules, _, key, _ = name.split(".")
    stored = read_journal(path).snapshot
    loaded = Game(games.ruleset(rules), library)
    loaded.restore(stored)
    assert holds(json.loads(loaded.snapshot()), json.loads(stored))
    with open_game(path) as game:
        assert game.start["question"]["key"] == key
        play_on(game, game.start, 6)


@pytest.mark.parametrize("rules", games.RULES)
def test_a_whole_save_can_be_undone_and_finished(rules, tmp_path):
    with open_game(thawed(f"{rules}.whole.wanderer", tmp_path)) as game:
        for _ in range(25):
            told = game.send("undo")
            assert "error" not in told
        assert play_on(game, told, 2000)["question"] is None


def test_a_pack_installs_and_the_save_that_needs_it_plays_on(tmp_path):
    run("pack", "add", FROZEN / "ashfall.zip")
    run("pack", "check", FROZEN / "ashfall.zip")
    path = thawed("wasteland.pack.wanderer", tmp_path)
    assert "ashfall" in str(read_journal(path).origin)
    with open_game(path) as game:
        assert play_on(game, game.start, 30)["question"]


def test_a_record_says_what_it_said(table):
    told = run("record", table / "record.yaml")
    assert "4 Legs passed against a Count of 4" in told
    assert "4 Stores and 2 salvage" in told
    assert "They argued about the map." in told
    assert (told.count("Wronged:"), told.count("Helped:")) == (1, 2)


def test_week_two_follows_from_the_record(table):
    run("road", "--after", table / "record.yaml", "--legs", "4", "--seed", "1", "-o", table / "week2.yaml")
    first, second = (yaml.safe_load((table / f"week{n}.yaml").read_text()) for n in (1, 2))
    assert second["origin"] == first["destination"]
    assert not {leg["id"] for leg in first["legs"]} & {leg["id"] for leg in second["legs"]}


def test_a_crew_with_traits_walks_a_road_with_scenes():
    with open_game(crew=FROZEN / "crew.yaml", journey=FROZEN / "week1.yaml", seed="1") as game:
        assert play_on(game, game.start, 2000)["question"] is None
