"""A deck as one web page that needs no other file."""

from wanderer.export.deck import Deck
from wanderer.export.marks import OUTLINES
from wanderer.export.web_page import web_page


def deck_html(deck: Deck) -> str:
    outlines = {
        mark: " ".join(f"{x * 13:.1f},{-y * 13:.1f}" for x, y in points) for mark, points in OUTLINES.items()
    }
    return web_page("deck.html", deck=deck, outlines=outlines)
