import errno
import json
import os
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from wanderer.content.library import built_in_files

DOCS = Path(__file__).parents[2] / "docs"
TWO = "## Hats\n|d2|Hat|\n|-|-|\n|1-2|cap|\n\n## Boots\n|d2|Boot|\n|-|-|\n|1-2|clog|\n"
MISTAKES = """format: 1
kind: oracles
tables:
  gappy:
    dice: d6
    rows:
      1-2: "#wether#"
      2-3: "#fowl.capitalise#"
  swallowed:
    - You meet #stranger# at dusk
  ping: ["#pong#"]
  pong: ["#ping#", "#ping# #fowl#"]
  fine: ["#fine# again", "[x:1]#x# #2d6# #who#"]
  twice: [a]
  twice: [b]
  room:
    - Room #3
"""


def test_roll_is_seeded_and_gives_one_result_a_line(run, tmp_path):
    assert run("roll", "2d1", "+", "1", "-n", 2).stdout == "3\n3\n"
    first, again, other = (run("roll", "RUMORS", "-n", 5, "--seed", seed).stdout for seed in "aab")
    assert first == again != other and first.count("\n") == 5
    (tmp_path / "g.json").write_text('{"origin": "a\\n\\nb"}')
    assert run("roll", tmp_path / "g.json").stdout == "a / b\n"


def test_a_file_of_several_tables_lists_them(run, tmp_path):
    (path := tmp_path / "kit.md").write_text(TWO)
    listing = run("roll", path)
    assert (listing.exit_code, listing.stdout) == (2, "hats\nboots\n") and "--table" in listing.stderr
    assert run("roll", path, "--table", "BOOTS").stdout == "clog\n"
    assert "Did you mean boots?" in run("roll", path, "--table", "bots").stderr


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["roll", "wether"], 2, "Did you mean weather?"),
        (["roll", "gone.csv"], 1, "Cannot read it"),
        (["roll", "9999d6"], 2, "limit"),
        (["roll", "2d6r1"], 2, "or dice that can be rolled"),
        (["roll", "d6/0"], 2, "divide by zero"),
        (["roll", "x.csv", "--encoding", "hex"], 2, "No such encoding"),
        (["ask", "Is it?", "--odds", "likly"], 2, "Did you mean likely?"),
        (["tables", "import", "gone.csv"], 1, "Cannot read it"),
        (["tables", "check", "gone.yaml"], 1, "1 problem"),
        (["tables", "schema", "oracels"], 2, "Did you mean oracles?"),
    ],
)
def test_bad_calls(run, args, status, message):
    result = run(*args)
    assert (result.exit_code, message in result.stderr) == (status, True)


def test_ask(run):
    answers = {run("ask", "Is", "it?", "--odds", "likely", "--seed", "1").stdout for _ in range(2)}
    assert len(answers) == 1 and answers.pop().startswith(("Yes", "No"))


def test_import_prints_names_that_roll_and_replaces_only_with_force(run, tmp_path):
    (path := tmp_path / "My Kit.md").write_bytes(TWO.replace("cap", "béret").encode("cp1252"))
    assert "not UTF-8" in run("tables", "import", path).stderr
    importing = ("tables", "import", path, "--encoding", "cp1252")
    assert run(*importing).stdout == "my-kit/hats\nmy-kit/boots\n"
    assert [run("roll", name).stdout for name in ("my-kit/hats", "Boots")] == ["béret\n", "clog\n"]
    assert (run(*importing).exit_code, run(*importing, "--force").exit_code) == (1, 0)
    assert re.search(r"my-kit/hats +1 row  my-kit.yaml", run("tables", "list", "kit").stdout)


def test_two_files_of_one_name_are_not_imported_over_each_other(run, tmp_path):
    for folder, name, row in (("a", "loot.csv", "tar"), ("b", "loot.txt", "rope")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).write_text(row)
    result = run("tables", "import", tmp_path / "a/loot.csv", tmp_path / "b/loot.txt", "--force")
    assert (result.exit_code, result.stdout) == (1, "loot\n") and "loot.txt is left out" in result.stderr
    assert run("roll", "loot").stdout == "tar\n"


@pytest.mark.parametrize("command", ["check", "import"])
def test_how_a_table_was_read_is_told(run, tmp_path, command):
    (path := tmp_path / "t.csv").write_text("Shed\n,Find,2d2\n,Tar,2-3\n,Rope,4\n")
    reading = "t: 2 rows on 2d2; line 1 is the title; line 2 is the header; column 3 (2d2) has the ranges."
    assert reading in run("tables", command, path).stderr


@pytest.mark.parametrize("folder", ["tables", "tables/mine"])
def test_a_folder_that_cannot_be_read_is_named(run, put, home, monkeypatch, folder):
    put("mine/t.txt", "a")

    def denying(call):
        def denied(path, *args, **more):
            if Path(path) == home / folder:
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return call(path, *args, **more)

        return denied

    # Permissions do not bind root, or Windows.
    monkeypatch.setattr(os, "scandir", denying(os.scandir))
    monkeypatch.setattr(Path, "open", denying(Path.open))
    message = f"{home / folder}: Cannot read it: Permission denied."
    checked = run("tables", "check")
    assert checked.exit_code == 1 and message in checked.stdout
    assert message in run("roll", "weather").stderr and message in run("tables", "list").stderr


def test_check_reports_everything_in_one_run(run, put):
    result = run("tables", "check", put("t.yaml", MISTAKES))
    found = [line.partition("t.yaml:")[2].split(":", 1) for line in result.stdout.splitlines()]
    wanted = [
        (7, "Did you mean weather?"),
        (8, "two rows for 2"),
        (8, "no row for 4-6"),
        (8, "Did you mean .capitalize?"),
        (10, "YAML drops"),
        (11, "ping loops through pong with no way out"),
        (12, "pong loops through ping"),
        (15, "twice is also on line 14"),
        (17, "YAML drops"),
    ]
    assert result.exit_code == 1 and len(found) == len(wanted)
    for (line, message), (at, words) in zip(found, wanted, strict=True):
        assert (int(line), words in message) == (at, True)


def test_check_finds_a_grammar_past_a_limit(run, put):
    rules = {f"r{n}": f"#r{n + 1}##r{n + 1}#" for n in range(14)} | {"r14": "x"}
    assert "work limit" in run("tables", "check", put("g.json", json.dumps(rules))).stdout


def test_a_copy_replaces_ours_and_check_covers_all_the_folders(run, put, home):
    (copy,) = run("tables", "copy", "Weather").stdout.splitlines()
    assert list(yaml.safe_load(Path(copy).read_text())["tables"]) == ["weather"]
    assert run("tables", "copy", "weather").exit_code == 1
    (journey,) = run("tables", "copy", "first-steps").stdout.splitlines()
    clean = run("tables", "check")
    assert (clean.exit_code, clean.stdout) == (0, "")
    Path(journey).write_text(re.sub(r"skill: \w+", "skill: Atheltics", Path(journey).read_text(), count=1))
    put("weather.txt", "Frogs")
    found = run("tables", "check").stdout
    assert "Did you mean athletics?" in found and "weather is also in" in found


@pytest.mark.parametrize("kind", ["oracles", "grammars", "wasteland/gm", "wasteland/trades"])
def test_our_files_fit_their_schemas(run, kind):
    validator = jsonschema.Draft202012Validator(json.loads(run("tables", "schema", kind).stdout))
    body = json.loads(json.dumps(yaml.safe_load(built_in_files(kind)[0].read_text())))
    validator.validate(body)
    assert not validator.is_valid(body | {"tabels": {}})


def test_the_examples_in_the_reference_are_right(run, put):
    pages = (DOCS / "tables.md").read_text() + (DOCS / "game-data.md").read_text().split("\n## ")[0]
    examples = re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL)
    paths = [put(f"{number}.yaml", text) for number, text in enumerate(examples)]
    assert run("tables", "check", *paths).stderr.endswith("\nNo problems in 4 files.\n")
    assert re.match(r"The (Okafor|Voss|Tull)e?s say that no \1 ever", run("roll", "feud").stdout)


def test_no_break_spaces_from_a_web_page(run, put):
    put("t.yaml", "kind:\xa0oracles\ntables:\n\xa0\xa0t:\n\xa0 -\xa0a")
    assert run("roll", "t").stdout == "a\n"
