"""A user's cards, items and settings, laid over ours. What is wrong is reported and left out."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wanderer.content.convert import convert, folded
from wanderer.content.files import read_text, without_header
from wanderer.content.oracles import part_of, take
from wanderer.content.problems import Problem, Problems
from wanderer.content.yaml_text import Map, parse_yaml, spoiled
from wanderer.engine.errors import WandererError
from wanderer.engine.library import Library, Record
from wanderer.engine.words import listed, nearest

# The rules name entries of the other kinds, so only these can be taken away.
REMOVABLE = (
    "wasteland/cards",
    "wasteland/threads",
    "wasteland/improvised-people",
    "wasteland/improvised-places",
    "wasteland/improvised-troubles",
    "dungeonpunk/dangers",
    "dungeonpunk/discoveries",
    "dungeonpunk/hardships",
    "dungeonpunk/destinations",
)
# A card with any of these cannot always be dealt.
_CONDITIONS = ("needs", "after", "regions", "seasons", "when")
_MOST_SETTINGS = 500


class Overlay(Struct):
    """One kind's files. `problems` gathers what was left out, and why."""

    kind: str
    schema: Any
    # Each with its encoding, if that is not UTF-8.
    paths: dict[Path, str | None]
    library: Library
    # Packs' files and those named on the command line, which may well be drafts of those in the folder.
    drafts: list[str]
    # What is done to each entry of a file before it is laid down.
    adjust: Callable[[Path, Any], Any] = lambda path, record: record
    problems: list[Problem] = []
    # The file and line of each entry that was kept.
    origins: dict[str, tuple[str, int]] = {}

    def lay_entries(self, entries: dict[str, Any]) -> None:
        """Change `entries` in place: the library already serves it, because an entry's checks read it."""
        ours = dict(entries)
        ids = {id.casefold(): id for id in ours}
        theirs = self.origins
        removals = []
        for file, parts, local in self._documents("entries", "remove"):
            if remove := parts["remove"]:
                removals.append((file, getattr(remove, "line", 0), remove))
            for record, line in self._records(file, parts["entries"], local):
                record = self.adjust(Path(file), record)
                id = ids.setdefault(record.id.strip().casefold(), record.id.strip())
                if id in theirs and (file in self.drafts) == (theirs[id][0] in self.drafts):
                    where = "{}:{}".format(*theirs[id])
                    self.problems.append(
                        Problem(file, line, f"{id} is also at {where}. Keep one.", mild=True)
                    )
                entries[id], theirs[id] = replace(record, id=id), (file, line)
        # Leaving one out can strand another that names it.
        while wrong := {
            id: said for id in theirs if id in entries and (said := faults(entries[id], self.library))
        }:
            for id, messages in wrong.items():
                self.problems += [Problem(*theirs[id], message) for message in messages]
                del theirs[id]
                if id in ours:
                    entries[id] = ours[id]
                else:
                    del entries[id]
        for file, line, raw in removals:
            self._remove(file, line, raw, entries, [id for id in ours if id not in theirs])

    def lay_settings(self, raw: dict[str, Any], serve: Callable[[Any], None]) -> None:
        """`serve` is given each record before its checks run, and last the one to keep."""
        kept = self.library.settings(self.kind, self.schema)

        def attempt(change: Map, file: str, line: int) -> list[Problem]:
            nonlocal raw, kept
            merged = _merged(raw, change)
            try:
                record = convert(merged, self.schema, file)
            except Problems as error:
                return error.problems
            serve(record)
            if messages := faults(record, self.library):
                return [Problem(file, line, message) for message in messages]
            raw, kept = merged, record
            return []

        for file, parts, local in self._documents("settings"):
            given = parts["settings"]
            if not isinstance(given, Map):
                self.problems.append(
                    Problem(file, 0, "It needs `settings:`, with `name: value` lines under it.")
                )
            elif (bad := {problem.line for problem in local if not problem.mild}) or attempt(given, file, 0):
                for single, line in islice(_singly(given), _MOST_SETTINGS):
                    self.problems += [] if line in bad else attempt(single, file, line)
        serve(kept)

    def _documents(self, *names: str) -> Iterator[tuple[str, dict[str, Any], list[Problem]]]:
        for path, encoding in self.paths.items():
            file = str(path)
            local: list[Problem] = []
            try:
                text = read_text(path, encoding or "utf-8-sig")
                body = without_header(parse_yaml(text, file, local), file)[1]
            except Problems as error:
                self.problems += error.problems
                continue
            parts = {name: take(body, name) for name in (*names, "credit")}
            self.problems += local
            for key in body:
                mend = f"A file of {self.kind} has {listed(names)}; indent the rest under {names[0]}."
                self.problems.append(Problem(file, body.lines[key], f"Unknown field {key}. {mend}"))
            yield file, parts, local

    def _records(self, file: str, raws: Any, local: list[Problem]) -> Iterator[tuple[Any, int]]:
        if raws and not isinstance(raws, list):
            self.problems.append(Problem(file, getattr(raws, "line", 0), "Start each entry with `- id:`."))
        elif raws:
            lines: list[int] = getattr(raws, "lines", [])
            bad = spoiled(lines, local)
            for raw, line in zip(raws, lines, strict=True):
                try:
                    record = convert(raw, self.schema, file, line)
                except Problems as error:
                    self.problems += error.problems
                    continue
                if line in bad:
                    self.problems += [
                        Problem(file, line, message) for message in faults(record, self.library)
                    ]
                else:
                    yield record, line

    def _remove(self, file: str, line: int, raw: Any, entries: dict[str, Any], ours: list[str]) -> None:
        def refuse(message: str) -> None:
            self.problems.append(Problem(file, line, message))

        if self.kind not in REMOVABLE:
            return refuse(
                f"The game needs all of {self.kind}, so none can be removed. Replace one by its id."
            )
        ids = {id.casefold(): id for id in (*ours, *entries)}
        going: set[str] = set()
        for name in (str(name).strip() for name in (raw if isinstance(raw, list) else str(raw).split(","))):
            if name.casefold() in ids:
                going.add(ids[name.casefold()])
            elif name.casefold() == "all":
                going.update(ours)
            else:
                close = nearest(name, entries)
                refuse(f"There is no {name} to remove." + (f" Did you mean {close}?" if close else ""))
        left = (card for id, card in entries.items() if id not in going)
        if "improvised" not in self.kind and all(
            any(getattr(card, field, None) for field in _CONDITIONS) for card in left
        ):
            return refuse(f"Nothing is removed: one card must stay that has no {listed(_CONDITIONS, 'or')}.")
        for id in going:
            entries.pop(id, None)
        return None


def faults(record: Record, library: Library) -> list[str]:
    try:
        return record.problems(library)
    except WandererError as error:
        return [str(error)]


def _merged(ours: dict[str, Any], theirs: Map) -> Map:
    """Mistakes can only be in their keys, so the lines are theirs."""
    merged = Map(ours)
    merged.line, merged.lines = theirs.line, {}
    spelled = {folded(key): key for key in ours}
    for given, value in theirs.items():
        key = spelled.get(folded(given), given)
        nested = isinstance(value, Map) and isinstance(ours.get(key), dict)
        if value != "":
            merged[key] = _merged(ours[key], value) if nested else value
            merged.lines[key] = theirs.lines[given]
    return merged


def _singly(settings: Map) -> Iterator[tuple[Map, int]]:
    """Each value on its own, still nested as it was, with its line."""
    for key, value in settings.items():
        for inner, line in _singly(value) if isinstance(value, Map) else [(value, settings.lines[key])]:
            single = part_of(settings, [key])
            single[key] = inner
            yield single, line
