"""What a card or a scene leaves behind with its people."""

from wanderer.story.world import Entity, Feeling
from wanderer.wasteland.cards.card import Card, Way
from wanderer.wasteland.cards.scene import Choice, Scene
from wanderer.wasteland.gm.memory import add_deed, meet, square_with, tell_deed
from wanderer.wasteland.gm.threads import change, entity_id
from wanderer.wasteland.state.campaign import Stage


def person_in(stage: Stage, piece: Card | Scene, key: str) -> Entity | None:
    """One of its own cast, or of its thread's. From now on they are part of the world."""
    entities = stage.state.world.entities
    if key in piece.cast:
        return meet(stage, piece.cast[key], entity_id(stage, piece, key))
    shared = entities[piece.thread].cast if piece.thread in entities else {}
    return entities[shared[key]] if key in shared else None


def record_outcome(stage: Stage, piece: Card | Scene, option: Way | Choice, worked: bool) -> None:
    """The facts that a way or a choice changes, the account that it squares, and the deed that it leaves."""
    change(stage, piece, option.then if worked else option.otherwise)
    if option.settles and worked:
        square_account(stage, piece)
    if option.wrongs:
        remember(stage, piece, option.wrongs, "wronged", option.deed, option.id)
    elif option.helps and worked:
        remember(stage, piece, option.helps, "helped", option.deed, option.id)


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
