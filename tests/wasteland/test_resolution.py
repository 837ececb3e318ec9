"""The Resolution System and Attributes, against the rulebook's numbers."""

import pytest

from tests.wasteland.support import Table, bands, person
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.rules.odds import read_gradient
from wanderer.wasteland.rules.resolution import announce, attempt, contest, roll, take_score


def thrown(table, character, check, faces, **edges):
    table.faces += faces
    try:
        next(roll(table.stage, attempt(table.stage, character, check, **edges), "test", "testing"))
    except StopIteration as rolled:
        assert table.faces == []
        return rolled.value


def told(character, check, faces, **edges):
    table = Table(character)
    announce(table.stage, thrown(table, character, check, faces, **edges))
    return table.stage.events[-1]


SERA = {"scores": (10, 10, 13, 10), "skills": ["mechanics"]}
WORKED = {
    "the tower": (
        {"scores": (13, 10, 10, 10), "skills": ["athletics"], "tracks": bands(body="frayed")},
        (Check("vigor", "athletics", 12), [5, 9, 1]),
        (4, 13, True, "negative"),
    ),
    "starting the pump": (SERA, (Check("acuity", "mechanics", 8), [4, 9, 3]), (6, 15, True, "standard")),
    "keeping it going": (SERA, (Check("acuity", "mechanics", 12), [2, 6, 1]), (6, 10, False, "negative")),
    "stripping the shed": (
        {"scores": (13, 10, 10, 10), "skills": ["salvage"], "tracks": bands(body="frayed")},
        (Check("vigor", "salvage", 8), [11, 5, 2]),
        (4, 16, True, "standard"),
    ),
    "reading the ridge": (
        {
            "scores": (10, 10, 10, 12),
            "skills": ["insight"],
            "tracks": bands(spirit="sound"),
            "favor_on": "gradient",
        },
        (Check("resolve", "insight", 12), [6, 3, 8]),
        (8, 16, True, "positive"),
    ),
}


@pytest.mark.parametrize("name", WORKED)
def test_the_rulebooks_worked_rolls(name):
    sheet, rolled, expected = WORKED[name]
    check = told(person(**sheet), *rolled).data
    assert (check["gradient_die"], check["total"], check["success"], check["reading"]) == expected


@pytest.mark.parametrize(("state", "chance"), [("steady", 725 / 864), ("frayed", 25 / 32)])
def test_the_odds_of_the_tower(state, chance):
    ada = person(0, (13, 10, 10, 10), skills=["athletics"], tracks=bands(body=state))
    assert attempt(Table(ada).stage, ada, Check("vigor", "athletics")).chance == pytest.approx(chance)


@pytest.mark.parametrize(("faces", "success"), [([9, 3], True), ([8, 3], False)])
def test_meeting_the_target_is_enough(faces, success):
    assert told(person(), Check("deft"), faces).data["success"] is success


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 10])
def test_only_the_furthest_faces_speak(sides):
    readings = [read_gradient(face, sides) for face in range(1, sides + 1)]
    assert readings == ["negative", *["standard"] * (sides - 2), "positive"]


@pytest.mark.parametrize(
    ("favor", "disfavor", "placement", "net"),
    [
        (5, 0, "resolution", (3, 0)),
        (0, 5, "resolution", (-3, 0)),
        (5, 3, "resolution", (0, 0)),
        (4, 1, "resolution", (2, 0)),
        (2, 9, "resolution", (-1, 0)),
        (5, 0, "gradient", (0, 3)),
        (2, 1, "gradient", (0, 1)),
        (1, 2, "gradient", (-1, 0)),
        (2, 0, "split", (1, 1)),
        (6, 0, "split", (2, 1)),
        (4, 0, "split", (2, 1)),
    ],
)
def test_each_side_is_capped_at_three_and_then_cancels(favor, disfavor, placement, net):
    ada = person(favor_on=placement)
    assert attempt(Table(ada).stage, ada, Check("deft"), ["help"] * favor, ["dark"] * disfavor).net == net


def test_disfavor_keeps_the_lowest_and_says_where_it_came_from():
    event = told(person(), Check("deft"), [11, 2, 7, 4], disfavor=["the dark", "the rain"])
    assert (event.data["resolution"], event.data["resolution_favor"], event.data["total"]) == (2, -2, 6)
    assert "Disfavor from the dark and the rain" in event.why


def test_the_attribute_names_the_die_and_a_skill_of_any_category_gives_favor():
    ada = person(skills=["intimidation", "melee"], tracks=bands(body="broken", mind="sound", spirit="whole"))
    stage = Table(ada).stage
    tried = [attempt(stage, ada, Check(a, "intimidation")) for a in ("vigor", "deft", "acuity", "resolve")]
    assert [(one.sides, one.net) for one in tried] == [(sides, (1, 0)) for sides in (2, 2, 8, 10)]


def test_fatigue_lowers_rolls_and_scores_alike():
    ada = person(0, (13, 10, 10, 10), fatigue=2)
    assert told(ada, Check("vigor"), [6, 3]).data["total"] == 10
    assert attempt(Table(ada).stage, ada, Check("vigor")).score == 11


@pytest.mark.parametrize(("dt", "success"), [(12, True), (13, False)])
def test_a_taken_score_is_standard_and_is_no_check(dt, success):
    table = Table(ada := person(0, (12, 10, 10, 10)))
    result = take_score(attempt(table.stage, ada, Check("vigor", dt=dt)))
    announce(table.stage, result)
    assert (result.success, result.reading, table.stage.events[-1].type) == (success, "standard", "score")


def test_disfavor_forbids_the_score_unless_it_is_cancelled():
    stage = Table(ada := person(skills=["labor"])).stage
    assert attempt(stage, ada, Check("vigor"), disfavor=["mud"]).score is None
    assert attempt(stage, ada, Check("vigor", "labor"), disfavor=["mud"]).score == 10


@pytest.mark.parametrize(
    ("faces", "outcome"), [([5, 6], "Ada wins, Positive."), ([4, 6], "Ben wins, Negative.")]
)
def test_a_contest_reads_the_winners_gradient_and_a_tie_goes_to_the_holder(faces, outcome):
    table = Table(ada := person(0), ben := person(1))
    contest(
        table.stage, thrown(table, ada, Check("vigor"), faces), thrown(table, ben, Check("vigor"), [9, 1])
    )
    assert table.stage.events[-1].text.endswith(outcome)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        # HP, Wounds, Fatigue, Movement, Initiative, and the Physical and Mental Defenses.
        ((10, 10, 10, 10), (5, 3, 3, 5, 10, 10, 10)),
        ((13, 11, 9, 11), (7, 4, 3, 6, 11, 12, 10)),
        ((7, 10, 13, 10), (4, 2, 3, 5, 10, 9, 12)),
        ((9, 9, 9, 9), (4, 3, 3, 4, 9, 9, 9)),
        ((7, 13, 13, 7), (2, 2, 2, 8, 13, 10, 10)),
        ((14, 6, 6, 14), (9, 5, 5, 1, 6, 10, 10)),
        ((20, 10, 10, 20), (15, 5, 5, 5, 10, 15, 15)),
        ((1, 1, 10, 1), (1, 1, 1, 1, 1, 1, 6)),
    ],
)
def test_derivatives_round_up_or_toward_zero_and_keep_their_limits(scores, expected):
    c = person(0, scores)
    pools = (c.max_hp, c.max_wounds, c.max_fatigue)
    assert (*pools, c.movement, c.initiative, c.physical_defense, c.mental_defense) == expected
    assert c.max_energy == 3
