"""Every built-in card is playable and complete."""

from random import Random

import pytest
from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Choice, Danger, Destination, Discovery, Hardship
from wanderer.dungeonpunk.dealing import offered_destinations, table
from wanderer.dungeonpunk.heroes import all_moves
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.wording import worded
from wanderer.engine.words import fill, stems
from wanderer.story.proofreading import flaws, texts


def test_there_is_enough_of_everything(library):
    assert len(table(library, Danger)) >= 24
    assert len(table(library, Discovery)) >= 24
    assert len(table(library, Hardship)) >= 12
    assert len(offered_destinations(library)) >= 12
    assert len(all_moves(library)) >= 12


@pytest.mark.parametrize("kind", [kind for kind in RULESET.content if kind != "dungeonpunk/gm"])
def test_every_entry_passes_its_own_checks(library, kind):
    entries = library.entries(kind, RULESET.content[kind]).values()
    assert entries
    assert [problem for entry in entries for problem in entry.problems(library)] == []
    assert gm(library).problems(library) == []


@pytest.mark.parametrize("kind", [Danger, Discovery, Hardship, Destination])
def test_every_card_reads_cleanly_and_shares_no_line(library, kind):
    lines = [text for card in table(library, kind) for text in texts(worded(card, library, Random(1)))]
    assert [flaw for line in lines for flaw in flaws(fill(line, {"who": "Wick", "sought": "gold"}))] == []
    sentences = [line for line in lines if line.endswith(".")]
    assert len(set(sentences)) == len(sentences)


@pytest.mark.parametrize("kind", [Danger, Discovery])
def test_every_scene_has_what_a_printed_card_needs(library, kind):
    for card in table(library, kind):
        assert card.wants and card.facts and card.quiet and card.goal, card.id
        assert len({act.stat for act in card.acts}) == len(card.acts) >= 3, card.id
        assert all(fact.endswith(".") for fact in card.facts), card.id
        assert all(len(act.do) <= 36 for act in card.acts), card.id


@pytest.mark.parametrize("kind", [Danger, Discovery])
def test_a_trick_is_planted_in_the_card_and_no_menu_gives_it_away(library, kind):
    for card in table(library, kind):
        if card.trick:
            words = stems(" ".join(card.trick.opened_by))
            told = [card.situation, *card.facts, *card.wants.values(), *card.looks, *card.looks.values()]
            told += [said for topics in card.asks.values() for said in topics.values()]
            assert words & stems(" ".join(told)), card.id
            # Without deeds of its own, the thing alone would open it.
            assert card.trick.doing or not words & stems(" ".join(act.do for act in card.acts)), card.id


def test_a_card_is_told_what_is_wrong_with_it(library):
    card = table(library, Danger)[0]
    wrong = replace(card, acts=(replace(card.acts[0], tool="roap"),), price=Choice("undo", "Pay", "Paid."))
    assert wrong.problems(library) == [
        f"{card.id}: the id undo is a number or a word the game uses. Choose another word.",
        f"{card.id}: there is no item roap. Did you mean rope?",
    ]


@pytest.mark.parametrize("kind", [Danger, Discovery])
def test_every_scene_answers_ideas_and_no_trick_is_free(library, kind):
    for card in table(library, kind):
        assert "around" in card.looks and card.own and all(act.like for act in card.acts), card.id
        assert card.trick.doing and (card.trick.loss or card.trick.risk), card.id
