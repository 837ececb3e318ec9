import pytest

from wanderer.engine.events import Event
from wanderer.simulate.totals import Totals
from wanderer.simulate.wasteland.measure import observe


def event(type, **data):
    return Event(type, "", data=data)


def leg(card, stores, result=None):
    opening = [event("rations", stores=stores), event("leg", card=card, kind="site", title=card.title())]
    return opening + [event("verdict", result=result)] * bool(result)


def arrival(passed, door=True, worn=0.0):
    return event("arrival", passed=passed, count=5, door=door, worn=worn)


def totals_of(*events):
    totals = Totals()
    totals.add_run(list(observe(events)))
    return totals


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        (arrival(6), "met"),
        (arrival(5), "met"),
        (arrival(4), "one_short"),
        (arrival(3), "worse"),
        (event("turned_back"), "worse"),
        (event("crew_lost"), "worse"),
    ],
)
def test_each_journey_has_one_result(ending, result):
    totals = totals_of(ending)
    assert [name for name in ("met", "one_short", "worse") if totals.share(name).value] == [result]


def test_a_campaign_is_measured_journey_by_journey():
    totals = totals_of(
        *(*leg("ford", 20, "failed"), *leg("mill", 16, "nothing"), arrival(5, door=False, worn=2 / 9)),
        *(*leg("ford", 10, "passed"), event("death"), arrival(2, worn=4 / 9)),
        *(*leg("ford", 0), event("death"), event("death"), event("crew_lost")),
    )
    assert [totals.share("journey", n).value for n in (1, 2, 3)] == [1, 0, 0]
    assert [totals.mean("stores", n).value for n in (1, 2)] == [10, 16]
    assert (totals.mean("deaths").value, totals.mean("passed").value, totals.share("well").value) == (
        1,
        3.5,
        0,
    )
    for key in (("worn",), ("door",), ("crew_lost",)):
        assert totals.share(*key).value == pytest.approx(1 / 3, abs=1e-6)
    assert totals.share("failed", "ford", "site", "Ford").value == pytest.approx(2 / 3, abs=1e-6)
    assert totals.share("nothing", "mill", "site", "Mill").value == 1
