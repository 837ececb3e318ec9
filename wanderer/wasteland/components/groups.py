"""A setting's own names for the six groups.

The rules, the cards and the saves keep the rulebook's names. They are changed as the words are shown.
"""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.library import Library, Record
from wanderer.engine.words import capital
from wanderer.wasteland.components.terms import GROUPS, Group

T = TypeVar("T")

_OURS = re.compile(rf"\b({'|'.join(group.title().removesuffix('s') for group in GROUPS)})s?\b")


class GroupName(Record, frozen=True):
    id: Group
    name: str


def group_names(library: Library) -> dict[str, str]:
    """Those that differ from the rulebook's, by id. A line that needs "the" has it already."""
    entries = library.entries("wasteland/groups", GroupName).values()
    names: dict[str, str] = {g.id: capital(re.sub(r"(?i)^the ", "", g.name)) for g in entries}
    return {id: name for id, name in names.items() if name and name != id.title()}


def renamed(shown: T, names: Mapping[str, str]) -> T:
    """Every text in a record, with these names for the groups. Ids are in lower case, and stay."""
    if not names:
        return shown
    value: Any = shown
    if isinstance(value, str):
        value = _OURS.sub(lambda found: _name(found, names), value)
    elif type(value) in (list, tuple):
        value = type(value)(renamed(item, names) for item in value)
    elif isinstance(value, dict):
        value = {key: renamed(item, names) for key, item in value.items()}
    elif isinstance(value, Struct):
        # A question's `facts` are for policies, and may be the state itself.
        fields = (f for f in value.__struct_fields__ if f != "facts" or isinstance(value.facts, list | tuple))  # type: ignore[attr-defined]
        value = replace(value, **{field: renamed(getattr(value, field), names) for field in fields})
    changed: T = value
    return changed


def as_ids(typed: str, names: Mapping[str, str]) -> str:
    """A typed line with the rulebook's word for each group that it names."""
    ids = {name.casefold(): id for id, name in names.items()}
    theirs = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return (
        re.sub(rf"(?<!\w)(?:the )?({theirs})(?!\w)", lambda found: ids[found[1]], typed.casefold())
        if ids
        else typed
    )


def _name(found: re.Match[str], names: Mapping[str, str]) -> str:
    name = names.get(f"{found[1].lower()}s")
    if name is None:
        return found[0]
    return name if found[0].endswith("s") else re.sub(r"(?<=[^aeiosu])s$", "", name)
