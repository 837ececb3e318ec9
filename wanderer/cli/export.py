"""`wanderer export`, and the output that `wanderer road` shares with it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from wanderer.cli import options
from wanderer.cli.options import tell
from wanderer.cli.system import typed
from wanderer.export.formats import FORMATS, NAMES, USUAL_ENDINGS, Names, exported, format_of

if TYPE_CHECKING:
    from wanderer.content.library import FileLibrary
    from wanderer.prep import Road

F = TypeVar("F", bound=Callable[..., None])


def output_options(function: F) -> F:
    flags = (
        options.output,
        click.option(
            "--format",
            "form",
            type=click.Choice(list(NAMES), case_sensitive=False),
            help=f"By default, what the file's name ends in: {USUAL_ENDINGS}.",
        ),
        click.option("--players", is_flag=True, help="Leave out the GM's secrets."),
        click.option(
            "--paper",
            type=click.Choice(["a4", "letter"], case_sensitive=False),
            default="a4",
            help="For a PDF. A4 unless given.",
        ),
        click.option(
            "--layout",
            type=click.Choice(["cards", "sheet"], case_sensitive=False),
            help="For a PDF: cards to cut out, which is the default, or a few pages to run an evening from.",
        ),
        options.force,
    )
    for flag in reversed(flags):
        function = flag(function)
    return function


class Outlet:
    """Where a road is to go. Making one checks the flags, so that a mistake is told before any work."""

    def __init__(
        self,
        output: Path | None,
        form: str | None,
        players: bool,
        paper: str,
        force: bool,
        layout: str | None = None,
    ) -> None:
        from wanderer.content.files import refuse_existing

        self.output, self.players, self.paper, self.force = output, players, paper, force
        self.form = NAMES[form] if form else format_of(output) if output else "outline"
        self.makes = FORMATS[self.form].makes
        if self.makes == "pages" and not output:
            raise click.UsageError(f"A {self.form.upper()} needs a file. Add -o FILE.")
        if layout and self.makes != "pages":
            raise click.UsageError("--layout is for a PDF. Add -o FILE.pdf, or leave it out.")
        self.layout = layout or "cards"
        if self.makes == "journey" and players:
            raise click.UsageError(
                "A Journey file is played from, so it keeps its secrets. Leave out --players."
            )
        if output:
            refuse_existing(output, force)

    def send(self, library: "FileLibrary", road: "Road", crew: Path | None, source: str = "") -> None:
        """`source` is the Journey's file or name, if the road is as it stands there."""
        from wanderer.content.files import write_whole

        names = Names(
            Path(source).name, crew.name if crew else "", self.output.stem if self.output else "road"
        )
        data, warnings = exported(library, road, self.form, self.players, self.paper, self.layout, names)
        if self.output:
            write_whole(self.output, data, self.force)
            tell(*warnings, f"Wrote {self.output}.{self._advice(crew)}")
        else:
            click.echo(data, nl=False)

    def _advice(self, crew: Path | None) -> str:
        files = ["--journey", str(self.output), *(["--crew", str(crew)] if crew else [])]
        return {
            "pages": " Print it at actual size, two-sided, flipped on the long edge."
            * (self.layout == "cards"),
            "journey": f" To play it: wanderer play {typed(*files)}",
        }.get(self.makes, "")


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
    layout: str | None,
    force: bool,
    crew: Path | None,
) -> None:
    """Export a ready Journey or a Journey file, with every card in it.

    With --format and no -o, it goes to standard output.
    """
    from wanderer import games
    from wanderer.prep import prep_of
    from wanderer.prep.opening import opened

    if not output and not form:
        raise click.UsageError(f"Say where it goes: -o cards.pdf, or any of {USUAL_ENDINGS}.")
    outlet, library = Outlet(output, form, players, paper, force, layout), games.user_library()
    try:
        start = opened(library, None, crew, journey)
        start.refuse_overwriting(output)
        road = start.road
        tell(*start.warnings, *prep_of(road).remarks(road))
        road.journey = prep_of(road).as_written(library, road)
        road = start.with_crew(road)
        outlet.send(library, road, crew, journey)
    finally:
        tell(*library.warnings)
