"""Wasteland as the engine sees it."""

from wanderer.engine.library import Library, Term
from wanderer.engine.ruleset import Ruleset, Setup
from wanderer.engine.stage import Stage
from wanderer.wasteland import advancement, item_uses, pace, rations, refusing, stores, view
from wanderer.wasteland.campaign import Campaign
from wanderer.wasteland.cards import Card
from wanderer.wasteland.commands import corrections, looking, orders
from wanderer.wasteland.commands.gear import GEAR
from wanderer.wasteland.creation import steps as creation
from wanderer.wasteland.creation.crew_file import CrewFile, crew_file, enlist
from wanderer.wasteland.creation.random_crew import random_crew
from wanderer.wasteland.encounter import steps as encounter
from wanderer.wasteland.encounter.adversaries import Adversary
from wanderer.wasteland.gm import (
    actions,
    arrival,
    assign,
    beats,
    deck,
    epilogue,
    inquiry,
    leg,
    offers,
    setting_out,
    site,
    verdict,
    ways,
)
from wanderer.wasteland.gm.gradient import SpareTilt
from wanderer.wasteland.gm.own_words import Approach
from wanderer.wasteland.gm.settings import Gm, gm_rules
from wanderer.wasteland.hooks import AbilityCard
from wanderer.wasteland.invariants import broken_invariants
from wanderer.wasteland.items import Item
from wanderer.wasteland.journey_file import JourneyFile, PartyPursuit
from wanderer.wasteland.waypoint import steps as waypoint

_RULES = (advancement, creation, encounter, item_uses, pace, rations, refusing, stores, waypoint)
_GM = (
    actions,
    arrival,
    assign,
    beats,
    deck,
    epilogue,
    inquiry,
    leg,
    offers,
    setting_out,
    site,
    verdict,
    ways,
)


def new_campaign(setup: Setup, library: Library) -> Campaign:
    rules = gm_rules(library)
    journeys = setup.journeys or (1 if setup.journey else rules.between.journeys)
    campaign = Campaign(
        show_odds=rules.show_odds, show_dt=rules.show_dt, journeys=journeys, file=setup.journey
    )
    if setup.crew:
        enlist(Stage(campaign, library, ""), setup.crew)
    return campaign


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
        "wasteland/glossary": Term,
        "wasteland/gm": Gm,
        "wasteland/gradients": SpareTilt,
        "wasteland/items": Item,
        "wasteland/party-pursuits": PartyPursuit,
        "wasteland/reference": Term,
        **creation.CONTENT,
    },
    new_state=new_campaign,
    steps={step.__name__: step for module in (*_RULES, *_GM) for step in module.STEPS},
    commands=(*looking.COMMANDS, GEAR, *orders.COMMANDS, *corrections.COMMANDS),
    view=view.view,
    status=view.status,
    recap=view.recap,
    scene=view.scene,
    crew_file=crew_file,
    random_crew=random_crew,
    broken=broken_invariants,
)
