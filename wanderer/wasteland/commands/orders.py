"""Standing orders and settings, abilities and items, and turning back."""

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import pick
from wanderer.wasteland.gm.camp.actions import ready_actions
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.orders import ORDERS, asks

_RATIONS = {"0": 0, "1": 1, "2": 2, "none": 0, "single": 1, "double": 2, "ask": None}
_MODES = ("ask", "auto")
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


def standing_orders(stage: Stage, rest: str) -> None:
    """`orders ask` switches them all, and `orders camp ask` one."""
    *named, mode = rest.split() or [""]
    if len(named) > 1 or (mode and not named and mode.casefold() in ORDERS):
        raise Refused("Type orders NAME ask or orders NAME auto, or leave out the name for all of them.")
    if mode:
        chosen = [pick(named[0], ORDERS, "standing order")] if named else [*ORDERS]
        asking = pick(mode, _MODES, "choice") == "ask"
        stage.state.asking = [o for o in ORDERS if (asking if o in chosen else o in stage.state.asking)]
    rows = [f"{o}\t{'I ask' if asks(stage, o) else text}" for o, text in ORDERS.items()]
    stage.say("order", "\n".join(rows), title="Standing orders")
    stage.say("order", "Type orders NAME ask to be asked, and orders NAME auto to leave it to me.", "quiet")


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
        "orders",
        "orders [NAME] ask|auto",
        "What I do unasked: refusals, camp and the like.",
        standing_orders,
        True,
        lambda _: [*ORDERS, *_MODES],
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
