"""Trading: the rulebook's prices, and what each standing may buy."""

from wanderer.wasteland.components.terms import BARRED, KNOWN, Group

# The highest Worth that a group will part with, from Barred to Trusted.
SCARCEST = (0, 1, 3, 4, 5)

DEALS_IN: dict[Group, str] = {
    "settlements": "food, water and shelter",
    "convoys": "transport, freight and news",
    "holdfasts": "weapons and ammunition",
    "tenders": "medicine, chemicals, parts and tools",
    "keepers": "records, identification and old knowledge",
    "marauders": "anything unofficial",
}


def will_sell(worth: int, trust: int) -> bool:
    return worth <= SCARCEST[trust]


def price(worth: int, trust: int) -> int:
    """Known pays the Worth, and each step of standing either way moves it by 1."""
    assert trust > BARRED
    return max(1, worth + KNOWN - trust)


def stores_for_a_worth(trust: int) -> int:
    assert trust > BARRED
    return 3 if trust >= KNOWN else 2
