import pytest
from msgspec.structs import replace

from tests.play.toy_table import TABLE
from wanderer.content.library import FileLibrary
from wanderer.content.problems import Problem
from wanderer.engine.game import Game
from wanderer.engine.library import Term
from wanderer.engine.log import MemoryLog
from wanderer.engine.questions import Option, Question
from wanderer.engine.ruleset import Command, Setup
from wanderer.play.session import Session

TERMS = [
    Term("gradient-die", "The second die.", ("result",)),
    Term("favor", "An extra die.", ("disfavor",)),
    Term("fatigue", "Tiredness."),
]


class Glossary(FileLibrary):
    def entries(self, kind, schema):
        return {term.id: term for term in TERMS} if kind == "toy/glossary" else super().entries(kind, schema)


def seated(*lines, ruleset=TABLE):
    library = Glossary()
    game = Game(ruleset, library, MemoryLog())
    session = Session(game, library, game.begin("s", Setup()))
    for line in lines:
        assert not session.send(line).error
    return session


def said(reply):
    return reply.error or "\n".join(event.text for event in reply.events)


def meeting(stage):
    options = [Option("roll", "Roll the barrel"), Option("ferry", "Ask where the ferry went")]
    answer = yield Question(
        "way",
        "Well?",
        options,
        "roll",
        why="She is in the way.",
        parse=str,
        claims=lambda line: "Ansa" in line,
    )
    stage.say("heard", answer)


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("roll", "roll"),
        ("Roll the barrel", "roll"),
        ("ask where", "ferry"),
        ("ask Ansa about the weir", "ask Ansa about the weir"),
        ("help her lift it", "help her lift it"),
        ("quit stalling", "quit stalling"),
        ('"note the depth"', "note the depth"),
        ('"undo', "undo"),
        ('"Stand aside," I say', '"Stand aside," I say'),
    ],
)
def test_a_line_that_begins_like_a_command_can_be_an_answer(line, heard):
    (event,) = seated(ruleset=replace(TABLE, steps={"begin": meeting})).send(line).events
    assert (event.type, event.text) == ("heard", heard)


def fork(stage):
    options = [Option("left", "A night road"), Option("right", "A dowry wagon on the road")]
    stage.say("heard", (yield Question("fork", "Which?", options, "left")))


def test_a_word_that_only_one_option_has_picks_it():
    session = seated(ruleset=replace(TABLE, steps={"begin": fork}))
    assert all("not one of the choices" in session.send(line).error for line in ("road", "the", "no dowry"))
    assert said(session.send("Dowry wagons")) == "right"


def test_a_habit_from_other_games_finds_its_command():
    sheet = Command("sheet", "sheet", "The crew.", lambda stage, rest: stage.say("sheet", "All well."))
    session = seated(ruleset=replace(TABLE, steps={"begin": fork}, commands=[sheet]))
    assert said(session.send("Status")) == "All well."
    assert session.send("inventory").error


def test_a_failed_command_at_a_free_question_says_how_to_answer_instead():
    assert "double quotes" in seated().send("roll across the gap").error


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("hlep", "the command help"),
        ("wyh", "the command why"),
        ("q", "the command quit"),
        ("ntoe the ford", "the command note"),
        ("undo 3", "type undo alone"),
        ("wlak", "Did you mean walk?"),
        ("note", "after the word"),
        ("note " + "x" * 3000, "too long"),
        ("ask likely", "Type a question"),
        ("dice loaded", "auto or manual"),
        ("crew needs water", "Name a file"),
        ("crew mine.wanderer --force", "Name a file"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_a_hint_and_changes_nothing(line, hint):
    session = seated("")
    before = session.game.snapshot()
    assert hint in session.send(line).error
    assert session.game.snapshot() == before


def test_help_and_completion_come_from_the_one_table():
    session = seated("")
    names = [row.split()[0] for row in said(session.send("HELP")).splitlines()[1:]]
    assert {"set", "undo", "why", "note", "rules", "ask", "roll", "dice", "crew", "quit"} < set(names)
    assert session.completions("") == ["walk", "wade", *names]
    assert session.completions("rules") == ["fatigue", "favor", "gradient-die"]
    assert "likely" in session.completions("ask")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Gradient Die", "The second die."),
        ("grad", "The second die."),
        ("results", "The second die."),
        ("DISFAVOR", "An extra die."),
        ("fa", "could be favor or fatigue"),
        ("fatgiue", "Did you mean fatigue?"),
        ("zzz", "Type rules for the list"),
        ("", "fatigue, favor, gradient die"),
    ],
)
def test_rules_finds_a_term(typed, expected):
    assert expected in said(seated().send(f"rules {typed}"))


def test_why_gives_the_latest_reasons_and_the_questions_own():
    assert said(seated("", "").send("why")) == "The dice said so."
    assert said(seated(ruleset=replace(TABLE, steps={"begin": meeting})).send("why")) == "She is in the way."


@pytest.mark.parametrize(("line", "kind"), [("ask likely Is it dry?", "oracle"), ("roll 9d100", "roll")])
def test_undo_cannot_fish_for_another_oracle_or_roll(line, kind):
    session = seated("")
    first = session.send(line).events
    assert [event.type for event in first] == [kind]
    assert said(session.send("undo")) == f"Took back: {line}"
    assert session.send(line).events == first
    assert len({said(session.send(line)) for _ in range(8)}) > 1


def test_the_oracle_takes_odds_and_defaults_to_even():
    session = seated()
    odds = [session.send(line).events[0].data["odds"] for line in ("ask Unlikely: rain", "ask will it rain")]
    assert odds == ["unlikely", "even"]


def test_notes_and_oracles_leave_the_games_dice_alone():
    assert seated("", "note a", "roll d6", "ask b").send("").state == seated("").send("").state


def test_the_dice_mode_survives_a_refusal_and_can_be_undone():
    session = seated("", "dice manual")
    assert session.send("walk").question.key == "dice"
    assert session.send("11 11").error
    assert session.send("0 3").state == {"miles": 13}
    for _ in range(3):
        session.send("undo")
    assert session.send("walk").question.key == "way"


def test_dice_auto_rolls_the_dice_that_were_being_asked_for():
    assert seated("", "dice manual", "walk").send("dice auto").state == seated("").send("walk").state


def test_crew_replaces_a_file_only_with_force(tmp_path):
    path = tmp_path / "our crew.yaml"
    path.write_text("mine")
    session = seated("Żaneta")
    assert "--force" in session.send(f"crew {path}").error
    assert path.read_text() == "mine"
    assert not session.send(f'crew "{path}" --force').error
    assert "Żaneta" in path.read_text()


def test_a_crew_that_is_not_yet_chosen_is_not_written(tmp_path):
    assert "no legal crew" in seated().send(f"crew {tmp_path / 'crew.yaml'}").error
    assert not (tmp_path / "crew.yaml").exists()


def test_a_warning_is_passed_on_once():
    session = seated()
    session.game.stage.library.warnings.append(Problem("mine.yaml", 3, "Bad."))
    assert [session.send("").warnings for _ in range(2)] == [["mine.yaml:3: Bad."], []]
