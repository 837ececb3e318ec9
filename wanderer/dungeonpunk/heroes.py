"""A character, their gear and special moves, and the Carry move."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from wanderer.dungeonpunk.terms import (
    ARMOR_WEAR,
    ASSIST_STRESS,
    CARRY_LIMIT,
    COMMAND_WORDS,
    MENU_WORDS,
    MOST_STRESS,
    MOST_XP,
    MOVE_XP,
    PUSH_STRESS,
    RATIONS_A_WEIGHT,
    Amount,
    Grade,
    Stat,
)
from wanderer.engine.library import Library, Record
from wanderer.engine.questions import Option, no_such_option
from wanderer.engine.words import counted, pick

# All that a special move can do. The rules ask for a perk, and never name a move.
Perk = Literal[
    "journey_dice",
    "camp_dice",
    "discovery_dice",
    "fate_dice",
    "carry",
    "damage",
    "armor",
    "cheap_push",
    "cheap_assist",
    "scavenge",
    "tend",
    "story_relief",
    "wary",
    "spell",
    "both_halves",
]

_LETTERS = "abcdef"


class Move(Record, frozen=True):
    id: str
    name: str
    text: str
    perks: dict[Perk, Amount]


class Item(Record, frozen=True):
    id: str
    name: str
    weight: Amount = 1
    # What it costs in town (0 is not for sale), and what it sells for as treasure.
    price: Amount = 0
    worth: Amount = 0
    uses: Amount = 0
    weapon: Stat | None = None
    damage: Grade = "standard"
    armor: bool = False
    cures: bool = False
    any_tool: bool = False
    night_rest: Amount = 0
    text: str = ""


class Gear(Struct, omit_defaults=True):
    item: Item
    # Uses spent, or for armor its place in ARMOR_WEAR.
    used: int = 0

    @property
    def label(self) -> str:
        item = self.item
        if item.armor and self.used:
            return f"{ARMOR_WEAR[self.used]} {item.name}"
        if item.worth:
            return f"{item.name}, worth {item.worth} coin"
        return f"{item.name} ({counted(item.uses - self.used, 'use')})" if item.uses else item.name


class Hero(Struct):
    name: str
    calling: str
    stats: dict[Stat, int]
    max_hp: int
    hp: int
    moves: list[Move] = []
    gear: list[Gear] = []
    bonds: list[str] = []
    rations: int = 0
    stress: int = 0
    xp: int = 0
    impaired: list[Stat] = []
    forward: bool = False
    dead: bool = False
    took_both_today: bool = False
    # Grow is offered at this much XP, so that someone saving for a stat is left in peace.
    grows_at: int = MOVE_XP
    # The places of the bonds that have been told at camp.
    confided: list[int] = []
    # They still answer to these, so that a choice made before a renaming stands when its step is replayed.
    former_names: list[str] = []

    def perk(self, perk: Perk) -> int:
        return sum([move.perks.get(perk, 0) for move in self.moves])

    def dice_from(self, perk: Perk) -> list[tuple[str, int]]:
        return [(move.name, move.perks[perk]) for move in self.moves if perk in move.perks]

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.dead

    @property
    def weight(self) -> int:
        bundles = -(-self.rations // RATIONS_A_WEIGHT)
        return sum([gear.item.weight for gear in self.gear]) + bundles + self.stress

    @property
    def limit(self) -> int:
        return CARRY_LIMIT + self.perk("carry")

    @property
    def room(self) -> int:
        return self.limit - self.weight

    @property
    def encumbered(self) -> bool:
        return self.room < 0

    @property
    def can_strain(self) -> bool:
        """Whether they may push themselves or assist."""
        return self.standing and not self.encumbered

    @property
    def push_cost(self) -> int:
        return max(0, PUSH_STRESS - self.perk("cheap_push"))

    @property
    def assist_cost(self) -> int:
        return max(0, ASSIST_STRESS - self.perk("cheap_assist"))

    @property
    def worn(self) -> Gear | None:
        return max((gear for gear in self.gear if gear.item.armor), key=lambda g: g.item.weight, default=None)

    @property
    def armor(self) -> int:
        worn = self.worn
        return (worn.item.weight if worn else 0) + self.perk("armor")

    def attack(self) -> tuple[Stat, Grade, str]:
        """The stat, damage and means of their best attack."""
        armed: list[tuple[Stat, Grade, str]] = [
            (gear.item.weapon, gear.item.damage, gear.item.name) for gear in self.gear if gear.item.weapon
        ]
        if self.perk("spell"):
            armed.append(("int", "standard", "witchfire"))
        return max(armed, key=lambda way: self.stats[way[0]], default=("str", "minor", "bare hands"))

    def strain(self, stress: int) -> None:
        self.stress = max(0, min(MOST_STRESS, self.stress + stress))

    def heal(self, hp: int) -> int:
        regained = min(hp, self.max_hp - self.hp)
        self.hp += regained
        return regained

    def learn(self, xp: int) -> None:
        self.xp = min(MOST_XP, self.xp + xp)

    def use_up(self, gear: Gear) -> None:
        gear.used += 1
        if gear.used >= (len(ARMOR_WEAR) - 1 if gear.item.armor else gear.item.uses):
            self.gear.remove(gear)


def all_items(library: Library) -> Mapping[str, Item]:
    return library.entries("dungeonpunk/items", Item)


def all_moves(library: Library) -> Mapping[str, Move]:
    return library.entries("dungeonpunk/moves", Move)


def named(typed: str, heroes: Sequence[Hero], what: str = "character") -> Hero:
    """The hero that `typed` names: by the start of their name, or by a word of it that is theirs alone."""
    wanted = typed.strip().casefold()
    by_name = {hero.name: hero for hero in heroes}
    found = [hero for hero in heroes if _is_word_of(wanted, hero.name)] or _once_named(wanted, heroes)
    if len(found) == 1 and not any(name.casefold().startswith(wanted) for name in by_name):
        return found[0]
    return by_name[pick(typed, by_name, what)]


def _is_word_of(wanted: str, name: str) -> bool:
    return wanted in re.findall(r"\w\w+", name.casefold())


def _once_named(wanted: str, heroes: Iterable[Hero]) -> list[Hero]:
    return [
        hero
        for hero in heroes
        if any(name.casefold().startswith(wanted) or _is_word_of(wanted, name) for name in hero.former_names)
    ]


def former_name_parser(heroes: Mapping[str, Hero], options: Sequence[Option]) -> Callable[[str], str]:
    """Lets a menu of `by_option_id` take the id that a character had before being renamed."""

    def parse(line: str) -> str:
        once = _once_named(line.casefold(), heroes.values())
        for (id, hero), letter in zip(heroes.items(), _LETTERS, strict=False):
            if line == f"hero-{letter}" or (len(once) == 1 and hero is once[0]):
                return id
        raise no_such_option(options, line)

    return parse


def by_option_id(heroes: Sequence[Hero]) -> dict[str, Hero]:
    """Heroes by an id that is safe in a menu: their first name, unless that is taken."""
    found: dict[str, Hero] = {}
    for hero, letter in zip(heroes, _LETTERS, strict=False):
        word = hero.name.split()[0].casefold()
        taken = word in found or word in COMMAND_WORDS or word in MENU_WORDS
        found[word if word.isalpha() and not taken else f"hero-{letter}"] = hero
    return found
