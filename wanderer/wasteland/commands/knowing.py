"""`map` and `story`: what the crew knows of the country, and of what is going on in it."""

import msgspec

from wanderer.engine.errors import Refused
from wanderer.engine.maps import Map, Place
from wanderer.engine.ruleset import Command
from wanderer.engine.words import listed
from wanderer.wasteland.gm.memory import remembered, unsettled
from wanderer.wasteland.gm.threads import known_so_far
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.view import country_map

_STANDING = {"unknown": "", "visited": "You have been there.", "goal": "You are going there."}
_PEOPLE_LISTED = 8


def show_map(stage: Stage, rest: str) -> None:
    country = country_map(stage)
    if country is None:
        raise Refused("There is no map until the crew has taken a job. Type road for the Legs of this one.")
    here = "You set out from there." if stage.state.journey else "You are there."
    lines = [
        f"{place.name}, {place.lies}. {_STANDING.get(place.mark, here)} {place.note} "
        f"Roads go {listed(_roads_from(country, place))}."
        for place in country.places
    ]
    stage.say("map", "\n".join(" ".join(line.split()) for line in lines), **msgspec.to_builtins(country))


def story(stage: Stage, rest: str) -> None:
    known = known_so_far(stage)
    for thread, lines in known:
        stage.say("known", "\n".join(lines), title=thread.title, thread=thread.id)
    if people := unsettled(stage)[-_PEOPLE_LISTED:]:
        stage.say("known", "\n".join(remembered(stage, deed) for deed in people), title="Who remembers you")
    if not known and not people:
        stage.say("known", "Nothing has happened yet that needs keeping straight.")


def _roads_from(country: Map, place: Place) -> list[str]:
    pairs = ([country.places[end] for end in road.ends] for road in country.roads)
    others = [b if a is place else a for a, b in pairs if a is place or b is place]
    return [
        ("north", "", "south")[1 + other.row - place.row]
        + ("west", "", "east")[1 + other.column - place.column]
        + f" to {other.name}"
        for other in others
    ]


COMMANDS = (
    Command("map", "map", "The country: its towns, its roads, and where you have been.", show_map),
    Command("story", "story", "What the crew knows so far, and who remembers you.", story),
)
