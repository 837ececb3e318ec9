import pytest

from tests.random_play import play_randomly
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.engine.ruleset import Setup


@pytest.mark.parametrize("size", range(1, 7))
def test_random_play_keeps_every_invariant(library, size):
    setup = Setup(RULESET.random_crew(library, "crew", size), journeys=2)
    events = play_randomly(RULESET, library, size, setup, manual=size % 2 == 0, reload_every=3)
    assert events[-1].type == "epilogue"
