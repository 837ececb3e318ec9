"""What a Trouble card brings to its fight: its people, its price, its prize and its place."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.wasteland.encounter.arena import HIT, MISS, Arena, trouble
from tests.wasteland.support import LIBRARY, SHIPPED, person
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.components.adversaries import Ploy, group_for
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.costs import bill

TROUBLES = [card for card in all_cards(SHIPPED).values() if card.threat]


def dealt(id):
    return worded(all_cards(SHIPPED)[id], SHIPPED, Random(1), set())


def with_threat(adversary="roadman", **changes):
    plain = trouble(adversary)
    return replace(plain, threat=replace(plain.threat, **changes))


def ploy(effect, id="bell"):
    return Ploy(id, "Ring the bell", Check("vigor"), effect, "#who# rings it.", "#who# finds no clapper.")


def ringing(effect, adversary="roadman"):
    return Arena(with_threat(adversary, ploys=(ploy(effect),)), person(), gear={0: "bow"})


def test_most_fights_are_one_hard_and_two_common_and_none_outnumbers_four():
    groups = [group_for(SHIPPED, card.threat.adversary, card.threat.size, 4) for card in TROUBLES]
    shapes = [[foe.band for foe in group] for group in groups if group[0].band != "boss"]
    assert 2 * shapes.count(["hard", "common", "common"]) > len(shapes)
    assert max(map(len, shapes)) <= 4


def test_people_keep_their_names():
    card = dealt("marauder-wrong-description")
    arena = Arena(card)
    name = card.cast["hunter"].name.split()[0]
    assert [foe.name for foe in arena.foes] == [name, "Bald Hunter", "Hunter with the Sack"]
    assert f"Against you: {name}, the Bald Hunter and the Hunter with the Sack." in arena.text


@pytest.mark.parametrize("card", TROUBLES, ids=lambda card: card.id)
def test_the_price_is_the_same_once_the_fight_has_begun(card):
    arena = Arena(dealt(card.id), stores=30)
    way = next((way for way in card.ways if way.id == "pay"), None)
    if way and "pay" in arena.options:
        due = bill(arena.stage, way.cost)
        assert (arena.answer("pay").finish().state.stores, arena.after) == (30 - due.stores, ["paid"])
    else:
        assert not (way and arena.foe.card.price)


@pytest.mark.parametrize(("action", "stores", "told"), [("attack", 23, "beaten"), ("threat", 20, "They go.")])
def test_the_prize_needs_one_of_them_to_fall(action, stores, told):
    arena = Arena(with_threat(prize=Gain(stores=3), routed="They go."), person(), gear={0: "bow"})
    arena.turn().answer(action, faces=(12, 6)).finish()
    assert (arena.after, arena.state.stores, told in arena.text) == (["won"], stores, True)


@pytest.mark.parametrize(("effect", "outcome"), [("ends", "won"), ("escapes", "fled")])
def test_a_ploy_can_end_the_fight_at_no_cost(effect, outcome):
    arena = ringing(effect).turn().answer("bell", faces=HIT).finish()
    assert (arena.after, arena.state.stores, arena.state.this_journey.delay) == ([outcome], 20, 0)
    assert "Ada rings it." in arena.text


def test_a_ploy_takes_an_attack_and_is_tried_once():
    arena = ringing("ends").turn().answer("bell", faces=MISS)
    assert (arena.ally.ap, arena.foe.gone, "Ada finds no clapper." in arena.text) == (1, None, True)
    assert "bell" not in arena.turn().options


def test_a_ploy_that_hurts_deals_seven():
    assert ringing("hurts", "grayback").turn().answer("bell", faces=HIT).foe.hp == 7


def test_a_ploy_that_stalls_costs_them_one_turn():
    arena = ringing("stalls").turn().answer("bell", faces=HIT)
    assert len(arena.their_turn().checks) == 1
    assert len(arena.their_turn(MISS).checks) == 2


def test_cover_is_disfavor_for_them_and_an_exposure_is_favor_for_the_crew():
    covered = ringing("covers").turn().answer("bell", faces=HIT).their_turn((1, *MISS))
    exposed = ringing("exposes").turn().answer("bell", faces=HIT).turn().answer("attack", faces=(1, *MISS))
    assert [arena.checks[1]["resolution_favor"] for arena in (covered, exposed)] == [-1, 1]


def test_blowing_the_whistle_is_an_order_on_the_card_that_hints_at_it():
    assert Arena(dealt("dogs-that-herd")).answer("blow the whistle").fight.tried == ["whistle"]


def test_mistakes_in_a_threat_are_named():
    wrong = with_threat(leader="nobody", ploys=(ploy("ends", "flee"),), prize=Gain(item="clb"))
    said = " ".join(wrong.problems(LIBRARY))
    for words in ("led by nobody", "ploy id flee", "Did you mean club"):
        assert words in said
