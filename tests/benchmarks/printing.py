"""How roads print: the pages of a sheet and of a deck, and how many Legs fit one card.

python tests/benchmarks/printing.py [ROADS]
"""

import sys
from collections import Counter
from io import BytesIO
from itertools import cycle

from pypdf import PdfReader

from wanderer import games
from wanderer.export.deck import is_shuffled
from wanderer.export.formats import deck_of, written
from wanderer.export.pdf.cards import faces_of_piles
from wanderer.prep import Road, Wishes, shaped
from wanderer.prep.wasteland_record import KEEPER
from wanderer.story.outcomes import Outcome, Week
from wanderer.wasteland.cards.scene import all_threads


def first_roads(library, rules, roads):
    for seed in map(str, range(roads)):
        crew = games.ruleset(rules).random_crew(library, seed, 4)
        yield shaped(library, Road(rules, None, crew), Wishes(seed))


def saga_weeks(library, rules, roads):
    """Five weeks of each saga in turn, with every Leg passed by its first way."""
    sagas = cycle(thread.id for thread in all_threads(library).values() if thread.role == "saga")
    for number in range(roads):
        if number % 5 == 0:
            crew, saga, weeks = games.ruleset(rules).random_crew(library, str(number), 4), next(sagas), []
        past = KEEPER.replay(library, crew, weeks)
        road = shaped(
            library, Road(rules, None, crew, past), Wishes(str(number), saga=None if weeks else saga)
        )
        yield Road(rules, road.journey, KEEPER.crew_now(past, road.journey), past, crew_recorded=True)
        legs = {leg.id: Outcome("passed", leg.ways[0].id if leg.ways else "") for leg in road.journey.legs}
        weeks.append(Week(road.journey, KEEPER.told("", legs=legs)))


def measure(library, rules, roads, dealing):
    found = {name: Counter() for name in ("cards a Leg", "smallest type on a Leg", "consequences")}
    for road in dealing(library, rules, roads):
        deck = deck_of(library, road)
        for layout, paper in (("sheet", "a4"), ("sheet", "letter"), ("cards", "a4")):
            pages = PdfReader(BytesIO(written(deck, "pdf", paper, layout)[0])).pages
            found.setdefault(f"pages, {layout}, {paper}", Counter())[len(pages)] += 1
        legs = [pile for pile in deck.piles if pile.role in ("dealt", "reserve")]
        for faces in faces_of_piles(legs, is_shuffled(deck)):
            found["cards a Leg"][len(faces) // 2] += 1
            sizes = (line.size for f in faces for column in f.columns for line in column if not line.ruled)
            found["smallest type on a Leg"][min(sizes)] += 1
        found["consequences"][sum(len(p.cards) for p in deck.piles if p.role == "consequences")] += 1
    print(f"{rules}, {roads} {dealing.__name__.replace('_', ' ')} for a crew of four")
    for name, counts in found.items():
        print(f"  {name}: {', '.join(f'{value} ({times}x)' for value, times in sorted(counts.items()))}")


if __name__ == "__main__":
    for rules, dealing in (
        ("wasteland", first_roads),
        ("wasteland", saga_weeks),
        ("dungeonpunk", first_roads),
    ):
        measure(games.user_library(), rules, int(sys.argv[1]) if sys.argv[1:] else 100, dealing)
