"""`tables check` on cards and threads that load, but tell no story."""

import pytest
from click.testing import CliRunner

from wanderer.cli import main

THREAD = """\
kind: wasteland/threads
entries:
  - id: well
    facts: {water: [sweet, foul]}
    scenes:
      - {id: drink, text: You drink., %s}
"""


def check(home, text):
    (home / "tables").mkdir(parents=True, exist_ok=True)
    (home / "tables" / "mine.yaml").write_text(text)
    return CliRunner().invoke(main, ["tables", "check", str(home / "tables" / "mine.yaml")])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("when: {watter: sweet}", "no fact called watter is declared. Did you mean water?"),
        ("then: {water: fowl}", 'water cannot be "fowl". Did you mean foul?'),
        ("then: {season: winter}", "season can be tested, but not set."),
        ("when: {water: foul}", "it can never come up: nothing makes water foul."),
        ("after: helped, follows: no-such-card", "it follows no-such-card, which is no card or scene."),
        ("after: helped, follows: fog-bell", "no way of fog-bell leaves anybody helped."),
    ],
)
def test_a_scene_that_cannot_work_is_reported_with_its_line(fields, said, home):
    result = check(home, THREAD % fields)
    assert result.exit_code == 1
    assert "mine.yaml:3: well: in drink, " in result.stdout
    assert said in result.stdout


def test_a_card_that_could_be_better_gets_advice_and_still_passes(home):
    CliRunner().invoke(main, ["tables", "copy", "lost-drover"])
    copied = next(path for path in (home / "tables").rglob("*.yaml") if "situation" in path.read_text())
    copied.write_text("".join(line for line in copied.read_text().splitlines(True) if "teaser:" not in line))
    result = CliRunner().invoke(main, ["tables", "check", str(copied)])
    assert result.exit_code == 0
    assert "lost-drover: it has no teaser." in result.stderr
