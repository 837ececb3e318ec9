"""What each of them does: jobs, the player's own words, and offers for Favor."""

import pytest
from msgspec.structs import replace

from tests.wasteland.gm.legs import FARM, RAFT, facing, jobs, pair, task_of
from tests.wasteland.support import LIBRARY, LOSE, WIN, card, person
from wanderer.engine.errors import Refused
from wanderer.story.reading.reader import read_deed
from wanderer.story.reading.setting import Setting
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.leg.own_words import propose


def planning(size=4, **setup):
    return facing(None, *(person(id) for id in range(size)), **setup).answer("raft")


@pytest.mark.parametrize("size", range(1, 7))
def test_everyone_rolls_with_the_lead_last_and_a_lone_character_also_guards(size):
    table = planning(size)
    lead = next(name for name in jobs(table) if task_of(table, name).job == "lead")
    rolled = [check["who"] for check in table.throw(*[WIN] * 6).answer("go").checks]
    assert (len(rolled), len(set(rolled)), rolled[-1]) == (max(2, size), size, lead)


def test_the_gm_suggests_whoever_suits_each_job():
    crew = [person(0), person(1, (10, 10, 13, 10)), person(2, (13, 10, 10, 10)), person(3, (10, 13, 10, 10))]
    assert jobs(facing(None, *crew).answer("raft")) == {
        "Dee": "lead",
        "Cy": "guard",
        "Ben": "help",
        "Ada": "scrounge",
    }


@pytest.mark.parametrize(("throw", "edge"), [(WIN, 1), (LOSE, -1)])
def test_help_is_favor_or_disfavor_for_the_lead(throw, edge):
    table = planning(3).answer("cy helps").throw(throw, WIN, WIN).answer("go")
    assert [check["resolution_favor"] for check in table.checks] == [0, 0, edge]


@pytest.mark.parametrize(("throw", "stores"), [(WIN, 19), (LOSE, 18)])
def test_a_scrounge_finds_stores(throw, stores):
    assert planning(3).answer("cy scrounges").throw(throw, WIN, WIN).answer("go").state.stores == stores


@pytest.mark.parametrize(("since", "edge"), [(1, -2), (3, -1), (4, 0)])
def test_leading_again_soon_is_disfavor(since, edge):
    table = planning()
    table.state.crew[0].led_leg = table.state.legs_begun - since
    table.answer("ada leads").throw(*[WIN] * 4).answer("go")
    assert (table.checks[-1]["who"], table.checks[-1]["resolution_favor"]) == ("Ada", edge)


@pytest.mark.parametrize("line", ["swap ada dee", "SWAP Dee, Ada", "dee leads", "Dee: lead", "lead dee"])
def test_taking_the_lead_is_a_swap(line):
    table = planning()
    before = jobs(table)
    assert jobs(table.answer(line)) == before | {"Dee": "lead", "Ada": before["Dee"]}


def test_the_collapsed_cannot_lead_and_the_downed_do_nothing():
    table = facing(None, person(0, collapsed_until=1), person(1), person(2, hp=0)).answer("raft")
    assert jobs(table) == {"Ben": "lead", "Ada": "guard"}
    for line, reason in (("ada leads", "collapsed"), ("ben guards", "collapsed"), ("cy helps", "no state")):
        with pytest.raises(Refused, match=reason):
            table.answer(line)


def test_placing_favor_is_a_standing_order():
    table = facing(None, ada := person(skills=["labor"])).answer("raft", "favor ada gradient")
    lead = table.throw(WIN, WIN).answer("go").checks[-1]
    assert (lead["resolution_favor"], lead["gradient_favor"], ada.favor_on) == (0, 1, "gradient")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("climbs the water tower", "vigor athletics help"),
        ("Haggling with the boatman", "resolve barter scrounge"),
        ("keeps watch from the ridge", "acuity survival guard"),
        ("quietly slipped past the cart", "deft stealth help"),
        ("looms and flexes", "vigor intimidation guard"),
    ],
)
def test_words_suggest_an_attribute_skill_and_job(line, expected):
    deed = read_deed(line, Setting(), LIBRARY)
    approach = propose(LIBRARY, deed.deeds, deed.roots)
    assert f"{approach.attribute} {approach.skill} {approach.job}" == expected


def test_an_action_in_ones_own_words_is_proposed_corrected_and_told():
    table = planning().answer("dee: climbs the <b>#who#</b> tower")
    assert (task_of(table, "Dee").check, jobs(table)["Dee"]) == (Check("vigor", "athletics"), "help")
    assert "Vigor, Athletics, Help" in table.said("proposal")[0].text
    table.answer("dee acuity lore guard")
    assert (task_of(table, "Dee").check, jobs(table)["Dee"]) == (Check("acuity", "lore"), "guard")
    table.throw(WIN, WIN, LOSE, WIN).answer("go", "pay")
    assert table.said("action")[0].text == "Dee: climbs the <b>#who#</b> tower"
    assert [fall.track for fall in table.state.falls if fall.who == 3] == ["mind"]


def test_new_words_do_not_make_a_hard_task_easier():
    table = pair(card(ways=(replace(RAFT, check=Check("deft", dt=16)),))).answer("raft", "ada: swims it")
    assert task_of(table, "Ada").check == Check("vigor", "athletics", 16)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("goo", "Did you mean go"),
        ("swap ada", "Name two"),
        ("zed leads", "no character"),
        ("ada", "What does Ada do"),
        ("ada frobs", "not a job"),
        ("ada acuity lore", "First say what"),
        ("ada: " + "digs " * 40, "160 characters"),
        ("favor ada both", "no place for Favor"),
        ("score ada", "must roll"),
    ],
)
def test_a_slip_is_explained(line, reason):
    with pytest.raises(Refused, match=reason):
        planning().answer(line)


def test_going_back_costs_nothing():
    table = planning().answer("back")
    assert (table.question.key, table.state.stores, table.state.this_leg.plan) == ("way", 20, [])


@pytest.mark.parametrize(("offer", "stores", "gear"), [("stores", 17, 1), ("rope", 18, 0)])
def test_one_offer_a_leg_buys_favor(offer, stores, gear):
    table = planning(2, transport=["wagon", "draft-animal", "rope"]).answer("offer", offer)
    assert "offer" not in table.options
    table.throw(WIN, WIN).answer("go")
    assert (table.state.stores, len(table.state.crew[0].gear)) == (stores, gear)
    assert table.checks[-1]["resolution_favor"] == 1


def test_an_offer_leaves_enough_for_the_way_and_can_be_withdrawn():
    table = planning(2, stores=2).answer("offer")
    assert table.options == ["nothing"]
    assert "offer" in table.answer("").options


def test_a_promise_is_remembered_as_a_debt():
    table = pair(FARM).answer("dig", "offer", "promise")
    world = table.state.world
    owed = [(world.entities[deed.whom].name, deed.feeling) for deed in world.deeds if deed.owed]
    assert owed == [("Ida Voss", "promised")]
    assert table.state.this_leg.favor
