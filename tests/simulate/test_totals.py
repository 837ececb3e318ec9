from random import Random

import pytest

from wanderer.simulate.totals import Totals

MET = ("met",)


def added(runs):
    totals = Totals()
    for run in runs:
        totals.add_run([(MET, x, 1) for x in run])
    return totals


def test_lone_journeys_get_wilsons_interval():
    share = added([[1]] * 600 + [[0]] * 400).share("met")
    assert (share.value, share.of) == (0.6, 1000)
    assert (share.low, share.high) == pytest.approx((0.5693, 0.6299), abs=1e-4)


def test_journeys_that_always_agree_count_as_one():
    alone, together = (added([[1] * n] * 60 + [[0] * n] * 40).share("met") for n in (1, 5))
    assert together.of == 500
    assert (together.low, together.high) == pytest.approx((alone.low, alone.high), abs=1e-3)


def test_the_interval_holds_the_truth_95_times_in_100_for_correlated_journeys():
    rng, held = Random(1), 0
    for _ in range(400):
        crews = [rng.choice((0.3, 0.9)) for _ in range(60)]
        share = added([[rng.random() < skill for _ in range(5)] for skill in crews]).share("met")
        held += share.low <= 0.6 <= share.high
    assert 0.92 <= held / 400 <= 0.98


def test_what_never_happened_is_still_uncertain():
    share = added([[0]] * 10).share("met")
    assert (share.value, share.low, round(share.high, 2)) == (0, 0, 0.28)
    assert added([[1, 0]]).share("met").high < 1
    assert Totals().share("met").of == Totals().mean("met").of == 0


def test_a_mean_has_the_usual_standard_error():
    mean = added([[2], [4], [6], [8]]).mean("met")
    assert (mean.value, mean.high - mean.value) == pytest.approx((5, 1.96 * (20 / 3 / 4) ** 0.5))


def test_merging_in_any_order_is_the_same_as_adding():
    rng = Random(2)
    runs = [[rng.random() < 0.5 for _ in range(rng.randint(1, 5))] for _ in range(50)]
    merged = added(runs[30:])
    merged.merge(added(runs[:30]))
    assert merged.share("met") == added(runs).share("met")
