"""What a Waypoint has for sale, in play and in print."""

from collections.abc import Iterable, Mapping
from random import Random

from wanderer.engine.library import Library, cached_by_table
from wanderer.wasteland.components.items import Item, all_items
from wanderer.wasteland.components.terms import Group
from wanderer.wasteland.settings import gm_rules


def stock_of(library: Library, groups: Iterable[Group], rng: Random) -> list[str]:
    """For each group present, items spread from its cheapest to its dearest."""
    wanted, stock = gm_rules(library).waypoint.items_in_stock, []
    for group in dict.fromkeys(groups):
        items = _goods(all_items(library), group)
        shelves = min(wanted, len(items))
        for shelf in range(shelves):
            first, last = shelf * len(items) // shelves, (shelf + 1) * len(items) // shelves
            stock.append(rng.choice(items[first:last]).id)
    return stock


@cached_by_table
def _goods(items: Mapping[str, Item], group: Group) -> list[Item]:
    """What a group deals in, cheapest first."""
    return sorted((item for item in items.values() if item.group == group), key=lambda i: (i.worth, i.id))
