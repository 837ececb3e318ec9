"""Where a job runs: from the town that the crew is in, through one more, to a third."""

from itertools import pairwise
from random import Random

from wanderer.wasteland.gm.journey.country import drawn_to
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.country import Country, Town

_NEVER = 1e-9


def draw_route(stage: Stage, country: Country, rng: Random, offered: list[int]) -> list[int]:
    """`offered` are the destinations of the other jobs."""
    here, towns, barred = country.here, country.towns, kept_for_the_saga(stage, country)
    routes = [
        [here, via, end] for via in country.neighbors(here) for end in country.neighbors(via) if end != here
    ]
    revisit = gm_rules(stage.library).road.revisit

    def weight(route: list[int]) -> float:
        _, via, end = route
        if end in barred or end in offered or (stage.state.saga and via == country.far):
            return _NEVER
        known = (revisit if towns[via].visits else 1 - revisit) + 0.001
        return known / (1 + towns[via].visits) / (1 + towns[end].visits)

    if not offered and (
        toward := _toward_a_pursuit(stage, country, [r for r in routes if weight(r) > _NEVER])
    ):
        routes = toward
    return rng.choices(routes, [weight(route) for route in routes])[0]


def kept_for_the_saga(stage: Stage, country: Country) -> set[int]:
    """A saga's last Journey must have somewhere to go."""
    return {country.far, *([country.home] if stage.state.begun >= 3 else [])} if stage.state.saga else set()


def _toward_a_pursuit(stage: Stage, country: Country, routes: list[list[int]]) -> list[list[int]]:
    """Those that come nearest to an unvisited town that a Pursuit names. Journey 1 is left for its clues."""
    wanted = [
        place
        for place, town in enumerate(country.towns)
        if not town.visits and place != country.here and drawn_to(stage.state.crew, town)
    ]
    wanted = [place for place in wanted if place not in kept_for_the_saga(stage, country)]
    if not (wanted and routes and stage.state.begun):
        return []
    paths = {place: country.paths_from(place) for place in wanted}
    gaps = [min(0 if to in route else len(paths[to][route[-1]]) for to in wanted) for route in routes]
    return [route for route, gap in zip(routes, gaps, strict=True) if gap == min(gaps)]


def route_to(country: Country, end: int) -> list[int]:
    """By way of another town, even if there is a road straight there."""
    here = country.here
    ways = ([here, *country.path(via, end)] for via in country.neighbors(here) if via != end)
    return min(ways, key=lambda way: (here in way[1:-1], len(way)))


def halfway(route: list[int]) -> int:
    """The town that is the Journey's Waypoint."""
    return route[len(route) // 2]


def waypoint_town(stage: Stage) -> Town | None:
    country, route = stage.state.country, stage.state.this_journey.terms.route
    return country.towns[halfway(route)] if country and route else None


def destination_town(stage: Stage) -> Town | None:
    country, route = stage.state.country, stage.state.this_journey.terms.route
    return country.towns[route[-1]] if country and route else None


def pursuits_along(stage: Stage, country: Country, route: list[int]) -> list[tuple[str, str]]:
    """Each character whose Pursuit names a town that the route goes to, with the town."""
    towns = [country.towns[place] for place in (halfway(route), route[-1])]
    return [(who.name, town.name) for town in towns for who in drawn_to(stage.state.crew, town)]


def walk_route(stage: Stage) -> None:
    country, route = stage.state.country, stage.state.this_journey.terms.route
    if country and route:
        country.here = route[-1]
        country.towns[country.here].visits += 1
        country.walked += [road for road in pairwise(route) if road not in country.walked]
