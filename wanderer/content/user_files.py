"""The files in a user's folder, and what each holds, found without parsing any of them."""

import os
import re
import stat
from math import inf
from pathlib import Path

from msgspec import Struct

from wanderer.content.files import read_text
from wanderer.content.problems import Problems
from wanderer.content.table import slug
from wanderer.content.table_files import SUFFIXES, YAML, file_stem

Stamps = dict[Path, tuple[int, int, int]]

_NOT_TABLES = ("readme", "license", "licence")


class Label(Struct, frozen=True):
    # A kind such as `wasteland/cards`, or nothing for tables and grammars.
    kind: str = ""
    # What the names of its tables begin with. Such a file is read only when one of them is wanted.
    prefix: str = ""


def stamps(folder: Path, enough: float = inf) -> Stamps:
    """Every file that could hold tables, in order of path, with what changes when it is edited.

    A file or folder that cannot be looked at is among them, so that trying to read it says why.
    """
    found: Stamps = {}
    walked = set()

    def unreadable(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            found[Path(error.filename)] = (0, 0, 0)

    for parent, folders, names in os.walk(folder, onerror=unreadable, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = [] if real in walked else sorted(name for name in folders if not name.startswith("."))
        for name in () if real in walked else names:
            stem, suffix = os.path.splitext(name.lower())
            if suffix not in SUFFIXES or stem in _NOT_TABLES or name[0] in ".~":
                continue
            try:
                status = (path := Path(parent, name)).stat()
            except OSError as error:
                unreadable(error)
                continue
            if stat.S_ISREG(status.st_mode):
                found[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        walked.add(real)
        if len(found) >= enough:
            break
    return dict(sorted(found.items()))


def label(path: Path, encoding: str | None = None) -> Label:
    if os.path.isdir(path) or not os.access(path, os.R_OK):
        # With no prefix it is read early, which tells the user why it cannot be.
        return Label()
    is_yaml = path.suffix.lower() in YAML
    if not is_yaml and path.suffix.lower() != ".json":
        return Label(prefix=file_stem(path))
    try:
        text = read_text(path, encoding or "utf-8-sig")
    except Problems:
        # Reading it as tables, which happens early, tells the user why it cannot be read.
        return Label(prefix="" if is_yaml else file_stem(path))
    if is_yaml:
        margin = re.search(r"(?m)^( *)[^\s#%-]", text)
        start = rf"(?im)^{margin[1] if margin else ''}[\"']?"
    else:
        start, text = r'(?i)"', text[:2000] + text[-2000:]
    kind, prefix = (
        re.search(rf"{start}{key}[\"']?[ \t]*:[ \t]*[\"']?([^\"'#,\[\n]*)", text)
        for key in ("kind", "prefix")
    )
    held = kind[1].strip().casefold() if kind else ""
    if "/" in held:
        return Label(kind=held)
    if held or (is_yaml and re.search(rf"{start}(?:format|tables|rules|settings|entries)\b", text)):
        return Label(prefix=slug(prefix[1].replace("/", " ")) if prefix else "")
    return Label(prefix=file_stem(path))
