"""Our larger tables and any packs', kept parsed between runs. Parsing cards would take most of a start-up."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
from msgspec.inspect import type_info

from wanderer.content.convert import convert
from wanderer.content.files import read_document, write_whole
from wanderer.content.folders import cache_folder
from wanderer.engine.errors import BadFile

# Below this many bytes of YAML, finding the cache costs more than it saves.
_WORTH_KEEPING = 10_000


def read_settings(kind: str, path: Path) -> Any:
    """The settings in a built-in file, as plain data for the user's to be laid over."""
    if path.stat().st_size < _WORTH_KEEPING:
        return read_document(path)[1]["settings"]
    return kept(kind, [path.read_bytes()], Any, lambda: read_document(path)[1]["settings"])


def read_entries(kind: str, paths: Sequence[Path], schema: type) -> dict[str, Any]:
    """The entries in built-in files, by id.

    A copy is used only if it was made from these very bytes, for these very fields and defaults.
    """
    if sum(path.stat().st_size for path in paths) < _WORTH_KEEPING:
        return _parsed(paths, schema)
    sources = [shape_of(schema), *(path.read_bytes() for path in paths)]
    entries: dict[str, Any] = kept(kind, sources, dict[str, schema], lambda: _parsed(paths, schema))  # type: ignore[valid-type]
    return entries


@cache
def shape_of(schema: type) -> bytes:
    return repr(type_info(schema)).encode()


def kept(name: str, sources: Iterable[bytes], schema: Any, make: Callable[[], Any]) -> Any:
    """What `make` gives, or the copy of it under this name if that was made from the same sources."""
    digest = sha256()
    for source in sources:
        digest.update(b"%d:" % len(source))
        digest.update(source)
    copy, seal = cache_folder() / name.replace("/", "-"), digest.digest()
    with suppress(OSError, ValueError, msgspec.DecodeError):
        held = memoryview(copy.read_bytes())
        body = held[len(seal) + 4 :]
        if held[: len(seal) + 4] == _sealed(seal, body):
            return msgspec.json.decode(body, type=schema)
    made = make()
    with suppress(OSError, BadFile, UnicodeError):
        data = msgspec.json.encode(made)
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_whole(copy, _sealed(seal, data) + data, force=True)
    return made


def _sealed(seal: bytes, body: bytes | memoryview) -> bytes:
    return seal + crc32(body).to_bytes(4)


def _parsed(paths: Sequence[Path], schema: type) -> dict[str, Any]:
    return {
        raw["id"]: convert(raw, schema, str(path))
        for path in paths
        for raw in read_document(path)[1]["entries"]
    }
