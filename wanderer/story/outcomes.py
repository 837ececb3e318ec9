"""What a GM writes down about one Leg, in either game."""

from wanderer.engine.library import Record


class Outcome(Record, frozen=True):
    result: str = ""
    way: str = ""
    # Names. These are for what the card's own ways do not cover.
    wronged: tuple[str, ...] = ()
    helped: tuple[str, ...] = ()
    deed: str = ""
    settled: tuple[str, ...] = ()
    notes: str = ""
