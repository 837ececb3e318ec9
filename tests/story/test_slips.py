"""Lines that a newcomer types, and that are easy to take wrongly."""

import pytest
from msgspec.structs import replace

from tests.story.listening import card_called, outcome, session_at
from tests.wasteland.support import WIN, Table, card
from wanderer.engine.questions import Option, ask_text, option_with
from wanderer.wasteland.cards.card import Room
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.measures import Check

FORK = [
    Option("left", "The only guide through a mined pasture"),
    Option("right", "A concrete mixer that a gang used for a safe"),
    Option("halt", "Find shelter and lie up"),
]


def typed(id, line):
    session = session_at(id)
    return outcome(session, session.send(line))


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("the mixer", "right"),
        ("we'll take the pasture", "left"),
        ("lie up", "halt"),
        ("not the mixer", None),
        ("the", None),
        ("take the one", None),
    ],
)
def test_a_few_words_of_a_label_pick_it(line, meant):
    assert option_with(FORK, line) == meant


@pytest.mark.parametrize("line", ["i", "l", "ig", "pace average", "fast pace"])
def test_a_habit_from_another_game_spends_nothing(line):
    session = session_at(card())
    reply = session.send(line)
    leg = session.game.stage.state.leg
    assert (reply.question.key, leg.verdict, leg.done) == ("way", None, [])
    assert ("Waypoint" in reply.error) == ("pace" in line)


@pytest.mark.parametrize(("line", "taken"), [("1", "Carry it"), ("Yes", "Carry it"), ("1 ox", "1 ox")])
def test_agreeing_to_a_suggestion_takes_it(line, taken):
    assert ask_text("goal", "Why go?", "Carry it").parse(line) == taken


def test_reading_aloud_is_a_deed_and_reading_is_a_look():
    assert typed("marauder-wrong-description", "read the notice to them").way == "notice"
    assert typed("marauder-wrong-description", "read the notice").kind == "look"


def test_describing_is_a_deed_where_the_card_asks_for_it():
    assert typed("lost-property-office", "describe an umbrella").way == "umbrella"
    assert typed("lost-property-office", "describe the umbrellas").kind == "look"


def test_an_opinion_is_not_taken_for_a_prohibition():
    assert "Nobody" not in (text := typed(card(), "I think there is no other side").text)
    assert "may be so" in text or "could be right" in text


def test_a_ways_own_verb_and_a_pronoun_need_no_confirming():
    assert typed(card(), "build it").way == "raft"


def test_enter_wrongs_nobody_on_a_likeness():
    session = session_at("well-that-must-not-finish")
    question = session.send("he struck water long ago and is hiding it").question
    wrongs = {way.id for way in card_called("well-that-must-not-finish").ways if way.wrongs}
    assert question.options[0].id in wrongs
    assert question.default not in wrongs


def test_a_way_found_by_guessing_comes_with_the_secret_behind_it():
    assert (
        "plugging it ever since"
        in typed("well-that-must-not-finish", "build a pump that only he can keep running").text
    )


def test_a_question_put_to_somebody_is_not_answered_with_the_situation():
    told = replace(card(), situation="A river has a heron in it.", asks={"ferryman": {"else": "Eh?"}})
    assert typed(told, "ask the ferryman about the heron").text == 'The ferryman: "Eh?"'


def test_a_room_can_be_searched_in_the_players_words_and_by_whom_they_say():
    rooms = tuple(
        Room(id=id, do=do, check=Check("deft"), success="Got it.", failure="No.", gain=Gain(worth=1))
        for id, do in (("bench", "Clear the potting bench"), ("dome", "Climb for the fruit"))
    )
    table = Table(leg=card(kind="site", rooms=rooms)).run("search_room").throw(WIN)
    table.answer("Cy climbs up for the fruit")
    assert table.state.leg.haul == ["dome"]
    assert "Cy searches" in table.text
    assert table.answer("get out").question is None


def test_a_closer_look_in_dungeonpunk_keeps_the_trick():
    moths = card_called("paper-moths")
    text = typed(moths, "look").text
    assert text.startswith(moths.looks["around"])
    assert not any(secret in text for secret in (*moths.facts, *moths.wants.values()))
