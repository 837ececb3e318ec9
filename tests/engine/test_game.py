import pytest
from msgspec.structs import replace

from tests.random_play import play_randomly
from tests.toy import TOY
from wanderer.engine.chance import read_faces, seeded_roller
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.game import Game
from wanderer.engine.log import MemoryLog
from wanderer.engine.questions import Option, Question
from wanderer.engine.ruleset import Setup
from wanderer.engine.words import fill, stem


def started(manual=False, log=None):
    game = Game(TOY, None, log or MemoryLog())
    game.begin("s", Setup(), manual)
    game.answer("")
    return game


@pytest.mark.parametrize("line", ["2", "wade", "WAD", "  Wade "])
def test_numbers_names_and_prefixes_pick_an_option(line):
    assert started().answer(line)[0].text == "Jo chooses to wade."


@pytest.mark.parametrize(
    ("line", "hint"), [("wa", "walk or wade"), ("wlak", "Did you mean walk"), ("9", "1 to 2")]
)
def test_a_typo_gets_a_hint_and_changes_nothing(line, hint):
    game = started()
    before = game.snapshot()
    with pytest.raises(Refused, match=hint):
        game.answer(line)
    assert game.snapshot() == before


def test_undo_goes_back_a_hundred_answers_and_the_dice_fall_the_same():
    game = started()
    first = [game.answer("walk")[-1].data["faces"] for _ in range(120)]
    for _ in range(120):
        game.undo()
    assert [game.answer("wade")[-1].data["faces"] for _ in range(120)] == first


def test_an_extra_die_leaves_the_others_alone():
    roll = seeded_roller("s")
    assert roll("p", [(20, 12), (1, 6)])[0][:2] == roll("p", [(2, 12), (3, 6)])[0]


def test_real_dice_read_zero_as_ten_and_refuse_an_impossible_face():
    assert read_faces("12, 3 0", [(2, 12), (1, 10)]) == [[12, 3], [10]]
    with pytest.raises(Refused, match="d6 cannot show 7"):
        read_faces("7", [(1, 6)])


def test_a_command_in_the_middle_of_a_step_keeps_its_answers():
    game = started(manual=True)
    game.answer("wade")
    assert game.run(TOY.commands[0], "40") == []
    game.answer("1 2")
    assert game.stage.state.miles == 43


def test_an_answer_that_a_rules_change_made_invalid_is_asked_again():
    def day(stage):
        yield Question("way", "How?", [Option("walk", "Walk on")], "walk")

    game = started(manual=True)
    game.answer("wade")
    later = Game(replace(TOY, steps={"day": day}), None)
    later.restore(game.snapshot())
    assert later.question.key == "way"


def test_an_answer_that_cannot_be_saved_is_not_taken():
    class FullLog(MemoryLog):
        def record(self, line, *rest):
            if line == "wade":
                raise BadFile("The disk is full.")
            super().record(line, *rest)

    game = started(log=FullLog())
    before = game.snapshot()
    with pytest.raises(BadFile):
        game.answer("wade")
    assert game.snapshot() == before


@pytest.mark.parametrize("manual", [False, True])
def test_the_toy_game_passes_random_play(manual):
    assert sum(event.type == "miles" for event in play_randomly(TOY, None, 1, manual=manual)) == 150


def test_a_value_is_never_read_as_a_slot():
    assert fill("#who# and #lead#", {"who": "#lead#", "lead": "Jo"}) == "#lead# and Jo"


@pytest.mark.parametrize(
    "pair", ["ferry ferries", "swim swimming", "cable cables", "wade wading", "pass passes"]
)
def test_forms_of_a_word_share_a_stem(pair):
    assert len({stem(word) for word in pair.split()}) == 1
