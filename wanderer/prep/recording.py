"""Starting or extending a record. Nothing is written until all of it has been read again and found sound."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from wanderer import games
from wanderer.content.files import read_text, write_whole
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.library import Library
from wanderer.engine.questions import Asks
from wanderer.prep.record_text import extended
from wanderer.prep.records import Entry, Kept, after_earlier, read_record, relative, replayed, same_file
from wanderer.story.outcomes import Week


class Recording:
    def __init__(self, path: Path, library: Library, crew: Path | None, may_start: bool) -> None:
        self.path, self.library, self.crew = path, library, crew
        if not os.path.exists(path) and not may_start:
            raise BadFile(f"There is no record {path}. To start it, add --road FILE.")
        if not path.parent.is_dir():
            raise BadFile(f"Cannot write {path}: name a file in a folder that exists.")
        self.text = self._on_disk()
        self.changed = False
        named = self._read().crew_path
        if crew and named and not same_file(crew, named):
            raise Refused(f"{path} already has a crew, {named}. Leave out --crew.")

    def kept(self) -> Kept:
        return replayed(self._read(), self.library, self.crew)

    def questions(self, road: Path) -> tuple[str, Callable[[], Asks[Any]]]:
        """A heading, and what begins the questions about a road."""
        kept = self._read()
        rules, journey = self._load(road, kept)
        kept.rules = rules
        told = kept.keeper.told(relative(road, self.path.parent), journey.title)
        entry = Entry(road, Week(journey, told), [(self.path, 0, None)])
        kept = (kept if kept.entries else after_earlier(kept, entry, self.library)).with_entry(entry)
        whole = replayed(kept, self.library, self.crew)
        before = replayed(replace(whole, entries=whole.entries[:-1]), self.library)
        self.crew = whole.crew_path
        return journey.title, lambda: kept.keeper.interview(before.past, kept.entries[-1].week)

    def add(self, road: Path, told: Any) -> None:
        if not self.changed:
            # The questions may have taken a while, and the file been edited meanwhile.
            self.text = self._on_disk()
        kept, folder = self._read(), self.path.parent
        rules, journey = self._load(road, kept)
        crew = relative(self.crew, folder) if self.crew and not kept.crew_path else ""
        titles = replace(kept, rules=rules).keeper.titles(journey)
        told = replace(told, road=relative(road, folder), title=journey.title)
        self.text, self.changed = extended(self.path, self.text, rules, crew, told, titles), True

    def add_saved(self, saved: Path) -> None:
        """Every Journey of another record, such as one that the GM's screen saved."""
        if same_file(saved, self.path):
            raise Refused(f"{saved} is the record itself. --add takes another one.")
        kept, other = self._read(), read_record(saved, self.library, near=[self.path.parent], alone=True)
        if not other.entries:
            raise BadFile(f"{saved} has no Journey in it.")
        if kept.entries and other.rules != kept.rules:
            raise BadFile(f"{saved} is for {other.rules}, but {self.path} is for {kept.rules}.")
        kept = (
            kept
            if kept.entries
            else after_earlier(replace(kept, rules=other.rules), other.entries[0], self.library)
        )
        for entry in other.entries:
            place, longer = kept.place_of(entry.path), kept.with_entry(entry)
            if place is not None and longer.entries[place].week.told == replace(
                kept.entries[place].week.told, road=entry.week.told.road
            ):
                raise Refused(f"{self.path} already has all that {saved} says.")
            kept = longer
        # Mistakes are told by their lines in the file that they are in.
        self.crew = replayed(kept, self.library, self.crew or other.crew_path).crew_path
        for entry in other.entries:
            self.add(entry.path, entry.week.told)

    def save(self) -> bool:
        if self.changed:
            write_whole(Path(os.path.realpath(self.path)), self.text, force=True)
        return self.changed

    def refuse_as_output(self, output: Path) -> None:
        if self.kept().needs(output):
            raise Refused(f"The record needs {output} as it is. Name another file.")

    def _load(self, road: Path, kept: Kept) -> tuple[str, Any]:
        game, journey = games.load(road, "journey", kept.rules if kept.entries else None, self.library)
        return game.name, journey

    def _read(self) -> Kept:
        return read_record(self.path, self.library, self.text.replace("\r\n", "\n"))

    def _on_disk(self) -> str:
        """With its own line endings and any byte order mark."""
        if not os.path.exists(self.path):
            return ""
        read_text(self.path)
        return self.path.read_bytes().decode()
