"""Threads in play: a small one, the sagas, and what carries over to a player's next campaign."""

import pytest
from click.testing import CliRunner

from tests.stories import campaign, faults
from tests.wasteland.support import SHIPPED, WIN, Pinned, Table
from wanderer import WandererError, open_game
from wanderer.cli import main
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import Casting
from wanderer.wasteland.gm.journey.sagas import all_sagas
from wanderer.wasteland.gm.threads import begin_thread, given_words, names_taken

SAGAS = all_sagas(SHIPPED)


@pytest.mark.parametrize(("way", "stolen"), [("ada", True), ("stick", False)])
def test_a_choice_on_one_leg_changes_a_later_leg_and_a_line_of_the_ending(way, stolen):
    cards = all_cards(SHIPPED)
    table = Table(library=Pinned(threads=[all_threads(SHIPPED)["fog-bell"]])).throw(*[WIN] * 8)
    table.state.this_leg.card = given_words(table.stage, Casting(cards["fog-bell"]))
    table.run("choose_way")
    table.answer(next(id for id in table.options if id.startswith(way))).until(None)
    assert (director_for(table.stage, "test").leg("meeting").piece.id == "lost-drover") is stolen
    (epilogue,) = table.run("tell_epilogue").said("epilogue")
    assert ("beats a saucepan" in epilogue.text) is stolen


@pytest.mark.parametrize("saga", SAGAS)
def test_a_saga_is_on_every_road_and_its_own_journey_settles_it(saga):
    state, events = campaign(1, saga=saga)
    assert faults(events) == []
    roles = [[]]
    for event in events:
        roles += [[]] * (event.type == "journey")
        roles[-1].append(event.data.get("role"))
    assert [{"saga", "arrival"} <= set(road) for road in roles[1:]] == [True] * 5
    assert not any(event.data.get("id", "").startswith("arrivals/") for event in events[-60:])
    ended = events[-1].data
    assert (ended["saga"], ended["truth"] in SAGAS[saga].facts["truth"]) == (saga, True)
    assert ended["ending"] in SAGAS[saga].facts["outcome"][1:]
    words = state.world.entities[saga].words
    assert state.chapters[-1].destination in (words["home"], words.get("far"))


@pytest.mark.parametrize("saga", SAGAS.values(), ids=SAGAS)
def test_every_truth_and_ending_has_words_of_its_own(saga):
    told = set()
    for truth in saga.facts["truth"]:
        for outcome in saga.facts["outcome"]:
            table = Table(library=Pinned(threads=[saga]))
            begin_thread(table.stage, saga)
            table.state.saga = saga.id
            table.state.world.entities[saga.id].facts |= {"truth": truth, "outcome": outcome}
            (epilogue,) = table.run("tell_epilogue").said("epilogue")
            assert (epilogue.data["truth"], epilogue.data["ending"]) == (truth, outcome)
            told.add((outcome, epilogue.text.partition("\n")[0]))
    assert len({text for _, text in told}) == len(told) >= len(saga.facts["outcome"]) + 6


@pytest.mark.parametrize("saga", SAGAS.values(), ids=SAGAS)
@pytest.mark.parametrize("right", [True, False])
def test_a_guess_acted_on_early_is_answered(saga, right):
    table = Table(library=Pinned(threads=[saga])).walked(*["passed"] * 7)
    begin_thread(table.stage, saga)
    facts, table.state.begun = table.state.world.entities[saga.id].facts, 4
    facts["guess"] = next(truth for truth in saga.facts["truth"] if (truth == facts["truth"]) is right)
    table.run("interlude", "road")
    assert facts["answer"] == ("right" if right else "wrong")


def play_to(game, key):
    told = game.start
    while told["question"]["key"] != key:
        told = game.send("")
    return told


def test_the_saga_can_be_named_or_left_out_and_story_says_what_is_known():
    with open_game(seed=1, saga="night") as game:
        assert play_to(game, "pace")["state"]["saga"] == "night-water"
        assert "is to hang for drowning" in game.send("story")["events"][0]["text"]
    with open_game(seed=1, saga="none") as game:
        assert play_to(game, "pace")["state"]["saga"] is None
    with pytest.raises(WandererError, match="Did you mean good-letters"):
        open_game(saga="good-leters")


def test_a_save_keeps_its_saga(home):
    def play(*flags):
        return CliRunner().invoke(main, ["play", "kept", "--plain", *flags], input="\nquit\n")

    assert play("--saga", "good-letters").exit_code == play("--saga", "good-letters").exit_code == 0
    assert "began with a different --saga" in play("--saga", "none").stderr


def test_a_campaign_with_no_seed_prefers_what_the_player_has_not_had(home):
    had = []
    for name in "abc":
        with open_game(name) as game:
            state = play_to(game, "pace")["state"]
            had.append((state["saga"], state["journey"]["goal"]))
    assert [len(set(column)) for column in zip(*had, strict=True)] == [3, 3]
    with open_game("d", seed=5) as saved, open_game(seed=5) as alone:
        assert play_to(saved, "pace") == play_to(alone, "pace")


def test_no_stranger_is_named_after_somebody_in_the_saga_however_long_ago_it_began():
    table = Table(library=SHIPPED)
    begin_thread(table.stage, all_threads(SHIPPED)["good-letters"])
    names, table.state.names = set(table.state.names), []
    assert len(names) == 10
    assert names <= names_taken(table.stage)
