"""Where the crew is asked to go, and on what terms."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from wanderer.engine.library import Library, cached_by_table
from wanderer.engine.words import map_text
from wanderer.story.selector import draw
from wanderer.wasteland.cards.casting import Part, cast_part, fresh, name_slots
from wanderer.wasteland.cards.circumstances import SEASONS, Region, Season
from wanderer.wasteland.cards.journey_file import JourneyFile, PartyPursuit, Pressure, all_party_pursuits
from wanderer.wasteland.cards.regions import regions_in_force
from wanderer.wasteland.gm.journey.country import country_of
from wanderer.wasteland.gm.journey.hardships import draw_hardships
from wanderer.wasteland.gm.journey.own_errand import OWN
from wanderer.wasteland.gm.journey.routes import draw_route, halfway, route_to
from wanderer.wasteland.gm.journey.sagas import last_journey
from wanderer.wasteland.gm.threads import names_taken, shared_slots
from wanderer.wasteland.settings import Terms, gm_rules, usual_count
from wanderer.wasteland.state.campaign import Commission, Stage


def draw_pursuit(
    library: Library, rng: Random, seen: Mapping[str, int], season: Season, region: Region | None = None
) -> tuple[PartyPursuit, Region]:
    apt = _in_season(all_party_pursuits(library), (season, region))
    # A pack's own errands come before those that it is lent.
    seen = {**{pursuit.id: 0 for pursuit in apt if pursuit.id.startswith("plain-")}, **seen}
    pursuit, walked = draw(apt, seen, rng), list(regions_in_force(library))
    return pursuit, region or rng.choice([id for id in pursuit.regions if id in walked] or walked)


@cached_by_table
def _in_season(every: Mapping[str, PartyPursuit], where: tuple[Season, Region | None]) -> list[PartyPursuit]:
    """Those that suit the season and the region, or all of them if none does."""
    (season, region), pursuits = (
        where,
        [pursuit for pursuit in every.values() if pursuit.id != OWN and not pursuit.saga],
    )
    apt = [
        p
        for p in pursuits
        if season in (p.seasons or SEASONS) and (not region or region in (p.regions or (region,)))
    ]
    return apt or pursuits


def word_commission(
    library: Library, terms: Commission, rng: Random, taken: set[str], last_contact: str = ""
) -> Commission:
    """Name the places and whoever is waiting, and expand the Party Pursuit's text."""
    origin = terms.origin or fresh(library, "#settlement#", rng, taken)
    destination = terms.destination or fresh(library, "#settlement#", rng, taken)
    contact = cast_part(Part(terms.pursuit.sender), library, rng, taken)
    values = name_slots("contact", contact.name, contact.pronoun or "she")
    values |= {"origin": origin, "destination": destination, "last_contact": last_contact} | terms.words
    pursuit = map_text(terms.pursuit, lambda text: library.expand(text, rng, values))
    return replace(
        terms,
        pursuit=pursuit,
        origin=origin,
        destination=destination,
        contact=pursuit.waiting.partition(",")[0] if pursuit.saga else contact.name,
        words={},
        pronoun=contact.pronoun,
    )


def renown_of(stage: Stage, heads: int) -> Terms:
    """Work gets harder with each arrival that made the crew better, and so not while it is down."""
    rules = gm_rules(stage.library)
    paid = sum(not c.turned_back and c.passed >= c.count - 1 for c in stage.state.chapters)
    return rules.between.renown[min(paid, rules.for_crew(heads).most_renown, len(rules.between.renown) - 1)]


def draw_commissions(stage: Stage, jobs: dict[str, Terms]) -> list[Commission]:
    state, rules = stage.state, gm_rules(stage.library)
    rng = stage.deck(state.begun, state.waited, "jobs")
    season = SEASONS[(stage.deck("season").randrange(4) + state.begun + state.waited) % 4]
    country, finale = country_of(stage), last_journey(stage)
    size, renown = rules.for_crew(len(state.crew)), renown_of(stage, len(state.crew))
    last = state.chapters[-1] if state.chapters else None
    seen = dict(state.world.seen)
    offers: list[Commission] = []
    for job in [rules.between.last_road] if finale else jobs.values():
        if finale:
            route = route_to(country, country.home if finale.to == "home" else country.far)
        else:
            route = draw_route(stage, country, rng, [offer.route[-1] for offer in offers])
        region = country.towns[halfway(route)].region
        pursuit = finale or draw_pursuit(stage.library, rng, seen, season, region)[0]
        seen[pursuit.id] = state.world.clock + 1
        legs = max(1, rules.road.legs + job.legs + renown.legs)
        count = min(legs, max(1, size.count + job.count + renown.count))
        days = size.spare_days + job.spare_days + renown.spare_days
        origin, destination = (country.towns[route[end]].name for end in (0, -1))
        pay = job.pay + renown.pay
        terms = Commission(pursuit, origin, destination, "", region, season, legs, count, days, pay)
        hardships = draw_hardships(pursuit.leans, job.hardships + renown.hardships, rng)
        offers.append(replace(terms, route=route, tests=job.tests + renown.tests, hardships=hardships))
    if not stage.prose:
        return offers
    if finale:
        offers[0].words = shared_slots(stage, state.world.entities[state.saga])
    voice = stage.voice(state.begun, state.waited, "jobs")
    taken = {*names_taken(stage), *(c.destination for c in state.chapters)}
    return [
        word_commission(stage.library, terms, voice, taken, last.contact if last else "") for terms in offers
    ]


def from_file(stage: Stage, file: JourneyFile, pressure: Pressure) -> Commission:
    size = gm_rules(stage.library).for_crew(len(stage.state.crew))
    legs = len(file.legs) or pressure.deal or file.length
    count = pressure.count or file.count or usual_count(stage.library, len(stage.state.crew), legs)
    days = next(days for days in (pressure.spare_days, file.spare_days, size.spare_days) if days is not None)
    pursuit = PartyPursuit("file", file.title, file.goal, file.waiting, file.brief, file.door, file.endings)
    origin, destination = file.origin or "the start", file.destination or "the end of the road"
    contact = file.waiting.partition(",")[0] or "the people you came to"
    return Commission(
        pursuit,
        origin,
        destination,
        contact,
        file.region,
        file.season,
        legs,
        count,
        days,
        hide_count=file.hide_count,
    )
