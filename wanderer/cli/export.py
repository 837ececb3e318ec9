"""`wanderer export`, and the output that `wanderer road` shares with it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from wanderer.cli import options
from wanderer.cli.options import tell

if TYPE_CHECKING:
    from wanderer.content.library import FileLibrary
    from wanderer.prep import Road

F = TypeVar("F", bound=Callable[..., None])

_FORMATS = ("pdf", "html", "md", "markdown", "json", "foundry", "yaml")


def output_options(function: F) -> F:
    flags = (
        options.output,
        click.option(
            "--format",
            "form",
            type=click.Choice(_FORMATS, case_sensitive=False),
            help="By default, what the file's extension says.",
        ),
        click.option("--players", is_flag=True, help="Leave out the GM's secrets."),
        click.option(
            "--paper",
            type=click.Choice(["a4", "letter"], case_sensitive=False),
            default="a4",
            help="For a PDF. A4 unless given.",
        ),
        options.force,
    )
    for flag in reversed(flags):
        function = flag(function)
    return function


class Outlet:
    """Where a road is to go. Making one checks the flags, so that a mistake is told before any work."""

    def __init__(self, output: Path | None, form: str | None, players: bool, paper: str, force: bool) -> None:
        from wanderer.content.files import refuse_existing
        from wanderer.export.formats import format_of

        self.output, self.players, self.paper, self.force = output, players, paper, force
        self.form = "md" if form == "markdown" else form or (format_of(output) if output else "outline")
        if self.form == "pdf" and not output:
            raise click.UsageError("A PDF needs a file. Add -o FILE.")
        if self.form == "yaml" and players:
            raise click.UsageError(
                "A Journey file is played from, so it keeps its secrets. Leave out --players."
            )
        if output:
            refuse_existing(output, force)

    def send(self, library: "FileLibrary", road: "Road", crew: Path | None) -> None:
        from wanderer.content.files import write_whole
        from wanderer.export.formats import deck_of, written

        warnings: list[str] = []
        if self.form == "yaml":
            from wanderer.export.journey_yaml import journey_yaml

            data = journey_yaml(road.rules, road.journey).encode()
        else:
            data, warnings = written(deck_of(library, road, self.players), self.form, self.paper)
        if self.output:
            write_whole(self.output, data, self.force)
            tell(*warnings, f"Wrote {self.output}.{self._advice(crew)}")
        else:
            click.echo(data, nl=False)

    def _advice(self, crew: Path | None) -> str:
        import shlex

        files = ["--journey", str(self.output), *(["--crew", str(crew)] if crew else [])]
        return {
            "pdf": " Print it at actual size, two-sided, flipped on the long edge.",
            "yaml": f" To play it: wanderer play {shlex.join(files)}",
        }.get(self.form, "")


@click.command("export", short_help="Export a Journey as cards, a page or data.")
@click.argument("journey", metavar="NAME|FILE")
@output_options
@options.crew
def command(
    journey: str,
    output: Path | None,
    form: str | None,
    players: bool,
    paper: str,
    force: bool,
    crew: Path | None,
) -> None:
    """Export a ready Journey or a Journey file, with every card in it.

    With --format and no -o, it goes to standard output.
    """
    from wanderer import games
    from wanderer.prep import Road

    if not output and not form:
        raise click.UsageError("Say where it goes: -o cards.pdf, -o page.html, -o notes.md or -o deck.json.")
    outlet, library = Outlet(output, form, players, paper, force), games.user_library()
    try:
        ruleset, setup = games.prepare(None, crew, journey, library)
        if ruleset.name == "wasteland":
            from wanderer.wasteland.prep.party import party_of, with_pursuit
            from wanderer.wasteland.prep.shaping import expanded

            file = expanded(library, setup.journey)
            setup.journey = with_pursuit(file, party_of(library, setup.crew), file.title)
        outlet.send(library, Road(ruleset.name, setup.journey, setup.crew), crew)
    finally:
        tell(*library.warnings)
