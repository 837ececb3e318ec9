"""`wanderer odds`."""

import click

from wanderer.wasteland.components.terms import STATES, StateName

_DICE = click.IntRange(0, 9)


@click.command("odds", short_help="The exact odds of a Wasteland roll.")
@click.option("--dt", type=click.IntRange(1, 99), required=True, metavar="N", help="The target.")
@click.option(
    "--state",
    type=click.Choice(STATES, case_sensitive=False),
    default="steady",
    help="The track's State, which sets the Gradient Die. Steady by default.",
)
@click.option("--rank", type=click.IntRange(-20, 20), default=0, metavar="N", help="The Score minus 10.")
@click.option("--fatigue", type=click.IntRange(0, 20), default=0, metavar="N", help="Each takes 1 off.")
@click.option("--favor", type=_DICE, default=0, metavar="N", help="Favor on the Resolution Die.")
@click.option("--gradient-favor", type=_DICE, default=0, metavar="N", help="Favor on the Gradient Die.")
@click.option("--disfavor", type=_DICE, default=0, metavar="N", help="It lands on the Resolution Die.")
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")
def command(
    dt: int,
    state: StateName,
    rank: int,
    fatigue: int,
    favor: int,
    gradient_favor: int,
    disfavor: int,
    as_json: bool,
) -> None:
    """The exact chance of each outcome of a Wasteland roll, and where Favor does more.

    Favor and Disfavor are each capped at 3, and then cancel.
    """
    import json

    from wanderer.simulate.bars import show
    from wanderer.simulate.odds import reckon, sections

    report = reckon(dt, state, rank - fatigue, favor, gradient_favor, disfavor)
    if as_json:
        click.echo(json.dumps(report))
    else:
        show(sections(report))
