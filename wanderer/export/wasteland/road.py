"""From a Journey file and a crew file to the deck."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.export.deck import Deck
from wanderer.export.slots import in_print
from wanderer.export.wasteland.journey import wasteland_deck
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.creation.sheet import Sheet
from wanderer.wasteland.prep.party import Party, party_of

if TYPE_CHECKING:
    from wanderer.wasteland.prep.replay import Past


def road_deck(library: Library, file: JourneyFile, crew: CrewFile | None, past: "Past | None" = None) -> Deck:
    """With `past`, `crew` is what that record has made of the players' own file."""
    party = party_of(library, crew)
    sheets = _as_written(past) if past else list(party.sheets.values())
    lead, part = _detour(past.party if past else party, file) if party.crew else ("", None)
    lead = lead or library.expand("#clue#", stream(file.title, "prose", "clue"))
    return wasteland_deck(library, in_print(file, {}, {"clue": lead}), party, sheets, part)


def _as_written(past: "Past") -> list[Sheet]:
    """A Pursuit that the record gives is the player's own too."""
    renewed = {
        arrived.pursuit.strip()
        for trip in past.trips
        for arrived in trip.told.crew.values()
        if not isinstance(arrived, str)
    }
    sheets = ((c, past.party.sheets[c.id]) for c in past.party.crew)
    return [replace(sheet, pursuit=c.pursuit) if c.pursuit in renewed else sheet for c, sheet in sheets]


def _detour(party: Party, file: JourneyFile) -> tuple[str, Scene | None]:
    # These bring in play, which a road with no crew can do without.
    from wanderer.wasteland.prep.detour import lead_ahead, part_ahead
    from wanderer.wasteland.prep.starting import rehearsing, start_on

    start_on(party := rehearsing(party, ""), file)
    return lead_ahead(party.stage), part_ahead(party.stage, file)
