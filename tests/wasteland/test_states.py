"""Bands, steps, refusing with Energy, and Overspend."""

import pytest

from tests.wasteland.support import Table, bands, person, states
from wanderer.engine.errors import Refused
from wanderer.wasteland.rules.states import (
    band_raises,
    lower_band,
    raise_band,
    step_down,
    step_up,
    threaten_step,
)


def falling(*crew, track="body", times=1):
    table = Table(*crew)
    for character in crew * times:
        threaten_step(table.stage, character, track, "the road")
    return table.run("settle_falls")


def test_a_state_moves_only_inside_its_band():
    stage = Table(ada := person()).stage
    assert [step_up(stage, ada, "mind", "luck") for _ in range(2)] == [True, False]
    for _ in range(3):
        step_down(stage, ada, "body", "cold")
    assert states(ada) == "frayed sound steady"
    steps = [(e.data["track"], e.data["from"], e.data["to"]) for e in stage.events if e.type == "step"]
    assert steps == [("mind", "steady", "sound"), ("body", "steady", "frayed")]


def test_a_raised_floor_lifts_the_state_and_never_passes_the_ceiling():
    stage = Table(ada := person(tracks=bands(body="frayed frayed steady", mind="steady steady whole"))).stage
    raise_band(stage, ada, "body", "floor")
    assert ada.tracks == bands(body="steady steady steady", mind="steady steady whole")
    assert {("body", "floor"), ("mind", "ceiling")}.isdisjoint(band_raises(ada))
    assert len(band_raises(ada)) == 4


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("frayed sound sound", "broken sound sound"),
        ("broken sound sound", "broken steady steady"),
        ("broken broken broken", "broken broken broken"),
    ],
)
def test_lowering_takes_the_floor_or_else_the_ceiling(before, after):
    lower_band(Table(ada := person(tracks=bands(body=before))).stage, ada, "body")
    assert ada.tracks == bands(body=after)


@pytest.mark.parametrize(("answer", "energy", "body"), [("", 2, "steady"), ("none", 3, "frayed")])
def test_one_energy_refuses_a_step(answer, energy, body):
    falling(ada := person()).answer(answer)
    assert (ada.energy, states(ada)) == (energy, f"{body} steady steady")


def test_a_step_at_the_floor_asks_and_costs_nothing():
    table = falling(ada := person(tracks=bands(body="frayed frayed sound")))
    assert (table.question, ada.energy, states(ada)) == (None, 3, "frayed steady steady")


def test_enter_keeps_energy_for_steps_that_go_below_steady():
    falling(ada := person(0, tracks=bands(body="sound")), ben := person(1)).answer("")
    assert (ada.energy, ben.energy) == (3, 2)


@pytest.mark.parametrize(
    ("line", "energy"),
    [
        ("ada", [2, 3, 3]),
        ("Ad", [2, 3, 3]),
        ("Ada, Ben", [2, 2, 3]),
        ("AL and ada", [2, 3, 2]),
        ("al", [3, 3, 2]),
    ],
)
def test_only_those_named_refuse(line, energy):
    crew = [person(0), person(1), person(2, name="Al", tracks=bands(body="sound"))]
    falling(*crew).answer(line)
    assert [character.energy for character in crew] == energy


def test_two_steps_are_refused_one_at_a_time():
    table = falling(ada := person(energy=1), times=2).answer("")
    assert (ada.energy, table.question.default) == (0, "none")
    assert (table.answer("").question, states(ada)) == (None, "frayed steady steady")


@pytest.mark.parametrize(
    ("answers", "fatigue", "wounds", "body"),
    [
        (["fatigue"], 1, 0, "steady"),
        (["wound", "yes"], 0, 1, "steady"),
        (["wound", ""], 0, 0, "frayed"),
        (["step"], 0, 0, "frayed"),
    ],
)
def test_an_overspend_is_a_fatigue_or_a_confirmed_wound(answers, fatigue, wounds, body):
    table = falling(ada := person(energy=0)).answer("ada", *answers)
    assert (ada.energy, ada.fatigue, ada.wounds, table.question) == (0, fatigue, wounds, None)
    assert states(ada).startswith(body)


def test_an_overspend_that_would_kill_says_so_twice():
    table = Table(ada := person(energy=0, wounds=3), person(1))
    threaten_step(table.stage, ada, "mind", "the road")
    table.run("settle_falls").answer("ada")
    assert table.question.options[1].detail == "this would kill Ada"
    table.answer("wound")
    assert "will kill Ada" in table.question.prompt
    assert table.question.default == "no"
    assert [character.name for character in table.answer("yes").state.crew] == ["Ben"]


def test_an_overspend_that_would_collapse_is_not_the_default():
    table = falling(person(energy=0, fatigue=3)).answer("ada")
    assert (table.question.default, table.question.options[0].detail) == ("step", "and drop")
    assert table.answer("fatigue").said("collapse")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("spirit", ["steady steady frayed", "steady sound frayed"]),
        ("ada mind, BEN b", ["steady frayed steady", "frayed sound steady"]),
        ("ada spirit", ["steady steady frayed", "steady steady steady"]),
    ],
)
def test_the_player_picks_the_track(line, expected):
    table = Table(person(0), person(1, tracks=bands(mind="sound"))).run("choose_tracks", "hunger", 0, 0, 1)
    with pytest.raises(Refused, match="no track"):
        table.answer("ada leg")
    assert [states(character) for character in table.answer(line).state.crew] == expected
