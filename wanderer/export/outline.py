"""A road at a glance, for the terminal: enough to decide what to redraw."""

from shutil import get_terminal_size
from textwrap import fill

from wanderer.export.deck import Card, Deck, route

_WIDEST = 100


def wrapped(text: str, first: str = "", hang: int = 0) -> str:
    width = max(40, min(_WIDEST, get_terminal_size().columns - 1))
    return fill(text, width, initial_indent=first, subsequent_indent=" " * hang, break_on_hyphens=False)


def outline(deck: Deck) -> str:
    def line(card: Card, number: int) -> str:
        lead = f"{number:>3}  {card.kind:<10} "
        heading = card.title + (f" ({', '.join(card.tags)})" if card.tags else "")
        under = wrapped(card.teaser, " " * len(lead), len(lead))
        return "\n".join(filter(None, (wrapped(heading, lead, len(lead)), under)))

    parts = [f"{wrapped(deck.title)}\n{wrapped(route(deck))}", wrapped(deck.brief)]
    # What the players know, and the first of the GM's own sections.
    for section in deck.overview[: 1 + max(1, sum(section.public for section in deck.overview))]:
        entries = [wrapped(f"{e.label} {e.text} {e.terms}".strip(), hang=2) for e in section.entries]
        parts.append("\n".join([f"{section.heading}:"] * (not section.entries[0].label) + entries))
    number = 1
    for pile in deck.piles:
        if pile.role in ("dealt", "reserve"):
            lines = [line(card, n) for n, card in enumerate(pile.cards, number)]
            parts.append("\n".join([pile.title, *lines]))
            number += len(lines)
    others = [pile for pile in deck.piles if pile.role not in ("dealt", "reserve")]
    parts.append(
        "\n".join(wrapped(f"{p.title}: {'; '.join(c.title for c in p.cards)}", hang=2) for p in others)
    )
    if deck.scenes:
        titles = (f"{number}\xa0{card.title}" for number, card in enumerate(deck.scenes, 1))
        parts.append(wrapped(f"Scenes: {'; '.join(titles)}", hang=2).replace("\xa0", " "))
    return "\n\n".join(filter(None, parts)) + "\n"
