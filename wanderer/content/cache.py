"""Our own larger tables, kept parsed between runs. Parsing the cards would take most of a start-up."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
from msgspec.inspect import type_info

from wanderer.content.convert import convert
from wanderer.content.files import read_document, write_whole
from wanderer.content.folders import cache_folder
from wanderer.engine.errors import BadFile

# Below this many bytes of YAML, finding the cache costs more than it saves.
_WORTH_KEEPING = 100_000


def read_entries(kind: str, paths: Sequence[Path], schema: type) -> dict[str, Any]:
    """The entries in built-in files, by id.

    A copy is used only if it was made from these very bytes, for these very fields and defaults.
    """
    if sum(path.stat().st_size for path in paths) < _WORTH_KEEPING:
        return _parsed(paths, schema)
    shape = repr(type_info(schema)).encode()
    source = blake2b(b"".join([shape, *(path.read_bytes() for path in paths)])).digest()
    copy = cache_folder() / kind.replace("/", "-")
    with suppress(OSError, ValueError, msgspec.DecodeError):
        held = copy.read_bytes()
        seal, body = held[: len(source)], held[len(source) :]
        if seal == blake2b(source + body).digest():
            entries: dict[str, Any] = msgspec.json.decode(body, type=dict[str, schema])  # type: ignore[valid-type]
            return entries
    entries = _parsed(paths, schema)
    body = msgspec.json.encode(entries)
    with suppress(OSError, BadFile):
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_whole(copy, blake2b(source + body).digest() + body, force=True)
    return entries


def _parsed(paths: Sequence[Path], schema: type) -> dict[str, Any]:
    return {
        raw["id"]: convert(raw, schema, str(path))
        for path in paths
        for raw in read_document(path)[1]["entries"]
    }
