from itertools import pairwise
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wanderer.content.dice import dice_named, read_dice
from wanderer.content.ranges import chances, likely_dice, read_range
from wanderer.engine.errors import Refused

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
d = icepool.d


def ways(text):
    totals, below = read_dice(text).odds()
    return {total: high - low for total, (low, high) in zip(totals, pairwise(below), strict=True)}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2D6 + 1", 2 @ d(6) + 1),
        ("d%", d(100)),
        ("d66", d(6) * 10 + d(6)),
        ("1d6;1d6", d(6) * 10 + d(6)),
        ("d666", d(6) * 100 + d(6) * 10 + d(6)),
        ("4d6kh3", d(6).highest(4, 3)),
        ("2d20kl", d(20).lowest(2, 1)),
        ("1d4×10", d(4) * 10),
        ("d8-d4", d(8) - d(4)),
        ("4dF", 4 @ (d(3) - 2)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("3d4dh", d(4).lowest(3, 2)),
        ("(2d6+6)*5", (2 @ d(6) + 6) * 5),
        ("2 + d4 x 10", d(4) * 10 + 2),
        ("-d4*d4", -d(4) * d(4)),
        ("1d8/2", d(8) // 2),
        ("ceil(d6/2)", (d(6) + 1) // 2),
        ("2d3!", 2 @ d(3).explode(depth=20)),
        ("d4x", d(4).explode(depth=20)),
    ],
)
def test_odds_agree_with_icepool(text, die):
    assert ways(text) == dict(die.items())
    rng = Random(1)
    assert {read_dice(text).roll(rng) for _ in range(200)} <= set(die)


@seeded
@given(st.integers(1, 6), st.integers(1, 12), st.integers(-9, 9))
def test_any_plain_dice(count, sides, bonus):
    assert ways(f"{count}d{sides}{bonus:+}") == dict((count @ d(sides) + bonus).items())


@seeded
@given(st.text("0123456789dkhl+-*;%!() ", max_size=10))
def test_any_text_is_dice_or_not_or_refused(text):
    try:
        dice = read_dice(text)
    except Refused as error:
        assert "limit" in str(error)
    else:
        assert dice is None or dice.roll(Random(1)) == dice.roll(Random(1))


@pytest.mark.parametrize(
    "text", ["1001d6", "d1000001", "0d6", "d0", "2d6kh3", "d6" + "+1" * 20, "9" * 30 + "d6", "(" * 400 + "d6"]
)
def test_limits(text):
    with pytest.raises(Refused, match="limit"):
        read_dice(text)


@pytest.mark.parametrize("text", ["", "7", "dog", "2d6+", "d6 wolves", "weather", "(d6", "d6 2", "2d6r1"])
def test_not_dice(text):
    assert read_dice(text) is None


def test_a_die_stops_exploding():
    assert read_dice("d1!").roll(Random(1)) == 21


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Crowd (4dF)", "4dF"),
        ("dice: 2d20kh1", "2d20kh1"),
        ("Purse, (1d4 + 1) x 10 coins", "(1d4 + 1) x 10"),
        ("Level 2 d6-Weather", "d6"),
        ("Mood (2d6 at night)", "2d6"),
        ("1d6;1d6", "1d6;1d6"),
        ("Old PDF, 2nd6", ""),
    ],
)
def test_dice_in_a_header(text, dice):
    assert dice_named(text) == dice


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("01–05", [1, 2, 3, 4, 5]),
        ("99–00", [99, 100]),
        ("00", [100]),
        ("9-0", [9, 10]),
        ("13,14", [13, 14]),
        ("2 or less", [0, 1, 2]),
        ("99 or more", [99, 100]),
        ("99+", [99, 100]),
        ("**7**", [7]),
        ("<2", [0, 1]),
        ("3 to 4", [3, 4]),
        ("1-2;5-6", [15, 16, 25, 26]),
    ],
)
def test_ranges(text, numbers):
    assert [n for n in range(101) if any(low <= n <= high for low, high in read_range(text))] == numbers


@pytest.mark.parametrize("text", ["", "8-1", "1:30", "d6", "two", "Jan-08", "7-,9"])
def test_not_ranges(text):
    assert read_range(text) is None


@pytest.mark.parametrize(
    ("rolls", "wanted"),
    [
        ("2,3-11,12", [1, 34, 1]),
        ("2 or less,3-11,12+", [1, 34, 1]),
        ("3-4,5-18", [4, 212]),
        ("11-16,21-66", [6, 30]),
        ("1-10,11-66", [10, 56]),
        ("00-09,10-99", [10, 90]),
    ],
)
def test_dice_that_are_not_named(rolls, wanted):
    rows = [read_range(roll) for roll in rolls.split(",")]
    assert chances(likely_dice(rows), rows) == (wanted, [])


@seeded
@given(st.lists(st.tuples(st.integers(1, 20), st.integers(0, 6)), min_size=1, max_size=8))
def test_each_face_goes_to_one_row_and_every_fault_is_told(starts):
    rows = [[(low, min(20, low + more))] for low, more in starts]
    holders = [[row for row in rows if row[0][0] <= face <= row[0][1]] for face in range(1, 21)]
    found, faults = chances("d20", rows)
    assert sum(found) == sum(map(bool, holders))
    assert any("gap" in fault for _, fault in faults) == (not all(holders))
    assert any("overlap" in fault for _, fault in faults) == any(len(held) > 1 for held in holders)
