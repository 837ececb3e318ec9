"""From a Journey file and a crew file to the deck."""

from wanderer.engine.library import Library
from wanderer.export.deck import Deck
from wanderer.export.wasteland.journey import wasteland_deck
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.prep.party import party_of


def road_deck(library: Library, file: JourneyFile, crew: CrewFile | None) -> Deck:
    return wasteland_deck(library, file, party_of(library, crew), crew.sheets if crew else ())
