"""Dangers, Discoveries, hardships, destinations and the Journey file, as docs/game-data.md has them."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import force_setattr

from wanderer.dungeonpunk.card_checks import card_problems, id_problems, table_problems
from wanderer.dungeonpunk.terms import NUMBER_WORDS, Aid, Amount, Count, Grade, Stat
from wanderer.engine.library import Library, Record
from wanderer.engine.words import id_from
from wanderer.story.conditions import When
from wanderer.story.reading.checks import look_problems
from wanderer.story.reading.records import Answers, Looks, OwnEnding

MOST_ACTS = 6


class Loss(Record, frozen=True):
    damage: Grade | None = None
    ignores_armor: bool = False
    stress: Amount = 0
    # Damage and Stress fall on the whole party.
    everyone: bool = False
    impair: Stat | None = None
    max_hp: Amount = 0
    rations: Amount = 0
    coin: Amount = 0
    hours: Amount = 0
    progress: Amount = 0
    lose: Literal["map", "hearsay", "mounts", "gear"] | None = None


class Treasure(Record, frozen=True):
    name: str
    weight: Amount
    worth: Count


class Gain(Record, frozen=True):
    hp: Amount = 0
    relief: Amount = 0
    xp: Amount = 0
    forward: bool = False
    cure: bool = False
    # HP, relief, XP, forward and cure go to the whole party.
    everyone: bool = False
    rations: Amount = 0
    coin: Amount = 0
    progress: Amount = 0
    win: Aid | None = None
    item: str = ""
    treasure: Treasure | None = None


class Act(Record, frozen=True):
    """One Struggle that a scene offers. `done` and `harm` are each told with or without the other."""

    do: str
    stat: Stat
    risk: Loss
    done: str
    harm: str
    gain: Gain | None = None
    tool: str = ""
    # Other wordings of it.
    like: tuple[str, ...] = ()


class Choice(Record, frozen=True):
    """Something that needs no roll, unless it is a trick with a `risk`."""

    id: str
    do: str
    text: str
    loss: Loss | None = None
    gain: Gain | None = None
    # For a trick, the things that open it. For the end of an expedition, its line in the epilogue.
    opened_by: tuple[str, ...] = ()
    legacy: str = ""
    like: tuple[str, ...] = ()
    # For a trick: the deeds that open it, and the Struggle that it takes, if any.
    doing: tuple[str, ...] = ()
    stat: Stat | None = None
    risk: Loss | None = None
    harm: str = ""


class Foe(Record, frozen=True):
    name: str
    hp: Count
    harm: str
    beaten: str
    damage: Grade = "standard"
    spoils: Gain | None = None


class Card(Record, frozen=True, kw_only=True):
    id: str = ""
    title: str
    situation: str
    # The GM's own, which are never expanded, changed or told to the players.
    notes: str = ""
    draw: dict[str, str] = {}
    needs: Aid | None = None
    when: When = {}
    priority: int = 0

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", id_from(self.title))

    @property
    def sketched(self) -> bool:
        return not (getattr(self, "acts", ()) or getattr(self, "choices", ()))

    def own_tags(self) -> dict[str, str]:
        """The tags that the card's own fields fill."""
        return {}

    def shape_problems(self) -> Iterator[str]:
        """What this kind of card needs and lacks."""
        yield from ()

    def problems(self, library: Library) -> list[str]:
        return table_problems(self, library)


class Encounter(Card, frozen=True, kw_only=True):
    """What a Danger and a Discovery share."""

    teaser: str = ""
    acts: tuple[Act, ...] = ()
    wants: dict[str, str] = {}
    facts: tuple[str, ...] = ()
    quiet: str = ""
    goal: str = ""
    trick: Choice | None = None
    looks: Looks = {}
    asks: Answers = {}
    own: OwnEnding | None = None

    def shape_problems(self) -> Iterator[str]:
        if len(self.acts) > MOST_ACTS:
            yield f"it needs 1 to {MOST_ACTS} acts."
        told = ("teaser", "worse", "won", "lost") if self.acts else ()
        yield from (f"{field} is missing. Add it." for field in told if getattr(self, field, None) == "")
        if self.trick and not self.trick.opened_by:
            yield "its trick needs opened_by, the words that open it."
        yield from look_problems(self.looks, self.asks)


class Danger(Encounter, frozen=True, kw_only=True):
    worse: str = ""
    won: str = ""
    lost: str = ""
    toll: Loss = Loss()
    foe: Foe | None = None
    price: Choice | None = None


class Discovery(Encounter, frozen=True, kw_only=True):
    def shape_problems(self) -> Iterator[str]:
        yield from Encounter.shape_problems(self)
        if not all(act.gain for act in self.acts):
            yield "each act of a Discovery needs a gain."


class Hardship(Card, frozen=True, kw_only=True):
    choices: tuple[Choice, ...] = ()
    strikes: Literal["before", "after"] = "after"


class Destination(Card, frozen=True, kw_only=True):
    sought: str
    progress: Count
    days: Count
    arrival: str
    late: str
    choices: tuple[Choice, ...]
    start_with: Literal["map", "hearsay", "memory"] | None = None
    landmarks: tuple[str, ...] = ()
    # Never offered: this is the card for a party that names its own goal.
    own_words: bool = False

    def own_tags(self) -> dict[str, str]:
        return {"days": NUMBER_WORDS[self.days - 1] if self.days <= len(NUMBER_WORDS) else str(self.days)}

    def shape_problems(self) -> Iterator[str]:
        if not self.choices:
            yield "it needs at least one choice."
        yield from id_problems(self.id)


class Bargain(Record, frozen=True):
    """The cost of surviving a twist on FATE."""

    id: str
    offer: str
    text: str
    loss: Loss


class Journey(Record, frozen=True):
    """One expedition, with its text expanded. Each deck is dealt from the top."""

    destination: Destination
    dangers: tuple[Danger, ...] = ()
    discoveries: tuple[Discovery, ...] = ()
    hardships: tuple[Hardship, ...] = ()
    # In a table's campaign: which expedition it is, and the record that it follows.
    number: Amount = 0
    record: str = ""
    # The packs that it was made with, each with its path unless installed. Only further roads need them.
    packs: dict[str, str] = {}

    @property
    def title(self) -> str:
        return self.destination.title

    @property
    def cards(self) -> tuple[Danger | Discovery | Hardship, ...]:
        return (*self.dangers, *self.discoveries, *self.hardships)

    def problems(self, library: Library) -> list[str]:
        return [
            problem for card in (self.destination, *self.cards) for problem in card_problems(card, library)
        ]


KINDS: dict[type[Card], str] = {
    Danger: "dungeonpunk/dangers",
    Discovery: "dungeonpunk/discoveries",
    Hardship: "dungeonpunk/hardships",
    Destination: "dungeonpunk/destinations",
}
