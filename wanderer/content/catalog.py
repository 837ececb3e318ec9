"""Every table and grammar rule by name, the user's over ours."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path

from wanderer.content.dice import read_dice
from wanderer.content.problems import Problem
from wanderer.content.table import Table, slug
from wanderer.content.table_files import TableFile
from wanderer.engine.errors import Refused
from wanderer.engine.words import listed


class Index:
    """The names of the tables in some files. A later file wins."""

    def __init__(self, files: Iterable[TableFile]) -> None:
        self.exact: dict[str, Table] = {}
        for file in files:
            start = f"{file.prefix}/" if file.prefix else ""
            self.exact |= {start + slug(key): table for key, table in file.tables.items()}
            self.exact |= {start + key: table for key, table in file.tables.items()}
            self.exact |= {table.name: table for table in file.tables.values()}

    def get(self, name: str) -> Table | None:
        return self.exact.get(name) or self.exact.get(slug(name))

    def loosely(self, name: str) -> Table | None:
        """The one table with this title, or whose name ends this way. More than one is refused."""
        # A Datasworn id is a fair way to name its table.
        wanted = slug(name.rpartition(":")[2] if "/" in name else name).replace("/oracles/", "/")
        found = self._endings.get(wanted) or self._titles.get(wanted) or {}
        if len(found) > 1:
            some = list(found) if len(found) <= 8 else [*list(found)[:7], f"{len(found) - 7} more"]
            raise Refused(f"{name} could be {listed(some, 'or')}. Give more of the name.")
        return next(iter(found.values()), None)

    @cached_property
    def _endings(self) -> dict[str, dict[str, Table]]:
        found: dict[str, dict[str, Table]] = defaultdict(dict)
        for name, table in self.exact.items():
            parts = slug(name).split("/")[-10:]
            for start in range(len(parts)):
                found["/".join(parts[start:])][table.name] = table
        return found

    @cached_property
    def _titles(self) -> dict[str, dict[str, Table]]:
        found: dict[str, dict[str, Table]] = defaultdict(dict)
        for table in self.exact.values():
            if table.title:
                found[slug(table.title)][table.name] = table
        return found


class Catalog:
    """`prefixes` has each of the user's files with its prefix. One that has a prefix is read on demand."""

    def __init__(
        self,
        ours: Index,
        prefixes: Mapping[Path, str],
        read: Callable[[Path], TableFile],
        warn: Callable[[Iterable[Problem]], None],
    ) -> None:
        self.ours = ours
        self._prefixes, self._read, self._warn = prefixes, read, warn
        self._known = set(prefixes.values())
        self._indexes: dict[str | None, Index] = {}
        self._found: dict[tuple[str, str], Table | None] = {}

    def find(self, name: str, prefix: str = "") -> Table | None:
        if (name, prefix) not in self._found:
            table = self._found[name, prefix] = self._search(name, prefix)
            self._warn(table.notes if table else ())
        return self._found[name, prefix]

    def names(self) -> list[str]:
        return list(self.tables())

    def tables(self) -> dict[str, Table]:
        found = {
            table.name: table for index in (self.ours, self._index(None)) for table in index.exact.values()
        }
        return {name: self._search(name, "") or table for name, table in found.items()}

    def _search(self, name: str, prefix: str) -> Table | None:
        if prefix:
            own = self._index(prefix).exact
            if table := own.get(f"{prefix}/{name}") or own.get(f"{prefix}/{slug(name)}"):
                return table
        first = slug(name).partition("/")[0]
        table = self._index("").get(name)
        if first in self._known and first:
            table = self._index(first).get(name) or table
        if table := table or self.ours.get(name):
            return table
        return None if read_dice(name) else self._index(None).loosely(name)

    def _index(self, prefix: str | None) -> Index:
        """The user's files that have this prefix, or all of them."""
        if prefix not in self._indexes:
            files = [self._read(path) for path, own in self._prefixes.items() if prefix in (own, None)]
            for file in files:
                self._warn(file.problems)
            self._indexes[prefix] = Index(files)
        return self._indexes[prefix]
