"""What the player may see: the status bar, the JSON state and the recap."""

from typing import Any

from wanderer.engine.maps import Map, Place, Road
from wanderer.engine.ruleset import Status, Stop
from wanderer.engine.words import counted, out_of
from wanderer.wasteland.cards.regions import region_phrase
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.terms import STATES, TRUSTS
from wanderer.wasteland.gm.crew.bonds import bonds_of
from wanderer.wasteland.gm.encounter.steps import fight_scene, fight_status, fight_view
from wanderer.wasteland.gm.journey.country import country_of, drawn_to
from wanderer.wasteland.gm.journey.sagas import NO_SAGA
from wanderer.wasteland.gm.memory import remembered, unsettled
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.gm.threads import known_so_far
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.rules.stores import max_stores
from wanderer.wasteland.state.campaign import Journey, Stage

_BEHIND: dict[str, Stop] = {"passed": "passed", "failed": "failed", "nothing": "behind"}
_KNOWN_IN_A_RECAP = 3


def status(stage: Stage) -> Status:
    state, journey, leg = stage.state, stage.state.journey, stage.state.leg
    if journey is None:
        return Status(where=f"After Journey {state.begun}" if state.begun else "Setting out")
    stops = [_BEHIND[walked.verdict] for walked in journey.walked]
    stops += ["haven" if stop.haven else "ahead" for stop in journey.stops[len(stops) :]]
    where = (
        f"{counted(len(journey.walked), 'Leg')} of {len(stops)} behind" if journey.walked else "Setting out"
    )
    if leg:
        number = len(journey.walked) + (leg.verdict is None)
        stops[number - 1] = "here" if leg.verdict is None else stops[number - 1]
        where = f"Leg {number} of {len(stops)}" + (f", {leg.card.kind.title()}" if leg.presented else "")
    stores = f"Stores {state.stores}/{max_stores(stage)}"
    facts = [passed_line(journey), stores, door_line(journey), f"Salvage {state.salvage}"]
    facts += [f"{journey.pace.title()} pace"] * (journey.pace != "average")
    if state.fight:
        facts = [stores, *fight_status(stage)]
    return Status(journey.terms.origin, journey.terms.destination, stops, where, facts)


def passed_line(journey: Journey) -> str:
    return f"Passed {journey.passed if journey.terms.hide_count else out_of(journey.passed, journey.count)}"


def door_line(journey: Journey) -> str:
    spare = journey.spare_days
    return f"Door: {counted(spare, 'day')} spare" if spare >= 0 else f"Door: {counted(-spare, 'day')} late"


def view(stage: Stage) -> dict[str, Any]:
    state, journey = stage.state, stage.state.journey
    shown: dict[str, Any] = {
        "rules": "wasteland",
        "stores": state.stores,
        "max_stores": max_stores(stage),
        "salvage": state.salvage,
        "rations": state.rations,
        "crew": [_character(stage, character) for character in state.crew],
        "storage": [_owned(stage, owned) for owned in state.storage],
        "saga": state.saga or (state.saga_wish if state.saga_wish != NO_SAGA else "") or None,
        "dead": [grave.name for grave in state.graves],
        "journey": None,
        "fight": fight_view(stage) if state.fight else None,
    }
    if journey:
        shown["journey"] = {
            "number": journey.number,
            "origin": journey.terms.origin,
            "destination": journey.terms.destination,
            "goal": journey.terms.pursuit.goal,
            "waiting": journey.terms.pursuit.waiting,
            "region": journey.terms.region,
            "season": journey.terms.season,
            "pace": journey.pace,
            "legs": len(journey.stops),
            "verdicts": [walked.verdict for walked in journey.walked],
            "passed": journey.passed,
            "count": None if journey.terms.hide_count else journey.count,
            "spare_days": journey.spare_days,
        }
    return shown


def recap(stage: Stage) -> str:
    """The goal, the last Leg, and what is owed."""
    state, journey = stage.state, stage.state.journey
    lines = []
    if journey:
        terms, pursuit = journey.terms, journey.terms.pursuit
        lines.append(f"Journey {journey.number}, from {terms.origin} to {terms.destination}.")
        said = (("Goal", pursuit.goal), ("Waiting", pursuit.waiting))
        lines += [f"{label}: {text.rstrip('.')}." for label, text in said if text]
        lines += [f"Last Leg: {last.title}, {last.verdict}." for last in journey.walked[-1:]]
        lines.append(f"{passed_line(journey)}. {door_line(journey)}. {counted(state.stores, 'Store')}.")
    elif state.chapters:
        last = state.chapters[-1]
        lines.append(f"The crew is at {last.destination}, after Journey {last.number}: {last.title}.")
    else:
        lines.append("The crew has not yet set out.")
    lines += [
        f"{thread.title}: {' '.join(known[-_KNOWN_IN_A_RECAP:])}" for thread, known in known_so_far(stage)
    ]
    lines += [f"Owed: {remembered(stage, deed)}" for deed in unsettled(stage) if deed.owed][-3:]
    return "\n".join(lines)


def country_map(stage: Stage) -> Map | None:
    state, journey = stage.state, stage.state.journey
    if state.country is None:
        return None
    country = state.country if journey else country_of(stage)
    places = [
        Place(
            town.name,
            town.region,
            region_phrase(stage.library, town.region),
            town.column,
            town.row,
            "visited" if town.visits else "unknown",
            " ".join(f"{who.name}'s Pursuit is at {town.name}." for who in drawn_to(state.crew, town)),
        )
        for town in country.towns
    ]
    places[country.here].mark = "here"
    if journey and journey.terms.route:
        places[journey.terms.route[-1]].mark = "goal"
    walked = {frozenset(road) for road in country.walked}
    return Map(places, [Road(road, frozenset(road) in walked) for road in country.roads])


def scene(stage: Stage) -> str:
    state, leg = stage.state, stage.state.leg
    if state.fight:
        return fight_scene(stage)
    if state.scene:
        return spoken(stage, state.scene.text)
    if leg is None or not leg.presented or leg.verdict:
        return ""
    return f"{leg.card.title}. {spoken(stage, leg.card.situation)}"


def _character(stage: Stage, character: Character) -> dict[str, Any]:
    plain = ("name", "role", "bearing", "trade", "pursuit", "hp", "energy", "fatigue", "wounds", "marks")
    most = ("max_hp", "max_energy", "max_fatigue", "max_wounds")
    return {field: getattr(character, field) for field in (*plain, *most)} | {
        "scores": dict(character.scores),
        "pronoun": character.pronoun,
        "traits": list(character.traits),
        "bonds": bonds_of(stage, character),
        "skills": list(character.skills),
        "abilities": list(character.abilities),
        "standings": {group: TRUSTS[trust] for group, trust in character.standings.items()},
        "tracks": {
            track: {"state": STATES[band.state], "floor": STATES[band.floor], "ceiling": STATES[band.ceiling]}
            for track, band in character.tracks.items()
        },
        "gear": [_owned(stage, owned) for owned in character.gear],
    }


def _owned(stage: Stage, owned: Owned) -> dict[str, Any]:
    item = item_of(stage, owned)
    return {
        "id": item.id,
        "name": item.name,
        "worth": item.worth,
        "state": owned.state,
        "broken": owned.broken,
    }
