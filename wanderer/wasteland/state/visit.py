"""A stay at a Waypoint, as it is saved."""

from msgspec import Struct

from wanderer.wasteland.components.terms import Group


class Visit(Struct):
    # How the crew got in, as a clause for the verdict.
    entry: str = ""
    # Item ids and Stores still for sale.
    stock: list[str] = []
    stores: int = 0
    # Worth overpaid, which can be spent until the crew leaves.
    credit: int = 0
    # What was bought here, and so cannot be offered here.
    bought: list[str] = []
    stores_bought: int = 0
    # The one thing haggled over with each group, or "" if the price held.
    haggled: dict[Group, str] = {}
    # Groups that have sold their one thing on no list.
    obliged: list[Group] = []
    nights: int = 0
    # Characters treated since the last night was paid for.
    treated: list[int] = []
    refused: bool = False
