"""Finding and opening a pack: somebody's setting in one folder, with `pack.yaml` at its top."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from wanderer.content.convert import convert
from wanderer.content.files import read_document
from wanderer.content.folders import built_in, home, listing
from wanderer.content.problems import Problem, Problems
from wanderer.content.table import slug
from wanderer.content.user_files import Stamps, stamps
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.library import Record
from wanderer.engine.words import nearest, one_line
from wanderer.wasteland.components.terms import Group

MANIFEST = "pack.yaml"
MOST_FILES = 500
MOST_BYTES = 20_000_000
_LONGEST_PHRASE = 60
_NAME = re.compile(r"[^\W_]+(-[^\W_]+)*")
# Windows can make no folder with one of these names.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Manifest(Record, frozen=True):
    name: str
    about: str = ""
    credit: str = ""
    # Each id with the words for it, such as `floe: the frozen coast`.
    regions: dict[str, str] = {}
    # What the setting calls any of the six groups, in the plural.
    groups: dict[Group, str] = {}
    # Deal none of the built-in cards, scenes or errands.
    standalone: bool = False


class Pack(Struct, frozen=True):
    manifest: Manifest
    folder: Path
    # What was asked for: the folder itself, or the zip that it was unpacked from.
    source: Path
    # The mistakes in `pack.yaml`, if it was opened in order to be mended.
    problems: Sequence[Problem] = ()

    @property
    def name(self) -> str:
        return self.manifest.name

    def files(self) -> Stamps:
        """Its table files. A pack that is past the limits, or links to anything outside it, is refused."""
        found = stamps(self.folder, MOST_FILES + 1)
        found.pop(self.folder / MANIFEST, None)
        if len(found) >= MOST_FILES or sum(size for *_, size in found.values()) > MOST_BYTES:
            raise over_limit(self.source)
        top = os.path.join(os.path.realpath(self.folder), "")
        for path in (self.folder / MANIFEST, *found):
            if not os.path.realpath(path).startswith(top):
                raise BadFile(f"{path} is a link to something outside the pack. Put the file itself there.")
        return found

    def declared(self, kind: str) -> list[dict[str, Any]]:
        """The entries of a kind that `pack.yaml` itself gives."""
        if kind == "wasteland/regions":
            return [
                {"id": id.lower(), "phrase": one_line(text)} for id, text in self.manifest.regions.items()
            ]
        if kind == "wasteland/groups":
            return [{"id": id, "name": one_line(name)} for id, name in self.manifest.groups.items()]
        return []

    def shown(self, problem: Problem) -> Problem:
        """A problem in an unpacked copy, as one in the zip."""
        file, message = (
            text.replace(str(self.folder), str(self.source)) for text in (problem.file, problem.message)
        )
        return Problem(file, problem.line, message, problem.mild)


def over_limit(source: Path) -> BadFile:
    return BadFile(
        f"{source} is over the limit for a pack: {MOST_FILES} files, and {MOST_BYTES // 10**6} MB in all."
    )


def name_problem(name: str) -> str:
    if _NAME.fullmatch(name) and len(name) <= 40 and not _DEVICE.fullmatch(name.lower()):
        return ""
    return (
        f'"{name[:60]}" will not do as a name. Use up to 40 letters, digits and hyphens, as in frozen-coast.'
    )


def read_manifest(path: Path) -> Manifest:
    kind, body = read_document(path)
    if kind not in ("", "pack"):
        raise Problems([Problem(str(path), 1, f"This holds {kind}. Write `kind: pack`.")])
    manifest = convert(body, Manifest, str(path))
    lines = {key.casefold(): line for key, line in body.lines.items()}
    found = [("name", name_problem(manifest.name))]
    found += [("regions", name_problem(id)) for id in manifest.regions]
    for field, phrases in (("regions", manifest.regions), ("groups", manifest.groups)):
        found += [
            (field, f"{id} needs words for it, of 1 to {_LONGEST_PHRASE} characters and with no #.")
            for id, text in phrases.items()
            if not 0 < len(one_line(text)) <= _LONGEST_PHRASE or "#" in text
        ]
    if problems := [Problem(str(path), lines.get(field, 0), said) for field, said in found if said]:
        raise Problems(problems)
    return manifest


def open_pack(source: Path, mending: bool = False) -> Pack:
    """`source` is a pack's folder, its `pack.yaml`, or a zip."""
    folder = source = source.parent if source.name == MANIFEST else source
    if not os.path.isdir(source):
        from wanderer.content.pack_zips import unpacked

        folder = unpacked(source)
    elif not os.path.isfile(folder / MANIFEST):
        raise BadFile(f"{source} is not a pack: it has no {MANIFEST}. `wanderer pack new NAME` makes one.")
    pack = Pack(Manifest(""), folder, source)
    pack.files()
    try:
        return Pack(read_manifest(folder / MANIFEST), folder, source)
    except Problems as error:
        if not mending:
            raise Problems([pack.shown(problem) for problem in error.problems]) from None
        return Pack(_what_is_sound(folder / MANIFEST), folder, source, error.problems)


def _what_is_sound(path: Path) -> Manifest:
    """The fields that can be read, so that one mistake here neither hides the others nor makes false ones."""
    sound: dict[str, Any] = {"name": "pack"}
    for key, value in read_document(path)[1].items():
        with suppress(Problems):
            convert(sound | {key: value}, Manifest, str(path))
            sound[key] = value
    return convert(sound, Manifest, str(path))


def packs_folder() -> Path:
    return home() / "packs"


def named_packs() -> dict[str, Path]:
    """The packs that can be asked for by name: the user's over our example."""
    places = [*listing(built_in("tables") / "packs"), *listing(packs_folder())]
    return {
        slug(place.name): place
        for place in places
        if place.name[0] not in "._" and os.path.isfile(place / MANIFEST)
    }


def find_pack(typed: str, mending: bool = False) -> Pack:
    """A path, or else the name of an installed pack."""
    path, named = Path(os.path.expanduser(typed)), named_packs()
    bare = not os.path.dirname(typed) and slug(typed) in named
    if bare and not os.path.isfile(path / MANIFEST):
        return open_pack(named[slug(typed)], mending)
    if typed and os.path.exists(path):
        return open_pack(path, mending)
    close = nearest(typed, named)
    advice = f"Did you mean {close}?" if close else "`wanderer pack list` shows those that are installed."
    raise BadFile(f"There is no pack, folder or zip called {typed}. {advice}")


def find_packs(typed: Iterable[str]) -> list[Pack]:
    found: dict[str, Pack] = {}
    for pack in map(find_pack, typed):
        first = found.setdefault(slug(pack.name), pack)
        if first.folder.resolve() != pack.folder.resolve():
            raise Refused(f"{first.source} and {pack.source} are both called {pack.name}. Leave one out.")
    return list(found.values())


def remembered(packs: Sequence[Pack]) -> dict[str, str]:
    """What a save or a record keeps: each name with its path, or with nothing if the name will find it."""
    named = named_packs()
    return {p.name: "" if named.get(slug(p.name)) == p.source else os.path.abspath(p.source) for p in packs}


def recalled(kept: dict[str, str], given: Sequence[Pack], whose: str) -> list[Pack]:
    """The packs that `remembered` noted. One of the same name in `given` stands in for one that has moved."""
    offered, named = {slug(pack.name): pack for pack in given}, named_packs()
    found = []
    for name, path in kept.items():
        places = [Path(place) for place in (path, named.get(slug(name))) if place and _is_there(Path(place))]
        same = (pack for pack in map(open_pack, places) if slug(pack.name) == slug(name))
        if (pack := offered.get(slug(name)) or next(same, None)) is None:
            raise BadFile(
                f"{whose} needs the pack {name}, which is missing{f' from {path}' if path else ''}. "
                "Install it with `wanderer pack add PATH`, or give --pack PATH."
            )
        found.append(pack)
    return found


def _is_there(place: Path) -> bool:
    return os.path.isfile(place) or os.path.isfile(place / MANIFEST)
