import json
from fractions import Fraction
from itertools import product

import icepool
import pytest
from click.testing import CliRunner

from wanderer.cli import main
from wanderer.simulate.odds import reckon

DICE = {"broken": 2, "frayed": 4, "steady": 6, "sound": 8, "whole": 10}


def run(line):
    return CliRunner().invoke(main, ["odds", *line.split()])


def odds(line):
    return json.loads(run(f"{line} --json").stdout)


@pytest.mark.parametrize(
    ("line", "exact"),
    [
        *zip(
            (f"--dt {dt}" for dt in (4, 8, 12, 16, 20)), ("23/24", "17/24", "3/8", "1/12", "0"), strict=True
        ),
        *zip((f"--dt 12 --state {s}" for s in DICE), ("5/24", "7/24", "3/8", "11/24", "13/24"), strict=True),
        ("--dt 12 --favor 1", "509/864"),
        ("--dt 12 --gradient-favor 1", "197/432"),
        ("--dt 12 --rank 3 --favor 1", "725/864"),
        ("--dt 12 --rank 3 --favor 1 --state Frayed", "25/32"),
        ("--dt 20 --state sound", "1/96"),
        ("--dt 20 --state whole", "1/20"),
        ("--dt 12 --rank 2 --fatigue 2", "3/8"),
        ("--dt 12 --favor 5 --disfavor 3", "3/8"),
        ("--dt 12 --gradient-favor 1 --disfavor 1", "3/8"),
    ],
)
def test_the_rulebooks_figures(line, exact):
    assert odds(line)["success"] == exact


def test_a_failure_that_reads_positive():
    assert [odds(f"--dt {dt}")["outcomes"]["failure_positive"] for dt in (12, 16)] == ["5/72", "1/8"]


@pytest.mark.parametrize("state", DICE)
@pytest.mark.parametrize(("favor", "gradient", "disfavor"), [(0, 0, 0), (3, 0, 0), (1, 2, 0), (0, 0, 2)])
def test_all_six_outcomes_agree_with_icepool(state, favor, gradient, disfavor):
    sides = DICE[state]
    resolution = icepool.d12.lowest(1 + disfavor) if disfavor else icepool.d12.highest(1 + favor)
    smaller = icepool.d(sides).highest(1 + gradient)
    for dt, rank in product((4, 12, 17, 24), (-2, 3)):

        def outcome(big, small, needed=dt - rank):
            reading = {1: "negative", sides: "positive"}.get(small, "standard")
            return f"{'success' if big + small >= needed else 'failure'}_{reading}"

        die = icepool.map(outcome, resolution, smaller)
        ours = reckon(dt, state, rank, favor, gradient, disfavor)["outcomes"]
        assert {name: Fraction(chance) for name, chance in ours.items()} == {
            n: die.probability(n) for n in ours
        }
        assert sum(map(Fraction, ours.values())) == 1


@pytest.mark.parametrize(
    ("line", "better"),
    [
        ("--dt 12", "resolution"),
        ("--dt 22 --state whole --favor 3", "resolution"),
        ("--dt 12 --disfavor 1", "neither"),
        ("--dt 30", "neither"),
    ],
)
def test_which_die_favor_does_more_on(line, better):
    assert odds(line)["favor_does_more_on"] == better


def test_favor_is_never_better_all_on_the_gradient_die():
    for dt, state, favor, disfavor in product(range(2, 24), DICE, (1, 2, 3), (0, 1, 2)):
        first, *_, last = reckon(dt, state, 0, favor, 0, disfavor)["placements"]
        assert Fraction(first["success"]) >= Fraction(last["success"])


def test_the_bars_name_the_dice_the_score_and_a_better_split():
    shown = " ".join(run("--dt 16 --state whole --favor 3 --fatigue 1").stdout.split())
    assert "Whole: (best of 4d12) + d10 - 1 against DT 16" in shown
    assert "Score of 9 would fail" in shown and "Split between the two" in shown
    assert "cannot be taken" in run("--dt 8 --disfavor 1").stdout


@pytest.mark.parametrize("line", ["", "--dt x", "--dt 12 --state fine", "--dt 12 --favor -1"])
def test_a_bad_call(line):
    assert run(line).exit_code == 2
