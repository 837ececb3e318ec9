"""Favor for a decision that costs something: Stores, gear or a promise. Time is the closer look."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.gm.costs import bill, cost_text, pay
from wanderer.wasteland.gm.deeds import remember
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

_GEAR_SHOWN = 3


def can_offer(stage: Stage) -> bool:
    """One offer a Leg."""
    return "offer" not in stage.state.this_leg.done


def way_stores(stage: Stage) -> int:
    way = stage.state.this_leg.way
    return bill(stage, way.cost).stores if way and way.cost else 0


def stores_for_favor(stage: Stage) -> int:
    """The Stores that an offer takes, or 0 if there would not be enough left for the way itself."""
    stores = bill(stage, gm_rules(stage.library).leg.offer_stores).stores
    return stores if can_offer(stage) and stores + way_stores(stage) <= stage.state.stores else 0


def make_offer(stage: Stage) -> Asks[None]:
    leg, stores = stage.state.this_leg, gm_rules(stage.library).leg.offer_stores
    due = leg.way.cost if leg.way and leg.way.cost else Cost()
    costs: dict[str, Cost] = {}
    if stores_for_favor(stage):
        costs["stores"] = stores
    spare = [item_of(stage, owned) for owned in everything(stage) if owned.works and not owned.lent]
    for item in sorted(spare, key=lambda item: item.worth):
        if item.carried != "crew" and item.id != due.item and len(costs) <= _GEAR_SHOWN:
            costs[item.id] = Cost(item=item.id)
    options = [
        Option(id, f"Use up {cost_text(stage, cost)}", facts=bill(stage, cost)) for id, cost in costs.items()
    ]
    creditor = next((key for key in leg.card.cast if not (leg.way and leg.way.wrongs == key)), None)
    if creditor:
        name = leg.card.cast[creditor].name
        options.append(Option("promise", f"Promise {name} a return for help now", "returns as a grudge"))
    options.append(Option("nothing", "Nothing"))
    answer = yield Question("offer", "What do you give for Favor?", options, "nothing", facts=outlook(stage))
    if answer == "nothing":
        return
    leg.done.append("offer")
    leg.favor.append("what you offered")
    if answer == "promise" and creditor:
        remember(stage, leg.card, creditor, "promised", "you took help on a promise and have yet to keep it")
    else:
        stage.say("story", fresh_line(stage, "offer_made"), "story", offer=True)
        pay(stage, costs[answer])


STEPS: Steps = {"make_offer": make_offer}
