import pytest

from tests.dungeonpunk.table import ANN, BO, Table
from wanderer.dungeonpunk.cards import Gain
from wanderer.dungeonpunk.effects import receive


@pytest.mark.parametrize(("everyone", "left"), [(False, ["con"]), (True, [])])
def test_a_cure_lifts_the_impairments_of_whoever_it_is_for(library, everyone, left):
    table = Table(library, ANN, BO).command("set Ann impaired wis").command("set Bo impaired con")
    receive(table.game.stage, Gain(cure=True, everyone=everyone), table.ann)
    assert (table.ann.impaired, table.last.impaired) == ([], left)
