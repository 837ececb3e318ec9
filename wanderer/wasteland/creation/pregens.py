"""The five pregens, of whom the first four are the ready crew."""

from msgspec.structs import astuple

from wanderer.engine.library import Library
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.creation.filling import filled
from wanderer.wasteland.creation.legality import sheet_problems, signed
from wanderer.wasteland.creation.sheet import Sheet

READY = 4
_SIXTH = Sheet("Lathrop", trade="Deputy", role="speaker", abilities=("easy-manner",))


class Pregen(Sheet, frozen=True, kw_only=True):
    id: str

    def problems(self, library: Library) -> list[str]:
        return signed(self, sheet_problems(library, self))


def pregens(library: Library) -> list[Sheet]:
    entries = library.entries("wasteland/pregens", Pregen).values()
    return [filled(library, Sheet(*astuple(pregen)[:-1])) for pregen in entries]


def ready_crew(library: Library, size: int = READY) -> CrewFile:
    """The same people every time, up to six."""
    sheets = pregens(library)
    return CrewFile(tuple(sheets[:size] if size <= len(sheets) else [*sheets, filled(library, _SIXTH)]))
