"""Standing orders and settings, abilities and items, and turning back."""

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import pick
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.gm.actions import ready_actions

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


def rations(play: Play, rest: str) -> None:
    level = play.state.rations = _RATIONS[pick(rest, _RATIONS, "ration")]
    order = (
        "I will ask about rations each Leg"
        if level is None
        else f"From the next Leg, rations are {level} a head"
    )
    play.say("order", f"{order}.", "quiet")


def show(play: Play, rest: str) -> None:
    choice = pick(rest.replace(" ", "-"), _SHOWN, "setting")
    setattr(play.state, *_SHOWN[choice])
    play.say("order", _SHOWN_TEXT[choice], "quiet")


def use(play: Play, rest: str) -> None:
    _require_road(play)
    actions = {action.id: action for action in ready_actions(play)}
    if not actions:
        raise Refused(
            "No ability or item would do anything now. Type sheet NAME or gear to see what you have."
        )
    if rest:
        play.then(*actions[pick(rest.replace(" ", "-"), actions, "usable ability or item")].step)
    else:
        play.then("choose_action")


def turn(play: Play, rest: str) -> None:
    pick(rest, ("back",), "way to turn")
    _require_road(play)
    journey = play.state.road
    if 2 * len(journey.walked) > len(journey.road):
        raise Refused(f"You are past halfway. {journey.terms.destination} is nearer than home.")
    play.then("turn_back")


def _require_road(play: Play) -> None:
    state = play.state
    if (
        state.journey is None
        or not state.crew
        or (state.chapters and state.chapters[-1].number == state.begun)
    ):
        raise Refused("The crew is not on the road.")
    if state.fight:
        raise Refused("Not in the middle of a fight.")


def _usable(play: Play) -> list[str]:
    return [action.id for action in ready_actions(play)] if play.state.journey and play.state.crew else []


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
