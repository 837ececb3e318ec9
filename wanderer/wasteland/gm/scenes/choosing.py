"""Which scene, if any, falls at this moment."""

from itertools import islice

from msgspec.structs import replace

from wanderer.wasteland.cards.scene import Role, Scene, scenes_at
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


def scene_due(stage: Stage, moment: str) -> Casting[Scene] | None:
    state, world, threads = stage.state, stage.state.world, threads_of(stage)
    by_role: dict[str | None, list[Scene]] = {}
    for id, scenes in scenes_at(threads, moment).items():
        if id in state.threads or not threads[id].waits:
            # A story is told once. What any night could bring may come round again in a long campaign.
            told = world.has_seen if threads[id].facts or threads[id].waits else world.saw_lately
            for scene in scenes:
                # Every Journey has its arrival, so the spare ones are never used up.
                if not told(scene.id) or scene.when.get("arrival") == "untold":
                    by_role.setdefault(scene.role, []).append(scene)
    if not by_role:
        return None
    director, chances = director_for(stage, f"scene {moment} {world.clock}"), gm_rules(stage.library).scenes
    for role in _FIRST_CLAIM:
        if role in by_role and (
            _must_tell(stage, moment, role) or director.rng.random() < chances.get(role, 1)
        ):
            if role == "return":
                found = _returning(stage, director, by_role[role])
            else:
                found = director.choose(_in_hand(stage, director, role, by_role[role]))
            if found:
                return found
    return None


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
    return role in _PLOTS and last_gap - place < _LAST_CHANCES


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
