"""From `--rules`, `--crew`, `--journey` and `--after` to a road to work on, and back to a file."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer import games
from wanderer.content.library import FileLibrary
from wanderer.content.packs import Pack, recalled, remembered
from wanderer.engine.errors import BadFile, Refused
from wanderer.prep import Road

if TYPE_CHECKING:
    from wanderer.prep.records import Kept


class Opened(Struct):
    road: Road
    # The Journey's file, the crew file that was named, and the record that the road follows.
    source: Path | None = None
    crew: Path | None = None
    kept: "Kept | None" = None
    warnings: list[str] = []

    def with_crew(self, road: Road) -> Road:
        """With the crew as the record leaves them, unless another crew file was named."""
        kept = self.kept
        if kept is None or not kept.crew_path or (self.crew and not self.crew.samefile(kept.crew_path)):
            return road
        if not kept.entries:
            return replace(road, crew=kept.crew)
        return replace(road, crew=kept.keeper.crew_now(kept.past, road.journey), crew_recorded=True)

    def take_up_packs(self, library: FileLibrary, drawing: bool) -> None:
        """A Journey stands without the packs that it was made with, but new cards for it should be theirs."""
        if self.source and drawing:
            try:
                library.use(_packs(self.road.journey, self.source, library.shelf.packs, str(self.source)))
            except BadFile as error:
                self.warnings.append(f"{error} Going on without it.")

    def placed(self, road: Road, output: Path | None, library: FileLibrary) -> Road:
        """Saying where its record and its packs are, as seen from the file that it is written to."""
        if packs := remembered(library.shelf.packs):
            from wanderer.prep.records import relative

            packs = {
                name: path and relative(Path(path), output.parent if output else Path())
                for name, path in packs.items()
            }
            road = replace(road, journey=replace(road.journey, packs=packs))
        if self.kept is None:
            return road
        from wanderer.prep.records import relative

        record = relative(self.kept.path, output.parent if output else Path())
        return replace(road, journey=replace(road.journey, number=len(self.kept.entries) + 1, record=record))

    def refuse_overwriting(self, output: Path | None) -> None:
        if self.kept and output and self.kept.needs(output):
            raise Refused(f"The record needs {output} as it is. Give the new road a name of its own.")


def packs_of(kept: "Kept", given: Sequence[Pack]) -> list[Pack]:
    """A record's packs are those of its latest road."""
    last = kept.entries[-1] if kept.entries else None
    return _packs(last.week.road, last.path, given, str(kept.path)) if last else list(given)


def _packs(journey: Any, file: Path, given: Sequence[Pack], whose: str) -> list[Pack]:
    noted = {
        name: path and os.path.normpath(file.resolve().parent / path) for name, path in journey.packs.items()
    }
    own = recalled(noted, given, whose)
    return [*own, *(pack for pack in given if pack not in own)]


def opened(
    library: FileLibrary, rules: str | None, crew: Path | None, journey: str | None, after: Path | None = None
) -> Opened:
    found = Opened(Road(rules or games.RULES[0], None), None, crew)
    if crew or journey is not None:
        ruleset, setup = games.prepare(rules, crew, journey, library)
        found.road, rules = Road(ruleset.name, setup.journey, setup.crew), ruleset.name
        found.source = None if journey is None else games.find_journey(journey)
    if not (after or (found.source and found.road.journey.record)):
        return found
    from wanderer.prep.records import earlier_weeks, read_record, replayed

    if after:
        kept = read_record(after, library)
        if rules not in (None, kept.rules):
            raise BadFile(f"{after} is for {kept.rules}, but this game is {rules}.")
        kept.entries = kept.entries[: kept.place_of(found.source) if found.source else None]
        if not found.source:
            library.use(packs_of(kept, library.shelf.packs))
        found.kept = replayed(kept, library, crew)
    elif found.source:
        # The road stands by itself, so a record that has gone or is being edited does not stop the work.
        try:
            earlier = earlier_weeks(found.road.journey, found.source, library)
            found.kept = replayed(earlier, library, crew) if earlier and earlier.rules == rules else None
        except BadFile as error:
            found.warnings.append(str(error))
        if found.kept is None:
            found.warnings.append(
                f"This road follows {found.road.journey.record}, which cannot be read. Going on without it."
            )
    if found.kept:
        found.road = replace(found.road, rules=found.kept.rules, past=found.kept.past)
        found.road.crew = found.road.crew or found.kept.crew
        found.warnings += found.kept.warnings
    return found
