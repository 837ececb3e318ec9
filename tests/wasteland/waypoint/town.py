"""A crew at the gate of a plain Waypoint."""

from tests.wasteland.support import Table, card, person
from wanderer.wasteland.cards.card import Refusal
from wanderer.wasteland.components.terms import GROUPS, NEUTRAL
from wanderer.wasteland.rules.equipment import acquire, everything
from wanderer.wasteland.state.campaign import Stop


def standing_with(trust, id=0, **changes):
    """Somebody who stands alike with every group."""
    return person(id, standings=dict.fromkeys(GROUPS, trust), **changes)


def gate(*crew, salvage=0, stores=20, gear=(), legs_left=2, groups=("settlements", "holdfasts"), **table):
    town = card(
        kind="waypoint",
        place="Testwell",
        groups=groups,
        problem="The well is dry.",
        goal="Water in the well.",
        refusal=Refusal("Ask for the bell rope", "The bell stays rung."),
    )
    table = Table(*crew or [standing_with(NEUTRAL)], leg=town, stores=stores, **table)
    table.state.this_journey.stops = [Stop(["test-river"]) for _ in range(legs_left + 1)]
    table.state.salvage = salvage
    # As if the problem had been heard out, so that Enter goes straight to buying.
    table.state.this_leg.done.append("problem")
    for owned in table.state.storage:
        owned.lent = True
    for id in gear:
        acquire(table.stage, id)
    return table


def inside(*crew, stock=None, **setup):
    table = gate(*crew, **setup).run("reach_waypoint")
    if stock is not None:
        table.state.visit.stock = list(stock)
    return table


def offered(table):
    return {option.id: option for option in table.question.options}


def held(table):
    return sorted(owned.id for owned in everything(table.stage) if not owned.lent)


def told(table):
    return "\n".join(event.text for event in table.events)
