"""The Leg or the scene in front of the crew, as the reader of typed lines needs it."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from wanderer.engine.errors import Refused
from wanderer.engine.words import map_text
from wanderer.story.reading.setting import Hidden, Idea, Listed, Person, Setting
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.memory import part_of
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.gm.talk.answering import answer
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.state.campaign import Stage

_OF_PACE = r"(?i)((change|set) )?(the |our )?pace( to)?( (fast|average|careful))?|(fast|average|careful) pace"


def setting_of(stage: Stage, also: Sequence[Listed] = ()) -> Setting:
    """`also` is whatever is on the menu besides the card's ways."""
    leg = stage.state.leg
    if leg is None:
        return Setting(crew=_crew(stage), gear=_gear(stage), listed=also, voice=partial(answer, stage))
    card = leg.card
    # What they really want is for a sounding to find out.
    guarded = card.sounding is not None and "sound" not in leg.done
    setting = Setting(
        f"{card.situation} {card.problem}".strip(),
        (*card.facts, *([card.hazard.text] if card.hazard else [])),
        card.looks,
        card.asks,
        _people(card.cast, guarded),
        _crew(stage),
        _gear(stage),
        (*(Listed(way.id, (way.do, way.id, *way.like)) for way in card.ways if not way.opened_by), *also),
        tuple(Hidden(way.id, way.opened_by, way.doing) for way in card.ways if way.opened_by),
        voice=partial(answer, stage),
    )
    return map_text(setting, lambda text: spoken(stage, text))


def scene_setting(stage: Stage) -> Setting:
    scene, entities = stage.state.scene, stage.state.world.entities
    assert scene is not None
    thread = entities[scene.thread].cast if scene.thread in entities else {}
    shared = {key: part_of(entities[id]) for key, id in thread.items()}
    here = {key: part for key, part in shared.items() if part.name.split(" ")[0] in scene.text}
    setting = Setting(
        scene.text,
        (),
        scene.looks,
        scene.asks,
        # A story keeps its people's motives for its own scenes to tell.
        _people(here | scene.cast, guarded=True),
        _crew(stage),
        _gear(stage),
        tuple(
            Listed(choice.id, _by_name((choice.do, choice.id, *choice.like), shared))
            for choice in scene.choices
        ),
        voice=partial(answer, stage),
    )
    return map_text(setting, lambda text: spoken(stage, text))


def _by_name(wordings: Sequence[str], cast: Mapping[str, Part]) -> tuple[str, ...]:
    """A story's people are known by name, so "let the headman decide" may be said with his."""
    named = (
        wording.replace(f"the {key}", part.name.split(" ")[0])
        for key, part in cast.items()
        for wording in wordings
        if part.name and f"the {key}" in wording
    )
    return (*wordings, *named)


def named_actor(stage: Stage, idea: Idea) -> Character | None:
    return next((character for character in stage.state.crew if character.name == idea.who), None)


def refuse_pace(stage: Stage, line: str) -> None:
    """The pace sounds like a command, and would otherwise be taken for an idea."""
    if (journey := stage.state.journey) and re.fullmatch(_OF_PACE, line):
        raise Refused(
            f"The pace is {journey.pace.title()}. It can be changed at a Waypoint, or at camp with New Plan."
        )


def overhear(stage: Stage, line: str) -> None:
    """Looking and asking are free at any question of a Leg, and the crew can be spoken to anywhere."""
    from wanderer.story.reading import replies

    state = stage.state
    if state.scene:
        replies.overhear(stage, scene_setting(stage), line)
    elif state.leg and state.leg.presented:
        replies.overhear(stage, setting_of(stage), line)
    elif state.begun:
        replies.overhear(stage, Setting(crew=_crew(stage), voice=partial(answer, stage)), line)


def _people(cast: Mapping[str, Part], guarded: bool) -> tuple[Person, ...]:
    return tuple(
        Person(key, part.name, part.pronoun or "they", "" if guarded else part.wants)
        for key, part in cast.items()
    )


def _crew(stage: Stage) -> list[str]:
    return [character.name for character in stage.state.crew if character.hp]


def _gear(stage: Stage) -> list[str]:
    return [item_of(stage, owned).name for owned in everything(stage)]
