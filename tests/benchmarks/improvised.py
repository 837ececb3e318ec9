"""How varied improvised Legs are. `improvised.py N` also prints N of them, for reading."""

import sys
from random import Random

from msgspec.structs import replace

from wanderer.content.library import FileLibrary
from wanderer.story.world import World
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.circumstances import SEASONS
from wanderer.wasteland.cards.parts import parts_of
from wanderer.wasteland.cards.regions import regions_in_force
from wanderer.wasteland.gm.improvising import Improviser


def improvised(library, count, seed=0):
    """Each is made with no memory of the others, in a region and a season drawn by lot."""
    rng, regions = Random(seed), list(regions_in_force(library))
    for _ in range(count):
        maker = Improviser(library, rng.choice(regions), rng.choice(SEASONS), World(), (), rng)
        yield maker.leg(lambda card: not card.after)


def masked(card, library, rng):
    """Its situation, with one name for every person and one for every place."""
    cast = {key: replace(part, name="N N", pronoun="she") for key, part in card.cast.items()}
    return worded(replace(card, cast=cast, place="P"), library, rng, set()).situation


if __name__ == "__main__":
    library, rng = FileLibrary(), Random(0)
    shown, seed = (int(word) for word in [*sys.argv[1:], "0", "0"][:2])
    cards = list(improvised(library, 1000, seed))
    for number, card in enumerate(cards[:shown], 1):
        told = worded(card, library, rng, set())
        print(f"{number}. {told.title} ({' '.join(parts_of(card.id))})\n{told.situation} {told.problem}")
        print(*(f"  {way.do} [{way.toll}]" for way in told.ways if not way.opened_by), sep="\n")
    print(len({masked(card, library, rng) for card in cards}), "different situations in 1,000")
    print(len({card.id for card in cards}), "different sets of trouble, place and person")
    print(len({parts_of(card.id)[0] for card in cards}), "troubles")
