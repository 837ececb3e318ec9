import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, GATE, GOAL, Table, cache, gate
from wanderer.dungeonpunk.cards import Gain, Loss, Treasure


def test_a_map_hearsay_memory_and_mounts_each_add_a_die(library):
    table = Table(library, goal=replace(GOAL, start_with="memory"), aids=["map", "hearsay", "mounts"])
    assert table.play("march", [1, 1, 1, 6]).said("pool")[0].data["dice"] == 4


@pytest.mark.parametrize(
    ("faces", "progress", "seen"), [([6, 1], 1, "First."), ([6, 6], 2, "First. Second.")]
)
def test_a_success_makes_one_progress_and_a_crit_two(library, faces, progress, seen):
    table = Table(library, aids=["map", "mounts"]).play("march", faces)
    assert (table.trip.progress, table.said("story")[0].text) == (progress, seen)


def test_a_twist_gives_a_discovery_without_progress(library):
    table = Table(library).meet("discovery").play("go", [6, 6])
    assert (table.trip.progress, table.state.rations, table.key) == (0, 7, "travel")


def test_a_twist_gives_progress_only_if_the_danger_is_overcome(library):
    assert Table(library).meet().play("go", [6, 6]).trip.progress == 1
    table = Table(library).meet().play("go", [1, 1], [1]).play("flee")
    assert (table.trip.progress, table.trip.light) == (0, 10 - 3 - 2)


def test_a_failure_gives_xp_and_a_danger_unawares_with_no_progress_behind_it(library):
    table = Table(library, danger=gate()).play("march", [1, 6])
    assert table.ann.xp == 1
    assert not {"bribe", "look", "flee"} & set(table.ids)
    table.play("go", [6]).take("presses on", [1, 2])
    assert (table.ann.hp, table.trip.progress, table.key) == (7, 0, "travel")


def test_rest_gives_one_hp_and_takes_one_stress_an_hour(library):
    table = Table(library).command("set Ann hp 2").command("set Ann stress 5").play("rest 3")
    assert (table.ann.hp, table.ann.stress, table.trip.light) == (5, 2, 7)


@pytest.mark.parametrize("aid", ["map", "hearsay", "mounts"])
def test_each_aid_can_be_won_and_lost(library, aid):
    table = Table(library, danger=gate(risk=Loss(lose=aid)), discovery=cache(gain=Gain(win=aid)))
    assert table.meet("discovery").play("go", [6, 6]).state.aids == [aid]
    assert table.play("march", [4]).play("danger").play("go", [1, 1]).state.aids == []


def test_a_card_that_needs_mounts_waits_for_them(library):
    table = Table(library, danger=replace(GATE, needs="mounts")).meet()
    assert table.said("scene")[0].data["card"] != "gate"


@pytest.mark.parametrize(("day", "coin", "xp"), [(2, 8, 1), (3, 4, 0)])
def test_arrival_pays_in_full_or_half_when_late(library, day, coin, xp):
    table = Table(library).command("set coin 0").command(f"set day {day}").command("set progress 3")
    assert table.play("march", [6, 6]).said("arrival")[0].data["progress"] == 4
    table.play("drink")
    assert (table.state.coin, table.ann.xp, table.key) == (coin, xp, "seek")


def test_treasure_weighs_on_the_road_and_is_coin_only_at_home(library):
    table = Table(library, discovery=cache(gain=Gain(treasure=Treasure("idol", 4, 6))))
    table.command("set coin 0").meet("discovery").play("go", [6, 6])
    assert (table.ann.weight, table.state.coin) == (5, 0)
    table.play("back").play("yes")
    assert (table.ann.gear, table.state.coin) == ([], 6)


def test_gear_can_be_handed_over_or_left(library):
    table = Table(library, replace(ANN, gear=("maul", "rope")), BO)
    table.play("pack").play("ann").play("maul").play("bo").play("pack").play("ann").play("rope").play("leave")
    assert (table.ann.gear, [gear.item.id for gear in table.last.gear]) == ([], ["maul"])


def test_an_expedition_far_past_its_day_is_given_up(library):
    table = Table(library).command("set day 7")
    assert table.said("turn_back") and table.key == "seek"


def test_a_lone_traveler_has_a_die_more(library):
    table = Table(library, aids=["map"], lone_dice=1)
    assert table.play("march", [6, 1]).said("pool")[0].data["dice"] == 2
    table = Table(library, ANN, BO, aids=["map"], lone_dice=1)
    assert table.play("march", [6]).said("pool")[0].data["dice"] == 1


@pytest.mark.parametrize(("kind", "light"), [("danger", 7), ("discovery", 9)])
def test_turning_aside_to_a_discovery_cuts_the_march_short(library, kind, light):
    assert Table(library).meet(kind).trip.light == light


@pytest.mark.parametrize(("light", "stress"), [(10, 7), (3, 8)])
def test_the_menus_rest_lasts_until_the_party_is_fit_but_leaves_light_to_camp_by(library, light, stress):
    table = Table(library, replace(ANN, gear=("maul",))).command("set Ann stress 10")
    assert table.command(f"set light {light}").play("rest").ann.stress == stress


def test_any_word_of_a_name_will_do(library):
    odd = '<b>Jo & "Al"</b> | #x#'
    table = Table(library, replace(ANN, name="Old Tom"), replace(BO, name=odd)).command("set tom hp 9")
    assert (table.ann.hp, table.play("lead jo").game.question.options[0].label) == (
        9,
        f"March, {odd} leading",
    )
    assert table.meet().play("push al").game.question.rows[1][2].endswith("pushing")


def test_scenery_does_not_repeat_within_an_expedition(library):
    table, told = Table(library, goal=replace(GOAL, progress=12, days=9, landmarks=())), []
    for _ in range(11):
        told += table.command("set light 10").play("march", [6, 6]).said("story")
    assert len({event.text for event in told}) == 11
