"""Which scene, if any, falls at this moment."""

from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec.structs import replace

from wanderer.engine.library import cached_by_table
from wanderer.wasteland.cards.scene import Role, Scene, Thread, scenes_at
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.crew.casting import cast_crew
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import Casting, Director
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

# At most one scene falls between two Legs, and a camp is the first to give way.
_FIRST_CLAIM: tuple[Role, ...] = ("saga", "arrival", "errand", "pursuit", "road", "return", "camp")
_PLOTS: tuple[Role, ...] = ("saga", "errand", "pursuit")
_LAST_CHANCES = 2
# A camp is chosen from a few, or those with the most tests would open every campaign.
_CAMPS_IN_HAND = 3
# A scene tells what has come of a deed, so it waits this many Legs longer than the news does.
_LEGS_TO_LIVE_ON = 3

# A thread, with its scenes of one role.
_Share = tuple[Thread, list[Scene]]


def scene_due(stage: Stage, moment: str) -> Casting[Scene] | None:
    by_role = _by_role(threads_of(stage), moment)
    roles = [role for role in _FIRST_CLAIM if role in by_role and any(_untold(stage, by_role[role]))]
    if not roles:
        return None
    director = director_for(stage, f"scene {moment} {stage.state.world.clock}")
    chances = gm_rules(stage.library).scenes
    for role in roles:
        if _must_tell(stage, moment, role) or director.rng.random() < chances.get(role, 1):
            scenes = list(_untold(stage, by_role[role]))
            if role == "return":
                found = _returning(stage, director, scenes)
            else:
                found = director.choose(_in_hand(stage, director, role, scenes))
            if found:
                return found
    return None


@cached_by_table
def _by_role(threads: Mapping[str, Thread], moment: str) -> dict[Role | None, list[_Share]]:
    shares: dict[Role | None, list[_Share]] = {}
    for id, scenes in scenes_at(threads, moment).items():
        for role in {scene.role for scene in scenes}:
            shares.setdefault(role, []).append((threads[id], [s for s in scenes if s.role == role]))
    return shares


def _untold(stage: Stage, shares: list[_Share]) -> Iterator[Scene]:
    """The scenes that open threads have left to tell."""
    state, world = stage.state, stage.state.world
    for thread, scenes in shares:
        if thread.id in state.threads or not thread.waits:
            # A story is told once. What any night could bring may come round again in a long campaign.
            told = world.has_seen if thread.facts or thread.waits else world.saw_lately
            for scene in scenes:
                # Every Journey has its arrival, so the spare ones are never used up.
                if not told(scene.id) or scene.when.get("arrival") == "untold":
                    yield scene


def _returning(stage: Stage, director: Director, scenes: list[Scene]) -> Casting[Scene] | None:
    """Friends come first until as many of them have come back as of the others."""
    deeds = stage.state.world.deeds
    director = replace(director, news_until=director.news_until - _LEGS_TO_LIVE_ON)
    sources = {"", *(deed.source for deed in deeds if not deed.returned)}
    scenes = [scene for scene in scenes if scene.follows.partition(":")[0] in sources]
    scenes = _in_hand(stage, director, "return", scenes)
    back = [deed.feeling == "helped" for deed in deeds if deed.returned]
    friends = [scene for scene in scenes if scene.after == "helped" and 2 * sum(back) < len(back)]
    return director.returning(friends or scenes)


def _must_tell(stage: Stage, moment: str, role: Role) -> bool:
    """A plot's scene may come at any point in its half of the road, but it does come."""
    if moment != "road":
        return True
    journey = stage.state.this_journey
    place, legs = len(journey.walked), len(journey.stops)
    last_gap = (legs - 1) // 2 if 2 * place < legs else legs
    return (
        role in _PLOTS or (role == "return" and _return_prepared(stage))
    ) and last_gap - place < _LAST_CHANCES


def _return_prepared(stage: Stage) -> bool:
    """Whether the Journey's file brings somebody back in a scene that is still to be told."""
    file = stage.state.this_journey.file
    scenes = (scene for thread in (file.threads if file else ()) for scene in thread.own_scenes())
    return any(s.role == "return" and not s.after and not stage.state.world.has_seen(s.id) for s in scenes)


def _in_hand(stage: Stage, director: Director, role: Role, scenes: list[Scene]) -> list[Scene]:
    """Those whose parts the crew can fill, with the parts filled."""
    if role == "camp":
        director.rng.shuffle(scenes)
        scenes.sort(key=lambda scene: (-scene.priority, scene.id in stage.state.world.seen))
    cast = (
        replace(scene, played_by=parts)
        for scene in scenes
        if director.fits(scene) and (parts := cast_crew(stage, scene)) is not None
    )
    return list(islice(cast, _CAMPS_IN_HAND if role == "camp" else None))
