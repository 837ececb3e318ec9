"""A card of only a title and a situation, in both games."""

import json

import yaml
from click.testing import CliRunner

from wanderer.cli import main
from wanderer.wasteland.components.terms import KINDS

NOTE = "Sam's #1 fear, and #2# too"


def run(*words, input=None):
    result = CliRunner().invoke(main, list(map(str, words)), input=input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_road_of_sketches_prints_as_written_and_plays_to_its_end(tmp_path):
    legs = [{"title": f"The {kind} of Ash", "situation": f"It is a {kind}.", "kind": kind} for kind in KINDS]
    legs.append({"title": "1984", "situation": "A bare one.", "notes": NOTE})
    path = tmp_path / "road.yaml"
    path.write_text(json.dumps({"title": "Sketches", "count": 1, "legs": legs}))
    printed = run("export", path, "--format", "md")
    assert "A bare one." in printed
    assert "Ways, for example" not in printed
    written = run("road", "--journey", path, "--format", "yaml")
    assert NOTE in written
    assert "ways:" not in written
    assert "id: card-1984\n    kind: passage" in written
    played = run("play", "--journey", path, "--seed", "1", "--plain", input="\n" * 200)
    assert all(leg["situation"] in played for leg in legs)
    assert "ahead to find the bad places" in played
    assert "fear" not in played


def test_dungeonpunk_sketches_print_and_play(tmp_path):
    road = yaml.safe_load(run("road", "--rules", "dungeonpunk", "--seed", "1", "--format", "yaml"))
    decks = ("dangers", "discoveries", "hardships")
    road |= {
        deck: [{"title": f"Mist of {deck}", "situation": "It has teeth.", "notes": NOTE}] for deck in decks
    }
    path = tmp_path / "road.yaml"
    path.write_text(json.dumps(road))
    assert run("export", path, "--format", "md").count("It has teeth.") == 3
    report = json.loads(
        run("simulate", path, "--runs", 6, "--policy", "random", "--jobs", 1, "--seed", 1, "--json")
    )
    # The simulator also keeps to the printed decks, however short they are.
    assert {scene["title"] for scene in report["scenes"]} == {f"Mist of {deck}" for deck in decks}
