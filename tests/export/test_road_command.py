import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.export.decks import AWKWARD, crew_for
from tests.random_play import play_randomly
from wanderer import games
from wanderer.cli import main
from wanderer.content.files import document_text
from wanderer.engine.ruleset import Setup
from wanderer.prep import Road, Wishes, shaped


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch, library):
    monkeypatch.chdir(tmp_path)
    # Reading the tables once is most of what keeps these tests quick.
    monkeypatch.setattr(games, "user_library", lambda packs=(): library)


def run(line, status=0):
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def journey_in(name, library):
    return games.load(Path(name), "journey", None, library)[1]


@pytest.mark.parametrize("rules", games.RULES)
def test_a_written_journey_reads_back_the_same_and_plays(library, rules):
    crew = crew_for(library, rules)
    Path("crew.yaml").write_text(document_text(f"{rules}/crew", crew), encoding="utf-8")
    run("road --seed a --legs 5 --crew crew.yaml -o road.yaml")
    journey = journey_in("road.yaml", library)
    assert journey == shaped(library, Road(rules, None, crew), Wishes("a", legs=5)).journey
    events = play_randomly(games.ruleset(rules), library, 1, Setup(None, journey, 1), reload_every=999)
    assert {event.data.get("title") for event in events} & {card.title for card in journey.cards}
    assert AWKWARD in run("road --journey road.yaml --crew crew.yaml").stdout


def test_the_outline_numbers_the_legs_and_tells_a_new_seed(library):
    shown = run("road")
    seed = shown.stderr.split()[-1]
    assert run(f"road --seed {seed}").stdout == shown.stdout
    run(f"road --seed {seed} -o road.yml")
    lines = [line.split(None, 2) for line in shown.stdout.splitlines()]
    for number, card in enumerate(journey_in("road.yml", library).legs, 1):
        assert [str(number), card.kind.title()] in [
            line[:2] for line in lines if card.title in "".join(line[2:])
        ]


def test_a_file_is_reshaped_in_place_only_with_force(library):
    run("road --seed a -o road.yaml")
    before = journey_in("road.yaml", library)
    assert "Nothing was saved" in run("road --journey road.yaml --redraw 1").stderr
    assert "--force" in run("road --journey road.yaml --redraw 1 -o road.yaml", 1).stderr
    assert journey_in("road.yaml", library) == before
    run("road --journey road.yaml --pin 2,3 --redraw all --swap 2 3 -o road.yaml --force")
    after = journey_in("road.yaml", library)
    assert after.legs[1:3] == (before.legs[2], before.legs[1])
    assert after.legs[0].id != before.legs[0].id


def test_a_saved_reshaping_says_what_changed_and_how_to_play_it(library):
    Path("crew.yaml").write_text("crew: [Oda, Wick]")
    run("road --seed a -o road.yaml")
    told = run("road --journey road.yaml --crew crew.yaml --redraw 2 -o new.yaml").stderr
    assert f"Leg 2 is now {journey_in('new.yaml', library).legs[1].title}" in told
    assert told.count(" is now ") == 1
    assert "wanderer play --journey new.yaml --crew crew.yaml" in told


def test_a_dungeonpunk_deck_is_reshaped_too(library):
    run("road --rules dungeonpunk --seed a --legs 6 -o a.yaml")
    run("road --journey a.yaml --seed b --pin 1 --redraw all --swap 1 2 --count 9 -o b.yaml")
    before, after = journey_in("a.yaml", library), journey_in("b.yaml", library)
    assert after.cards[1] == before.cards[0]
    assert after.cards[0] != before.cards[1]
    assert (after.destination.progress, after.destination.title) == (9, before.destination.title)


def test_difficulty_takes_the_count_that_the_simulator_gives(library, monkeypatch):
    targets = []
    monkeypatch.setattr(
        "wanderer.simulate.counts.recommend_count",
        lambda *given: targets.append(given[4]) or (7, {6: 0.6, 7: 0.27}),
    )
    for difficulty in ("easy", "fair", "hard"):
        told = run(f"road --seed a --difficulty {difficulty} -o {difficulty}.yaml").stderr
    assert "60% with 6, 27% with 7" in told
    assert journey_in("hard.yaml", library).count == 7
    assert targets == [0.85, 0.65, 0.4]


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        ("-o a.PDF", b"%PDF"),
        ("-o a.htm", b"<!doctype"),
        ("-o a.md", b"---"),
        ("-o a.json", b'{\n  "format": 1'),
        ("-o a.foundry.json", b'{\n  "name"'),
        ("--format markdown -o a.txt", b"---"),
        ("-o a.yaml", b"format: 1\nkind: wasteland/journey"),
    ],
)
def test_the_extension_or_the_flag_picks_the_format(flags, start):
    run(f"export first-steps {flags}")
    assert Path(flags.split()[-1]).read_bytes().startswith(start)


def test_a_format_with_no_file_goes_to_standard_output():
    assert json.loads(run("export first-steps --format json --players").stdout)["for_players"]


@pytest.mark.parametrize(
    ("line", "status", "advice"),
    [
        ("road -o road.docx", 2, "--format"),
        ("road --format pdf", 2, "needs a file"),
        ("road --players -o road.yaml", 2, "secrets"),
        ("road --legs 41 -o road.md", 2, "at most 40"),
        ("road --legs 4 --count 5 -o road.md", 2, "cannot be met"),
        ("road --count 3 --difficulty hard", 2, "no --count"),
        ("road --kinds passage,crosing", 2, "Did you mean crossing?"),
        ("road --kinds site --legs 3", 2, "Leave out --legs"),
        ("road --pressure dire", 2, "low, medium or high"),
        ("road --redraw x", 2, "whole number"),
        ("road --redraw 30", 2, "no Leg 30"),
        ("road --journey first-steps --region coast", 2, "Leave out --region"),
        ("road --journey the-fifth-basket --redraw 1", 2, "Add --deck"),
        ("road --rules dungeonpunk --season winter", 2, "Leave out --season"),
        ("road --rules dungeonpunk --pin 1", 2, "--redraw all"),
        ("road --rules dungeonpunk --legs 3 --swap 1 3", 2, "different decks"),
        ("export first-steps", 2, "-o cards.pdf"),
        ("export first-stops -o a.md", 1, "Did you mean first-steps?"),
        ("export first-steps -o nowhere/a.md", 1, "Cannot write"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_file(tmp_path, line, status, advice):
    assert advice in run(line, status).stderr
    assert list(tmp_path.iterdir()) == []


def test_markdown_is_written_without_the_slow_imports():
    script = (
        "import sys; from wanderer.cli import main; main(['road', '-o', 'road.md'], standalone_mode=False);"
        "print({'jinja2', 'reportlab', 'prompt_toolkit', 'wanderer.wasteland.ruleset'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
