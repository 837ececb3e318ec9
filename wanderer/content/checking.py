"""`tables check`: every problem in some tables, grammars and game data, in one run."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from wanderer.content.folders import built_in_files
from wanderer.content.game_data import faults
from wanderer.content.grammar_checks import tag_problems
from wanderer.content.library import FileLibrary, game_kinds, our_table_files
from wanderer.content.problems import Problem
from wanderer.engine.ruleset import Ruleset


def library_problems(
    library: FileLibrary, schema_of: Callable[[str], Any], only: list[Path] | None = None
) -> list[Problem]:
    """Those of the files in `only`, or of all the user's files and then of ours as they have changed it."""
    labels = {path: held for path, held in library.labels().items() if only is None or path in only}
    files = [library.table_file(path) for path, held in labels.items() if not held.kind]
    found = [problem for file in files for problem in file.all_problems()]
    found += [
        Problem(file.path, 0, "There is no table in it. A table needs rows, or a column of dice ranges.")
        for file in files
        if only and not file.tables and not file.problems
    ]
    tables = [table for file in files for table in file.tables.values()]
    for table in tables:
        winner = library.catalog.find(table.name)
        if only is None and winner and winner.file != table.file:
            message = f"{table.name} is also in {winner.file}, which is used. Rename one."
            found.append(Problem(table.file, table.line, message))
    if only is None:
        found += [problem for file in our_table_files() for problem in file.all_problems()]
        tables += [table for file in our_table_files() for table in file.tables.values()]
    found += tag_problems(tables, library.catalog)
    for kind in game_kinds():
        if only is None or any(held.kind == kind for held in labels.values()):
            ours = list(_built_in_problems(library, kind, schema_of(kind)))
            found += ours if only is None else []
    data = {str(path) for path, held in labels.items() if held.kind}
    found += [problem for problem in library.warned if problem.file in data]
    return sorted(dict.fromkeys(found), key=lambda problem: (problem.file, problem.line))


def _built_in_problems(library: FileLibrary, kind: str, schema: Any) -> Iterator[Problem]:
    """Loading a kind also puts the mistakes in the user's files among the library's warnings."""
    listed = _is_listed(schema)
    records = library.entries(kind, schema).values() if listed else [library.settings(kind, schema)]
    paths = built_in_files(kind)
    with library.strictly():
        for record in records:
            for message in faults(record, library):
                yield Problem(str(paths[0] if len(paths) == 1 else paths[0].parent), 0, message)


def review(
    library: FileLibrary, games: Iterable[Ruleset], only: list[Path] | None = None
) -> tuple[list[Problem], list[Problem]]:
    """Among the user's entries that load: what nothing can ever bring up, and advice."""
    dead, advice = [], []
    for game in games:
        for kind, id, message in game.dead_ends(library, None):
            if place := library.origins.get(kind, {}).get(id):
                dead.append(Problem(*place, message))
        for kind, schema in game.content.items():
            for id, entry in library.entries(kind, schema).items() if _is_listed(schema) else ():
                if place := library.origins.get(kind, {}).get(id):
                    advice += [Problem(*place, said) for said in entry.advice(library)]
    files = {str(path) for path in only or library.labels()}
    return [p for p in dead if p.file in files], [p for p in advice if p.file in files]


def _is_listed(schema: Any) -> bool:
    """Whether a kind is a list of entries, and not one record of settings."""
    return "id" in schema.__struct_fields__
