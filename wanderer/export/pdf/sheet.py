"""A road as a few pages to run an evening from. It has no spare narration, looks, rules or crew sheets."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache, partial
from itertools import product

from msgspec.structs import replace

from wanderer.export.deck import PLAY_IT_IF, YOUR_NOTES, Card, Deck, Entry, Section, route
from wanderer.export.pdf.pages import GM_ALONE, Pages
from wanderer.export.pdf.typeset import (
    Line,
    Pen,
    Run,
    columns_of,
    entry_runs,
    kept_together,
    result_runs,
    spaced_out,
    wrap,
)

_SIZE = 9
_MARGIN, _GUTTER, _FOOT = 24.0, 12.0, 8.0
_HANG = 7.0
# The leading for a road that will not keep to its pages otherwise.
_CLOSE = 1.11
# The pages for a road of up to eight Legs, and for each Leg more.
_PAGES, _PAGES_A_LEG = 6, 0.75
_VERDICT = "☐\xa0passed ☐\xa0failed ☐\xa0let\xa0go · Stores\xa0___ Day\xa0___ Lead\xa0____"


class Detail(IntEnum):
    """How much of a card is printed."""

    # Its name, and when to play it.
    NAME = 0
    # And what to read aloud.
    ALOUD = 1
    # And its ways, without their narration.
    WAYS = 2
    WHOLE = 3


# The Legs and the scenes are always whole. The cards that may never be played give way to them, in this
# order: the spare, and the consequences.
_ABRIDGMENTS = (
    (Detail.WHOLE, Detail.WHOLE),
    (Detail.WHOLE, Detail.WAYS),
    (Detail.WAYS, Detail.WAYS),
    (Detail.WAYS, Detail.ALOUD),
    (Detail.WAYS, Detail.NAME),
    (Detail.NAME, Detail.NAME),
)


class _Setter:
    def __init__(self, page: tuple[float, float]) -> None:
        self.page = page
        self.width = (page[0] - 2 * _MARGIN - _GUTTER) / 2
        self.room = page[1] - 2 * _MARGIN - _FOOT

    def paragraph(self, runs: Iterable[Run], hang: float = _HANG, size: float = _SIZE) -> list[Line]:
        return spaced_out(wrap(runs, size, self.width, hang), 1)

    def heading(self, text: str, note: str = "") -> list[Line]:
        lines = self.paragraph([Run(text.upper(), True)], 0, 10)
        for line in lines:
            line.ruled = True
        return _leading_on(spaced_out(lines, 8) + self.paragraph([Run(note)], 0))

    def sections(self, sections: Iterable[Section]) -> list[Line]:
        """A heading runs in with its first entry, and entries without labels run on."""
        lines = []
        for section in sections:
            lead = [Run(section.heading.upper(), True)]
            if any(entry.results for entry in section.entries):
                block = self.paragraph(lead)
                for line in block:
                    line.ruled = line.leads_on = True
                for entry in section.entries:
                    block += self.entry(entry)
            else:
                lead = [Run(section.heading and f"{section.heading.upper()}\xa0·", True)]
                block = self.paragraph([*lead, *(run for e in section.entries for run in entry_runs(e))])
            lines += spaced_out(block, 2)
        return lines

    def entry(self, entry: Entry) -> list[Line]:
        """Its results run on, but each that has a condition starts a line."""
        paragraphs = [entry_runs(entry)]
        for name, runs in zip(entry.results, result_runs(entry), strict=True):
            if name.startswith("If "):
                paragraphs.append([])
            paragraphs[-1] += runs
        return [line for runs in paragraphs for line in kept_together(self.paragraph(runs))]

    def card(self, card: Card, detail: Detail = Detail.WHOLE, tally: str = "") -> list[Line]:
        if detail == Detail.NAME:
            cues = [entry for section in card.front if not section.heading for entry in section.entries]
            kept = (Run(f"{e.label} {e.text}") for e in cues if e.label in (PLAY_IT_IF, YOUR_NOTES, ""))
            return self.paragraph([Run(f"{card.label}: {card.title}.", True), *kept])
        about = ", ".join([card.kind, *card.tags])
        band = wrap([Run(f"{card.label}: {card.title}", True), Run(f"({about})")], 10, self.width)
        for line in band:
            line.shade = 0.15 if tally else 0.75
        aloud = self.paragraph([Run(card.text)], 0)
        for line in aloud:
            line.shade = 0.92
        top = _leading_on(spaced_out(band, 7) + kept_together(aloud)[:-1]) + aloud[-1:]
        body = self.sections(_abridged(card, detail))
        if tally:
            _leading_on(body[-1:])
        return top + body + spaced_out(self.paragraph([Run(tally)]), 3)

    def scenes(self, deck: Deck) -> list[Line]:
        if not deck.scenes and not deck.threads:
            return []
        note = "One at most between two Legs. A scene eats no rations and does not count."
        note += " Scenes turn on the words in quotes: tick each as it changes." * bool(deck.threads)
        # A scene's back is all choices, and needs no heading to say so.
        bare = (replace(card, back=[replace(s, heading="") for s in card.back]) for card in deck.scenes)
        cards = (line for card in bare for line in self.card(card))
        return [*self.heading("Scenes", note), *self.sections(deck.threads), *cards]

    def draw(self, pen: Pen, title: str, lines: list[Line]) -> None:
        columns = columns_of(lines, self.room, self.room)
        for start in range(0, len(columns), 2):
            for place, column in enumerate(columns[start : start + 2]):
                x = _MARGIN + place * (self.width + _GUTTER)
                pen.column(column, x, self.page[1] - _MARGIN, self.width)
            foot = wrap([Run(f"{pen.canvas.getPageNumber()} · {title}")], _SIZE, 2 * self.width)
            pen.line(foot[0].runs, _SIZE, _MARGIN, _MARGIN - 4)
            pen.canvas.showPage()


def draw_sheet(pen: Pen, deck: Deck, page: tuple[float, float]) -> None:
    setter = _Setter(page)
    road = _overview(setter, deck) + _pile_lines(setter, deck, "dealt") + setter.scenes(deck)
    foes = _pile_lines(setter, deck, "adversaries")
    pile = cache(partial(_pile_lines, setter, deck))
    allowed = _PAGES + int(_PAGES_A_LEG * max(0, len(deck.road) - 8))
    truth = setter.heading(*GM_ALONE) + setter.sections(deck.truth) if deck.truth else []

    def versions() -> Iterator[tuple[list[Line], bool]]:
        """From the best down, each with whether a saga's truth follows on a page of its own."""
        for close, apart in product((False, True), (True, False) if truth else (False,)):
            for spare, later in _ABRIDGMENTS:
                lines = road + pile("reserve", spare) + pile("consequences", later) + foes
                lines += [] if apart else truth
                yield [replace(line, leading=_CLOSE) for line in lines] if close else lines, apart

    def excess(version: tuple[list[Line], bool]) -> int:
        pages = (len(columns_of(version[0], setter.room, setter.room)) + 1) // 2
        return max(0, pages + version[1] - allowed)

    lines, apart = next((each for each in versions() if not excess(each)), None) or min(
        versions(), key=excess
    )
    setter.draw(pen, deck.title, lines)
    if apart:
        Pages(pen, page).truth(deck)


def draw_undealt(pen: Pen, deck: Deck, page: tuple[float, float]) -> None:
    """For the deck, where scenes and any consequences that it is given are pages to look up."""
    setter = _Setter(page)
    setter.draw(pen, deck.title, setter.scenes(deck) + _pile_lines(setter, deck, "consequences"))


def _overview(setter: _Setter, deck: Deck) -> list[Line]:
    lines = setter.paragraph([Run(deck.title, True)], 0, 16) + setter.paragraph([Run(route(deck), True)], 0)
    lines += spaced_out(setter.paragraph([Run(deck.brief)], 0), 3)
    return lines + setter.sections([*deck.overview, _budget(deck)])


def _budget(deck: Deck) -> Section:
    """Only what they set out with, and what the road is likeliest to eat."""
    names, usual = deck.budget.columns, deck.budget.usual
    entries = [
        Entry(f"{names[0]} of {row[0]}", f"{names[1]} {row[1]}; {names[usual]} {row[usual]}.".lower())
        for row in deck.budget.rows
    ]
    return Section(deck.budget.title, entries)


def _pile_lines(setter: _Setter, deck: Deck, role: str, most: Detail = Detail.WHOLE) -> list[Line]:
    lines = []
    tally = _VERDICT if role == "dealt" and deck.tally and deck.tally.count else ""
    for pile in deck.piles:
        if pile.role == role:
            detail = most if pile.optional else Detail.WHOLE
            short = " In short here: the full PDF and the web page have the rest." * (detail < Detail.WHOLE)
            lines += setter.heading(pile.title, pile.note + short)
            lines += [line for card in pile.cards for line in setter.card(card, detail, tally)]
    return lines


def _abridged(card: Card, detail: Detail) -> Iterator[Section]:
    if detail == Detail.WHOLE:
        yield from (*card.front, *card.back)
        return
    yield from (section for section in card.front if not section.heading)
    if detail == Detail.WAYS:
        ways = [replace(e, results={}) for section in card.back for e in section.entries if e.way]
        yield Section("", ways)


def _leading_on(lines: list[Line]) -> list[Line]:
    for line in lines:
        line.leads_on = True
    return lines
