"""Adversary cards, and How Many of them a crew meets."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wanderer.engine.library import Library, Record
from wanderer.engine.words import listed, suggestion
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.items import all_items, unknown_item
from wanderer.wasteland.components.measures import Amount, Check
from wanderer.wasteland.components.terms import ATTRIBUTES, Attribute

if TYPE_CHECKING:
    from wanderer.wasteland.cards.card import Threat

Trait = Literal["breaks", "eats", "robs", "hunts_armed", "drags", "returns", "settles"]
PloyEffect = Literal["ends", "escapes", "stalls", "covers", "exposes", "hurts"]
# A ploy is offered by its id, among the orders and the actions of a Turn.
_TAKEN = (
    "pay", "threaten", "flee", "fight", "quiet", "hand", "initiative",
    "attack", "threat", "shove", "haul", "move", "draw", "give", "hold", "auto",
)  # fmt: skip

_BAND_BONUS = {"common": 2, "hard": 4, "boss": 5}


class Attack(Record, frozen=True):
    # Goes between two names, hit or miss, as in "swings at".
    verb: str
    bonus: Amount
    range: Amount
    damage: Amount
    # Units that the attack itself moves first, on top of Movement.
    charge: Amount = 0
    effect: Literal["staggers", "knocks_back", "takes"] | None = None


class Ploy(Record, frozen=True):
    """A use of the place, on a Trouble card's threat. `#who#` in its texts is whoever tries."""

    id: str
    do: str
    check: Check
    effect: PloyEffect
    success: str
    failure: str


class Lines(Record, frozen=True):
    """Narration, with `#foe#` for the adversary and `#who#` for the character concerned."""

    falls: str = "#foe_falls#"
    leaves: str = "#foe_leaves#"
    downs: str = "#foe_downs#"
    paid: str = "#foe_paid#"


class Adversary(Record, frozen=True):
    """What each field does is in docs/game-data.md."""

    id: str
    name: str
    band: Literal["common", "hard", "boss"]
    hp: Annotated[int, Meta(ge=1, le=99)]
    scores: dict[Attribute, Amount]
    physical_defense: Amount
    mental_defense: Amount
    movement: Amount
    initiative: Amount
    attacks: tuple[Attack, ...] = ()
    text: str = ""
    # Its traits and its exit, in words for a GM.
    notes: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    wounds: Amount = 0
    wound_penalty: Amount = 1
    # The bonus of its roll against everyone's Mental Defense.
    howl: Amount = 0
    # `gear` is already counted in the numbers above; `extra_gear` changes them.
    gear: tuple[str, ...] = ()
    extra_gear: tuple[str, ...] = ()
    escort: str = ""
    # What it takes to go away, what running from it costs, and what it takes from a beaten crew.
    price: Cost | None = None
    flight: Cost = Cost(days=1)
    spoils: Cost = Cost(stores_a_head=2, days=1)
    # Words that tell one of a group from another.
    marks: tuple[str, ...] = ()
    lines: Lines = Lines()

    def equipped(self, library: Library) -> Adversary:
        """With its extra gear counted: the best armor adds to its Defense, and each weapon is an attack."""
        if not self.extra_gear:
            return self
        known = all_items(library)
        items = [known[id] for id in self.extra_gear if id in known]
        attacks = [
            Attack("attacks", _BAND_BONUS[self.band], item.weapon.range, item.weapon.damage)
            for item in items
            if item.weapon
        ]
        return replace(
            self,
            physical_defense=self.physical_defense + max((item.armor for item in items), default=0),
            attacks=(*self.attacks, *attacks),
            gear=(*self.gear, *self.extra_gear),
            extra_gear=(),
        )

    def problems(self, library: Library) -> list[str]:
        found = []
        if missing := [attribute for attribute in ATTRIBUTES if attribute not in self.scores]:
            found.append(f"scores needs {listed(missing)}.")
        if not self.equipped(library).attacks:
            found.append("it needs an attack, or a weapon in extra_gear.")
        for id in (*self.gear, *self.extra_gear):
            found += unknown_item(library, id)
        if self.escort:
            found += unknown_adversary(library, self.escort)
        return [f"{self.id}: {problem}" for problem in found]


def all_adversaries(library: Library) -> Mapping[str, Adversary]:
    return library.entries("wasteland/adversaries", Adversary)


def unknown_adversary(library: Library, id: str) -> list[str]:
    """The complaint about an id that names no adversary, if there is one to make."""
    known = all_adversaries(library)
    if id in known:
        return []
    return [f"there is no adversary {id}. {suggestion(id, list(known))}"]


def threat_problems(library: Library, threat: Threat, cast: Collection[str]) -> Iterator[str]:
    yield from unknown_adversary(library, threat.adversary)
    if threat.leader and threat.leader not in cast:
        yield f"its threat is led by {threat.leader}, who is not in the cast."
    if threat.prize and threat.prize.item:
        yield from unknown_item(library, threat.prize.item)
    ids = [ploy.id for ploy in threat.ploys]
    for id in dict.fromkeys(ids):
        if id in _TAKEN or ids.count(id) > 1 or not id[:1].isalpha():
            yield f"the ploy id {id} is a number, is used twice or is a word the game uses. Choose another."


def adversary(library: Library, id: str) -> Adversary:
    """A saved Leg may name an adversary that has since left the user's tables. A Roadman stands in."""
    known = all_adversaries(library)
    return (known.get(id) or known["roadman"]).equipped(library)


def group_for(library: Library, id: str, size: str, crew_size: int) -> list[Adversary]:
    """How Many, scaled from the rulebook's crew of four. The leader comes first."""
    leader, many = adversary(library, id), size == "many"
    if leader.band == "common":
        return [leader] * (max(1, (3 * crew_size + 1) // 4) + many)
    if leader.band == "boss" or not leader.escort:
        return [leader]
    return [leader] + [adversary(library, leader.escort)] * (crew_size // 2 + many)
