from random import Random

import pytest

from tests.wasteland.support import LOSE, WIN, Pinned, person
from tests.wasteland.waypoint.town import gate, held, inside, offered, standing_with, told
from wanderer.engine.errors import Refused
from wanderer.wasteland.components.terms import BROKEN, FRAYED, KNOWN, NEUTRAL, STEADY, TRACKS, TRUSTED, WARY
from wanderer.wasteland.rules.stores import max_stores


def worn(character, **states):
    for track, state in states.items():
        character.tracks[track].floor = BROKEN
        character.tracks[track].state = state
    return character


def test_a_crew_that_needs_nothing_is_offered_no_service_and_leaves():
    table = inside(stores=30)
    assert list(offered(table)) == ["trade", "problem", "request", "pace", "leave"]
    assert table.question.default == "leave"
    assert table.question.facts.legs_left == 2


def test_enter_hears_out_the_problem_once_before_buying():
    table = gate(standing_with(KNOWN, energy=0))
    table.state.this_leg.done.clear()
    assert table.run("reach_waypoint").answer("").question.key == "way"
    assert table.answer("ignore").question.default == "bed"


def test_a_night_is_eight_hours_of_the_printed_schedule_and_moves_no_state():
    ada = worn(standing_with(KNOWN, energy=0, hp=1, fatigue=2, wounds=1), body=FRAYED)
    table = inside(ada)
    assert offered(table)["bed"].detail == "a bed for Ada; costs 1 day"
    table.answer("bed")
    assert (ada.energy, ada.hp, ada.fatigue, ada.wounds) == (3, 5, 0, 1)
    assert ada.tracks["body"].state == FRAYED
    assert (table.state.stores, table.state.this_journey.delay) == (20, 1)


def test_beds_cost_a_worth_for_each_who_is_not_welcome():
    crew = [standing_with(trust, id, energy=0) for id, trust in enumerate([KNOWN, NEUTRAL, WARY, NEUTRAL])]
    table = inside(*crew, salvage=5)
    assert offered(table)["bed"].detail == "beds for everyone; costs 1 day, 3 salvage"
    assert table.answer("").state.salvage == 2
    assert [character.energy for character in crew] == [3, 3, 3, 3]


def test_a_crew_that_cannot_pay_for_all_beds_the_neediest():
    crew = [person(id, energy=energy) for id, energy in enumerate([2, 0, 2, 1])]
    table = inside(*crew, salvage=2, stores=2, legs_left=0)
    assert "and no rest for Ada and " in offered(table)["bed"].detail
    table.answer("bed")
    assert [character.energy for character in crew] == [2, 3, 2, 3]


@pytest.mark.parametrize(("trust", "salvage"), [(TRUSTED, 5), (KNOWN, 4)])
def test_the_standing_that_gets_a_free_bed_is_a_setting(trust, salvage):
    library = Pinned(waypoint={"free_bed": "trusted"})
    assert (
        inside(standing_with(trust, energy=0), salvage=5, library=library).answer("bed").state.salvage
        == salvage
    )


def test_a_bed_that_would_shut_the_door_is_not_the_default():
    table = gate(standing_with(KNOWN, energy=0))
    table.state.this_journey.delay = table.state.this_journey.spare_days
    table.run("reach_waypoint")
    assert "the Door shuts" in offered(table)["bed"].detail
    assert table.question.default == "leave"


def test_the_player_may_say_who_sleeps():
    crew = [person(id, energy=0) for id in range(3)]
    inside(*crew, salvage=4).answer("BED cy", "")
    assert [character.energy for character in crew] == [0, 0, 3]


@pytest.mark.parametrize(("trust", "stores", "salvage"), [(NEUTRAL, 19, 3), (KNOWN, 20, 5)])
def test_a_further_night_costs_a_day_and_meals_are_free_to_the_welcome(trust, stores, salvage):
    ada = standing_with(trust, wounds=3)
    table = inside(ada, salvage=5).answer("bed")
    assert "1 day" in offered(table)["bed"].detail
    assert table.question.default == "leave"
    table.answer("bed")
    assert (ada.wounds, table.state.this_journey.delay) == (0, 2)
    assert (table.state.stores, table.state.salvage) == (stores, salvage)


def test_treatment_is_once_a_night_and_stops_at_steady():
    ada = worn(standing_with(KNOWN), spirit=BROKEN)
    table = inside(ada, salvage=5).answer("treat")
    assert (ada.tracks["spirit"].state, table.state.salvage) == (FRAYED, 4)
    assert "treat" not in offered(table)
    table.answer("bed", "treat")
    assert ada.tracks["spirit"].state == STEADY
    assert not {"treat", "bed"} & set(offered(table))


def test_the_player_may_say_who_is_treated_and_for_what():
    ada, ben = worn(person(0), body=BROKEN, mind=FRAYED), worn(person(1), body=FRAYED)
    table = inside(ada, ben, salvage=5)
    with pytest.raises(Refused, match="no higher than Steady"):
        table.answer("treat ada spirit")
    table.answer("treat Ada Mind", "")
    assert [ada.tracks["body"].state, ada.tracks["mind"].state] == [BROKEN, STEADY]
    assert (ben.tracks["body"].state, table.state.salvage) == (FRAYED, 4)


def test_mending_a_wagon_is_the_default_and_brings_its_load_back():
    table = gate(salvage=1, stores=5)
    table.state.storage[0].broken = True
    assert max_stores(table.stage) == 10
    table.run("reach_waypoint").answer("")
    assert (max_stores(table.stage), table.state.salvage) == (30, 0)


@pytest.mark.parametrize(("trust", "paid"), [(TRUSTED, 2), (KNOWN, 2), (NEUTRAL, 3)])
def test_a_worth_buys_three_stores_at_known_or_better_and_otherwise_two(trust, paid):
    table = inside(standing_with(trust), standing_with(trust, 1), salvage=5, stores=0, legs_left=3)
    table.answer("")
    assert (table.state.stores, table.state.salvage) == (6, 5 - paid)
    assert "food" not in offered(table)


def test_stores_are_limited_by_stock_and_room_and_never_bought_with_stores():
    with pytest.raises(Refused, match="from 1 to 3"):
        inside(salvage=9).answer("food 4")
    with pytest.raises(Refused, match="from 1 to 1"):
        inside(salvage=9, stores=29).answer("food 2")
    assert "food" not in offered(inside())


def test_a_service_can_be_paid_for_with_a_named_item_and_the_change_is_credit():
    table = inside(person(energy=0), salvage=1, gear=["tent"]).answer("bed with the tent")
    assert (held(table), table.state.salvage, table.state.visit.credit) == ([], 1, 3)
    table.answer("food")
    assert (table.state.stores, table.state.salvage, table.state.visit.credit) == (22, 1, 2)


@pytest.mark.parametrize(("stores", "first"), [(0, "food"), (1, "bed")])
def test_enter_buys_food_before_a_bed_only_when_somebody_would_go_without(stores, first):
    assert inside(standing_with(KNOWN, energy=0), stores=stores, salvage=4).question.default == first


def test_defaults_never_sell_dear_gear_though_the_player_may():
    table = inside(person(energy=0), stores=2, gear=["rifle"])
    assert table.question.default == "leave"
    table.answer("bed")
    assert (table.question.default, offered(table)["accept"].label) == ("back", "Offer Rifle")
    assert table.answer("accept").state.crew[0].energy == 3


def test_the_refusal_is_turned_down_and_costs_nothing():
    table = inside(salvage=9).answer("request")
    assert "The bell stays rung." in told(table)
    assert "request" not in offered(table)
    assert table.state.salvage == 9


def test_pace_can_be_changed_and_the_menu_comes_back():
    table = inside().answer("pace", "fast")
    assert (table.state.this_journey.pace, table.question.key) == ("fast", "waypoint")


@pytest.mark.parametrize(("die", "trust"), [(12, KNOWN), (1, NEUTRAL)])
def test_solving_the_problem_moves_the_leads_standing(die, trust):
    ben = person(1, (10, 13, 10, 10))
    table = inside(person(0), ben).answer("problem")
    table.stage.roller = lambda purpose, dice: [[die if sides == 12 else 3] * n for n, sides in dice]
    table.answer("raft")
    while table.question.key != "waypoint":
        table.answer("")
    assert [character.standings["settlements"] for character in table.state.crew] == [NEUTRAL, trust]
    assert "problem" not in offered(table)
    assert not table.said("verdict")


def test_refusing_the_price_of_a_problem_is_not_said_to_fail_the_leg_and_does_not():
    table = inside(person(0), person(1), stores=30).answer("problem", "raft").throw(LOSE, WIN).answer("go")
    assert table.question.key == "price"
    assert offered(table)["refuse"].detail == "their problem stands, but getting in passed the Leg"
    table.answer("refuse").until("waypoint").answer("leave")
    assert table.state.this_journey.walked[-1].verdict == "passed"


def test_defaults_leave_in_a_few_prompts_whatever_the_crew():
    for seed in range(60):
        rng = Random(seed)
        crew = [
            worn(standing_with(rng.randrange(5), id, energy=rng.randrange(4)), **{rng.choice(TRACKS): FRAYED})
            for id in range(rng.randint(1, 6))
        ]
        gear = rng.sample(["rope", "rope", "bedroll", "compass", "tent", "rifle", "goat"], rng.randrange(7))
        table = inside(*crew, salvage=rng.randrange(9), stores=rng.randrange(31), gear=gear, legs_left=4)
        asked = []
        while table.question and table.question.key in ("gate", "waypoint", "offer") and len(asked) < 9:
            asked.append(table.question.default)
            table.answer("")
        assert len(asked) <= 5, (seed, asked)
        assert len(set(asked)) == len(asked), (seed, asked)
        assert {"tent", "rifle", "goat"} & set(gear) <= set(held(table))


def test_a_service_answers_to_its_everyday_name():
    table = inside(standing_with(KNOWN, energy=0)).answer("sleep")
    assert table.state.crew[0].energy == 3
