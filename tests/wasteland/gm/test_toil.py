"""Fatigue is foretold, and falls on those who did the work."""

import pytest

from tests.wasteland.support import Table, person
from tests.wasteland.waypoint.town import inside, standing_with
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.terms import BARRED, KNOWN
from wanderer.wasteland.gm.costs import cost_text, pay


@pytest.mark.parametrize(
    ("spent", "warning"),
    [(0, ""), (2, " (Ada and Ben would drop)"), (3, " (3 would drop)"), (4, " (all would drop)")],
)
def test_a_cost_says_whom_it_would_drop(spent, warning):
    table = Table(*(person(id, fatigue=person().max_fatigue * (id < spent)) for id in range(4)))
    assert cost_text(table.stage, Cost(fatigue_all=1)) == f"1 Fatigue each{warning}"
    assert cost_text(table.stage, Cost(fatigue=1), "Dee").endswith("drop)") == (spent == 4)


def test_somebody_left_outside_the_gate_is_not_tired_by_the_work_within():
    table = inside(standing_with(KNOWN), standing_with(BARRED, 1))
    pay(table.stage, Cost(fatigue_all=1))
    assert [character.fatigue for character in table.state.crew] == [1, 0]
