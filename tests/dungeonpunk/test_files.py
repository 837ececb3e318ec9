"""Building a party, and the crew and Journey files."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.random_play import play_randomly
from wanderer.content.files import document_text
from wanderer.dungeonpunk.cards import Danger
from wanderer.dungeonpunk.crew import Crew
from wanderer.dungeonpunk.prep import build_journey, redraw
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.dungeonpunk.settings import ready_crew
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.games import find_journey, load


def read_back(tmp_path, library, what, record):
    path = tmp_path / "file.yaml"
    path.write_text(document_text(f"dungeonpunk/{what}", record), encoding="utf-8")
    return load(path, what, None, library)[1]


@pytest.mark.parametrize("gear", ["Rope; mail shirt", "a rope and the mail shirt."])
def test_a_party_is_built_a_question_at_a_time(library, tmp_path, gear):
    game, name = Game(RULESET, library), '<b>Jo & "Al"</b> | #x#'
    game.begin("s", Setup(), manual=True, step="build_crew")
    for line in ("1", name, "friar"):
        game.answer(line)
    for line, message in [("str 3 con 3", "add up to 5"), ("str 4 con 1", "above 3"), ("luck 5", "no stat")]:
        with pytest.raises(Refused, match=message):
            game.answer(line)
    for line in ("Strength: 3, CON 2", "forager", "Cat's Luck", "", gear, "3 4", "I hum.", ""):
        game.answer(line)
    assert game.question is None
    [sheet] = read_back(tmp_path, library, "crew", RULESET.crew_file(game.stage)).crew
    assert (sheet.name, sheet.stats, sheet.hp, sheet.veteran) == (name, {"str": 3, "con": 2}, 9, False)
    assert (sheet.moves[:2], sheet.gear, sheet.bonds[0]) == (
        ("forager", "cats-luck"),
        ("rope", "mail"),
        "I hum.",
    )


@pytest.mark.parametrize("size", range(1, 7))
def test_a_random_party_is_legal(library, size):
    for seed in range(10):
        crew = RULESET.random_crew(library, str(seed), size)
        assert crew.problems(library) == []
        assert [len(sheet.bonds) for sheet in crew.crew] == [2] * size


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stats": {"str": 3, "con": 3}}, "add up to 5"),
        ({"hp": 15}, "from 4 to 14"),
        ({"moves": ("forager",)}, "has 3 special moves"),
        ({"gear": ("swrod",)}, "Did you mean sword"),
    ],
)
def test_an_illegal_character_is_told_the_rule(library, tmp_path, change, message):
    with pytest.raises(BadFile, match=message):
        read_back(tmp_path, library, "crew", Crew((replace(ready_crew(library).crew[0], **change),)))


def test_a_party_that_has_played_is_written_out_and_read_back(library, tmp_path):
    game = Game(RULESET, library, prose=False)
    game.begin("veterans", Setup())
    while game.question.key != "again":
        game.answer("")
    crew = RULESET.crew_file(game.stage)
    assert any(sheet.veteran for sheet in crew.crew)
    state = RULESET.new_state(Setup(read_back(tmp_path, library, "crew", crew)), library)
    assert state.coin == game.stage.state.coin
    assert [(h.name, h.moves, h.xp) for h in state.heroes] == [
        (h.name, h.moves, h.xp) for h in game.stage.state.heroes
    ]


def test_a_built_journey_has_the_size_asked_for_and_reads_back(library, tmp_path):
    journey = build_journey(library, "s", 9, 12)
    assert (len(journey.dangers), len(journey.discoveries)) == (6, 3)
    assert (journey.destination.progress, journey.destination.days) == (12, 6)
    assert "six" in journey.destination.situation
    assert read_back(tmp_path, library, "journey", journey) == journey == build_journey(library, "s", 9, 12)


@pytest.mark.parametrize(("legs", "count"), [(0, None), (500, None), (None, 0), (None, 21)])
def test_a_journey_past_the_limits_is_refused(library, legs, count):
    with pytest.raises(Refused, match="from 1 to"):
        build_journey(library, "s", legs, count)


def test_redrawing_changes_one_card_and_keeps_the_rest(library):
    before = build_journey(library, "s", None, None)
    after = redraw(before, library, "s", 1)
    assert [old == new for old, new in zip(before.cards, after.cards, strict=True)].count(False) == 1
    assert isinstance(after.cards[1], Danger) and after.cards[1].id not in [card.id for card in before.cards]


def test_a_journey_with_an_unexpanded_tag_is_refused(library, tmp_path):
    journey = build_journey(library, "s", 1, None)
    with pytest.raises(BadFile, match="#dp_name# is not filled"):
        read_back(
            tmp_path,
            library,
            "journey",
            replace(journey, destination=replace(journey.destination, late="#dp_name#")),
        )


def test_the_ready_expedition_is_dealt_from_its_own_deck(library):
    _, journey = load(find_journey("sallow-minster"), "journey", None, library)
    game = Game(RULESET, library)
    events = list(game.begin("s", Setup(journey=journey, journeys=1)))
    while game.question:
        events += game.answer("")
    assert [event.data["title"] for event in events if event.type == "journey"] == ["Sallow Minster"]
    dangers = [event.data["card"] for event in events if event.data.get("kind") == "danger"]
    assert dangers[0] == journey.dangers[0].id


def test_the_files_in_the_manual_load_and_play(library, tmp_path):
    docs = Path(__file__).parents[2] / "docs"
    page = (docs / "dungeonpunk.md").read_text(encoding="utf-8")
    page += (docs / "game-data.md").read_text(encoding="utf-8").split("## Dungeonpunk cards")[1]
    records = []
    for what, text in zip(("crew", "journey"), re.findall(r"```yaml\n(.*?)```", page, re.S), strict=True):
        (tmp_path / what).write_text(text, encoding="utf-8")
        records.append(load(tmp_path / what, what, None, library)[1])
    events = play_randomly(RULESET, library, 1, Setup(*records, journeys=1), reload_every=5)
    assert "The Heron's Tower" in [event.data.get("title") for event in events]
