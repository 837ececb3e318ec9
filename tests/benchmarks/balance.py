"""Prints the tables in docs/balance.md, from `wanderer simulate`.

python tests/benchmarks/balance.py [RUNS]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

POLICIES = ("sensible", "strongest", "best-odds", "quick", "slow", "starve", "enter", "random")
SHARES = {
    "met": "Count met",
    "door": "Door made",
    "well": "Both",
    "lost_early": "Count lost with three Legs to go",
    "worn": "Tracks below Steady",
}
PACES = ("fast", "average", "careful")
# Each is the default crew's first Journey, with these of the GM's numbers changed.
SITUATIONS = {
    "The Door is a day short": "count: 4, spare_days: -1",
    "The usual four days to spare": "count: 6, spare_days: 4",
    "A high Count, with time and food": "count: 7, spare_days: 9, stores_a_head: 8",
}


def simulate(flags, house_rules=""):
    with tempfile.TemporaryDirectory() as home:
        if house_rules:
            (Path(home) / "tables").mkdir()
            text = f"format: 1\nkind: wasteland/gm\nsettings: {{crews: {{4: {{{house_rules}}}}}}}\n"
            (Path(home) / "tables" / "gm.yaml").write_text(text)
        command = [sys.executable, "-m", "wanderer", "simulate", "--seed", "1", "--json", *flags.split()]
        return json.loads(subprocess.check_output(command, env=os.environ | {"WANDERER_HOME": home}))


def row(*cells):
    print("|", " | ".join(f"{c:.1%}" if isinstance(c, float) else str(c) for c in cells), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def main():
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    campaigns = f"--runs {runs} --journeys 5 --pace average"
    heading("Policy", *SHARES.values())
    for policy in POLICIES:
        report = simulate(f"{campaigns} --policy {policy}")
        row(f"`{policy}`", *(report[key] for key in SHARES))
    # A Journey's own figure rests on one Journey a campaign, so it takes more campaigns.
    by_journey = simulate(f"--runs {2 * runs} --journeys 5 --pace average")["by_journey"]
    heading("Journey", *range(1, 6))
    row("`sensible` meets the Count", *(journey["met"] for journey in by_journey))
    heading("Crew size", *range(1, 7))
    row("`sensible` meets the Count", *(simulate(f"{campaigns} --crew-size {n}")["met"] for n in range(1, 7)))
    heading("Situation", "Settings", *(pace.title() for pace in PACES))
    for name, rules in SITUATIONS.items():
        shares = (simulate(f"--runs {2 * runs} --pace {pace}", rules)["well"] for pace in PACES)
        row(name, f"`{rules}`", *shares)


if __name__ == "__main__":
    main()
