"""Rations, and what carries them."""

import pytest

from tests.wasteland.support import Table, card, person, states
from wanderer.engine.errors import Refused
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import GROUPS, KNOWN, NEUTRAL
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.rules.resolution import attempt
from wanderer.wasteland.rules.stores import (
    add_stores,
    break_transport,
    draft_animal,
    lose,
    max_stores,
    vehicle,
)


def meal(rations, stores=20, **setup):
    table = Table(*(person(id, fatigue=1) for id in range(3)), stores=stores, **setup)
    table.state.rations = rations
    return table.run("pay_rations")


@pytest.mark.parametrize(
    ("rations", "stores", "left", "fatigue"), [(1, 20, 17, 1), (2, 20, 14, 0), (2, 5, 2, 1)]
)
def test_one_store_is_enough_and_two_shed_fatigue(rations, stores, left, fatigue):
    table = meal(rations, stores)
    assert (table.question, table.state.stores) == (None, left)
    assert {character.fatigue for character in table.state.crew} == {fatigue}


@pytest.mark.parametrize(("rations", "stores"), [(0, 20), (1, 0), (None, 0)])
def test_going_without_is_a_step_that_cannot_be_refused_and_disfavor(rations, stores):
    table = meal(rations, stores).answer("mind")
    assert (table.question, table.state.stores) == (None, stores)
    assert {(states(c), c.energy) for c in table.state.crew} == {("steady frayed steady", 3)}
    assert attempt(table.stage, table.state.crew[0], Check("deft")).disfavor == ["hunger"]


def test_a_second_hungry_leg_is_fatigue_too_and_a_meal_ends_the_hunger():
    table = meal(0).answer("").run("pay_rations").answer("")
    assert {character.fatigue for character in table.state.crew} == {2}
    table.state.rations = 1
    assert not any(character.hungry for character in table.run("pay_rations").state.crew)


@pytest.mark.parametrize(
    ("line", "hungry", "left"),
    [("", ["Cy"], 0), ("cy ben", ["Ada"], 0), ("ada", ["Ben", "Cy"], 1), ("none", ["Ada", "Ben", "Cy"], 2)],
)
def test_with_too_few_the_player_says_who_eats(line, hungry, left):
    table = meal(1, stores=2)
    with pytest.raises(Refused, match="only 2"):
        table.answer("cy ben ada")
    crew = table.answer(line, "body").state.crew
    assert [c.name for c in crew if c.hungry] == [c.name for c in crew if "frayed" in states(c)] == hungry
    assert table.state.stores == left


def test_asked_each_leg_only_what_can_be_paid_is_offered():
    assert meal(None, stores=5).options == ["none", "single"]
    assert meal(None, stores=6).answer("double").state.stores == 0


@pytest.mark.parametrize(("trust", "rations", "left"), [(KNOWN, 1, 20), (KNOWN, 2, 18), (NEUTRAL, 1, 18)])
def test_a_crew_eats_free_where_somebody_is_known(trust, rations, left):
    crew = person(0), person(1, standings=dict.fromkeys(GROUPS, trust))
    table = Table(*crew, leg=card(kind="waypoint", groups=("convoys",)))
    table.state.rations = rations
    assert table.run("pay_rations").state.stores == left


def test_a_goat_eats_after_the_crew_and_leaves_if_it_cannot():
    assert meal(1, stores=4, transport=["goat"]).state.storage
    assert not meal(1, stores=3, transport=["goat"]).state.storage


@pytest.mark.parametrize(
    ("transport", "most"),
    [
        ("", 10),
        ("draft-animal", 10),
        ("handcart", 18),
        ("wagon", 18),
        ("wagon draft-animal", 30),
        ("hauler", 45),
    ],
)
def test_the_transport_sets_the_maximum(transport, most):
    table = Table(stores=4, transport=transport.split())
    assert (add_stores(table.stage, 99), max_stores(table.stage)) == (most - 4, most)


@pytest.mark.parametrize(("lost", "left"), [(draft_animal, 18), (vehicle, 10)])
def test_losing_transport_loses_the_surplus_at_once(lost, left):
    table = Table(stores=30)
    lose(table.stage, lost(table.stage))
    assert table.state.stores == left


def test_with_the_cart_goes_whatever_nobody_has_a_slot_for():
    table = Table(ada := person())
    for id in ("bedroll", "notebook", "rope", "solvent", "tent"):
        acquire(table.stage, id)
    lose(table.stage, ada.gear[0])
    lose(table.stage, vehicle(table.stage))
    assert [owned.id for owned in ada.gear] == ["notebook", "rope", "tent"]
    assert [owned.id for owned in table.state.storage] == ["draft-animal"]


@pytest.mark.parametrize(("spares", "left"), [((), 10), (("harness-spares",), 30)])
def test_a_breakdown_spills_the_load_unless_there_are_spares(spares, left):
    table = Table(stores=30, transport=("wagon", "draft-animal", *spares))
    break_transport(table.stage)
    assert (table.state.stores, table.state.crew[0].gear) == (left, [])
