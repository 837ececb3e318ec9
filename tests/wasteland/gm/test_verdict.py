"""Verdicts, the Price, the sacrifice, the Gradient, and everyone's step."""

import pytest

from tests.wasteland.gm.legs import FORD, facing, pair
from tests.wasteland.support import COSTLY, DIRE, GREAT, LOSE, LUCKY, WIN, Pinned, bands, person, states
from wanderer.wasteland.components.terms import BROKEN


def played(guard, lead, **setup):
    return pair(**setup).throw(guard, lead).answer("raft", "go")


@pytest.mark.parametrize(
    ("guard", "lead", "verdict"),
    [
        (WIN, WIN, "passed"),
        (WIN, COSTLY, "passed"),
        (WIN, LOSE, "failed"),
        (GREAT, LUCKY, "failed"),
        (LOSE, LOSE, "failed"),
    ],
)
def test_the_lead_decides_the_leg_and_the_gradient_never_reverses_it(guard, lead, verdict):
    [event] = played(guard, lead).said("verdict")
    assert event.data["result"] == verdict
    assert "Ada" in event.why


@pytest.mark.parametrize(("answer", "stores", "verdict"), [("", 15, "passed"), ("refuse", 18, "failed")])
def test_a_failed_guard_puts_a_price_on_passing(answer, stores, verdict):
    table = played(LOSE, WIN).answer(answer)
    assert (table.state.stores, table.verdicts) == (stores, [verdict])


def test_a_price_takes_no_more_than_there_is():
    table = played(LOSE, WIN, stores=4).answer("pay")
    assert (table.state.stores, table.verdicts) == (0, ["passed"])


def test_an_unlisted_way_passes_and_the_price_takes_what_there_is():
    table = pair(FORD, stores=2).throw(LOSE, LOSE).answer("take the ferry", "go")
    assert (table.state.stores, table.verdicts) == (0, ["passed"])


def on_the_edge(**setup):
    """Three Legs failed already, so that the Count needs every one that is left."""
    return pair(**setup).walked("failed", "failed", "failed").throw(WIN, LOSE).answer("raft", "go")


def test_a_sacrifice_is_offered_when_it_matters_and_enter_declines_it():
    assert played(WIN, LOSE).question.key != "sacrifice"
    table = on_the_edge()
    assert table.options == ["accept", "self", "treasure"]
    assert table.answer("").verdicts[-1] == "failed"


def test_by_default_only_trouble_calls_for_a_sacrifice():
    assert on_the_edge(library=Pinned(leg={"sacrifice_for_count": False})).verdicts[-1] == "failed"


def test_giving_up_a_floor_redeems_a_failed_lead_once_a_journey():
    table = on_the_edge().answer("self")
    ada = table.state.crew[0]
    assert (table.verdicts[-1], ada.tracks["body"].floor, states(ada)) == (
        "passed",
        BROKEN,
        "frayed steady steady",
    )
    table.until(None).state.this_leg.verdict = None
    table.run("choose_way").throw(WIN, LOSE).answer("raft", "ben leads", "go")
    assert table.verdicts[-1] == "failed"


def test_a_treasure_can_be_the_sacrifice_and_takes_its_load_with_it():
    table = on_the_edge(transport=["hauler"]).answer("treasure")
    assert (table.verdicts[-1], table.state.storage, table.state.stores) == ("passed", [], 10)


@pytest.mark.parametrize(
    ("guard", "lead", "salvage", "stores"), [(WIN, GREAT, 1, 18), (WIN, LUCKY, 2, 18), (COSTLY, WIN, 0, 17)]
)
def test_a_positive_brings_something_even_on_a_failure_and_a_negative_costs(guard, lead, salvage, stores):
    state = played(guard, lead).state
    assert (state.salvage, state.stores) == (salvage, stores)


def test_a_second_positive_gets_words_of_its_own():
    texts = [event.text for event in played(GREAT, GREAT).said("gradient")]
    assert (texts[0], len(set(texts))) == ("A coin.", 2)


def test_a_crossing_gone_wholly_wrong_breaks_the_cart():
    assert played(LOSE, DIRE).state.stores == 10


@pytest.mark.parametrize(
    ("start", "guard", "lead", "expected"),
    [
        ("steady", WIN, WIN, ["frayed", "steady"]),
        ("frayed", WIN, WIN, ["broken", "steady"]),
        ("steady", WIN, GREAT, ["sound", "steady"]),
        ("steady", GREAT, LOSE, ["frayed", "sound"]),
        ("frayed", WIN, LUCKY, ["broken", "steady"]),
        ("steady", LOSE, LOSE, ["frayed", "frayed"]),
    ],
)
def test_who_steps_which_way(start, guard, lead, expected):
    table = facing(None, *(person(id, energy=0, tracks=bands(body=start)) for id in range(2)))
    table.throw(guard, lead).answer("raft", "go").until(None)
    assert [states(c) for c in table.state.crew] == [f"{body} steady steady" for body in expected]
    assert all(event.why for event in table.said("step"))


@pytest.mark.parametrize(("restful", "mind"), [(("guard",), "broken"), (("guard", "help"), "steady")])
def test_each_steps_on_the_track_that_their_beat_drew_on(restful, mind):
    crew = [person(0), person(1), person(2, tracks=bands(mind="frayed")), person(3)]
    table = facing(None, *crew, library=Pinned(leg={"plain_steps_up": restful})).answer("raft", "cy helps")
    table.throw(LOSE, WIN, WIN, WIN).answer("go", "none")
    assert [states(c) for c in crew[2:]] == [f"steady {mind} steady", "steady steady frayed"]


def test_a_lone_character_steps_once():
    table = (
        facing(None, ada := person(tracks=bands(body="sound"))).throw(LOSE, LOSE).answer("raft", "go", "none")
    )
    assert (states(ada), table.question) == ("steady steady steady", None)


def test_the_gm_says_what_is_at_stake_once_the_count_is_met_or_lost():
    for before, lead, words in (("passed", WIN, "is met"), ("failed", LOSE, "out of reach")):
        table = pair(library=Pinned(leg={"sacrifice": False})).walked(*[before] * (4 if lead == WIN else 3))
        [stakes] = table.throw(WIN, lead).answer("raft", "go").said("stakes")
        assert words in stakes.text
