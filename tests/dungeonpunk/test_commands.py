import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, Table
from wanderer.engine.errors import Refused


def test_sheet_and_road_show_where_things_stand(library):
    table = Table(library, replace(ANN, gear=("mail",), moves=("forager",)), BO).meet().play("bribe")
    assert "Weight 3 of 12: mail shirt (Weight 2), 3 rations" in table.command("sheet an").events[0].text
    assert [event.text.split("\t")[0] for event in table.command("sheet").events[:2]] == ["Ann", "Bo"]
    assert "Day 1: The Gate, overcome" in table.command("road").events[0].text


def test_set_takes_names_of_several_words_and_a_new_name_reaches_the_bonds(library):
    table = Table(library, replace(ANN, name="Ann Day"), replace(BO, bonds=("Ann Day snores.",)))
    table.command("set ann day STR 4").command("set Ann Day name Żaneta").command("set MAP yes")
    assert (table.ann.stats["str"], table.last.bonds, table.state.aids) == (4, ["Żaneta snores."], ["map"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("set", "Type set NAME"),
        ("set Ann hp 11", "from 0 to 10"),
        ("set Cy hp 1", "no character"),
        ("set Ann name bo", "already has"),
        ("set progress x", "whole number"),
        ("overrule", "Type overrule"),
        ("overrule overcome", "no Danger"),
        ("overrule Ann lives", "not dead"),
        ("overrule Ann crit", "no Struggle"),
    ],
)
def test_a_bad_correction_says_why_and_changes_nothing(library, line, message):
    table = Table(library, ANN, BO)
    before = encode(table.state)
    with pytest.raises(Refused, match=message):
        table.command(line)
    assert encode(table.state) == before


def test_a_struggle_can_be_overruled_before_its_half_is_chosen(library):
    table = Table(library).meet().play("go", [4, 1]).command("overrule Ann crit")
    assert table.said("overrule") and (table.trip.progress, table.ann.hp) == (1, 10)


@pytest.mark.parametrize(("ruling", "progress"), [("overcome", 1), ("skip", 0)])
@pytest.mark.parametrize("rolled", [False, True])
def test_a_scene_can_be_overruled_at_no_cost(library, ruling, progress, rolled):
    table = Table(library).meet()
    if rolled:
        table.play("go", [4, 1])
    table.command(f"overrule {ruling}")
    assert (table.trip.progress, table.trip.light, table.ann.hp, table.key) == (progress, 7, 10, "travel")


def test_a_death_can_be_overruled(library):
    table = Table(library, ANN, BO).meet().command("set Ann hp 1").play("ann").play("Lift")
    table.play("go", [1, 1], [6, 6], [6], [1]).command("overrule ann lives")
    assert (table.ann.dead, table.ann.hp) == (False, 0)


def test_a_new_name_leaves_longer_words_in_the_bonds_alone(library):
    table = Table(library, ANN, BO).meet()
    table.ann.bonds = ["Bo once sold Bo's Boots."]
    assert table.command("set Bo name Cy").ann.bonds == ["Cy once sold Cy's Boots."]
