import multiprocessing

import pytest
from msgspec.structs import replace

from wanderer import games
from wanderer.dungeonpunk.cards import Destination, Journey
from wanderer.engine.chance import stream
from wanderer.engine.errors import BadFile
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.simulate import workers
from wanderer.simulate.counts import nearest_count, recommend_count, try_counts
from wanderer.simulate.runs import Player
from wanderer.simulate.study import Trial, study_of
from wanderer.simulate.totals import Totals


def trial_of(library, rules="wasteland", journey=None, journeys=1, **changes):
    _, setup = games.prepare(rules, None, journey, library, journeys)
    setup.crew = study_of(rules).ready_crew(library, None)
    return Trial(rules, library, setup, "seed", **changes)


def data_of(events, type):
    return [event.data for event in events if event.type == type]


def figures(trial, totals):
    return study_of(trial.rules).figures(trial, totals)


@pytest.mark.parametrize("rules", games.RULES)
def test_every_policy_plays_to_the_end_and_no_further(library, rules):
    for policy in study_of(rules).policies:
        totals = Player(trial_of(library, rules, journeys=2, policy=policy)).totals(range(2))
        assert totals.share("journey", 1).of == 2
        assert totals.under("journey") == [(1,), (2,)]


@pytest.mark.parametrize("rules", games.RULES)
def test_a_run_is_the_game_that_a_player_would_have_had(library, rules):
    player = Player(trial_of(library, rules, policy="enter"))
    game, rng = Game(player.ruleset, library), stream("seed/3", "policy")
    told = game.begin("seed/3", player.trial.setup)
    for command, rest in player.orders:
        told += game.run(command, rest)
    while game.question:
        told += game.answer(player.policy(game.question, rng))

    def measured(events):
        # A card's title may be worded differently with prose.
        return [(key[:3], x, n) for key, x, n in player.study.observe(events)]

    assert measured(player.play(3)) == measured(told) != measured(player.play(4))


@pytest.mark.parametrize(("pace", "legs"), [("fast", -1), ("average", 0), ("careful", 1)])
def test_the_pace_is_held_even_by_random_play(library, pace, legs):
    trial = trial_of(library, journey="salt-road", policy="random", pace=pace)
    runs = [Player(trial).play(run) for run in range(6)]
    assert not any(data_of(events, "pace") for events in runs)
    assert max(len(data_of(events, "leg")) for events in runs) == trial.setup.journey.length + legs


def test_a_pace_that_is_not_offered_gives_way_to_the_default(library):
    trial = trial_of(library, journey="salt-road", pace="fast")
    trial.setup.journey = replace(trial.setup.journey, legs=trial.setup.journey.legs[:1], count=1)
    assert len(data_of(Player(trial).play(0), "leg")) == 1


@pytest.mark.parametrize(("jobs", "method"), [(3, workers.START_METHOD), (2, "spawn")])
def test_any_number_of_jobs_gives_the_same_totals(library, monkeypatch, jobs, method):
    monkeypatch.setattr(workers, "START_METHOD", method)
    trial, played = trial_of(library, journeys=2), []
    shared = workers.play_all(trial, 5, jobs, played.append)
    assert figures(trial, shared) == figures(trial, workers.play_all(trial, 5))
    assert sum(played) == 5
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(workers.START_METHOD != "fork", reason="The patch reaches only forked workers.")
def test_an_error_in_a_worker_is_raised_in_the_parent(library, monkeypatch):
    monkeypatch.setattr("wanderer.simulate.runs._MOST_PROMPTS_A_JOURNEY", 2)
    with pytest.raises(BadFile, match="never ended"):
        workers.play_all(trial_of(library), 4, 2)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("journey", [None, "salt-road", "the-fifth-basket"])
def test_a_candidate_count_is_really_played(library, journey):
    trial, study = trial_of(library, journey=journey), study_of("wasteland")
    for count in (1, 6):
        [arrival] = data_of(Player(study.with_count(trial, count)).play(0), "arrival")
        assert arrival["count"] == count


@pytest.mark.parametrize(("target", "best"), [(1, 1), (0.72, 3), (0.5, 5), (0.34, 7), (0, 8)])
def test_the_search_stops_at_the_nearest_count(library, target, best):
    def play(trial, count):
        totals = Totals()
        totals.add_run([(("met",), 10 - count, 10)])
        return totals

    assert nearest_count(try_counts(trial_of(library, journey="salt-road"), target, play), target) == best


@pytest.mark.parametrize("rules", games.RULES)
def test_a_harder_target_asks_for_more(library, rules):
    destination = next(iter(library.entries("dungeonpunk/destinations", Destination).values()))
    setup = Setup(journey=Journey(destination)) if rules == "dungeonpunk" else Setup()
    easy, hard = (recommend_count(games.ruleset(rules), library, setup, "s", p, 10)[0] for p in (0.9, 0.2))
    assert 1 <= easy < hard
