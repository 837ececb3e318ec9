"""Play seeded random Wasteland campaigns, checking invariants and save/load equality at every prompt.

python -m tests.benchmarks.campaigns [--campaigns 200] [--first 0]
"""

import argparse
import sys
import traceback
from collections import Counter

from tests.random_play import play_randomly
from tests.wasteland.meddling import play_meddling
from wanderer.content.library import FileLibrary
from wanderer.engine.ruleset import Setup
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.ruleset import RULESET


def stage(library, seed, tally):
    """Each crew size meets each way of getting a crew, of rolling and of playing."""
    size, turn = seed % 6 + 1, seed // 6
    crew = RULESET.random_crew(library, str(seed), size) if turn % 2 else ready_crew(library, size)
    setup, manual = Setup(None if turn % 7 == 6 else crew), turn % 5 == 4
    tally["with a crew got in play" if setup.crew is None else f"with a crew of {size}"] += 1
    tally["with real dice"] += manual
    if turn % 3 == 2:
        tally["with commands, undo and awkward names"] += 1
        play_meddling(library, seed, setup, manual)
        return
    events = Counter(event.type for event in play_randomly(RULESET, library, seed, setup, manual))
    for type in ("arrival", "encounter", "death", "crew_lost"):
        tally[f"{type} events, in the campaigns without commands"] += events[type]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    library, tally, failed = FileLibrary(), Counter(), []
    for seed in range(given.first, given.first + given.campaigns):
        try:
            stage(library, seed, tally)
        except Exception:
            failed.append(seed)
            print(f"Seed {seed}: {traceback.format_exc(limit=-3)}", file=sys.stderr)
    print(f"{given.campaigns} campaigns. Crashes, dead ends or broken invariants: {failed or 'none'}.")
    for what, count in sorted(tally.items()):
        print(f"{count:5} {what}")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
