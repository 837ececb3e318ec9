"""The packs in force, as one library sees them: their files, their names, and what they leave of ours."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
from msgspec.structs import replace

from wanderer.content.cache import read_entries
from wanderer.content.files import read_document, read_text, without_header
from wanderer.content.folders import built_in, built_in_files
from wanderer.content.pack_names import Renaming, head
from wanderer.content.packs import Pack
from wanderer.content.problems import Problem, Problems
from wanderer.content.table import slug
from wanderer.content.table_files import TableFile, read_table_file
from wanderer.content.user_files import Stamps, label
from wanderer.content.yaml_text import parse_yaml

_ERRANDS = "wasteland/party-pursuits"
_THREADS = "wasteland/threads"
# The errands whose words the player gives, and the arrivals for any errand. These tell of no setting.
_NEUTRAL = re.compile(r"own|own-.+|arrivals")
# A standalone pack with fewer errands than this is lent plain ones, which fit any setting.
_FEWEST_ERRANDS = 6
# The kinds that tell of our own setting.
_STORY = ("wasteland/cards", _THREADS, _ERRANDS)


class Shelf:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = list(packs)
        self.standalone = any(pack.manifest.standalone for pack in packs)
        self.owners: dict[Path, Pack] = {}
        # Their name in the cache.
        self.key = f"packs/{crc32(ascii([os.path.abspath(pack.source) for pack in packs]).encode()):08x}"
        self._tables: dict[str, Renaming] = {}
        self._entries: dict[str, Renaming] = {}

    def stamps(self) -> Stamps:
        found = [(path, stamp, pack) for pack in self.packs for path, stamp in pack.files().items()]
        self.owners = {path: pack for path, _, pack in found}
        return {path: stamp for path, stamp, _ in found}

    def forget(self) -> bool:
        """After an edit. True if tables that were read may now go by other names."""
        self._tables, self._entries = {}, {}
        return len(self.packs) > 1

    def prefix(self, path: Path, prefix: str) -> str:
        return renaming.table(prefix) if (renaming := self._table_renaming(path)) else prefix

    def table_file(self, path: Path, file: TableFile) -> TableFile:
        return renaming.table_file(file) if (renaming := self._table_renaming(path)) else file

    def entry(self, path: Path, record: Any) -> Any:
        return renaming.entry(record) if (renaming := self._entry_renaming(path)) else record

    def shown(self, problem: Problem) -> Problem:
        pack = self.owners.get(Path(problem.file))
        return pack.shown(problem) if pack else problem

    def sets_aside(self, kind: str, theirs: Iterable[str]) -> bool:
        """Whether the built-in entries of a kind are left out, and the user's with them.

        `theirs` are the kinds that the packs have. Dungeonpunk cannot improvise: it keeps a deck they lack.
        """
        deck = kind.startswith("dungeonpunk/") and kind.endswith(("dangers", "discoveries", "destinations"))
        return self.standalone and (kind in _STORY or (deck and kind in theirs))

    def under(self, kind: str, schema: type, ours: dict[str, Any]) -> dict[str, Any]:
        """What the files are laid over: as much of ours as the packs leave, and what they declare."""
        if self.standalone and any(pack.manifest.regions for pack in self.packs if pack.manifest.standalone):
            if kind == "wasteland/regions":
                ours = {id: replace(region, walked=False) for id, region in ours.items()}
            elif kind.startswith("wasteland/improvised-"):
                ours = {id: part for id, part in ours.items() if not part.regions}
        return ours | {
            raw["id"]: msgspec.convert(raw, schema) for p in self.packs for raw in p.declared(kind)
        }

    def lend(
        self, kind: str, schema: type, entries: dict[str, Any], ours: Callable[[], dict[str, Any]]
    ) -> None:
        """Make up what a standalone pack needs in order to be played."""
        if self.standalone and kind == _ERRANDS:
            plain = read_entries(kind, [built_in("tables") / "packs" / "_plain-errands.yaml"], schema)
            anywhere = sum(not (errand.regions or errand.seasons) for errand in entries.values())
            for id in list(plain)[: max(0, _FEWEST_ERRANDS - anywhere)]:
                entries.setdefault(id, plain[id])
        if self.standalone and kind in (_ERRANDS, _THREADS):
            entries |= {
                id: entry for id, entry in ours().items() if _NEUTRAL.fullmatch(id) and id not in entries
            }

    def _table_renaming(self, path: Path) -> Renaming | None:
        """None for a file that has nothing to change."""
        if len(self.packs) < 2 or path not in self.owners:
            return None
        if not self._tables:
            taken: set[str] = set()
            for pack in self.packs:
                files = (read_table_file(path) for path, kind in self._kinds(pack) if not kind)
                names = {head(table.name) for file in files for table in file.tables.values()}
                self._tables[pack.name] = Renaming(pack.name, tables=frozenset(names & taken))
                taken |= names
        return self._tables[self.owners[path].name]

    def _entry_renaming(self, path: Path) -> Renaming | None:
        if self._table_renaming(path) is None:
            return None
        if not self._entries:
            taken: set[tuple[str, str]] = set()
            for pack in self.packs:
                ids = set(self._ids(pack))
                # Two changes to one of the rules' own entries are house rules, and the later stands.
                both = (
                    id
                    for kind, id in ids & taken
                    if not _NEUTRAL.fullmatch(id) and (kind in _STORY or id not in _our_ids(kind))
                )
                self._entries[pack.name] = replace(self._tables[pack.name], ids=frozenset(both))
                taken |= ids
        return self._entries[self.owners[path].name]

    def _kinds(self, pack: Pack) -> list[tuple[Path, str]]:
        return [(path, label(path).kind) for path, owner in self.owners.items() if owner is pack]

    def _ids(self, pack: Pack) -> Iterator[tuple[str, str]]:
        for path, kind in self._kinds(pack):
            # A file that cannot be read is reported when its kind is loaded.
            with suppress(Problems):
                body = (
                    without_header(parse_yaml(read_text(path), str(path), []), str(path))[1] if kind else {}
                )
                raws = next((value for key, value in body.items() if key.casefold() == "entries"), None)
                for raw in raws if isinstance(raws, list) else ():
                    fields = (
                        {key.casefold(): value for key, value in raw.items()} if isinstance(raw, dict) else {}
                    )
                    yield kind, slug(str(fields.get("id") or fields.get("title")))


def _our_ids(kind: str) -> set[str]:
    paths = built_in_files(kind)
    return {
        raw["id"] for path in paths if path.is_file() for raw in read_document(path)[1].get("entries", ())
    }
