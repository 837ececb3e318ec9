from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, Table
from wanderer.dungeonpunk.pools import chances, read
from wanderer.engine.errors import Refused


@pytest.mark.parametrize("dice", range(-1, 6))
def test_the_odds_of_a_pool_match_every_way_it_can_fall(dice):
    rolls = list(product(range(1, 7), repeat=dice if dice > 0 else 2))
    counts = Counter(read(dice, faces) for faces in rolls)
    assert chances(dice) == pytest.approx({name: counts[name] / len(rolls) for name in chances(dice)})


@pytest.mark.parametrize(
    ("dice", "faces", "outcome"),
    [
        (2, [1, 3], "failure"),
        (2, [4, 1], "twist"),
        (1, [5], "twist"),
        (3, [2, 6, 5], "success"),
        (3, [6, 1, 6], "crit"),
        (0, [6, 3], "failure"),
        (-1, [6, 6], "success"),
    ],
)
def test_the_highest_die_counts_or_below_one_die_the_lower_of_two(dice, faces, outcome):
    assert read(dice, faces) == outcome


def test_a_push_and_an_assist_each_add_a_die_for_their_stress(library):
    table = Table(library, ANN, BO).play("push", [6, 1])
    assert (table.ann.stress, table.last.stress) == (2, 1)
    assert table.said("pool")[0].data == {
        "who": "Ann",
        "dice": 2,
        "faces": [6, 1],
        "outcome": "success",
        "doing": "Perilous Journey",
        "xp": 0,
    }


@pytest.mark.parametrize(("stress", "encumbered"), [(5, False), (6, True)])
def test_gear_rations_and_stress_over_twelve_weight_encumber(library, stress, encumbered):
    table = Table(library, replace(ANN, gear=("maul", "rope"))).command(f"set Ann stress {stress}")
    assert (table.ann.weight, table.ann.encumbered) == (7 + stress, encumbered)


def test_the_encumbered_lose_a_die_and_neither_push_nor_assist(library):
    table = Table(library, ANN, BO, aids=["map", "mounts"]).command("set Bo stress 12")
    assert "assist" not in table.ids
    table.play("lead bo")
    assert "push" not in table.ids
    table.play("march", [4]).play("danger")
    with pytest.raises(Refused, match="Bo is encumbered"):
        table.play("push bo")


def test_forward_is_spent_on_the_next_roll(library):
    table = Table(library).command("set Ann forward yes").play("march", [6]).play("march", [6, 6])
    assert table.said("pool")[0].data["dice"] == 0


def test_an_impairment_costs_a_die_on_that_stat_alone(library):
    table = Table(library, ANN, BO).command("set Ann impaired str dex").meet().play("go", [4], [4, 4])
    assert [event.data["dice"] for event in table.said("pool")] == [1, 2]
