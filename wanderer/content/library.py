"""The built-in tables, loaded a kind at a time when first asked for."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from wanderer.content.convert import convert
from wanderer.content.files import read_document
from wanderer.content.folders import built_in
from wanderer.content.grammar import Expander
from wanderer.content.problems import Problem
from wanderer.content.table import Table, slug

T = TypeVar("T")


class FileLibrary:
    """`user` is the user's tables folder, or None for our content alone."""

    def __init__(self, user: Path | None = None) -> None:
        self.user = user
        # Mistakes in the user's files, which were skipped. Drivers show and clear these.
        self.warnings: list[Problem] = []
        self._loaded: dict[str, Any] = {}

    def entries(self, kind: str, schema: type[T]) -> Mapping[str, T]:
        found: dict[str, T] | None = self._loaded.get(kind)
        if found is None:
            found = {}
            for path in built_in_files(kind):
                for raw in read_document(path)[1]["entries"]:
                    found[raw["id"]] = convert(raw, schema, str(path))
            self._loaded[kind] = found
        return found

    def settings(self, kind: str, schema: type[T]) -> T:
        found: T | None = self._loaded.get(kind)
        if found is None:
            (path,) = built_in_files(kind)
            found = self._loaded[kind] = convert(read_document(path)[1]["settings"], schema, str(path))
        return found

    def expand(self, text: str, rng: Random, values: Mapping[str, str] | None = None) -> str:
        return Expander(self, rng, values).result(text) if "#" in text else text

    def find(self, name: str, prefix: str = "") -> Table | None:
        return self._tables.get(slug(name))

    def names(self) -> list[str]:
        return list(self._tables)

    @cached_property
    def _tables(self) -> dict[str, Table]:
        rules: dict[str, list[str]] = {}
        for path in built_in_files("grammars"):
            rules |= read_document(path)[1]["rules"]
        for path in built_in_files("oracles"):
            rules |= read_document(path)[1]["tables"]
        return {slug(k): Table(k, [v] if isinstance(v, str) else v, varied=True) for k, v in rules.items()}


def built_in_files(kind: str) -> list[Path]:
    """A kind is the file `tables/KIND.yaml`, or the files in the folder `tables/KIND`."""
    place = built_in("tables") / kind
    return sorted(place.glob("*.yaml")) if place.is_dir() else [place.with_suffix(".yaml")]
