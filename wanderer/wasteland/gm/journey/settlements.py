"""Waypoints that the crew knows, and may come to again."""

from msgspec.structs import replace

from wanderer.story.world import Entity
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.gm.deeds import person_in
from wanderer.wasteland.gm.director import Director, piles_in
from wanderer.wasteland.gm.memory import part_of
from wanderer.wasteland.state.campaign import Stage

_REVISITED = "-revisited"


def note_settlement(stage: Stage) -> None:
    leg = stage.state.this_leg
    card = leg.card
    if card.revisit and not card.id.endswith(_REVISITED):
        people = {key: person.id for key in card.cast if (person := person_in(stage, card, key))}
        facts = {"card": card.id, "problem": "solved" if "solved" in leg.done else "stands"}
        stage.state.world.entities[f"place/{card.id}"] = Entity(
            f"place/{card.id}", "place", card.place, facts, people
        )


def revisited(stage: Stage, director: Director) -> Card | None:
    """A settlement from an earlier Journey, as it is now that its problem has run its course."""
    world, terms = stage.state.world, stage.state.this_journey.terms
    for card in piles_in(director.cards, (terms.region, terms.season)).get("waypoint", ()):
        known = world.entities.get(f"place/{card.id}")
        if not known or not card.revisit or card.id in director.held or world.has_seen(card.id + _REVISITED):
            continue
        if director.fits(card):
            return replace(
                card,
                id=card.id + _REVISITED,
                title=f"{known.name} Again",
                teaser=f"{known.name}, where you have been before",
                situation=card.revisit.solved
                if known.facts["problem"] == "solved"
                else card.revisit.unsolved,
                place=known.name,
                cast=card.cast | {key: part_of(world.entities[id]) for key, id in known.cast.items()},
                problem="",
                ways=(),
            )
    return None
