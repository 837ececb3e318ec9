"""Favor for a decision that costs something: Stores, gear or a promise. Time is the closer look."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Cost
from wanderer.wasteland.equipment import everything, item_of
from wanderer.wasteland.gm.costs import bill, cost_text, pay
from wanderer.wasteland.gm.memory import remember
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.tells import outlook
from wanderer.wasteland.gm.voice import tell_line

_GEAR_SHOWN = 3


def can_offer(play: Play) -> bool:
    """One offer a Leg."""
    return "offer" not in play.state.here.done


def way_stores(play: Play) -> int:
    way = play.state.here.way
    return bill(play, way.cost).stores if way and way.cost else 0


def stores_for_favor(play: Play) -> int:
    """The Stores that an offer takes, or 0 if there would not be enough left for the way itself."""
    stores = bill(play, gm_rules(play.library).leg.offer_stores).stores
    return stores if can_offer(play) and stores + way_stores(play) <= play.state.stores else 0


def make_offer(play: Play) -> Asks[None]:
    leg, stores = play.state.here, gm_rules(play.library).leg.offer_stores
    due = leg.way.cost if leg.way and leg.way.cost else Cost()
    costs: dict[str, Cost] = {}
    if stores_for_favor(play):
        costs["stores"] = stores
    spare = [item_of(play, owned) for owned in everything(play) if owned.works and not owned.lent]
    for item in sorted(spare, key=lambda item: item.worth):
        if item.carried != "crew" and item.id != due.item and len(costs) <= _GEAR_SHOWN:
            costs[item.id] = Cost(item=item.id)
    options = [
        Option(id, f"Use up {cost_text(play, cost)}", facts=bill(play, cost)) for id, cost in costs.items()
    ]
    creditor = next((key for key in leg.card.cast if not (leg.way and leg.way.wrongs == key)), None)
    if creditor:
        name = leg.card.cast[creditor].name
        options.append(Option("promise", f"Promise {name} a return for help now", "it will be called in"))
    options.append(Option("nothing", "Nothing"))
    answer = yield Question("offer", "What do you give for Favor?", options, "nothing", facts=outlook(play))
    if answer == "nothing":
        return
    leg.done.append("offer")
    leg.favor.append("what you offered")
    if answer == "promise" and creditor:
        remember(play, creditor, "wronged", "you took help on a promise and never came back to keep it")
    else:
        tell_line(play, "offer_made")
        pay(play, costs[answer])


STEPS = (make_offer,)
