"""How the Journey stands, as a policy is told it."""

from msgspec import Struct

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.state.campaign import Stage, stops_ahead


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


def outlook(stage: Stage) -> Outlook:
    state, journey = stage.state, stage.state.this_journey
    ahead = stops_ahead(stage)
    count = len(journey.stops) * 5 // 8 if journey.terms.hide_count else journey.count
    return Outlook(
        state.crew,
        state.stores,
        state.salvage,
        len(ahead),
        count - journey.passed,
        journey.spare_days,
        any(stop.haven for stop in ahead),
        state.journeys - state.begun,
    )
