"""Who a road is prepared for, and whose Pursuit goes on it."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import Theme
from wanderer.wasteland.state.campaign import Campaign, Stage

if TYPE_CHECKING:
    from wanderer.wasteland.creation.crew_file import CrewFile

# The rulebook's numbers are for a crew of four.
USUAL_SIZE = 4


class Party(Struct):
    """A crew as it would set out. With no crew file there is nobody in it."""

    stage: Stage
    # Those whose Pursuits the players wrote, as against ones that were filled in.
    seekers: list[Character] = []
    filled_in: bool = False

    @property
    def crew(self) -> list[Character]:
        return self.stage.state.crew

    @property
    def size(self) -> int:
        return len(self.crew) or USUAL_SIZE

    @property
    def names(self) -> set[str]:
        return {word for character in self.crew for word in character.name.split()}


def party_of(library: Library, file: "CrewFile | None") -> Party:
    stage = Stage(Campaign(), library, "", prose=False)
    if file is None:
        return Party(stage)
    # Crew building is slow to import, and most roads are made without a crew.
    from wanderer.wasteland.creation.crew_file import enlist

    enlist(stage, file)
    seekers = [c for c, sheet in zip(stage.state.crew, file.sheets, strict=True) if sheet.pursuit]
    return Party(stage, seekers, not all(sheet.scores or sheet.now for sheet in file.sheets))


def with_pursuit(file: JourneyFile, party: Party, seed: str) -> JourneyFile:
    """The Pursuit stays with whoever the file names, if they are in the crew."""
    if not party.crew:
        return file
    named = [c for c in party.crew if c.name.casefold() == file.pursuit_of.casefold()]
    owner = stream(seed, "deck", "pursuit").choice(named or party.seekers or party.crew)
    return replace(file, pursuit_of=owner.name, pursuit=owner.pursuit)


def pursuit_themes(library: Library, file: JourneyFile) -> set[Theme]:
    if not file.pursuit:
        return set()
    from wanderer.wasteland.components.pursuits import themes_of

    return themes_of(library, file.pursuit)
