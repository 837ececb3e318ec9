"""Putting, inserting, dropping and redrawing Legs. Consequences follow, and notes are never lost."""

from collections.abc import Iterable

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.story.outcomes import joined, left_behind
from wanderer.story.recall import living_relations
from wanderer.wasteland.cards.card import Card, Pile
from wanderer.wasteland.cards.journey_file import MOST_LEGS, JourneyFile
from wanderer.wasteland.cards.parts import parts_of
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.prep.drawing import Country, Dealer
from wanderer.wasteland.prep.party import Party, names_in_use, pursuit_themes
from wanderer.wasteland.prep.shaping import card_at, numbered, stale, with_road
from wanderer.wasteland.prep.starting import rehearsing, start_on
from wanderer.wasteland.prep.story import coming_back, in_words, settled, written_out


class Bench:
    """A Journey being worked on. Numbers are places on the road as it was, until `finished`."""

    def __init__(self, library: Library, file: JourneyFile, seed: str, party: Party) -> None:
        self.file, self.party = file, rehearsing(party, seed)
        start_on(self.party, file)
        themes, seen = pursuit_themes(library, file), party.stage.state.world.seen
        country = Country(file.region, file.season, (), themes, file.origin or "the start", seen)
        rng, voice = stream(seed, "deck", "redraw"), stream(seed, "prose", "redraw")
        self.dealer = Dealer(library, country, rng, voice, names_in_use(party, file))
        self.dealer.hold(file.cards)
        self.inserted: dict[int, list[Card]] = {}
        self.dropped: set[int] = set()

    def redraw(self, numbers: Iterable[int] | None) -> None:
        """With others of their kinds. None is every Leg that is not pinned, the story's or the GM's own."""
        if numbers is None:
            numbers = [n for n, card in enumerate(numbered(self.file), 1) if not self.kept(card)]
        for number in sorted(set(numbers)):
            old = card_at(self.file, number)
            if old.id in self.file.pinned:
                raise Refused(
                    f"Leg {number} is pinned. To replace it all the same, use --put {number} {old.kind}."
                )
            self.put(number, pile_of(old))

    def improvise(self, count: int | None, new: bool) -> None:
        """That many Legs, or all and the spares. One that `redraw` keeps is taken last, on a new road."""
        cards, length = numbered(self.file), len(self.file.legs or self.file.deck)
        numbers = list(range(1, 1 + (len(cards) if count is None else length)))
        numbers = [n for n in numbers if new or not self.kept(cards[n - 1])]
        if count is not None and count > len(numbers):
            raise Refused(f"--improvise can be from 0 to {len(numbers)} on this road, or all.")
        self.dealer.director.rng.shuffle(numbers)
        # Any that are improvised already count toward the number.
        numbers.sort(key=lambda n: (not parts_of(cards[n - 1].id), self.kept(cards[n - 1])))
        for number in sorted(numbers[:count]):
            old = cards[number - 1]
            made = self.dealer.director.improvised(pile_of(old), old.kind) or self.dealer.director.improvised(
                pile_of(old)
            )
            if made is None:
                raise Refused(f"The tables have no parts to make up a {old.kind.title()} for this country.")
            self.put(number, made)
            self.file = replace(
                self.file, pinned=tuple(made.id if id == old.id else id for id in self.file.pinned)
            )

    def put(self, number: int, wanted: Card | Pile) -> None:
        old, cards = card_at(self.file, number), numbered(self.file)
        new = self._dealt(wanted, old)
        cards[number - 1] = replace(new, notes=joined(self._retire(old), new.notes))
        later = (*self.file.consequences, *self.dealer.consequences(new))
        self.file = replace(with_road(self.file, cards), consequences=later)

    def insert(self, number: int, wanted: Card | Pile) -> None:
        """Before the Leg that has this number, or one past the last for the end of the road."""
        if not 1 <= number <= (last := len(self.file.legs or self.file.deck) + 1):
            raise Refused(f"A Leg can go in at 1 to {last}, where {last} is the end of the road.")
        self.inserted.setdefault(number, []).append(new := self._dealt(wanted))
        self.file = replace(self.file, consequences=(*self.file.consequences, *self.dealer.consequences(new)))

    def drop(self, number: int) -> None:
        card_at(self.file, number)
        self.dropped.add(number)

    def finished(self) -> JourneyFile:
        length = len(self.file.legs or self.file.deck)
        road: list[Card] = []
        spare: list[Card] = []
        notes = []
        for number, card in enumerate([*numbered(self.file), None], 1):
            road += self.inserted.get(number, [])
            if card and number in self.dropped:
                notes.append((len(road), left_behind(card.title, self._retire(card))))
            elif card:
                (road if number <= length else spare).append(card)
        if not 1 <= len(road) <= (MOST_LEGS if self.file.legs else len(road)):
            raise Refused(f"A road has from 1 to {MOST_LEGS} Legs, and this would have {len(road)}.")
        for place, note in notes:
            place = min(place, len(road) - 1)
            road[place] = replace(road[place], notes=joined(road[place].notes, note))
        file = replace(self.file, spare=tuple(spare), **{"legs" if self.file.legs else "deck": tuple(road)})
        order = {card.id: place for place, card in enumerate(numbered(file))}
        later = sorted(file.consequences, key=lambda card: order.get(card.followed, len(order)))
        file = replace(file, consequences=tuple(later), pinned=tuple(id for id in file.pinned if id in order))
        return settled(self.party.stage, _resized(file, self.file.length))

    def kept(self, card: Card) -> bool:
        own = card.sketched and card.kind != "waypoint"
        return bool(own or card.thread or card.returns or card.id in self.file.pinned)

    def _retire(self, old: Card) -> str:
        """Take away its consequences. Returns its notes, and theirs."""
        going = [card for card in self.file.consequences if card.followed == old.id]
        for card in (old, *going):
            self.dealer.put_back(card)
        self.file = replace(
            self.file, consequences=tuple(c for c in self.file.consequences if c not in going)
        )
        return joined(old.notes, *(left_behind(card.title, card.notes) for card in going))

    def _dealt(self, wanted: Card | Pile, replacing: Card | None = None) -> Card:
        if not isinstance(wanted, Card):
            return self.dealer.draw(wanted)
        others = [*numbered(self.file), *(card for cards in self.inserted.values() for card in cards)]
        for number, other in enumerate(others, 1):
            if other.id == wanted.id and other is not replacing and number not in self.dropped:
                raise Refused(f"{other.title} is already on this road, as Leg {number}. --swap moves a Leg.")
        if wanted.after:
            return self._returning(wanted)
        if wanted.thread or any(part.recall for part in wanted.cast.values()):
            return self._of_a_story(wanted)
        return self.dealer.worded(replace(wanted, when={}), {})

    def _returning(self, card: Card) -> Card:
        stage = self.party.stage
        for place in living_relations(stage.state.world):
            if found := coming_back(stage, place, self.file.consequences, only=card):
                return found
        raise Refused(
            f"{card.title} brings back somebody whom the crew {card.after}. No record has one who fits."
        )

    def _of_a_story(self, card: Card) -> Card:
        stage = self.party.stage
        thread = threads_of(stage).get(card.thread)
        if thread and thread.waits and thread.id not in stage.state.threads:
            raise Refused(
                f"{card.title} belongs to the {thread.role} {thread.id}, which this road does not have."
            )
        if (casting := director_for(stage, "put").choose([replace(card, when={}, needs=())])) is None:
            raise Refused(f"{card.title} needs somebody whom the crew has met. No record has one who fits.")
        told = in_words(stage, replace(casting, piece=replace(card, when={})))
        if thread and all(own.id != thread.id for own in self.file.threads):
            self.file = replace(self.file, threads=(*self.file.threads, written_out(stage, thread)))
        return told


def _resized(file: JourneyFile, was: int) -> JourneyFile:
    """The Count stays the same share of the road."""
    legs = len(file.legs) or min(was, len(file.deck))

    def share(count: int | None) -> int | None:
        return count and max(1, min(legs, round(count * legs / was)))

    most = len(file.legs or file.deck)
    if any((p.deal or 0) > most for p in file.pressures if file.deck):
        raise Refused(f"One of its pressures deals more than {most} cards. Choose one with --pressure first.")
    pressures = tuple(p if p.deal and file.deck else replace(p, count=share(p.count)) for p in file.pressures)
    return replace(
        file, count=share(file.count), deal=file.deal and min(file.deal, most), pressures=pressures
    )


def without_stale(file: JourneyFile) -> JourneyFile:
    """For a file whose Legs were changed by hand."""
    going, cards = stale(file), numbered(file)
    if not going:
        return file
    notes = (left_behind(card.title, card.notes) for card in going)
    cards[0] = replace(cards[0], notes=joined(cards[0].notes, *notes))
    return replace(with_road(file, cards), consequences=tuple(c for c in file.consequences if c not in going))
