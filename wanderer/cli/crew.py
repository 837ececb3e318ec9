"""`wanderer crew`."""

from pathlib import Path

import click

from wanderer.cli import options
from wanderer.cli.system import typed


@click.command("crew", short_help="Build a crew file.")
@options.output
@click.option("--random", "size", type=click.IntRange(1, 6), metavar="N", help="A random crew of 1 to 6.")
@click.option("--from", "save", metavar="SAVE", help="The crew of a campaign, as it stands.")
@click.option("--check", type=click.Path(path_type=Path), metavar="FILE", help="Check a crew file.")
@options.seed
@options.rules
@options.force
def command(
    output: Path | None,
    size: int | None,
    save: str | None,
    check: Path | None,
    seed: str | None,
    rules: str | None,
    force: bool,
) -> None:
    """Build a crew step by step, and write it as a file for `play --crew`.

    Without -o, the file goes to standard output and the questions to standard error.
    """
    import sys

    from wanderer import games
    from wanderer.content.files import document_text, refuse_existing, write_whole
    from wanderer.engine.errors import BadFile
    from wanderer.engine.words import harmless
    from wanderer.play.conversation import warn
    from wanderer.play.crews import build_crew, saved_crew

    if sum(given is not None for given in (size, save, check)) > 1:
        raise click.UsageError("Give only one of --random, --from and --check.")
    if check and output:
        raise click.UsageError("--check writes nothing, so it takes no -o.")
    if output:
        refuse_existing(output, force)
        if not output.parent.is_dir():
            raise BadFile(f"Cannot write {output}: name a file in a folder that exists.")
    library = games.user_library()
    try:
        if check:
            ruleset, _ = games.load(check, "crew", rules, library)
            click.echo(harmless(f"{check} is a legal {ruleset.title} crew."))
            return
        ruleset = games.ruleset(rules or games.RULES[0])
        if save is not None:
            text = saved_crew(save, rules, library)
        elif size:
            crew = ruleset.random_crew(library, options.seed_or_new(seed), size)
            text = document_text(f"{ruleset.name}/crew", crew)
        else:
            text = build_crew(
                ruleset, library, options.seed_or_new(seed), sys.stdout if output else sys.stderr
            )
    finally:
        warn(library.warnings)
    if output:
        write_whole(output, text, force)
        click.echo(harmless(f"Wrote {output}. To play it: wanderer play --crew {typed(output)}"), err=True)
    else:
        click.echo(text.encode(), nl=False)
