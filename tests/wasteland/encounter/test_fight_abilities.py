import pytest

from tests.wasteland.encounter.arena import HIT, MISS, Arena, duel
from tests.wasteland.support import person
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.rules.resolution import attempt


def test_this_way_moves_allies_within_three_units_half_their_movement():
    arena = Arena("roadman", person(0, abilities=["this-way"]), person(1), person(2))
    arena.allies[1].at, arena.allies[2].at = -3, -4
    arena.turn().answer("this-way", "back")
    assert ([ally.at for ally in arena.allies], arena.ally.ap) == ([0, -5, -4], 2)
    assert "this-way" not in arena.options


def test_the_gm_uses_this_way_to_bring_somebody_within_reach():
    arena = Arena("roadman", person(0, scores=(10, 13, 10, 7), abilities=["this-way"]), person(1))
    arena.foe.at = 8
    assert "Ada calls Ben forward" in arena.answer("fight").text


@pytest.mark.parametrize(("hp", "days"), [(5, 0), (0, 1)])
def test_this_way_saves_the_day_of_flight_while_the_navigator_stands(hp, days):
    arena = Arena("roadman", person(0, hp=hp, abilities=["this-way"]), person(1)).answer("flee")
    assert arena.state.this_journey.delay == days


def test_carrying_voice_is_favor_on_the_road_and_not_on_a_threat():
    arena = duel(me=person(abilities=["carrying-voice"]))
    assert arena.turn().answer("threat", faces=HIT).checks[0]["resolution_favor"] == 0
    assert attempt(arena.finish().stage, arena.me, Check("resolve", "command")).net[0] == 1


def test_thrown_scraps_cost_a_store_and_each_loser_a_turn():
    arena = Arena("dog", person(0, abilities=["thrown-scraps"]), size="many")
    arena.turn().answer("thrown-scraps", faces=(6, 3, 6, 3, 7, 3))
    assert (arena.state.stores, arena.ally.ap, [foe.feeding for foe in arena.foes]) == (19, 3, [True, False])
    assert "thrown-scraps" not in arena.options
    assert (arena.their_turn().checks, arena.foe.feeding) == ([], False)


def test_thrown_scraps_mean_nothing_to_a_boss():
    assert "thrown-scraps" not in duel("grayback", me=person(abilities=["thrown-scraps"])).turn().options


def test_get_up_restores_two_hp_once_a_fight():
    arena = Arena("roadman", person(0, abilities=["get-up"]), person(1, hp=0, wounds=1))
    arena.allies[1].at = -3
    patient = arena.turn().answer("get-up").state.crew[1]
    assert (patient.hp, patient.wounds, arena.ally.at, arena.ally.ap) == (2, 1, -2, 2)
    patient.hp = 0
    assert "get-up" not in arena.turn().options


def test_the_gm_leaves_somebody_down_whom_another_fall_would_kill():
    for wounds, hp in ((2, 2), (3, 0)):
        arena = Arena("roadman", person(0, abilities=["get-up"]), person(1, hp=0, wounds=wounds))
        assert arena.turn(by_hand=False, faces=MISS).state.crew[1].hp == hp


def test_carrying_voice_threatens_every_common_with_one_roll():
    arena = Arena(
        "marauder", person(0, abilities=["carrying-voice"]), person(1), size="many", gear={0: "rifle"}
    )
    arena.turn().answer("threat", "", faces=(12, *HIT))
    assert (len(arena.checks), [foe.name for foe in arena.fight.present]) == (1, ["Marauder"])


def test_not_yet_keeps_a_lone_drifter_in_the_fight_once():
    arena = duel(me=person(hp=1, abilities=["not-yet"])).their_turn(HIT)
    assert (arena.me.hp, arena.question.key) == (0, "order")
    arena.turn().answer("not-yet")
    assert (arena.me.hp, arena.me.fatigue, arena.me.wounds, arena.ally.ap) == (1, 1, 1, 3)
    assert arena.their_turn(HIT + HIT).finish().after == ["lost"]


def test_not_yet_needs_room_for_the_fatigue():
    assert duel(me=person(hp=1, fatigue=3, abilities=["not-yet"])).their_turn(HIT).finish().after == ["lost"]
