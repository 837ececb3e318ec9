"""Dungeonpunk's balance by size of party: python tests/benchmarks/parties.py [RUNS]

`wanderer simulate --crew-size` plays one party of each size. This plays many, so no one sheet decides.
"""

import sys

from wanderer.content.library import FileLibrary
from wanderer.dungeonpunk.crew import random_crew
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.dungeonpunk.settings import ready_crew
from wanderer.engine.chance import stream
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.simulate.dungeonpunk import POLICIES, measure

LIBRARY = FileLibrary()


def expedition(crew, policy, seed):
    game, rng = Game(RULESET, LIBRARY, prose=False), stream(seed, "policy")
    events = game.begin(seed, Setup(crew, journeys=1))
    while question := game.question:
        events += game.answer("no" if question.key == "again" else POLICIES[policy](question, rng))
    return measure(events)[0]


def row(label, policy, crews):
    runs = [expedition(crew, policy, f"1/{run}") for run, crew in enumerate(crews)]
    counts = [
        sum(run["in_time"] * run["arrived_whole"] for run in runs),
        sum(run["in_time"] for run in runs),
        sum(run["arrived"] for run in runs),
        sum(run["deaths"] > 0 for run in runs),
    ]
    print(f"| {label} | `{policy}` |", *(f"{count / len(runs):.0%} |" for count in counts), flush=True)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 2000
    print("| Party | Policy | In time with nobody dead | In time | Arrives | Somebody dies |")
    print("|---|---|---|---|---|---|")
    for size in (1, 2, 3, 4):
        row(f"Random, of {size}", "sensible", [random_crew(LIBRARY, str(run), size) for run in range(runs)])
    for policy in POLICIES:
        row("The ready three", policy, [ready_crew(LIBRARY)] * runs)
