"""What the player sees of the state."""

from typing import Any

from wanderer.dungeonpunk.effects import spoken
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.pools import Part
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.dungeonpunk.terms import AID_NAMES, AIDS
from wanderer.engine.ruleset import Status, Stop
from wanderer.engine.words import counted, listed


def journey_parts(stage: Stage) -> list[Part]:
    """The four dice of a Perilous Journey, as far as the party has them, and a lone traveler's."""
    state = stage.state
    parts = [(AID_NAMES[aid], 1) for aid in AIDS if aid in state.aids]
    guide = state.trip.guide
    if guide is not None and not state.heroes[guide].dead:
        parts.append((f"{state.heroes[guide].name}'s memory of the way", 1))
    if len(state.living) == 1 and (dice := gm(stage.library).lone_dice):
        parts.append(("traveling alone", dice))
    return parts


def light_words(light: int) -> str:
    return f"{counted(light, 'hour')} of light" if light > 0 else "dark"


def conditions(hero: Hero) -> list[str]:
    if hero.dead:
        return ["dead"]
    found = [
        "unconscious" if hero.hp <= 0 else "",
        "encumbered" if hero.encumbered else "",
        *(f"{stat.upper()} impaired" for stat in hero.impaired),
        "+1d forward" if hero.forward else "",
    ]
    return [condition for condition in found if condition]


def party_rows(state: Campaign) -> list[list[str]]:
    return [
        [
            hero.name,
            f"HP {hero.hp}/{hero.max_hp}",
            f"Stress {hero.stress}",
            f"Weight {hero.weight}/{hero.limit}",
            ", ".join(conditions(hero)),
        ]
        for hero in state.living
    ]


def introduction(hero: Hero) -> str:
    stats = " ".join(f"{stat.upper()} {points}" for stat, points in hero.stats.items() if points)
    return f"{hero.name}\t{hero.calling}\t{stats}\tHP {hero.max_hp}"


def tally(stage: Stage) -> None:
    state = stage.state
    series = {
        "HP": sum(max(0, hero.hp) for hero in state.living),
        "Stress": sum(hero.stress for hero in state.living),
        "Rations": state.rations,
        "Progress": state.trip.progress,
    }
    stage.say("tally", "", "quiet", series=series)


def view(stage: Stage) -> dict[str, Any]:
    state, trip = stage.state, stage.state.expedition
    crew = [
        {
            "name": hero.name,
            "calling": hero.calling,
            "stats": dict(hero.stats),
            "hp": hero.hp,
            "max_hp": hero.max_hp,
            "stress": hero.stress,
            "weight": hero.weight,
            "encumbered": hero.encumbered,
            "xp": hero.xp,
            "rations": hero.rations,
            "impaired": list(hero.impaired),
            "forward": hero.forward,
            "moves": [move.id for move in hero.moves],
            "gear": [gear.label for gear in hero.gear],
            "dead": hero.dead,
        }
        for hero in state.heroes
    ]
    road = trip and {
        "number": state.number,
        "destination": trip.destination.title,
        "progress": trip.progress,
        "needed": trip.needed,
        "day": trip.day,
        "days": trip.destination.days,
        "light": max(0, trip.light),
    }
    aids: dict[str, bool] = {aid: aid in state.aids for aid in AIDS}
    return {"crew": crew, "rations": state.rations, "coin": state.coin, **aids, "expedition": road}


def status(stage: Stage) -> Status:
    state, trip = stage.state, stage.state.expedition
    if not trip:
        return Status(
            where=f"In {state.town or 'town'}", facts=[f"Coin {state.coin}"] if state.heroes else []
        )
    ahead = trip.needed - trip.progress
    stops: list[Stop] = ["passed"] * trip.progress
    stops += ["ahead" if step else "here" for step in range(ahead)]
    day = f"Day {trip.day}, late" if trip.late else f"Day {trip.day} of {trip.destination.days}"
    facts = [
        f"Progress {trip.progress} of {trip.needed}",
        f"Rations {state.rations}",
        f"Coin {state.coin}",
        f"HP {' '.join('dead' if hero.dead else str(hero.hp) for hero in state.heroes)}",
        *([", ".join(aid for aid in AIDS if aid in state.aids).capitalize()] if state.aids else []),
    ]
    return Status(state.town, trip.destination.title, stops, day, facts)


def scene(stage: Stage) -> str:
    state, trip = stage.state, stage.state.expedition
    if not trip:
        return ""
    if trip.scene:
        return f"{trip.scene.card.title}. {spoken(state, trip.scene.card.situation)}"
    if trip.hardship and trip.struck is not None:
        return f"{trip.hardship.title}. {spoken(state, trip.hardship.situation, state.heroes[trip.struck])}"
    if trip.progress >= trip.needed:
        return spoken(state, trip.destination.arrival)
    return "" if trip.under_way else spoken(state, trip.destination.situation)


def recap(stage: Stage) -> str:
    state, trip = stage.state, stage.state.expedition
    if state.over:
        return f"The story is told: {state.arrivals} of {counted(state.number, 'destination')} reached."
    if not state.heroes:
        return "The party has yet to be chosen."
    names = listed([hero.name for hero in state.living])
    if not trip:
        return f"The party is in {state.town or 'town'} with {state.coin} coin: {names}."
    last = f" {trip.trail[-1]}." if trip.trail else ""
    return (
        f"The party ({names}) seeks {trip.sought}. It is day {trip.day} of {trip.destination.days}, "
        f"with Progress {trip.progress} of {trip.needed}.{last}"
    )
