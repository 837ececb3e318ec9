"""Our tables with the user's and any packs' over them, each kind loaded when it is first asked for."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from wanderer.content.cache import kept, read_entries, read_settings, shape_of
from wanderer.content.catalog import Catalog, Index
from wanderer.content.convert import convert
from wanderer.content.folders import built_in, built_in_files
from wanderer.content.game_data import Overlay
from wanderer.content.grammar import Expander, Stuck
from wanderer.content.packs import Pack
from wanderer.content.problems import Problem
from wanderer.content.shelf import Shelf
from wanderer.content.sparing import Sparing
from wanderer.content.table_files import TABLE_KINDS, TableFile, read_table_file
from wanderer.content.user_files import Label, Stamps, label, stamps
from wanderer.engine.words import suggestion

T = TypeVar("T")

# The built-in entries of each kind. Every library shares them, so they are not to be changed.
_OURS: dict[tuple[str, type], dict[str, Any]] = {}


class FileLibrary:
    """`user` is the user's tables folder, or None for our content alone.

    `packs` are laid over both. `also` are files from anywhere, laid over all, and `encoding` is theirs.
    """

    def __init__(
        self,
        user: Path | None = None,
        also: Sequence[Path] = (),
        encoding: str | None = None,
        packs: Sequence[Pack] = (),
    ) -> None:
        self.user = user
        self.shelf = Shelf(packs)
        # Entries that a Journey file has brought from a pack, by kind, as plain data.
        self.brought: dict[str, list[Any]] = {}
        # Mistakes in the user's files, which were skipped. Drivers show and clear these.
        self.warnings: list[Problem] = []
        # Where each of the user's entries is, by kind and id, once its kind is loaded.
        self.origins: dict[str, dict[str, tuple[str, int]]] = {}
        self._also, self._encoding = also, encoding
        # Every one that has been told, as it was found.
        self.warned: dict[Problem, None] = {}
        self._loaded: dict[str, Any] = {}
        self._stamps: Stamps | None = None
        self._labels: dict[Path, Label] = {}
        self._files: dict[Path, TableFile] = {}
        self._catalog: Catalog | None = None
        self._strict = False

    def entries(self, kind: str, schema: type[T]) -> Mapping[str, T]:
        found: dict[str, T] | None = self._loaded.get(kind)
        if found is None:
            ours = {} if self._sets_aside(kind) else _our_entries(kind, schema)
            found = self._loaded[kind] = self.shelf.under(kind, schema, ours)
            found |= {raw["id"]: convert(raw, schema, "the Journey") for raw in self.brought.get(kind, ())}
            self._lay(kind, schema, found)
            self.shelf.lend(kind, schema, found, lambda: _our_entries(kind, schema))
        return found

    def from_packs(self, kind: str, schema: type[T]) -> tuple[T, ...]:
        """The entries of a kind that would be missing or different without the packs."""
        entries = self.entries(kind, schema)
        ids = {id for id, (file, _) in self.origins[kind].items() if Path(file) in self.shelf.owners}
        ids |= {raw["id"] for pack in self.shelf.packs for raw in pack.declared(kind)}
        ids |= {raw["id"] for raw in self.brought.get(kind, ())}
        return tuple(entry for id, entry in entries.items() if id in ids)

    def use(self, packs: Sequence[Pack]) -> None:
        """In place of the packs that it was made with."""
        if list(packs) != self.shelf.packs:
            self.shelf, self._stamps, self._catalog = Shelf(packs), None, None
            self._files.clear()
            self._loaded.clear()

    def bring(self, entries: Mapping[str, list[Any]]) -> None:
        self.brought |= entries
        self._loaded.clear()

    def settings(self, kind: str, schema: type[T]) -> T:
        found: T | None = self._loaded.get(kind)
        if found is None:
            (path,) = built_in_files(kind)
            ours = _our_settings(kind, path)
            self._loaded[kind] = convert(ours, schema, str(path))
            with self._overlay(kind, schema) as overlay:
                overlay.lay_settings(ours, lambda record: self._loaded.update({kind: record}))
            return self.settings(kind, schema)
        return found

    def expand(self, text: str, rng: Random, values: Mapping[str, str] | None = None) -> str:
        """A table of the user's that fails is set aside for this line, and ours is used if we have one."""
        if "#" not in text:
            return text
        tables = Sparing(self.catalog)
        while True:
            try:
                said = Expander(tables, rng, values).result(text)
            except Stuck as error:
                tables.set_aside(error, self._strict)
                continue
            self.warn(tables.problems)
            return said

    def refresh(self) -> None:
        """Forget what came from files that have since been edited, added or deleted."""
        if self._stamps is None or (now := self._stamps_now()) == self._stamps:
            return
        if self.shelf.forget():
            self._files.clear()
        for path in {path for path, _ in now.items() ^ self._stamps.items()}:
            self._labels.pop(path, None)
            self._files.pop(path, None)
            self.warned = {problem: None for problem in self.warned if problem.file != str(path)}
        self._stamps, self._catalog = now, None
        self._loaded.clear()

    @property
    def catalog(self) -> Catalog:
        if self._catalog is None:
            prefixes = {
                path: self.shelf.prefix(path, held.prefix)
                for path, held in self.labels().items()
                if not held.kind
            }
            self._catalog = Catalog(_our_index(), prefixes, self.table_file, self.warn)
            self.warn(problem for file in our_table_files() for problem in file.problems)
        return self._catalog

    def labels(self) -> dict[Path, Label]:
        """The user's files in the order that they are laid down, with what each holds."""
        if self._stamps is None:
            self._stamps = self._stamps_now()
        named = {path.resolve() for path in self._also}
        paths = [*(path for path in self._stamps if not named or path.resolve() not in named), *self._also]
        for path in paths:
            if path not in self._labels:
                kind = self._labels.setdefault(path, label(path, self._encoding_of(path))).kind
                if kind and kind not in game_kinds():
                    self.warn([Problem(str(path), 0, _unknown_kind(kind))])
        return {path: self._labels[path] for path in paths}

    def table_file(self, path: Path) -> TableFile:
        if path not in self._files:
            self._files[path] = self.shelf.table_file(path, read_table_file(path, self._encoding_of(path)))
        return self._files[path]

    @contextmanager
    def strictly(self) -> Iterator[None]:
        """While records are being checked, a tag that cannot be expanded is an error."""
        was, self._strict = self._strict, True
        try:
            yield
        finally:
            self._strict = was

    def warn(self, problems: Iterable[Problem]) -> None:
        """Each mistake is told once, and again when its file changes."""
        for problem in problems:
            if problem not in self.warned:
                self.warned[problem] = None
                self.warnings.append(self.shelf.shown(problem))

    def _stamps_now(self) -> Stamps:
        return (stamps(self.user) if self.user else {}) | self.shelf.stamps()

    def _sets_aside(self, kind: str) -> bool:
        theirs = (held.kind for path, held in self.labels().items() if path in self.shelf.owners)
        return self.shelf.sets_aside(kind, theirs)

    def _lay(self, kind: str, schema: Any, entries: dict[str, Any]) -> None:
        """Checking a pack's cards takes far longer than a start should, so what came of it is kept."""
        before = set(entries)

        def laid() -> Any:
            with self._overlay(kind, schema) as overlay:
                overlay.lay_entries(entries)
            theirs = {id: entries[id] for id in entries if id in overlay.origins}
            return theirs, sorted(before - set(entries)), overlay.origins, overlay.problems

        if any(path in self.shelf.owners for path in self._paths(kind)):
            held = tuple[dict[str, schema], list[str], dict[str, tuple[str, int]], list[Problem]]
            outcome = kept(f"{self.shelf.key}-{kind}", self._sources(schema), held, laid)
        else:
            outcome = laid()
        theirs, removed, self.origins[kind], problems = outcome
        entries |= theirs
        for id in removed:
            entries.pop(id, None)
        self.warn(problems)

    def _sources(self, schema: type) -> Iterator[bytes]:
        """All that the checks of an entry can depend on."""
        yield shape_of(schema)
        others = {
            path: stamp for path, stamp in (self._stamps or {}).items() if path not in self.shelf.owners
        }
        manifests = [pack.manifest for pack in self.shelf.packs]
        yield ascii((_our_stamps(), others, manifests, self.brought)).encode()
        for path in (*self.shelf.owners, *self._also):
            yield os.fsencode(path)
            with suppress(OSError):
                yield path.read_bytes()

    def _paths(self, kind: str) -> list[Path]:
        paths = [path for path, held in self.labels().items() if held.kind == kind]
        if self._sets_aside(kind):
            return [path for path in paths if path in self.shelf.owners or path in self._also]
        return paths

    @contextmanager
    def _overlay(self, kind: str, schema: type) -> Iterator[Overlay]:
        paths = {path: self._encoding_of(path) for path in self._paths(kind)}
        drafts = [str(path) for path in (*self.shelf.owners, *self._also)]
        overlay = Overlay(kind, schema, paths, self, drafts, self.shelf.entry)
        with self.strictly():
            yield overlay
        self.warn(overlay.problems)

    def _encoding_of(self, path: Path) -> str | None:
        return self._encoding if path in self._also else None


@cache
def game_kinds() -> list[str]:
    """Such as `wasteland/cards` and `wasteland/gm`."""
    places = (place for place in built_in("tables").glob("*/*") if place.is_dir() or place.suffix == ".yaml")
    return sorted(
        f"{place.parent.name}/{place.stem}"
        for place in places
        if place.parent.name not in (*TABLE_KINDS, "packs")
    )


@cache
def our_table_files() -> list[TableFile]:
    paths = [path for kind in TABLE_KINDS for path in built_in_files(kind)]
    # The names and dates of the code beside this file stand for the way that tables are read.
    code = [(path.name, path.stat().st_mtime) for path in sorted(Path(__file__).parent.glob("*.py"))]
    sources = [ascii((paths, code)).encode(), *(path.read_bytes() for path in paths)]
    files: list[TableFile] = kept("tables", sources, list[TableFile], lambda: [*map(read_table_file, paths)])
    return files


def _our_entries(kind: str, schema: type) -> dict[str, Any]:
    if (kind, schema) not in _OURS:
        _OURS[kind, schema] = read_entries(kind, built_in_files(kind), schema)
    return _OURS[kind, schema]


@cache
def _our_settings(kind: str, path: Path) -> Any:
    return read_settings(kind, path)


@cache
def _our_stamps() -> str:
    """This file's date stands for the version of the checks."""
    return ascii([os.path.getmtime(__file__), *stamps(built_in("tables")).values()])


@cache
def _our_index() -> Index:
    return Index(our_table_files())


def _unknown_kind(kind: str) -> str:
    if kind.endswith(("/crew", "/journey")):
        return "A Journey belongs in the journeys folder, and a crew is given with --crew. Move this file."
    return f"There is no kind {kind}. {suggestion(kind, [*TABLE_KINDS, *game_kinds()])}"
