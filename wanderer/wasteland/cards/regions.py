"""The kinds of country that a road can run through: ours, a user's and a pack's."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import astuple

from wanderer.engine.library import Library, Record
from wanderer.engine.words import suggestion
from wanderer.story.conditions import split
from wanderer.wasteland.cards.circumstances import Region

_PREPOSITIONS = ("in", "on", "at", "along", "among", "across", "under", "beyond", "by", "below", "above")
# Country that one is on, and not in.
_SURFACES = ("coast", "shore", "flat", "plain", "moor", "steppe", "ice", "road", "plateau", "sea", "river")


class RegionEntry(Record, frozen=True):
    id: Region
    # "in the hills", or just "the frozen coast".
    phrase: str
    # False for one that cards and Journeys may name, but where no new road is laid.
    walked: bool = True


def all_regions(library: Library) -> Mapping[str, RegionEntry]:
    return library.entries("wasteland/regions", RegionEntry)


def regions_in_force(library: Library) -> dict[str, str]:
    """Where new roads are laid, each with words that can follow a season: `hills` is "in the hills"."""
    every = all_regions(library).values()
    return {region.id: located(region.phrase) for region in [r for r in every if r.walked] or every}


def region_phrase(library: Library, region: str, otherwise: str = "") -> str:
    """The same words for any region. A Journey file made with a pack brings its own, as `otherwise`."""
    known = all_regions(library).get(region)
    return located(otherwise or (known.phrase if known else f"the {region}"))


def located(phrase: str) -> str:
    words = phrase.casefold().split() or [""]
    if words[0] in _PREPOSITIONS:
        return phrase
    return f"{'on' if words[-1].removesuffix('s') in _SURFACES else 'in'} {phrase}"


def unknown_regions(record: Struct, library: Library) -> list[str]:
    """What is wrong with each region that a record names, in `regions` or in a `when` at any depth."""
    known = list(all_regions(library))
    wrong = dict.fromkeys(name for name in _named([record]) if name not in known)
    whose = f"{id}: " if (id := getattr(record, "id", "")) else ""
    return [f'{whose}there is no region "{name}". {suggestion(name, known)}' for name in wrong]


def _named(parts: Iterable[object]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, tuple):
            yield from _named(part)
        elif isinstance(part, Struct):
            yield from getattr(part, "regions", ())
            yield from filter(None, [getattr(part, "region", "")])
            for names in split(getattr(part, "when", {}).get("region", ())):
                yield from names
            yield from _named(field for field in astuple(part) if isinstance(field, tuple))
