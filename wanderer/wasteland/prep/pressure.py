"""The terms of a prepared road: its Count, the slack in its Door, and the Stores it starts with."""

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import counted, pick
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.settings import gm_rules, usual_count

# For a Journey with no pressures of its own: days added to the Door, and Stores a head.
PRESSURES = {"low": (2, 1), "medium": (0, 0), "high": (-2, -1)}


class Terms(Struct, frozen=True):
    count: int
    spare_days: int
    stores_a_head: int


def terms_of(library: Library, file: JourneyFile, size: int) -> Terms:
    usual = gm_rules(library).for_crew(size)
    return Terms(
        file.count or usual_count(library, size, file.length),
        usual.spare_days if file.spare_days is None else file.spare_days,
        usual.stores_a_head if file.stores_a_head is None else file.stores_a_head,
    )


def with_count(file: JourneyFile, count: int) -> JourneyFile:
    """One Count for the road, so any choice of pressures goes."""
    if count > file.length:
        raise Refused(f"A Count of {count} cannot be met in {counted(file.length, 'Leg')}.")
    return replace(file, count=count, pressures=())


def under_pressure(library: Library, file: JourneyFile, name: str, size: int) -> JourneyFile:
    if not file.pressures:
        days, stores = PRESSURES[pick(name, PRESSURES, "pressure")]
        usual = gm_rules(library).for_crew(size)
        return replace(
            file,
            spare_days=min(99, max(-9, usual.spare_days + days)),
            stores_a_head=min(99, max(0, usual.stores_a_head + stores)),
        )
    own = {pressure.id: pressure for pressure in file.pressures}
    chosen = own[pick(name, own, "pressure")]
    given = {field: getattr(chosen, field) for field in ("deal", "count", "spare_days", "stores_a_head")}
    return replace(file, pressures=(), **{field: n for field, n in given.items() if n is not None})
