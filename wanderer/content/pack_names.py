"""Keeping two packs apart: an id or a table that an earlier pack has gets the later one's name in front."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer.content.table import slug
from wanderer.content.table_files import TableFile

# Fields that hold the id of another entry, perhaps with `:way` or `/scene` after it.
_REFERENCES = frozenset(
    (
        "thread",
        "follows",
        "seen",
        "adversary",
        "escort",
        "item",
        "gear",
        "extra_gear",
        "unless",
        "opened_with",
    )
)
# Fields whose keys may be `thread.fact`.
_FACTS = frozenset(("when", "then", "otherwise"))
_REFERENCE = re.compile(r"^((?:not )?)([^:/]+)")
_TAG = re.compile(r"#([^#.\[\]]+)([^#]*#)")


class Renaming(Struct, frozen=True):
    pack: str
    # Those that are taken, as `slug` gives them.
    ids: frozenset[str] = frozenset()
    tables: frozenset[str] = frozenset()

    def entry(self, record: Any) -> Any:
        return replace(self._within(record, ""), id=self._id(record.id))

    def table(self, name: str) -> str:
        return f"{slug(self.pack)}-{name}" if head(name) in self.tables else name

    def table_file(self, file: TableFile) -> TableFile:
        tables = {
            key if file.prefix else self.table(key): replace(
                table,
                name=self.table(table.name),
                prefix=self.table(table.prefix),
                rows=[self._tags(row) for row in table.rows],
            )
            for key, table in file.tables.items()
        }
        return replace(file, prefix=self.table(file.prefix), tables=tables)

    def _id(self, id: str) -> str:
        return f"{slug(self.pack)}-{id}" if slug(id) in self.ids else id

    def _tags(self, text: str) -> str:
        return _TAG.sub(lambda tag: f"#{self.table(tag[1])}{tag[2]}", text)

    def _key(self, key: Any, field: str) -> Any:
        if field in _FACTS and "." in key:
            owner, _, fact = key.rpartition(".")
            return f"{self._id(owner)}.{fact}"
        # A draw may be named after the table that it rolls.
        return self.table(key) if field in ("draw", "words") else key

    def _within(self, value: Any, field: str) -> Any:
        if isinstance(value, str):
            if field in _REFERENCES:
                return _REFERENCE.sub(lambda found: found[1] + self._id(found[2]), value)
            return self._tags(value)
        if isinstance(value, tuple):
            return tuple(self._within(item, field) for item in value)
        if isinstance(value, Mapping):
            return {
                self._key(k, field): self._within(v, k if field == "when" else "") for k, v in value.items()
            }
        if isinstance(value, Struct):
            return replace(value, **{f: self._within(getattr(value, f), f) for f in value.__struct_fields__})
        return value


def head(name: str) -> str:
    """What a table shares with the others of its file, if the file has a prefix."""
    return slug(name).partition("/")[0]
