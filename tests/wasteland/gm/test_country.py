"""The towns of a campaign, the jobs that run between them, and the map."""

from itertools import pairwise

import msgspec
import pytest

from tests.stories import campaign
from tests.wasteland.support import Table, person
from wanderer import open_game
from wanderer.engine.maps import Map
from wanderer.play.layout import line_width
from wanderer.play.map_drawing import drawn
from wanderer.wasteland.cards.circumstances import SEASONS
from wanderer.wasteland.gm.journey.commissions import draw_commissions
from wanderer.wasteland.gm.journey.country import country_of, places_named
from wanderer.wasteland.gm.journey.routes import route_to, walk_route
from wanderer.wasteland.gm.journey.settlements import note_settlement
from wanderer.wasteland.gm.journey.stops import hear_of
from wanderer.wasteland.state.campaign import Stop


def test_every_town_can_be_reached_by_way_of_another():
    table = Table()
    for seed in range(40):
        table.stage.seed = str(seed)
        country = country_of(table.stage)
        assert len({town.name for town in country.towns}) == 12
        for end in set(range(12)) - {country.here}:
            route = route_to(country, end)
            assert (route[0], route[-1], len(route) > 2) == (country.here, end, True)
            assert all(b in country.neighbors(a) for a, b in pairwise(route))


def test_jobs_start_where_the_last_ended_and_the_year_turns_in_order():
    table = Table()
    state, seasons = table.state, []
    state.country = country_of(table.stage)
    for _ in range(5):
        here = state.country.towns[state.country.here]
        offers = draw_commissions(table.stage, table.stage.library.gm.between.jobs)
        assert {terms.origin for terms in offers} == {here.name}
        assert all(terms.region == state.country.towns[terms.route[1]].region for terms in offers)
        state.this_journey.terms = offers[0]
        walk_route(table.stage)
        assert state.country.towns[state.country.here].name == offers[0].destination
        seasons.append(SEASONS.index(offers[0].season))
        state.begun += 1
    assert {(b - a) % 4 for a, b in pairwise(seasons)} == {1}


@pytest.mark.parametrize(
    ("pursuit", "places"),
    [
        ("To prove that the pump at Low Clearance did not fail because of me", ["Low Clearance"]),
        ("To get back to Port Ellen before I am forgotten", ["Port Ellen"]),
        ("To say sorry to Mara", []),
    ],
)
def test_a_place_that_a_pursuit_names_is_on_the_map(pursuit, places):
    table = Table(person(pursuit=pursuit))
    assert list(places_named(table.state.crew[0])) == places
    assert set(places) <= {town.name for town in country_of(table.stage).towns}


def test_a_waypoint_is_the_town_on_the_map_and_has_changed_when_it_is_met_again():
    table = Table()
    state, journey = table.state, table.state.this_journey
    state.country = country_of(table.stage)
    [journey.terms] = draw_commissions(
        table.stage, {"ordinary": table.stage.library.gm.between.jobs["ordinary"]}
    )
    town = state.country.towns[journey.terms.route[1]]
    journey.stops[3:5] = [Stop(piles=["waypoint"], pinned=True) for _ in range(2)]
    [first] = hear_of(table.stage, journey.stops[3])
    state.this_leg.card = first
    note_settlement(table.stage)
    [again] = hear_of(table.stage, journey.stops[4])
    assert (first.place, again.place, again.id) == (town.name, town.name, f"{first.id}-revisited")
    assert again.situation == first.revisit.unsolved


def test_coming_home_brings_news_of_it():
    state, events = campaign(2, saga="night-water")
    home = state.country.towns[state.country.home].name
    assert any(event.text.startswith(f"You have been to {home} before. ") for event in events)


def test_the_map_is_drawn_to_fit_and_told_in_words():
    with open_game(seed=11, saga="none") as game:
        assert "no map until" in game.send("map")["error"]
        while game.send("")["question"]["key"] != "pace":
            pass
        (event,) = game.send("map")["events"]
    country = msgspec.convert({key: event[key] for key in ("places", "roads")}, Map)
    assert sorted(place.mark for place in country.places if place.mark != "unknown") == ["goal", "here"]
    assert all(f"{place.name}, {place.lies}." in event["text"] for place in country.places)
    assert "Prue's Pursuit is at Low Clearance." in event["text"]
    for width in (60, 79, 200):
        assert 0 < max(map(line_width, drawn(country, width))) <= width
    assert drawn(country, 40) == []


def test_the_first_job_on_offer_leads_to_a_town_that_a_pursuit_names():
    for seed in range(20):
        table = Table(person(0, pursuit="To find my sister, last seen in Port Ellen"))
        table.stage.seed, state, been = str(seed), table.state, []
        state.country = country_of(table.stage)
        for _ in range(3):
            state.this_journey.terms = draw_commissions(table.stage, table.stage.library.gm.between.jobs)[0]
            been += [state.country.towns[place].name for place in state.this_journey.terms.route]
            walk_route(table.stage)
            state.begun += 1
        assert "Port Ellen" in been
