"""Standing orders and settings, abilities and items, and turning back."""

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import pick
from wanderer.wasteland.gm.camp.actions import ready_actions
from wanderer.wasteland.state.campaign import Stage

_RATIONS = {"0": 0, "1": 1, "2": 2, "none": 0, "single": 1, "double": 2, "ask": None}
_SHOWN = {
    "odds": ("show_odds", True),
    "tells": ("show_odds", False),
    "dt": ("show_dt", True),
    "no-dt": ("show_dt", False),
}
_SHOWN_TEXT = {
    "odds": "You will see percentages in place of tells.",
    "tells": "You will see tells in words.",
    "dt": "You will see each DT after its roll.",
    "no-dt": "DTs stay hidden.",
}


def rations(stage: Stage, rest: str) -> None:
    level = stage.state.rations = _RATIONS[pick(rest, _RATIONS, "ration")]
    order = (
        "I will ask about rations each Leg"
        if level is None
        else f"From the next Leg, rations are {level} a head"
    )
    stage.say("order", f"{order}.", "quiet")


def show(stage: Stage, rest: str) -> None:
    choice = pick(rest.replace(" ", "-"), _SHOWN, "setting")
    setattr(stage.state, *_SHOWN[choice])
    stage.say("order", _SHOWN_TEXT[choice], "quiet")


def use(stage: Stage, rest: str) -> None:
    _require_road(stage)
    actions = {action.id: action for action in ready_actions(stage)}
    if not actions:
        raise Refused(
            "No ability or item would do anything now. Type sheet NAME or gear to see what you have."
        )
    if rest:
        stage.then(*actions[pick(rest.replace(" ", "-"), actions, "usable ability or item")].step)
    else:
        stage.then("choose_action")


def turn(stage: Stage, rest: str) -> None:
    pick(rest, ("back",), "way to turn")
    _require_road(stage)
    journey = stage.state.this_journey
    if 2 * len(journey.walked) > len(journey.stops):
        raise Refused(f"You are past halfway. {journey.terms.destination} is nearer than home.")
    stage.then("turn_back")


def _require_road(stage: Stage) -> None:
    state = stage.state
    if (
        state.journey is None
        or not state.crew
        or (state.chapters and state.chapters[-1].number == state.begun)
    ):
        raise Refused("The crew is not on the road.")
    if state.fight:
        raise Refused("Not in the middle of a fight.")


def _usable(stage: Stage) -> list[str]:
    return [action.id for action in ready_actions(stage)] if stage.state.journey and stage.state.crew else []


COMMANDS = (
    Command("use", "use [WHAT]", "Use an ability or an item.", use, True, _usable),
    Command(
        "rations",
        "rations 0|1|2|ask",
        "Stores a head each Leg; 2 sheds Fatigue.",
        rations,
        True,
        lambda _: ["ask"],
    ),
    Command(
        "show",
        "show odds|tells|dt|no-dt",
        "Percentages or tells; DTs or none.",
        show,
        True,
        lambda _: [*_SHOWN],
    ),
    Command("turn", "turn back", "Give up the Journey, up to halfway.", turn, True, lambda _: ["back"]),
)
