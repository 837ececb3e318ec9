"""A road as it is printed, in neither game's terms. Every format is written from this, and JSON is this.

The docstrings are published, in docs/schemas/deck.schema.json.
"""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Mark = Literal["plain", "haven", "danger", "personal"]
Role = Literal["dealt", "reserve", "consequences", "adversaries", "crew"]
# The labels of entries that are kept however much a card is shortened.
PLAY_IT_IF, YOUR_NOTES = "Play it if", "Your notes:"


class Entry(Struct, frozen=True):
    """A paragraph: a bold label, its text, the rules that apply, and what to say for each result.

    `way` is the id by which a record names it, if it is a way or a choice.
    """

    label: str
    text: str = ""
    terms: str = ""
    results: dict[str, str] = {}
    way: str = ""


class Section(Struct, frozen=True):
    """Entries under a heading, which may be empty. Only a public section is for the players' eyes."""

    heading: str
    entries: list[Entry]
    public: bool = False


class Card(Struct, frozen=True):
    """`label` is its place in the deck, and `text` is read aloud.

    A PDF has `narration` where there is room, and no `looks`.
    `people` are those whom the crew can wrong or help. A scene is best played with `after_leg` Legs walked.
    """

    id: str
    label: str
    kind: str
    title: str
    text: str
    teaser: str = ""
    tags: list[str] = []
    mark: Mark = "plain"
    front: list[Section] = []
    back: list[Section] = []
    narration: list[Section] = []
    looks: list[Section] = []
    people: list[str] = []
    after_leg: int | None = None


class Pile(Struct, frozen=True):
    """Cards that are kept together. An `optional` pile has Legs that may never be played."""

    role: Role
    title: str
    cards: list[Card]
    note: str = ""
    optional: bool = False


class Stop(Struct, frozen=True):
    """A place on the map strip. `card` is the id of the card that is played there, if that is fixed."""

    label: str
    title: str = ""
    kind: str = ""
    mark: Mark = "plain"
    card: str = ""
    stop_for_the_night: bool = False


class Table(Struct, frozen=True):
    """Empty cells are for writing in. In a budget, `usual` is the index of the likeliest column."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    note: str = ""
    usual: int = 0


class Counter(Struct, frozen=True):
    """A number that the web page counts. `key` is its name in a record; `rungs` name its values."""

    key: str
    label: str
    start: int = 0
    least: int = 0
    most: int = 999
    rungs: list[str] = []


class Member(Struct, frozen=True):
    name: str
    counters: list[Counter]


class Tally(Struct, frozen=True):
    """What the web page counts. The first of the `counters` is food, of which a meal takes `mouths`.

    `count` is the Legs to pass in `days`, or 0 in a game that has no Count.
    """

    counters: list[Counter]
    crew: list[Member]
    crew_recorded: bool
    mouths: int
    days: int
    count: int = 0


class Deck(Struct, frozen=True):
    """A Journey as `wanderer export` prints it. All text is plain, with no markup and no tags.

    `scenes` fall between Legs, and `threads` are the facts that they turn on. `truth` is a saga's.
    """

    format: Literal[1]
    kind: Literal["deck"]
    rules: Literal["wasteland", "dungeonpunk"]
    title: str
    origin: str
    destination: str
    summary: str
    brief: str
    road: list[Stop]
    overview: list[Section]
    budget: Table
    piles: list[Pile]
    tracking: list[Table]
    reference: list[Entry]
    credit: str
    for_players: bool = False
    scenes: list[Card] = []
    threads: list[Section] = []
    truth: list[Section] = []
    tally: Tally | None = None


def sections(*found: tuple[str, Iterable[Entry | None]], public: bool = False) -> list[Section]:
    """The sections that have anything in them."""
    kept = ((heading, [entry for entry in entries if entry]) for heading, entries in found)
    return [Section(heading, entries, public) for heading, entries in kept if entries]


def said(label: str, text: str) -> Entry | None:
    return Entry(label, text) if text else None


def notes(text: str) -> list[Entry]:
    """A GM's own, a paragraph for each line."""
    lines = filter(str.strip, text.splitlines())
    return [Entry("" if number else YOUR_NOTES, line) for number, line in enumerate(lines)]


def rulings(*parts: object) -> str:
    """An entry's terms, from those of the parts that apply."""
    return " ".join(f"{part}." for part in parts if part)


def around_dts(terms: str) -> list[str]:
    """Every second part is a DT, which is set in bold so that the eye finds it."""
    return re.split(r"(DT \d+[.,]?)", terms)


def boxes(count: int, ticked: int = 0) -> str:
    return "☒" * ticked + "☐" * (count - ticked) if count <= 30 else f"{ticked} of {count}"


def against(needed: int, held: int) -> str:
    """A cell of a budget."""
    gap = f" ({abs(held - needed)} {'over' if held > needed else 'short'})"
    return f"{needed}{gap if held != needed else ''}"


def route(deck: Deck) -> str:
    """The summary, after the road's two ends unless the title has said them."""
    ends = "" if deck.title == deck.destination else f"{deck.origin} to {deck.destination}. "
    return ends + deck.summary


def is_shuffled(deck: Deck) -> bool:
    """Whether its Legs are dealt at the table, as against laid out already."""
    return not all(stop.card for stop in deck.road)


def blank_rows(count: int, columns: list[str]) -> list[list[str]]:
    return [[""] * len(columns) for _ in range(count)]


def without_secrets(deck: Deck) -> Deck:
    """What may be handed across the table: the job, the rules, the crew, and each scene as it first looks."""

    def shown(found: list[Section]) -> list[Section]:
        return [section for section in found if section.public]

    def face(card: Card) -> Card:
        front, back = shown(card.front), shown(card.back)
        return replace(card, tags=[], mark="plain", front=front, back=back, narration=[], looks=[], people=[])

    piles = [
        replace(
            pile, note=pile.note if pile.role == "crew" else "", cards=[face(card) for card in pile.cards]
        )
        for pile in deck.piles
        if pile.role in ("dealt", "reserve", "crew")
    ]
    road = [Stop(stop.label, mark="haven" if stop.mark == "haven" else "plain") for stop in deck.road]
    deck = replace(deck, scenes=[], threads=[], truth=[], tally=None)
    return replace(deck, road=road, overview=shown(deck.overview), piles=piles, for_players=True)
