"""The whole PDF, in an order that suits duplex printing."""

from io import BytesIO

from msgspec.structs import replace
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from wanderer.export.deck import Deck, is_shuffled
from wanderer.export.pdf.cards import draw_cards
from wanderer.export.pdf.pages import Pages
from wanderer.export.pdf.sheet import draw_sheet, draw_undealt
from wanderer.export.pdf.typeset import Pen

PAPERS = {"a4": A4, "letter": LETTER}


def deck_pdf(deck: Deck, paper: str, layout: str) -> tuple[bytes, list[str]]:
    """The file, and warnings about text that the font cannot show."""
    page, out = PAPERS[paper], BytesIO()
    canvas = Canvas(out, page, invariant=1, lang="en")
    canvas.setTitle(deck.title)
    canvas.setAuthor("")
    canvas.setSubject(deck.summary)
    canvas.setCreator(f"wanderer, deck format {deck.format}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pen = Pen(canvas)
    (draw_sheet if layout == "sheet" else _draw_deck)(pen, deck, page)
    canvas.save()
    return out.getvalue(), pen.warnings()


def _draw_deck(pen: Pen, deck: Deck, page: tuple[float, float]) -> None:
    pages = Pages(pen, page)
    pages.overview(deck)
    pages.rules(deck)
    # Most consequences are never played, and as pages they take less paper and no cutting.
    listed = [pile for pile in deck.piles if pile.role == "consequences" and pile.optional]
    draw_undealt(pen, replace(deck, piles=listed), page)
    if pen.canvas.getPageNumber() % 2 == 0:
        # The cards must start on the front of a sheet.
        pages.turn()
    draw_cards(pen, [pile for pile in deck.piles if pile not in listed], page, is_shuffled(deck))
    pages.tracking(deck)
    pages.truth(deck)
