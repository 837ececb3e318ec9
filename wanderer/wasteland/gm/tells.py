"""What the player is told before a roll: a tell in words, since the DT is hidden."""

from bisect import bisect
from operator import attrgetter

from msgspec import Struct

from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character
from wanderer.wasteland.gm.deck import stops_ahead

_TELLS = ("long odds", "poor odds", "fair odds", "good odds", "very good odds")
_EDGES = (0.25, 0.45, 0.62, 0.8)
_MIDDLES = (0.15, 0.36, 0.54, 0.71, 0.88)
_HAVEN = attrgetter("haven")


def tell(play: Play, chance: float) -> str:
    return f"{chance:.0%}" if play.state.show_odds else _TELLS[bisect(_EDGES, chance)]


def as_told(chance: float) -> float:
    """The chance that a player could infer from the tell. Policies get this, never the exact one."""
    return _MIDDLES[bisect(_EDGES, chance)]


class Outlook(Struct):
    """The status bar and the sheets, as a question's `facts`."""

    crew: list[Character]
    stores: int
    salvage: int
    # Legs after this one, passes still needed (a guess, if the Count is hidden), and days to spare.
    legs_left: int
    needed: int
    spare_days: int
    haven_ahead: bool
    journeys_left: int


def outlook(play: Play) -> Outlook:
    state, journey = play.state, play.state.road
    ahead = stops_ahead(play)
    count = len(journey.road) * 5 // 8 if journey.terms.hide_count else journey.count
    return Outlook(
        state.crew,
        state.stores,
        state.salvage,
        len(ahead),
        count - journey.passed,
        journey.spare_days,
        any(map(_HAVEN, ahead)),
        state.journeys - state.begun,
    )
