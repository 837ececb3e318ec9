"""Why a prepared road is walked: its saga, its errand, its ends and its terms."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.wasteland.cards.card import Pile
from wanderer.wasteland.cards.circumstances import SEASONS, Region, Season
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.cards.scene import Thread
from wanderer.wasteland.gm.journey import own_errand
from wanderer.wasteland.gm.journey.commissions import draw_pursuit, renown_of, word_commission
from wanderer.wasteland.gm.journey.sagas import NO_SAGA, SAGA_JOURNEYS, all_sagas, saga_called
from wanderer.wasteland.gm.threads import begin_thread, end_thread, names_taken, shared_slots
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.settings import gm_rules, usual_count
from wanderer.wasteland.state.campaign import Commission


class Order(Struct, frozen=True):
    """What the GM has fixed. The rest is drawn."""

    legs: int | None = None
    kinds: Sequence[Pile] = ()
    region: Region | None = None
    season: Season | None = None
    deck: bool = False
    origin: str = ""
    destination: str = ""
    goal: str = ""
    saga: str = ""
    pursuit: str = ""


def saga_for(party: Party, order: Order) -> tuple[Thread | None, int]:
    """The saga that this road carries, open in the campaign, and which of its Journeys this is."""
    stage, sagas = party.stage, all_sagas(party.stage.library)
    id = saga_called(stage.library, order.saga) if order.saga else party.roads[-1].saga if party.roads else ""
    chapter = 1 + sum(road.saga == id for road in party.roads)
    if id not in ("", NO_SAGA) and chapter > SAGA_JOURNEYS and order.saga:
        raise Refused(f"{sagas[id].title} has had its {SAGA_JOURNEYS} Journeys. Name another saga, or none.")
    if id not in ("", NO_SAGA, *sagas):
        raise Refused(f"The saga {id} is not in the tables. Add its --pack, or go on with --saga none.")
    for other in sagas:
        end_thread(stage, other)
    if id not in sagas or chapter > SAGA_JOURNEYS:
        return None, 0
    if chapter == 1:
        home = order.origin or _last_stop(party)
        begin_thread(stage, sagas[id], words={"home": home} if home else {})
    else:
        stage.state.threads.append(id)
    return sagas[id], chapter


def commission(
    party: Party, order: Order, legs: int, saga: Thread | None, chapter: int, rng: Random
) -> Commission:
    stage, library = party.stage, party.stage.library
    state = stage.state
    season = order.season or (
        SEASONS[(SEASONS.index(party.roads[-1].season) + 1) % 4] if party.roads else rng.choice(SEASONS)
    )
    reason, region = draw_pursuit(library, rng, _errands_seen(party), season, order.region)
    words = shared_slots(stage, state.world.entities[saga.id]) if saga else {}
    origin, destination = order.origin or _last_stop(party) or words.get("home", ""), order.destination
    finales = [p for p in all_party_pursuits(library).values() if saga and p.saga == saga.id]
    if finale := finales[0] if finales and chapter == SAGA_JOURNEYS else None:
        destination = destination or words.get("home" if finale.to == "home" else "far", "")
    count, days, tests = _terms(party, legs)
    terms = Commission(finale or reason, origin, destination, "", region, season, legs, count, days)
    terms.tests = tests
    terms.words = words if finale else {}
    taken = {*names_taken(stage), *party.names, *words.values(), origin, destination}
    taken |= {place for road in party.roads for place in (road.origin, road.destination)}
    last = state.chapters[-1].contact.partition(" ")[0] if state.chapters else ""
    terms = word_commission(library, terms, stage.voice("prep"), taken, last)
    if not order.goal:
        return terms
    errand = own_errand.likely_shape(library, order.goal)
    what = own_errand.subject_of(order.goal, own_errand.shapes(library)[errand]) if errand else ""
    own = own_errand.in_own_words(library, terms, order.goal, terms.contact, errand, what)
    return replace(own, pursuit=replace(own.pursuit, title=f"The Road to {own.destination}"))


def _last_stop(party: Party) -> str:
    """Where the last road left them, unless its file gave the place no name."""
    if not party.roads:
        return ""
    road = party.roads[-1]
    return road.origin if party.stage.state.chapters[-1].turned_back else road.destination


def _errands_seen(party: Party) -> dict[str, int]:
    """A Journey file does not keep its Party Pursuit's id, but has its title."""
    titles = {road.title: number for number, road in enumerate(party.roads, 1)}
    return {
        id: titles[p.title] for id, p in all_party_pursuits(party.stage.library).items() if p.title in titles
    }


def _terms(party: Party, legs: int) -> tuple[int, int, int]:
    """The Count, the spare days and the tests. As in play, a crew with a name is brought harder work."""
    library = party.stage.library
    rules, size = gm_rules(library), gm_rules(library).for_crew(party.size)
    renown = renown_of(party.stage, party.size)
    count = usual_count(library, party.size, legs)
    # A GM's road keeps its length, so the Count is the same share of it.
    if renown.count:
        count = round(legs * (size.count + renown.count) / (rules.road.legs + renown.legs))
    return min(legs, max(1, count)), size.spare_days + renown.spare_days, renown.tests
