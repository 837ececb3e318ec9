"""The Party Pursuit and the Journey file, as docs/journeys.md describes them."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Annotated, Literal

from msgspec import Meta

from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library, Record
from wanderer.engine.words import map_text
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.casting import name_slots
from wanderer.wasteland.cards.checks import card_problems
from wanderer.wasteland.cards.circumstances import Region, Season
from wanderer.wasteland.cards.regions import unknown_regions
from wanderer.wasteland.cards.scene import Scene, Thread, all_threads
from wanderer.wasteland.cards.story_checks import stand_ins, thread_problems
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.components.groups import GroupName
from wanderer.wasteland.components.items import Item
from wanderer.wasteland.components.measures import Amount
from wanderer.wasteland.components.terms import Group, Track

MOST_LEGS = 40
Legs = Annotated[int, Meta(ge=1, le=MOST_LEGS)]
Days = Annotated[int, Meta(ge=-9, le=99)]


class Endings(Record, frozen=True):
    """One text for each way a Journey can end: the Count and the Door, the Count alone, or neither."""

    well: str = ""
    late: str = ""
    short: str = ""


class PartyPursuit(Record, frozen=True):
    id: str
    title: str
    goal: str
    waiting: str
    brief: str
    door: str
    endings: Endings
    # Why it follows from the Journey before, by how that one ended.
    because: Endings = Endings()
    sender: Group = "settlements"
    leans: Track = "body"
    regions: tuple[Region, ...] = ()
    seasons: tuple[Season, ...] = ()
    # The saga whose last Journey it is, and which of that saga's two towns it goes to.
    saga: str = ""
    to: Literal["far", "home"] = "far"

    def problems(self, library: Library) -> list[str]:
        slots = ("origin", "destination", "last_contact", "goal", "waiting")
        values = name_slots("contact", "x", "she") | dict.fromkeys(slots, "x")
        if self.saga not in ("", *all_threads(library)):
            return [f"{self.id}: there is no saga {self.saga}."]
        values |= stand_ins(Scene(self.id, "", thread=self.saga), all_threads(library))
        try:
            map_text(self, lambda text: library.expand(text, Random(0), values))
        except BadFile as error:
            return [f"{self.id}: {error}"]
        return unknown_regions(self, library)


def all_party_pursuits(library: Library) -> Mapping[str, PartyPursuit]:
    return library.entries("wasteland/party-pursuits", PartyPursuit)


class Pressure(Record, frozen=True):
    """One of several ways to run the same road. What it leaves out is as the Journey has it."""

    id: str
    text: str = ""
    deal: Legs | None = None
    count: Legs | None = None
    spare_days: Days | None = None
    stores_a_head: Amount | None = None


class Brings(Record, frozen=True):
    """What a Journey made with a pack needs of it. Each field is the entries of the kind that it names."""

    groups: tuple[GroupName, ...] = ()
    items: tuple[Item, ...] = ()
    adversaries: tuple[Adversary, ...] = ()


class JourneyFile(Record, frozen=True):
    title: str
    origin: str = ""
    destination: str = ""
    goal: str = ""
    waiting: str = ""
    brief: str = ""
    door: str = ""
    endings: Endings = Endings()
    region: Region = "valley"
    # The words for a region that is not in the tables, such as a pack's: "on the frozen coast".
    country: str = ""
    season: Season = "autumn"
    # Left out, these three follow the GM's numbers for the crew.
    count: Legs | None = None
    spare_days: Days | None = None
    stores_a_head: Amount | None = None
    hide_count: bool = False
    # True when only the slots that play fills are left, so that no grammar is consulted.
    expanded: bool = False
    # Whose Pursuit the Pursuit Leg sits on, and its words, for print.
    pursuit_of: str = ""
    pursuit: str = ""
    # In a table's campaign: which Journey it is, the record that it follows, and the story so far.
    number: Amount = 0
    record: str = ""
    # The packs that it was made with, each with its path unless installed. Only further roads need them.
    packs: dict[str, str] = {}
    recap: tuple[str, ...] = ()
    # The saga among its threads, and what only the GM may know of it.
    saga: str = ""
    truth: str = ""
    secrets: tuple[str, ...] = ()
    pressures: tuple[Pressure, ...] = ()
    pinned: tuple[str, ...] = ()
    deal: Legs | None = None
    legs: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()
    spare: tuple[Card, ...] = ()
    consequences: tuple[Card, ...] = ()
    threads: tuple[Thread, ...] = ()
    brings: Brings = Brings()

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.legs, *self.deck, *self.spare, *self.consequences)

    @property
    def length(self) -> int:
        """How many Legs are walked at Average pace."""
        return len(self.legs) or self.deal or min(8, len(self.deck))

    def problems(self, library: Library) -> list[str]:
        threads = {**all_threads(library), **{thread.id: thread for thread in self.threads}}
        found = [
            problem for card in self.cards for problem in card_problems(card, threads, library, self.expanded)
        ]
        for thread in self.threads:
            found += thread_problems(thread, threads, library, self.expanded)
        for entry in (*self.brings.items, *self.brings.adversaries):
            found += entry.problems(library)
        # Its lines may test for other regions of the pack that it came from.
        found += [] if self.country else unknown_regions(self, library)
        return [*self._own_problems(), *found]

    def _own_problems(self) -> Iterator[str]:
        if bool(self.legs) == bool(self.deck):
            yield "A Journey has either legs (a fixed road) or a deck to deal from. Give exactly one."
            return
        if len(self.legs) > MOST_LEGS:
            yield f"The road is over the limit of {MOST_LEGS} Legs."
        for terms in (Pressure(""), *self.pressures):
            length = len(self.legs) or terms.deal or self.length
            if length > len(self.legs or self.deck):
                yield f"It deals {length} Legs from a deck of {len(self.deck)}. Lower deal, or add cards."
            if (count := terms.count or self.count or 0) > length:
                yield f"A Count of {count} cannot be met in {length} Legs. Lower count, or add Legs."
        names = [pressure.id.casefold() for pressure in self.pressures]
        if len(set(names)) < len(names) or not all(name[:1].isalpha() for name in names):
            yield "Each pressure needs an id of its own that begins with a letter."
        ids = [card.id for card in self.cards]
        yield from (
            f"Two cards have the id {id}. Rename one." for id in dict.fromkeys(ids) if ids.count(id) > 1
        )
        yield from (f"pinned names {id}, which is no card here." for id in self.pinned if id not in ids)
        yield from (f"{c.id} is a consequence, so it needs after." for c in self.consequences if not c.after)
        road = (*self.legs, *self.deck, *self.spare)
        yield from (f"{card.id} has after, so it belongs under consequences." for card in road if card.after)
