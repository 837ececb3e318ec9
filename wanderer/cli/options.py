"""What several commands share: their flags, and how they speak on standard error."""

import os
from pathlib import Path
from unicodedata import normalize

import click

from wanderer.games import GAMES

rules = click.option("--rules", type=click.Choice(list(GAMES), case_sensitive=False), help="Which game.")
seed = click.option("--seed", metavar="TEXT", help="Any text. The same seed gives the same result.")
crew = click.option("--crew", type=click.Path(path_type=Path), metavar="FILE", help="A crew file.")
journey = click.option("--journey", metavar="NAME|FILE", help="A ready Journey, or a Journey file.")
pack = click.option(
    "--pack",
    "packs",
    metavar="NAME|PATH",
    multiple=True,
    help="Use a pack: installed, a folder or a zip. Repeatable.",
)
output = click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Write to FILE."
)
force = click.option("--force", is_flag=True, help="Replace the output file if it exists.")


def seed_or_new(given: str | None) -> str:
    from wanderer.engine.words import harmless

    return os.urandom(4).hex() if given is None else normalize("NFC", harmless(given))


def tell(*messages: object) -> None:
    from wanderer.engine.words import harmless

    for message in messages:
        click.echo(harmless(str(message)), err=True)
