"""Play seeded random campaigns of both games, typing commands, ideas and nonsense as well as answers.

python -m tests.benchmarks.campaigns [--campaigns 200] [--first 0]

Invariants are checked at every prompt, and that a save loads as it was at every tenth.
"""

import argparse
import sys
import traceback
from collections import Counter

from tests.wasteland.meddling import play_meddling
from wanderer import games
from wanderer.content.library import FileLibrary
from wanderer.engine.ruleset import Setup


def stage(library, seed, tally):
    """Each game and crew size meets each way of getting a crew and of rolling."""
    ruleset, size, turn = games.ruleset(games.RULES[seed % 2]), seed // 2 % 6 + 1, seed // 12
    setup = Setup(None if turn % 3 == 2 else ruleset.random_crew(library, str(seed), size))
    manual = turn % 5 == 4
    tally[f"of {ruleset.title}"] += 1
    tally["with a crew got in play"] += setup.crew is None
    tally["with real dice"] += manual
    play_meddling(library, seed, setup, manual, meddle=0.3, reload_every=10, ruleset=ruleset)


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
