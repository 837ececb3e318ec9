"""The tables, the pregens and random crews."""

from random import Random
from typing import get_args

import pytest

from wanderer.content.files import read_document
from wanderer.content.folders import built_in
from wanderer.story.proofreading import flaws, texts
from wanderer.wasteland.components.origins import all_bearings, all_trades
from wanderer.wasteland.components.pursuits import all_pursuits, suggest_pursuits, themes_of
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, KNOWN, ROLES, SKILLS, Theme
from wanderer.wasteland.creation.crew_file import enlist
from wanderer.wasteland.creation.filling import COMMON_SKILLS
from wanderer.wasteland.creation.joining import rehearsal
from wanderer.wasteland.creation.limits import SPREADS, score_problems, skills_allowed, spread_over
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.creation.random_crew import random_crew, unused_name
from wanderer.wasteland.creation.steps import CONTENT
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.hooks import ability_cards


def enlisted(library, crew):
    assert crew.problems(library) == []
    stage = rehearsal(library)
    enlist(stage, crew)
    return stage


@pytest.mark.parametrize("kind", CONTENT)
def test_every_entry_keeps_its_rules_and_reads_cleanly(library, kind):
    entries = list(library.entries(kind, CONTENT[kind]).values())
    assert [problem for entry in entries for problem in entry.problems(library)] == []
    assert [flaw for text in texts(entries) for flaw in flaws(text)] == []


def test_eight_bearings_and_twelve_trades_in_pairs(library):
    assert len({(frozenset(b.gains), frozenset(b.costs)) for b in all_bearings(library).values()}) == 8
    trades = all_trades(library).values()
    assert [trade.standings["trusted"] for trade in trades] == [group for group in GROUPS for _ in range(2)]
    assert {skill for trade in trades for skill in trade.skills} == set(SKILLS)


def test_the_example_spreads_are_legal():
    assert [score_problems(spread_over(spread, ATTRIBUTES)) for spread in SPREADS] == [[]] * 6


def test_acuity_sets_the_number_of_skills():
    assert [skills_allowed(acuity) for acuity in range(6, 15)] == [1, 2, 2, 3, 3, 3, 4, 4, 5]


def test_the_ready_four_cover_the_road_and_each_has_a_weakness(library):
    stage = enlisted(library, ready_crew(library, 4))
    crew = stage.state.crew
    assert all(max(c.scores[attribute] for c in crew) >= 13 for attribute in ATTRIBUTES)
    assert all(min(c.scores.values()) <= 8 for c in crew)
    assert set(COMMON_SKILLS) <= {skill for c in crew for skill in c.skills}
    assert sum(bool(item_of(stage, owned).weapon) for owned in everything(stage)) >= 2
    assert sum(any(c.standings[group] >= KNOWN for c in crew) for group in GROUPS) == 4


def test_there_is_a_pregen_for_each_role(library):
    crew = enlisted(library, ready_crew(library, 5)).state.crew
    assert tuple(c.role for c in crew) == ROLES
    drawn = set(texts(read_document(built_in("tables") / "grammars" / "names.yaml")[1]))
    for c in crew:
        assert c.abilities == [next(id for id, card in ability_cards(library).items() if card.role == c.role)]
        assert c.name not in drawn
        assert themes_of(library, c.pursuit)


@pytest.mark.parametrize("size", range(1, 7))
def test_a_ready_crew_comes_in_every_size(library, size):
    assert len({c.name[0] for c in enlisted(library, ready_crew(library, size)).state.crew}) == size


def test_random_crews_are_legal_and_playable(library):
    seen = set()
    for seed in range(90):
        size = seed % 6 + 1
        stage = enlisted(library, random_crew(library, str(seed), size))
        crew = stage.state.crew
        assert len({c.name[0] for c in crew}) == len({c.pursuit for c in crew}) == size
        assert len({c.role for c in crew}) == min(size, 5)
        assert len(list(everything(stage))) == 4 * size
        for c in crew:
            rolled = {"navigator": "acuity", "forager": "acuity", "speaker": "resolve"}.get(c.role)
            assert c.scores.get(rolled, max(c.scores.values())) >= 12
            assert c.role != "navigator" or "navigation" in c.skills
            seen |= {c.bearing, c.trade}
    assert len(seen) == 8 + 12


def test_the_seed_decides_a_random_crew(library):
    assert random_crew(library, "a", 4) == random_crew(library, "a", 4) != random_crew(library, "b", 4)


def test_a_short_table_of_names_still_names_everybody():
    class OneName:
        def expand(self, text, rng):
            return "Bo"

    assert unused_name(OneName(), Random(0), ["bo"], ["Stranger 1"]) == "Stranger 2"


def test_suggestions_follow_the_trade_and_leave_out_the_present_pursuit(library):
    pursuits = all_pursuits(library).values()
    assert len(pursuits) >= 36
    assert all(sum(theme in p.themes for p in pursuits) >= 8 for theme in get_args(Theme))
    for seed in range(20):
        [c] = enlisted(library, random_crew(library, str(seed), 1)).state.crew
        offered = suggest_pursuits(library, c, Random(seed), 3)
        assert len({*offered, c.pursuit}) == 4
        assert any(c.trade.lower() in p.trades for p in pursuits if p.text in offered)


@pytest.mark.parametrize(
    ("text", "themes"),
    [
        ("to find volume two, and I search any building with shelves.", {"thing"}),
        ("My SISTERS went north", {"person", "place"}),
        ("Clear all the debts", {"debt"}),
        ("Learning why it burned", {"truth"}),
        ("To be left alone", set()),
    ],
)
def test_themes_come_from_the_suggestion_or_from_the_words(library, text, themes):
    assert themes_of(library, text) == themes
