import json
import os
import subprocess
import sys

import pytest

import wanderer
from tests.play.toy_table import run, talk


def test_json_gives_one_object_at_the_start_and_one_a_line():
    start, named, refused, walked, left = talk("--seed", "1", lines=["Żaneta", "fly", "2", "quit", "unread"])
    assert start == {
        "events": [{"type": "story", "text": "A road."}],
        "question": {"key": "name", "prompt": "Who walks?", "options": [], "default": "Jo"},
        "state": {"miles": 0},
    }
    assert named["question"]["options"][0] == {"id": "walk", "label": "Walk on", "detail": ""}
    assert "fly" in refused.pop("error")
    assert refused == {**named, "events": []}
    assert walked["events"][0]["text"] == "Żaneta chooses to wade."
    assert sum(walked["events"][1]["faces"]) == walked["state"]["miles"]
    assert left == {**walked, "events": []}


def test_commands_work_after_the_end_and_a_finished_campaign_is_not_offered():
    *_, last, refused, undone, again = talk("trip", lines=[""] * 152 + ["undo", ""])
    assert last["question"] is again["question"] is None
    assert "over" in refused["error"]
    assert undone["question"]["key"] == "way"
    assert talk()[0]["question"]["key"] == "name"
    assert "wanderer journal trip" in run("play", "trip", typed="\nnote unread\n").stderr


@pytest.mark.parametrize("flag", ["--json", "--plain"])
def test_bad_bytes_and_control_codes_are_only_text(flag):
    result = run("play", flag, typed=b"\xef\xbb\xbfJo\xff\x00\x1b[2J\r\n\r\n")
    shown = (
        result.stdout if flag == "--plain" else json.loads(result.stdout.splitlines()[2])["events"][0]["text"]
    )
    assert result.exit_code == 0
    assert "Jo\ufffd[2J chooses to walk." in shown
    assert "\x1b" not in result.stdout


def test_resuming_recaps_and_asks_the_same_question():
    last = talk("trip", "--dice", "manual", lines=["", "", "4 5", "wade"])[-1]
    (resumed,) = talk("TRIP")
    assert resumed["events"] == [
        {"type": "recap", "text": "9 miles so far."},
        {"type": "recap", "text": "It is day 2."},
    ]
    assert (resumed["question"], resumed["state"]) == (last["question"], last["state"])
    assert talk("trip", "--dice", "auto")[0]["question"]["key"] == "way"


def test_with_no_save_the_latest_campaign_is_offered():
    talk("trip", lines=["", "set 7"])
    offer, typo, helped, resumed = talk(lines=["nwe", "help", ""])
    assert [option["id"] for option in offer["question"]["options"]] == ["resume", "new"]
    assert "new" in typo["error"]
    assert "quit" in helped["events"][0]["text"]
    assert resumed["state"] == {"miles": 7}
    assert len(talk(lines=["quit"])) == 2
    assert talk(lines=["new"])[1]["question"]["key"] == "name"
    assert talk("--seed", "1")[0]["question"]["key"] == "name"
    assert sorted(line.split()[0] for line in run("saves").stdout.splitlines()) == ["toy-1", "toy-2", "trip"]


def test_new_game_flags_on_a_save_must_be_those_it_began_with(tmp_path, home):
    crew = tmp_path / "crew.yaml"
    crew.write_text("names: [Jo]")
    talk("trip", "--seed", "1", "--crew", crew, lines=[""])
    before = (home / "saves" / "trip.wanderer").read_bytes()
    crew.write_text("# Ours\nnames:\n  - Jo\n")
    assert talk("trip", "--seed", "1", "--crew", crew)[0]["question"]["key"] == "way"
    crew.write_text("names: [Al]")
    result = run("play", "trip", "--seed", "2", "--crew", crew)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "a different --seed and --crew" in result.stderr
    assert "a different --rules" in run("play", "trip", "--rules", "dungeonpunk").stderr
    assert (home / "saves" / "trip.wanderer").read_bytes() == before


@pytest.mark.parametrize("save", [(), ("trip",)])
def test_a_bad_crew_file_starts_no_campaign(save, home):
    assert run("play", *save, "--crew", "missing.yaml").exit_code == 1
    assert list(home.glob("saves/*")) == []


def test_saves_lists_an_unreadable_file_by_name(home):
    assert "No campaigns" in run("saves").stderr
    assert "wanderer play 'Jo & Al'" in run("play", "Jo & Al", typed="\n").stderr
    (home / "saves" / "torn.wanderer").write_text("half a save")
    listing = sorted(run("saves").stdout.splitlines())
    assert listing[0].startswith("Jo & Al  toy") and listing[0].endswith("Here to There, Day 0")
    assert listing[1].startswith("torn     unreadable")
    assert talk()[0]["question"]["options"][0]["label"] == "Resume Jo & Al"
    assert run("play", "torn").exit_code == 1


def test_plain_text_is_linear():
    assert run("play", typed="Al\nfly\n").stdout.split("> Al\n")[1].splitlines() == [
        "",
        "Here to There. Day 0. Dry.",
        "Day 1",
        "The road goes on.",
        "",
        "How?",
        "1. Walk on (default)",
        "2. Wade",
        "> fly",
        '"fly" is not one of the choices. Type a number from 1 to 2, or help.',
        "> ",
    ]


def test_a_guided_crew_goes_to_stdout_and_its_questions_to_stderr():
    result = run("crew", typed="Al\n")
    assert result.stdout == "format: 1\nkind: toy/crew\nnames: [Al]\n"
    assert "Who walks?" in result.stderr


def test_an_unfinished_crew_or_an_existing_file_writes_nothing(tmp_path):
    path = tmp_path / "crew.yaml"
    assert run("crew", "-o", path).exit_code == 2
    assert not path.exists()
    path.write_text("mine")
    result = run("crew", "-o", path, typed="Al\n")
    assert (result.exit_code, path.read_text()) == (1, "mine")
    assert "Who walks?" not in result.output


def test_a_random_crew_and_a_campaigns_crew_pass_the_check(tmp_path):
    path = tmp_path / "crew.yaml"
    assert "[s0, s1]" in run("crew", "--random", 2, "--seed", "s").stdout
    talk("trip", lines=["Żaneta"])
    run("crew", "--from", "trip", "-o", path)
    assert "[Żaneta]" in path.read_text()
    assert "is a legal Toy crew" in run("crew", "--check", path).stdout
    path.write_text("nmes: [Jo]")
    assert run("crew", "--check", path).exit_code == 1
    assert run("crew", "--random", 7).exit_code == run("crew", "--random", 1, "--from", "trip").exit_code == 2


def test_python_gets_the_objects_that_json_prints(home):
    lines = ["Al", "fly", "wade", "undo", "note A ford."]
    game = wanderer.open_game(seed=1)
    objects = [game.start, *map(game.send, lines)]
    assert not home.exists()
    assert objects == talk("--seed", "1", lines=lines)


def test_python_holds_a_save_until_it_is_closed():
    with wanderer.open_game("trip") as game:
        game.send("set 7")
        with pytest.raises(wanderer.WandererError, match="another process"):
            wanderer.open_game("trip")
    with pytest.raises(wanderer.WandererError, match="closed"):
        game.send("")
    assert talk("trip")[0]["state"] == {"miles": 7}


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "wanderer", "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "Play a campaign" in result.stdout
    assert "click" in imported
    assert not imported & {"msgspec", "yaml", "prompt_toolkit"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/fd")
def test_a_crew_file_is_read_once_so_it_can_come_from_a_pipe(home):
    command = [sys.executable, "-c", "from wanderer.cli import main; main()"]
    crew = subprocess.run([*command, "crew", "--random", "1"], capture_output=True, check=True).stdout
    ours, theirs = os.pipe()
    os.write(theirs, crew)
    os.close(theirs)
    play = [*command, "play", "--json", "--crew", f"/dev/fd/{ours}"]
    played = subprocess.run(play, input=b"", capture_output=True, pass_fds=[ours])
    os.close(ours)
    assert played.returncode == 0 and len(json.loads(played.stdout)["state"]["crew"]) == 1
