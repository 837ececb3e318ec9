"""Who a road is prepared for, and whose Pursuit goes on it."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.engine.words import pick
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import Theme
from wanderer.wasteland.prep.people import meant
from wanderer.wasteland.state.campaign import Campaign, Stage

if TYPE_CHECKING:
    from wanderer.wasteland.creation.crew_file import CrewFile
    from wanderer.wasteland.creation.sheet import Sheet

# The rulebook's numbers are for a crew of four.
USUAL_SIZE = 4


class Party(Struct):
    """A crew as it would set out. With no crew file there is nobody in it."""

    stage: Stage
    # Those whose Pursuits the players wrote, as against ones that were filled in.
    seekers: list[Character] = []
    filled_in: bool = False
    # From a record: the roads behind them, whose Pursuits were on those, and the Stores a head to come.
    roads: list[JourneyFile] = []
    pursued: list[str] = []
    supplied: int = 0
    # Who died on the last of them.
    lost: list[str] = []
    # By each character's id, what their player wrote.
    sheets: "dict[int, Sheet]" = {}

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
    sheets = {c.id: sheet for c, sheet in zip(stage.state.crew, file.sheets, strict=True)}
    return Party(stage, seekers, not all(sheet.scores or sheet.now for sheet in file.sheets), sheets=sheets)


def with_pursuit(file: JourneyFile, party: Party, seed: str, wanted: str = "") -> JourneyFile:
    """`wanted`'s, or else whoever's the file names if they are in the crew, or else the next in turn."""
    if not party.crew:
        return replace(file, pursuit_of=wanted, pursuit="") if wanted else file
    names = [character.name for character in party.crew]
    if wanted:
        wanted = meant(wanted, names) or pick(wanted, names, "character")
    named = [c for c in party.crew if c.name.casefold() == (wanted or file.pursuit_of).casefold()]
    turns = {name: turn for turn, name in enumerate(party.pursued)}
    longest = min(turns.get(c.name, -1) for c in party.crew)
    waiting = [c for c in party.crew if turns.get(c.name, -1) == longest]
    # Of those, one whose player wrote it goes first.
    written = [c for c in waiting if c.id in {seeker.id for seeker in party.seekers}]
    owner = stream(seed, "deck", "pursuit").choice(named or written or waiting)
    return replace(file, pursuit_of=owner.name, pursuit=owner.pursuit)


def pursuit_themes(library: Library, file: JourneyFile) -> set[Theme]:
    if not file.pursuit:
        return set()
    from wanderer.wasteland.components.pursuits import themes_of

    return themes_of(library, file.pursuit)


def names_in_use(party: Party, file: JourneyFile) -> set[str]:
    """Those that nobody new should be given: the crew's, and any on this road or an earlier one."""
    taken = {*party.names, *party.stage.state.names}
    for road in (*party.roads, file):
        people = [part.name for piece in (*road.cards, *road.threads) for part in piece.cast.values()]  # type: ignore[attr-defined]
        taken |= {road.origin, road.destination, *(card.place for card in road.cards)}
        taken |= {word for name in (*people, road.waiting.partition(",")[0]) for word in name.split()}
    return taken
