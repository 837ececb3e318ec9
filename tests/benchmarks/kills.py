"""Kill a real game at random moments, and check that the save holds every answer whose result was shown.

python tests/benchmarks/kills.py [--kills 200] [--rules wasteland]
"""

import argparse
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from wanderer import open_game
from wanderer.saves.store import read_journal

# Typed ahead, so that the game is always at work when the blow falls.
ANSWERS = 40
FORMAT_1 = Path(__file__).parents[1] / "frozen" / "format1" / "saves.tar.xz"


def shown_before_a_kill(save, rules, seed, rng):
    """The objects that a game printed in full before it was killed."""
    command = [sys.executable, "-m", "wanderer", "play", save, "--json", "--rules", rules, "--seed", seed]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"\n" * ANSWERS)
        game.stdin.flush()
        if rng.random() < 0.1:
            # While the save is being created, or opened.
            lock = save.with_name(f".{save.name}.lock")
            while not lock.exists() and game.poll() is None:
                time.sleep(0.001)
            printed = b""
            time.sleep(rng.uniform(0, 0.2))
        else:
            printed = b"".join(game.stdout.readline() for _ in range(rng.randint(1, ANSWERS // 2)))
            time.sleep(rng.uniform(0, 0.01))
        game.kill()
        printed += game.stdout.read()
    return [json.loads(line) for line in printed.split(b"\n")[:-1]]


def kill_a_migration(home, rules, rng, tally):
    """Open a format-1 save and kill the game as it writes. It must then open as an untouched one does."""
    with tarfile.open(FORMAT_1) as archive:
        stored = archive.extractfile(f"{rules}.whole.wanderer").read()
    save, twin = Path(home, "old.wanderer"), Path(home, "twin.wanderer")
    for path in (save, twin):
        path.write_bytes(stored)
    command = [sys.executable, "-m", "wanderer", "play", save, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as game:
        while not Path(f"{save}-journal").exists() and game.poll() is None:
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.1))
        game.kill()
    tally["in the middle of a migration"] += Path(f"{save}-journal").exists()
    with open_game(save) as killed, open_game(twin) as whole:
        assert (killed.start, read_journal(save)) == (whole.start, read_journal(twin)), (
            "A migration lost something."
        )
        assert killed.send("undo") == whole.send("undo")


def told(objects):
    return [(event["type"], event["text"]) for one in objects for event in one["events"]]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--rules", default="wasteland")
    given = parser.parse_args()
    rng, tally = Random(0), Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WANDERER_HOME"] = home
        for seed in map(str, range(given.kills)):
            if int(seed) % 5 == 4:
                kill_a_migration(home, given.rules, rng, tally)
                continue
            save = Path(home, f"{seed}.wanderer")
            shown = shown_before_a_kill(save, given.rules, seed, rng)
            tally["in the middle of a write"] += Path(f"{save}-journal").exists()
            tally["before the first question"] += not shown
            with open_game(save, rules=given.rules, seed=seed) as resumed:
                # An event with no text is for the journal's chart, and is never shown.
                kept = [(event.type, event.text) for event in read_journal(save).events if event.text]
                # The same game, never interrupted, as far as was shown and then one answer more.
                twin = open_game(rules=given.rules, seed=seed)
                whole = [twin.start, *(twin.send("") for _ in shown)]
                assert whole[:-1] == shown, f"Seed {seed} played differently in another process."
                found = (kept, resumed.start["question"], resumed.start["state"])
                allowed = [
                    (told(whole[:count]), whole[count - 1]["question"], whole[count - 1]["state"])
                    for count in (len(shown), len(shown) + 1)
                    if count
                ]
                assert found in allowed, f"Seed {seed} lost an answer."
                tally["after a save and before its result"] += bool(shown) and found != allowed[0]
                assert resumed.start["question"] is None or "error" not in resumed.send("")
    print(f"{given.kills} kills. Every save opened, with every answer whose result had been shown.")
    for moment, count in tally.items():
        print(f"{count:5} {moment}")


if __name__ == "__main__":
    main()
