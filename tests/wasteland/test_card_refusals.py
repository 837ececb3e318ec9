"""Each thing that makes a card unplayable is refused, in words that name the card and the cause."""

import pytest
from msgspec.structs import replace

from tests.wasteland.support import LIBRARY, card
from wanderer.wasteland.cards.card import Hazard, Room, Threat, Tilt
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check

WADE, RAFT = card().ways
SHED = Room("shed", "Try the shed", Check("acuity"), Gain(stores=1), "Jars.", "It falls.")
WIDOW = {"widow": Part(group="settlements", wants="Flour.")}


def wading(**changes):
    return {"ways": (replace(WADE, **changes), RAFT)}


def test_the_plain_card_is_accepted():
    assert card().problems(LIBRARY) == []


def test_a_waypoint_with_no_ways_needs_no_beats_or_price():
    town = card(kind="waypoint", groups=("settlements",), ways=(), beats=(), price=None)
    assert town.problems(LIBRARY) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"kind": "waypoint"}, "a Waypoint needs groups"),
        ({"kind": "trouble"}, "Trouble needs a threat"),
        ({"ways": (replace(WADE, opened_by=("swim",)),)}, "at least one listed way"),
        ({"beats": card().beats[:2]}, "three beats"),
        ({"price": None}, "needs a price"),
        (wading(learned=True), "needs a sounding"),
        ({"themes": ("person",)}, "detour: true"),
        ({"follows": "test-river"}, "needs after"),
        (wading(id="raft"), "share an id"),
        ({"rooms": (SHED, SHED)}, "share an id"),
        (wading(id="look"), "the id look"),
        (wading(id="2"), "the id 2"),
        ({"rooms": (replace(SHED, id="leave"),)}, "the id leave"),
        (wading(wrongs="miller", deed="took his boat"), "miller, who is not in the cast"),
        (wading(helps="widow") | {"cast": WIDOW}, "needs a deed for widow"),
        (wading(failure=""), "needs a failure"),
        ({"threat": Threat("dragon", opening="Wings.", won="Gone.", lost="Ash.")}, "no adversary dragon"),
        ({"hazard": Hazard("Sleet.", unless=("parasol",))}, "no item parasol"),
        (wading(gear=("roep",)), "no item roep. Did you mean rope?"),
        (wading(opened_with=("parasol",)), "no item parasol"),
        (wading(cost=Cost(item="parasol")), "no item parasol"),
        (wading(harm=Cost(item="parasol")), "no item parasol"),
        ({"find": Tilt("Look.", gain=Gain(item="parasol"))}, "no item parasol"),
        ({"situation": "A #no_such_rule#."}, "no_such_rule"),
    ],
)
def test_an_unplayable_card_is_refused(changes, cause):
    problems = card(**changes).problems(LIBRARY)
    assert any(problem.startswith("test-river: ") and cause in problem for problem in problems), problems
