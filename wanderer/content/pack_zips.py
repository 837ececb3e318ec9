"""A pack as a zip or a copy. A zip is a stranger's file, so all of it is checked before any is written."""

import io
import os
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from wanderer.content.folders import cache_folder
from wanderer.content.packs import MANIFEST, MOST_BYTES, MOST_FILES, Pack, over_limit
from wanderer.content.table_files import SUFFIXES
from wanderer.engine.errors import BadFile

# Each file's bytes, by its path within the pack.
Contents = Mapping[PurePosixPath, bytes]

_NOTES = ("readme", "license", "licence")
# Folders are entries too, and a Mac adds a shadow of every file.
_MOST_ENTRIES = 4 * MOST_FILES
_DEEPEST = 20


def unpacked(source: Path) -> Path:
    """The folder in the cache that holds a zip's files."""
    if not os.path.isfile(source):
        raise BadFile(f"{source} is neither a folder nor a zip.")
    try:
        with source.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {source}: {error.strerror}.") from None
    # Entries are counted by their mark, since listing a great many would itself take seconds.
    if len(data) > MOST_BYTES or data.count(b"PK\x01\x02") > _MOST_ENTRIES:
        raise over_limit(source)
    folder = cache_folder() / "packs" / blake2b(data, digest_size=12).hexdigest()
    if not os.path.isfile(folder / MANIFEST):
        write_folder(folder, _zip_contents(data, source))
    return folder


def contents_of(pack: Pack) -> Contents:
    """Its tables, with any README or license at its top."""
    try:
        notes = [path for path in sorted(pack.folder.iterdir()) if _is_note(path.name)]
        paths = [
            pack.folder / MANIFEST,
            *pack.files(),
            *(p for p in notes if p.is_file() and not p.is_symlink()),
        ]
        if len(paths) > MOST_FILES or sum(path.stat().st_size for path in paths) > MOST_BYTES:
            raise over_limit(pack.source)
        return {PurePosixPath(path.relative_to(pack.folder).as_posix()): path.read_bytes() for path in paths}
    except OSError as error:
        raise BadFile(f"Cannot read {error.filename}: {error.strerror}.") from None


def zipped(contents: Contents) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in contents.items():
            entry = zipfile.ZipInfo(str(path))
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def write_folder(folder: Path, contents: Contents) -> None:
    """Write all of a folder or none of it, in the place of any that is there."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".wanderer-", dir=folder.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            for path, data in contents.items():
                (new / path).parent.mkdir(parents=True, exist_ok=True)
                (new / path).write_bytes(data)
            if os.path.lexists(folder):
                folder.rename(old)
            new.rename(folder)
    except OSError as error:
        raise BadFile(f"Cannot write {folder}: {error.strerror}.") from None


def remove_folder(folder: Path) -> None:
    try:
        folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
    except OSError as error:
        raise BadFile(f"Cannot remove {folder}: {error.strerror}.") from None


def _zip_contents(data: bytes, source: Path) -> Contents:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {
                path: _read(archive, entry) for path, entry in _wanted(archive.infolist(), source).items()
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise BadFile(f"{source} is not a zip, or is damaged.") from None


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is inflated than the entry owns to."""
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _wanted(entries: list[zipfile.ZipInfo], source: Path) -> dict[PurePosixPath, zipfile.ZipInfo]:
    paths = [(_safe_path(entry, source), entry) for entry in entries]
    files = [
        (path, entry)
        for path, entry in paths
        if not entry.filename.endswith(("/", "\\"))
        and not any(part.startswith((".", "__MACOSX")) for part in path.parts)
    ]
    if len(files) > MOST_FILES or sum(entry.file_size for entry in entries) > MOST_BYTES:
        raise over_limit(source)
    # People zip the folder as often as what is in it.
    tops = [path.parent for path, _ in files if path.name == MANIFEST and len(path.parts) <= 2]
    tops = [top for top in tops if not top.parts] or tops
    if len(set(tops)) != 1:
        raise BadFile(f"{source} is not a pack: it needs one {MANIFEST}, at its top.")
    kept = [
        (path.relative_to(tops[0]), entry)
        for path, entry in files
        if tops[0] in path.parents and (path.suffix.lower() in SUFFIXES or _is_note(path.name))
    ]
    names = {str(path).casefold() for path, _ in kept}
    if len(names) < len(kept) or any(str(up).casefold() in names for path, _ in kept for up in path.parents):
        raise BadFile(f"{source} is refused: it has two things of the same name.")
    return dict(kept)


def _safe_path(entry: zipfile.ZipInfo, source: Path) -> PurePosixPath:
    # Some Windows programs write backslashes.
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if path.is_absolute() or any(part.rstrip(". ") == "" or ":" in part for part in path.parts):
        reason = "would be written outside the pack's folder"
    elif stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        reason = "is a link or a device, and a pack holds only data"
    elif len(path.parts) > _DEEPEST or any(len(part.encode()) > 200 for part in path.parts):
        reason = f"is more than {_DEEPEST} folders deep, or has too long a name"
    elif entry.flag_bits & 1:
        reason = "needs a password"
    elif entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        reason = "is not compressed in the ordinary way (Deflate)"
    else:
        return path
    raise BadFile(f"{source} is refused: {entry.filename[:80]} {reason}.")


def _is_note(name: str) -> bool:
    stem, suffix = os.path.splitext(name.lower())
    return stem in _NOTES and suffix in ("", ".md", ".txt")
