"""Each kind of Leg's decision, unlisted ways, and ways in the player's own words."""

import pytest
from msgspec.structs import replace

from tests.wasteland.gm.legs import (
    FARM,
    FERRY,
    FORD,
    MEETING,
    PASSAGE,
    RAFT,
    SITE,
    TROUBLE,
    facing,
    jobs,
    pair,
)
from tests.wasteland.support import LOSE, WIN, Pinned, Table, card, person, states
from wanderer.engine.errors import Refused
from wanderer.play.commands import command_table
from wanderer.play.reading import command_in
from wanderer.wasteland.cards.card import Hazard
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import BARRED, GROUPS, KNOWN, NEUTRAL, TRUSTED, WARY
from wanderer.wasteland.state.campaign import Stop


def favor(table):
    return [check["resolution_favor"] for check in table.checks]


@pytest.mark.parametrize(("way", "stores", "edge"), [("wade", 20, -1), ("raft", 18, 0)])
def test_a_quick_way_is_hurried_and_a_slow_way_costs_the_crew(way, stores, edge):
    table = pair().throw(WIN, WIN).answer(way, "go")
    assert (table.state.stores, favor(table), table.verdicts) == (stores, [0, edge], ["passed"])


def test_enter_wrongs_nobody_and_keeps_food_for_two_legs():
    assert pair(FARM).question.default == "dig"
    strong = [person(n, scores=(13, 10, 10, 10)) for n in (0, 1)]
    defaults = [Table(*strong, stores=stores).run("choose_way").question.default for stores in (6, 5)]
    assert defaults == ["raft", "wade"]


def test_enter_eats_into_the_food_sooner_than_take_long_odds():
    assert pair(stores=5).question.default == "raft"


def test_a_way_that_cannot_be_paid_for_is_named_and_closed():
    table = pair(stores=1, library=Pinned(leg={"making_do": ()}))
    assert "raft" not in table.options
    assert "Build a raft, at 2 Stores" in table.question.hint
    with pytest.raises(Refused, match="takes 2 Stores"):
        table.answer("we build the raft")


def test_letting_a_leg_go_by_is_nothing_with_no_rolls_and_no_steps():
    table = pair().answer("ignore")
    assert (table.verdicts, table.checks, table.question) == (["nothing"], [], None)
    assert {(states(c), c.energy) for c in table.state.crew} == {("steady steady steady", 3)}


def test_the_menu_gives_a_tell_and_never_the_dt():
    table = pair()
    assert "poor odds" in table.question.options[1].detail
    assert "12" not in str([option.detail for option in table.question.options])
    table.command("show odds")
    assert "38%" in table.question.options[1].detail


def test_gear_answers_a_hazard_once_a_journey():
    table = pair(card(hazard=Hazard("Dusk.", ("lantern",))), transport=["lantern"])
    assert favor(table.throw(WIN, WIN).answer("raft", "go").until(None)) == [0, 0]
    table.state.this_leg.verdict = None
    assert table.run("present_leg", 0).state.this_leg.hazard


def test_an_unanswered_hazard_is_disfavor():
    assert favor(pair(card(hazard=Hazard("Dusk."))).throw(WIN, WIN).answer("raft", "go")) == [-1, -1]


def test_a_day_lost_after_the_door_has_shut_costs_food():
    table = Table(person(0), person(1), leg=card(ways=(replace(RAFT, cost=Cost(days=1)),)))
    table.state.this_journey.delay = 3
    table.run("present_leg", 0).throw(WIN, WIN).answer("raft", "go")
    assert (table.state.stores, table.state.this_journey.spare_days) == (18, -2)


def test_a_passage_asks_who_carries_the_burden():
    table = pair(PASSAGE)
    assert table.options[:3] == ["ada", "ben", "raft"]
    assert jobs(table.answer("ben")) == {"Ben": "lead", "Ada": "guard"}
    assert [c.fatigue for c in table.throw(WIN, WIN).answer("go").state.crew] == [0, 1]


@pytest.mark.parametrize("name", ["Opens", "Ignore", "Raft", "Again", "2", "Mary Ann"])
def test_a_burden_can_go_to_somebody_of_any_name(name):
    table = facing(PASSAGE, person(0, name=name), person(1))
    assert jobs(table.answer("1"))[name] == "lead"


def test_sounding_out_a_meeting_opens_what_they_really_want_with_favor():
    table = pair(MEETING)
    assert "stay" not in table.options
    table.throw(WIN).answer("sound")
    assert ("stay" in table.options, "sound" in table.options) == (True, False)
    assert favor(table.throw(WIN, WIN).answer("stay", "go")) == [0, 0, 1]


def test_a_misstep_in_sounding_is_disfavor():
    table = pair(MEETING).throw(LOSE).answer("sound")
    assert "stay" not in table.options
    assert favor(table.throw(WIN, WIN).answer("haggle", "go"))[-1] == -1


def test_a_sounding_takes_the_best_score_but_not_at_disfavor():
    table = facing(MEETING, person(0, skills=["insight"]), person(1, (10, 10, 10, 12))).answer("score")
    assert ([event.data["who"] for event in table.said("score")], table.checks) == (["Ben"], [])
    with pytest.raises(Refused, match="must be rolled"):
        facing(MEETING, person(hungry=True)).answer("score")


@pytest.mark.parametrize(
    ("trust", "edge"), [(TRUSTED, 1), (KNOWN, 1), (NEUTRAL, 0), (WARY, -1), (BARRED, -1)]
)
def test_standing_bears_on_a_dealing(trust, edge):
    table = facing(MEETING, person(standings=dict.fromkeys(GROUPS, trust)))
    assert favor(table.throw(WIN, WIN).answer("haggle", "go")) == [0, edge]


def inside_site(*crew):
    return facing(SITE, *crew or [person()]).throw(WIN, WIN).answer("raft", "go")


def test_a_site_pays_when_the_crew_chooses_to_leave():
    table = inside_site().throw(WIN, WIN).answer("shed", "loft")
    assert (table.state.stores, table.state.salvage, table.question.default) == (17, 0, "leave")
    table.answer("")
    assert (table.state.stores, table.state.salvage, table.verdicts) == (21, 3, ["passed"])
    assert favor(table)[2:] == [0, -1]


def test_one_room_too_many_loses_the_haul_but_not_the_leg():
    table = inside_site().throw(WIN, LOSE).answer("shed", "loft")
    assert (table.state.stores, table.state.crew[0].hp, table.verdicts) == (17, 3, ["passed"])


@pytest.mark.parametrize(("fatigue", "noticed"), [(0, 1), (1, 0)])
def test_an_acuity_score_notices_for_free(fatigue, noticed):
    table = inside_site(person(0, (10, 10, 12, 10), fatigue=fatigue)).throw(WIN).answer("well")
    assert (len(table.said("notice")), favor(table)[-1]) == (noticed, noticed)


def test_a_search_may_take_the_score_until_there_is_disfavor():
    table = inside_site().answer("score 1")
    assert table.state.this_leg.haul == ["shed"]
    with pytest.raises(Refused, match="must be rolled"):
        table.answer("score loft")


def test_trouble_shows_signs_a_leg_early():
    table = Table().walked("passed")
    table.state.this_leg.verdict = "passed"
    table.state.this_journey.stops[1], table.state.this_journey.heard[TROUBLE.id] = (
        Stop([TROUBLE.id]),
        TROUBLE,
    )
    assert "Tracks." in table.run("end_leg", "average").text


def test_trouble_cannot_be_sat_out_but_can_be_paid():
    table = pair(TROUBLE)
    assert table.options == ["run", "pay", "fight"]
    table.throw(WIN, WIN).answer("pay", "go")
    assert (table.verdicts, table.state.stores, table.state.fight) == (["passed"], 15, None)


def test_a_failed_lead_on_trouble_fails_the_leg_and_starts_a_fight():
    table = pair(TROUBLE).throw(WIN, LOSE).answer("run", "go", "accept", "none")
    assert (table.verdicts, len(table.said("encounter"))) == (["failed"], 1)


@pytest.mark.parametrize(("outcome", "verdict"), [("won", "passed"), ("fled", "failed"), ("paid", "failed")])
def test_a_chosen_fight_decides_the_leg(outcome, verdict):
    assert pair(TROUBLE).answer("fight").said("encounter")
    assert Table(leg=TROUBLE).run("after_encounter", outcome).verdicts == [verdict]


@pytest.mark.parametrize(
    "line",
    [
        "take the ferry",
        "USE THE FERRY!",
        "we try ferrying the load",
        "follow the cables, hand over hand",
        "could we be pulled across?",
    ],
)
def test_a_deed_with_the_thing_opens_an_unlisted_way_which_passes_without_a_lead(line):
    table = pair(FORD)
    assert "ferry" not in table.options
    table.answer(line)
    assert "lead" not in jobs(table).values()
    assert table.throw(LOSE, WIN).answer("go").verdicts == ["passed"]
    assert table.state.stores == 19


@pytest.mark.parametrize("line", ["note the ferry is gone", "rules ferry", "pursuit ada To own a ferry"])
def test_a_command_that_mentions_the_thing_is_still_a_command(line):
    table = pair(FORD)
    assert command_in(line, command_table(table.game), table.question)


def test_an_unlisted_way_shows_its_cost_and_says_why_nobody_leads():
    question = pair(FORD).answer("take the ferry").question
    assert (question.options[0].detail, "needs no Lead" in question.prompt) == ("costs 1 Store", True)


def test_the_gm_says_how_it_read_an_idea_and_can_be_corrected():
    table = pair().answer("fix the old man's back")
    assert "Acuity, Mechanics. To correct it: Ada" in table.said("proposal")[0].text
    assert table.answer("ada acuity medicine").state.this_leg.plan[0].check == Check("acuity", "medicine")


def test_an_unlisted_way_must_still_be_paid_for():
    with pytest.raises(Refused, match="would work, but it takes 1 Store"):
        pair(FORD, stores=0, library=Pinned(leg={"making_do": ()})).answer("take the ferry")
    assert "for want of Stores" in pair(FORD, stores=0).answer("take the ferry").question.options[0].detail


def test_an_item_opens_an_unlisted_way_and_a_rumor_hints_at_it():
    assert "ferry" in pair(FORD, transport=["rope"]).options
    assert FERRY.hint in Table(leg=FORD).run("present_leg", 1).text


@pytest.mark.parametrize(("throw", "opens"), [((12, 4), True), (LOSE, False)])
def test_a_closer_look_costs_a_day_and_gives_the_facts_the_hint_and_favor(throw, opens):
    table = pair(FORD).throw(throw).answer("look")
    assert ("ferry" in table.options, "look" in table.options, table.state.this_journey.delay) == (
        opens,
        False,
        1,
    )
    assert "The bank is mud." in table.text
    assert FERRY.hint in table.text
    assert favor(table.throw(WIN, WIN).answer("raft", "go"))[-1] == 1


def test_a_listed_way_can_be_said_in_other_words():
    assert pair(FORD).answer("let us try building rafts").state.this_leg.way.id == "raft"


@pytest.mark.parametrize(("stores", "left", "edge"), [(20, 19, 0), (0, 0, -1)])
def test_a_way_of_ones_own_is_paid_for_or_else_hurried(stores, left, edge):
    table = pair(stores=stores).answer("sneak along the bank for #lead#")
    assert table.state.this_leg.way.check == Check("deft", "stealth")
    table.throw(WIN, WIN).answer("go")
    assert (table.state.stores, favor(table)[-1], table.verdicts) == (left, edge, ["passed"])
    assert table.said("way")[0].text == "sneak along the bank for #lead#"


@pytest.mark.parametrize(
    ("line", "hint"), [("rafft", "Did you mean raft"), ("9", "number"), ("fnord the zib now", "what you do")]
)
def test_a_slip_gets_a_hint(line, hint):
    with pytest.raises(Refused, match=hint):
        pair().answer(line)
