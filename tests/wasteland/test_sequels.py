"""Every sequel comes to the person for whose deed it was written, and the epilogue knows how it ended."""

import pytest
from msgspec.structs import replace

from tests.wasteland.support import SHIPPED, WIN, Pinned, Table, card, person
from wanderer.story.proofreading import flaws
from wanderer.story.world import Entity
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.journey.returns import somebody_returns
from wanderer.wasteland.gm.memory import add_deed

THREADS = [t for t in all_threads(SHIPPED).values() if not t.waits and any(s.follows for s in t.scenes)]
SCENES = {scene.id: scene for thread in THREADS for scene in thread.own_scenes() if scene.follows}
LEGS = {leg.id: leg for leg in all_cards(SHIPPED).values() if leg.follows and not leg.thread}
STOCK = [card(id=f"stock-{after}", after=after, situation="#deed#.") for after in ("wronged", "helped")]
LIBRARY = Pinned([card(), *STOCK, *LEGS.values()], THREADS, road={"consequence": 1})
LIBRARY.gm = replace(LIBRARY.gm, scenes={"return": 1, "camp": 0})


def after(feeling, follows, legs_ago=9):
    """One person on foot, who did this to Ida Voss some Legs ago."""
    table = Table(person(), transport=(), library=LIBRARY, asking=())
    ida = table.state.world.add(Entity("ida", "person", "Ida Voss", {"group": "keepers", "pronoun": "she"}))
    source, _, way = follows.partition(":")
    add_deed(table.stage, ida, feeling, "you took the ladder", "Magpie Gap", source, way)
    table.state.leg, table.state.salvage = None, 6
    table.state.legs_begun += legs_ago
    return table


def told(table):
    return [event.data["id"] for event in table.said("interlude")]


def leg_for(table):
    found = somebody_returns(table.stage, director_for(table.stage, "test"), None)
    return found and found.piece.id


def test_there_are_sequels_enough_and_half_are_for_kindnesses():
    first = [piece for piece in (*SCENES.values(), *LEGS.values()) if "/" not in piece.follows]
    assert len(first) >= 45 and 2 * sum(piece.after == "helped" for piece in first) >= len(first)
    assert len({scene.follows.partition(":")[0] for scene in SCENES.values()} & {*SCENES, *LEGS}) >= 10


@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_every_scene_comes_and_each_of_its_choices_plays(scene):
    assert any(not choice.cost for choice in scene.choices)
    for choice in scene.choices:
        table = after(scene.after, scene.follows).throw(WIN).run("interlude", "road")
        table.answer(choice.id).until(None)
        assert told(table) == [scene.id] and "Ida" in table.text
        assert not [flaw for event in table.events for flaw in flaws(event.text)]
        if scene.after == "wronged" and (choice.settles or choice.helps):
            assert table.state.world.feeling_of("ida") in ("square", "helped")


@pytest.mark.parametrize("leg", LEGS.values(), ids=LEGS)
def test_every_leg_comes_before_a_stock_one_and_plays(leg):
    table = after(leg.after, leg.follows).throw(*[WIN] * 4).run("deal_leg").until(None)
    assert [event.data["card"] for event in table.said("leg")] == [leg.id] and "Ida" in table.text
    assert not [flaw for event in table.events for flaw in flaws(event.text)]


def test_somebody_with_a_scene_of_their_own_is_kept_from_a_stock_leg():
    assert leg_for(after("helped", "town-of-the-long-soup:rivet")) is None
    assert leg_for(after("helped", "town-of-the-long-soup")) == "stock-helped"


def test_a_scene_leaves_time_for_something_to_have_come_of_the_deed():
    assert told(after("helped", "town-of-the-long-soup:rivet", legs_ago=2).run("interlude", "road")) == []


def test_a_third_meeting_follows_the_choice_made_at_the_second():
    for choice, third in (("mill", ["town-friends/the-only-mill"]), ("roll", [])):
        table = after("helped", "town-of-the-pledges:stone").run("interlude", "road").answer(choice)
        table.state.legs_begun += 9
        assert told(table.run("interlude", "road")) == ["town-friends/millstones", *third]


@pytest.mark.parametrize(
    ("follows", "choices", "forgiven"),
    [
        ("town-of-second-owners:accuse", ["recant"], True),
        ("town-of-second-owners:accuse", ["pass"], False),
        ("town-of-second-owners:accuse", ["legend", "theirs"], False),
        ("town-of-second-owners:accuse", ["legend", "surgeon"], True),
        ("town-of-left-children:question", ["mine", "answer"], True),
    ],
)
def test_amends_count_and_the_epilogue_knows(follows, choices, forgiven):
    table = after("wronged", follows)
    for choice in choices:
        table.run("interlude", "road").answer(choice).until(None)
        table.state.legs_begun += 9
    wrong = [deed for deed in table.state.world.deeds if deed.feeling == "wronged"][-1]
    assert wrong.owed != forgiven
    [epilogue] = table.run("tell_epilogue").said("epilogue")
    values = {"person": "Ida Voss", "deed": wrong.text}
    for rule, wanted in (("epilogue_square", forgiven), ("epilogue_wronged", not forgiven)):
        wordings = {table.stage.phrase(f"#{rule}#", n, values) for n in range(40)}
        assert any(wording in epilogue.text for wording in wordings) == wanted


@pytest.mark.parametrize(("journey", "first"), [(1, "stock-wronged"), (3, "stock-helped")])
def test_a_friend_comes_before_a_grudge_once_the_campaign_has_gone_long_without_one(journey, first):
    table = after("helped", "test-river")
    enemy = table.state.world.add(Entity("tom", "person", "Tom Reed", {"group": "keepers", "pronoun": "he"}))
    add_deed(table.stage, enemy, "wronged", "you took the rope", "Magpie Gap", "test-river")
    table.state.legs_begun += 9
    table.state.this_journey.number = journey
    assert leg_for(table) == first
