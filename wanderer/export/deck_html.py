"""A deck as the GM's screen: one web page that needs no other file."""

from hashlib import sha256

from msgspec import Struct

from wanderer.export.deck import Deck, around_dts, route
from wanderer.export.marks import OUTLINES
from wanderer.export.web_page import web_page


class Files(Struct, frozen=True):
    """The names by which a record that the page saves will find its road and its crew."""

    road: str = "road.yaml"
    crew: str = ""
    # The Journey file itself, for a road that is in no file yet.
    journey: str = ""


def deck_html(deck: Deck, files: Files | None = None) -> str:
    outlines = {
        mark: " ".join(f"{x * 13:.1f},{-y * 13:.1f}" for x, y in points) for mark, points in OUTLINES.items()
    }
    # A browser may give every local file the same storage. A note added since does not make it another road.
    road = [route(deck), deck.title, *(card.id for pile in deck.piles for card in pile.cards)]
    key = sha256("\n".join(road).encode()).hexdigest()[:16]
    return web_page(
        "deck.html",
        deck=deck,
        route=route(deck),
        outlines=outlines,
        files=files or Files(),
        key=key,
        around_dts=around_dts,
    )
