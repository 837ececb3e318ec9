"""Stopping on the road: the way back up for a crew that is down."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import counted
from wanderer.wasteland.gm.costs import gain_text, grant
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.names import names_of
from wanderer.wasteland.rules.stores import short_of_rations
from wanderer.wasteland.rules.vitality import rest
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, stops_ahead

_HOURS = 3
# In the Journey's ledger once the crew has had its chance to lie up and find food.
_LAIN_UP = "lain up"


def halt(stage: Stage) -> Asks[None]:
    """Offered when somebody has dropped, and once a Journey to a crew with no food and no Waypoint next."""
    state, rules, ahead = stage.state, gm_rules(stage.library).leg, stops_ahead(stage)
    if not ahead:
        return
    journey, dropped = state.this_journey, [character for character in state.crew if character.dropped]
    starving = short_of_rations(stage) and len(ahead) > 1 and not ahead[0].haven
    food = rules.lying_up if starving and _LAIN_UP not in state.used["journey"] else None
    if not dropped and not food:
        return
    shuts = 0 <= journey.spare_days < rules.halt_days
    cost = counted(rules.halt_days, "day") + " (the Door shuts)" * shuts
    gives = "3 Energy and 1 Fatigue back for all" + (f"; finds {gain_text(stage, food)}" if food else "")
    options = [Option("halt", "Find shelter and lie up", f"costs {cost}; {gives}")]
    if len(dropped) < len(state.crew):
        carried = f"{names_of(dropped)} must be carried, and can do nothing" if dropped else ""
        options.append(Option("on", "Press on", carried))
    presses_on = len(options) > 1 and (ahead[0].haven or (shuts and 2 * len(dropped) < len(state.crew)))
    trouble = (
        f"{names_of(dropped)} cannot go on." if dropped else "There is not food enough for the next Leg."
    )
    default = "on" if presses_on else "halt"
    answer = yield Question("halt", f"{trouble} Do you stop?", options, default, facts=outlook(stage))
    state.used["journey"] += [_LAIN_UP] * bool(food)
    if answer == "on":
        return
    tell_line(stage, "lying_up" if food else "halting")
    journey.delay += rules.halt_days
    stage.book(("Cost", cost), "cost", f"It costs {cost}.")
    for character in state.crew:
        rest(character, _HOURS)
    stage.book(("Gained", "three hours of safe rest"), "gain", "Gained: three hours of safe rest.")
    grant(stage, food)


STEPS: Steps = {"halt": halt}
