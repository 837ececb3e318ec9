"""Our tables with the user's over them, each kind loaded when it is first asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from wanderer.content.cache import read_entries
from wanderer.content.catalog import Catalog, Index
from wanderer.content.convert import convert
from wanderer.content.files import read_document
from wanderer.content.folders import built_in
from wanderer.content.game_data import Overlay
from wanderer.content.grammar import Expander, Stuck
from wanderer.content.markup import escaped
from wanderer.content.problems import Problem
from wanderer.content.table import Table
from wanderer.content.table_files import TABLE_KINDS, TableFile, read_table_file
from wanderer.content.user_files import Label, Stamps, label, stamps
from wanderer.engine.words import suggestion

T = TypeVar("T")


class FileLibrary:
    """`user` is the user's tables folder, or None for our content alone.

    `also` are files from anywhere, laid over both, and `encoding` is theirs.
    """

    def __init__(
        self, user: Path | None = None, also: Sequence[Path] = (), encoding: str | None = None
    ) -> None:
        self.user = user
        # Mistakes in the user's files, which were skipped. Drivers show and clear these.
        self.warnings: list[Problem] = []
        # Where each of the user's entries is, by kind and id, once its kind is loaded.
        self.origins: dict[str, dict[str, tuple[str, int]]] = {}
        self._also, self._encoding = also, encoding
        self._warned: set[Problem] = set()
        self._ours: dict[str, Any] = {}
        self._loaded: dict[str, Any] = {}
        self._stamps: Stamps | None = None
        self._labels: dict[Path, Label] = {}
        self._files: dict[Path, TableFile] = {}
        self._catalog: Catalog | None = None
        self._strict = False

    def entries(self, kind: str, schema: type[T]) -> Mapping[str, T]:
        found: dict[str, T] | None = self._loaded.get(kind)
        if found is None:
            if kind not in self._ours:
                self._ours[kind] = read_entries(kind, built_in_files(kind), schema)
            found = self._loaded[kind] = dict(self._ours[kind])
            with self._overlay(kind, schema) as overlay:
                overlay.lay_entries(found)
            self.origins[kind] = overlay.origins
        return found

    def settings(self, kind: str, schema: type[T]) -> T:
        found: T | None = self._loaded.get(kind)
        if found is None:
            (path,) = built_in_files(kind)
            if kind not in self._ours:
                self._ours[kind] = read_document(path)[1]["settings"]
            self._loaded[kind] = convert(self._ours[kind], schema, str(path))
            with self._overlay(kind, schema) as overlay:
                overlay.lay_settings(self._ours[kind], lambda record: self._loaded.update({kind: record}))
            return self.settings(kind, schema)
        return found

    def expand(self, text: str, rng: Random, values: Mapping[str, str] | None = None) -> str:
        """A table of the user's that fails is set aside for this line, and ours is used if we have one."""
        if "#" not in text:
            return text
        tables = _Sparing(self.catalog)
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
        if self._stamps is None or self.user is None or (now := stamps(self.user)) == self._stamps:
            return
        for path in {path for path, _ in now.items() ^ self._stamps.items()}:
            self._labels.pop(path, None)
            self._files.pop(path, None)
            self._warned = {problem for problem in self._warned if problem.file != str(path)}
        self._stamps, self._catalog = now, None
        self._loaded.clear()

    @property
    def catalog(self) -> Catalog:
        if self._catalog is None:
            prefixes = {path: held.prefix for path, held in self.labels().items() if not held.kind}
            self._catalog = Catalog(_our_index(), prefixes, self.table_file, self.warn)
            self.warn(problem for file in our_table_files() for problem in file.problems)
        return self._catalog

    def labels(self) -> dict[Path, Label]:
        """The user's files in the order that they are laid down, with what each holds."""
        if self._stamps is None:
            self._stamps = stamps(self.user) if self.user else {}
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
            self._files[path] = read_table_file(path, self._encoding_of(path))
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
            if problem not in self._warned:
                self._warned.add(problem)
                self.warnings.append(problem)

    @contextmanager
    def _overlay(self, kind: str, schema: type) -> Iterator[Overlay]:
        paths = {path: self._encoding_of(path) for path, held in self.labels().items() if held.kind == kind}
        overlay = Overlay(kind, schema, paths, self, [str(path) for path in self._also])
        with self.strictly():
            yield overlay
        self.warn(overlay.problems)

    def _encoding_of(self, path: Path) -> str | None:
        return self._encoding if path in self._also else None


class _Sparing:
    """The catalog for one line of text, less the user's tables that have failed in it."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.problems: list[Problem] = []
        self._stand_ins: dict[str, Table] = {}
        self._used: list[Table] = []

    def find(self, name: str, prefix: str = "") -> Table | None:
        table = self.catalog.find(name, prefix)
        if table:
            table = self._stand_ins.get(table.name, table)
            self._used.append(table)
        return table

    def names(self) -> list[str]:
        return self.catalog.names()

    def set_aside(self, error: Stuck, strict: bool) -> None:
        """Raises the error if no table of the user's can be to blame."""
        ours = self.catalog.ours
        inside, before = (
            [table for table in tables if table.file and ours.get(table.name) is not table]
            for tables in (error.trail, self._used)
        )
        self._used = []
        replacing = [table for table in inside or before if ours.get(table.name)]
        if not replacing and (strict or not inside):
            raise error
        table = replacing[-1] if replacing else inside[0]
        words = escaped(table.name.rpartition("/")[2].replace("_", " ").replace("-", " "))
        self._stand_ins[table.name] = ours.get(table.name) or Table(table.name, [words])
        instead = "the built-in one is used" if replacing else "its name is used"
        self.problems.append(Problem(table.file, table.line, f"{table.name} failed, so {instead}. {error}"))


def built_in_files(kind: str) -> list[Path]:
    """A kind is the file `tables/KIND.yaml`, or the files in the folder `tables/KIND`."""
    place = built_in("tables") / kind
    return sorted(place.glob("*.yaml")) if place.is_dir() else [place.with_suffix(".yaml")]


@cache
def game_kinds() -> list[str]:
    """Such as `wasteland/cards` and `wasteland/gm`."""
    places = (place for place in built_in("tables").glob("*/*") if place.is_dir() or place.suffix == ".yaml")
    return sorted(
        f"{place.parent.name}/{place.stem}" for place in places if place.parent.name not in TABLE_KINDS
    )


@cache
def our_table_files() -> list[TableFile]:
    return [read_table_file(path) for kind in TABLE_KINDS for path in built_in_files(kind)]


@cache
def _our_index() -> Index:
    return Index(our_table_files())


def _unknown_kind(kind: str) -> str:
    if kind.endswith(("/crew", "/journey")):
        return "A Journey belongs in the journeys folder, and a crew is given with --crew. Move this file."
    return f"There is no kind {kind}. {suggestion(kind, [*TABLE_KINDS, *game_kinds()])}"
