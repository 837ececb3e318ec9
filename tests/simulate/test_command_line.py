import json
import os
import signal
import sys

import pexpect
import pytest
from click.testing import CliRunner

from wanderer import games
from wanderer.cli import main
from wanderer.simulate.bars import Bar, Section, drawn, percent
from wanderer.simulate.report import often_played


@pytest.fixture
def simulate(library, monkeypatch):
    monkeypatch.setattr(games, "user_library", lambda packs=(): library)
    return lambda line: CliRunner().invoke(main, ["simulate", "--seed", "1", "--jobs", "1", *line.split()])


def test_the_json_has_what_scripts_rely_on(simulate):
    report = json.loads(simulate("--runs 4 --journeys 2 --crew-size 3 --pace Careful --json").stdout)
    assert report["met"] + report["one_short"] + report["worse"] == pytest.approx(1, abs=1e-5)
    assert (report["format"], report["played"], report["pace"], len(report["crew"])) == (1, 8, "careful", 3)
    assert all(low <= report[name] <= high for name, (low, high) in report["intervals"].items())
    assert 0 <= report["worn"] <= 1
    assert [row["journey"] for row in report["by_journey"]] == [1, 2]
    assert "paces" not in report and "counts" not in report


def test_without_a_pace_it_compares_them_and_recommends_a_count(simulate):
    report = json.loads(simulate("the-fifth-basket --pressure BLOOM --runs 3 --json").stdout)
    assert (report["pressure"], list(report["paces"])) == ("bloom", ["fast", "average", "careful"])
    assert report["paces"]["average"]["met"] == report["met"]
    assert report["recommended"] in [row["count"] for row in report["counts"]]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("--runs 2 --journeys 2", ["Count met", "Door made", "Leg 1", "Journey 2", "Careful", "Recommended"]),
        ("--runs 1 --rules dungeonpunk --journeys 2 --crew-size 2", ["In time", "Expedition 1", "Camps"]),
    ],
)
def test_the_bars_go_to_a_pipe_plain_and_alone(simulate, line, shown):
    result = simulate(line)
    assert (result.exit_code, result.stderr) == (0, "")
    assert [text for text in shown if text not in result.stdout] == []
    assert "\x1b" not in result.stdout and max(map(len, result.stdout.splitlines())) < 80


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("--runs 0", 2, "--runs"),
        ("--runs 1000001", 2, "--runs"),
        ("--jobs 65", 2, "--jobs"),
        ("--policy sensibel", 2, "Did you mean sensible?"),
        ("--rules dungeonpunk --policy starve", 2, "no policy called"),
        ("--rules dungeonpunk --pace fast", 2, "no paces"),
        ("--pressure high", 2, "has pressures"),
        ("the-fifth-basket --pressure zzz", 2, "bud"),
        ("--crew a.yaml --crew-size 2", 2, "only one"),
        ("salt-raod", 1, "Did you mean salt-road?"),
    ],
)
def test_a_bad_call_is_told_why(simulate, line, status, message):
    result = simulate(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_terminal_shows_progress_and_ctrl_c_leaves_nothing_running():
    arguments = ["-m", "wanderer", "simulate", "--runs", "100000", "--jobs", "2"]
    child = pexpect.spawn(sys.executable, arguments, encoding="utf-8", timeout=60)
    child.expect("of 100,000 runs")
    child.sendintr()
    rest = child.read()
    assert (child.wait(), rest.split()[-1]) == (130, "Stopped.")
    assert "Traceback" not in rest
    with pytest.raises(ProcessLookupError):
        os.killpg(child.pid, signal.SIGCONT)


@pytest.mark.parametrize("width", [30, 60, 200])
def test_bars_fit_an_ascii_terminal_and_keep_their_proportions(width):
    bars = [
        Bar("Żaneta's \x1b[2Jvery long road home", 1, "100%"),
        Bar("Half", 0.5, "50%"),
        Bar("No", 0, "0%"),
    ]
    lines = drawn([Section("", bars)], width, "ascii").splitlines()
    assert all(line.isascii() and "\x1b[2J" not in line for line in lines)
    full, half, none = (line.count("#") for line in lines[-3:])
    assert full > 3 and abs(half - full / 2) <= 0.5 and none == 0


def test_a_rare_thing_is_not_rounded_to_never():
    assert [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_door_that_is_seldom_made_gets_advice(simulate, tmp_path):
    path = tmp_path / "road.yaml"
    path.write_text(
        json.dumps({"title": "Late", "spare_days": -9, "legs": [{"title": "A", "situation": "B."}]})
    )
    assert "raise spare_days" in " ".join(simulate(f"{path} --runs 2 --pace average").stdout.split())


def test_a_card_seen_once_is_not_ranked():
    rows = [{"played": 1}, {"played": 9}, {"played": 10}]
    assert often_played({"played": 500, "legs": rows}, "legs") == rows[2:]
