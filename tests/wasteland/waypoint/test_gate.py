import pytest

from tests.wasteland.waypoint.town import gate, inside, offered, standing_with, told
from wanderer.wasteland.components.terms import BARRED, KNOWN, NEUTRAL, TRUSTED, WARY


def verdict(table):
    (event,) = table.said("verdict")
    return event.data["result"]


@pytest.mark.parametrize("trust", [NEUTRAL, KNOWN, TRUSTED])
def test_whoever_stands_best_gets_the_gate_opened_and_the_leg_is_passed(trust):
    table = inside(standing_with(WARY), standing_with(trust, 1))
    assert table.question.key == "waypoint"
    assert table.said("gate")[0].text.startswith("Ben is")
    assert "The well is dry." in told(table)
    table.answer("leave")
    assert verdict(table) == "passed"
    assert "Ben spoke for you" in told(table)
    assert table.state.visit is None


def test_the_wary_talk_at_disfavor_and_cannot_take_the_score():
    table = inside(standing_with(WARY))
    assert list(offered(table)) == ["talk", "toll", "walk"]
    table.answer("talk", faces=[12, 9, 3])
    assert table.said("check")[0].data["resolution"] == 9
    assert table.question.key == "waypoint"


def test_being_turned_away_fails_the_leg():
    table = inside(standing_with(WARY)).answer("talk", faces=[12, 8, 3])
    assert verdict(table) == "failed"
    assert table.state.visit is None


@pytest.mark.parametrize(("resolve", "gets_in"), [(12, True), (11, False)])
def test_rapport_cancels_the_disfavor_so_the_score_can_be_taken(resolve, gets_in):
    table = inside(standing_with(WARY, scores=(10, 10, 10, resolve), skills=["rapport"])).answer("score")
    assert (table.state.visit is not None) == gets_in


@pytest.mark.parametrize(("gradient", "stores"), [(1, 19), (3, 20), (6, 21)])
def test_the_gradient_of_a_dealing_costs_or_brings_a_store(gradient, stores):
    assert inside(standing_with(WARY)).answer("talk", faces=[12, 12, gradient]).state.stores == stores


def test_the_toll_is_stated_and_then_paid():
    table = inside(standing_with(WARY), salvage=1)
    assert offered(table)["toll"].detail == "3 Stores (for want of more salvage) and 1 salvage"
    table.answer("")
    assert (table.state.salvage, table.state.stores, table.question.key) == (0, 17, "waypoint")


def test_walking_on_is_nothing():
    table = inside(standing_with(BARRED), stores=2)
    assert list(offered(table)) == ["walk"]
    assert verdict(table.answer("")) == "nothing"


def test_a_barred_crew_cannot_talk_and_its_toll_buys_only_the_market():
    outcast = standing_with(BARRED, energy=0)
    outcast.standings["holdfasts"] = KNOWN
    table = gate(outcast).run("reach_waypoint")
    assert list(offered(table)) == ["toll", "walk"]
    table.answer("toll")
    assert "bed" not in offered(table)
    assert offered(table)["trade"].detail == "with Holdfasts"


@pytest.mark.parametrize(("sponsor", "energy"), [(KNOWN, 0), (TRUSTED, 3)])
def test_the_barred_wait_outside_unless_somebody_trusted_speaks_for_them(sponsor, energy):
    barred = standing_with(BARRED, 1, energy=0)
    barred.tracks["mind"].state -= 1
    table = inside(standing_with(sponsor, energy=0), barred, salvage=5)
    assert "Ben is Barred" in table.said("barred")[0].text
    assert ("treat" in offered(table)) == bool(energy)
    table.answer("bed")
    assert barred.energy == energy


def test_somebody_waiting_outside_cannot_trade_for_the_crew():
    barred = standing_with(BARRED, 1)
    barred.standings["holdfasts"] = TRUSTED
    table = inside(standing_with(NEUTRAL), barred, stock=["spear"]).answer("trade")
    assert offered(table)["spear"].facts.price == 3
