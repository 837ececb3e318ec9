"""What the flags of `wanderer road` do to a Wasteland Journey."""

from typing import cast

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import pick
from wanderer.prep import Prep, Road, Wishes
from wanderer.wasteland.cards.card import Pile
from wanderer.wasteland.cards.circumstances import Season
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.regions import regions_in_force
from wanderer.wasteland.components.terms import KINDS
from wanderer.wasteland.prep import shaping
from wanderer.wasteland.prep.building import Order, build_journey
from wanderer.wasteland.prep.party import party_of, with_pursuit
from wanderer.wasteland.prep.pressure import under_pressure, with_count


def _shape(library: Library, road: Road, wishes: Wishes) -> JourneyFile:
    party = party_of(library, road.crew)
    file: JourneyFile | None = road.journey
    if file is None:
        piles: dict[str, Pile] = {**{kind: kind for kind in KINDS}, "pursuit": "pursuit"}
        kinds = [piles[pick(word, piles, "kind of Leg")] for word in wishes.kind_words]
        region = None if wishes.region is None else pick(wishes.region, regions_in_force(library), "region")
        # The command line offers no others.
        season = cast(Season | None, wishes.season)
        order = Order(wishes.legs, kinds, region, season, wishes.deck)
        file = build_journey(library, wishes.seed, order, party)
    else:
        wishes.refuse("This Journey already has its cards.", "kinds", "region", "season")
        if file.legs:
            wishes.refuse("This Journey is a fixed road.", "legs", "deck")
        elif wishes.deck:
            wishes.refuse("With --deck, the Journey's deck is kept as it is.", "legs")
        elif wishes.redraw or wishes.swap or wishes.pin:
            raise Refused(
                "This Journey is a deck. Add --deck to change its cards, or deal it to a file first."
            )
        file = _as_written(library, road)
    if wishes.pressure is not None:
        file = under_pressure(library, file, wishes.pressure, party.size)
    if file.deck and not wishes.deck:
        file = shaping.dealt(library, file, wishes.seed, party, wishes.legs)
    file = shaping.pin(file, wishes.pinned)
    if wishes.redraw:
        file = shaping.redraw(library, file, wishes.seed, party, wishes.redrawn)
    for first, second in wishes.swap:
        file = shaping.swap(file, first, second)
    return file


def _as_written(library: Library, road: Road) -> JourneyFile:
    file = shaping.expanded(library, road.journey)
    return with_pursuit(file, party_of(library, road.crew), file.title)


def _changes(before: JourneyFile, after: JourneyFile) -> list[str]:
    """The Legs of a fixed road that were replaced or moved."""
    if not before.legs:
        return []
    pairs = zip((*before.legs, *before.spare), (*after.legs, *after.spare), strict=True)
    return [
        f"Leg {number} is now {new.title}" + (f": {new.teaser}." if new.teaser else ".")
        for number, (old, new) in enumerate(pairs, 1)
        if old.id != new.id
    ]


PREP = Prep(_shape, with_count, _as_written, _changes)
