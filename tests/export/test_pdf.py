from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tests.export.decks import AWKWARD, card_texts, deck_texts, missing, some_deck
from wanderer import games
from wanderer.dungeonpunk import cards as dungeonpunk
from wanderer.dungeonpunk.dealing import cast, offered_destinations, table
from wanderer.export.deck import Card, Entry, Pile, Section
from wanderer.export.formats import deck_of, written
from wanderer.export.pdf.cards import HEIGHT, MARGIN, WIDTH, faces_of
from wanderer.export.pdf.typeset import height_of, width_of
from wanderer.export.wasteland.legs import LegWriter
from wanderer.prep import Road
from wanderer.story.proofreading import flaws
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.prep.drawing import memory_slots
from wanderer.wasteland.prep.party import party_of


@pytest.fixture(scope="module")
def deck(library):
    return some_deck(library, legs=4)


def pages_of(deck, paper="a4"):
    return PdfReader(BytesIO(written(deck, "pdf", paper)[0])).pages


def placed(page):
    """Each piece of text as (words, x, y, size)."""
    found = []
    page.extract_text(visitor_text=lambda text, _, at, __, size: found.append((text.strip(), *at[4:], size)))
    return [piece for piece in found if piece[0]]


def faults(card, most_cards=2):
    """What is cut off, too small or left out when a card is set."""
    faces = faces_of(card)
    lines = [line for face in faces for line in face.lines]
    read = " ".join(run.text for line in lines for run in line.runs)
    return [
        *(line for line in lines if line.size < 7),
        *(line for line in lines if line.indent + width_of(line.runs, line.size) > WIDTH - 2 * MARGIN + 0.01),
        *(face.heading for face in faces if height_of(face.lines) > HEIGHT - 2 * MARGIN - 15 + 0.01),
        *missing(card_texts(card), read),
        *([f"{len(faces)} faces"] if len(faces) % 2 or len(faces) > 2 * most_cards else []),
    ]


def test_every_wasteland_card_fits_on_two_cards_at_most(library):
    writer = LegWriter(library, JourneyFile("Any"), party_of(library, None))
    for card in all_cards(library).values():
        card = worded(card, library, Random(0), set(), memory_slots(None, "wronged"))
        printed = writer.card(card, "Leg 1", None, {})
        assert faults(printed) == [], card.id
        assert [flaw for text in card_texts(printed) for flaw in flaws(text)] == []


def test_every_dungeonpunk_card_fits(library):
    kinds = (dungeonpunk.Danger, dungeonpunk.Discovery, dungeonpunk.Hardship)
    decks = [tuple(cast(card, library, Random(0)) for card in table(library, kind)) for kind in kinds]
    for goal in offered_destinations(library):
        journey = dungeonpunk.Journey(cast(goal, library, Random(0)), *decks)
        decks = []
        for pile in deck_of(library, Road("dungeonpunk", journey)).piles:
            for card in pile.cards:
                assert faults(card) == [], card.id
                assert [flaw for text in card_texts(card) for flaw in flaws(text)] == []


def test_a_very_long_card_continues_on_others():
    words = " ".join(f"word{number}" for number in range(900))
    card = Card("long", "Leg 1", "Site", "W" * 90, words, back=[Section("Ways", [Entry("x" * 300, words)])])
    cards = len(faces_of(card)) // 2
    assert faults(card, cards) == []
    assert cards > 2
    assert faces_of(card)[-1].corner == f"{cards} of {cards}"


@pytest.mark.parametrize(
    ("rules", "paper", "size"), [("wasteland", "a4", 595), ("dungeonpunk", "letter", 612)]
)
def test_every_word_reads_back_at_seven_points_or_more(library, rules, paper, size):
    deck = some_deck(library, rules, legs=2)
    pages = pages_of(deck, paper)
    pieces = [piece for page in pages for piece in placed(page)]
    assert missing([*deck_texts(deck), AWKWARD, "Żaneta"], " ".join(piece[0] for piece in pieces)) == []
    assert min(piece[3] for piece in pieces) >= 7
    assert {int(page.mediabox.width) for page in pages} == {size}


@pytest.mark.parametrize("brief", ["Short.", "A brief that runs over the page. " * 200])
def test_each_back_is_behind_its_front(deck, brief):
    back = [[Section("", [Entry("", f"Back{n}")])] for n in range(5)]
    cards = [Card(f"c{n}", "Leg", "Site", f"Front{n}", "", back=back[n]) for n in range(5)]
    pages = pages_of(replace(deck, brief=brief, piles=[Pile("dealt", "Road", cards)]))
    where = {text: (number, x, y) for number, page in enumerate(pages) for text, x, y, _ in placed(page)}
    across, down = float(pages[0].mediabox.width), float(pages[0].mediabox.height)
    for n in range(5):
        (page, x, y), (back_page, back_x, back_y) = where[f"Front{n}"], where[f"Back{n}"]
        assert (page % 2, back_page) == (0, page + 1)
        assert across - (x - MARGIN + WIDTH) == pytest.approx(back_x - MARGIN, abs=0.01)
        assert (y > down / 2) == (back_y > down / 2)


@pytest.mark.parametrize("rules", games.RULES)
def test_the_rules_take_one_page(library, rules):
    deck = replace(some_deck(library, rules, legs=2), piles=[])
    assert missing([rule.text for rule in deck.reference], pages_of(deck, "letter")[1].extract_text()) == []


def test_a_glyph_that_the_font_lacks_gets_a_warning(deck):
    plain = replace(deck, piles=deck.piles[-1:])
    assert written(plain, "pdf")[1] == []
    assert written(plain, "pdf")[0] == written(plain, "pdf")[0]
    [warning] = written(replace(plain, title="Żaneta and 林"), "pdf")[1]
    assert "林 (U+6797)" in warning
    assert "Ż" not in warning
