"""Marks, Pursuits, arriving, and the campaign between Journeys."""

import pytest
from msgspec.structs import replace

from tests.wasteland.gm.legs import RAFT, WADE, facing
from tests.wasteland.support import DIRE, LOSE, WIN, Pinned, Table, bands, card, person, states
from wanderer.engine.errors import Refused
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.terms import BARRED, GROUPS, TRUSTED
from wanderer.wasteland.gm.memory import add_deed, meet
from wanderer.wasteland.state.campaign import Grave

DETOUR = card(
    themes=("person",), situation='#owner# says: "#pursuit#".', ways=(WADE, replace(RAFT, detour=True))
)


def on_a_pursuit(journey=1):
    table = Table(person(0), person(1, pursuit="To pay #who# & Co."))
    table.state.leg, table.state.begun, table.state.this_journey.heard["test-river"] = None, journey, DETOUR
    return table.run("deal_leg")


def test_a_pursuit_leg_quotes_the_players_words_and_rotates():
    said = [on_a_pursuit(journey).said("leg")[0].text for journey in (1, 2, 3)]
    assert said == ['Ada says: "To find my sister".', 'Ben says: "To pay #who# & Co".', said[0]]


def test_the_mark_is_earned_by_agreeing_and_paying_whatever_the_dice_say():
    table = on_a_pursuit().answer("raft", "go")
    assert (table.question.key, table.state.stores, table.checks) == ("mark", 16, [])
    table.throw(WIN, LOSE).answer("reserve")
    assert ([c.marks for c in table.state.crew], table.verdicts) == ([1, 0], ["failed"])
    assert not on_a_pursuit().throw(WIN, WIN).answer("wade", "go").until(None).said("mark")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("reserve", (5, 5, 5, 3, 3)),
        ("hp", (3, 15, 15, 3, 3)),
        ("wounds", (3, 5, 5, 5, 3)),
        ("fatigue", (3, 5, 5, 3, 5)),
    ],
)
def test_a_mark_raises_a_pool_and_can_do_so_again(answer, expected):
    Table(c := person()).run("earn_mark", 0).answer(answer).run("earn_mark", 0).answer(answer)
    assert (c.max_energy, c.max_hp, c.hp, c.max_wounds, c.max_fatigue) == expected


def test_a_mark_buys_any_skill_that_is_lacking():
    table = Table(ada := person(skills=["barter"])).run("earn_mark", 0).answer("skill")
    with pytest.raises(Refused):
        table.answer("barter")
    table.answer("CHEM")
    assert ada.skills == ["barter", "chemistry"]


def test_a_mark_buys_an_item_that_standing_allows():
    ada = person(standings=dict.fromkeys(GROUPS, BARRED) | {"keepers": TRUSTED})
    table = Table(ada).run("earn_mark", 0).answer("item")
    with pytest.raises(Refused):
        table.answer("rope")
    table.answer("notebook")
    assert [owned.id for owned in ada.gear] == ["notebook"]


@pytest.mark.parametrize("answer", ["", "first", "To see the sea again"])
def test_a_detour_that_passes_the_leg_may_finish_the_pursuit(answer):
    table = on_a_pursuit().throw(WIN, WIN).answer("raft", "go", "reserve").until("pursuit")
    known = {"": "To find my sister", "first": table.question.options[1].detail}
    assert table.answer(answer).state.crew[0].pursuit == known.get(answer, answer)


def arriving(passed, *crew, delay=0, journeys=5):
    table = Table(*crew or [person(0), person(1)], stores=0).walked(
        *["passed"] * passed, *["failed"] * (8 - passed)
    )
    table.state.leg, table.state.this_journey.delay, table.state.journeys = None, delay, journeys
    table.state.this_journey.failed_beats = {"body": 2, "mind": 5}
    return table.run("arrive")


def growth(character):
    """Abilities learned, and steps of band gained."""
    return len(character.abilities), sum(b.floor + b.ceiling - 4 for b in character.tracks.values())


@pytest.mark.parametrize(
    ("passed", "answers", "expected"),
    [
        (5, [""], (1, 1)),
        (8, [""], (1, 1)),
        (4, ["role", ""], (1, 0)),
        (4, ["band", ""], (0, 1)),
        (3, [], (0, -1)),
        (0, [], (0, -1)),
    ],
)
def test_the_three_rows_of_the_arrival_table(passed, answers, expected):
    table = arriving(passed).answer(*answers)
    assert [growth(character) for character in table.state.crew] == [expected] * 2
    assert table.question.key == "job"
    assert [table.said("arrival")[0].data[key] for key in ("passed", "count")] == [passed, 5]


def test_two_short_takes_the_same_band_from_everyone():
    crew = arriving(3, person(0), person(1, tracks=bands(mind="broken steady sound"))).state.crew
    assert [c.tracks for c in crew] == [bands(mind="broken steady sound"), bands(mind="broken steady steady")]


def test_rewards_can_be_chosen_for_each():
    arriving(5, ada := person()).answer("choose", "empty-belly", "spirit-ceiling")
    assert (ada.abilities, ada.tracks) == (["empty-belly"], bands(spirit="frayed steady whole"))


def test_a_spent_role_has_nothing_more_to_give():
    six = ["used-to-it", "nothing-left", "empty-belly", "not-yet", "second-wind", "picker"]
    assert arriving(4, person(abilities=six)).options == ["band"]
    assert growth(arriving(5, person(abilities=six)).answer("").state.crew[0]) == (6, 1)


@pytest.mark.parametrize(
    ("passed", "delay", "ending", "stores"), [(5, 2, "Well.", 14), (5, 3, "Late.", 8), (3, 3, "Short.", 14)]
)
def test_the_door_changes_the_ending_and_the_next_supplies(passed, delay, ending, stores):
    table = arriving(passed, delay=delay)
    assert table.said("story")[0].text == ending
    assert table.until("pace").state.stores == stores


def test_legs_beyond_the_count_are_paid():
    assert [arriving(passed).state.salvage for passed in (4, 5, 7)] == [0, 0, 2]


def test_pools_come_back_between_journeys_and_states_mostly_carry():
    ada = person(
        hp=1, energy=0, fatigue=3, wounds=3, tracks=bands(body="broken", mind="frayed", spirit="sound")
    )
    table = arriving(4, ada)
    table.stage.library = Pinned(between={"relief": False})
    table.answer("role", "")
    assert (ada.hp, ada.energy, ada.fatigue, ada.wounds, states(ada)) == (5, 3, 0, 0, "frayed frayed sound")


@pytest.mark.parametrize(
    ("job", "terms"), [("ordinary", (5, 2, 1)), ("urgent", (5, 0, 3)), ("hard", (6, 2, 6))]
)
def test_three_jobs_differ_and_follow_from_the_last(job, terms):
    table = arriving(0)
    assert table.options == ["ordinary", "urgent", "hard", "wait"]
    journey = table.answer(job).state.this_journey
    assert (journey.count, journey.spare_days, journey.terms.pay) == terms
    assert (journey.number, journey.terms.origin) == (2, "There")
    assert table.said("journey")[0].text.startswith(journey.terms.pursuit.because.short)


@pytest.mark.parametrize(("size", "terms"), [(2, (9, 7)), (1, (8, 5))])
def test_a_crew_that_meets_its_count_is_brought_harder_work_as_far_as_its_size_allows(size, terms):
    journey = arriving(5, *map(person, range(size))).answer("", "ordinary").state.this_journey
    assert (len(journey.stops), journey.count) == terms


@pytest.mark.parametrize(("answer", "left"), [("all", (18, 0)), ("half", (16, 1)), ("keep", (14, 2))])
def test_pay_can_buy_stores_for_the_next_road(answer, left):
    state = arriving(7).answer("", "ordinary", answer).state
    assert (state.stores, state.salvage) == left


def test_refusing_every_job_loses_nothing_and_brings_others():
    table = arriving(5).answer("")
    before = table.game.ruleset.view(table.stage), [option.label for option in table.question.options]
    table.answer("wait")
    assert table.game.ruleset.view(table.stage) == before[0]
    assert [option.label for option in table.question.options] != before[1]


def test_turning_back_has_no_reward_and_no_penalty_but_the_road_home():
    table = facing().walked("failed", "failed")
    table.command("turn back")
    assert table.answer("").question.key == "way"
    table.command("turn back")
    table.answer("yes")
    assert (table.question.key, table.state.stores, table.state.chapters[0].destination) == (
        "job",
        12,
        "Here",
    )
    assert {growth(character) for character in table.state.crew} == {(0, 0)}


def test_there_is_no_turning_back_past_halfway():
    with pytest.raises(Refused, match="past halfway"):
        facing().walked(*["failed"] * 5).command("turn back")


def test_the_dead_are_replaced_before_the_next_job():
    table = Table(person(0)).walked(*["failed"] * 8)
    table.state.leg, table.state.strength = None, 2
    assert table.run("arrive").question.key == "recruit"
    assert (table.answer("").question.key, len(table.state.crew)) == ("job", 2)


def test_losing_the_last_of_the_crew_ends_the_campaign():
    table = facing(card(ways=(replace(WADE, harm=Cost(hp=9)),)), person(wounds=3))
    table.state.this_journey.stops[0].known = True
    table.throw(WIN, DIRE).answer("wade", "go")
    assert (table.question, table.verdicts, table.events[-1].type) == (None, ["failed"], "epilogue")
    assert "Ada" in table.events[-1].text
    assert "The River\tFailed" in table.command("road")


def test_the_epilogue_is_drawn_from_what_happened_and_enter_ends_there():
    table = arriving(5, person(name="#x# & Jo"), journeys=1)
    table.state.graves = [Grave("Flo", "To rest", "Test Bend", "of the cold")]
    una = meet(table.stage, Part("convoys", name="Una Pell"), "una")
    add_deed(table.stage, una, "wronged", "you took her boat", "", "")
    assert not table.answer("").said("epilogue")
    [epilogue] = table.answer("").said("epilogue")
    assert all(
        words in epilogue.text for words in ("There", "#x# & Jo", "Flo", "Una Pell", "To find my sister")
    )
    assert table.question is None


def test_the_player_may_walk_on():
    table = arriving(5, journeys=1).answer("", "on")
    assert (table.question.key, table.state.journeys, table.said("epilogue")) == ("job", 6, [])
