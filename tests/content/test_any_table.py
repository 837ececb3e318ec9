"""A random table, written in each format and each untidy form, reads back with its odds or with a warning."""

import csv
import io
import json
import textwrap
from collections import Counter
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from wanderer.content.table_files import our_text

SEEDS = range(12)
DICE = {
    **{f"d{sides}": list(range(1, sides + 1)) for sides in (4, 6, 8, 12, 20, 100)},
    "2d6": [a + b for a, b in product(range(1, 7), repeat=2)],
    "d66": [10 * a + b for a, b in product(range(1, 7), repeat=2)],
}
WORDS = [
    "rope",
    "tar,",
    "wet",
    "Mara's",
    "lantern",
    "of",
    "the",
    "goat;",
    "café",
    "old",
    "well",
    "salt",
    "No",
]
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


class Row(NamedTuple):
    low: int
    high: int
    ways: int
    text: str

    @property
    def roll(self):
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    @property
    def printed(self):
        return "–".join(f"{end:02}"[-2:] for end in dict.fromkeys((self.low, self.high)))

    @property
    def dated(self):
        return (
            f"{self.high:02}-{MONTHS[self.low - 1]}"
            if self.low < min(self.high, 13) and self.high < 32
            else self.roll
        )


def random_table(rng):
    dice = rng.choice(list(DICE))
    totals = sorted(set(DICE[dice]))
    cuts = sorted(rng.sample(range(1, len(totals)), rng.randint(2, min(9, len(totals) - 1))))
    rows = []
    for start, end in zip([0, *cuts], [*cuts, len(totals)], strict=True):
        words = [
            rng.choice(["A", "Some", "The"]),
            *rng.choices(WORDS, k=rng.randint(0, 9)),
            rng.choice(["pit", "ox."]),
        ]
        if rng.random() < 0.2:
            words.insert(rng.randrange(1, len(words)), str(rng.randint(1, 30)))
        ways = sum(totals[start] <= total <= totals[end - 1] for total in DICE[dice])
        rows.append(Row(totals[start], totals[end - 1], ways, " ".join(words)))
    return dice, rows


def sheet(rows, mark=","):
    out = io.StringIO()
    csv.writer(out, delimiter=mark).writerows(rows)
    return out.getvalue()


def pipes(rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def lines(*parts):
    return "\n".join(part if isinstance(part, str) else "\n".join(part) for part in parts)


def ranged(rows):
    return [(row.roll, row.text) for row in rows]


def merged(dice, rows):
    totals = sorted(set(DICE[dice]))
    return [(n, row.text if n == row.low else "") for row in rows for n in totals if row.low <= n <= row.high]


def slipped(rows, slip):
    return [(slip(row) if row is rows[1] else row.roll, row.text) for row in rows]


def foundry(dice, rows):
    results = [{"range": [row.low, row.high], "description": f"<p>{row.text}</p>"} for row in rows]
    return json.dumps({"formula": dice, "results": results})


def datasworn(dice, rows):
    rows = [{"roll": {"min": row.low, "max": row.high}, "text": row.text} for row in rows]
    return json.dumps(
        {"datasworn_version": "0.1.0", "oracles": [{"_id": "o:p/t", "dice": dice, "rows": rows}]}
    )


# These leave no doubt, and must read back exactly and with no warning.
CLEAR = {
    "ours.yaml": lambda d, rows: lines(
        "tables:\n t:", f"  dice: {d}", (f'  {r.roll}: "{r.text}"' for r in rows)
    ),
    "foundry.json": foundry,
    "datasworn.json": datasworn,
    "tracery.json": lambda d, rows: json.dumps({"origin": [r.text for r in rows for _ in range(r.ways)]}),
    "headed.csv": lambda d, rows: sheet([(d, "Find"), *ranged(rows)]),
    "bare.csv": lambda d, rows: sheet(ranged(rows), ";"),
    "titled.csv": lambda d, rows: sheet(
        [("", "Shed", ""), (), ("", "Roll", "Find"), *(("", *r) for r in ranged(rows))]
    ),
    "ends.csv": lambda d, rows: sheet([("Min", "Max", "Find"), *((r.low, r.high, r.text) for r in rows)]),
    "weights.tsv": lambda d, rows: sheet([("Find", "Weight"), *((r.text, r.ways) for r in rows)], "\t"),
    "stacked.csv": lambda d, rows: sheet([(d, "Hats"), *ranged(rows), (), (d, "Boots"), *ranged(rows)]),
    "note.md": lambda d, rows: "Prose.\n\n" + pipes([(f"dice: {d}", "Find"), "--", *ranged(rows)]) + "\n^t",
    "unruled.md": lambda d, rows: pipes([(d, "Find"), *ranged(rows)]),
    "marked.md": lambda d, rows: pipes(
        [(d, "Find"), "--", *((f"**{r.roll}**", f"=={r.text}== %%x%%") for r in rows)]
    ),
    "pipes.txt": lambda d, rows: pipes([(d, "Find"), ("---", "---"), *ranged(rows)]),
    "carets.txt": lambda d, rows: lines(f"{r.text} ^{r.ways}" for r in rows),
    "list.txt": lambda d, rows: lines(f"{d} Finds", (f"{r.printed} {r.text}" for r in rows)),
    "dotted.txt": lambda d, rows: "\r\n\r\n".join(f"{r.roll}. {r.text} " for r in rows),
    "own-line.txt": lambda d, rows: "\n\n".join(f"{r.printed}\n\n{r.text}" for r in rows),
    "stacked.txt": lambda d, rows: lines(
        *(lines(f"{n} ({d})", map(" ".join, ranged(rows)), "") for n in "AB")
    ),
}
DOUBTFUL = {
    "untitled.txt": lambda d, rows: lines(map(" ".join, ranged(rows))),
    "wrapped.txt": lambda d, rows: lines(
        f"Shed\n{d} Find", (textwrap.fill(" ".join(r), 30) for r in ranged(rows))
    ),
    "narrow.txt": lambda d, rows: lines(textwrap.fill(" ".join(r), 16) for r in ranged(rows)),
    "wrapped.md": lambda d, rows: lines(f"{r.printed}\n{textwrap.fill(r.text, 30)}" for r in rows),
    "tabbed.txt": lambda d, rows: lines(f"{r.roll}\t{textwrap.fill(r.text, 30)}" for r in rows),
    "dates.csv": lambda d, rows: sheet([("Roll", "Find"), *((r.dated, r.text) for r in rows)]),
    "bare-dates.csv": lambda d, rows: sheet((r.dated, r.text) for r in rows),
    "merged.csv": lambda d, rows: sheet([(d, "Find"), *merged(d, rows)]),
    "thousands.csv": lambda d, rows: sheet(
        [("Find", "Weight"), *((r.text, f"{r.ways * 250:,}") for r in rows)]
    ),
    "unquoted.csv": lambda d, rows: lines(map(",".join, ranged(rows))),
    "half-typed.csv": lambda d, rows: sheet(slipped(rows, lambda r: f"{r.low}-")),
    "no-range.csv": lambda d, rows: sheet(slipped(rows, lambda r: "")),
    "mistyped.txt": lambda d, rows: lines(map(" ".join, slipped(rows, lambda r: f"{r.low}-,{r.high}"))),
}


@pytest.mark.parametrize("name", [*CLEAR, *DOUBTFUL])
def test_the_same_odds_or_a_warning(read, odds, name):
    exact = 0
    for seed in SEEDS:
        dice, rows = random_table(Random(f"{name} {seed}"))
        wanted = Counter()
        for row in rows:
            wanted[row.text] += row.ways / len(DICE[dice])
        text = (CLEAR | DOUBTFUL)[name](dice, rows)
        file = read(name, text)
        right = [pytest.approx(dict(wanted))] * (2 if "stacked" in name else 1)
        same = [odds(table) for table in file.tables.values()] == right
        exact += same
        assert (same and not file.all_problems()) if name in CLEAR else (same or file.all_problems()), text
        if same:
            assert [odds(table) for table in read("again.yaml", our_text(file)).tables.values()] == right
    # Warning of everything would pass the rest of this test.
    assert exact >= len(SEEDS) / 2 or name in ("half-typed.csv", "no-range.csv", "mistyped.txt", "tabbed.txt")
