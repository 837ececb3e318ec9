"""`wanderer play`."""

from pathlib import Path

import click

from wanderer.cli import options
from wanderer.cli.system import typed


@click.command("play", short_help="Play a campaign, new or saved.")
@click.argument("save", required=False)
@options.rules
@options.seed
@options.crew
@options.journey
@options.pack
@click.option("--saga", metavar="ID|none", help="The saga of a new campaign, or none for loose errands.")
@click.option(
    "--dice",
    type=click.Choice(["auto", "manual"], case_sensitive=False),
    help="Have the dice rolled, or roll your own and type the faces.",
)
@click.option("--plain", is_flag=True, help="Linear text, fit for a screen reader.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each line of input.")
def command(
    save: str | None,
    rules: str | None,
    seed: str | None,
    crew: Path | None,
    journey: str | None,
    packs: tuple[str, ...],
    saga: str | None,
    dice: str | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Resume SAVE (a name or a path), or start it if it is new.

    With no SAVE, it offers your latest campaign or a new one. Every answer is saved as you give it.
    """
    import sys

    from wanderer.engine.words import harmless
    from wanderer.play.campaigns import Wishes, open_campaign
    from wanderer.play.conversation import converse, text_driver
    from wanderer.play.lobby import find_lobby
    from wanderer.play.protocol import JsonDriver
    from wanderer.saves.folder import name_of, place_save

    wishes = Wishes(rules, seed, crew, journey, dice, packs, saga)
    driver = JsonDriver() if as_json else text_driver(sys.stdout, plain)
    path = None if save is None else place_save(save)
    if path is None and not wishes.new_game and (lobby := find_lobby()):
        converse(lobby, driver)
        if not lobby.choice:
            return
        path = lobby.latest if lobby.choice == "resume" else None
    with open_campaign(path, wishes) as (session, store):
        converse(session, driver)
    name = harmless(name_of(store.path))
    save = typed("--", name) if name.startswith("-") else typed(name)
    if store.failure:
        click.echo(f"The last answer was not saved. To resume from before it: wanderer play {save}", err=True)
        sys.exit(1)
    if session.game.question:
        click.echo(f"Saved. To resume: wanderer play {save}", err=True)
    else:
        click.echo(f"Saved. To read the story: wanderer journal {save}", err=True)
