"""The cards that are dealt, as a Foundry VTT RollTable. Both the v12 and the v13 fields are written."""

from html import escape

from wanderer.export.deck import Card, Deck, Entry, Section
from wanderer.export.deck_json import indented


def roll_table(deck: Deck) -> str:
    cards = [card for pile in deck.piles if pile.role == "dealt" for card in pile.cards]
    results = [
        {
            "type": "text",
            "name": card.title,
            "description": (body := _body(card)),
            "text": f"<h3>{escape(card.title)}</h3>{body}",
            "range": [number, number],
            "weight": 1,
            "drawn": False,
        }
        for number, card in enumerate(cards, 1)
    ]
    # Foundry shows a table's description with every draw, so it holds nothing secret.
    job = "".join(_section(section) for section in deck.overview if section.public)
    return indented(
        {
            "name": deck.title,
            "description": f"<p>{escape(deck.brief)}</p>{job}",
            "formula": f"1d{max(1, len(cards))}",
            "replacement": False,
            "displayRoll": False,
            "results": results,
            "flags": {"wanderer": {"format": deck.format}},
        }
    )


def _body(card: Card) -> str:
    secrets = "".join(_section(section) for section in (*card.front, *card.back))
    return f"<p><em>{escape(card.label)}, {escape(card.kind)}</em></p><p>{escape(card.text)}</p>" + (
        secrets and f'<section class="secret">{secrets}</section>'
    )


def _section(section: Section) -> str:
    heading = section.heading and f"<h4>{escape(section.heading)}</h4>"
    return f"{heading}<ul>{''.join(map(_entry, section.entries))}</ul>"


def _entry(entry: Entry) -> str:
    parts = (
        entry.label and f"<strong>{escape(entry.label)}</strong>",
        escape(entry.text),
        entry.terms and f"<em>{escape(entry.terms)}</em>",
    )
    results = "".join(f"<br>{escape(name)}: {escape(text)}" for name, text in entry.results.items())
    return f"<li>{' '.join(filter(None, parts))}{results}</li>"
