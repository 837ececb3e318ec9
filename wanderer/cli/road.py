"""`wanderer road`."""

from pathlib import Path
from typing import Any

import click

from wanderer.cli import options
from wanderer.cli.export import Outlet, output_options
from wanderer.cli.options import tell

# How often sensible play should meet the Count.
_DIFFICULTIES = {"easy": 0.85, "fair": 0.65, "hard": 0.4}
_LONGEST_WORDS = 200


def _choice(*names: str) -> "click.Choice[str]":
    return click.Choice(names, case_sensitive=False)


def _words(context: click.Context, flag: click.Parameter, typed: str | None) -> str:
    from wanderer.engine.words import one_line

    if typed is not None and not 0 < len(one_line(typed)) <= _LONGEST_WORDS:
        raise click.BadParameter(f"Give from 1 to {_LONGEST_WORDS} characters.")
    return one_line(typed or "")


@click.command("road", short_help="Generate a road, or reshape one.")
@options.seed
@options.rules
@options.crew
@options.journey
@options.pack
@click.option(
    "--legs", type=click.IntRange(1), metavar="N", help="How many Legs, or Dangers and Discoveries."
)
@click.option("--count", type=click.IntRange(1), metavar="N", help="The Count, or the Progress needed.")
@click.option("--difficulty", type=_choice(*_DIFFICULTIES), help="Have the simulator choose the Count.")
@click.option("--kinds", metavar="LIST", help="The Legs in order, such as passage,pursuit,waypoint,trouble.")
@click.option(
    "--region", metavar="NAME", help="The country: valley, hills, flats, ruins, coast, or a pack's."
)
@click.option("--season", type=_choice("spring", "summer", "autumn", "winter"), help="The time of year.")
@click.option(
    "--pressure", metavar="NAME", help="Time and Stores: low, medium, high, or one of a Journey's own."
)
@click.option("--deck", is_flag=True, help="Make a deck to deal from, not a fixed road.")
@click.option("--redraw", metavar="N|all", multiple=True, help="Replace Leg N, or all that are not pinned.")
@click.option("--swap", type=int, nargs=2, metavar="A B", multiple=True, help="Exchange two Legs.")
@click.option("--pin", metavar="N", multiple=True, help="Keep Leg N through redraws and changes of pace.")
@click.option(
    "--put",
    type=(int, str),
    metavar="N CARD",
    multiple=True,
    help="Replace Leg N with CARD: a card's id, a kind, or a YAML file of one card.",
)
@click.option("--insert", type=(int, str), metavar="N CARD", multiple=True, help="Add CARD before Leg N.")
@click.option("--drop", metavar="N", multiple=True, help="Take out Leg N.")
@click.option("--note", type=(int, str), metavar="N TEXT", multiple=True, help="Add to your notes on Leg N.")
@click.option("--from", "origin", metavar="PLACE", callback=_words, help="Where the road starts.")
@click.option("--to", "destination", metavar="PLACE", callback=_words, help="Where it ends.")
@click.option(
    "--goal", metavar="TEXT", callback=_words, help="Why it is walked, such as: to fetch the midwife."
)
@click.option("--pursuit", metavar="NAME", callback=_words, help="Whose Pursuit is on it.")
@click.option(
    "--saga", metavar="ID|none", callback=_words, help="Start a saga, or go on without the record's."
)
@click.option(
    "--after",
    type=click.Path(path_type=Path),
    metavar="RECORD",
    help="Make the next road of a table's campaign.",
)
@click.option("--improvise", metavar="N|all", help="Make up that many Legs from the grammars and oracles.")
@output_options
def command(
    seed: str | None,
    rules: str | None,
    crew: Path | None,
    journey: str | None,
    after: Path | None,
    packs: tuple[str, ...],
    difficulty: str | None,
    output: Path | None,
    form: str | None,
    players: bool,
    paper: str,
    layout: str | None,
    force: bool,
    **flags: Any,
) -> None:
    """Generate a road and show it, or write it in the format that -o names.

    With --journey it starts from that Journey, and changes only what you ask. A .yaml file is a
    Journey file, which play, simulate, export and road itself all take.
    """
    from wanderer import games
    from wanderer.engine.ruleset import Setup
    from wanderer.prep import Wishes, prep_of, shaped, with_count
    from wanderer.prep.opening import opened

    if difficulty and flags["count"]:
        raise click.UsageError("--difficulty chooses the Count, so it takes no --count.")
    outlet, library = Outlet(output, form, players, paper, force, layout), games.user_library(packs)
    wishes = Wishes(options.seed_or_new(seed), **flags)
    try:
        start = opened(library, rules, crew, journey, after)
        start.refuse_overwriting(output)
        start.take_up_packs(library, drawing=wishes.moves_cards)
        given, prep = start.road.journey, prep_of(start.road)
        road = start.with_crew(start.placed(shaped(library, start.road, wishes), output, library))
        tell(*start.warnings, *prep.remarks(start.road if given else road))
        if difficulty:
            from wanderer.simulate.counts import recommend_count

            tell("Playing the road a few hundred times to find its Count...")
            target, setup = _DIFFICULTIES[difficulty], Setup(road.crew, road.journey)
            count, met = recommend_count(games.ruleset(road.rules), library, setup, wishes.seed, target)
            road = with_count(road, count)
            tried = ", ".join(f"{share:.0%} with {each}" for each, share in met.items())
            tell(
                f"Sensible play arrives well {tried}.", f"It is set to {count}, the nearest to {target:.0%}."
            )
        unchanged = not wishes.moves_cards and not getattr(given, "deck", ())
        outlet.send(library, road, crew, journey if journey and unchanged else "")
        if output and given:
            tell(*prep.changes(given, road.journey))
        if seed is None and (
            given is None or wishes.redraw or (getattr(given, "deck", ()) and not wishes.deck)
        ):
            tell(f"For this road again, add --seed {wishes.seed}")
        if (
            not output
            and not form
            and (
                wishes.moves_cards
                or (given and (wishes.origin or wishes.destination or wishes.goal or wishes.pursuit))
            )
        ):
            tell("Nothing was saved. To keep the change, add -o FILE.yaml")
        elif after and not given and outlet.makes != "journey":
            tell("A record needs the road's Journey file. To keep that, run this again with -o FILE.yaml")
    finally:
        tell(*library.warnings)
