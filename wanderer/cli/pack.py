"""`wanderer pack`: make, check, share and install a pack."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wanderer.cli import options
from wanderer.cli.options import tell
from wanderer.cli.system import typed
from wanderer.engine.errors import BadFile, Refused

if TYPE_CHECKING:
    from wanderer.content.packs import Pack

_pack = click.argument("which", metavar="NAME|PATH", default=".")


@click.group("pack")
def command() -> None:
    """Make, check, share and install a setting of your own."""


@command.command("new")
@click.argument("folder", metavar="NAME|FOLDER", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Write a small pack that already plays, in a new folder."""
    from wanderer.content.folders import built_in, listing
    from wanderer.content.pack_zips import contents_of, write_folder
    from wanderer.content.packs import name_problem, open_pack
    from wanderer.content.table import slug

    if folder.resolve() == Path.cwd().resolve():
        raise Refused("Name a new folder for it, as in: wanderer pack new frozen-coast")
    name = slug(folder.name)
    if problem := name_problem(name):
        raise Refused(problem)
    if os.path.lexists(folder) and (not os.path.isdir(folder) or listing(folder)):
        raise BadFile(f"{folder} already exists. Choose another name.")
    starter = contents_of(open_pack(built_in("tables") / "packs" / "_starter"))
    write_folder(folder, {path: data.replace(b"my-setting", name.encode()) for path, data in starter.items()})
    tell(*(f"Wrote {folder / path}" for path in starter), f"To play it: wanderer play --pack {typed(folder)}")


@command.command("check")
@_pack
def check(which: str) -> None:
    """Report every mistake in a pack, by file and line."""
    from wanderer.content.packs import find_pack
    from wanderer.content.problems import Problems
    from wanderer.engine.words import counted, harmless

    try:
        pack = find_pack(which, mending=True)
        found, advice = _review(pack)
    except Problems as error:
        found, advice = [*error.problems], []
    for problem in found:
        click.echo(harmless(str(problem)))
    tell(*(f"Advice: {remark}" for remark in advice))
    tell(f"{counted(len(found), 'problem') if found else 'No problems'} in {which}.")
    if found:
        raise click.exceptions.Exit(1)


@command.command("zip")
@_pack
@options.output
@options.force
def zip_(which: str, output: Path | None, force: bool) -> None:
    """Check a pack and write the one file to share: NAME.zip, unless -o says otherwise."""
    from wanderer.content.files import write_whole
    from wanderer.content.pack_zips import contents_of, zipped
    from wanderer.content.packs import find_pack

    pack = find_pack(which)
    if found := _review(pack)[0]:
        tell(*found)
        raise BadFile("Nothing was written. Mend these first.")
    output = output or Path(f"{pack.name}.zip")
    write_whole(output, zipped(contents_of(pack)), force)
    tell(f"Wrote {output}. Whoever has it can run: wanderer pack add {typed(output.name)}")


@command.command("add")
@click.argument("which", metavar="PATH")
@click.option("--force", is_flag=True, help="Replace an installed pack of the same name.")
def add(which: str, force: bool) -> None:
    """Install a copy of a folder or a zip, so that --pack finds it by name."""
    from wanderer.content.pack_zips import contents_of, write_folder
    from wanderer.content.packs import find_pack, packs_folder
    from wanderer.content.table import slug

    pack = find_pack(which)
    folder = packs_folder() / slug(pack.name)
    if os.path.lexists(folder) and not force:
        raise BadFile(f"A pack called {pack.name} is already installed. Add --force to replace it.")
    if found := _review(pack)[0]:
        tell(*found, "Whatever has a mistake will be left out of play.")
    write_folder(folder, contents_of(pack))
    tell(f"Installed in {folder}. To play it: wanderer play --pack {folder.name}")


@command.command("list")
def list_() -> None:
    """List the packs that --pack finds by name."""
    from wanderer.content.packs import named_packs, open_pack, packs_folder
    from wanderer.engine.words import one_line

    named = named_packs()
    for name, folder in sorted(named.items()):
        try:
            manifest = open_pack(folder).manifest
            notes = ["standalone" if manifest.standalone else "beside the built-in cards"]
            notes += [] if folder.parent == packs_folder() else ["an example"]
            said = f"{one_line(manifest.about)[:200]} ({', '.join(notes)})".lstrip()
        except BadFile:
            said = f"Cannot be read. See `wanderer pack check {name}`."
        click.echo(f"{name:<{max(map(len, named))}}  {said}")
    tell(f"Installed packs are in {packs_folder()}")


@command.command("remove")
@click.argument("name")
def remove(name: str) -> None:
    """Delete an installed pack. Campaigns that use it wait until it is added again."""
    from wanderer.content.pack_zips import remove_folder
    from wanderer.content.packs import named_packs, packs_folder
    from wanderer.content.table import slug

    folder = named_packs().get(slug(name))
    if folder is None or folder.parent != packs_folder():
        raise BadFile(f"No pack called {name} is installed. `wanderer pack list` shows those that are.")
    remove_folder(folder)
    tell(f"Removed {folder}")


def _review(pack: "Pack") -> tuple[list[object], list[object]]:
    """Its problems and some advice, as it would play for somebody with no tables of their own."""
    from wanderer import games
    from wanderer.cli.tables import schema_of
    from wanderer.content.checking import library_problems, review
    from wanderer.content.library import FileLibrary

    library, files = FileLibrary(packs=[pack]), list(pack.files())
    found = library_problems(library, schema_of, files)
    dead_ends, advice = review(library, map(games.ruleset, games.RULES), files)
    found = sorted(map(pack.shown, [*found, *dead_ends]), key=lambda problem: (problem.file, problem.line))
    return [*map(pack.shown, pack.problems), *found], [*map(pack.shown, advice)]
