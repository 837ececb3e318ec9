import pytest

from tests.playthroughs.record import FOLDER, GAMES, playthrough


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_as_it_was_recorded(name):
    """If the difference is meant, run `python -m tests.playthroughs.record` and read the diff."""
    assert playthrough(name).splitlines() == (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
