"""A deck as Markdown that GitHub and Obsidian both show as meant."""

from collections.abc import Iterator, Sequence

import msgspec

from wanderer.export.deck import Card, Deck, Entry, Section, Table
from wanderer.export.markdown_text import escaped

_SIGNS = {"plain": "○", "haven": "⌂", "danger": "◆", "personal": "★"}


def deck_markdown(deck: Deck) -> str:
    return "\n\n".join(filter(None, _blocks(deck))) + "\n"


def _blocks(deck: Deck) -> Iterator[str]:
    properties = {"title": deck.title, "rules": deck.rules, "from": deck.origin, "to": deck.destination}
    # A JSON string is also a YAML one.
    lines = (f"{name}: {msgspec.json.encode(value).decode()}" for name, value in properties.items())
    yield "\n".join(["---", *lines, f"format: {deck.format}", "---"])
    yield f"# {_text(deck.title)}"
    yield f"*{_text(deck.summary)}*"
    yield _text(deck.brief)
    strip = " ─ ".join(f"{_SIGNS[stop.mark]}\xa0{stop.label}" for stop in deck.road)
    yield f"**{_text(deck.origin)}** ─ {strip} ─ **{_text(deck.destination)}**"
    if rows := [[stop.label, stop.kind, stop.title] for stop in deck.road if stop.title]:
        yield _grid(["Leg", "Kind", "Title"], rows)
    for section in deck.overview:
        yield f"## {_text(section.heading)}"
        yield _entries(section.entries)
    yield from _table(deck.budget, "##")
    for pile in deck.piles:
        yield f"## {_text(pile.title)}"
        yield _text(pile.note)
        for card in pile.cards:
            yield from _card(card)
    if deck.scenes or deck.threads:
        yield "## Scenes"
        yield from _sections(deck.threads)
        for card in deck.scenes:
            yield from _card(card)
    if deck.truth:
        yield "## For the GM alone"
        yield _folded(deck.truth)
    yield "## Tracking sheet"
    for table in deck.tracking:
        yield from _table(table, "###")
    yield "## The rules in brief"
    yield from (f"**{_text(entry.label)}.** {_text(entry.text)}" for entry in deck.reference)
    yield f"*{_text(deck.credit)}*"


def _card(card: Card) -> Iterator[str]:
    yield f"### {_text(card.label)}: {_text(card.title)}"
    yield f"*{_text(', '.join([card.kind, *card.tags]))}*"
    yield card.text and f"> {_text(card.text)}"
    yield from _sections([*card.front, *(section for section in card.back if section.public)])
    if secrets := [section for section in (*card.back, *card.narration, *card.looks) if not section.public]:
        yield _folded(secrets)


def _folded(secrets: Sequence[Section]) -> str:
    lines = ["[!note]- For the GM", "", *"\n\n".join(_sections(secrets)).split("\n")]
    return "\n".join(f"> {line}".rstrip() for line in lines)


def _sections(sections: Sequence[Section]) -> Iterator[str]:
    for section in sections:
        if section.heading:
            yield f"**{_text(section.heading)}**"
        yield _entries(section.entries)


def _entries(entries: Sequence[Entry]) -> str:
    lines = []
    for entry in entries:
        marked = ((entry.label, "**"), (entry.text, ""), (entry.terms, "*"))
        lines.append("- " + " ".join(f"{mark}{_text(text)}{mark}" for text, mark in marked if text))
        lines += [f"    - {_text(name)}: {_text(text)}" for name, text in entry.results.items()]
    return "\n".join(lines)


def _table(table: Table, level: str) -> Iterator[str]:
    yield f"{level} {_text(table.title)}"
    yield _grid(table.columns, table.rows)
    yield _text(table.note)


def _grid(columns: list[str], rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(map(_text, row))} |" for row in (columns, *rows))
    return "\n".join([head, "|" + "---|" * len(columns), *body])


def _text(text: str) -> str:
    """On one line, since a line break could end a list or a table."""
    return escaped(" ".join(filter(None, text.replace("\n", " ").replace("\t", " ").split(" "))))
