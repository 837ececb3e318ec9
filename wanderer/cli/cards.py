"""`wanderer cards`."""

from typing import TYPE_CHECKING

import click

from wanderer.cli import options
from wanderer.cli.options import tell

if TYPE_CHECKING:
    from wanderer.engine.library import Library


@click.command("cards", short_help="Search the cards, or read one.")
@click.argument("words", nargs=-1)
@click.option("--kind", metavar="KIND", help="Such as crossing, pursuit or consequence; or danger.")
@click.option("--region", metavar="NAME", help="Only those that can be dealt there.")
@options.rules
@options.pack
def command(
    words: tuple[str, ...], kind: str | None, region: str | None, rules: str | None, packs: tuple[str, ...]
) -> None:
    """List the cards that have all of the WORDS, id first. Given one id, show that card.

    `wanderer road --put N ID` puts one on a road.
    """
    from wanderer import games
    from wanderer.engine.errors import Refused
    from wanderer.engine.words import counted, harmless, nearest, pick
    from wanderer.export.card_text import card_text, listing_lines
    from wanderer.prep import Road, prep_of
    from wanderer.prep.finding import matching

    library, asked = games.user_library(packs), " ".join(words).strip()
    try:
        name = rules or _game_meant(library, asked, kind)
        prep = prep_of(Road(name, None))
        found = prep.listings(library)
        if one := [each for each in found if each.card.id.casefold() == asked.casefold()]:
            click.echo(harmless(card_text(library, name, one[0])))
            return
        ids = [each.card.id for each in found]
        if kind:
            kinds = dict.fromkeys(own for each in found for own in each.kinds)
            kind = pick(_singular(kind) or kind, kinds, "kind")
            found = [each for each in found if kind in each.kinds]
        if region:
            if not (regions := prep.regions(library)):
                raise Refused("This game has no regions. Leave out --region.")
            region = pick(region, regions, "region")
            found = [each for each in found if region in (each.regions or [region])]
        found = matching(found, asked) if asked else found
        if not found:
            close = nearest(asked, ids) if "-" in asked else None
            tell("No card matches." + (f" Did you mean {close}?" if close else ""))
            return
        click.echo(harmless("\n".join(listing_lines(found))))
        tell(f"{counted(len(found), 'card')}. To read one: wanderer cards {found[0].card.id}")
    finally:
        tell(*library.warnings)


def _game_meant(library: "Library", asked: str, kind: str | None) -> str:
    """The usual game, unless the id or the kind is another's."""
    from wanderer import games
    from wanderer.prep import Road, prep_of

    for name in games.RULES if kind or asked else ():
        for each in prep_of(Road(name, None)).listings(library):
            if each.card.id == asked.casefold() or (kind and _singular(kind) in each.kinds):
                return name
    return games.RULES[0]


def _singular(kind: str) -> str:
    return kind.strip().casefold().replace("ies", "y").removesuffix("s")
