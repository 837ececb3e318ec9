"""A campaign's events, as a story with a title, a company and a list of who was met."""

from collections.abc import Mapping, Sequence
from typing import Any

from wanderer.engine.events import Event
from wanderer.engine.words import capital, counted, listed, one_line
from wanderer.export.journal_editor import Editor
from wanderer.export.journal_story import Acquaintance, Story
from wanderer.story.world import World

_STANDINGS = {"helped": "A friend", "square": "Square", "promised": "Still waiting", "wronged": "Wronged"}


def tell(
    events: Sequence[Event], game: str, crew: Sequence[Mapping[str, Any]], dice: bool, full: bool = False
) -> Story:
    """`crew` is the crew as the game's view has it now. `full` keeps everything that was said."""
    editor = Editor(dice)
    for event in events:
        (editor.copy if full else editor.take)(event)
    editor.close_section()
    journeys = [event.data for event in events if event.type == "journey"]
    title = "Before the Road"
    if journeys:
        place = one_line(journeys[-1].get("destination") or journeys[-1]["title"])
        title = "The Road to " + ("the" + place[3:] if place.startswith("The ") else place)
    living = [
        f"{member['name']} the {str(member.get('role') or member['calling']).title()}"
        for member in crew
        if not member.get("dead")
    ]
    # Only a game whose deaths can be overruled says of somebody that they are not dead.
    spared = {member["name"] for member in crew if member.get("dead") is False}
    died = dict.fromkeys(event.data["who"] for event in events if event.type == "death")
    dead = [name for name in died if name not in spared]
    company = [f"With {listed(living)}." if living else "", f"In memory of {listed(dead)}." if dead else ""]
    byline = f"A {game} campaign" + (f" in {counted(len(journeys), 'chapter')}" if journeys else "")
    return Story(title, byline, one_line(" ".join(company)), editor.chapters)


def acquaintances(world: World) -> list[Acquaintance]:
    """Everybody on whom the crew left a mark, in the order that they were met."""
    found = []
    for id in world.relations():
        deeds = [deed for deed in world.deeds if deed.whom == id]
        standing = _STANDINGS[world.feeling_of(id)] if world.alive(id) else "Dead"
        history = " ".join(f"{'Later, ' + d.text if n else capital(d.text)}." for n, d in enumerate(deeds))
        name = world.entities[id].name + (f" of {deeds[0].where}" if deeds[0].where else "")
        found.append(Acquaintance(one_line(name), standing, one_line(history)))
    return found
