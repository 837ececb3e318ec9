from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tests.export.decks import AWKWARD, card_texts, deck_texts, missing, some_deck
from wanderer import games
from wanderer.dungeonpunk import cards as dungeonpunk
from wanderer.dungeonpunk import wording
from wanderer.dungeonpunk.dealing import offered_destinations, table
from wanderer.export.deck import Card, Entry, Pile, Section
from wanderer.export.formats import deck_of, written
from wanderer.export.pdf.cards import MARGIN, ROOM, WIDTH, faces_of, faces_of_piles
from wanderer.export.pdf.typeset import Run, height_of, width_of
from wanderer.export.wasteland.legs import LegWriter
from wanderer.prep import Road
from wanderer.story.proofreading import flaws
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.cards.story_checks import stand_ins
from wanderer.wasteland.prep.drawing import memory_slots
from wanderer.wasteland.prep.party import party_of


@pytest.fixture(scope="module")
def deck(library):
    return some_deck(library, legs=4)


def pages_of(deck, paper="a4", layout="cards"):
    return PdfReader(BytesIO(written(deck, "pdf", paper, layout)[0])).pages


def placed(page):
    """Each piece of text as (words, x, y, size)."""
    found = []
    page.extract_text(visitor_text=lambda text, _, at, __, size: found.append((text.strip(), *at[4:], size)))
    return [piece for piece in found if piece[0]]


def faults(card, most_cards=1):
    """What is cut off, too small or left out when a card is set."""
    faces = faces_of(card, 2)
    columns = [column for face in faces for column in face.columns]
    lines = [line for column in columns for line in column]
    read = " ".join(run.text for line in lines for run in line.runs)
    return [
        *(line for line in lines if line.size < 8),
        *(line for line in lines if line.indent + width_of(line.runs, line.size) > WIDTH - 2 * MARGIN + 0.01),
        *(column[0] for column in columns if height_of(column) > ROOM + 0.01),
        *(face.heading for face in faces if len(face.columns) > face.panels),
        *missing(card_texts(card), read),
        *([f"{len(faces)} faces"] if len(faces) % 2 or len(faces) > 2 * most_cards else []),
    ]


def test_every_wasteland_card_fits_on_one_card(library):
    writer = LegWriter(library, JourneyFile("Any"), party_of(library, None))
    for card in all_cards(library).values():
        card = worded(
            card,
            library,
            Random(0),
            set(),
            stand_ins(card, all_threads(library)) | memory_slots(None, "wronged"),
        )
        printed = writer.card(card, "Leg 1", None, {})
        assert faults(printed) == [], card.id
        assert [flaw for text in card_texts(printed) for flaw in flaws(text)] == []


def test_every_dungeonpunk_card_fits(library):
    kinds = (dungeonpunk.Danger, dungeonpunk.Discovery, dungeonpunk.Hardship)
    decks = [
        tuple(wording.worded(card, library, Random(0)) for card in table(library, kind)) for kind in kinds
    ]
    for goal in offered_destinations(library):
        journey = dungeonpunk.Journey(wording.worded(goal, library, Random(0)), *decks)
        decks = []
        for pile in deck_of(library, Road("dungeonpunk", journey)).piles:
            for card in pile.cards:
                assert faults(card) == [], card.id
                assert [flaw for text in card_texts(card) for flaw in flaws(text)] == []


def test_a_very_long_card_continues_on_others():
    words = " ".join(f"word{number}" for number in range(1500))
    card = Card(
        "long",
        "Leg 1",
        "Site",
        "W" * 90,
        words,
        tags=["Body", "Pursuit"],
        back=[Section("Ways", [Entry("x" * 300, words)])],
    )
    cards = len(faces_of(card, 2)) // 2
    assert faults(card, cards) == []
    assert cards > 2
    assert [face.corner for face in faces_of(card, 2)[::2]] == [
        f"Body, Pursuit, {n + 1} of {cards}" for n in range(cards)
    ]


@pytest.mark.parametrize(
    ("rules", "paper", "size"), [("wasteland", "a4", 595), ("dungeonpunk", "letter", 612)]
)
def test_every_word_reads_back_at_eight_points_or_more(library, rules, paper, size):
    deck = some_deck(library, rules, legs=2)
    pages = pages_of(deck, paper)
    pieces = [piece for page in pages for piece in placed(page)]
    read = " ".join(text for text, *_ in pieces if not text.endswith(f"· {deck.title}"))
    assert missing([*deck_texts(deck), AWKWARD, "Żaneta"], read) == []
    assert min(piece[3] for piece in pieces) >= 8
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


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheet_is_six_pages_at_nine_points_with_every_leg_whole(library, paper):
    deck = some_deck(library, legs=8)
    pages = pages_of(deck, paper, "sheet")
    pieces = [piece for page in pages for piece in placed(page)]
    read = " ".join(text for text, *_ in pieces if not text.endswith(f"· {deck.title}"))
    later = [card.title for pile in deck.piles if pile.role == "consequences" for card in pile.cards]
    assert len(pages) <= 6
    assert min(piece[3] for piece in pieces) >= 9
    assert (
        missing(
            [text for card in (*deck.piles[0].cards, *deck.scenes) for text in card_texts(card)] + later, read
        )
        == []
    )
    assert missing([deck.reference[0].text], read)


def test_a_sagas_truth_shares_the_last_page_only_to_keep_to_six(library):
    def last_page(deck):
        pages = pages_of(
            replace(deck, truth=[Section("The truth", [Entry("", "The mule did it.")])]), "a4", "sheet"
        )
        assert "The mule did it." in pages[-1].extract_text()
        return len(pages), pages[-1].extract_text().startswith("For the GM alone")

    deck = replace(some_deck(library, legs=2), piles=[], scenes=[], threads=[], overview=[])
    line = "A brief that is about as long as one line of it is. "
    assert last_page(replace(deck, brief=line * 500))[1]
    assert last_page(replace(deck, brief=line * 1000)) == (6, False)


def test_only_legs_that_are_shuffled_are_all_one_size():
    cards = [Card(f"c{n}", "Leg", "Site", "Title", "Some words. " * n) for n in (1, 300)]
    sizes = [
        [faces[0].panels for faces in faces_of_piles([Pile("dealt", "", cards)], s)] for s in (True, False)
    ]
    assert sizes == [[2, 2], [2, 1]]


def test_a_long_destination_stays_on_the_page(deck):
    [first, *_] = pages_of(
        replace(deck, destination="Llanfairpwllgwyngyll under the Long Water " * 4, piles=[])
    )
    ends = [x + width_of([Run(text)], size) for text, x, _, size in placed(first) if "Llanfair" in text]
    assert ends
    assert max(ends) < float(first.mediabox.width) - 18
