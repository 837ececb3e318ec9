"""Typed lines away from a Leg's decision: inside a Waypoint, and at a scene."""

import pytest
from msgspec.structs import replace

from tests.story.listening import LIBRARY
from tests.wasteland.gm.legs import CAST
from tests.wasteland.support import LOSE, WIN, Table, person
from tests.wasteland.waypoint.town import gate, standing_with
from wanderer.play.session import Session
from wanderer.story.recall import answers
from wanderer.wasteland.cards.scene import Choice, Scene
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import NEUTRAL, WARY

CARRIER = Scene(
    "test/carrier",
    "A carrier has stopped at your fire. The bell is rolled in a blanket.",
    cast=CAST,
    looks={"bell": "It is still."},
    asks={"farmer, carrier": {"moor": "Thick as wool.", "else": "Evening."}},
    choices=(
        Choice("keep", "Do not mention the bell", "It stays."),
        Choice("send", "Pay the carrier to hang it again", "It goes.", like=("give the bell back",)),
        Choice("lift", "Lift the cart", "Up.", check=Check("vigor"), failure="Down."),
        Choice("feast", "Cook a feast", "Fed.", cost=Cost(stores=99)),
    ),
)


def town():
    table = gate(standing_with(NEUTRAL, energy=0), standing_with(NEUTRAL, 1), salvage=9)
    leg = table.state.this_leg
    leg.card = replace(leg.card, cast=CAST, looks={"well": "Dust."})
    return table.run("reach_waypoint")


def scene():
    table = Table(person(0, (16, 10, 10, 10)), person(1))
    table.state.leg, table.state.scene = None, CARRIER
    return table.run("make_choice")


def send(table, line):
    return Session(table.game, LIBRARY, ()).send(line)


@pytest.mark.parametrize(
    ("at", "line", "text"),
    [
        (town, "look down the well", "Dust."),
        (scene, "examine the bell", "It is still."),
        (scene, "ask her about the moor", 'Ida: "Thick as wool."'),
    ],
)
def test_a_look_is_answered_and_the_question_stays_open(at, line, text):
    table = at()
    key = table.question.key
    reply = send(table, line)
    assert ([event.text for event in reply.events], reply.question.key) == ([text], key)


def test_a_way_through_the_gate_can_be_said_in_other_words():
    table = gate(standing_with(WARY), salvage=9).run("reach_waypoint")
    assert table.answer("we bribe the guard").question.key == "waypoint"
    assert table.state.salvage < 9


def test_an_errand_in_town_can_be_said_in_other_words():
    assert town().answer("let's go to the market").question.key == "market"
    assert town().answer("we leave town").verdicts == ["passed"]


def test_a_way_typed_in_town_takes_on_the_problem_and_comes_back_to_the_menu():
    table = town().answer("Ben builds a raft")
    assert (table.state.this_leg.way.id, table.state.this_leg.plan[0].who) == ("raft", 1)
    assert "problem" not in table.throw(WIN, WIN).answer("go").until("waypoint").options
    assert "over and done" in send(table, "build a raft").error


def test_an_idea_of_ones_own_in_town_is_not_assumed_to_be_about_the_problem():
    table = town().answer("dig a ditch")
    assert table.options == ["own-way", "never-mind"]
    assert table.answer("").question.key == "waypoint"
    assert table.answer("dig a ditch", "yes").state.this_leg.way.id == "own-way"


def test_a_theft_in_town_pays_once_and_is_remembered():
    table = town().throw(WIN).answer("steal her boots", "yes")
    [deed] = table.state.world.deeds
    assert (table.state.salvage, deed.feeling, table.question.key) == (11, "wronged", "waypoint")
    assert answers(deed, "wronged") and not answers(deed, "wronged", table.state.this_leg.card.id)
    assert "watched" in send(table, "steal her hat").error


@pytest.mark.parametrize(("line", "throw"), [("Ben steals her boots", LOSE), ("Ben punches the farmer", WIN)])
def test_a_crew_that_is_caught_is_put_out(line, throw):
    table = town().throw(throw).answer(line, "yes")
    assert (table.verdicts, table.state.visit) == (["failed"], None)
    assert table.state.crew[1].standings["settlements"] == WARY


@pytest.mark.parametrize(
    ("line", "choice"), [("give the bell back", "send"), ("don't mention the bell", "keep")]
)
def test_a_choice_in_plain_words_is_taken(line, choice):
    assert scene().answer(line).said("choice")[0].data["choice"] == choice


def test_a_loose_match_to_a_choice_is_confirmed():
    table = scene().answer("bribe the carrier to take the thing home")
    assert (table.question.key, table.options[0]) == ("meaning", "send")
    assert table.answer("no").question.key == "choice"
    assert table.answer("bribe the carrier to take the thing home", "").text.count("It goes.") == 1


def test_whoever_is_named_makes_a_scenes_roll():
    assert "Ben" in scene().answer("Ben lifts the cart").said("check")[0].text


@pytest.mark.parametrize("line", ["dig a ditch", "cook a feast", "teleport home"])
def test_a_line_that_is_none_of_the_choices_decides_nothing(line):
    reply = send(scene(), line)
    assert reply.error and reply.question.key == "choice"


def test_the_crew_can_be_spoken_to_between_legs():
    table = Table()
    table.state.leg = None
    [speech] = send(table.run("change_pace"), "talk to Ben").events
    assert speech.data == {"who": "Ben"}
