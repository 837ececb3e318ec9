"""A prepared road's scenes: their numbers, their names, and where each falls among the Legs."""

import re
from collections.abc import Sequence
from typing import get_args

from wanderer.engine.errors import Refused
from wanderer.engine.words import capital, id_from, nearest
from wanderer.story.conditions import passes
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import Moment, Scene
from wanderer.wasteland.gm.circumstances import OF_THE_ROAD


def scenes_of(file: JourneyFile) -> list[Scene]:
    """In the order of their printed numbers."""
    scenes = (scene for thread in file.threads for scene in thread.own_scenes())
    return sorted(scenes, key=lambda scene: get_args(Moment).index(scene.at))


def title_of(scene: Scene) -> str:
    return scene.title or capital(re.sub("[-_]", " ", scene.id.rpartition("/")[2]))


def scene_called(typed: str, scenes: Sequence[Scene]) -> Scene:
    """By its printed number, its id or its title."""
    word = typed.strip().casefold()
    if number := re.fullmatch(r"(?:scene|s)?\s*([0-9]{1,4})\.?", word):
        if not 1 <= int(number[1]) <= len(scenes):
            raise Refused(f"There is no Scene {int(number[1])}. This road has {len(scenes)}.")
        return scenes[int(number[1]) - 1]
    found = [scene for scene in scenes if word == scene.id.casefold()] or [
        s for s in scenes if id_from(word) in (id_from(s.id.partition("/")[2]), id_from(title_of(s)))
    ]
    if len(found) == 1:
        return found[0]
    close = nearest(word, [id for s in scenes for id in (s.id, s.id.partition("/")[2]) if id != word])
    advice = f"Did you mean {close}?" if close else "Give its number."
    raise Refused(f'This road has no one scene called "{typed}". {advice}')


def places_of(file: JourneyFile, scenes: Sequence[Scene]) -> list[int | None]:
    """For each, how many Legs are best walked before it, if that can be known."""
    legs, places = len(file.legs), list[int | None]()
    pursuit = next((n for n, card in enumerate(file.legs, 1) if card.themes), None)
    for scene in scenes:
        if scene.at == "start":
            places.append(0)
        elif scene.at == "detour":
            places.append(pursuit)
        elif scene.at == "road":
            places.append(_gap(file, scene, places, pursuit))
        else:
            places.append(legs or None)
    return places


def _gap(file: JourneyFile, scene: Scene, taken: Sequence[int | None], pursuit: int | None) -> int | None:
    """The camp after the Pursuit's Leg is left for its detour, while there is another."""
    legs = len(file.legs)
    # One that turns on a fact comes after the Legs that could set it.
    setting = [n for n, c in enumerate(file.legs, 1) if c.thread == scene.thread and _tests_facts(scene)]

    def apt(walked: int) -> bool:
        where = {
            "half": "second" if 2 * walked >= legs else "first",
            "leg": walked + 1,
            "legs_left": legs - walked,
        }
        return all(passes(test, [str(where[name])]) for name, test in scene.when.items() if name in where)

    def merit(walked: int) -> tuple[bool, int, bool, bool]:
        crowded = walked - 1 in taken or walked + 1 in taken
        return walked < max(setting, default=0), taken.count(walked), walked == pursuit, crowded

    return min(filter(apt, range(1, legs)), key=merit, default=None)


def _tests_facts(scene: Scene) -> bool:
    return any(name == "seen" or name not in OF_THE_ROAD for name in scene.when)
