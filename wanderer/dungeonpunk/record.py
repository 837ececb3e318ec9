"""The record of a table's expeditions. It keeps cards from coming again, and says what the GM wrote down."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from wanderer.dungeonpunk.cards import Card, Journey
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library, Record
from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.words import counted, listed
from wanderer.story.outcomes import Outcome, Week, blank, card_called, option_called, outcomes_by_card
from wanderer.story.world import World

Number = Annotated[int, Meta(ge=-99, le=9999)]


class Told(Record, frozen=True):
    """One expedition of a record."""

    road: str
    title: str = ""
    legs: dict[str, str | Outcome] = {}
    stores: Number | None = None
    days_lost: Number | None = None
    progress: Number | None = None
    turned_back: bool = False
    notes: str = ""


class Past(Struct):
    crew: Any
    world: World
    # For each expedition, a heading and its lines.
    told: list[tuple[str, list[str]]] = []


def replay(library: Library, crew: Any, weeks: Sequence[Week[Journey, Told]]) -> Past:
    """With no Legs named, every card was met. Otherwise the rest wait until fresh cards have run out."""
    past = Past(crew, World())
    for number, week in enumerate(weeks, 1):
        journey = week.road
        outcomes = outcomes_by_card(week, week.told.legs, [*journey.cards, journey.destination])
        met = [
            c
            for c in journey.cards
            if not outcomes or (c.id in outcomes and outcomes[c.id][1].result != "skipped")
        ]
        for card in (*journey.cards, journey.destination):
            past.world.seen.setdefault(card.id, 0)
            key, outcome = outcomes.get(card.id, ("", Outcome()))
            with week.reading("legs", key, "way"):
                if not (blank(outcome.way) or card.sketched):
                    option_called(outcome.way, ways_of(card), "way", card.title)
        for card in (*met, journey.destination):
            past.world.note(card.id)
        lines = list(_lines(week.told, met, [outcome for _, outcome in outcomes.values()]))
        past.told.append((f"Expedition {number}: {journey.title}", lines))
    return past


def ways_of(card: Card) -> dict[str, str]:
    """Labels by id. An act goes by its place on the card."""
    choices = [
        *getattr(card, "choices", ()),
        *filter(None, (getattr(card, f, None) for f in ("price", "trick"))),
    ]
    acts = {f"act-{number}": act.do for number, act in enumerate(getattr(card, "acts", ()), 1)}
    return (
        acts
        | {choice.id: choice.do for choice in choices}
        | ({"fight": "Fight"} if getattr(card, "foe", None) else {})
    )


def _lines(told: Told, met: Sequence[Card], outcomes: Sequence[Outcome]) -> Iterator[str]:
    rations = "" if told.stores is None else f" They have {counted(told.stores, 'ration')}."
    went, titles = "turned back" if told.turned_back else "set out", listed([card.title for card in met])
    yield f"They {went}, and met {titles or 'nothing'}.{rations}"
    for outcome in outcomes:
        for feeling, names in (("Wronged", outcome.wronged), ("Helped", outcome.helped)):
            if names:
                yield f"{feeling}: {listed(names)}" + (
                    f", who will remember that {outcome.deed.rstrip('.')}." if outcome.deed else "."
                )
    yield from (f"Note: {note}" for note in (told.notes, *(outcome.notes for outcome in outcomes)) if note)


def interview(past: Past, week: Week[Journey, Told]) -> Asks[Told]:
    cards = week.road.cards

    def numbers(line: str) -> str:
        found: list[int] = []
        for first, last in re.findall(r"([^\s,;-]+)(?:\s*-\s*([^\s,;]+))?", line):
            start, end = (cards.index(card_called(word, cards)) + 1 for word in (first, last or first))
            found += range(start, end + 1)
        if not found:
            raise Refused("Type their numbers, such as 1-3, 9.")
        return " ".join(map(str, found))

    rows = [[f"{number}.", card.title] for number, card in enumerate(cards, 1)]
    hint = "Type their numbers, such as 1-3, 9."
    met = yield Question(
        "met",
        "Which cards did they meet?",
        (),
        "all",
        rows,
        hint,
        parse=lambda line: line if line == "all" else numbers(line),
    )
    legs: dict[str, str | Outcome] = {}
    results = [
        Option("passed", "It went their way"),
        Option("failed", "It did not"),
        Option("nothing", "They let it go by"),
    ]
    for number in met.split() if met != "all" else ():
        legs[number] = yield Question("result", f"{cards[int(number) - 1].title}?", results, "passed")
    ends = [Option("on", "They got there, or are still going"), Option("back", "They turned back")]
    back = (yield Question("ending", "How did it end?", ends, "on")) == "back"
    notes = yield ask_text("notes", "Anything to note?", "", 2000, "Or Enter.")
    return Told(week.told.road, week.told.title, legs, turned_back=back, notes=notes)
