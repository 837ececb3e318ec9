"""Random characters who suit each other."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.engine.words import one_line
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.creation.filling import filled
from wanderer.wasteland.creation.joining import join, rehearsal
from wanderer.wasteland.creation.sheet import Sheet
from wanderer.wasteland.creation.temperament import traits_for
from wanderer.wasteland.names import LONGEST_NAME


def random_crew(library: Library, seed: str, size: int) -> CrewFile:
    stage = rehearsal(library)
    sheets = []
    for place in range(size):
        sheets.append(newcomer(library, f"{seed}|{place}", stage.state.crew))
        join(stage, sheets[-1])
    return CrewFile(tuple(sheets))


def newcomer(
    library: Library, seed: str, crew: Sequence[Character], spoken_for: Collection[str] = ()
) -> Sheet:
    """Somebody with a Role, Trade and Skills that the crew lacks, as far as there are any."""
    names = [c.name for c in crew]
    sheet = filled(library, Sheet(unused_name(library, stream(seed, "name"), names)), seed, crew)
    traits = traits_for(library, sheet, [id for character in crew for id in character.traits])
    # A sheet follows from its name, and must not change with whom the story happens to have named.
    return replace(sheet, name=unused_name(library, stream(seed, "name"), names, spoken_for), traits=traits)


def unused_name(
    library: Library, rng: Random, crew: Collection[str], spoken_for: Collection[str] = ()
) -> str:
    """Where it can, with an initial of its own, so that one letter picks the character at a prompt."""
    taken = {name.casefold() for name in (*crew, *spoken_for)}
    initials = {name[:1].casefold() for name in crew}
    for attempt in range(40):
        name = one_line(library.expand(rng.choice(("#name_she#", "#name_he#")), rng))[:LONGEST_NAME].strip()
        if name and name.casefold() not in taken and (attempt >= 20 or name[0].casefold() not in initials):
            return name
    # The user's own table of names may be shorter than the crew.
    return next(name for n in range(1, len(taken) + 2) if (name := f"Stranger {n}").casefold() not in taken)
