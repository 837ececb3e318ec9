"""Typed lines, played through a session in both games."""

import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, GATE
from tests.dungeonpunk.table import Table as Expedition
from tests.story.listening import LIBRARY, outcome, session_at
from tests.wasteland.gm.legs import CAST, FERRY, RAFT, WADE
from tests.wasteland.support import card
from wanderer.content.yes_no import ODDS
from wanderer.dungeonpunk.cards import Act, Choice, Loss
from wanderer.engine.errors import Refused
from wanderer.engine.game import Game
from wanderer.story.reading.records import OwnEnding
from wanderer.wasteland.components.goods import Cost

FORD = card(
    situation="A ferry lies by the pin of a cable. A farmer sits by her sick wife.",
    cast=CAST,
    looks={"ferry, cable, pin": "It is sound.", "farmer": "She is thin."},
    asks={"farmer": {"rail, Mara": "Gone south.", "else": "Good day."}},
    own=OwnEnding("Ida waves #lead# off.", "Ida looks away."),
    ways=(
        WADE,
        RAFT,
        replace(FERRY, opened_by=("ferry", "pin", "electricity"), doing=("pull", "stop", "ask")),
    ),
)
HALL = replace(
    GATE,
    situation="An earl with a horn sits by the light of a lamp.",
    looks={"horn": "It is cracked."},
    acts=(
        *GATE.acts,
        Act("Sing for supper", "cha", Loss(stress=1), "Sung.", "Flat.", like=("entertain the earl",)),
    ),
    trick=Choice("douse", "Put out the light", "Dark.", opened_by=("light", "lamp"), doing=("wet", "set")),
    own=OwnEnding("The earl blinks at #who#.", "The earl does not."),
)
RISKY = replace(HALL, trick=replace(HALL.trick, stat="dex", risk=Loss(hours=3), harm="It spits."))


def play(at, *lines):
    session = session_at(at)
    replies = [session.send(line) for line in lines]
    return session, replies[-1]


def said(reply):
    return [event.type for event in reply.events]


def lead(session):
    state = session.game.stage.state
    return state.member(state.this_leg.plan[0].who).name


@pytest.mark.parametrize(("at", "line"), [(FORD, "look at the ferry"), (HALL, "examine the horn")])
def test_a_look_is_free_and_leaves_the_question_open(at, line):
    session = session_at(at)
    before = session.send("road")
    reply = session.send(line)
    assert (said(reply), reply.question.key, reply.state) == (["look"], before.question.key, before.state)


@pytest.mark.parametrize(
    ("at", "lines", "key"),
    [
        (FORD, ["raft", "look at the ferry"], "assign"),
        (FORD, ["raft", "ask her about the rail"], "assign"),
        (FORD, ["the ferry", "look at the pin"], "meaning"),
        (HALL, ["change", "what is that horn?"], "whose_task"),
    ],
)
def test_a_look_is_answered_at_any_question(at, lines, key):
    _, reply = play(at, *lines)
    assert (said(reply), reply.question.key) == (["look"], key)


@pytest.mark.parametrize(
    ("at", "lines"),
    [
        (FORD, ["look at the ferry", "the cable", "look at her"]),
        (HALL, ["push ann", "look at the horn", "bo sings to the earl all night", "look at the horn"]),
    ],
)
def test_a_save_reopens_at_the_same_question_and_undo_takes_back_one_look(at, lines):
    session, reply = play(at, *lines)
    reopened = Game(session.game.ruleset, session.game.stage.library)
    reopened.restore(session.game.snapshot())
    undone = session.send("undo")
    assert said(undone) == ["undo"]
    for question in (reopened.question, undone.question):
        assert (question.prompt, question.rows) == (reply.question.prompt, reply.question.rows)


def test_it_is_the_thing_just_looked_at_even_after_a_reload():
    session, reply = play(replace(HALL, looks={"lamp": "It gutters."}), "look at the lamp", "douse it")
    assert said(reply) == ["trick"]
    session.game.restore(session.game.snapshot())
    assert session.game.question.default == "douse"


def test_a_yes_or_no_question_with_no_answer_is_offered_to_the_oracle():
    assert "ask even is it Tuesday?" in play(FORD, "is it Tuesday?")[1].events[0].text


def test_with_only_the_thing_the_gm_asks_what_is_done_with_it():
    session, reply = play(FORD, "the ferry")
    assert (reply.question.key, reply.question.prompt) == ("meaning", "What do you do with the ferry?")
    assert outcome(session, session.send("haul it in")).way == "ferry"
    assert play(FORD, "the ferry", "")[1].question.key == "way"


def test_a_loose_match_is_confirmed_and_gets_the_ways_own_ending():
    session, reply = play(FORD, "lash some logs together and make a raft")
    assert [option.id for option in reply.question.options] == ["raft", "own-way", "never-mind"]
    session.send("yes")
    assert session.game.stage.state.this_leg.way == RAFT


@pytest.mark.parametrize(
    "line",
    ["don't touch the ferry", "talk to Ben", "Cy barters with the moon for a banana", "we eat the ferry"],
)
def test_enter_after_an_idle_line_has_committed_the_crew_to_nothing(line):
    session, reply = play(FORD, line)
    if reply.question.key == "meaning":
        reply = session.send("")
    assert (reply.question.key, session.game.stage.state.this_leg.way) == ("way", None)


def test_one_of_the_crew_answers_when_spoken_to():
    [speech] = play(FORD, "Ben, how do you feel about this?")[1].events
    assert (speech.type, speech.data) == ("speech", {"who": "Ben"})


@pytest.mark.parametrize("line", ["Dee treats the sick wife", "Dee builds a raft", "Dee pulls the ferry in"])
def test_whoever_is_named_does_it(line):
    assert lead(play(FORD, line)[0]) == "Dee"


def test_whoever_is_named_does_it_in_dungeonpunk():
    _, reply = play(HALL, "Ann grabs the earl's horn", "own", "")
    assert ["Ann", "Grabs the earl's horn"] in [row[:2] for row in reply.question.rows]


def test_an_act_in_other_words_goes_to_whoever_is_named():
    assert ["Bo", "Sing for supper"] in [
        row[:2] for row in play(HALL, "Bo entertains the earl")[1].question.rows
    ]


@pytest.mark.parametrize(
    ("line", "cost", "dt"),
    [
        ("dig a ditch", Cost(fatigue_all=1), 12),
        ("go around by the road", Cost(days=1), 12),
        ("bribe the farmer", Cost(worth=2), 12),
        ("comfort the farmer", None, 16),
    ],
)
def test_an_idea_costs_what_it_plausibly_would_and_ends_in_the_cards_words(line, cost, dt):
    way = play(FORD, line)[0].game.stage.state.this_leg.way
    assert (way.cost, way.check.dt, way.success, way.failure) == (
        cost,
        dt,
        FORD.own.success,
        FORD.own.failure,
    )


def test_gear_that_an_idea_names_bears_on_it():
    assert play(FORD, "hide under the wagon")[0].game.stage.state.this_leg.way.gear == ("wagon",)


def test_a_sentence_about_nothing_here_is_still_no_command():
    assert play(replace(FORD, ways=(WADE,)), "turn off the gas")[1].question.key == "meaning"


def test_without_an_ending_of_its_own_a_card_lends_its_people():
    way = play(replace(FORD, own=None), "dig a ditch")[0].game.stage.state.this_leg.way
    assert "Ida" in way.success and "Ida" in way.failure


@pytest.mark.parametrize("line", ["I shoot the farmer", "steal her boots"])
def test_violence_or_theft_is_confirmed_and_remembered(line):
    session, reply = play(FORD, line)
    assert (reply.question.key, "Ida will remember" in reply.question.options[0].detail) == ("meaning", True)
    session.send("")
    events = list(session.send("go").events)
    while not any(event.type == "memory" for event in events):
        events += session.send("").events
    [memory] = [event for event in events if event.type == "memory"]
    assert memory.data == {"who": "Ida Voss", "feeling": "wronged"}


@pytest.mark.parametrize(
    ("at", "line", "event"),
    [
        *((FORD, f"ask {odds} Is the pin rusted?", "oracle") for odds in ODDS),
        (FORD, "ask is the ferry sound", "oracle"),
        (FORD, "ask anyone home?", "oracle"),
        (FORD, "ask likely: the bank gives way", "oracle"),
        (FORD, "roll rumors", "roll"),
        (FORD, "note pull the ferry in", "note"),
        (FORD, "roll 2d6", "roll"),
        (FORD, "ask her about the rail", "look"),
        (FORD, "ask around about Mara", "look"),
        (FORD, "turn off the electricity", "idea"),
        (FORD, "roll the barrels into the river", "proposal"),
        (FORD, "use the rope to climb down", "proposal"),
        (FORD, "set fire to the reeds to clear a path", "proposal"),
        (FORD, "ask if the ferry is sound", "look"),
        (HALL, "set fire to the lamp", "trick"),
    ],
)
def test_a_line_that_fits_a_command_runs_it_and_a_sentence_does_not(at, line, event):
    assert said(play(at, line)[1])[0] == event


def test_a_command_with_a_number_is_never_an_idea():
    session, reply = play(HALL, "set light 5")
    assert (session.game.stage.state.trip.light, "trick" in said(reply)) == (5, False)
    assert session.send("set light 500").error


def test_a_spell_calls_on_int_and_running_away_is_giving_up():
    assert play(HALL, "cast a spell to get past")[1].question.default == "int"
    assert "After this round" in play(HALL, "run away")[1].error


def test_bare_look_keeps_its_meaning():
    session, _ = play(FORD, "look")
    assert session.game.stage.state.this_journey.delay == 1


@pytest.mark.parametrize(("line", "why"), [("ada dt 8", "DT belongs"), ("ben sits out", "has a part")])
def test_what_is_no_action_is_not_made_one(line, why):
    assert why in play(FORD, "raft", line)[1].error


@pytest.mark.parametrize(
    ("faces", "progress", "hours"), [([6, 1, 1], 1, 0), ([4, 1, 1], 1, 3), ([1, 1, 1], 0, 3)]
)
def test_a_risky_trick_is_one_struggle_with_a_die_more(faces, progress, hours):
    table = Expedition(LIBRARY, replace(ANN, stats={"dex": 2}), danger=RISKY).meet()
    light = table.trip.light
    assert "risks 3 hours" in table.play("douse the lamp").game.question.options[-2].detail
    table.play("douse", faces)
    assert (table.trip.progress, light - table.trip.light) == (progress, hours)
    if not progress:
        with pytest.raises(Refused, match="has been tried"):
            table.play("douse the lamp")


def test_a_likeness_to_a_way_that_wrongs_somebody_is_confirmed_and_enter_declines():
    reply = session_at("the-long-grave").send("drive over the grave")
    assert (reply.question.key, reply.question.options[0].id) == ("meaning", "cross")
    assert reply.question.default != "cross"


def test_a_sentence_with_a_pronoun_is_not_the_command_that_it_begins_like():
    assert not session_at("straw-reapers").send("set them on fire").error
