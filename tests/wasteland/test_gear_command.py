from contextlib import suppress
from random import Random

import pytest

from tests.wasteland.support import LIBRARY, Table, person
from wanderer.engine.errors import Refused
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.terms import KNOWN, NEUTRAL
from wanderer.wasteland.rules.equipment import acquire, everything, slots, slots_used
from wanderer.wasteland.rules.hooks import defense
from wanderer.wasteland.rules.standing import standing
from wanderer.wasteland.state.fight import Fight


def packed(*ids, **setup):
    """Ada has the items, as far as they fit, and Ben has nothing."""
    table = Table(person(0), person(1), **setup)
    for id in ids:
        acquire(table.stage, id, table.state.crew[0])
    return table


def states(character):
    return {owned.id: owned.state for owned in character.gear}


def test_gear_alone_shows_states_slots_and_effects():
    table = packed("rope", "club")
    shown = table.command("gear")
    assert "Rope\tStowed\tWorth 1\tFavor on Athletics (Crossing, Site)" in shown
    assert "Club\tEquipped\tWorth 1\t3 damage, range 1" in shown
    titles = [event.data["title"] for event in table.said("inventory")]
    assert titles == ["Ada: Slots 1/3", "Ben: Slots 0/3", "Crew storage: 20 of 30 Stores and 0 salvage"]


def test_an_item_moves_through_its_states_and_between_people():
    table = packed("padded-coat")
    ada, ben = table.state.crew
    assert defense(table.stage, ada, "physical") == 11
    table.command("gear ada stow coat")
    assert (defense(table.stage, ada, "physical"), slots_used(ada)) == (10, 1)
    table.command("gear Ada store the Padded Coat")
    assert (ada.gear, table.state.storage[-1].state) == ([], "removed")
    table.command("gear BEN take padded-coat")
    assert states(ben) == {"padded-coat": "equipped"}
    table.command("gear drop padded")
    assert ben.gear == []


def test_equipping_puts_away_what_was_in_the_hand():
    table = packed("club", "spear", "rope", "compass")
    assert "puts away the Club. Slots 3/3" in table.command("gear ada equip spear")
    acquire(table.stage, "bow", table.state.crew[1])
    assert "Into crew storage: Spear" in table.command("gear ada equip bow")


def test_a_frame_pack_takes_its_slot_with_it():
    table = packed("frame-pack", "rope", "compass", "loupe", "tent")
    ada = table.state.crew[0]
    assert slots_used(ada) == 4
    assert "Tent" in table.command("gear ben take frame")
    assert (slots_used(ada), table.state.storage[-1].id) == (3, "tent")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("ada take tent", "no Slot"),
        ("ada take rope", "already"),
        ("ada take wagon", "whole crew"),
        ("ada take rpoe", "Did you mean Rope"),
        ("ada take", "Which item"),
        ("ada eat rope", "no gear action"),
        ("zed take rope", "no character"),
        ("take rope", "Say who"),
        ("store tent", "Nobody is carrying"),
        ("address keepers", "no letter"),
    ],
)
def test_a_bad_line_is_refused_and_changes_nothing(line, reason):
    table = packed("club", "rope", "compass", "loupe", "tent")
    table.command("gear")
    before = table.game.snapshot()
    with pytest.raises(Refused, match=reason):
        table.command(f"gear {line}")
    assert table.game.snapshot() == before


def test_without_a_cart_there_is_no_storage():
    with pytest.raises(Refused, match="no cart"):
        packed("rope", transport=(), stores=5).command("gear store rope")


def test_dropping_the_mule_loses_the_surplus_and_lent_things_stay():
    table = packed(stores=25)
    table.command("gear drop draft")
    assert table.state.stores == 18
    table.state.storage[0].lent = True
    with pytest.raises(Refused, match="lent"):
        table.command("gear drop wagon")


def test_there_is_no_repacking_in_a_fight():
    table = packed("rope")
    table.state.fight = Fight([], [], "", "", False)
    assert "Rope" in table.command("gear ada")
    with pytest.raises(Refused, match="fight"):
        table.command("gear ben take rope")


def test_a_letter_is_readdressed_once_a_journey():
    table = packed("letter-of-welcome")
    table.command("gear ada address letter to Keepers")
    trusts = [standing(table.stage, table.state.crew[0], group) for group in ("keepers", "settlements")]
    assert trusts == [KNOWN, NEUTRAL]
    with pytest.raises(Refused, match="once a Journey"):
        table.command("gear address tenders")


@pytest.mark.parametrize("transport", [(), ("handcart",)])
def test_no_run_of_moves_loses_an_item_or_overfills_a_pack(transport):
    ids = ["double-frame", "frame-pack", "club", "bow", "riot-plate", "padded-coat", "rope", "tent", "loupe"]
    table, rng = packed(*ids, transport=transport, stores=5), Random(1)
    items = all_items(LIBRARY)
    for _ in range(400):
        verb = rng.choice(["take", "stow", "equip", "store"])
        with suppress(Refused):
            table.command(f"gear {rng.choice(['ada', 'ben'])} {verb} {rng.choice(ids)}")
        assert len(list(everything(table.stage))) == len(ids) + len(transport)
        assert transport or not table.state.storage
        for character in table.state.crew:
            assert slots_used(character) <= slots(table.stage, character)
            equipped = [items[owned.id] for owned in character.gear if owned.state == "equipped"]
            assert sum(item.carried != "worn" for item in equipped) <= 1
            assert sum(item.armor > 0 for item in equipped) <= 1
