"""Standing orders: what is done unasked, and what is still put to the player."""

import pytest

from tests.wasteland.gm.legs import pair
from tests.wasteland.support import LOSE, WIN, Table, bands, card, person, states
from wanderer.engine.errors import Refused
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.state.campaign import Fall


def falling(*crew):
    table = Table(*crew, asking=())
    table.state.falls = [Fall(character.id, "body", "the road") for character in crew]
    return table


def test_energy_keeps_a_track_from_going_below_steady_and_is_saved_above_it():
    ada, ben = person(0), person(1, tracks=bands(body="sound"))
    table = falling(ada, ben).run("settle_falls")
    assert table.question is None
    assert [(c.energy, states(c)) for c in (ada, ben)] == [(2, "steady " * 2 + "steady"), (3, states(ada))]
    assert table.said("refusal")[0].gist == ("Energy holds", "Ada's Body (2 left)")


def test_only_the_last_energy_is_asked_about():
    ada, ben = person(0), person(1, energy=1)
    table = falling(ada, ben).run("settle_falls")
    assert [row[0] for row in table.question.rows] == ["Ben"]
    table.answer("none")
    assert (ada.energy, ben.energy, states(ben)) == (2, 1, "frayed steady steady")


def test_the_last_energy_is_no_decision_with_a_waypoint_next():
    table = falling(ada := person(energy=1))
    table.state.this_journey.stops[1].haven = True
    assert (table.run("settle_falls").question, ada.energy) == (None, 0)


def test_an_overspend_is_raised_once_a_journey_and_then_only_before_broken():
    table = falling(ada := person(energy=0, tracks=bands(body="steady"))).run("settle_falls")
    assert (table.question.key, table.question.default) == ("refuse", "none")
    table.answer("").state.falls = [Fall(0, "mind", "the road")]
    assert (table.run("settle_falls").question, states(ada)) == (None, "frayed frayed steady")
    table.state.falls = [Fall(0, "body", "the road")]
    assert table.run("settle_falls").question.key == "refuse"


def test_the_last_stores_are_shared_out_and_hunger_falls_where_it_hurts_least():
    ada, ben = person(0, hungry=True), person(1, tracks=bands(mind="sound"))
    table = Table(ada, ben, stores=1, asking=()).run("pay_rations")
    assert (table.question, ada.hungry, ben.hungry, states(ben)) == (None, False, True, states(ada))
    assert "Rations for Ada alone" in table.text


def test_a_camp_ability_is_used_unasked_but_the_mule_is_not_eaten():
    table = Table(person(abilities=["forage"]), stores=5, asking=()).throw(WIN).run("camp")
    assert (table.question, table.state.stores) == (None, 7)
    assert "Forage" in table.said("order")[0].text
    table = Table(stores=0, asking=())
    goat = acquire(table.stage, "goat")
    assert table.run("camp").question.key == "camp"
    assert goat in table.state.storage


@pytest.mark.parametrize(
    ("delay", "pace", "key"), [(0, "careful", None), (1, "average", "camp"), (5, "average", "camp")]
)
def test_a_navigator_slows_a_tired_crew_unasked_only_if_the_door_allows(delay, pace, key):
    table = Table(person(abilities=["new-plan"], fatigue=2), asking=())
    table.state.leg, table.state.this_journey.delay = None, delay
    table.run("camp")
    assert (table.state.this_journey.pace, table.question and table.question.key) == (pace, key)


def test_orders_are_switched_one_at_a_time_or_all_at_once():
    table = Table(asking=())
    assert "refusals\tI ask" in table.command("orders ref ask")
    table.command("orders")
    assert table.state.asking == ["refusals"]
    table.command("orders ask")
    table.command("orders camp auto")
    assert "tracks" in table.state.asking
    assert "camp" not in table.state.asking
    for line in ("orders camp", "orders soup ask", "orders camp maybe", "orders a b c"):
        with pytest.raises(Refused):
            table.command(line)


def test_a_short_passage_is_over_in_one_prompt_with_its_price_shown():
    table = Table(person(0), person(1), leg=card(kind="passage", brief=True), asking=()).run("choose_way")
    assert "Let a sack go (3 Stores)" in table.question.prompt
    table.throw(LOSE, WIN).answer("raft")
    assert (table.question, table.verdicts, table.state.stores, len(table.checks)) == (
        None,
        ["passed"],
        15,
        2,
    )


def test_a_short_passage_asks_for_the_jobs_when_told_to():
    assert pair(card(kind="passage", brief=True)).answer("raft").question.key == "assign"


@pytest.mark.parametrize(("stores", "left"), [(27, (33, 2)), (32, (32, 5))])
def test_provisions_are_bought_for_the_road_and_no_further(stores, left):
    table = Table(stores=stores, transport=("hauler",), asking=())
    table.state.salvage = 5
    assert (table.run("provision").question, (table.state.stores, table.state.salvage)) == (None, left)


@pytest.mark.parametrize(("passes", "key"), [(5, None), (4, "arrive"), (1, None)])
def test_the_crew_walks_in_unless_overruling_the_last_leg_would_matter(passes, key):
    table = Table(stop_at=("arrive", "interlude"), asking=()).walked(
        *["passed"] * passes, *["failed"] * (8 - passes)
    )
    table.state.leg = None
    question = table.run("reach_destination").question
    assert (question and question.key) == key
