"""Reading a table's record: the files that it names, its earlier weeks, and each mistake with its line."""

import os
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer import games
from wanderer.content.convert import convert, folded
from wanderer.content.files import read_document, read_text, without_header
from wanderer.content.problems import Problem, Problems
from wanderer.content.yaml_text import Map, parse_yaml
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library, Record
from wanderer.engine.words import nearest
from wanderer.prep import Keeper, Road, prep_of
from wanderer.story.outcomes import Week, blank, merged

MOST_JOURNEYS = 200


class _Top(Record, frozen=True):
    crew: str = ""
    journeys: tuple[Any, ...] = ()
    notes: str = ""


class Entry(Struct):
    """One road, and each place where something is written about it: the file, its line and its fields."""

    path: Path
    week: Week[Any, Any]
    written: list[tuple[Path, int, Any]]

    def problem(self, keys: Sequence[str], message: str) -> Problem:
        """On the line of the deepest of the keys that was written."""
        places: list[tuple[int, int, Problem]] = []
        for file, line, node in self.written:
            depth = 0
            for key in keys:
                spelled = [own for own in node if folded(own) == folded(key)] if isinstance(node, Map) else []
                if not spelled:
                    break
                depth, line, node = depth + 1, node.lines[spelled[0]], node[spelled[0]]
            places.append((depth, len(places), Problem(str(file), line, message)))
        return max(places)[2]


class Kept(Struct):
    """A record as read. `past` is of its game's own type, and is there once it has been `replayed`."""

    path: Path
    rules: str
    crew_path: Path | None = None
    entries: list[Entry] = []
    warnings: list[str] = []
    crew: Any = None
    past: Any = None

    @property
    def keeper(self) -> Keeper:
        found: Keeper = resolve_name(prep_of(Road(self.rules, None)).keeper)
        return found

    def place_of(self, road: Path) -> int | None:
        return next((n for n, entry in enumerate(self.entries) if same_file(entry.path, road)), None)

    def needs(self, file: Path) -> bool:
        """Whether the record would be lost or changed if the file were written over."""
        own = (file for entry in self.entries for file in (entry.path, *(w[0] for w in entry.written)))
        return any(path and same_file(path, file) for path in (self.path, self.crew_path, *own))

    def with_entry(self, entry: Entry) -> "Kept":
        """A second evening of the last road is laid over the first."""
        place = self.place_of(entry.path)
        if place is None:
            return replace(self, entries=[*self.entries, entry])
        first = self.entries[place]
        if place < len(self.entries) - 1:
            file, line, _ = first.written[0]
            said = f"{entry.path.name} is already Journey {place + 1}, at {file}:{line}. Change it there."
            raise Problems([entry.problem(["road"], said)])
        week = Week(first.week.road, merged(first.week.told, entry.week.told))
        return replace(
            self, entries=[*self.entries[:-1], Entry(first.path, week, first.written + entry.written)]
        )


def same_file(first: Path, second: Path) -> bool:
    return os.path.realpath(first) == os.path.realpath(second)


def relative(path: Path, folder: Path) -> str:
    """As a file in the folder should name it. A ready Journey goes by its name."""
    if ready := [name for name, file in games.journey_files().items() if same_file(file, path)]:
        return ready[0]
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:
        # On Windows, another drive.
        return str(path.absolute())


def read_record(
    path: Path, library: Library, text: str | None = None, near: Sequence[Path] = (), alone: bool = False
) -> Kept:
    """`text` stands for the file's. Roads are looked for beside it and then `near`. Unless `alone`, a record
    whose first road was made after another record begins with that one's weeks."""
    document = parse_yaml(read_text(path) if text is None else text, str(path))
    kind, body = without_header(document or _empty(), str(path))
    rules, _, held = kind.rpartition("/")
    if not held and isinstance(body.get("crew"), list):
        kind = held = "crew"
    if held not in ("", "record") or (not held and "title" in body):
        hint = f" To start one from it: wanderer record campaign.yaml --road {path.name}" * (held != "crew")
        raise BadFile(f"{path} holds {kind or 'a Journey'}, not a record.{hint}")
    top = convert(body, _Top, str(path))
    raws = next((body[key] for key in body if folded(key) == "journeys"), "")
    raws = raws if isinstance(raws, list) else [raws]
    if len(raws) > MOST_JOURNEYS:
        raise BadFile(f"{path} is over the limit of {MOST_JOURNEYS} Journeys.")
    kept, folders = Kept(path, rules and games.ruleset(rules).name), [path.parent, *near]
    problems: list[Problem] = []
    for raw, line in zip(raws, getattr(raws, "lines", [body.line] * len(raws)), strict=True):
        try:
            if entry := _entry(kept, raw, line, folders, library):
                if not (kept.entries or problems or alone):
                    kept = after_earlier(kept, entry, library)
                kept = kept.with_entry(entry)
        except Problems as error:
            problems += error.problems
    if not blank(top.crew):
        if not (crew := _beside(top.crew, folders)) and not alone:
            line = next(line for key, line in body.lines.items() if folded(key) == "crew")
            problems.append(Problem(str(path), line, f"There is no crew file {top.crew} beside this record."))
        kept.crew_path = kept.crew_path or crew
    if problems:
        raise Problems(problems)
    return replace(kept, rules=kept.rules or games.RULES[0])


def replayed(kept: Kept, library: Library, crew: Path | None = None) -> Kept:
    """`crew` serves if the record names none."""
    crew_path = kept.crew_path or crew
    kept = replace(kept, crew_path=crew_path, warnings=list(kept.warnings))
    kept.crew = games.load(crew_path, "crew", kept.rules, library)[1] if crew_path else None
    weeks = [Week(entry.week.road, entry.week.told) for entry in kept.entries]
    kept.past = kept.keeper.replay(library, kept.crew, weeks)
    problems = [
        e.problem(*mistake) for e, week in zip(kept.entries, weeks, strict=True) for mistake in week.mistakes
    ]
    if problems:
        raise Problems(sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line)))
    if not crew_path and any(getattr(week.told, "crew", None) for week in weeks):
        kept.warnings.append(
            f"{kept.path} names no crew file, so what it says of the crew is not used. Add crew: FILE."
        )
    return kept


def _empty() -> Map:
    empty = Map()
    empty.line, empty.lines = 1, {}
    return empty


def _entry(kept: Kept, raw: Any, line: int, folders: Sequence[Path], library: Library) -> Entry | None:
    """The first road says which game it is, if the record does not."""
    if isinstance(raw, str | dict) and all(
        v == "" for v in (raw.values() if isinstance(raw, dict) else [raw])
    ):
        return None
    fields = {"road": raw} if isinstance(raw, str) else raw
    named = {folded(key): value for key, value in fields.items()} if isinstance(fields, dict) else {}
    name, title = (
        value.strip() if isinstance(value := named.get(key), str) else "" for key in ("road", "title")
    )
    entry = Entry(kept.path, Week(None, None), [(kept.path, line, raw)])
    if not name:
        raise Problems(
            [entry.problem(["road"], "Each Journey needs `road:`, with the name of its Journey file.")]
        )
    try:
        entry.path = _road_called(name, title, folders)
        game, road = games.load(entry.path, "journey", kept.rules or None, library)
    except Problems:
        raise
    except BadFile as error:
        raise Problems([entry.problem(["road"], str(error))]) from None
    kept.rules = game.name
    entry.week = Week(road, convert(fields, kept.keeper.told, str(kept.path), line))
    if title and title != entry.week.road.title:
        said = (
            f'{name} is now "{entry.week.road.title}". If that is the road they walked, take out this title.'
        )
        raise Problems([entry.problem(["title"], said)])
    return entry


def _road_called(name: str, title: str, folders: Sequence[Path]) -> Path:
    """By its name if that agrees with the title, and otherwise by the title, as a page may only know that."""
    found = _beside(name, folders) or games.journey_files().get(name.casefold())
    if found and (not title or _title_of(found) == title):
        return found
    files = list(dict.fromkeys(file for folder in folders for file in sorted(folder.glob("*.y*ml"))))
    titled = [file for file in files if title and _title_of(file) == title]
    if len(titled) == 1 or found:
        return titled[0] if len(titled) == 1 else found or titled[0]
    close = nearest(name, [file.name for file in files if _title_of(file)])
    advice = f"Did you mean {close}?" if close else "It is the .yaml that `wanderer road` wrote."
    raise BadFile(f"There is no Journey file {name} beside this record. {advice}")


def _beside(name: str, folders: Sequence[Path]) -> Path | None:
    """A name may lack its ending, be in other letter case, or have been typed on Windows."""
    names = [
        f"{spelled}{end}" for spelled in (name, name.replace("\\", "/")) for end in ("", ".yaml", ".yml")
    ]
    for path in (folder / os.path.expanduser(each) for folder in folders for each in names if name):
        if os.path.isfile(path):
            return path
        alike = os.listdir(path.parent) if os.path.isdir(path.parent) else []
        if len(alike := [n for n in alike if n.casefold() == path.name.casefold()]) == 1 and os.path.isfile(
            path.parent / alike[0]
        ):
            return path.parent / alike[0]
    return None


def _title_of(path: Path) -> str:
    try:
        body = read_document(path)[1]
    except BadFile:
        return ""
    destination = body.get("destination")
    return str((destination if isinstance(destination, dict) else body).get("title", "")).strip()


def earlier_weeks(road: Any, path: Path, library: Library, above: Sequence[Path] = ()) -> Kept | None:
    """The record that a Journey file was made after, as far as it went then."""
    record = _beside(road.record, [path.parent])
    if record is None or any(same_file(record, other) for other in above):
        return None
    kept = read_record(record, library, alone=True)
    if kept.entries and (
        before := earlier_weeks(kept.entries[0].week.road, kept.entries[0].path, library, [*above, record])
    ):
        kept = replace(
            kept, entries=before.entries + kept.entries, crew_path=before.crew_path or kept.crew_path
        )
    place = kept.place_of(path)
    return replace(kept, entries=kept.entries[: max(0, road.number - 1) if place is None else place])


def after_earlier(kept: Kept, first: Entry, library: Library) -> Kept:
    if earlier := earlier_weeks(first.week.road, first.path, library, [kept.path]):
        return replace(kept, entries=earlier.entries, crew_path=earlier.crew_path)
    if first.week.road.number > 1:
        kept.warnings.append(
            f"{first.path} is Journey {first.week.road.number}, and no record of those before it was found."
        )
    return kept
