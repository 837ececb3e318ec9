"""The parts that an improvised Leg is built from, as docs/packs.md describes them.

A trouble is a whole Leg with two holes in it: it asks for one sort of place and one sort of person,
and speaks of them only by the words that every part of that sort must give. So any three that fit make sense.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import Literal, TypeVar

from msgspec.structs import replace

from wanderer.engine.library import Library, Record
from wanderer.engine.words import fill, listed, map_text
from wanderer.story.reading.records import AROUND, OTHERWISE, Looks, terms
from wanderer.wasteland.cards.card import Beat, Card, Price, Tilt, Way
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.checks import card_problems
from wanderer.wasteland.cards.circumstances import Region, Season
from wanderer.wasteland.cards.regions import unknown_regions
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import KINDS, Group

Ground = Literal["gap", "water", "narrow", "slope", "open", "halt", "building", "town"]
Calling = Literal["carrier", "herder", "dweller"]
# Each word with what it may be. One is picked for the whole Leg, and may be a tag.
Words = dict[str, tuple[str, ...]]

IMPROVISED = "improvised"
# The cast's key for the person.
LOCAL = "local"
_TAG = re.compile(r"#(\w+)([^#]*#)")
_PLACE_WORDS = ("spot", "cover")
_PERSON_WORDS: dict[Calling, tuple[str, ...]] = {
    "carrier": ("trade", "goods", "rig", "due"),
    "herder": ("trade", "herd", "beast"),
    "dweller": ("trade", "works", "yield"),
}


class _Piece(Record, frozen=True, kw_only=True):
    id: str
    regions: tuple[Region, ...] = ()
    seasons: tuple[Season, ...] = ()
    words: Words = {}
    # Sets of words that belong together, of which one is picked.
    variants: tuple[dict[str, str], ...] = ()

    def picked(self, rng: Random) -> dict[str, str]:
        words = {key: rng.choice(choices) for key, choices in self.words.items() if choices}
        return words | (rng.choice(self.variants) if self.variants else {})

    def lacks(self, needed: Iterable[str]) -> list[str]:
        given = [
            {key for key, choices in self.words.items() if choices} | set(v) for v in self.variants or [{}]
        ]
        missing = [key for key in needed if not all(key in keys for keys in given)]
        return [f"{self.id}: its words need {listed(missing)}."] if missing else []


class Place(_Piece, frozen=True, kw_only=True):
    tags: tuple[Ground, ...]
    text: str
    looks: Looks = {}
    scrounge: Beat | None = None
    negative: Tilt | None = None
    find: Tilt | None = None

    def problems(self, library: Library) -> list[str]:
        return self.lacks(_PLACE_WORDS) or _tried(self, _ANY_TROUBLE, self, _anybody("carrier"), library)


class Person(_Piece, frozen=True, kw_only=True):
    tag: Calling
    group: Group = "settlements"
    wants: str = ""
    looks: Looks = {}
    # A line for each topic, which the trouble's own answers come before.
    asks: dict[str, str] = {}
    scrounge: Beat | None = None
    positive: Tilt | None = None

    def problems(self, library: Library) -> list[str]:
        return self.lacks(_PERSON_WORDS[self.tag]) or _tried(self, _ANY_TROUBLE, _ANYWHERE, self, library)


P = TypeVar("P", Place, Person)


class Trouble(_Piece, frozen=True, kw_only=True):
    where: Ground = "open"
    # None for one that brings back somebody already met.
    who: Calling | None = None
    card: Card

    def problems(self, library: Library) -> list[str]:
        return _tried(self, self, _ANYWHERE, _anybody(self.who) if self.who else None, library)


class Dressing(Trouble, frozen=True, kw_only=True):
    """For a sketch, which is its own place. It may speak of the sketch as `#matter#`."""

    def problems(self, library: Library) -> list[str]:
        kinds = {dressing.card.kind for dressing in all_dressings(library).values()}
        if len(kinds - {"waypoint"}) < len(KINDS) - 1 or self.who != "carrier" or self.card.sketched:
            return [
                f"{self.id}: a dressing needs ways, `who: carrier`, and the kind of the one that it replaces."
            ]
        return _tried(
            self,
            replace(self, words={"matter": ("it",)} | self.words),
            _ANYWHERE,
            _anybody("carrier"),
            library,
        )


def all_places(library: Library) -> Mapping[str, Place]:
    return library.entries("wasteland/improvised-places", Place)


def all_people(library: Library) -> Mapping[str, Person]:
    return library.entries("wasteland/improvised-people", Person)


def all_troubles(library: Library) -> Mapping[str, Trouble]:
    return library.entries("wasteland/improvised-troubles", Trouble)


def all_dressings(library: Library) -> Mapping[str, Dressing]:
    return library.entries("wasteland/dressings", Dressing)


def parts_of(card_id: str) -> list[str]:
    """The ids of the parts that a card was built from, if it was."""
    first, *rest = card_id.split("--")
    return rest if first == IMPROVISED else []


def assembled(trouble: Trouble, place: Place | None, person: Person | None, rng: Random) -> Card:
    """A card like any other, with its tags still to be expanded."""
    card = trouble.card
    words: dict[str, str] = {}
    if place:
        place, words = _apart(place, _PLACE_WORDS, rng)
    if person:
        person, own = _apart(person, (*_PERSON_WORDS[person.tag], "sort"), rng)
        words |= own | {"sort": own.get("sort", "#trade.a#")}
    words |= trouble.picked(rng)
    looks = [card.looks, person.looks if person else {}, place.looks if place else {}]
    card = replace(
        card,
        id="--".join([IMPROVISED, trouble.id, *(piece.id for piece in (place, person) if piece)]),
        draw=words | card.draw,
        looks=_keyed(looks, words),
    )
    if person:
        known = card.cast.get(LOCAL, Part())
        part = replace(known, group=person.group, wants=known.wants or person.wants)
        topics = _keyed([card.asks.get(LOCAL, {}), person.asks, {OTHERWISE: "I could not tell you."}], words)
        others = {who: said for who, said in card.asks.items() if who != LOCAL}
        card = replace(
            card,
            cast={LOCAL: part} | card.cast | {LOCAL: part},
            asks={_key(f"{LOCAL}, #trade#", words): topics} | others,
            positive=card.positive or person.positive,
        )
    if place:
        situation = f"{place.text} {card.situation}"
        card = replace(
            card, situation=situation, negative=card.negative or place.negative, find=card.find or place.find
        )
    if card.ways and not any(beat.job == "scrounge" for beat in card.beats):
        offered = [piece.scrounge for piece in (place, person) if piece and piece.scrounge]
        card = replace(card, beats=(*card.beats, rng.choice(offered or [_BEATS[2]])))
    return card


def _apart(piece: P, shared: Collection[str], rng: Random) -> tuple[P, dict[str, str]]:
    """A part and its words. Those that only it speaks of are renamed, as another part may use the same."""
    words = piece.picked(rng)
    names = {key: f"{type(piece).__name__}_{key}" for key in words if key not in shared}
    piece = map_text(piece, lambda text: _TAG.sub(lambda tag: f"#{names.get(tag[1], tag[1])}{tag[2]}", text))
    piece = replace(piece, looks={fill(key, words): line for key, line in piece.looks.items()})
    return piece, {names.get(key, key): word for key, word in words.items()}


def _keyed(sources: Iterable[Mapping[str, str]], words: Mapping[str, str]) -> dict[str, str]:
    """Lines under keys in plain words. Of two with one key, the first stands."""
    lines: dict[str, str] = {}
    for source in sources:
        for key, line in source.items():
            lines.setdefault(key if key in (AROUND, OTHERWISE) else _key(key, words), line)
    lines.pop("", None)
    return lines


def _key(key: str, words: Mapping[str, str]) -> str:
    """Each term and its last word, since "oil" will do for "lamp oil". One still to be rolled is left out."""
    plain = [term.removeprefix("the ") for term in terms(fill(key, words)) if "#" not in term]
    own = set(terms(key))
    return ", ".join(dict.fromkeys([*plain, *(term.split()[-1] for term in plain if term not in own)]))


def _tried(
    piece: _Piece, trouble: Trouble, place: Place, person: Person | None, library: Library
) -> list[str]:
    """What is wrong with the Legs that a part makes with stand-ins for the others."""
    tries = (assembled(trouble, place, person, Random(n)) for n in range(1 + 2 * len(piece.variants)))
    cards = (replace(card, id=piece.id) for card in tries)
    found = [problem for card in cards for problem in card_problems(card, all_threads(library), library)]
    return [*dict.fromkeys(found), *unknown_regions(piece, library)]


def _anybody(calling: Calling) -> Person:
    return Person(id="anybody", tag=calling, words=dict.fromkeys(_PERSON_WORDS[calling], ("thing",)))


_BEATS = tuple(
    Beat(
        job, "Cast about for food", Check("acuity", "survival"), "#who# finds a little.", "#who# finds none."
    )
    for job in ("guard", "help", "scrounge")
)
_ANYWHERE = Place(id="anywhere", tags=(), text="Here.", words=dict.fromkeys(_PLACE_WORDS, ("place",)))
_ANY_TROUBLE = Trouble(
    id="any",
    card=Card(
        title="Any",
        situation="Any.",
        ways=(Way("on", "Go on", "You do."),),
        beats=_BEATS[:2],
        price=Price("Pay", Cost(days=1), "Paid.", "Refused."),
    ),
)
