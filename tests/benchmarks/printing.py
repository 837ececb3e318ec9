"""How roads print: the pages of a sheet and of a deck, and how many Legs fit one card.

python tests/benchmarks/printing.py [ROADS]
"""

import sys
from collections import Counter
from io import BytesIO

from pypdf import PdfReader

from wanderer import games
from wanderer.export.formats import deck_of, written
from wanderer.export.pdf.cards import faces_of_piles
from wanderer.prep import Road, Wishes, shaped


def measure(library, rules, roads):
    found = {name: Counter() for name in ("cards a Leg", "smallest type on a Leg", "consequences")}
    for seed in map(str, range(roads)):
        crew = games.ruleset(rules).random_crew(library, seed, 4)
        deck = deck_of(library, shaped(library, Road(rules, None, crew), Wishes(seed)))
        for layout, paper in (("sheet", "a4"), ("sheet", "letter"), ("cards", "a4")):
            pages = PdfReader(BytesIO(written(deck, "pdf", paper, layout)[0])).pages
            found.setdefault(f"pages, {layout}, {paper}", Counter())[len(pages)] += 1
        for faces in faces_of_piles([pile for pile in deck.piles if pile.role in ("dealt", "reserve")]):
            found["cards a Leg"][len(faces) // 2] += 1
            sizes = (line.size for f in faces for column in f.columns for line in column if not line.ruled)
            found["smallest type on a Leg"][min(sizes)] += 1
        found["consequences"][sum(len(p.cards) for p in deck.piles if p.role == "consequences")] += 1
    print(f"{rules}, {roads} roads for a crew of four")
    for name, counts in found.items():
        print(f"  {name}: {', '.join(f'{value} ({times}x)' for value, times in sorted(counts.items()))}")


if __name__ == "__main__":
    for rules in games.RULES:
        measure(games.user_library(), rules, int(sys.argv[1]) if sys.argv[1:] else 100)
