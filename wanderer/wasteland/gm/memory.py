"""The people who remember the crew."""

from typing import cast

from wanderer.engine.events import Tone
from wanderer.story.world import Deed, Entity, Feeling
from wanderer.wasteland.cards.casting import Part, Pronoun
from wanderer.wasteland.components.terms import Group
from wanderer.wasteland.state.campaign import Stage


def meet(stage: Stage, part: Part, id: str) -> Entity:
    """The person who plays a part. One who is new to the world is added to it under `id`."""
    facts: dict[str, str] = {"group": part.group, "pronoun": part.pronoun or "she"}
    return stage.state.world.add(Entity(part.entity or id, "person", part.name, facts))


def part_of(person: Entity) -> Part:
    group, pronoun = cast(Group, person.facts["group"]), cast(Pronoun, person.facts["pronoun"])
    return Part(group, name=person.name, pronoun=pronoun, entity=person.id)


def deed_slots(deed: Deed, prefix: str = "") -> dict[str, str]:
    return {f"{prefix}deed": deed.text, f"{prefix}where": deed.where}


def add_deed(
    stage: Stage, person: Entity, feeling: Feeling, text: str, where: str, source: str, way: str = ""
) -> None:
    """The newest deed is how things stand with somebody, so it settles any before it."""
    state = stage.state
    for earlier in state.world.deeds:
        earlier.settled |= earlier.whom == person.id
    state.world.deeds.append(
        Deed(person.id, feeling, text, where, source, state.begun, state.legs_begun, way)
    )


def tell_deed(stage: Stage, person: Entity, feeling: Feeling) -> None:
    what = {"helped": "this kindly", "wronged": "this", "promised": "the promise"}[feeling]
    tone: Tone = "good" if feeling == "helped" else "bad"
    stage.say("memory", f"{person.name} will remember {what}.", tone, who=person.name, feeling=feeling)


def square_with(stage: Stage, person: Entity) -> None:
    for deed in stage.state.world.deeds:
        deed.settled |= deed.whom == person.id
    stage.say("memory", f"You are square with {person.name}.", "good", who=person.name, feeling="square")


def returning(stage: Stage) -> Deed | None:
    """The deed that has brought somebody back on this Leg."""
    leg = stage.state.leg
    return stage.state.world.deeds[leg.deed] if leg and leg.deed is not None else None


def unsettled(stage: Stage) -> list[Deed]:
    world = stage.state.world
    return [deed for deed in world.deeds if not deed.settled and world.alive(deed.whom)]


def remembered(stage: Stage, deed: Deed) -> str:
    where = f" of {deed.where}" if deed.where else ""
    return f"{stage.state.world.entities[deed.whom].name}{where} remembers that {deed.text}."
