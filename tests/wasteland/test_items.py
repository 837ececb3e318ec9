"""Each item is played through the rules twice, with it and without it, and something must differ."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tests.wasteland.support import LIBRARY, Table, card, person
from tests.wasteland.waypoint.town import inside, offered
from wanderer.wasteland.cards.card import Notice, Room, Threat
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.items import Item, all_items, effect_text
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import GROUPS, KINDS, SKILLS, TRACKS
from wanderer.wasteland.gm.situation import attempt_here
from wanderer.wasteland.rules.equipment import acquire, slots
from wanderer.wasteland.rules.hooks import defense
from wanderer.wasteland.rules.standing import standing
from wanderer.wasteland.rules.states import threaten_step
from wanderer.wasteland.rules.stores import break_transport, max_stores, vehicle

ITEMS = all_items(LIBRARY)


def carrying(ids, ada=None, **setup):
    table = Table(ada or person(), **setup)
    for id in ids:
        acquire(table.stage, id)
    return table


def always(table, twelve=12, smaller=3):
    table.stage.roller = lambda purpose, dice: [[twelve if sides == 12 else smaller] * n for n, sides in dice]
    return table


def odds_of_every_check(*ids):
    table = carrying(ids)
    chances = []
    for kind in KINDS:
        table.state.this_leg.card = card(kind=kind)
        chances += [attempt_here(table.stage, table.state.crew[0], Check("acuity", s)).chance for s in SKILLS]
    return chances


def sheet(*ids):
    table = carrying(ids)
    stage, ada = table.stage, table.state.crew[0]
    return slots(stage, ada), defense(stage, ada, "physical"), [standing(stage, ada, g) for g in GROUPS]


def range_of_the_crew(*ids):
    return [max_stores(carrying(ids, transport=transport).stage) for transport in ((), ("wagon",))]


def energy_spent_on_steps(*ids):
    table = carrying(ids)
    for track in TRACKS:
        threaten_step(table.stage, table.state.crew[0], track, "a test")
    table.run("settle_falls")
    while table.question:
        table.answer("")
    return table.state.crew[0].energy


def breakdown(*ids):
    table = carrying(ids)
    break_transport(table.stage)
    return vehicle(table.stage) is not None


def camp(*ids):
    table = carrying(ids, person(scores=(13, 7, 7, 13), hp=1)).run("end_leg", "average")
    return table.state.crew[0].hp, [stop.known for stop in table.state.this_journey.stops]


def scrounging(*ids):
    table = always(Table())
    for id in ids:
        acquire(table.stage, id)
    table.run("choose_way").answer("raft")
    while table.question:
        table.answer("")
    return table.state.stores


def noticing(*ids):
    room = Room("attic", "Search", Check("acuity"), Gain(worth=1), "Yes.", "No.", notice=Notice(11, "Dust."))
    return len(carrying(ids, leg=card(kind="site", rooms=(room,))).run("search_site").said("notice"))


def door(*ids):
    table = carrying(ids)
    table.state.offers, table.state.leg = [table.state.this_journey.terms], None
    return table.run("open_journey", 0, 0).state.this_journey.door


def fighting(*ids):
    threat = Threat("grayback", "It comes.", "Won.", "Lost.")
    table = always(carrying(ids, person(extra_hp=50, hp=55), leg=card(kind="trouble", threat=threat)), 12, 5)
    table.run("start_encounter", 1)
    foe = table.state.fight.foes[0]
    while table.question and table.state.fight and foe.hp == foe.card.hp:
        table.answer("fight" if "fight" in offered(table) else "")
    favor = [event.data["resolution_favor"] for event in table.said("check")]
    return foe.card.hp - foe.hp, table.state.stores, favor


def shooting(*ids):
    return fighting("rifle", *ids)


def using(*ids):
    ada = person(hp=1, wounds=1, fatigue=1)
    table = always(carrying(ids, ada))
    for id in ids:
        table.run("use_item", id)
    while table.question:
        table.answer("")
    known = [stop.known for stop in table.state.this_journey.stops]
    return to_builtins(replace(ada, gear=[])), table.state.stores, table.state.salvage, known


def shopping(*ids):
    """What could be had for 2 salvage in a town with bare shelves."""
    table = inside(gear=ids, salvage=2, stock=[]).answer("trade", "1")
    return [option.id for option in table.question.options if option.id in ITEMS]


EFFECTS = {
    odds_of_every_check: """camp-tools water-filter rope repair-kit warrant solvent tool-roll surgeons-kit
        prosthetic loupe chalk-and-line compass binoculars field-manual sextant papers pry-bar lockpicks""",
    sheet: """letter-of-welcome frame-pack double-frame padded-coat riot-plate patched-mail warrant
        archive-case stolen-rifle stolen-medicine""",
    range_of_the_crew: "water-cans water-filter draft-animal handcart wagon hauler",
    energy_spent_on_steps: "bedroll oilskin tent notebook",
    breakdown: "harness-spares repair-kit",
    camp: "tent antiseptic road-book binoculars radio",
    scrounging: "cook-kit",
    noticing: "lantern chalk-and-line",
    door: "hauler",
    fighting: """club long-knife spear bow rifle repeating-rifle reground-knife pry-bar cut-down-gun
        stolen-rifle""",
    shooting: "ammunition-case",
    using: """goat bandages splint-kit medicine-chest surgeons-kit stimulants sealed-ampoules archive-case
        radio scrap-bag stolen-medicine""",
    shopping: "password fixers-favor",
}
CASES = [(scene, id) for scene, ids in EFFECTS.items() for id in ids.split()]


@cache
def without_it(scene):
    return scene()


def test_there_are_ten_items_to_a_group_and_each_is_played_below():
    assert Counter(item.group for item in ITEMS.values()) == dict.fromkeys(GROUPS, 10)
    assert {id for _, id in CASES} == set(ITEMS)


@pytest.mark.parametrize(("scene", "id"), CASES, ids=[f"{id} {scene.__name__}" for scene, id in CASES])
def test_an_item_has_an_effect_beyond_its_worth(scene, id):
    assert scene(id) != without_it(scene)


@pytest.mark.parametrize("scene", EFFECTS, ids=[scene.__name__ for scene in EFFECTS])
def test_a_thing_with_only_a_worth_changes_nothing(scene):
    assert scene("unlisted-teapot") == without_it(scene)


def test_an_item_says_what_it_does():
    assert {id: effect_text(ITEMS[id]).casefold() for id in ("tent", "rope", "wagon", "stolen-rifle")} == {
        "tent": "stops one spirit step a journey; +2 hp at camp",
        "rope": "favor on athletics (crossing, site)",
        "wagon": "hauls 18 stores, 30 with an animal",
        "stolen-rifle": "4 damage, range 14, 1 store a shot, misfires on a negative; "
        "standing -1 with holdfasts",
    }
    assert [item.id for item in ITEMS.values() if effect_text(item) == "good for trading"] == []


def test_the_docs_give_every_field_of_an_item():
    page = (Path(__file__).parents[2] / "docs" / "game-data.md").read_text(encoding="utf-8")
    assert [field for field in Item.__struct_fields__ if f"`{field}`" not in page] == []
