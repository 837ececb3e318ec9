"""Orders in plain words, and being told truly what a choice brings."""

import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, GATE, GOAL, Table, cache
from wanderer.dungeonpunk.cards import Gain
from wanderer.dungeonpunk.crew import Crew
from wanderer.dungeonpunk.ideas import overhear, wants_of
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.engine.errors import Refused
from wanderer.engine.game import Game
from wanderer.engine.questions import Aside
from wanderer.engine.ruleset import Setup


def parts(table):
    return [" ".join(row[1:3]).strip() for row in table.game.question.rows]


@pytest.mark.parametrize("line", ["bo hangs back", "Bo assists Ann", "bo: help ann"])
def test_a_character_is_told_to_assist(library, line):
    assert parts(Table(library, ANN, BO).meet().play(line)) == ["Lift good odds", "Assist Ann"]


@pytest.mark.parametrize(
    ("lines", "why"), [(["bo hangs back", "ann hangs back"], "somebody must"), (["bo helps bo"], "else")]
)
def test_an_assist_needs_somebody_else_acting(library, lines, why):
    table = Table(library, ANN, BO).meet()
    for line in lines[:-1]:
        table.play(line)
    with pytest.raises(Refused, match=why):
        table.play(lines[-1])


def test_nobody_hangs_back_when_caught_unawares(library):
    with pytest.raises(Refused, match="unawares"):
        Table(library, ANN, BO).play("march", [1, 1]).play("bo hangs back")


def test_a_push_may_follow_the_name_but_is_not_read_into_an_act(library):
    table = Table(library, ANN, BO).meet()
    assert "pushing" in parts(table.play("bo pushes"))[1]
    assert table.play("ann: give it a push").key == "stat"


def test_an_order_is_not_taken_for_another_wording_of_an_idea(library):
    table = Table(library, ANN, BO).meet().play("compliment him on the weather")
    assert table.key == "meaning"
    assert "pushing" in parts(table.play("push bo"))[1]


def test_whoever_loses_an_act_is_told_what_they_have_instead(library):
    table = Table(library, ANN, replace(BO, hp=2)).meet().play("ann").play("act-2")
    assert [event.text for event in table.said("proposal")] == ["Bo changes places: Lift (could kill)."]


def test_a_second_map_is_offered_as_what_it_is_worth(library):
    table = Table(library, discovery=cache(gain=Gain(win="map")), aids=["map"])
    table.play("march", [4]).play("discovery")
    assert table.game.question.rows[0][3].startswith("for +1d forward;")


def test_wants_are_sentences():
    card = replace(GATE, wants={"the ogress": "a prize.", "the moths": "ink."})
    assert wants_of(card) == ["The ogress wants a prize.", "The moths want ink."]


def test_a_question_about_the_destination_is_answered_from_its_card(library):
    table = Table(library, goal=replace(GOAL, situation="Go now. Sidony has left a will."))
    table.trip.under_way = False
    with pytest.raises(Aside, match="left a will"):
        overhear(table.game.stage, "ask about Sidony")


def test_the_homecoming_misses_the_dead(library):
    table = Table(library, ANN, BO, goal=replace(GOAL, progress=1))
    table.last.dead, table.last.hp = True, 0
    table.play("march", [6, 6]).play("drink")
    assert any("Bo" in event.text for event in table.said("story"))


@pytest.mark.parametrize(
    ("typed", "sought"),
    [
        ("my lost brother", "your lost brother"),
        ("To rescue the queen.", "the queen"),
        ("The Grail", "the Grail"),
    ],
)
def test_what_is_sought_is_put_in_the_gms_words(library, typed, sought):
    game = Game(RULESET, library)
    game.begin("seed", Setup(Crew((ANN,))))
    game.answer(typed)
    assert game.stage.state.trip.sought == sought


def test_a_bond_is_told_as_a_sentence(library):
    table = Table(library, replace(ANN, bonds=("my brother is lost",)), BO).play("camp").play("eat", [6, 6])
    assert any('"My brother is lost."' in event.text for event in table.play("go").said("story"))
