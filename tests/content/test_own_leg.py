import json
import re
from pathlib import Path

from click.testing import CliRunner

from wanderer.cli import main

PAGE = (Path(__file__).parents[2] / "docs" / "own-leg.md").read_text()


def test_the_page_leads_to_the_card_in_play(run, put):
    card, smells, only_mine = re.findall(r"```(?:yaml|text)\n(.*?)```", PAGE, re.DOTALL)
    path = put("my-legs.yaml", card)
    assert re.search(r"\.\.\./(.*)", PAGE)[1] in run("tables", "check", path).stdout
    put("bridge-smell.txt", smells)
    assert run("tables", "check", path).exit_code == 0
    put("only-mine.yaml", only_mine)
    played = CliRunner().invoke(main, ["play", "bees", "--json", "--seed", "1"], input="\n" * 15)
    events = [event for line in played.stdout.splitlines() for event in json.loads(line)["events"]]
    leg = next(event for event in events if event["type"] == "leg")
    assert leg["card"] == "bee-bridge" and any(smell in leg["text"] for smell in smells.splitlines())
