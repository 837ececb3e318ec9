"""Reading and writing the project's own kinds of file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

import msgspec
import yaml

from wanderer.content.convert import convert, folded
from wanderer.content.problems import Problem, Problems
from wanderer.content.yaml_text import Map, parse_yaml
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library, Record

R = TypeVar("R", bound=Record)

FORMAT = 1
LARGEST_FILE = 16_000_000
# A save, and the two files that stand beside one in play.
_SAVE_ENDINGS = (".wanderer", ".wanderer-journal", ".wanderer.lock")
# Where SQLite keeps a database's application id, and ours.
_SAVE_MARK = slice(68, 72), b"WNDR"


def read_text(path: Path, encoding: str = "utf-8-sig", mend: str = "Save it as UTF-8.") -> str:
    try:
        with path.open(encoding=encoding) as file:
            text = file.read(LARGEST_FILE + 1)
        if "\0" in text[:1000]:
            raise UnicodeError
    except OSError as error:
        raise Problems([Problem(str(path), 0, f"Cannot read it: {error.strerror}.")]) from None
    except UnicodeError:
        name = "UTF-8" if encoding == "utf-8-sig" else encoding
        why = _not_text(path) or f"This is not {name} text. {mend}"
        raise Problems([Problem(str(path), 0, why)]) from None
    if len(text) > LARGEST_FILE:
        raise Problems([Problem(str(path), 0, f"Over the size limit of {LARGEST_FILE // 10**6} MB.")])
    # An accent may be stored apart from its letter, and a keyboard types them as one.
    return normalize("NFC", text)


def _not_text(path: Path) -> str:
    """What to say of a file that no encoding would mend."""
    from zipfile import is_zipfile

    if _is_save(path):
        return "This is a save. To take its crew, use `wanderer crew --from`."
    return "This is a zip archive. Unpack it." if os.path.isfile(path) and is_zipfile(path) else ""


def read_document(path: Path) -> tuple[str, Map]:
    """Return a file's `kind`, which may be empty, and the rest of it. A newer format is refused."""
    return without_header(parse_yaml(read_text(path), str(path)), str(path))


def without_header(body: Any, file: str) -> tuple[str, Map]:
    if not isinstance(body, Map):
        raise Problems([Problem(file, 1, "Expected lines of `name: value`, starting with `format: 1`.")])
    header = {
        folded(key): str(body.pop(key)).strip() for key in list(body) if folded(key) in ("format", "kind")
    }
    version = header.get("format", str(FORMAT))
    if version != str(FORMAT):
        newer = version.isdecimal() and version.lstrip("0") not in ("", "1")
        reason = (
            "is from a newer wanderer. Upgrade to open it"
            if newer
            else f"is unknown. Write `format: {FORMAT}`"
        )
        raise Problems([Problem(file, 0, f"Format {version} {reason}.")])
    return header.get("kind", "").casefold(), body


def checked(body: Any, schema: type[R], library: Library, file: str) -> R:
    """Convert a record and run its own checks, or raise Problems."""
    record = convert(body, schema, file)
    if messages := record.problems(library):
        # A message about one of a file's cards or characters begins with its id or name.
        lists = [value for value in body.values() if isinstance(value, list)]
        parts = [part for value in lists for part in value if isinstance(part, Map)]
        lines = {str(part.get("id") or part.get("name")): part.line for part in parts}
        top = getattr(body, "line", 0)
        raise Problems([Problem(file, lines.get(said.partition(":")[0], top), said) for said in messages])
    return record


def document_text(kind: str, record: Record, compact: bool = True) -> str:
    """A record as YAML that `read_document` reads back. Unless `compact`, each value has one whole line."""
    body = {"format": FORMAT, "kind": kind, **msgspec.json.decode(msgspec.json.encode(record))}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    width, flow = (100, None) if compact else (10**6, False)
    return yaml.dump(
        body, Dumper=dumper, sort_keys=False, allow_unicode=True, width=width, default_flow_style=flow
    )


def refuse_existing(path: Path, force: bool) -> None:
    """`force` replaces an ordinary file, and never a save."""
    if _is_save(path):
        raise BadFile(f"{path} is the name of a save, which nothing may replace. Name another file.")
    if os.path.exists(path) and not os.path.isfile(path):
        raise BadFile(f"Cannot write {path}: it is a folder or a device. Name a file.")
    if os.path.lexists(path) and not force:
        raise BadFile(f"{path} already exists. Add --force to replace it.")


def _is_save(path: Path) -> bool:
    """By its name, which holds even if it is damaged, or by its header, since a save may have any name."""
    place, mark = _SAVE_MARK
    if path.name.lower().endswith(_SAVE_ENDINGS):
        return True
    if os.path.isfile(path):
        with suppress(OSError), path.open("rb") as file:
            header = file.read(place.stop)
            return header.startswith(b"SQLite") and header[place] == mark
    return False


def write_whole(path: Path, data: bytes | str, force: bool) -> None:
    """Write all of a file or none of it."""
    refuse_existing(path, force)
    partial = path.parent / f".wanderer-{os.getpid()}.part"
    try:
        try:
            partial.write_bytes(data.encode() if isinstance(data, str) else data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}.") from None
