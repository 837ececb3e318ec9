"""The twenty-five abilities used outside a fight. encounter/test_fight_abilities.py has the other five."""

import pytest
from msgspec.structs import replace

from tests.wasteland.gm.legs import MEETING, TROUBLE, facing
from tests.wasteland.support import GREAT, LOSE, WIN, Pinned, Table, bands, card, person, states
from tests.wasteland.waypoint.town import inside, offered
from wanderer.engine.errors import Refused
from wanderer.wasteland.cards.card import Hazard
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import KNOWN, NEUTRAL
from wanderer.wasteland.rules.hooks import defense
from wanderer.wasteland.rules.resolution import attempt
from wanderer.wasteland.rules.standing import standing
from wanderer.wasteland.rules.states import threaten_step
from wanderer.wasteland.rules.stores import break_transport, max_stores
from wanderer.wasteland.state.campaign import Stop


def able(ability, scores=(10, 10, 10, 10), **changes):
    return person(0, scores, abilities=[ability], **changes)


def at_camp(*crew, **setup):
    """After two Legs. The GM's default is the ability, so Enter uses it."""
    table = Table(*crew, **setup).walked("passed", "passed")
    table.state.leg = None
    assert table.run("camp").question.default == crew[0].abilities[0]
    return table


def is_spent(table):
    return table.run("camp").question is None


def hungry(*crew, stores):
    table = Table(*crew, stores=stores).run("pay_rations")
    if stores:
        table.answer(crew[1].name)
    return [states(character).count("frayed") for character in table.until(None).state.crew]


def test_what_is_passed_over_at_camp_is_not_raised_again_but_can_be_used():
    table = at_camp(able("picker")).answer("later")
    assert is_spent(table)
    table.throw((4,)).command("use pick")
    assert table.state.salvage == 2


def test_the_downed_use_no_ability():
    assert is_spent(Table(able("picker", hp=0)))


def test_read_the_road_counts_hard_legs_without_saying_which():
    table = at_camp(able("read-the-road"))
    journey = table.state.this_journey
    journey.heard |= {"dogs": TROUBLE, "fog": card(hazard=Hazard("Fog."))}
    journey.stops[3:6] = [Stop(["dogs"]), Stop(["fog"]), Stop(["fog"])]
    assert table.throw((3,)).answer("").said("ability")[0].data == {"legs": 3, "hard": 2}
    assert not any(stop.known for stop in journey.stops)
    assert is_spent(table)


def test_long_stride_spares_only_the_navigator():
    crew = Table(able("long-stride"), person(1)).run("end_leg", "fast").state.crew
    assert [character.fatigue for character in crew] == [0, 1]


@pytest.mark.parametrize(("throw", "count"), [(WIN, 4), (LOSE, 5)])
def test_cut_through_lowers_the_count(throw, count):
    table = at_camp(able("cut-through")).throw(throw).answer("")
    assert (table.state.this_journey.count, table.checks[0]["target"], is_spent(table)) == (count, 12, True)


def test_dead_reckoning_takes_the_score_unless_the_player_would_rather_roll():
    for lines, rolled in ((["go"], False), (["score ada", "go"], True)):
        table = facing(None, person(1), person(2), able("dead-reckoning", (7, 7, 12, 10))).answer("raft")
        assert "takes the Score" in str(table.question.rows)
        table.throw(WIN, WIN, WIN).answer(*lines)
        assert ("Ada" in [check["who"] for check in table.checks], not table.said("score")) == (
            rolled,
            rolled,
        )


def test_new_plan_changes_pace_at_camp():
    table = at_camp(able("new-plan", fatigue=2)).answer("", "careful")
    assert (table.state.this_journey.pace, len(table.state.this_journey.stops)) == ("careful", 9)
    with pytest.raises(Refused):
        facing(None, able("new-plan")).command("use new plan")


@pytest.mark.parametrize(("throw", "stores"), [(WIN, 22), (GREAT, 24), (LOSE, 20)])
def test_forage(throw, stores):
    table = at_camp(able("forage")).throw(throw).answer("")
    assert (table.state.stores, is_spent(table)) == (stores, True)


def test_tight_load():
    assert max_stores(Table(able("tight-load")).stage) == 34


@pytest.mark.parametrize(("rations", "left"), [(1, [20, 18]), (2, [18, 14])])
def test_thin_soup_takes_a_store_a_head_off_one_leg(rations, left):
    table = at_camp(able("thin-soup"), person(1)).answer("")
    table.state.rations = rations
    assert table.run("deal_leg").state.stores == left[0]
    assert table.run("pay_rations").state.stores == left[1]


def test_eaten_worse_works_when_nobody_eats():
    assert hungry(able("eaten-worse"), person(1), stores=0) == [0, 1]
    assert hungry(able("eaten-worse"), person(1), stores=1) == [1, 0]


@pytest.mark.parametrize(("face", "stores"), [(1, 21), (5, 23), (8, 24)])
def test_snares_give_half_the_gradient_die_rounded_up(face, stores):
    table = at_camp(able("snares", tracks=bands(mind="sound"))).throw((face,)).answer("")
    assert (table.state.stores, is_spent(table)) == (stores, True)


def test_set_and_stitch_treats_each_other_character_once():
    table = at_camp(able("set-and-stitch", wounds=1), person(1, wounds=2), person(2, wounds=2))
    table.answer("", "cy").run("camp").answer("")
    assert ([character.wounds for character in table.state.crew], is_spent(table)) == ([1, 1, 1], True)


def test_jury_rig_keeps_a_broken_cart_going_for_a_store_a_leg():
    table = Table(able("jury-rig"), stores=30)
    break_transport(table.stage)
    assert table.run("keep_patched").answer("").state.stores == 29
    table.state.leg = None
    assert table.run("deal_leg").answer("no").state.stores == 9


def test_jury_rig_is_offered_at_the_scene_and_not_wasted_at_camp():
    table = Table(ada := able("jury-rig"), transport=["rope"], stores=5)
    ada.gear[0].broken = True
    assert "jury-rig" not in table.run("choose_way").options
    roped = card(ways=tuple(replace(way, gear=("rope",)) for way in card().ways))
    table = Table(ada, leg=roped, stores=5)
    table.run("choose_way").answer("jury-rig")
    assert (ada.gear[0].works, table.state.stores) == (True, 4)
    table = Table(ada)
    table.state.leg, ada.gear[0].patched = None, False
    with pytest.raises(Refused):
        table.command("use jury-rig")


@pytest.mark.parametrize(("track", "energy", "after"), [("body", 2, "steady"), ("mind", 3, "frayed")])
def test_lean_on_me_pays_for_anothers_body(track, energy, after):
    table = Table(ada := able("lean-on-me"), ben := person(1, energy=0))
    threaten_step(table.stage, ben, track, "the road")
    table.run("settle_falls").answer("")
    assert (ada.energy, states(ben)) == (energy, f"steady {after} steady")


def test_known_hands_counts_for_trade_with_tenders_alone():
    stage = Table(ada := able("known-hands")).stage
    asked = [("tenders", True), ("tenders", False), ("keepers", True)]
    assert [standing(stage, ada, *dealing) for dealing in asked] == [KNOWN, NEUTRAL, NEUTRAL]


@pytest.mark.parametrize(("line", "hp"), [("", [4, 3]), ("ben 3, ada 1", [2, 5]), ("ada 4", [5, 2])])
def test_night_rounds_shares_out_a_gradient_die_of_hp_once_a_leg(line, hp):
    table = at_camp(able("night-rounds", hp=1), person(1, hp=2)).throw((4,)).answer("")
    with pytest.raises(Refused, match="only 4"):
        table.answer("ada 3 ben 2")
    assert [character.hp for character in table.answer(line).state.crew] == hp
    assert is_spent(table)
    assert table.run("deal_leg").run("camp").question.default == "night-rounds"


def test_old_friends_betters_the_chosen_group():
    stage = Table(ada := able("old-friends", friends="keepers")).stage
    assert [standing(stage, ada, group) for group in ("keepers", "tenders")] == [KNOWN, NEUTRAL]


@pytest.mark.parametrize(("leg", "scores"), [(MEETING, 1), (replace(MEETING, kind="crossing"), 0)])
def test_easy_manner_takes_the_score_on_a_meeting(leg, scores):
    table = facing(leg, able("easy-manner", (10, 10, 10, 12))).throw(WIN, WIN).answer("haggle", "go")
    assert (len(table.said("score")), table.verdicts) == (scores, ["passed"])


def test_last_word_is_offered_in_a_trade():
    table = inside(able("last-word"), stock=["bow"], salvage=9).answer("trade", "bow")
    [word] = [id for id, option in offered(table).items() if "Last Word" in option.label]
    assert table.answer(word, "accept").state.salvage == 7


@pytest.mark.parametrize("place", [lambda *crew: facing(MEETING, *crew), inside], ids=["meeting", "waypoint"])
def test_remember_me_raises_a_group_for_the_rest_of_the_journey(place):
    table = place(able("remember-me"), ben := person(1)).answer("remember-me", "")
    assert standing(table.stage, ben, "settlements") == KNOWN
    assert "remember-me" not in table.options
    table.state.journey = None
    assert standing(table.stage, ben, "settlements") == NEUTRAL


@pytest.mark.parametrize(("face", "truths"), [(2, 1), (3, 2), (6, 3)])
def test_read_the_room_tells_half_a_gradient_die_of_true_things(face, truths):
    table = facing(MEETING, able("read-the-room")).throw((face,)).answer("read-the-room")
    told = ["She wants company.", "What Ida Voss wants: Rain.", "She is alone."]
    assert [event.text for event in table.said("story")] == told[:truths]
    assert ("stay" in table.options, "read-the-room" in table.options) == (True, False)


def test_used_to_it_refuses_one_step_a_leg_from_frayed_for_nothing():
    table = Table(ada := able("used-to-it", tracks=bands(body="frayed")))
    for track in ("mind", "body", "body"):
        threaten_step(table.stage, ada, track, "the road")
    table.run("settle_falls").until(None)
    assert (ada.energy, states(ada)) == (1, "frayed steady steady")


@pytest.mark.parametrize(("mind", "bonus"), [("broken", 1), ("frayed", 0)])
def test_nothing_left_works_while_a_track_is_broken(mind, bonus):
    stage = Table(ada := able("nothing-left", tracks=bands(mind=mind))).stage
    assert [attempt(stage, ada, Check(attribute)).net[0] for attribute in ("acuity", "deft")] == [bonus, 0]
    assert [defense(stage, ada, which) for which in ("physical", "mental")] == [10 + 2 * bonus] * 2


@pytest.mark.parametrize(("wider", "favor", "energy"), [(True, 1, 3), (False, 0, 2)])
def test_a_frayed_floor_counts_as_broken_only_by_the_house_rule(wider, favor, energy):
    ada = person(abilities=["nothing-left", "used-to-it"], tracks=bands(mind="frayed frayed sound"))
    library = Pinned()
    library.gm = replace(library.gm, wider_abilities=wider)
    table = Table(ada, library=library)
    threaten_step(table.stage, ada, "body", "the road")
    table.run("settle_falls").until(None)
    assert (attempt(table.stage, ada, Check("acuity")).net[0], ada.energy) == (favor, energy)
    assert defense(table.stage, ada, "physical") == 10


def test_empty_belly_never_steps_down_for_going_without():
    assert hungry(able("empty-belly"), person(1), stores=0) == [0, 1]
    assert hungry(able("empty-belly"), person(1), stores=1) == [0, 0]


def test_second_wind_steps_up_once_and_only_from_below_steady():
    table = at_camp(ada := able("second-wind", tracks=bands(body="broken", spirit="frayed"))).answer("")
    assert table.options == ["body", "spirit"]
    table.answer("spirit")
    assert (states(ada), is_spent(table)) == ("broken steady steady", True)
    assert is_spent(Table(able("second-wind")))


def test_picker_finds_half_a_gradient_die_of_worth():
    table = at_camp(able("picker")).throw((5,)).answer("")
    assert (table.state.salvage, is_spent(table)) == (3, True)
