"""The yes/no oracle."""

from random import Random

from wanderer.engine.library import Library
from wanderer.engine.words import pick

# The chance of a yes, in 100.
CHANCES = {"remote": 10, "unlikely": 25, "even": 50, "likely": 75, "certain": 90}
ODDS = tuple(CHANCES)


def ask(library: Library, odds: str, rng: Random) -> str:
    """One d100 decides it all: far from the line adds "and", close to it "but", and doubles a twist."""
    chance = CHANCES[pick(odds, ODDS, "level of odds")]
    roll = rng.randint(1, 100)
    word, margin, room = (
        ("yes", chance - roll, chance) if roll <= chance else ("no", roll - chance - 1, 100 - chance)
    )
    answer = word.capitalize()
    if margin < room // 5:
        answer += f", but #ask-{word}-but#"
    elif margin >= room - room // 5:
        answer += f", and #ask-{word}-and#"
    doubles = roll % 11 == 0 or roll == 100
    return library.expand(f"{answer}. Twist: #ask-twist#" if doubles else f"{answer}.", rng)
