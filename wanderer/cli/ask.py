"""`wanderer ask`: the yes/no oracle."""

import click

from wanderer.cli import options
from wanderer.cli.options import tell


@click.command("ask")
@click.argument("question", nargs=-1, required=True)
@click.option(
    "--odds", default="even", metavar="WORD", help="remote, unlikely, even (the default), likely or certain."
)
@options.seed
def command(question: tuple[str, ...], odds: str, seed: str | None) -> None:
    """Ask the oracle a yes/no question."""
    from wanderer.content.yes_no import ask
    from wanderer.engine.chance import stream
    from wanderer.engine.words import one_line
    from wanderer.games import user_library

    library = user_library()
    answer = ask(library, odds, stream(options.seed_or_new(seed), "ask", one_line(" ".join(question))))
    tell(*library.warnings)
    click.echo(answer)
