"""Reading and extending a record, on a small road whose every number is known."""

from pathlib import Path

import pytest
import yaml

from wanderer.wasteland.components.terms import SOUND, STEADY
from wanderer.wasteland.settings import gm_rules

CHECK = {"attribute": "vigor"}
FERRY = {
    "id": "ferry",
    "kind": "crossing",
    "title": "The Ferry",
    "situation": "A ferry.",
    "place": "Low Ford",
    "cast": {"ferrier": {"name": "Osk Brenner", "pronoun": "he"}},
    "ways": [
        {
            "id": "drain",
            "do": "Drain the lock",
            "success": "Dry.",
            "wrongs": "ferrier",
            "deed": "you drained it",
        },
        {"id": "wait", "do": "Wait", "success": "Later.", "cost": {"days": 2}},
    ],
    "beats": [
        {"job": job, "do": "Work", "check": CHECK, "success": "Yes.", "failure": "No."}
        for job in ("guard", "help", "scrounge")
    ],
    "price": {"do": "Pay", "cost": {"stores": 1}, "paid": "Paid.", "refused": "Refused."},
}
ROAD = {
    "title": "Three Miles",
    "origin": "Ash",
    "destination": "Gull Light",
    "count": 3,
    "spare_days": 1,
    "legs": [
        {"title": "The Marsh", "situation": "Reeds."},
        FERRY,
        {"title": "The Mill", "kind": "meeting", "situation": "Ida Voss will not open the door."},
    ],
}
HEAD = "format: 1\nkind: wasteland/record\ncrew: crew.yaml\njourneys:\n  - road: week1.yaml\n"


@pytest.fixture
def told(gm):
    gm.write("week1.yaml", ROAD)

    def told(text):
        gm.write("campaign.yaml", HEAD + "".join(f"    {line}\n" for line in text.splitlines()))
        return gm

    return told


def state(gm):
    return gm.past().party.stage.state


def deeds(gm):
    world = state(gm).world
    return [(world.entities[deed.whom].name, deed.feeling, deed.text) for deed in world.deeds]


def growth(gm):
    """Abilities, and the sum of every floor and ceiling, for each character."""
    return [(len(c.abilities), sum(b.floor + b.ceiling for b in c.tracks.values())) for c in state(gm).crew]


@pytest.mark.parametrize(
    ("entry", "gained"),
    [
        ("legs: {1: passed, 2: passed, 3: passed}", (1, 1)),
        ("legs: {1: passed, 2: passed, 3: failed}", (1, 0)),
        ("legs: {1: passed, 2: passed, 3: failed}\nreward: band", (0, 1)),
        ("legs: {1: passed, 2: nothing, 3: failed}", (0, -1)),
        ("legs: {1: passed}", (0, 0)),
        ("legs: {1: failed, 2: failed}\nturned_back: true", (0, 0)),
    ],
)
def test_arrival_pays_by_the_rulebooks_three_rows(told, entry, gained):
    before, after = growth(told("")), growth(told(entry))
    assert {(a[0] - b[0], a[1] - b[1]) for a, b in zip(after, before, strict=True)} == {gained}


def test_the_crew_stands_as_recorded_and_its_file_is_never_rewritten(told):
    gm = told("stores: 4\ncrew:\n  oda: {body: +1, wounds: 1}\n  WICK: mind frayed, body -1\n  Prue: died")
    crew = Path("crew.yaml").read_text()
    shown = gm.runs("record", "campaign.yaml", "--crew-now", "now.yaml").stdout
    oda, wick = state(gm).crew
    assert (oda.tracks["body"].state, oda.tracks["mind"].state) == (SOUND, STEADY)
    assert len(wick.worn_tracks) == 2 - gm_rules(gm.library).between.steps_up
    assert (state(gm).stores, oda.wounds, "came in with 1 Wound" in shown) == (4, 0, True)
    assert [sheet["name"] for sheet in yaml.safe_load(Path("now.yaml").read_text())["crew"]] == [
        "Oda Marsh",
        "Wick",
    ]
    assert gm.tries("record", "campaign.yaml", "--crew-now", "crew.yaml", "--force").exit_code == 2
    assert Path("crew.yaml").read_text() == crew


def test_a_way_costs_its_days_unless_the_record_counts_them(told):
    legs = "legs: {1: passed, 2: {result: passed, way: wait}, 3: passed}"
    assert state(told(legs)).chapters[0].ending == "late"
    assert state(told(f"{legs}\ndays_lost: 1")).chapters[0].ending == "well"


@pytest.mark.parametrize(
    "leg",
    [
        "2: {result: failed, way: drain}",
        "2: {Result: FAIL, Way: Drain the Lock, wronged: , deed: }",
        "Leg 2: {result: failed, wronged: osk}",
        "ferry: {result: failed, wronged: the ferrier}",
        "The Ferry: {result: f, way: DRAIN, wronged: Brenner, helped: nobody}",
    ],
)
def test_a_leg_may_be_typed_in_many_ways(told, leg):
    assert deeds(told(f"legs:\n  1:\n  {leg}\n  3: ~")) == [("Osk Brenner", "wronged", "you drained it")]


def test_anybody_can_be_wronged_or_helped_on_the_gms_own_leg(told):
    gm = told("legs:\n  1: {helped: Tam and Lu Finch}\n  3: {wronged: ida, deed: You broke the door.}")
    assert [deed[:2] for deed in deeds(gm)[:2]] == [("Tam", "helped"), ("Lu Finch", "helped")]
    assert deeds(gm)[2] == ("Ida Voss", "wronged", "you broke the door")


@pytest.mark.parametrize(
    ("entry", "line", "said"),
    [
        ("legs:\n  1: passed\n  2: {wronged: Osk Brener, deed: you did it}", 8, "Did you mean Osk Brenner?"),
        ("legs:\n  2: {wronged: Zed}", 7, "Its people are Osk Brenner"),
        ("legs:\n  3: {wronged: Ida Vos}", 7, "Did you mean Ida Voss?"),
        ("legs:\n  2:\n    result: passed\n    way: drian", 9, "Did you mean drain?"),
        ("legs:\n  1: pased", 7, "Did you mean passed?"),
        ("legs:\n  4: passed", 7, "There is no Leg 4"),
        ("legs:\n  2: passed\n  ferry: failed", 8, "the same card"),
        ("legs:\n  1: {deed: you left}", 7, "Add wronged or helped"),
        ("crew:\n  Wik: died", 7, "Did you mean Wick?"),
        ("crew:\n  Wick: {body: 1}", 7, "with a sign"),
        ("crew:\n  Wick: {wounds: 9}", 7, "write died"),
        ("legs: {1: passed, 2: passed, 3: passed}\ncrew:\n  Wick: {learns: flying}", 8, "cannot take"),
        ("scenes: {leak: patch}", 6, "no one scene"),
        ("stores: lots", 6, "whole number"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_nothing_is_written(told, entry, line, said):
    gm = told(entry)
    before = Path("campaign.yaml").read_bytes()
    for words in (
        ("road", "--after", "campaign.yaml", "-o", "week2.yaml"),
        ("record", "campaign.yaml", "--road", "first-steps"),
    ):
        result = gm.tries(*words, input="\n" * 99)
        assert (result.exit_code, f"campaign.yaml:{line}: " in result.stderr, said in result.stderr) == (
            1,
            True,
            True,
        )
    assert (Path("campaign.yaml").read_bytes(), Path("week2.yaml").exists()) == (before, False)


def test_a_missing_road_is_told_with_its_line(told):
    gm = told("")
    gm.write("campaign.yaml", HEAD + "  -\n  - road: week11.yaml\n")
    assert (
        "campaign.yaml:7: There is no Journey file week11.yaml" in gm.tries("record", "campaign.yaml").stderr
    )


def test_a_new_road_never_replaces_a_file_that_the_record_needs(told):
    result = told("").tries("road", "--after", "campaign.yaml", "-o", "week1.yaml", "--force")
    assert (result.exit_code, "Three Miles" in Path("week1.yaml").read_text()) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Tuesdays\n",
        "journeys:   # none yet\nnotes: mine\n",
        "journeys: []",
        "# A\njourneys:\n- road: first-steps  # B\n  notes: |\n    C\n# D\n\n# E\ncrew: crew.yaml\n",
        "\ufeffCrew:\r\nJourneys:\r\n      - first-steps # ours\r\n",
        "journeys: [first-steps]  # short\n",
        '{"format": 1, "journeys": [{"road": "first-steps"}]}',
    ],
)
def test_the_questions_extend_a_record_and_keep_all_that_is_in_it(told, text):
    gm = told("")
    gm.write("campaign.yaml", text)
    answers = [
        "failed",
        "undo",
        "",
        "",
        "fail",
        "drain",
        "",
        "wronged",
        "Ida Vos",
        "ida",
        "you broke it: twice",
        "7",
    ]
    gm.runs(
        "record",
        "campaign.yaml",
        "--road",
        "week1.yaml",
        "--crew",
        "crew.yaml",
        input="\n".join(answers) + "\n" * 30,
    )
    after = Path("campaign.yaml").read_bytes().decode()
    rest = iter(after)
    assert all(letter in rest for letter in text.replace(" []", ""))
    assert ("\r\n" in text) == ("\n" not in after.replace("\r\n", "") and "\r" in after)
    assert deeds(gm) == [
        ("Osk Brenner", "wronged", "you drained it"),
        ("Ida Voss", "wronged", "you broke it: twice"),
    ]
    assert (state(gm).chapters[-1].passed, state(gm).stores, len(state(gm).crew)) == (2, 7, 3)


def test_questions_left_unfinished_write_nothing(told):
    result = told("").tries("record", "new.yaml", "--road", "week1.yaml", input="passed\n")
    assert (result.exit_code, Path("new.yaml").exists()) == (2, False)


def test_a_road_can_be_recorded_over_two_evenings(told):
    gm = told("legs: {1: passed}  # before the break")
    asked = gm.runs("record", "campaign.yaml", "--road", "week1.yaml", input="\n" * 30).stdout
    assert "Leg 1," not in asked
    assert [chapter.passed for chapter in state(gm).chapters] == [3]


def test_a_saved_record_is_joined_once_and_its_road_is_found_by_title(told):
    gm = told("")
    Path("Downloads").mkdir()
    saved = {
        "road": "tonight.yaml",
        "title": "Three Miles",
        "legs": {"2": {"result": "passed", "way": "drain"}},
    }
    gm.write("Downloads/saved.yaml", {"kind": "wasteland/record", "crew": "crew.yaml", "journeys": [saved]})
    gm.runs("record", "new.yaml", "--add", "Downloads/saved.yaml")
    assert len(gm.past("new.yaml").party.stage.state.world.deeds) == 1
    assert "already has all" in gm.tries("record", "new.yaml", "--add", "Downloads/saved.yaml").stderr
