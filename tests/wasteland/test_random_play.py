"""Whole campaigns on the tables as they ship. tests/benchmarks/campaigns.py plays many more."""

from random import Random

import pytest

from tests.random_play import play_randomly
from tests.wasteland.meddling import play_meddling
from tests.wasteland.support import SHIPPED
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.ruleset import RULESET


def setup(size, journeys):
    return Setup(RULESET.random_crew(SHIPPED, "crew", size), journeys=journeys)


@pytest.mark.parametrize("size", range(1, 7))
def test_random_play_keeps_every_invariant(size):
    events = play_randomly(RULESET, SHIPPED, size, setup(size, 2), manual=size % 2 == 0, reload_every=3)
    assert events[-1].type == "epilogue"


@pytest.mark.parametrize("size", range(1, 7))
def test_commands_undo_and_awkward_names_at_any_prompt_break_nothing(size):
    asked = play_meddling(SHIPPED, size, setup(size, 2), manual=size % 2 == 1, meddle=0.6, reload_every=5)
    assert {"pace", "way", "assign"} <= asked


def test_defaults_alone_are_on_the_road_in_five_prompts_and_finish_five_journeys():
    game = Game(RULESET, SHIPPED)
    replies = [game.begin("defaults", Setup())]
    while game.question:
        replies.append(game.answer(""))
    types = [[event.type for event in events] for events in replies]
    assert any("leg" in reply for reply in types[:6])
    assert sum(reply.count("arrival") for reply in types) == 5
    cards = [event.data["card"] for events in replies for event in events if event.type == "leg"]
    assert len(set(cards)) == len(cards)


def mechanics(game):
    """Everything that the rules read, without the words."""
    state, question = game.stage.state, game.question
    sheets = RULESET.view(game.stage)["crew"]
    crew = [{**sheet, "name": "", "pursuit": "", "bonds": [*sheet["bonds"].values()]} for sheet in sheets]
    road = state.journey and [(stop.cards, stop.known) for stop in state.this_journey.stops]
    asked = question and (question.key, len(question.options))
    seen = {id: when for id, when in state.world.seen.items() if not id.startswith("talk/")}
    return asked, crew, road, state.stores, state.salvage, seen, state.world.relations()


@pytest.mark.parametrize("size", range(1, 7))
def test_the_same_seed_and_answers_give_the_same_game_with_prose_off(size):
    games, rng = [Game(RULESET, SHIPPED, prose=prose) for prose in (True, False)], Random(size)
    for game in games:
        game.begin(str(size), Setup(ready_crew(SHIPPED, size)))
    while question := games[0].question:
        chooses = question.options and question.key != "campaign" and rng.random() < 0.5
        line = str(rng.randint(1, len(question.options))) if chooses else ""
        for game in games:
            game.answer(line)
        assert mechanics(games[0]) == mechanics(games[1]), (question.key, line)
