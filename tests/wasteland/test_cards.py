"""Every built-in card is playable, and meets the standard in docs/cards.md."""

from collections import Counter

import pytest

from wanderer.content.convert import convert
from wanderer.content.files import read_document
from wanderer.content.library import FileLibrary, built_in_files
from wanderer.wasteland.cards.card import Card, all_cards
from wanderer.wasteland.cards.circumstances import CIRCUMSTANCES
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.cards.scene import Thread
from wanderer.wasteland.components.terms import SKILLS
from wanderer.wasteland.gm.circumstances import OF_THE_CREW, OF_THE_ROAD
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.ruleset import RULESET

LIBRARY = FileLibrary()


@pytest.mark.parametrize("path", built_in_files("wasteland/cards"), ids=lambda path: path.stem)
def test_every_card_expands_cleanly_and_is_complete(path):
    found = []
    for raw in read_document(path)[1]["entries"]:
        card = convert(raw, Card, str(path))
        found += card.problems(LIBRARY) or card.advice(LIBRARY)
    assert not found, "\n".join(found)


def test_there_are_cards_enough_for_a_campaign_of_each_kind():
    cards = all_cards(LIBRARY).values()
    piles = Counter("consequence" if card.after else pile_of(card) for card in cards)
    least = {"passage": 30, "crossing": 22, "meeting": 24, "site": 20, "trouble": 12, "waypoint": 12}
    assert piles >= Counter(least | {"consequence": 24, "pursuit": 12})
    assert len(all_party_pursuits(LIBRARY).keys() - {"own"}) >= 20


def test_half_the_cards_hide_a_way_and_few_have_an_easy_lead():
    cards = all_cards(LIBRARY).values()
    assert sum(any(way.opened_by for way in card.ways) for card in cards) >= len(cards) / 2
    assert sum(any(way.check and way.check.dt < 12 for way in card.ways) for card in cards) <= len(cards) / 5


def test_every_skill_comes_up_and_the_rulebooks_six_most_often():
    parts = [part for card in all_cards(LIBRARY).values() for part in (*card.ways, *card.beats, *card.rooms)]
    skills = Counter(part.check.skill for part in parts if part.check)
    assert skills.keys() >= set(SKILLS)
    usual = {"navigation", "survival", "salvage", "handling", "endurance", "barter"}
    assert {skill for skill, _ in skills.most_common(6)} == usual, skills


@pytest.mark.parametrize("path", built_in_files("wasteland/threads"), ids=lambda path: path.stem)
def test_every_thread_expands_cleanly(path):
    threads = [convert(raw, Thread, str(path)) for raw in read_document(path)[1]["entries"]]
    found = [said for thread in threads for said in thread.problems(LIBRARY) or thread.advice(LIBRARY)]
    assert not found, "\n".join(found)


def test_everything_can_come_up():
    assert [message for _, _, message in RULESET.dead_ends(LIBRARY, None)] == []


def test_every_circumstance_that_is_declared_is_answered():
    assert CIRCUMSTANCES.keys() == OF_THE_CREW.keys() | OF_THE_ROAD.keys()


def test_no_id_is_used_twice_among_what_a_campaign_has_seen():
    kinds = ("cards", "gradients", "party-pursuits")
    files = [path for kind in kinds for path in built_in_files(f"wasteland/{kind}")]
    ids = Counter(raw["id"] for path in files for raw in read_document(path)[1]["entries"])
    assert [id for id, times in ids.items() if times > 1] == []
