"""`wanderer journal`."""

from pathlib import Path
from pkgutil import resolve_name

import click

from wanderer.cli import options

_FORMATS = {"": "markdown", ".md": "markdown", ".markdown": "markdown", ".txt": "markdown"}
_FORMATS |= {".html": "html", ".htm": "html"}
_WRITERS = {
    "markdown": "wanderer.export.journal_markdown:journal_markdown",
    "html": "wanderer.export.journal_html:journal_html",
}


@click.command("journal", short_help="Write a campaign as a story.")
@click.argument("save")
@options.output
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "md", "html"], case_sensitive=False),
    help="By default, what the file's extension says, or Markdown.",
)
@click.option("--dice", is_flag=True, help="Show every roll.")
@click.option("--full", is_flag=True, help="Keep everything that was said: the whole log.")
@options.force
def command(save: str, output: Path | None, form: str | None, dice: bool, full: bool, force: bool) -> None:
    """Write the story of the campaign SAVE so far, a chapter to each Journey.

    Without -o, it goes to standard output.
    """
    from wanderer import games
    from wanderer.content.files import write_whole
    from wanderer.engine.errors import BadFile, Refused
    from wanderer.engine.words import harmless
    from wanderer.export.journal import acquaintances, tell
    from wanderer.play.campaigns import restored, saved_library
    from wanderer.saves.faults import damaged
    from wanderer.saves.folder import find_save
    from wanderer.saves.store import read_journal
    from wanderer.wasteland.components.groups import group_names, renamed

    suffix = output.suffix.lower() if output else ""
    form = form or _FORMATS.get(suffix)
    if form is None:
        raise Refused(f"A journal is not written as {suffix}. End the name in .md or .html, or add --format.")
    path = find_save(save)
    journal = read_journal(path)
    try:
        library = saved_library(journal.origin, path)
    except BadFile as error:
        # The story is all in the save. Only the pack's names for the groups are not.
        options.tell(error)
        library = games.user_library()
    game = restored(journal.snapshot, path, library)
    crew = game.ruleset.view(game.stage)["crew"]
    write = resolve_name(_WRITERS["html" if form == "html" else "markdown"])
    try:
        story = tell(renamed(journal.events, group_names(library)), game.ruleset.title, crew, dice, full)
        story.people, story.map = acquaintances(game.stage.state.world), game.ruleset.map(game.stage)
        text = write(story)
    except (LookupError, TypeError, AttributeError, ValueError):
        # With no checksum, damage shows only as an event that lacks what its type promises.
        if journal.checked:
            raise
        raise damaged(path) from None
    if output:
        write_whole(output, text, force)
        click.echo(harmless(f"Wrote {output}."), err=True)
    else:
        click.echo(text.encode(), nl=False)
