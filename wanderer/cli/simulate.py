"""`wanderer simulate`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wanderer.cli import options
from wanderer.cli.options import tell
from wanderer.engine.errors import Refused

if TYPE_CHECKING:
    from wanderer.engine.ruleset import Setup
    from wanderer.simulate.study import Trial
    from wanderer.simulate.totals import Totals

MOST_RUNS = 1_000_000
MOST_JOURNEYS = 100
MOST_JOBS = 64


@click.command("simulate", short_help="Play a road many times, to see how hard it is.")
@click.argument("journey", metavar="[NAME|FILE]", required=False)
@click.option(
    "--runs",
    type=click.IntRange(1, MOST_RUNS),
    default=500,
    show_default=True,
    metavar="N",
    help="How many campaigns.",
)
@click.option(
    "--journeys", type=click.IntRange(1, MOST_JOURNEYS), default=1, metavar="N", help="Journeys in each."
)
@options.crew
@click.option("--crew-size", type=click.IntRange(1, 6), metavar="N", help="A ready crew of this size.")
@click.option(
    "--pace",
    type=click.Choice(["fast", "average", "careful"], case_sensitive=False),
    help="Play this pace alone, and compare nothing.",
)
@click.option("--pressure", metavar="NAME", help="Which of the Journey's pressures; the first by default.")
@click.option(
    "--policy",
    default="sensible",
    metavar="NAME",
    help="Who plays: sensible (the default), enter or random; "
    "in Wasteland also strongest, best-odds, quick, slow or starve.",
)
@options.seed
@options.rules
@options.pack
@click.option("--saga", metavar="ID|none", help="The saga of every run. By default each draws one.")
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Processes; one a core by default."
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    journey: str | None,
    runs: int,
    journeys: int,
    crew: Path | None,
    crew_size: int | None,
    pace: str | None,
    pressure: str | None,
    policy: str,
    seed: str | None,
    rules: str | None,
    packs: tuple[str, ...],
    saga: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play a Journey many times by the rules of `play`, and report how it goes.

    With no NAME or FILE, each run is dealt a road of its own.
    """
    if crew and crew_size:
        raise click.UsageError("Give only one of --crew and --crew-size.")
    try:
        import json

        from wanderer import games
        from wanderer.engine.words import pick
        from wanderer.simulate.bars import show
        from wanderer.simulate.report import simulate
        from wanderer.simulate.study import Trial, study_of

        library = games.user_library(packs)
        try:
            ruleset, setup = games.prepare(rules, crew, journey, library, journeys)
            setup.saga = saga or ""
            study = study_of(ruleset.name)
            if pace and not study.paces:
                raise Refused(f"{ruleset.title} has no paces. Leave out --pace.")
            if pressure is not None:
                _press(setup, pressure)
            setup.crew = setup.crew or study.ready_crew(library, crew_size)
            policy = pick(policy, study.policies, "policy")
            trial = Trial(ruleset.name, library, setup, options.seed_or_new(seed), policy, pace or "average")
            report = simulate(trial, runs, pace is None, partial(_play, jobs=jobs))
        finally:
            tell(*library.warnings)
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)
        raise SystemExit(130) from None
    if as_json:
        click.echo(json.dumps(report))
    else:
        show(study.sections(report))


def _press(setup: "Setup", typed: str) -> None:
    """Leave the Journey with only the pressure named."""
    from msgspec.structs import replace

    from wanderer.engine.words import pick

    pressures = {pressure.id: pressure for pressure in getattr(setup.journey, "pressures", ())}
    if not pressures:
        raise Refused("--pressure needs a Journey that has pressures.")
    setup.journey = replace(setup.journey, pressures=(pressures[pick(typed, pressures, "pressure")],))


def _play(trial: "Trial", runs: int, name: str, jobs: int | None) -> "Totals":
    """Play, with a line on a terminal that counts the runs and is wiped afterward."""
    import sys

    from wanderer.simulate.workers import cores, play_all

    done, line = 0, ""

    def progress(played: int) -> None:
        nonlocal done, line
        done += played
        line = f"{name}: {done:,} of {runs:,} runs"
        click.echo(f"\r{line}", nl=False, err=True)

    try:
        return play_all(
            trial, runs, jobs or min(cores(), MOST_JOBS), progress if sys.stderr.isatty() else None
        )
    finally:
        if line:
            # Two more, for the ^C that the terminal may have echoed.
            click.echo(f"\r{' ' * (len(line) + 2)}\r", nl=False, err=True)
