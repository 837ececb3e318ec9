"""Setting out, and how a road is dealt."""

from random import Random

import pytest

from tests.wasteland.support import LIBRARY, Pinned, Table, card, person
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import is_hard
from wanderer.wasteland.gm.journey.shape import QUIET, lay_out
from wanderer.wasteland.gm.journey.stops import asks_something_hard, hear_of
from wanderer.wasteland.rules.stores import max_stores
from wanderer.wasteland.state.campaign import Stop


def setting_out(size=4, **setup):
    table = Table(*(person(id) for id in range(size)), stores=0, transport=(), **setup)
    table.state.journey, table.state.leg, table.state.begun = None, None, 0
    return table.run("first_commission")


def test_the_players_own_reason_is_the_journeys():
    table = setting_out().answer("the #x# bell of <b>Żaneta</b>", "Old [a:b]")
    pursuit = table.state.this_journey.terms.pursuit
    assert (pursuit.goal, pursuit.waiting) == ("the #x# bell of <b>Żaneta</b>", "Old [a:b]")
    assert pursuit.goal in table.said("journey")[0].text
    assert (table.question.key, len(table.said("door"))) == ("pace", 1)


@pytest.mark.parametrize(("size", "stores", "most"), [(1, 7, 30), (4, 28, 30), (5, 35, 45), (6, 42, 45)])
def test_the_crew_is_lent_transport_and_given_stores(size, stores, most):
    table = setting_out(size).answer("", "")
    assert (table.state.stores, max_stores(table.stage)) == (stores, most)
    assert all(owned.lent for owned in table.state.storage)


def test_a_road_has_the_shape_that_the_rulebook_asks_for():
    for seed in range(200):
        road = lay_out(LIBRARY.gm.road, 8, Random(seed))
        assert road.index("waypoint") in (3, 4)
        assert road.index("pursuit") < 6
        assert (road.count("waypoint"), road.count("pursuit"), road.count("trouble") <= 1) == (1, 1, True)
        assert not any(set(road[start : start + 3]) <= set(QUIET) for start in range(6)), road


def test_a_road_of_any_length_can_be_laid():
    assert all(len(lay_out(LIBRARY.gm.road, legs, Random(legs))) == legs for legs in range(1, 41))


def test_a_road_has_two_forks_and_no_card_until_it_is_heard_of_and_then_none_twice():
    table = setting_out().answer("", "")
    stops = table.state.this_journey.stops
    assert (sum(stop.forks for stop in stops), [id for stop in stops for id in stop.cards]) == (2, [])
    ids = [card.id for stop in stops for card in hear_of(table.stage, stop)]
    assert len(set(ids)) == len(ids) == 10


def test_reading_the_road_fixes_no_card_and_is_borne_out():
    table = setting_out().answer("", "")
    stops = table.state.this_journey.stops
    told = [asks_something_hard(table.stage, stop) for stop in stops]
    assert not any(stop.cards for stop in stops)
    assert [all(map(is_hard, hear_of(table.stage, stop))) for stop in stops] == told


def test_cards_agree_with_the_region_the_season_and_the_crew():
    misfits = [{"regions": ("coast",)}, {"seasons": ("winter",)}, {"needs": ("animal",)}, {"after": "helped"}]
    cards = [card(id=f"misfit-{n}", **changes) for n, changes in enumerate(misfits)]
    cards += [card(id="local", regions=("valley",), needs=("cart",)), card(id="seen")]
    table, dealt = Table(transport=["wagon"], library=Pinned(cards)), []
    table.state.world.note("seen")
    for _ in range(4):
        dealt.append(director_for(table.stage, "test").leg("crossing").piece.id)
        table.state.world.note(dealt[-1])
    assert dealt == ["local", "seen", "local", "seen"]


def test_choosing_a_card_changes_nothing():
    table = Table(library=Pinned([card(id=f"card-{n}") for n in range(6)]))
    before = table.game.snapshot()
    assert len({director_for(table.stage, "test").leg("crossing").piece.id for _ in range(6)}) == 1
    assert table.game.snapshot() == before


def test_a_card_about_the_mule_is_replaced_once_the_mule_is_gone():
    table = Table(transport=["wagon"], library=Pinned([card(id="on-foot")]))
    table.state.leg, table.state.this_journey.heard["test-river"] = None, card(needs=("animal",))
    assert table.run("deal_leg").state.this_leg.card.id == "on-foot"


def test_a_fork_tells_a_little_of_each_way_and_deals_the_one_taken():
    cards = [card(id="dam", teaser="a dam"), card(id="fair", kind="meeting", teaser="a fair")]
    table = Table(library=Pinned(cards))
    table.state.leg, table.state.this_journey.stops[0] = None, Stop(["dam", "fair"])
    table.run("hear_of_fork").run("take_fork")
    assert [option.label for option in table.question.options] == ["A dam", "A fair"]
    table.answer("right").run("deal_leg")
    assert [event.type for event in table.events] == ["rations", "leg"]
    assert (table.said("leg")[0].data["card"], table.state.stores) == ("fair", 16)


def test_the_road_can_be_shown_when_a_small_deck_repeats_itself():
    table = Table()
    table.state.leg, table.state.this_journey.stops[1].known = None, True
    assert "Ahead" in table.run("deal_leg").command("road")


def test_the_tables_hold_enough_of_every_kind():
    cards = all_cards(LIBRARY).values()
    piles = ["after" if one.after else "pursuit" if one.themes else one.kind for one in cards]
    least = {"passage": 30, "crossing": 22, "meeting": 24, "site": 20, "trouble": 12, "waypoint": 12}
    assert all(piles.count(pile) >= n for pile, n in (least | {"after": 24, "pursuit": 12}).items())
    assert 2 * sum(any(way.opened_by for way in one.ways) for one in cards) >= len(cards)
    assert len({part.check.skill for one in cards for part in one.beats} - {None}) == 21
