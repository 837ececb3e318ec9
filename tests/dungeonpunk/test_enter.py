"""Enter stakes no life while there is another choice, and the stakes are shown first."""

import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, CACHE, DUCK, GATE, GOAL, LIFT, RAIN, Table, cache, gate
from wanderer.dungeonpunk.cards import Choice, Gain, Loss
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup

# 2d6 is more than Ann's 10 HP once in twelve throws.
SERIOUS = Loss(damage="serious")
CLIMB = replace(LIFT, risk=SERIOUS)
STEEP = replace(GATE, acts=(CLIMB, DUCK), toll=Loss(hours=30))


def test_the_proposal_passes_over_an_act_that_could_kill_and_offers_it(library):
    table = Table(library, danger=STEEP).meet()
    assert (table.game.question.default, table.game.question.rows[0][1]) == ("go", "Duck")
    question = table.play("risk-more").game.question
    assert question.rows[0][1::2] == ["Lift", "risks 2d6 damage (could kill)"]
    assert question.default == "risk-less"
    assert table.play("").game.question.rows[0][1] == "Duck"


def test_with_only_deadly_acts_enter_pays_or_walks_on_or_gives_up(library):
    assert Table(library, danger=gate(risk=SERIOUS)).meet().game.question.default == "bribe"
    found = cache(risk=SERIOUS, gain=Gain(coin=90))
    assert Table(library, discovery=found).meet("discovery").game.question.default == "leave"
    table = Table(library, danger=replace(gate(), price=None, toll=Loss(hours=30))).meet()
    assert table.play("go", [1, 1], [1]).game.question.default == "flee"


def test_with_no_other_choice_enter_goes_ahead(library):
    table = Table(library, danger=replace(gate(risk=SERIOUS), price=None)).meet()
    assert table.game.question.default == "go"


def test_after_the_dice_enter_plays_safe_where_pressing_on_could_kill(library):
    table = Table(library, danger=STEEP).meet().play("risk-more").play("go", [6, 1])
    assert table.game.question.rows[0][1] == "plays safe"
    assert "could kill" in table.game.question.options[1].detail
    assert table.play("").ann.hp == 10


@pytest.mark.parametrize(("damage", "default"), [("standard", "unlatch"), ("serious", "go")])
def test_enter_takes_a_trick_unless_it_could_kill(library, damage, default):
    trick = replace(GATE.trick, stat="str", risk=Loss(damage=damage), harm="Ow.")
    table = Table(library, danger=replace(GATE, trick=trick)).meet().play("lift the latch")
    assert table.game.question.default == default


def test_enter_takes_the_dearer_hardship_or_ending_over_the_deadly_one(library):
    choices = (
        Choice("dare", "Dare", "Ow.", SERIOUS, Gain(coin=90)),
        Choice("sit", "Sit", "Wet.", Loss(stress=9)),
    )
    table = Table(library, hardship=replace(RAIN, choices=choices, strikes="before"))
    question = table.play("camp").play("eat", [1, 1]).game.question
    assert question.default == "sit" and "could kill" in question.options[0].detail
    table = Table(library, goal=replace(GOAL, choices=choices)).command("set progress 4")
    assert (table.key, table.game.question.default) == ("claim", "sit")


@pytest.mark.parametrize(("damage", "default"), [("standard", "danger"), ("serious", "discovery")])
def test_a_party_in_haste_walks_into_a_danger_unless_it_could_be_cornered(library, damage, default):
    table = Table(library, danger=replace(GATE, price=None, toll=Loss(damage=damage)))
    assert table.play("march", [4, 4]).game.question.default == default


def test_enter_presses_on_to_win_when_the_toll_and_every_act_could_kill(library):
    table = Table(library, danger=replace(gate(risk=SERIOUS), toll=SERIOUS)).meet().play("go", [6, 1])
    assert table.game.question.rows[0][1] == "presses on"


def test_an_idea_from_a_helper_takes_the_mildest_free_act(library):
    idle = replace(BO, stats={})
    table = Table(library, ANN, idle, danger=replace(GATE, acts=(CLIMB, LIFT, DUCK))).meet()
    table.play("bo").play("assist").play("Bo digs a tunnel").play("str")
    assert table.game.question.rows[1][1::2] == ["Digs a tunnel", "risks 2 rations"]


def test_a_trick_once_thought_of_stays_on_the_menu(library):
    table = Table(library, danger=gate(risk=Loss(stress=1))).meet().play("lift the latch")
    assert "unlatch" in table.play("go", [1, 1]).ids


def test_healing_is_not_proposed_to_the_unhurt(library):
    acts = (replace(LIFT, risk=Loss(stress=1), gain=Gain(hp=3)), replace(DUCK, gain=Gain(coin=3)))
    table = Table(library, ANN, BO, discovery=replace(CACHE, acts=acts)).meet("discovery")
    assert [row[1] for row in table.game.question.rows] == ["Assist Bo", "Duck"]


def test_the_toll_is_shown_before_the_first_round(library):
    assert "Losing costs 2 hours." in Table(library).meet().game.question.prompt


@pytest.mark.parametrize("seed", range(6))
def test_enter_goes_ahead_with_a_deadly_plan_only_when_every_way_out_is_deadly(library, seed):
    game = Game(RULESET, library, prose=False)
    game.begin(str(seed), Setup(journeys=2))
    while question := game.question:
        if question.key == "plan" and question.default == "go" and "could kill" in str(question.rows):
            ways_out = [
                one for one in question.options if one.id in ("flee", "leave") or "cost" in (one.facts or ())
            ]
            assert all("could kill" in one.detail for one in ways_out)
        game.answer("")


@pytest.mark.parametrize("lines", [["ann"], ["an"], ["change", "ann"]])
def test_renaming_keeps_the_character_that_was_picked(library, lines):
    table = Table(library, ANN, BO).meet()
    for line in lines:
        table.play(line)
    assert table.command("set Ann name Zed").game.question.prompt == "What does Zed do?"


def test_renaming_keeps_a_push_and_an_idea_through_a_save(library):
    table = Table(library, ANN, BO).meet().play("push bo").play("Ann ducks")
    before = [row[1:] for row in table.game.question.rows]
    table.command("set Ann name Zed").command("set Bo name R2").command("set R2 name Kit")
    table.game.restore(table.game.snapshot())
    assert [row[1:] for row in table.game.question.rows] == before
    assert before[0][0] == "Duck" and "pushing" in before[1][1]


def test_renaming_keeps_the_halves_and_the_pastimes_chosen(library):
    halves = Table(library, ANN, BO).meet().play("go", [6, 1], [6, 1]).play("ann")
    evening = Table(library, ANN, BO).play("camp").play("eat", [4, 1]).play("ann").play("scavenge")
    for table in (halves, evening):
        chosen = table.game.question.rows[0][1]
        assert table.command("set Ann name Zed").game.question.rows[0][:2] == ["Zed", chosen]
