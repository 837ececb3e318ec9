"""HP, Wounds, Fatigue, death and rest."""

import pytest

from tests.wasteland.support import Table, bands, person, states
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.rules.hooks import defense
from wanderer.wasteland.rules.vitality import can_lead, ease, harm, rest, tire


@pytest.mark.parametrize(("damage", "hp", "wounds"), [(4, 1, 0), (5, 0, 1), (50, 0, 1)])
def test_harm_comes_off_hp_and_being_downed_is_one_wound(damage, hp, wounds):
    harm(Table(ada := person()).stage, ada, damage, "of a fall")
    assert (ada.hp, ada.wounds) == (hp, wounds)


def test_the_downed_cannot_lead_and_take_no_more_wounds():
    stage = Table(ada := person(hp=0, wounds=1)).stage
    harm(stage, ada, 3, "of a fall")
    assert (ada.wounds, can_lead(stage, ada)) == (1, False)


def test_each_wound_lowers_both_defenses():
    stage = Table(ada := person(wounds=2)).stage
    assert [defense(stage, ada, which) for which in ("physical", "mental")] == [8, 8]


def test_a_wound_past_the_maximum_is_death_and_the_crew_keeps_the_gear():
    table = Table(ada := person(0, wounds=3), ben := person(1, wounds=2))
    rope = acquire(table.stage, "rope", ada)
    for character in (ada, ben):
        harm(table.stage, character, 5, "of a fall")
    assert (table.state.crew, ben.wounds) == ([ben], 3)
    assert (rope in table.state.storage, rope.state) == (True, "removed")
    assert [(grave.name, grave.where) for grave in table.state.graves] == [("Ada", "Test Bend")]


def test_what_only_the_dead_could_pack_is_left_behind():
    table = Table(ada := person(wounds=3, abilities=["tight-load"]), person(1), stores=34)
    harm(table.stage, ada, 5, "of a fall")
    assert table.state.stores == 30


def test_the_point_past_maximum_fatigue_drops_a_character_until_three_hours_of_rest():
    stage = Table(ada := person(fatigue=3, wounds=3)).stage
    tire(stage, ada)
    rest(ada, 2)
    assert (ada.fatigue, ada.able) == (3, False)
    rest(ada, 3)
    assert (ada.fatigue, ada.able) == (2, True)


def test_a_collapse_at_camp_only_rules_out_leading_the_next_leg():
    table = Table(ada := person(fatigue=2))
    tire(table.stage, ada)
    assert can_lead(table.stage, ada)
    tire(table.stage, ada, at_camp=True)
    assert ada.able
    leads = []
    for table.state.legs_begun in (1, 2, 3):
        leads.append(can_lead(table.stage, ada))
    assert (ada.fatigue, leads) == (3, [False, False, True])


def test_a_collapse_ends_when_fatigue_falls():
    stage = Table(ada := person()).stage
    tire(stage, ada, 9)
    ease(ada)
    assert (ada.fatigue, can_lead(stage, ada)) == (2, True)


@pytest.mark.parametrize(
    ("hours", "expected"),
    [(1, (1, 0, 1, 1)), (2, (2, 0, 1, 1)), (3, (3, 3, 0, 1)), (5, (3, 3, 0, 1)), (6, (3, 5, 0, 0))],
)
def test_rest_follows_the_printed_schedule_and_moves_no_state(hours, expected):
    rest(ada := person(energy=0, hp=0, fatigue=1, wounds=1, tracks=bands(body="frayed")), hours)
    assert (ada.energy, ada.hp, ada.fatigue, ada.wounds) == expected
    assert states(ada) == "frayed steady steady"


def test_rest_takes_a_wound_first_when_the_next_would_kill():
    rest(ada := person(fatigue=2, wounds=3), 3)
    assert (ada.fatigue, ada.wounds) == (2, 2)


def test_an_ordinary_camp_gives_back_half_of_hp_and_nothing_else():
    Table(ada := person(hp=0, energy=0, fatigue=1, wounds=1)).run("end_leg", "average")
    assert (ada.hp, ada.energy, ada.fatigue, ada.wounds) == (3, 0, 1, 1)
