"""How much longer `play` takes to reach its first Leg with a pack of 300 cards, in processor time."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from msgspec import defstruct
from msgspec.structs import replace

from wanderer.content.files import document_text
from wanderer.content.library import FileLibrary
from wanderer.wasteland.cards.card import all_cards


def start(*flags):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "wanderer", "play", "--json", "--seed", "1", *flags]
    subprocess.run(command, input=b"\n" * 9, capture_output=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


with tempfile.TemporaryDirectory() as home:
    os.environ["WANDERER_HOME"] = home
    plain = [card for card in all_cards(FileLibrary()).values() if not (card.thread or card.after)]
    cards = [replace(plain[n % len(plain)], id=f"extra-{n}") for n in range(300)]
    (folder := Path(home, "big")).mkdir()
    (folder / "pack.yaml").write_text("name: big\n")
    (folder / "cards.yaml").write_text(
        document_text("wasteland/cards", defstruct("File", ["entries"])(cards))
    )
    archive = Path(home, "big.zip")
    subprocess.run(
        [sys.executable, "-m", "wanderer", "pack", "zip", folder, "-o", archive],
        capture_output=True,
        check=True,
    )
    ways = {"no pack": (), "folder": ("--pack", folder), "zip": ("--pack", archive)}
    rounds = [[start(*flags) for flags in ways.values()] for _ in range(16)]
    best = [min(times) for times in zip(*rounds[1:], strict=True)]
    for name, first, time in zip(ways, rounds[0], best, strict=True):
        print(f"{name}: {time:.3f} s, {time / best[0] - 1:+.0%}; the first time, {first:.2f} s")
