"""`wanderer roll`: dice, a table by name, or a file of tables."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wanderer.cli import options
from wanderer.cli.options import tell
from wanderer.engine.errors import BadFile, Refused

if TYPE_CHECKING:
    from wanderer.content.library import FileLibrary
    from wanderer.content.table import Table

MOST_ROLLS = 1_000_000


def _known_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter("No such encoding. Try cp1252, latin-1, mac-roman or utf-16.") from None
    return name


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="For a file that is not UTF-8, such as cp1252.",
)


@click.command("roll")
@click.argument("words", metavar="WHAT", nargs=-1, required=True)
@click.option("-n", "count", type=click.IntRange(1, MOST_ROLLS), default=1, metavar="N", help="Roll N times.")
@click.option("--table", metavar="NAME", help="Which table, in a file that has several.")
@encoding_option
@options.seed
@options.pack
def command(
    words: tuple[str, ...],
    count: int,
    table: str | None,
    encoding: str | None,
    seed: str | None,
    packs: tuple[str, ...],
) -> None:
    """Roll dice (2d6+1), a table by name, or a file of tables."""
    from wanderer.content.dice import read_dice
    from wanderer.engine.chance import stream

    what, rng = " ".join(words), stream(options.seed_or_new(seed), "roll")
    if table is None and (dice := read_dice(what)):
        for _ in range(count):
            click.echo(dice.roll(rng))
        return

    from wanderer.content.folders import home
    from wanderer.content.grammar import Expander, Stuck
    from wanderer.content.library import FileLibrary
    from wanderer.content.packs import find_packs
    from wanderer.content.problems import Problem, Problems
    from wanderer.content.table_files import SUFFIXES

    is_file = os.path.isfile(what) or Path(what).suffix.lower() in SUFFIXES
    library = FileLibrary(home() / "tables", [Path(what)] if is_file else [], encoding, find_packs(packs))
    try:
        chosen = _in_file(library, Path(what), table) if is_file else _named(library, what, table)
        library.warn(chosen.notes)
        expander = Expander(library.catalog, rng)
        for _ in range(count):
            lines = (" ".join(line.split()) for line in expander.result(chosen).splitlines())
            click.echo(" / ".join(filter(None, lines)))
        tell(
            *(f"There is no table called {name}, so its label stands in." for name in sorted(expander.absent))
        )
    except Stuck as error:
        raise Problems([Problem(error.trail[-1].file, error.trail[-1].line, str(error))]) from None
    finally:
        tell(*library.warnings)


def _named(library: "FileLibrary", what: str, table: str | None) -> "Table":
    from wanderer.content.dice import looks_like_dice
    from wanderer.content.grammar import unknown
    from wanderer.content.table import slug

    name = f"{what}/{table}" if table else what
    if found := library.catalog.find(name):
        return found
    for path, label in library.labels().items():
        if label.prefix and label.prefix == slug(what):
            return _in_file(library, path, table)
        if not label.kind and slug(name) in map(slug, library.table_file(path).broken):
            raise BadFile(f"{name} cannot be rolled until {path} is mended.")
    if looks_like_dice(what.partition(" ")[0]):
        raise Refused(
            f"{what} is not a table, or dice that can be rolled. Dice look like 4d6dl1 or (2d6+6)*5."
        )
    raise Refused(
        f"{unknown(name, library.catalog.names())} Dice look like 2d6+1; `wanderer tables list` has the rest."
    )


def _in_file(library: "FileLibrary", path: Path, name: str | None) -> "Table":
    from wanderer.content.catalog import Index
    from wanderer.content.grammar import unknown
    from wanderer.content.table import slug

    file = library.table_file(path)
    library.warn(file.problems)
    if file.problems and not file.tables:
        raise click.exceptions.Exit(1)
    if not file.tables:
        raise BadFile(f"{path} has no table that can be rolled.")
    key = file.main_key() if name is None else name
    if key is None:
        click.echo("\n".join(file.tables))
        raise Refused(f"{path} has {len(file.tables)} tables. Choose one with --table NAME.")
    if slug(key) in map(slug, file.broken):
        raise BadFile(f"{key} cannot be rolled until {path} is mended.")
    index = Index([file])
    if found := file.tables.get(key) or index.get(f"{file.prefix}/{key}") or index.loosely(key):
        return found
    raise Refused(f"{path}: {unknown(key, file.tables)}")
