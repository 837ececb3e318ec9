"""What somebody who has read no manual types, and is told."""

import pytest
from msgspec.structs import replace

from tests.story.listening import LIBRARY, outcome, session_at
from tests.story.test_ideas_elsewhere import CARRIER, scene, send
from tests.story.test_ideas_in_a_fight import fight
from tests.wasteland.gm.legs import CAST, FORD
from tests.wasteland.support import Table, person
from wanderer.play.session import Session
from wanderer.wasteland.cards.scene import Choice
from wanderer.wasteland.gm.listening import _by_name

FARM = replace(
    FORD,
    situation="A farmer sits by the door of a shed with a broken shutter.",
    cast=CAST,
    looks={"door": "It is green."},
    asks={"farmer": {"retire": "Soon.", "else": "Good day."}},
)


def typed(*lines):
    session = session_at(FARM)
    return session, [session.send(line) for line in lines][-1]


def told(reply):
    return " ".join(event.text for event in reply.events)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("what is the Door?", "rules door"),
        ("what's a mark", "rules mark"),
        ("what does Disfavor mean?", "rules favor"),
        ("what are Stores", "rules stores"),
        ("how much food do we have?", "sheet"),
        ("what do we know?", "story"),
        ("how many days are left", "road"),
    ],
)
@pytest.mark.parametrize("before", [(), ("raft",)])
def test_a_question_about_the_game_is_answered_by_its_command(before, line, command):
    reply = typed(*before, line)[1]
    assert told(reply) == told(typed(*before, command)[1]) != ""


def test_the_scenes_own_door_comes_before_the_rule():
    assert told(typed("what is the door?")[1]) == "It is green."


def test_asking_if_something_is_so_is_no_plan():
    assert told(typed("ask Ida if she wants to retire")[1]) == 'Ida: "Soon."'


@pytest.mark.parametrize("line", ["leave it and walk on", "forget it, keep walking"])
def test_walking_on_is_offered_as_letting_it_go(line):
    session, reply = typed(line)
    assert (outcome(session, reply).offered, reply.question.default) == (("ignore",), "ignore")


def test_ignoring_them_to_do_something_else_is_not_letting_it_go():
    assert "ignore" not in outcome(*typed("ignore them and climb the shed")).offered


def test_an_offer_to_mend_is_mending():
    session, reply = typed("offer to fix the shutter for her")
    if reply.question.key == "meaning":
        session.send("own-way")
    assert session.game.stage.state.this_leg.way.check.skill == "mechanics"


def test_a_correction_that_names_another_hands_them_the_lead():
    session, _ = typed("swim across to the far bank", "own-way")
    state = session.game.stage.state
    other = state.member(state.this_leg.plan[-1].who)
    assert not session.send(f"{other.name} resolve rapport").error
    lead = state.this_leg.plan[0]
    assert (lead.who, lead.job, lead.check.skill) == (other.id, "lead", "rapport")
    assert lead.do == "swim across to the far bank"


def test_words_taken_for_a_listed_way_say_which_and_at_what_cost():
    text = told(typed("we make a raft")[1])
    assert "I take that as: Build a raft" in text
    assert "costs 2 Stores" in text


def test_an_offer_may_be_made_in_words():
    assert typed("raft", "offer 4 stores")[1].question.key == "offer"


def test_a_doubtful_line_at_a_choice_of_two_shows_both():
    table = Table(person(0))
    choices = (Choice("kill", "Hand over the goose", "Fed."), Choice("blunt", "Lose the hatchet", "Hungry."))
    table.state.leg, table.state.scene = None, replace(CARRIER, choices=choices)
    reply = send(table.run("make_choice"), "hug the goose")
    assert [option.id for option in reply.question.options] == ["kill", "blunt", "never-mind"]


def test_a_choice_with_its_reason_is_still_that_choice():
    assert send(scene(), "lift the cart, to show that we pay our way").question.default == "lift"


def test_a_storys_people_may_be_called_by_name():
    assert "let Ida decide" in _by_name(["let the farmer decide"], CAST)


def test_a_charge_is_an_attack():
    arena = fight()
    Session(arena.game, LIBRARY, ()).send("Ben charges the grayback")
    assert arena.fight.round == 1
