"""`cards`, and the flags of `road` that shape one."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.prep.table import CREW
from tests.prep.test_sketches import run
from wanderer.content.convert import convert
from wanderer.export.journey_yaml import journey_yaml
from wanderer.prep import Road, Wishes, shaped
from wanderer.story.proofreading import texts
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.prep.drawing import deeds
from wanderer.wasteland.ruleset import RULESET

NOTE = "Sam's #1 fear: #water#"
SKETCH = {"title": "The Mill Door", "situation": "Ida Voss will not open it.", "kind": "meeting"}


@cache
def first_road(library):
    """Short, and made once, because writing a Journey file is slow."""
    crew = convert(yaml.safe_load(CREW), CrewFile, "")
    wishes = Wishes("1", kinds="meeting,crossing,meeting,site", note=[(2, NOTE)])
    file = shaped(library, Road("wasteland", None, crew), wishes).journey
    return file, journey_yaml("wasteland", file)


@pytest.fixture
def reshaped(gm):
    gm.first, text = first_road(gm.library)
    gm.write("road.yaml", text)
    return lambda *flags: gm.road("road.yaml", "--journey", "road.yaml", "--seed", "2", *flags)


def ids(cards):
    return [card.id for card in cards]


def assert_consequences_follow(gm, file):
    causes = {
        (leg.id, feeling)
        for leg in (*file.legs, *file.spare)
        for feeling in ("wronged", "helped")
        if deeds(leg, feeling)
    }
    assert {(card.followed, card.after) for card in file.consequences} == causes
    assert list(RULESET.dead_ends(gm.library, file)) == []


def test_cards_are_listed_id_first_and_one_is_shown(gm):
    lines = gm.runs(
        "cards", "COFFINS", "walnut", "--kind", "crossings", "--region", "valley"
    ).stdout.splitlines()
    assert "caulked-coffin" in [line.split()[0] for line in lines]
    assert {line.split()[1] for line in lines} == {"crossing"}
    assert "[trough]" in gm.runs("cards", "caulked-coffin").stdout
    assert "Distraint" in gm.runs("cards", "goblin-bailiffs").stdout
    assert gm.runs("cards", "goblin", "--rules", "dungeonpunk").stdout.startswith("goblin-")
    assert "Did you mean caulked-coffin?" in gm.runs("cards", "calked-coffin").stderr


@pytest.mark.parametrize("kind", ["consequence", "story", "pursuit", "waypoint", "hardship"])
def test_a_card_of_any_kind_can_be_read(gm, kind):
    id = gm.runs("cards", "--kind", kind).stdout.split()[0]
    assert "#" not in gm.runs("cards", id).stdout


def test_put_insert_and_drop_go_by_the_numbers_shown(gm, reshaped):
    gm.write("mill.yaml", SKETCH)
    new = next(id for id in ("caulked-coffin", "treadwheel-ferry") if id not in ids(gm.first.legs))
    old, file = (
        ids(gm.first.legs),
        reshaped("--put", 1, new, "--drop", 3, "--insert", 4, "mill.yaml", "--insert", 5, "Site"),
    )
    assert ids(file.legs)[:-1] == [new, old[1], "the-mill-door", old[3]]
    assert (file.legs[-1].kind, file.legs[2].sketched, file.spare) == ("site", True, gm.first.spare)
    assert_consequences_follow(gm, file)


@pytest.mark.parametrize(
    "flags",
    [
        ("--redraw", "2"),
        ("--redraw", "all"),
        ("--put", 2, "site"),
        ("--drop", 2),
        ("--swap", 2, 5),
        ("--goal", "to go"),
    ],
)
def test_notes_survive_every_change_and_are_printed(gm, reshaped, flags):
    file = reshaped(*flags)
    assert sum(NOTE in card.notes for card in file.cards) == 1
    assert NOTE in gm.runs("export", "road.yaml", "--format", "json").stdout
    assert_consequences_follow(gm, file)


def test_notes_are_kept_from_the_players(gm, reshaped):
    assert NOTE not in gm.runs("export", "road.yaml", "--format", "json", "--players").stdout


def test_the_count_stays_one_that_can_be_met(reshaped):
    file = reshaped("--drop", "1,2,3")
    assert (len(file.legs), file.count) == (1, 1)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--put", 2, "calked-coffin"), "Did you mean caulked-coffin?"),
        (("--put", 12, "site"), "There is no Leg 12"),
        (("--insert", 6, "site"), "1 to 5"),
        (("--drop", "1,2,3,4"), "from 1 to 40 Legs"),
        (("--put", 2, "the-cordon"), "belongs to the saga"),
        (("--put", 2, "joiner-too-cross-to-die"), "brings back somebody"),
        (("--put", 2, "crew.yaml"), "title is missing"),
        (("--pursuit", "Wik", "--crew", "crew.yaml"), "Did you mean Wick?"),
    ],
)
def test_what_cannot_be_done_is_refused(gm, reshaped, flags, said):
    before = Path("road.yaml").read_text()
    result = gm.tries("road", "--journey", "road.yaml", "-o", "road.yaml", "--force", *flags)
    assert (said in result.stderr, result.exit_code > 0, Path("road.yaml").read_text()) == (
        True,
        True,
        before,
    )


def test_a_roads_ends_reason_and_pursuit_can_be_named_before_or_after(gm, reshaped):
    flags = (
        "--from",
        "Cold Ash",
        "--to",
        "Pier #4",
        "--goal",
        "to bring the seed corn",
        "--crew",
        "crew.yaml",
        "--pursuit",
        "oda",
    )
    for file in (reshaped(*flags), gm.road("new.yaml", "--legs", 2, *flags)):
        assert (file.origin, file.destination, file.goal, file.pursuit_of) == (
            "Cold Ash",
            "Pier #4",
            "to bring the seed corn",
            "Oda Marsh",
        )
        assert all(words in file.brief for words in ("Cold Ash", "Pier #4", "the seed corn"))
        assert "the seed corn" in " ".join(texts(file.threads))
    assert "the seed corn" in gm.runs("play", "--journey", "new.yaml", "--plain", input="\n" * 3).stdout


def test_a_place_that_is_renamed_goes_from_the_whole_file(gm, reshaped):
    assert gm.first.destination not in " ".join(texts(reshaped("--to", "Pier Four")))


def test_a_leg_replaced_by_hand_leaves_no_consequence_in_print(gm, reshaped):
    road, stale = yaml.safe_load(Path("road.yaml").read_text()), gm.first.consequences[0]
    road["legs"][ids(gm.first.legs).index(stale.followed)] = SKETCH
    gm.write("road.yaml", yaml.dump(road))
    checked, printed = (
        gm.tries("tables", "check", "road.yaml"),
        gm.runs("export", "road.yaml", "--format", "md"),
    )
    assert (checked.exit_code, stale.id in checked.stdout) == (1, True)
    assert (stale.title in printed.stdout, stale.title in printed.stderr) == (False, True)


def test_three_cards_of_ones_own_make_a_road_of_three(tmp_path, home):
    cards = [SKETCH | {"title": kind, "kind": kind} for kind in ("crossing", "trouble", "meeting")]
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "mine.yaml").write_text(
        yaml.dump({"kind": "wasteland/cards", "entries": cards, "remove": "all"})
    )
    ids = {leg["id"] for leg in yaml.safe_load(run("road", "--legs", 3, "--format", "yaml"))["legs"]}
    assert len(ids) == 3 and {"crossing", "meeting"} < ids
    (home / "tables" / "no-more.yaml").write_text("kind: wasteland/improvised-troubles\nremove: all\n")
    road = yaml.safe_load(run("road", "--legs", 3, "--format", "yaml"))
    assert (sorted(leg["id"] for leg in road["legs"]), "spare" in road) == (
        ["crossing", "meeting", "trouble"],
        False,
    )


def test_dungeonpunk_is_shaped_by_the_same_flags(gm):
    gm.write("mill.yaml", {"title": "The Mill", "situation": "It grinds by itself."})
    first = gm.road(
        "road.yaml", "--rules", "dungeonpunk", "--seed", "1", "--note", 1, NOTE, "--note", 2, "two"
    )
    flags = (
        "--put",
        1,
        "mill.yaml",
        "--drop",
        2,
        "--insert",
        3,
        "danger",
        "--to",
        "Karst",
        "--goal",
        "the ninth bell",
    )
    after = gm.road("road.yaml", "--journey", "road.yaml", *flags)
    assert (after.dangers[0].id, after.dangers[0].notes, after.dangers[2:]) == (
        "the-mill",
        NOTE,
        first.dangers[2:],
    )
    assert after.dangers[1].notes.endswith("two")
    assert (after.title, after.destination.sought) == ("Karst", "the ninth bell")
