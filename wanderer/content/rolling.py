"""`roll`: dice, or any table by name."""

from random import Random

from wanderer.content.dice import read_dice
from wanderer.content.table import slug
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library


def roll_named(library: Library, what: str, rng: Random) -> str:
    """One result, or raise WandererError."""
    if dice := read_dice(what):
        return str(dice.roll(rng))
    if not slug(what):
        raise Refused("Roll what? Give dice, such as 2d6+1, or a table, such as rumors.")
    return library.expand(f"#{slug(what)}#", rng)
