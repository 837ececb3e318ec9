"""Facts, tests, the selector and recall, with no game around them."""

from random import Random

import pytest
from msgspec import Struct

from wanderer.story.checks import Step, Vocabulary, never, reachable
from wanderer.story.conditions import Line, Scope
from wanderer.story.recall import recall_cast
from wanderer.story.selector import select
from wanderer.story.world import Deed, Entity, World


class Declared(Struct):
    facts: dict


class Piece(Struct):
    id: str
    when: dict = {}
    priority: int = 0


class Role(Struct):
    recall: str | None
    follows: str = ""


THREADS = {"well": Declared({"water": ("sweet", "foul", "dry")})}
NAMES = Vocabulary({"weather": ("fair", "wet")}, THREADS, "well", ["digger"])


def scope(world=None):
    return Scope(world or World(), lambda name: ["wet"], THREADS, "well", {"digger": "ida"})


def deed(whom, feeling, source="well", way=""):
    return Deed(whom, feeling, "you did it", "", source, 1, 1, way)


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({}, True),
        ({"water": "sweet"}, True),
        ({"water": "foul"}, False),
        ({"water": ("foul", "sweet")}, True),
        ({"water": "not sweet"}, False),
        ({"water": ("not foul", "not dry")}, True),
        ({"well.water": "sweet", "weather": "wet"}, True),
        ({"water": "sweet", "weather": "fair"}, False),
        ({"digger.fate": "alive", "digger.feeling": "none"}, True),
    ],
)
def test_a_fact_begins_as_its_first_value(when, holds):
    assert scope().holds(when) is holds


def test_a_change_is_seen_from_another_thread_and_by_lines():
    world = World({"ida": Entity("ida", "person")})
    scope(world).apply({"water": "foul", "digger.fate": "dead"})
    lines = [Line("Foul.", {"well.water": "foul"}), Line("Sweet.", {"well.water": "sweet"}), Line("Always.")]
    assert scope(world).within("other").told(lines) == ["Foul.", "Always."]
    assert not world.alive("ida")


def test_the_selector_ranks_by_priority_then_freshness_then_tests_and_changes_nothing():
    urgent, exact, plain = Piece("urgent", priority=1), Piece("exact", {"water": "sweet"}), Piece("plain")
    barred = Piece("barred", {"water": "dry"}, priority=9)

    def chosen(pieces, seen):
        before = dict(seen)
        found = {select(pieces, lambda p: scope().holds(p.when), seen, Random(n)).id for n in range(20)}
        assert seen == before
        return found

    assert chosen([plain, exact, urgent, barred], {"urgent": 5}) == {"urgent"}
    assert chosen([plain, exact], {}) == {"exact"}
    assert chosen([plain, exact], {"exact": -1}) == {"plain"}
    assert chosen([plain, exact], {"exact": 2, "plain": 1}) == {"plain"}
    assert chosen([plain, Piece("twin")], {}) == {"plain", "twin"}


def test_recall_casts_the_living_by_their_latest_deed_and_nobody_twice():
    people = {id: Entity(id, "person") for id in ("ida", "hob", "una")}
    people["una"].facts["fate"] = "dead"
    deeds = [
        deed("ida", "helped"),
        deed("ida", "wronged", way="foul"),
        deed("hob", "helped"),
        deed("una", "helped"),
    ]
    world = World(people, deeds)
    assert recall_cast(world, {"foe": Role("wronged"), "friend": Role("helped")}) == {"foe": 1, "friend": 2}
    assert recall_cast(world, {"a": Role("helped"), "b": Role("helped")}) is None
    assert recall_cast(world, {"foe": Role("wronged", "well:foul")}) == {"foe": 1}
    assert recall_cast(world, {"foe": Role("wronged", "well:drain")}) is None


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ({"watter": "sweet"}, "Did you mean water?"),
        ({"water": "not fowl"}, "Did you mean foul?"),
        ({"diger.fate": "dead"}, "Did you mean digger?"),
    ],
)
def test_a_misspelling_is_caught(when, said):
    (problem,) = NAMES.when_problems(when)
    assert said in problem


def test_a_value_is_out_of_reach_if_only_an_unreachable_step_sets_it():
    steps = [Step(NAMES, [{"water": "dry"}], [{"water": "foul"}])]
    start = {("well", "water"): ["sweet"]}
    assert never(NAMES, {"water": "foul"}, reachable(start, steps)) == "nothing makes water foul"
    steps.append(Step(NAMES, [{}], [{"water": "dry"}]))
    assert not never(NAMES, {"water": "foul"}, reachable(start, steps))
