"""The two lists that a new game or format is added to."""

import ast
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest
from click.testing import CliRunner

import wanderer
from wanderer import games
from wanderer.cli import main
from wanderer.export.formats import FORMATS, NAMES, format_of


@pytest.mark.parametrize("name", games.GAMES)
def test_every_part_of_a_game_is_where_its_entry_says(name):
    ruleset, prep, deck, study = map(resolve_name, games.GAMES[name])
    assert ruleset.name == name and callable(prep.shape) and callable(deck) and study.policies


def test_no_shared_module_compares_anything_with_a_games_name():
    package = Path(wanderer.__file__).parent
    # A migration knows the games of its own day, and a later game adds nothing to it.
    for path in set(package.rglob("*.py")) - set(package.glob("saves/format[0-9]*.py")):
        if not any(name in str(path.relative_to(package)) for name in games.GAMES):
            text = path.read_text(encoding="utf-8")
            nodes = ast.walk(ast.parse(text)) if any(name in text for name in games.GAMES) else ()
            compared = (part for node in nodes if isinstance(node, ast.Compare) for part in ast.walk(node))
            named = [
                part for part in compared if isinstance(part, ast.Constant) and part.value in games.GAMES
            ]
            assert not named, f"{path}:{named[0].lineno}"


def test_every_format_has_a_writer_its_own_endings_and_a_place_in_the_help():
    shown = CliRunner().invoke(main, ["export", "--help"]).output
    assert "|".join(NAMES) in shown
    for name, form in FORMATS.items():
        assert callable(resolve_name(form.writer))
        assert all(format_of(Path(f"Road{ending.upper()}")) == name for ending in form.endings)
        assert all(ending in shown for ending in form.endings[:1])


def test_help_reads_both_lists_and_imports_nothing_that_they_name():
    command = [sys.executable, "-X", "importtime", "-m", "wanderer", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wanderer.games" in imported
    assert not [heavy for heavy in ("msgspec", "yaml", "reportlab") if heavy in imported]
