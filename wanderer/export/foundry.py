"""A road for Foundry VTT: a RollTable of what is read aloud, and a JournalEntry for the GM.

A draw goes to chat, where a secret block is no use: v12 hides it from the GM too, and v13 shows it to whoever
owns the speaking token. A journal is the GM's alone until it is shared. Both versions' fields are written.
"""

import html
import re
from collections.abc import Iterable

from wanderer.export.deck import Card, Deck, Entry, Section, route
from wanderer.export.deck_json import indented

# The bracket that would open an inline roll or a link: [[1d6]], @UUID[...].
_OPENING = re.compile(r"(\[|@\w+)(?=\[)")
_WORD_JOINER = "\u2060"


def roll_table(deck: Deck) -> str:
    cards = [card for pile in deck.piles if pile.role == "dealt" for card in pile.cards]
    results = [
        {
            "type": "text",
            "name": _inert(card.title),
            "description": (body := _aloud(card)),
            "text": f"<h3>{_text(card.title)}</h3>{body}",
            "range": [number, number],
            "weight": 1,
            "drawn": False,
        }
        for number, card in enumerate(cards, 1)
    ]
    # Foundry shows a table's description with every draw.
    job = _sections(section for section in deck.overview if section.public)
    return indented(
        {
            "name": _inert(deck.title),
            "description": f"<p>{_text(deck.brief)}</p>{job}",
            "formula": f"1d{max(1, len(cards))}",
            "replacement": False,
            "displayRoll": False,
            "results": results,
            "flags": {"wanderer": {"format": deck.format}},
        }
    )


def journal_entry(deck: Deck) -> str:
    cards = [*(card for pile in deck.piles for card in pile.cards), *deck.scenes]
    opening = f"<p><em>{_text(route(deck))}</em></p><p>{_text(deck.brief)}</p>"
    contents = [
        ("The road", opening + _sections([*deck.overview, *deck.threads])),
        *(
            (f"{c.label}: {c.title}", _aloud(c) + _sections([*c.front, *c.back, *c.narration, *c.looks]))
            for c in cards
        ),
        ("For the GM alone", _sections(deck.truth)),
        ("The rules in brief", _sections(Section(r.label, [Entry("", r.text)]) for r in deck.reference)),
    ]
    pages = [
        {"name": _inert(name), "type": "text", "sort": number, "text": {"format": 1, "content": content}}
        for number, (name, content) in enumerate(contents)
        if content
    ]
    flags = {"wanderer": {"format": deck.format}}
    return indented({"name": _inert(deck.title), "pages": pages, "ownership": {"default": 0}, "flags": flags})


def _inert(text: str) -> str:
    """Foundry finds rolls and links after it has read entities, so only an unseen character will stop it."""
    return _OPENING.sub(rf"\1{_WORD_JOINER}", text)


def _text(text: str) -> str:
    return html.escape(_inert(text))


def _aloud(card: Card) -> str:
    return f"<p><em>{_text(card.label)}, {_text(card.kind)}</em></p><p>{_text(card.text)}</p>"


def _sections(sections: Iterable[Section]) -> str:
    return "".join(
        (s.heading and f"<h4>{_text(s.heading)}</h4>") + f"<ul>{''.join(map(_entry, s.entries))}</ul>"
        for s in sections
    )


def _entry(entry: Entry) -> str:
    parts = (
        entry.label and f"<strong>{_text(entry.label)}</strong>",
        _text(entry.text),
        entry.terms and f"<em>{_text(entry.terms)}</em>",
    )
    results = "".join(f"<br>{_text(name)}: {_text(text)}" for name, text in entry.results.items())
    return f"<li>{' '.join(filter(None, parts))}{results}</li>"
