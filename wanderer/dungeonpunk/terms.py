"""The rulebook's words and numbers, and the limits of a sheet."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

Stat = Literal["str", "con", "dex", "int", "wis", "cha"]
# A grade's place in this order is how many d6 it rolls. Minor rolls none, and deals 1.
Grade = Literal["minor", "standard", "serious", "deadly", "catastrophic"]
Outcome = Literal["failure", "twist", "success", "crit"]
# What adds a die to a Perilous Journey, and can be won or lost on the way.
Aid = Literal["map", "hearsay", "mounts"]
Amount = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=1, le=20)]

STATS: tuple[Stat, ...] = get_args(Stat)
GRADES: tuple[Grade, ...] = get_args(Grade)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
AIDS: tuple[Aid, ...] = get_args(Aid)
AID_NAMES: dict[Aid, str] = {"map": "a map", "hearsay": "hearsay", "mounts": "mounts"}

CARRY_LIMIT = 12
FATE = 1
PUSH_STRESS = 2
ASSIST_STRESS = 1
MOVE_XP = 5
STAT_XP = 15
STAT_POINTS = 5
HIGHEST_NEW_STAT = 3
STARTING_MOVES = 3
BONDS = 2
RATIONS_A_WEIGHT = 3
ARMOR_WEAR = ("", "dented", "cracked", "damaged", "destroyed")

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

LARGEST_PARTY = 6
HIGHEST_STAT = 4
LONGEST_NAME = 40
MOST_GEAR = 16
MOST_RATIONS = 12
MOST_STRESS = 12
MOST_PROGRESS = 20
MOST_XP = 99
MOST_COIN = 999

# A line that starts with one of these is a command, so no option may have one as its id.
COMMAND_WORDS = frozenset(
    (
        "help",
        "sheet",
        "road",
        "rules",
        "why",
        "note",
        "undo",
        "quit",
        "ask",
        "roll",
        "dice",
        "crew",
        "set",
        "overrule",
    )
)
# The menus that list heroes or a card's choices use these ids themselves.
MENU_WORDS = frozenset(["go", "push", "fight", "outwit", "change", "look", "flee", "leave", "back", "own"])
