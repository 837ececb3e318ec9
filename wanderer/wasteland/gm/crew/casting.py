"""Filling a scene's parts from the crew."""

from collections.abc import Collection, Mapping
from itertools import product

from wanderer.story.conditions import When, passes
from wanderer.wasteland.cards.crew_parts import CREW_FACTS, MULE, part_slots
from wanderer.wasteland.cards.scene import SEEKER, Scene
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import STATES, TRACKS
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.crew.bonds import bond, own_facts
from wanderer.wasteland.state.campaign import Stage


def worst_state(character: Character) -> str:
    return STATES[min(band.state for band in character.tracks.values())]


def fact_of(stage: Stage, character: Character, name: str, other: Character | None = None) -> Collection[str]:
    """One of CREW_FACTS. `bond` is with `other`."""
    if name == "trait":
        return character.traits
    if name == "role":
        return (character.role,)
    if name == "state":
        return (worst_state(character),)
    if name == "bond":
        return (bond(stage, character.id, other.id),) if other else ()
    if name == MULE:
        return (bond(stage, character.id, MULE),)
    if name == "is":
        conditions = {
            "wounded": character.wounds,
            "tired": character.fatigue,
            "hungry": character.hungry,
            "bereaved": "lost" in own_facts(stage, character.id),
            "last-lead": character.led_leg == stage.state.legs_begun,
        }
        return [condition for condition, holds in conditions.items() if holds]
    return (STATES[character.tracks[TRACKS[TRACKS.index(name)]].state],)


def cast_crew(stage: Stage, scene: Scene) -> dict[str, int] | None:
    """A character's id for each part, or None if the crew cannot fill them. This changes nothing."""
    if not scene.crew:
        return {}
    if len(scene.crew) > len(stage.state.crew):
        return None
    kept, apt = _kept(stage, scene), []
    for key, tests in scene.crew.items():
        able = (c for c in stage.state.crew if c.hp and kept.get(key, c.id) == c.id)
        apt.append([character for character in able if _fits(stage, character, tests)])
        if not apt[-1]:
            return None
    casts = [
        dict(zip(scene.crew, people, strict=True))
        for people in product(*apt)
        if len({*people}) == len(people)
    ]
    for key, tests in scene.crew.items():
        if "bond" in tests:
            casts = [
                c for c in casts if passes(tests["bond"], fact_of(stage, c[key], "bond", _opposite(c, key)))
            ]
    if not casts:
        return None
    parts = stage.deck("parts", scene.id, stage.state.legs_begun).choice(casts)
    return {key: character.id for key, character in parts.items()}


def keep_part(stage: Stage, thread: str, key: str, who: int) -> None:
    """From now on this character plays the part in every scene of a thread that has begun."""
    stage.state.world.entities[thread].facts[f"crew {key}"] = str(who)


def seeker_of(stage: Stage, thread: str) -> Character | None:
    """Whose Pursuit a thread is, if they are alive."""
    entity = stage.state.world.entities.get(thread)
    who = entity.facts.get(f"crew {SEEKER}") if entity else None
    return stage.state.member(int(who)) if who else None


def keep_parts(stage: Stage, scene: Scene) -> None:
    """Those that the scene's thread lists."""
    thread = threads_of(stage).get(scene.thread)
    for key, who in scene.played_by.items():
        if thread and key in thread.crew:
            keep_part(stage, thread.id, key, who)


def crew_slots(stage: Stage, played_by: Mapping[str, int]) -> dict[str, str]:
    slots: dict[str, str] = {}
    for key, character in _parts(stage, played_by).items():
        lost = own_facts(stage, character.id).get("lost", "somebody")
        slots |= part_slots(key, character.name, character.pronoun, lost)
    return slots


def crew_facts(stage: Stage, played_by: Mapping[str, int]) -> dict[str, Collection[str]]:
    """Everything that a `when` can ask about the parts, as `key.fact`."""
    parts = _parts(stage, played_by)
    return {
        f"{key}.{name}": fact_of(stage, character, name, _opposite(parts, key))
        for key, character in parts.items()
        for name in CREW_FACTS
    }


def _parts(stage: Stage, played_by: Mapping[str, int]) -> dict[str, Character]:
    return {key: character for key, id in played_by.items() if (character := stage.state.member(id))}


def _opposite(parts: Mapping[str, Character], key: str) -> Character | None:
    """The first part that is somebody else's."""
    return next((character for other, character in parts.items() if other != key), None)


def _fits(stage: Stage, character: Character, tests: When) -> bool:
    """But for a bond, which depends on who else is cast."""
    return all(
        name == "bond" or passes(test, fact_of(stage, character, name)) for name, test in tests.items()
    )


def _kept(stage: Stage, scene: Scene) -> dict[str, int]:
    thread = stage.state.world.entities.get(scene.thread)
    facts = thread.facts if thread else {}
    return {key: int(facts[f"crew {key}"]) for key in scene.crew if f"crew {key}" in facts}
