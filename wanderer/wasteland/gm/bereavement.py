"""A friend's fall or death, as the others feel it."""

from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.crew.bonds import WARM, bond, set_fact
from wanderer.wasteland.gm.talk.moments import grieve
from wanderer.wasteland.rules.states import step_down
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


def feel_fall(stage: Stage, who: int) -> None:
    if (fallen := stage.state.member(who)) and not fallen.hp:
        grieve(stage, _friends(stage, who), "fallen", fallen.name)


def feel_death(stage: Stage, who: int, name: str) -> None:
    """Anybody may speak of it. Only a friend carries it, and has a camp for it."""
    friends = _friends(stage, who)
    grieve(stage, friends or stage.state.crew, "lost", name)
    for friend in friends:
        set_fact(stage, friend.id, "lost", name)
        if gm_rules(stage.library).crew.bonds:
            step_down(stage, friend, "spirit", f"losing {name}")


def _friends(stage: Stage, who: int) -> list[Character]:
    return [character for character in stage.state.crew if bond(stage, who, character.id) in WARM]


STEPS: Steps = {"feel_fall": feel_fall, "feel_death": feel_death}
