"""When somebody who remembers the crew takes over a stop."""

from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.gm.director import Casting, Director, is_hard
from wanderer.wasteland.gm.memory import unsettled
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


def somebody_returns(stage: Stage, director: Director, hard: bool | None) -> Casting[Card] | None:
    """`hard` is what the crew has been told of the stop, if anything."""
    journey, rules = stage.state.this_journey, gm_rules(stage.library).road
    due = [deed for deed in unsettled(stage) if not deed.returned]
    grudges = sum(deed.owed for deed in due)
    returned = sum(stop.deed is not None for stop in journey.stops)
    if not due or returned >= (rules.most_consequences if grudges else 1):
        return None
    if director.rng.random() >= rules.consequence * (1 + grudges):
        return None
    cards = director.sequels(journey.file.consequences if journey.file else None)
    cards = [card for card in cards if hard in (None, is_hard(card))]
    found = director.returning([card for card in cards if card.after == "wronged"])
    # A fixed road is walked as written unless the crew has earned otherwise.
    if found or (journey.file and journey.file.legs):
        return found
    return director.returning(cards)
