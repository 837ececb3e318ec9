from random import Random

import pytest
from msgspec.structs import replace

from tests.random_play import play_randomly
from tests.wasteland.meddling import play_meddling
from wanderer.dungeonpunk.crew import Crew
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.dungeonpunk.terms import COMMAND_WORDS
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.simulate.dungeonpunk import POLICIES, measure


@pytest.mark.parametrize("size", range(1, 7))
def test_random_play_keeps_every_invariant(library, size):
    setup = Setup(RULESET.random_crew(library, "crew", size), journeys=2)
    events = play_randomly(RULESET, library, size, setup, manual=size % 2 == 0, reload_every=3)
    assert events[-1].type == "epilogue"


def test_names_stay_text_and_never_become_a_menus_word(library):
    names = ['<b>Jo & "Al"</b> | [x:y]', "Żaneta", "Help", "2", "Go Go", "Żaneta II"]
    crew = RULESET.random_crew(library, "crew", 6)
    crew = Crew(tuple(replace(sheet, name=name) for sheet, name in zip(crew.crew, names, strict=True)))
    events, questions = played(library, "names", Setup(crew, journeys=1), "random")
    assert {event.data["who"] for event in events if event.type == "pool"} <= set(names)
    ids = {option.id for question in questions for option in question.options}
    assert "hero-c" in ids and not ids & COMMAND_WORDS and not any(id.isdigit() for id in ids)


def played(library, seed, setup, policy="enter", prose=True):
    game, rng, questions = Game(RULESET, library, prose=prose), Random(seed), []
    events = list(game.begin(seed, setup))
    while game.question:
        questions.append(game.question)
        events += game.answer(POLICIES[policy](game.question, rng))
    return events, questions


def test_defaults_reach_the_road_in_five_prompts_and_end_after_three_expeditions(library):
    events, questions = played(library, "new", Setup())
    assert "travel" in [question.key for question in questions[:5]]
    assert (len(measure(events)), events[-1].type) == (3, "epilogue")


def test_no_rule_depends_on_prose(library):
    told, silent = (played(library, "prose", Setup(), "sensible", prose)[0] for prose in (True, False))
    assert [e.data for e in told if e.type == "tally"] == [e.data for e in silent if e.type == "tally"]


def test_the_state_stays_bounded_over_fifty_expeditions(library):
    game, sizes = Game(RULESET, library, prose=False), []
    game.begin("long", Setup(RULESET.random_crew(library, "long", 4), journeys=50))
    while game.question:
        if game.question.key == "seek":
            sizes.append(len(game.snapshot()))
        game.answer(POLICIES["sensible"](game.question, Random(0)))
    assert len(sizes) == 50
    assert max(sizes) < 25_000


def test_the_measures_agree_with_the_state_at_each_expeditions_end(library):
    game, rng = Game(RULESET, library, prose=False), Random(0)
    events = list(game.begin("measured", Setup(journeys=6)))
    while game.question:
        events += game.answer(POLICIES["random"](game.question, rng))
    state, figures = game.stage.state, measure(events)
    assert len(figures) == state.number
    assert sum(one["arrived"] for one in figures) == state.arrivals
    assert sum(one["deaths"] for one in figures) == len(state.fallen) > 0
    assert all(one["arrived_whole"] == (one["arrived"] and not one["deaths"]) for one in figures)


def test_commands_ideas_and_nonsense_at_any_prompt_break_nothing(library):
    asked = play_meddling(library, 1, Setup(journeys=1), reload_every=3, ruleset=RULESET)
    assert "travel" in asked
