"""Dungeonpunk as the engine sees it."""

from wanderer.dungeonpunk import (
    building,
    camp,
    ending,
    fate,
    grow,
    ideas,
    journey,
    packs,
    scenes,
    struggle,
    town,
    views,
)
from wanderer.dungeonpunk.cards import KINDS, Bargain, Journey
from wanderer.dungeonpunk.commands import COMMANDS
from wanderer.dungeonpunk.crew import Calling, Crew, crew_file, hero_from, random_crew
from wanderer.dungeonpunk.heroes import Item, Move
from wanderer.dungeonpunk.settings import Gm, gm
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.dungeonpunk.terms import MOST_COIN, MOST_GEAR, MOST_RATIONS, MOST_STRESS
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library, Term
from wanderer.engine.ruleset import Ruleset, Setup


def new_state(setup: Setup, library: Library) -> Campaign:
    rules = gm(library)
    state = Campaign(coin=rules.purse, length=setup.journeys or rules.expeditions, journey=setup.journey)
    if setup.saga not in ("", "none"):
        raise Refused("Dungeonpunk has no sagas. Leave out --saga.")
    state.world.seen = dict(setup.seen)
    if crew := setup.crew:
        state.heroes = [hero_from(sheet, library) for sheet in crew.crew]
        state.coin = rules.purse if crew.coin is None else crew.coin
        state.aids = ["mounts"] if crew.mounts else []
    return state


def broken(stage: Stage) -> list[str]:
    state, trip = stage.state, stage.state.expedition
    holds = {
        "coin is in range": 0 <= state.coin <= MOST_COIN,
        "no aid is held twice": len(set(state.aids)) == len(state.aids),
        "Progress is in range": not trip or 0 <= trip.progress <= trip.needed,
    }
    for hero in state.heroes:
        holds |= {
            f"{hero.name}'s HP is at most the maximum": hero.hp <= hero.max_hp,
            f"{hero.name} is below 0 HP only on the road": hero.hp >= 0 or bool(trip),
            f"{hero.name}'s Stress is in range": 0 <= hero.stress <= MOST_STRESS,
            f"{hero.name}'s pack is in range": 0 <= hero.rations <= MOST_RATIONS
            and len(hero.gear) <= MOST_GEAR,
            f"{hero.name}'s XP is not negative": hero.xp >= 0,
            f"{hero.name} has no stat impaired twice": len(set(hero.impaired)) == len(hero.impaired),
        }
    return [claim for claim, true in holds.items() if not true]


RULESET = Ruleset(
    name="dungeonpunk",
    title="Dungeonpunk",
    state_type=Campaign,
    crew_type=Crew,
    journey_type=Journey,
    content={
        **{kind: schema for schema, kind in KINDS.items()},
        "dungeonpunk/approaches": ideas.Approach,
        "dungeonpunk/bargains": Bargain,
        "dungeonpunk/callings": Calling,
        "dungeonpunk/items": Item,
        "dungeonpunk/moves": Move,
        "dungeonpunk/glossary": Term,
        "dungeonpunk/reference": Term,
        "dungeonpunk/gm": Gm,
    },
    new_state=new_state,
    steps={
        "begin": town.begin,
        "choose_party": building.choose_party,
        "build_crew": building.build_crew,
        "build_hero": building.build_hero,
        "build_bonds": building.build_bonds,
        "introduce": building.introduce,
        "seek": town.seek,
        "outfit": town.outfit,
        "shop": town.shop,
        "repack": packs.repack,
        "travel": journey.travel,
        "twist": journey.twist,
        "advance": journey.advance,
        "open_scene": scenes.open_scene,
        "plan": scenes.plan_round,
        "halves": struggle.halves,
        "play_out": struggle.play_out,
        "end_round": scenes.end_round,
        "close_scene": scenes.close_scene,
        "leave_scene": scenes.leave_scene,
        "die": fate.die,
        "bargain": fate.bargain,
        "camp": camp.camp,
        "pastimes": camp.pastimes,
        "hardship": camp.hardship,
        "endure": camp.endure,
        "dawn": camp.dawn,
        "grow": grow.grow,
        "arrive": ending.arrive,
        "claim": ending.claim,
        "turn_back": ending.turn_back,
        "perish": ending.perish,
        "go_home": ending.go_home,
        "carry_on": ending.carry_on,
        "recruit": ending.recruit,
        "epilogue": ending.epilogue,
    },
    commands=COMMANDS,
    view=views.view,
    status=views.status,
    recap=views.recap,
    scene=views.scene,
    crew_file=crew_file,
    random_crew=random_crew,
    broken=broken,
    overhear=ideas.overhear,
)
