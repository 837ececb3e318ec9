"""A character sheet, and the values derived from it."""

from typing import Literal, get_args

from msgspec import Struct

from wanderer.wasteland.components.terms import (
    FRAYED,
    SOUND,
    STEADY,
    TRACK_OF,
    TRACKS,
    Attribute,
    Group,
    Role,
    Skill,
    Track,
)

ItemState = Literal["stowed", "equipped", "active", "removed"]
Placement = Literal["resolution", "gradient", "split"]
PLACEMENTS: tuple[Placement, ...] = get_args(Placement)
CrewPronoun = Literal["she", "he", "they"]


class Band(Struct):
    """One track: its State, between a floor and a ceiling."""

    state: int = STEADY
    floor: int = FRAYED
    ceiling: int = SOUND

    @property
    def die(self) -> int:
        return 2 * self.state + 2

    def clamp(self) -> None:
        self.state = min(max(self.state, self.floor), self.ceiling)


class Owned(Struct, omit_defaults=True, eq=False):
    """One item that the crew has. Anything in crew storage is Removed."""

    id: str
    state: ItemState = "removed"
    broken: bool = False
    # Broken, but working until the Leg ends.
    patched: bool = False
    # Lent by whoever sent the crew, so not theirs to trade.
    lent: bool = False
    # The group that a Letter of Welcome speaks to, or that a thing on no list came from.
    group: Group | None = None
    # Only for a thing on no list.
    name: str = ""
    worth: int = 0

    @property
    def works(self) -> bool:
        return self.patched or not self.broken


def halved_up(total: int) -> int:
    return -(-total // 2)


def per_two(rank: int) -> int:
    """One for each whole 2 points of Rank, either way."""
    return int(rank / 2)


class Character(Struct, eq=False):
    # Dice are derived from the id, so renaming is no reroll.
    id: int
    name: str
    bearing: str
    trade: str
    role: Role
    pursuit: str
    scores: dict[Attribute, int]
    skills: list[Skill]
    abilities: list[str]
    standings: dict[Group, int]
    tracks: dict[Track, Band]
    hp: int
    energy: int = 3
    fatigue: int = 0
    wounds: int = 0
    gear: list[Owned] = []
    # One line on who they are.
    sketch: str = ""
    traits: list[str] = []
    # With none, the name is used every time.
    pronoun: CrewPronoun | None = None
    # The group that a Speaker chose on taking the Role.
    friends: Group | None = None
    marks: int = 0
    extra_hp: int = 0
    extra_energy: int = 0
    extra_wounds: int = 0
    extra_fatigue: int = 0
    favor_on: Placement = "resolution"
    # They went without on this Leg.
    hungry: bool = False
    # Legs are counted across the campaign: the last they led, and the last that a collapse keeps them from.
    led_leg: int = -9
    collapsed_until: int = -1
    # Pushed past maximum Fatigue, and out of it until some is removed.
    dropped: bool = False

    @property
    def able(self) -> bool:
        """Neither downed nor dropped."""
        return self.hp > 0 and not self.dropped

    def rank(self, attribute: Attribute) -> int:
        return self.scores[attribute] - 10

    def best_on(self, track: Track) -> int:
        """The highest Score among the Attributes that draw on a track."""
        return max(score for attribute, score in self.scores.items() if TRACK_OF[attribute] == track)

    @property
    def max_hp(self) -> int:
        return max(1, 5 + halved_up(self.rank("vigor") + self.rank("resolve"))) + self.extra_hp

    @property
    def max_wounds(self) -> int:
        return min(5, max(1, 3 + per_two(self.rank("vigor")))) + self.extra_wounds

    @property
    def max_fatigue(self) -> int:
        return min(5, max(1, 3 + per_two(self.rank("resolve")))) + self.extra_fatigue

    @property
    def max_energy(self) -> int:
        return 3 + self.extra_energy

    @property
    def movement(self) -> int:
        return max(1, 5 + self.rank("deft"))

    @property
    def initiative(self) -> int:
        return 10 + self.rank("deft")

    @property
    def physical_defense(self) -> int:
        """Before armor and abilities; see `hooks.defense`."""
        return 10 + halved_up(self.rank("vigor") + self.rank("deft")) - self.wounds

    @property
    def mental_defense(self) -> int:
        return 10 + halved_up(self.rank("acuity") + self.rank("resolve")) - self.wounds

    @property
    def worn_tracks(self) -> list[Track]:
        """The tracks below Steady that have room to climb, lowest first."""
        low = [t for t in TRACKS if (band := self.tracks[t]).state < STEADY and band.state < band.ceiling]
        return sorted(low, key=lambda track: self.tracks[track].state)
