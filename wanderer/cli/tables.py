"""`wanderer tables`: list, import, copy and check tables, and print their schemas."""

import os
from pathlib import Path
from typing import Any

import click

from wanderer.cli import options
from wanderer.cli.options import tell
from wanderer.cli.roll import encoding_option
from wanderer.engine.errors import BadFile, Refused


@click.group("tables")
def command() -> None:
    """List, import, copy and check tables."""


@command.command("list")
@click.argument("word", default="")
def list_(word: str) -> None:
    """List the tables that can be rolled, or those with WORD in their names."""
    from wanderer.content.library import game_kinds
    from wanderer.content.table import slug
    from wanderer.engine.words import counted, one_line
    from wanderer.games import user_library

    library = user_library()
    catalog = library.catalog
    rows = []
    for name, table in catalog.tables().items():
        ours = catalog.ours.get(name) is table
        source = "built in" if ours else os.path.relpath(table.file, library.user)
        rows.append(((not ours, table.varied), name, counted(len(table.rows), "row"), source))
    rows.sort()
    for kind in game_kinds():
        mine = [
            os.path.relpath(path, library.user)
            for path, held in library.labels().items()
            if held.kind == kind
        ]
        rows.append(((True, True), kind, "game data", ", ".join(["built in", *mine])))
    rows = [row for row in rows if slug(word) in slug(row[1])]
    width = min(max((len(row[1]) for row in rows), default=0), 48)
    for _, name, size, source in rows:
        click.echo(f"{name:<{width}}  {size:>9}  {one_line(source)}")
    tell(*library.warnings, f"Your own tables go in {library.user}")


@command.command("import")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@encoding_option
@options.force
def import_(paths: tuple[Path, ...], encoding: str | None, force: bool) -> None:
    """Convert every table in a file to ours, in your folder."""
    from wanderer.content.library import FileLibrary
    from wanderer.content.table_files import file_stem, our_text, read_table_file

    failed = False
    ours = FileLibrary().catalog.ours
    sources: dict[str, Path] = {}
    for path in dict.fromkeys(paths):
        file, stem = read_table_file(path, encoding), file_stem(path)
        tell(*file.readings(), *file.all_problems())
        failed |= not all(problem.mild for problem in file.problems)
        try:
            if stem in sources:
                raise BadFile(
                    f"{path} is left out, as {sources[stem]} has just become {stem}.yaml. Rename one."
                )
            if not file.tables and file.problems:
                failed = True
                continue
            if not file.tables:
                raise BadFile(f"{path} has no table that can be rolled.")
            (written,) = _write({Path("tables", f"{stem}.yaml"): our_text(file)}, force)
        except BadFile as error:
            tell(error)
            failed = True
            continue
        sources[stem] = path
        names = [table.name for table in file.tables.values()]
        click.echo("\n".join(names))
        tell(
            f"Wrote {written}",
            *(f"Your {name} now replaces the built-in one." for name in names if ours.get(name)),
        )
    if failed:
        raise click.exceptions.Exit(1)


@command.command("copy")
@click.argument("name")
@options.force
def copy(name: str, force: bool) -> None:
    """Copy a built-in table, card, file or Journey to your folder.

    NAME is a table (weather), an entry's id (water-cans), a file (troubles) or a kind (wasteland/gm).
    """
    from wanderer.content.copies import copies

    for path in _write(copies(name), force):
        click.echo(path)


@command.command("check")
@click.argument("paths", metavar="[FILE|FOLDER]...", nargs=-1, type=click.Path(path_type=Path))
@encoding_option
def check(paths: tuple[Path, ...], encoding: str | None) -> None:
    """Say how each table is read, and report every mistake, in some files or in your folders.

    It reads tables, grammars, game data, crews, Journeys and records.
    """
    from wanderer import games
    from wanderer.content.checking import library_problems, review
    from wanderer.content.folders import home
    from wanderer.content.library import FileLibrary
    from wanderer.content.user_files import label, stamps
    from wanderer.engine.words import counted, harmless
    from wanderer.prep.records import read_record, replayed

    for place in paths:
        if os.path.isfile(place / "pack.yaml") or place.name == "pack.yaml":
            raise Refused(f"{place} is a pack. Check it with `wanderer pack check`.")
    files = [file for place in paths for file in (stamps(place) if os.path.isdir(place) else [place])]
    files = files if paths else [*stamps(home() / "tables"), *stamps(home() / "journeys")]
    records = {file: what for file in files if (what := _record_kind(file, label(file, encoding).kind))}
    tables = [file for file in files if file not in records]
    library = FileLibrary(home() / "tables", tables if paths else [], encoding)
    found: list[object] = [*library_problems(library, schema_of, tables if paths else None)]
    dead_ends, advice = review(library, map(games.ruleset, games.RULES), tables if paths else None)
    found += dead_ends
    for file, what in records.items():
        try:
            if what == "record":
                replayed(read_record(file, library), library)
                continue
            with library.strictly():
                rules, record = games.load(file, what, None, library)
            if what == "journey":
                found += [f"{file}: {message}" for *_, message in rules.dead_ends(library, record)]
        except BadFile as error:
            found += getattr(error, "problems", [error if str(file) in str(error) else f"{file}: {error}"])
    for file, held in library.labels().items():
        if not held.kind and file in tables:
            tell(*library.table_file(file).readings())
    for problem in found:
        click.echo(harmless(str(problem)))
    for remark in advice:
        tell(f"Advice: {remark}")
    checked = counted(len(files), "file") + (
        "" if paths else f" of yours in {home()}, and the built-in tables"
    )
    tell(f"{counted(len(found), 'problem') if found else 'No problems'} in {checked}.")
    if found:
        raise click.exceptions.Exit(1)


@command.command("schema")
@click.argument("kind")
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor.

    KIND is oracles, grammars, or a game's, such as wasteland/cards or wasteland/crew.
    """
    from wanderer.content.library import game_kinds
    from wanderer.content.schemas import TABLE_TYPES, schema_text
    from wanderer.engine.words import pick
    from wanderer.games import RULES

    records = [f"{game}/{what}" for game in RULES for what in ("crew", "journey")]
    kind = pick(kind, [*TABLE_TYPES, *game_kinds(), *records], "kind of file")
    click.echo(schema_text(kind, TABLE_TYPES.get(kind) or schema_of(kind)))


def schema_of(kind: str) -> Any:
    from wanderer.games import ruleset
    from wanderer.story.reading.lexicon import LEXICON, WordLists

    if kind == LEXICON:
        return WordLists
    name, _, what = kind.partition("/")
    game = ruleset(name)
    found = {"crew": game.crew_type, "journey": game.journey_type}.get(what) or game.content.get(kind)
    if found is None:
        raise Refused(f"{game.title} reads no {kind}.")
    return found


def _record_kind(file: Path, kind: str) -> str:
    """`crew`, `journey` or `record`, if the file is one."""
    what = kind.rpartition("/")[2] or ("journey" if file.parent.name == "journeys" else "")
    return (
        what
        if what in ("crew", "journey", "record") and file.suffix.lower() in (".yaml", ".yml", ".json")
        else ""
    )


def _write(texts: dict[Path, str], force: bool) -> list[Path]:
    """Write into the user's data folder, unless any of the files is already there."""
    from wanderer.content.files import refuse_existing, write_whole
    from wanderer.content.folders import home

    paths = [home() / path for path in texts]
    for path in paths:
        refuse_existing(path, force)
    for path, text in zip(paths, texts.values(), strict=True):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(f"Cannot make {path.parent}: {error.strerror}.") from None
        write_whole(path, text, force)
    return paths
