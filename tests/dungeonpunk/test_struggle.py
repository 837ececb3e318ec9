from random import Random

import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, Table, cache, gate
from wanderer.dungeonpunk.cards import Gain, Loss
from wanderer.engine.errors import Refused
from wanderer.simulate.dungeonpunk import sensible


@pytest.mark.parametrize(
    ("faces", "half", "rations", "stress"),
    [
        ([6, 1], "presses on", 4, 2),
        ([6, 1], "plays safe", 0, 0),
        ([4, 1], "presses on", 2, 2),
        ([4, 1], "plays safe", 0, 1),
        ([3, 1], None, 0, 2),
        ([6, 6], None, 4, 0),
    ],
)
def test_each_outcome_of_a_struggle(library, faces, half, rations, stress):
    table = Table(library).meet("discovery").play("go", faces)
    if half:
        table.take(half)
    assert (table.state.rations - 3, table.ann.stress, table.key) == (rations, stress, "travel")


def test_part_of_a_prize_that_cannot_be_halved_takes_an_hour(library):
    table = Table(library, discovery=cache(gain=Gain(win="map"))).meet("discovery")
    table.play("go", [4, 1]).take("presses on")
    assert (table.state.aids, table.trip.light) == (["map"], 10 - 1 - 1)


def test_lessened_damage_drops_a_grade_and_a_lessened_loss_becomes_stress(library):
    table = Table(library, danger=gate(risk=Loss(damage="serious", lose="mounts"))).meet()
    table.state.aids = ["mounts"]
    table.play("go", [4, 1]).take("plays safe", [3])
    assert (table.ann.hp, table.ann.stress, table.state.aids) == (7, 1, ["mounts"])


def test_every_character_acts_and_their_headway_adds_up(library):
    table = Table(library, ANN, BO).meet().play("go", [6, 6], [4, 1]).take("presses on")
    assert table.said("danger")[0].data["overcome"]
    assert table.state.rations == 4


def test_misfortunes_worsen_and_the_third_round_is_the_last(library):
    table = Table(library, danger=gate()).meet().play("go", [1, 1], [1]).play("go", [1, 1], [1, 1])
    table.play("go", [1, 1], [1, 1])
    assert (table.ann.hp, table.said("danger")[0].data["overcome"]) == (5, False)


def test_a_character_can_push_or_hang_back_and_assist(library):
    table = Table(library, ANN, BO).meet().play("push ann").play("bo").play("assist").play("go", [6, 6, 1, 1])
    assert (table.ann.stress, table.last.stress) == (2, 1)


def test_giving_one_character_anothers_act_swaps_them(library):
    table = Table(library, ANN, BO).meet().play("change").play("ann").play("Duck")
    assert [row[:2] for row in table.game.question.rows] == [["Ann", "Duck"], ["Bo", "Lift"]]


def test_own_words_use_any_stat_at_one_die_less_and_stay_as_typed(library):
    table = Table(library, ANN, BO).meet().play("bo: Tickle #who# & <b>").play("dex").play("go", [6, 6], [1])
    assert table.said("pool")[1].text.startswith("Bo\tTickle #who# & <b>\t1\t")


@pytest.mark.parametrize(("gear", "used"), [("rope", 0), ("pack", 1)])
def test_a_tool_adds_a_die_and_a_pack_stands_in_for_it(library, gear, used):
    table = Table(library, replace(ANN, gear=(gear,)), danger=gate(tool="rope")).meet().play("go", [6, 6, 1])
    assert table.ann.gear[0].used == used


def test_a_price_or_a_trick_overcomes_without_a_roll(library):
    table = Table(library).meet().play("bribe")
    assert (table.trip.progress, table.state.coin) == (1, 1)
    table.meet()
    assert "unlatch" not in table.ids
    with pytest.raises(Refused):
        table.play("do not lift the latch")
    assert "unlatch" not in table.ids
    assert table.play("lift the LATCHES").play("").trip.progress == 2


@pytest.mark.parametrize(
    ("gear", "faces", "rolls", "left"),
    [(("sword",), [6, 1], [[2], [1]], 1), (("sword",), [4, 1], [[3], [1]], 1), ((), [6, 1], [[1]], 2)],
)
def test_an_attack_deals_the_weapons_damage_or_half_on_a_twist(library, gear, faces, rolls, left):
    table = Table(library, replace(ANN, gear=gear)).meet().play("fight").play("go", faces)
    table.take("presses on", *rolls)
    assert (table.trip.scene.foe_hp, table.ann.hp) == (left, 9)


def test_a_foe_at_no_hp_leaves_its_spoils(library):
    table = Table(library, replace(ANN, gear=("maul",))).meet().play("fight").play("go", [6, 6], [1, 2])
    assert (table.state.coin, table.trip.progress) == (7, 1)


def test_a_foe_that_catches_the_party_unawares_hits_harder_for_one_round(library):
    table = Table(library, replace(ANN, gear=("sword",))).play("march", [1, 1])
    assert "deals 2d6 damage" in table.game.question.options[table.ids.index("fight")].detail
    assert table.play("fight").play("go", [1], [1, 1]).play("go", [1, 1], [1]).ann.hp == 7


@pytest.mark.parametrize(("gear", "tell"), [(("maul",), "about 1 round"), ((), "more than you can")])
def test_a_fight_is_sized_up_and_a_sensible_player_takes_only_a_good_one(library, gear, tell):
    table = Table(library, replace(ANN, gear=gear), danger=replace(gate(), price=None)).meet()
    assert tell in table.game.question.options[table.ids.index("fight")].detail
    assert (sensible(table.game.question, Random(0)) == "fight") == bool(gear)


def test_the_gm_suggests_giving_up_a_danger_that_can_no_longer_be_overcome(library):
    danger = replace(gate(risk=Loss(stress=1)), price=None, toll=Loss(hours=9))
    table = Table(library, ANN, BO, danger=danger).meet().play("go", [1, 1, 1])
    assert table.game.question.default == "go"
    question = table.play("go", [1, 1, 1]).game.question
    assert (question.prompt[:11], question.default) == ("Last round.", "flee")


def test_looking_and_giving_up_say_why_they_must_wait(library):
    table = Table(library, danger=replace(gate(), facts=("It is oak.",))).play("march", [1, 1])
    for line, reason in (("look", "no time to look"), ("give up", "After this round")):
        with pytest.raises(Refused, match=reason):
            table.play(line)
    assert table.play("go", [1], [1, 1]).play("look").play("look").said("look")[0].text == "It is oak."
    assert table.play("give up").key == "travel"


def test_stress_past_the_limit_is_not_reported_as_taken(library):
    table = Table(library).meet("discovery").command("set Ann stress 11").play("go", [1, 1])
    assert (table.ann.stress, table.said("loss")[0].text) == (12, "Ann's Stress is at its limit of 12.")


def test_stress_in_place_of_a_loss_is_told_once_with_the_rest(library):
    table = Table(library, danger=gate(risk=Loss(stress=1, impair="dex"))).meet()
    table.ann.impaired = ["dex"]
    table.play("go", [1, 1])
    assert table.ann.stress == 2
    assert table.said("loss")[0].text == "Ann takes 2 Stress, 1 of it because DEX was impaired already."
