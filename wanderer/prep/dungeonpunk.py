"""What the flags of `wanderer road` do to a Dungeonpunk expedition."""

from wanderer.dungeonpunk import prep
from wanderer.dungeonpunk.cards import Journey
from wanderer.engine.library import Library
from wanderer.prep import Prep, Road, Wishes


def _shape(library: Library, road: Road, wishes: Wishes) -> Journey:
    wishes.refuse(
        "A Dungeonpunk road is a destination and its decks.", "kinds", "region", "season", "pressure"
    )
    if road.journey:
        wishes.refuse("This Journey already has its cards.", "legs")
    journey = road.journey or prep.build_journey(library, wishes.seed, wishes.legs, wishes.count)
    if wishes.redrawn is None:
        journey = prep.redraw_all(journey, library, wishes.seed, [number - 1 for number in wishes.pinned])
    else:
        wishes.refuse("A Dungeonpunk file keeps no pins, so they work only beside --redraw all.", "pin")
        for number in wishes.redrawn:
            journey = prep.redraw(journey, library, wishes.seed, number - 1)
    for first, second in wishes.swap:
        journey = prep.swap(journey, first - 1, second - 1)
    return journey


PREP = Prep(_shape, prep.with_progress)
