"""Wasteland as the engine sees it."""

from collections.abc import Iterator

from wanderer.engine.library import Library, Term
from wanderer.engine.ruleset import Ruleset, Setup
from wanderer.wasteland import (
    abilities,  # noqa: F401 (fills the rules' table of abilities)
    view,
)
from wanderer.wasteland.cards.card import Card, all_cards
from wanderer.wasteland.cards.journey_file import JourneyFile, PartyPursuit
from wanderer.wasteland.cards.parts import Dressing, Person, Place, Trouble
from wanderer.wasteland.cards.regions import RegionEntry
from wanderer.wasteland.cards.scene import Thread, all_threads
from wanderer.wasteland.cards.story_checks import dead_ends
from wanderer.wasteland.cards.voice import Voice
from wanderer.wasteland.commands import corrections, knowing, looking, orders
from wanderer.wasteland.commands.gear import GEAR
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.components.groups import GroupName
from wanderer.wasteland.components.items import Item
from wanderer.wasteland.components.origins import AbilityCard
from wanderer.wasteland.creation import steps as creation
from wanderer.wasteland.creation.crew_file import CrewFile, crew_file, enlist
from wanderer.wasteland.creation.random_crew import random_crew
from wanderer.wasteland.gm import bereavement
from wanderer.wasteland.gm.camp import actions, halt, item_uses
from wanderer.wasteland.gm.encounter import steps as encounter
from wanderer.wasteland.gm.journey import arrival, epilogue, pace, sagas, setting_out, stops
from wanderer.wasteland.gm.leg import assign, beats, course, inquiry, offers, rations, site, verdict, ways
from wanderer.wasteland.gm.leg.gradient import SpareTilt
from wanderer.wasteland.gm.leg.own_words import Approach
from wanderer.wasteland.gm.listening import overhear
from wanderer.wasteland.gm.scenes import detours, playing
from wanderer.wasteland.gm.waypoint import steps as waypoint
from wanderer.wasteland.invariants import broken_invariants
from wanderer.wasteland.rules import advancement, refusing, stores
from wanderer.wasteland.settings import Gm, gm_rules
from wanderer.wasteland.state.campaign import Campaign, Stage

_WITH_STEPS = (
    actions,
    advancement,
    arrival,
    assign,
    beats,
    bereavement,
    course,
    creation,
    detours,
    encounter,
    epilogue,
    halt,
    inquiry,
    item_uses,
    offers,
    pace,
    playing,
    rations,
    refusing,
    sagas,
    setting_out,
    site,
    stops,
    stores,
    verdict,
    waypoint,
    ways,
)


def new_campaign(setup: Setup, library: Library) -> Campaign:
    rules = gm_rules(library)
    journeys = setup.journeys or (1 if setup.journey else rules.between.journeys)
    campaign = Campaign(
        show_odds=rules.show_odds, show_dt=rules.show_dt, journeys=journeys, file=setup.journey
    )
    campaign.talk = rules.crew.talk
    campaign.world.seen = dict(setup.seen)
    campaign.saga_wish = setup.saga and sagas.saga_called(library, setup.saga)
    if setup.crew:
        enlist(Stage(campaign, library, ""), setup.crew)
    return campaign


def _dead_ends(library: Library, journey: JourneyFile | None) -> Iterator[tuple[str, str, str]]:
    own = {thread.id: thread for thread in journey.threads} if journey else all_threads(library)
    cards = journey.cards if journey else all_cards(library).values()
    for entry, message in dead_ends(cards, {**all_threads(library), **own}, own):
        yield "wasteland/cards" if isinstance(entry, Card) else "wasteland/threads", entry.id, message


RULESET = Ruleset(
    name="wasteland",
    title="Frontiers Wasteland",
    state_type=Campaign,
    crew_type=CrewFile,
    journey_type=JourneyFile,
    content={
        "wasteland/abilities": AbilityCard,
        "wasteland/adversaries": Adversary,
        "wasteland/approaches": Approach,
        "wasteland/cards": Card,
        "wasteland/dressings": Dressing,
        "wasteland/glossary": Term,
        "wasteland/gm": Gm,
        "wasteland/gradients": SpareTilt,
        "wasteland/groups": GroupName,
        "wasteland/improvised-people": Person,
        "wasteland/improvised-places": Place,
        "wasteland/improvised-troubles": Trouble,
        "wasteland/items": Item,
        "wasteland/party-pursuits": PartyPursuit,
        "wasteland/reference": Term,
        "wasteland/regions": RegionEntry,
        "wasteland/threads": Thread,
        "wasteland/voices": Voice,
        **creation.CONTENT,
    },
    new_state=new_campaign,
    steps={name: step for module in _WITH_STEPS for name, step in module.STEPS.items()},
    commands=(*looking.COMMANDS, *knowing.COMMANDS, GEAR, *orders.COMMANDS, *corrections.COMMANDS),
    view=view.view,
    status=view.status,
    recap=view.recap,
    scene=view.scene,
    crew_file=crew_file,
    random_crew=random_crew,
    broken=broken_invariants,
    dead_ends=_dead_ends,
    map=view.country_map,
    overhear=overhear,
)
