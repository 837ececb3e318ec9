"""Typed lines at a Round's order."""

import pytest
from msgspec.structs import replace

from tests.story.listening import LIBRARY
from tests.wasteland.encounter.arena import Arena, trouble
from tests.wasteland.gm.legs import FERRY, WADE
from tests.wasteland.support import person
from wanderer.engine.errors import Refused
from wanderer.play.session import Session
from wanderer.wasteland.components.adversaries import Ploy
from wanderer.wasteland.components.measures import Check

PLAIN = trouble("grayback")
BELL = Ploy("bell", "Ring the bell", Check("vigor"), "covers", "#who# rings it.", "#who# finds no clapper.")
BELFRY = replace(
    PLAIN,
    looks={"bell": "It is green."},
    threat=replace(PLAIN.threat, ploys=(BELL,)),
    ways=(WADE, replace(FERRY, opened_by=("bell", "clapper"), doing=("pull",))),
)


def fight():
    return Arena(BELFRY, person(0, (16, 10, 10, 10), hp=40), person(1, hp=40))


def to_next_order(arena):
    while arena.question and arena.question.key != "order":
        arena.answer("")
    return arena


def test_a_look_takes_no_time():
    arena = fight()
    reply = Session(arena.game, LIBRARY, ()).send("look at the bell")
    assert ([event.text for event in reply.events], arena.fight.round) == (["It is green."], 0)


@pytest.mark.parametrize("line", ["we ring the bell", "yank the clapper"])
def test_the_cards_ploy_is_known_in_other_words(line):
    assert to_next_order(fight().answer(line)).fight.tried == ["bell"]


def test_whoever_is_named_tries_it():
    text = to_next_order(fight().answer("Ben rings the bell")).text
    assert "Ben rings it." in text or "Ben finds no clapper." in text


def test_an_order_can_be_given_in_other_words():
    assert fight().answer("run for it").finish().after == ["fled"]
    assert to_next_order(fight().answer("stab it in the neck")).fight.round == 1


@pytest.mark.parametrize("line", ["don't ring the bell", "call in an airstrike"])
def test_negation_and_the_impossible_spend_no_round(line):
    with pytest.raises(Refused):
        fight().answer(line)


def test_an_idea_of_ones_own_is_shown_with_its_stakes_and_works_once():
    arena = fight().answer("Ben kicks up dust to distract it", "no")
    assert (arena.question.key, arena.fight.round) == ("order", 0)
    arena.answer("Ben distracts it with a #who# sock")
    assert "they lose a Turn" in arena.question.options[-2].detail
    assert arena.question.options[-2].label == "Your own way: Ben distracts it with a #who# sock"
    assert to_next_order(arena.answer("own-ploy")).fight.tried == ["own-ploy"]
    with pytest.raises(Refused, match="wise to"):
        arena.answer("climb a tree")


@pytest.mark.parametrize("place", [0, 1])
def test_an_attack_goes_to_the_adversary_that_was_named(place):
    arena = Arena("grayback", person(0, (16, 16, 10, 10), hp=400), gear={0: "bow"})
    pair = [replace(arena.foe, key=name.lower(), name=name) for name in ("Big Brindle", "Deaf Spaniel")]
    arena.fight.foes[:] = pair
    arena.throw(*[(12, 4)] * 20).answer(f"shoot the {pair[place].key.split()[1]}")
    to_next_order(arena)
    assert [foe.hp < foe.card.hp or bool(foe.wounds) for foe in pair] == [place == 0, place == 1]
    assert not arena.fight.target
