"""What a card or a scene leaves behind with its people."""

from wanderer.story.world import Entity, Feeling
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.gm.memory import add_deed, meet, square_with, tell_deed
from wanderer.wasteland.gm.threads import entity_id
from wanderer.wasteland.state.campaign import Stage


def person_in(stage: Stage, piece: Card | Scene, key: str) -> Entity | None:
    """One of its own cast, or of its thread's. From now on they are part of the world."""
    entities = stage.state.world.entities
    if key in piece.cast:
        return meet(stage, piece.cast[key], entity_id(stage, piece, key))
    shared = entities[piece.thread].cast if piece.thread in entities else {}
    return entities[shared[key]] if key in shared else None


def remember(stage: Stage, piece: Card | Scene, key: str, feeling: Feeling, deed: str, way: str = "") -> None:
    if person := person_in(stage, piece, key):
        # What was written to follow a card knows its ways, and nothing of the player's own.
        ways = piece.ways if isinstance(piece, Card) else piece.choices
        source = piece.id if way in ("", *(written.id for written in ways)) else ""
        add_deed(stage, person, feeling, deed, piece.place, source, way)
        tell_deed(stage, person, feeling)


def square_account(stage: Stage, piece: Card | Scene) -> None:
    """With whoever has come back in it, or else the first of its cast."""
    key = "person" if "person" in piece.cast else next(iter(piece.cast), "")
    if (person := person_in(stage, piece, key)) and stage.state.world.feeling_of(person.id) not in (
        "none",
        "square",
    ):
        square_with(stage, person)
