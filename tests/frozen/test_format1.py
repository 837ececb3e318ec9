"""Files written by release 1.0 open whole, and play on. Never regenerate or edit anything in `format1`.

The saves stop at every step that asks a question, in both games, and are named GAME.STEP.QUESTION.
They keep their last three answers. The two named GAME.whole keep all of theirs.
"""

import json
import shutil
import tarfile
from pathlib import Path
from random import Random

import pytest

from wanderer import games, open_game
from wanderer.content.rolling import roll_named
from wanderer.engine.game import Game
from wanderer.saves.store import read_journal
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.settings import gm_rules

FROZEN = Path(__file__).parent / "format1"
with tarfile.open(FROZEN / "saves.tar.xz") as archive:
    SAVES = {member.name: archive.extractfile(member).read() for member in archive}


def thawed(name, folder):
    (folder / name).write_bytes(SAVES[name])
    return folder / name


def play_on(game, told, answers):
    for _ in range(answers):
        if told["question"]:
            told = game.send("")
            assert "error" not in told
    return told


def holds(now, then):
    """Whether everything stored is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("name", [name for name in SAVES if ".whole." not in name])
def test_a_save_opens_whole_at_its_question_and_plays_on(name, tmp_path, library):
    path = thawed(name, tmp_path)
    rules, _, key, _ = name.split(".")
    stored = read_journal(path).snapshot
    loaded = Game(games.ruleset(rules), library)
    loaded.restore(stored)
    assert holds(json.loads(loaded.snapshot()), json.loads(stored))
    with open_game(path) as game:
        assert (game.start["question"] or {"key": "over"})["key"] == key
        play_on(game, game.start, 6)


@pytest.mark.parametrize("rules", games.RULES)
def test_a_whole_save_can_be_undone_and_finished(rules, tmp_path):
    with open_game(thawed(f"{rules}.whole.wanderer", tmp_path)) as game:
        for _ in range(25):
            told = game.send("undo")
            assert "error" not in told
        assert play_on(game, told, 2000)["question"] is None


@pytest.mark.parametrize("rules", games.RULES)
def test_a_crew_file_walks_a_journey_file(rules):
    crew, journey = FROZEN / f"{rules}-crew.yaml", FROZEN / f"{rules}-journey.yaml"
    with open_game(crew=crew, journey=journey, seed="1") as game:
        names = [character["name"] for character in game.start["state"]["crew"]]
        assert names
        assert all(f"name: {name}" in crew.read_text() for name in names)
        assert play_on(game, game.start, 2000)["question"] is None


def test_tables_grammars_cards_and_house_rules_are_read(home):
    shutil.copytree(FROZEN / "tables", home / "tables")
    library, rng = games.user_library(), Random(1)
    assert {roll_named(library, "old-answers", rng) for _ in range(40)} == {"No", "010", "1:30"}
    assert "Dogs, after a sack of spelt" in {roll_named(library, "old-visitors", rng) for _ in range(60)}
    assert all_cards(library)["eel-lock"].title == "The Eel Lock"
    assert gm_rules(library).road.legs == 6
    assert library.warnings == []
