"""Whole games as text, so that a diff shows what a change does to play.

To write them again: python -m tests.playthroughs.record
"""

import os
import tempfile
from pathlib import Path
from random import Random

from wanderer import open_game

FOLDER = Path(__file__).parent
# Each ends with its first arrival.
GAMES = {
    "wasteland": {"seed": "7"},
    "first-steps": {"seed": "1", "journey": "first-steps"},
    "dungeonpunk": {"seed": "3", "rules": "dungeonpunk"},
}
# Where the player has an opinion. Everywhere else they press Enter.
CHOSEN = ("way", "fork", "choice", "room", "price")


def playthrough(name):
    rng, lines = Random(name), []
    with open_game(**GAMES[name]) as game:
        told = game.start
        while True:
            lines += [f"[{e['type']}] {e.get('title', '')} {e['text']}".rstrip() for e in told["events"]]
            question = told["question"]
            if question is None or any(event["type"] == "arrival" for event in told["events"]):
                return "\n".join(lines).replace("]  ", "] ") + "\n"
            ids = [option["id"] for option in question["options"]]
            line = rng.choice(ids[:2]) if question["key"] in CHOSEN else ""
            lines += [f"? {question['prompt']}", *("    " + " | ".join(r) for r in question.get("rows", ()))]
            lines += [f"    {o['id']}: {o['label']}  {o['detail']}".rstrip() for o in question["options"]]
            lines += [f"> {line or question['default']}", ""]
            told = game.send(line)
            assert "error" not in told, told["error"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["WANDERER_HOME"]:
        for name in GAMES:
            (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
