"""`wanderer record`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wanderer.cli import options
from wanderer.cli.options import tell
from wanderer.cli.system import typed

if TYPE_CHECKING:
    from wanderer.prep.records import Kept

_FILE = click.Path(path_type=Path)


@click.command("record", short_help="Keep the record of a table's campaign.")
@click.argument("record", type=_FILE)
@click.option("--road", metavar="NAME|FILE", help="Ask what happened on this road, and add it.")
@click.option("--add", "saved", type=_FILE, metavar="FILE", help="Add a record that the GM's screen saved.")
@click.option("--crew", type=_FILE, metavar="FILE", help="The crew file, for a record that names none.")
@click.option("--crew-now", type=_FILE, metavar="FILE", help="Write the crew as it now stands to a new file.")
@options.force
def command(
    record: Path, road: str | None, saved: Path | None, crew: Path | None, crew_now: Path | None, force: bool
) -> None:
    """Show a table's campaign so far. With --road or --add, start or extend RECORD first.

    RECORD is a small YAML file that you can also type. Your comments in it are kept.
    """
    import sys

    from wanderer import games
    from wanderer.content.files import document_text, refuse_existing, write_whole
    from wanderer.engine.errors import BadFile, Refused
    from wanderer.play.conversation import converse, text_driver
    from wanderer.play.interviews import Interview
    from wanderer.prep.opening import packs_of
    from wanderer.prep.recording import Recording

    if road is not None and saved:
        raise click.UsageError("Give only one of --road and --add.")
    if crew_now:
        refuse_existing(crew_now, force)
    library = games.user_library()
    try:
        recording = Recording(record, library, crew, may_start=road is not None or saved is not None)
        if saved:
            recording.add_saved(saved)
        elif road is not None:
            title, questions = recording.questions(games.find_journey(road))
            interview = Interview(questions, title)
            converse(interview, text_driver(sys.stdout))
            if interview.result is None:
                raise Refused(f"The questions were not finished, so {record} is as it was.")
            recording.add(games.find_journey(road), interview.result)
            click.echo()
        kept = recording.kept()
        _show(kept)
        try:
            packs_of(kept, ())
        except BadFile as error:
            tell(error)
        if recording.save():
            tell(f"\nWrote {record}. For the next road: wanderer road --after {typed(record)} -o FILE.yaml")
        if crew_now:
            recording.refuse_as_output(crew_now)
            if (now := kept.keeper.crew_now(kept.past, None)) is None:
                raise Refused("The record has no crew to write. Name the crew file with --crew.")
            write_whole(crew_now, document_text(f"{kept.rules}/crew", now), force)
            tell(f"Wrote {crew_now}.")
        unworked = kept.rules == games.RULES[0] and kept.entries and not (kept.crew_path or kept.warnings)
        tell(
            *kept.warnings,
            *["To have the crew's rewards worked out, add `crew: FILE` to it."] * bool(unworked),
        )
    finally:
        tell(*library.warnings)


def _show(kept: "Kept") -> None:
    from wanderer.engine.words import harmless
    from wanderer.export.outline import wrapped

    parts = [
        "\n".join([wrapped(heading), *(wrapped(line, "  ", 4) for line in lines)])
        for heading, lines in kept.keeper.summary(kept.past)
    ]
    click.echo(harmless("\n\n".join(parts) if kept.entries else "No Journey has been recorded yet."))
