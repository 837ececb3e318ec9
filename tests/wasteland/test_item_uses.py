import pytest

from tests.wasteland.support import Table, person
from wanderer.wasteland.components.terms import BROKEN, FRAYED, SKILLS, STEADY
from wanderer.wasteland.gm.camp.item_uses import item_actions
from wanderer.wasteland.rules.equipment import acquire, activate, find, put_away, slots_used


def having(id, *crew, **setup):
    table = Table(*crew, **setup)
    acquire(table.stage, id)
    return table


def timely(table):
    return {action.id: action.timely for action in item_actions(table.stage)}


@pytest.mark.parametrize(
    ("id", "mild", "dire"),
    [
        ("bandages", {"hp": 3}, {"hp": 1}),
        ("splint-kit", {"wounds": 1}, {"wounds": 2}),
        ("sealed-ampoules", {"wounds": 2}, {"wounds": 3}),
    ],
)
def test_a_single_use_thing_is_raised_only_in_real_need(id, mild, dire):
    assert timely(having(id, person())) == {}
    assert timely(having(id, person(**mild))) == {id: False}
    assert timely(having(id, person(**dire))) == {id: True}


def test_a_broken_thing_cannot_be_used():
    table = having("bandages", person(hp=1))
    find(table.stage, ["bandages"]).broken = True
    assert timely(table) == {}
    assert table.run("use_item", "bandages").state.crew[0].hp == 1


def test_bandages_go_to_the_worst_hurt_by_default_and_are_used_up():
    table = having("bandages", person(0, hp=4), person(1, hp=1)).run("use_item", "bandages").answer("")
    assert [character.hp for character in table.state.crew] == [4, 4]
    assert find(table.stage, ["bandages"]) is None


def test_a_splint_removes_a_wound_from_whoever_the_player_names():
    table = having("splint-kit", person(0, wounds=1), person(1, wounds=2))
    table.run("use_item", "splint-kit").answer("ada")
    assert [character.wounds for character in table.state.crew] == [0, 2]


@pytest.mark.parametrize("id", ["medicine-chest", "stolen-medicine"])
def test_medicine_spends_a_store_and_helps_each_character_once_a_journey(id):
    ada = person(hp=1)
    ada.tracks["body"].state = FRAYED
    assert timely(having(id, person(hp=1), stores=0)) == {}
    table = having(id, ada).run("use_item", id)
    assert (table.state.stores, ada.hp, ada.tracks["body"].state) == (19, 3, STEADY)
    assert (find(table.stage, [id]).state, slots_used(ada)) == ("active", 0)
    assert timely(table) == {}


@pytest.mark.parametrize(
    ("faces", "wounds", "hp"), [([1, 9, 3], 0, 3), ([1, 9, 6], 0, 4), ([1, 8, 3], 1, 1), ([1, 2, 1], 1, 1)]
)
def test_surgery_has_the_kits_favor_and_never_downs_the_patient(faces, wounds, hp):
    ada = person(wounds=1, hp=3)
    having("surgeons-kit", ada, person(1)).run("use_item", "surgeons-kit").answer("cut", faces=faces)
    assert (ada.wounds, ada.hp) == (wounds, hp)


def test_surgery_may_take_the_score():
    ada, ben = person(wounds=1), person(1, (10, 10, 12, 10))
    having("surgeons-kit", ada, ben).run("use_item", "surgeons-kit").answer("score")
    assert ada.wounds == 0


def test_stimulants_remove_two_fatigue_and_take_three_back_two_legs_later():
    ada = person(fatigue=2)
    table = having("stimulants", ada).run("use_item", "stimulants")
    felt = []
    for _ in range(3):
        table.run("end_leg", "average")
        felt.append(ada.fatigue)
        table.state.legs_begun += 1
    assert felt == [0, 0, 3]


def test_ampoules_cure_hp_wounds_and_body():
    ada = person(hp=1, wounds=3)
    ada.tracks["body"].floor = ada.tracks["body"].state = BROKEN
    having("sealed-ampoules", ada).run("use_item", "sealed-ampoules")
    assert (ada.hp, ada.wounds, ada.tracks["body"].state) == (5, 0, STEADY)


def test_the_goat_is_safe_until_the_food_runs_out():
    assert timely(having("goat")) == {"goat": False}
    table = having("goat", stores=3)
    assert timely(table) == {"goat": True}
    assert table.run("use_item", "goat").state.stores == 9
    assert find(table.stage, ["goat"]) is None


@pytest.mark.parametrize(("faces", "salvage"), [([1, 1], 0), ([1, 3], 1), ([9, 3], 2), ([9, 6], 4)])
def test_a_scrap_bag_sorts_into_salvage(faces, salvage):
    assert having("scrap-bag").run("use_item", "scrap-bag", faces=faces).state.salvage == salvage


def test_an_archive_case_teaches_a_mind_skill_that_the_reader_lacks():
    ada = person(skills=list(SKILLS[7:13]))
    table = having("archive-case", ada)
    assert timely(table) == {"archive-case": False}
    table.run("use_item", "archive-case")
    assert ada.skills[-1] == "lore"


def test_the_radio_tells_of_the_road_once_a_journey():
    table = having("radio").run("use_item", "radio", faces=[6])
    assert sum(stop.known for stop in table.state.this_journey.stops) == 3
    assert (table.state.this_journey.delay, timely(table)) == (-1, {})


def test_something_may_answer_the_radio():
    table = having("radio", person()).run("use_item", "radio", faces=[1]).answer("none")
    assert table.state.crew[0].tracks["spirit"].state == FRAYED


def test_an_active_item_frees_its_slot_and_goes_on_the_cart_if_that_is_filled():
    table = Table(ada := person())
    for id in ("rope", "lantern", "bedroll"):
        acquire(table.stage, id, ada)
    activate(ada.gear[0])
    acquire(table.stage, "bandages", ada)
    assert (len(ada.gear), slots_used(ada)) == (4, 3)
    put_away(table.stage)
    assert (len(ada.gear), slots_used(ada), len(table.state.storage)) == (3, 3, 3)
