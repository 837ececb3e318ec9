"""Standing orders: the bookkeeping that the GM does unasked."""

from typing import Literal

from wanderer.wasteland.state.campaign import Stage

Order = Literal["refusals", "tracks", "camp", "eaters", "provisions", "pace", "arrival", "passages"]

ORDERS: dict[Order, str] = {
    "refusals": "Energy refuses a step below Steady; I ask about the last point",
    "tracks": "A step on any track goes where it hurts least",
    "camp": "Abilities and gear are used when they help; I ask if it is dear",
    "eaters": "The last Stores go to those who need them most",
    "provisions": "Before a Journey, salvage buys the food that the road will eat",
    "pace": "A Navigator slows the pace if that helps and the Door allows",
    "arrival": "You walk in at the end of the road",
    "passages": "On a short Passage I hand out the jobs, and you pay the Price",
}


def asks(stage: Stage, order: Order) -> bool:
    return order in stage.state.asking


def order_hint(stage: Stage, order: Order, hint: str = "") -> str:
    """A question's hint. One that is asked only for want of an order also says how to give it."""
    return f"{hint} To leave this to me: orders {order} auto".strip() if asks(stage, order) else hint
