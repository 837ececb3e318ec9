"""Every built-in card is playable, and meets the standard in docs/cards.md."""

import re
from collections import Counter
from random import Random

import pytest

from tests.prose import flaws, texts
from wanderer.content.convert import convert
from wanderer.content.files import read_document
from wanderer.content.library import FileLibrary, built_in_files
from wanderer.engine.words import fill, stem, stems
from wanderer.wasteland.cards.card import Card, all_cards
from wanderer.wasteland.cards.casting import PLAY_SLOTS, cast_card, name_slots
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.components.terms import SKILLS
from wanderer.wasteland.gm.journey.director import pile_of

LIBRARY = FileLibrary()
MEMORY = name_slots("person", "Ida Voss", "she") | {"deed": "you took the ladder", "where": "Magpie Gap"}


@pytest.mark.parametrize("path", built_in_files("wasteland/cards"), ids=lambda path: path.stem)
def test_every_card_expands_cleanly_and_is_complete(path):
    found = []
    for raw in read_document(path)[1]["entries"]:
        card = convert(raw, Card, str(path))
        found += card.problems(LIBRARY) or [
            f"{card.id}: {lack}" for lack in [*lacks(card), *prose_flaws(card)]
        ]
    assert not found, "\n".join(found)


def prose_flaws(card):
    for seed in range(3):
        cast = cast_card(card, LIBRARY, Random(seed), set(), MEMORY if card.after else None)
        for text in texts(cast):
            yield from flaws(fill(text, dict.fromkeys(PLAY_SLOTS, "Wick")))


def lacks(card):
    wanted = ["teaser", "goal", "facts", "positive", "negative", "find"]
    wanted += {
        "passage": ["ignored"],
        "crossing": ["ignored"],
        "meeting": ["ignored", "sounding", "after" if card.after else "cast"],
        "site": ["ignored", "rooms"],
        "trouble": ["signs"],
        "waypoint": ["problem", "refusal", "revisit", "cast"],
    }[card.kind]
    yield from (f"no {field}" for field in wanted if not getattr(card, field))
    if card.kind == "passage" and not card.ways[0].burden:
        yield "its first way is not a burden"
    if card.after and not card.follows and "#deed#" not in card.situation:
        yield "it does not say what is remembered"
    if card.themes and "#pursuit#" not in card.situation:
        yield "it does not quote the Pursuit"
    listed = set().union(*(stems(f"{way.id} {way.do}") for way in card.ways if not way.opened_by))
    for way in card.ways:
        if way.opened_by and (way.check or not way.hint):
            yield f"unlisted way {way.id} needs a hint and no check"
        if shared := [word for word in way.opened_by if stem(word) in listed]:
            yield f"{shared} would open {way.id}, but a listed way uses them"
        if not way.opened_by and not way.style:
            yield f"way {way.id} has no style"
        if way.style == "slow" and not way.cost:
            yield f"slow way {way.id} costs nothing"
        if (way.wrongs or way.helps) and not way.toll:
            yield f"way {way.id} has no toll"
    for text in texts((card.situation, card.beats, card.price, card.rooms, card.sounding, card.ignored)):
        if "#lead#" in text:
            yield f"#lead# outside a way: {text}"
    for text in texts((card.situation, card.ways, card.price, card.ignored, card.threat)):
        if "#who#" in text:
            yield f"#who# where nobody has rolled: {text}"
    for text in texts(card):
        if re.search(r"\byour (mule|animal)\b", text) and "animal" not in card.needs:
            yield f"needs an animal: {text}"
        if re.search(r"\byour (cart|wagon)\b", text) and not card.needs:
            yield f"needs a cart: {text}"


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
