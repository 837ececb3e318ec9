"""A Waypoint's gate, goods and prices."""

from collections.abc import Callable

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.engine.words import listed
from wanderer.export.deck import Entry, rulings
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.components.goods import Cost, fraction
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.terms import KNOWN, NEUTRAL
from wanderer.wasteland.gm.waypoint.stock import stock_of
from wanderer.wasteland.rules.trading import stores_for_a_worth
from wanderer.wasteland.settings import gm_rules


def gate(library: Library, card: Card, goods: Callable[[Cost], str]) -> Entry:
    host = card.groups[0].title() if card.groups else "the town"
    toll = goods(gm_rules(library).waypoint.gate_toll) or "nothing"
    return Entry(
        "Getting in.",
        f"The gate opens for anyone Neutral or better with {host}.",
        f"Otherwise Resolve (Rapport) DT 12, or a toll of {toll}.",
    )


def for_sale(library: Library, card: Card) -> list[Entry]:
    """The same town always has the same stock."""
    items = all_items(library)
    stock = [items[id] for id in stock_of(library, card.groups, stream(card.place, "stock", card.id))]
    shelves = {group: [f"{i.name}\xa0{i.worth}" for i in stock if i.group == group] for group in card.groups}
    stores = (
        f"up to {gm_rules(library).waypoint.stores_in_stock_a_head} a head, at {stores_for_a_worth(KNOWN)} "
        f"for 1 Worth if Known or better, and otherwise {stores_for_a_worth(NEUTRAL)}."
    )
    return [
        *(Entry(f"{group.title()}:", f"{listed(wares)}.") for group, wares in shelves.items() if wares),
        Entry("Stores:", stores),
    ]


def services(library: Library, card: Card, goods: Callable[[Cost], str]) -> list[Entry | None]:
    rules = gm_rules(library).waypoint
    night = goods(rules.first_night)
    prices = (
        f"a bed {fraction(rules.bed_worth_a_head)} Worth, or free if {rules.free_bed.title()} here; "
        f"a step toward Steady {rules.treatment_worth} Worth; a repair {rules.repair_worth} Worth."
    )
    refusal = card.refusal
    return [
        Entry("Prices:", prices, rulings(night and f"Staying the night costs {night}")),
        Entry("Refused at any price:", f"{refusal.do}. {refusal.text}") if refusal else None,
    ]
