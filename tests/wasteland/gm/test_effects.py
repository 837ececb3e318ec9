import pytest

from tests.wasteland.support import Table, person
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm import costs
from wanderer.wasteland.gm.effects import COSTS, Page, check_rows

SAMPLES = {"item": "rope", "rumor": True, "rest": True, "step_up": "body"}


def each_field(schema):
    return [schema(**{field: SAMPLES.get(field, 1)}) for field in schema.__struct_fields__]


def test_a_field_without_a_row_is_refused():
    class Dearer(Cost, frozen=True):
        teeth: int = 0

    with pytest.raises(TypeError, match="teeth"):
        check_rows(Dearer, COSTS)


@pytest.mark.parametrize("cost", each_field(Cost))
def test_every_cost_is_worded_printed_and_taken_either_before_or_after(cost):
    stage = Table(person(0), person(1)).stage
    assert costs.cost_text(stage, cost)
    assert costs.printed_text(cost, Page(0, str))
    assert {costs.goods_of(cost), costs.toil_of(cost)} == {cost, Cost()}
    assert costs.bill(stage, cost) != Cost()


@pytest.mark.parametrize("gain", each_field(Gain))
def test_every_gain_is_worded_and_printed(gain):
    assert costs.gain_text(Table(person(0)).stage, gain)
    assert costs.printed_text(gain, Page(0, str))


def test_a_cost_is_told_before_what_it_leads_to():
    stage = Table(person(0), person(1)).stage
    stage.events.clear()
    costs.pay(stage, Cost(days=30))
    assert [event.type for event in stage.events] == ["cost", "door"]


def test_a_road_s_total_rounds_each_share_and_leaves_out_what_one_person_bears():
    slow = Cost(stores_a_head=0.5, days=1, hp=2)
    assert costs.total_of([slow, slow], 3) == Cost(stores=4, days=2)
