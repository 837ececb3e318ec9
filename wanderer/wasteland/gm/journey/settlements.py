"""Waypoints that the crew knows, and may come to again."""

from msgspec.structs import replace

from wanderer.story.world import Entity
from wanderer.wasteland.cards.card import Card, Revisit
from wanderer.wasteland.cards.parts import parts_of
from wanderer.wasteland.components.terms import GROUPS
from wanderer.wasteland.gm.deeds import person_in
from wanderer.wasteland.gm.director import Director
from wanderer.wasteland.gm.journey.routes import waypoint_town
from wanderer.wasteland.gm.memory import part_of
from wanderer.wasteland.state.campaign import Stage

_REVISITED = "-revisited"


def note_settlement(stage: Stage) -> None:
    leg, town = stage.state.this_leg, waypoint_town(stage)
    card, solved = leg.card, "solved" in leg.done
    if card.revisit and not card.id.endswith(_REVISITED):
        people = {key: person.id for key in card.cast if (person := person_in(stage, card, key))}
        facts = {"card": card.id, "problem": "solved" if solved else "stands"}
        id = f"place/{card.id}"
        stage.state.world.entities[id] = Entity(id, "place", card.place, facts, people)
        if parts_of(card.id):
            # No table holds an improvised card, so what a second visit needs of it is kept here.
            now = card.revisit.solved if solved else card.revisit.unsolved
            stage.state.world.entities[id].words = {"now": now, "groups": " ".join(card.groups)}
        if town:
            town.card, town.news = card.id, card.revisit.solved if solved else card.revisit.unsolved
    if town:
        town.visits += 1


def settlement_ahead(stage: Stage, director: Director, again: bool) -> Card:
    """The town on the map, as the card that it was last time. Off the map, `again` asks for any known one."""
    town, cards = waypoint_town(stage), director.cards
    known = [card for card in director.left("waypoint") if f"place/{card.id}" in stage.state.world.entities]
    if town and town.card in cards:
        town.news = ""
        return _revisited(stage, cards[town.card])
    if town and (kept := stage.state.world.entities.get(f"place/{town.card}")) and kept.words:
        now, town.news = kept.words["now"], ""
        groups = tuple(group for name in kept.words["groups"].split() for group in GROUPS if group == name)
        made = Card(id=town.card, kind="waypoint", title=kept.name, situation=now, groups=groups)
        return _revisited(stage, replace(made, revisit=Revisit(now, now)))
    if again and not town:
        for card in known:
            if not stage.state.world.has_seen(card.id + _REVISITED) and director.fits(card):
                return _revisited(stage, card)
    # One card is not two towns, while there are cards enough.
    return replace(director, held={*director.held, *(card.id for card in known)}).leg("waypoint").piece


def _revisited(stage: Stage, card: Card) -> Card:
    """As it is now that its problem has run its course."""
    world = stage.state.world
    known = world.entities[f"place/{card.id}"]
    if card.revisit is None:
        return card
    return replace(
        card,
        id=card.id + _REVISITED,
        title=f"{known.name} Again",
        teaser=f"{known.name}, where you have been before",
        situation=card.revisit.solved if known.facts["problem"] == "solved" else card.revisit.unsolved,
        place=known.name,
        cast=card.cast | {key: part_of(world.entities[id]) for key, id in known.cast.items()},
        problem="",
        # These were all written of the problem.
        facts=(),
        looks={},
        asks={},
        ways=(),
    )
