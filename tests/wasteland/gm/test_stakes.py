"""Fairness: the stakes before Go, a crew with nothing, what Enter will not do, and a way back up."""

import pytest
from msgspec.structs import replace

from tests.wasteland.gm.legs import TROUBLE
from tests.wasteland.support import COSTLY, LOSE, SHIPPED, WIN, Pinned, Table, bands, card, person, states
from wanderer.wasteland.cards.card import Lacking, Price, Room, Search, Tilt
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import BARRED
from wanderer.wasteland.gm.journey.commissions import draw_commissions
from wanderer.wasteland.gm.journey.stops import hear_of
from wanderer.wasteland.rules.vitality import tire
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Chapter, Fall, Stop
from wanderer.wasteland.state.visit import Visit

WADE, RAFT = card().ways
BRAM = {"bram": Part(name="Bram Voss", pronoun="he")}


def arrived(passed):
    return Chapter(1, "A Road", "Tolliver", "Bram", "well", passed, 6)


def two(leg=None, *crew, **setup):
    return Table(*(crew or (person(0), person(1))), leg=leg, **setup).run("choose_way")


def detail(table, id):
    return next(option.detail for option in table.question.options if option.id == id)


@pytest.mark.parametrize(
    ("stores", "shown", "left", "fatigue"),
    [(9, "3 Stores", 4, 0), (3, "1 Store", 0, 0), (2, "1 Fatigue each", 0, 1)],
)
def test_the_price_is_shown_before_go_and_is_what_is_charged(stores, shown, left, fatigue):
    table = two(stores=stores).answer("raft")
    assert f"({shown})" in table.question.prompt
    table.throw(LOSE, WIN).answer("go", "pay")
    assert (table.verdicts, table.state.stores, table.state.crew[0].fatigue) == (["passed"], left, fatigue)
    assert ("It slips." in table.text, "It floats off." in table.text) == (not fatigue, not fatigue)


def test_a_price_in_salvage_is_never_taken_in_stores():
    table = two(card(price=Price("Pay the fine", Cost(worth=3), "Paid.", "No.")))
    assert table.throw(LOSE, WIN).answer("wade", "go", "pay").state.stores == 20


def test_a_card_can_say_what_a_crew_with_nothing_does():
    price = replace(
        card().price, lacking=Lacking(Cost(hp=1), "Dive for the pole", "Got it.", "The pole sinks.")
    )
    raft = replace(RAFT, lacking=Lacking(Cost(fatigue=1), "Swim a log over"))
    table = two(card(ways=(WADE, raft), price=price), stores=0)
    assert table.question.options[1].label == "Swim a log over"
    table.throw(LOSE, WIN).answer("raft", "go", "pay")
    assert [(c.fatigue, c.hp) for c in table.state.crew] == [(1, 5), (0, 4)]
    assert "The pole sinks." in table.text


@pytest.mark.parametrize(("delay", "cost", "fatigue"), [(0, "1 day", 0), (2, "1 Fatigue each", 1)])
def test_a_way_is_paid_in_time_or_toil_for_want_of_stores(delay, cost, fatigue):
    table = Table(person(0), person(1), stores=1)
    table.state.this_journey.delay = delay
    assert f"costs {cost}, for want of Stores" in detail(table.run("choose_way"), "raft")
    table.throw(WIN, WIN).answer("raft", "go")
    assert (table.state.stores, table.state.this_journey.delay) == (1, delay or 1)
    assert table.state.crew[1].fatigue == fatigue


def test_making_do_can_be_turned_off_and_trouble_leaves_no_time_for_it():
    assert "raft" not in two(stores=0, library=Pinned(leg={"making_do": ()})).options
    assert "raft" not in two(card(kind="trouble"), stores=0).options


def test_a_sacrifice_always_saves_the_leg():
    table = Table(person(0), person(1), stores=2).walked("failed", "failed", "failed").run("choose_way")
    table.throw(LOSE, LOSE).answer("raft", "go")
    assert "The Price would be due as well" in table.question.prompt
    assert table.answer("self").verdicts[-1] == "passed"


def test_a_negative_takes_nothing_that_is_not_there_and_never_kills():
    assert "A spill." not in two(stores=0).throw(WIN, COSTLY).answer("wade", "go").text
    frail = [person(id, hp=1, wounds=3) for id in range(2)]
    table = two(card(negative=Tilt("A fall.", Cost(hp=2))), *frail).throw(COSTLY, COSTLY).answer("wade", "go")
    assert (len(table.state.crew), len(table.said("gradient"))) == (2, 2)


@pytest.mark.parametrize(("answer", "feelings"), [("pay", ["helped"]), ("refuse", [])])
def test_nobody_is_grateful_if_the_price_is_refused(answer, feelings):
    table = two(card(cast=BRAM, ways=(replace(RAFT, helps="bram", deed="you built a raft"),)))
    table.throw(LOSE, WIN).answer("raft", "go", answer)
    assert [deed.feeling for deed in table.state.world.deeds] == feelings


def test_enter_wrongs_nobody_even_to_keep_the_last_of_the_food():
    theft = replace(WADE, hurried=False, wrongs="bram")
    assert two(card(cast=BRAM, ways=(theft, RAFT)), stores=2).question.default == "raft"
    assert two(card(cast=BRAM, ways=(theft,))).question.default == "ignore"


def test_enter_risks_no_death():
    leg = card(ways=(replace(RAFT, harm=Cost(hp=2)),))
    best = person(0, (10, 13, 10, 10), hp=2, wounds=3)
    assert two(leg, best, person(1)).answer("").question.rows[0][0] == "Ben leads"
    alone = two(leg, best)
    assert alone.question.default == "ignore"
    assert "That could kill Ada" in alone.answer("raft").question.prompt


def test_whoever_waits_outside_the_gate_has_no_job_inside_it():
    ada = person(0, (10, 13, 10, 10))
    ada.standings["settlements"] = BARRED
    table = Table(ada, person(1), leg=card(kind="waypoint", groups=("settlements",)))
    table.state.visit = Visit("you got in", {}, 0)
    assert [row[0] for row in table.run("choose_way").answer("raft").question.rows] == [
        "Ben leads",
        "Ben guards",
    ]


def test_a_character_who_drops_neither_rolls_nor_overspends_until_rested():
    table = Table(ada := person(0, fatigue=3, energy=0), person(1), person(2))
    tire(table.stage, ada)
    table.state.falls = [Fall(0, "body", "the road")]
    assert table.run("settle_falls").question is None
    assert "Ada" not in str(table.run("choose_way").answer("raft").question.rows)
    table.run("halt").answer("halt")
    assert (ada.able, ada.fatigue, ada.energy, table.state.this_journey.delay) == (True, 2, 3, 1)


def test_a_crew_with_no_food_can_lie_up_once_a_journey():
    table = Table(stores=1).run("halt").answer("halt")
    assert table.state.stores == 5
    table.state.stores = 0
    assert table.run("halt").question is None


@pytest.mark.parametrize(("haven", "words"), [(True, "A slower one"), (False, "Ida Voss is still waiting")])
def test_the_count_is_not_called_lost_while_a_slower_pace_could_meet_it(haven, words):
    table = Table().walked("failed", "failed", "failed")
    table.state.this_journey.stops[5].haven = haven
    assert words in table.run("close_leg", "failed", "no").said("stakes")[0].text


def site(search, **behind):
    rooms = [
        Room(id, id, Check("vigor"), Gain(worth=1), "Yes.", "No.", behind=behind.get(id, ""))
        for id in ("hall", "loft", "safe")
    ]
    return Table(leg=card(kind="site", rooms=tuple(rooms), search=search)).run("search_site")


@pytest.mark.parametrize(
    ("failure", "salvage", "options"), [("loses", 0, None), ("ends", 1, None), ("spoils", 0, 2)]
)
def test_sites_go_wrong_in_their_own_ways(failure, salvage, options):
    table = site(Search(failure)).throw(WIN, LOSE).answer("hall", "loft")
    assert (table.state.salvage, table.question and len(table.options)) == (salvage, options)


def test_a_site_can_run_out_of_time_and_keep_one_room_behind_another():
    table = site(Search("spoils", most=2, closing="The tide is in."), safe="loft")
    assert table.options == ["hall", "loft", "leave"]
    assert table.throw(WIN, LOSE).answer("loft").options == ["hall", "safe", "leave"]
    assert (table.answer("safe").question, table.state.salvage) == (None, 1)
    assert "The tide is in." in table.text


@pytest.mark.parametrize("size", range(1, 7))
def test_every_job_leaves_legs_to_spare_whatever_the_crews_renown(size):
    table, counts = Table(*map(person, range(size)), library=SHIPPED), set()
    jobs = gm_rules(SHIPPED).between.jobs
    for arrivals in (0, 2, 9):
        table.state.chapters = [arrived(6)] * arrivals
        offers = dict(zip(jobs, draw_commissions(table.stage, jobs), strict=True))
        assert all(terms.legs - terms.count >= (1 if id == "hard" else 2) for id, terms in offers.items())
        counts.add(offers["ordinary"].count)
    assert (len(counts), offers["ordinary"].tests > 0) == (1, True)


@pytest.mark.parametrize(("passed", "hardships"), [((), 0), ((6,), 1), ((5, 6), 2), ((4, 6, 3), 1)])
def test_each_arrival_that_paid_brings_one_more_hardship(passed, hardships):
    table = Table(*map(person, range(4)), library=SHIPPED)
    table.state.chapters = [*map(arrived, passed)]
    for terms in draw_commissions(table.stage, gm_rules(SHIPPED).between.jobs):
        assert len({*terms.hardships}) == hardships
        assert terms.hardships[:1] == [terms.pursuit.leans][:hardships]


def test_a_hardship_is_on_the_menu_and_tells_only_on_a_lead_with_its_track():
    thinking = replace(RAFT, check=Check("acuity", "labor"))
    table = Table(person(0), person(1), leg=card(ways=(WADE, thinking)))
    table.state.this_journey.terms.hardships = ["mind"]
    wade, raft = table.run("choose_way").question.options[:2]
    assert ("lost sleep" in wade.detail, "lost sleep (Disfavor)" in raft.detail) == (False, True)
    guard, lead = table.throw(WIN, WIN).answer("raft", "go").checks
    assert (guard["resolution_favor"], lead["resolution_favor"]) == (0, -2)


def test_no_pace_is_offered_that_would_leave_too_few_legs():
    table = Table().walked("failed", "failed", "failed")
    assert table.run("change_pace").options == ["average", "careful"]


def test_a_crew_that_falls_short_is_paid_for_keeping_on_and_is_looked_after():
    table = Table(
        ada := person(tracks=bands(body="frayed", mind="frayed")), stop_at=("pay_arrival", "interlude")
    )
    table.walked(*["failed"] * 4, "passed", "passed", "failed", "passed").state.leg = None
    table.run("arrive")
    assert (table.state.salvage, states(ada)) == (3, "steady steady steady")
    assert "7 Stores a head" in table.question.prompt


def test_a_character_who_has_dropped_is_left_out_of_a_fight_and_can_be_set_right():
    table = Table(ada := person(0, fatigue=3, dropped=True), person(1), leg=TROUBLE).run("start_encounter", 0)
    assert [ally.who for ally in table.state.fight.allies] == [1]
    assert "Ada has dropped" in table.until(None).command("sheet")
    table.command("set ada fatigue 1")
    assert ada.able


def test_a_road_that_tests_the_crew_is_dealt_hazards():
    def hazards(tests):
        table = Table(library=SHIPPED)
        journey = table.state.this_journey
        journey.terms.tests, journey.stops = tests, [Stop(piles=["crossing"]) for _ in range(8)]
        return sum(hear_of(table.stage, stop)[0].hazard is not None for stop in journey.stops)

    assert hazards(0) < hazards(8)
