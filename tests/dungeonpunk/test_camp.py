import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, RAIN, Table
from wanderer.engine.errors import Refused


def camped(library, *sheets, light=1, **cards):
    return Table(library, *sheets, **cards).command(f"set light {light}").play("camp")


def test_eating_and_daylight_each_add_a_die(library):
    table = camped(library, ANN, BO).play("eat", [4, 1])
    assert (table.said("pool")[0].data["dice"], table.state.rations) == (2, 4)
    assert camped(library).play("fast", [4]).state.rations == 3
    dark = Table(library).command("set light 0")
    assert dark.key == "camp" and dark.play("eat", [4]).said("pool")[0].data["dice"] == 1


def test_one_ration_short_loses_the_die_and_nothing_else(library):
    table = Table(library, replace(ANN, hp=20), BO)
    for line in ("Ann rations 1", "Bo rations 0", "Ann hp 2", "Bo stress 9", "light 2"):
        table.command(f"set {line}")
    table.play("camp").play("eat", [4])
    assert (table.ann.hp, table.ann.stress, table.last.stress, table.state.rations) == (2 + 8, 0, 9 - 8, 1)


def test_stress_taken_for_the_roll_outlasts_the_night(library):
    assert camped(library).play("push", [4, 1, 1]).ann.stress == 2


def test_a_table_may_charge_stress_for_hunger(library):
    table = camped(library, house={"hunger_stress": 2}).play("fast", [4])
    assert table.ann.stress == 2


@pytest.mark.parametrize(("light", "hours"), [(3, 9), (0, 6), (-2, 4), (-9, 1)])
def test_every_hour_of_the_night_is_rest(library, light, hours):
    table = Table(library, replace(ANN, hp=20)).command("set Ann hp 1").command("set Ann stress 9")
    table.trip.light = light
    table.command("set coin 1")
    if light > 0:
        table.play("camp")
    table.play("eat", [4] if light <= 0 else [4, 4])
    assert (table.ann.hp, table.ann.stress) == (1 + hours, 9 - hours)


@pytest.mark.parametrize(("faces", "picks"), [([6, 6], 2), ([6, 1], 2), ([5, 1], 1), ([3, 1], 1)])
def test_a_success_gives_each_two_choices_and_anything_else_one(library, faces, picks):
    table = camped(library, ANN, BO).play("eat", faces).play("go")
    assert [event.data["who"] for event in table.said("pastime")] == ["Ann", "Bo"] * picks
    assert table.key == ("hardship" if max(faces) < 4 else "travel")


def test_a_hardship_can_strike_before_the_choices(library):
    table = camped(library, hardship=replace(RAIN, strikes="before")).play("eat", [1, 1]).play("sit")
    assert (table.ann.stress, table.key) == (2, "pastimes")


def spent(library, *answers, rolls=(), ann=ANN):
    """Ann, hurt and impaired, makes her one choice while Bo rests soundly."""
    table = Table(library, replace(ann, gear=("herbs",)), BO, house={"night_rest": 0})
    table.command("set Ann hp 1").command("set Ann impaired str").command("set light 1").play("camp")
    table.play("lead bo").play("eat", [4, 1]).play("bo").play("sleep").play("ann")
    for answer in answers:
        table.play(answer)
    return table.play("go", *rolls)


def test_tending_gives_back_half_of_max_hp(library):
    assert spent(library, "tend").ann.hp == 1 + 1 + 5


@pytest.mark.parametrize("pastime", ["share", "listen"])
def test_sharing_or_listening_gives_the_other_one_xp(library, pastime):
    table = spent(library, pastime)
    assert (table.ann.xp, table.last.xp) == (0, 1)


def test_treating_an_impairment_uses_a_resource(library):
    ann = spent(library, "cure").ann
    assert (ann.impaired, ann.gear[0].label) == ([], "herbs (2 uses)")


def test_resting_soundly_gives_a_die_forward(library):
    assert spent(library, "sleep").ann.forward


def test_scavenging_gives_a_d4_of_rations(library):
    assert spent(library, "scavenge", rolls=[[4]]).state.rations == 6 - 2 + 4


def test_a_story_draws_on_a_bond(library):
    table = (
        Table(library, ANN, replace(BO, bonds=("Ann owes me #a# goat.",))).play("camp").play("eat", [4, 1])
    )
    table.play("ann").play("listen").play("go")
    assert any("Ann owes me #a# goat." in event.text for event in table.said("story"))


@pytest.mark.parametrize(("xp", "answer", "left"), [(5, "forager", 0), (15, "raise-str", 0), (6, "save", 6)])
def test_grow_buys_a_move_for_five_xp_or_a_stat_for_fifteen(library, xp, answer, left):
    table = Table(library).command(f"set Ann xp {xp}").play("rest 1")
    assert ("raise-str" in table.ids) == (xp == 15)
    table.play(answer)
    assert (table.ann.xp, table.ann.stats["str"]) == (left, 2 + (answer == "raise-str"))
    assert [move.id for move in table.ann.moves] == ["forager"] * (answer == "forager")
    assert table.play("rest 1").key == "travel"


def test_tending_never_gives_more_than_half(library):
    assert spent(library, "tend", ann=replace(ANN, hp=9)).ann.hp == 1 + 1 + 4


def test_each_bond_is_confided_once_whoever_it_is_about(library):
    table, told = Table(library, replace(ANN, bonds=("I hate geese.", "Bo owes me.")), BO), []
    for _ in range(3):
        table.command("set day 1").command("set Bo forward no").play("camp").play("eat", [4, 1]).play(
            "bo"
        ).play("sleep")
        table.play("ann").play("share").play("go")
        [story] = table.said("story")
        told.append([bond for bond in table.ann.bonds if bond in story.text])
    assert told == [["Bo owes me."], ["I hate geese."], []]


def test_saved_xp_can_be_spent_at_any_rest_and_is_offered_again_at_home(library):
    table = Table(library).command("set Ann xp 6").play("rest 1").play("save")
    assert (table.play("grow").key, table.trip.light) == ("grow", 8)
    assert table.play("save").play("back").play("yes").key == "grow"
    with pytest.raises(Refused, match="5 XP"):
        Table(library).play("grow")
