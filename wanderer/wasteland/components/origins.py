"""What a character is built from: Bearings, Trades and the cards of a Role."""

from collections.abc import Mapping
from typing import Literal, get_args

from wanderer.engine.library import Library, Record
from wanderer.wasteland.components.character import Band
from wanderer.wasteland.components.terms import (
    GROUPS,
    NEUTRAL,
    TRACKS,
    TRUSTS,
    Attribute,
    Group,
    Role,
    Skill,
    Track,
    Trust,
)

Move = Literal[
    "vigor", "deft", "acuity", "resolve",
    "body floor", "body ceiling", "mind floor", "mind ceiling", "spirit floor", "spirit ceiling",
]  # fmt: skip
MOVES: tuple[Move, ...] = get_args(Move)
GAINS, COSTS = 3, 2
SKILLS_OPENED = 6


class Bearing(Record, frozen=True):
    name: str
    gains: tuple[Move, ...] = ()
    costs: tuple[Move, ...] = ()
    # The rest is for the tables; a Bearing of the player's own needs none of it.
    id: str = ""
    text: str = ""
    traits: tuple[str, ...] = ()

    def shift(self, move: str) -> int:
        return (move in self.gains) - (move in self.costs)

    def applied(self, scores: Mapping[Attribute, int], times: int = 1) -> dict[Attribute, int]:
        return {attribute: score + times * self.shift(attribute) for attribute, score in scores.items()}

    def band(self, track: Track) -> Band:
        band = Band()
        band.floor += self.shift(f"{track} floor")
        band.ceiling += self.shift(f"{track} ceiling")
        return band

    def bands(self) -> dict[Track, Band]:
        return {track: self.band(track) for track in TRACKS}

    def problems(self, library: Library) -> list[str]:
        found = []
        if (len(self.gains), len(self.costs)) != (GAINS, COSTS):
            counts = f"{len(self.gains)} and {len(self.costs)}"
            found.append(f"A Bearing has three gains and two costs, and {self.name} has {counts}.")
        moves = self.gains + self.costs
        twice = [move for move in MOVES if moves.count(move) > 1]
        return found + [f"A Bearing moves nothing twice, and {self.name} repeats {move}." for move in twice]


class Trade(Record, frozen=True):
    id: str
    name: str
    skills: tuple[Skill, ...]
    # The two groups left out are Neutral.
    standings: dict[Trust, Group]
    text: str = ""
    # Skills that it no longer offers, and that a crew file may still hold.
    former_skills: tuple[Skill, ...] = ()
    leans: tuple[Attribute, ...] = ()
    roles: tuple[Role, ...] = ()
    pasts: tuple[str, ...] = ()

    def starting_standings(self) -> dict[Group, int]:
        named = {group: TRUSTS.index(trust) for trust, group in self.standings.items()}
        return dict.fromkeys(GROUPS, NEUTRAL) | named

    def problems(self, library: Library) -> list[str]:
        found = []
        if len(set(self.skills)) != SKILLS_OPENED or len(self.skills) != SKILLS_OPENED:
            found.append(f"A Trade opens six different Skills. Correct the list for {self.name}.")
        if set(self.standings) != set(TRUSTS) - {"neutral"} or len(set(self.standings.values())) != 4:
            found.append(f"{self.name} needs a different group for each of trusted, known, wary and barred.")
        return found


def all_bearings(library: Library) -> Mapping[str, Bearing]:
    return library.entries("wasteland/bearings", Bearing)


def all_trades(library: Library) -> Mapping[str, Trade]:
    return library.entries("wasteland/trades", Trade)


class AbilityCard(Record, frozen=True):
    """The words of an ability. Its effect is the class with the same id in `abilities`."""

    id: str
    role: str
    title: str
    text: str
