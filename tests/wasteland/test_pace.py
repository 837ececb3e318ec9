"""Travel Pace, and changing it."""

from itertools import product

import pytest

from tests.wasteland.support import Table, card, person
from wanderer.wasteland.cards.card import Hazard
from wanderer.wasteland.components.terms import PACES
from wanderer.wasteland.gm.journey.pace import set_pace
from wanderer.wasteland.state.campaign import Stop


def road(*crew, **setup):
    """Eight Legs with Trouble at the sixth, and a spare."""
    table = Table(*crew, **setup)
    journey = table.state.this_journey
    journey.heard["wolves"] = card(id="wolves", kind="trouble")
    journey.stops[5], journey.reserve = Stop(["wolves"]), [Stop(["test-river"])]
    return table


def has_trouble(table):
    return any(stop.cards == ["wolves"] for stop in table.state.this_journey.stops)


@pytest.mark.parametrize(("pace", "legs", "days"), [("fast", 7, 3), ("average", 8, 2), ("careful", 9, 0)])
def test_pace_changes_the_legs_and_the_door_but_not_the_count(pace, legs, days):
    table = road()
    table.state.leg = None
    journey = table.run("choose_pace").answer(pace).state.this_journey
    assert (len(journey.stops), journey.spare_days, journey.count) == (legs, days, 5)
    assert has_trouble(table) == (pace != "fast")


def test_the_days_that_careful_takes_do_not_come_back():
    table = road().run("change_pace").answer("careful").run("change_pace").answer("average")
    assert table.state.this_journey.spare_days == 1


def test_the_player_hears_which_paces_make_the_door():
    table = road()
    table.state.this_journey.delay = 2
    details = [option.detail for option in table.run("change_pace").question.options]
    assert ["misses the Door" in detail for detail in details] == [False, False, True]


@pytest.mark.parametrize(("pace", "fatigue"), [("fast", [1, 3]), ("average", [0, 2]), ("careful", [0, 1])])
def test_every_leg_moves_fatigue_as_printed(pace, fatigue):
    table = road(person(0), person(1, fatigue=2))
    set_pace(table.stage, pace)
    assert [character.fatigue for character in table.run("end_leg", pace).state.crew] == fatigue


def test_fast_past_maximum_fatigue_is_a_collapse_at_camp():
    table = road(ada := person(fatigue=3)).run("end_leg", "fast")
    assert (ada.fatigue, len(table.said("collapse"))) == (3, 1)


def test_fast_outruns_hazards():
    table = road(leg=card(hazard=Hazard("Dusk.")))
    set_pace(table.stage, "fast")
    assert not table.run("present_leg", 0).state.this_leg.hazard


def test_no_run_of_changes_gains_a_leg_or_dodges_the_trouble():
    for paces in product(PACES, repeat=4):
        table = road()
        for pace in paces:
            set_pace(table.stage, pace)
        assert len(table.state.this_journey.stops) == 7 + PACES.index(pace), paces
        assert has_trouble(table) == (pace != "fast"), paces


def test_fast_is_not_offered_when_every_leg_ahead_is_pinned():
    table = road().walked(*["passed"] * 6)
    table.state.this_journey.stops[7].pinned = True
    assert table.run("change_pace").options == ["average", "careful"]


def test_a_leg_is_felt_at_the_pace_it_began_at():
    table = road(ada := person(fatigue=1)).run("change_pace").answer("careful").run("end_leg", "average")
    assert (ada.fatigue, len(table.state.this_journey.stops)) == (1, 9)


def test_once_careful_has_given_rest_its_extra_leg_stays():
    table = road(ada := person(fatigue=3))
    set_pace(table.stage, "careful")
    table.run("end_leg", "careful").run("change_pace").answer("average")
    assert (ada.fatigue, len(table.state.this_journey.stops)) == (2, 9)
    assert len(table.run("change_pace").answer("fast").state.this_journey.stops) == 8


def test_giving_up_careful_before_any_rest_gives_up_the_rest_too():
    table = road(ada := person(fatigue=3))
    set_pace(table.stage, "careful")
    table.run("change_pace").answer("average").run("end_leg", "careful")
    assert (ada.fatigue, len(table.state.this_journey.stops)) == (3, 8)
