import json
import re
from html.parser import HTMLParser
from pathlib import Path

import jsonschema
import msgspec
import pytest
import yaml
from markdown_it import MarkdownIt
from msgspec.structs import replace

from tests.export.decks import AWKWARD, card_texts, deck_texts, missing, some_deck
from wanderer import games
from wanderer.export.deck import Deck, without_secrets
from wanderer.export.deck_json import deck_schema
from wanderer.export.formats import deck_of, written
from wanderer.export.slots import BLANK, in_print
from wanderer.export.wasteland.journey import session_breaks
from wanderer.prep import Road, Wishes, shaped
from wanderer.story.proofreading import flaws, texts
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.prep.shaping import expanded

SCHEMA = Path(__file__).parents[2] / "docs/schemas/deck.schema.json"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.links = "", set(), []
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]


@pytest.fixture(scope="module", params=games.RULES)
def deck(request, library):
    return some_deck(library, request.param)


def text_of(deck, form):
    return written(deck, form)[0].decode()


def test_the_page_holds_every_word_and_needs_no_other_file(deck):
    html = text_of(deck, "html")
    page = Page(html)
    assert missing([*deck_texts(deck), AWKWARD, "Żaneta"], page.text) == []
    assert "svg" in page.tags
    assert not page.tags & {"link", "img"}
    assert html.count("<script") == html.count("</script>") == 3
    assert all(link.startswith("#") and f'id="{link[1:]}"' in html for link in page.links)


def test_markdown_renders_back_to_every_word(deck):
    _, properties, body = text_of(deck, "md").split("---\n", 2)
    page = Page(MarkdownIt("commonmark").enable("table").render(body))
    assert yaml.safe_load(properties)["title"] == deck.title
    assert missing([*deck_texts(deck), AWKWARD, "Żaneta"], page.text) == []
    assert "table" in page.tags
    assert "b" not in page.tags
    assert "> [!note]- For the GM" in body


def test_json_is_the_deck_and_fits_the_published_schema(deck):
    text = text_of(deck, "json")
    assert msgspec.json.decode(text, type=Deck) == deck
    jsonschema.validate(json.loads(text), json.loads(SCHEMA.read_text()))


def test_the_published_schema_is_current():
    assert json.loads(SCHEMA.read_text()) == json.loads(deck_schema())


def test_the_roll_table_deals_each_card_once_in_old_and_new_foundry(deck):
    table = json.loads(text_of(deck, "foundry"))
    cards = [card for pile in deck.piles if pile.role == "dealt" for card in pile.cards]
    assert (table["formula"], table["replacement"]) == (f"1d{len(cards)}", False)
    for number, (result, card) in enumerate(zip(table["results"], cards, strict=True), 1):
        assert (result["type"], result["range"], result["name"]) == ("text", [number, number], card.title)
        assert missing([card.title, card.text], Page(result["text"]).text) == []
        assert Page(result["description"]).text == f"{card.label}, {card.kind}{card.text}"


def test_the_foundry_journal_has_the_gms_part_and_only_the_gm_owns_it(deck):
    journal = json.loads(text_of(deck, "foundry-journal"))
    read = "".join(page["name"] + Page(page["text"]["content"]).text for page in journal["pages"])
    assert missing(deck_texts(deck), journal["name"] + read) == []
    assert journal["ownership"] == {"default": 0}


@pytest.mark.parametrize("form", ["foundry", "foundry-journal"])
def test_foundry_finds_no_roll_link_or_markup_in_a_users_text(deck, form):
    typed = "[[1d6]] [[[/r 2]]] @UUID[Actor.a] <img src=x>"
    card = replace(deck.piles[0].cards[0], title=typed, text=typed)
    text = text_of(
        replace(deck, title=typed, brief=typed, piles=[replace(deck.piles[0], cards=[card])]), form
    )
    assert not re.search(r"\[\[|@\w+\[", text)
    assert "[[1d6]] [[[/r 2]]] @UUID[Actor.a] &lt;img src=x&gt;" in text.replace("\u2060", "")


@pytest.mark.parametrize("form", ["html", "md", "json", "foundry", "foundry-journal", "outline"])
def test_the_players_copy_has_no_secrets(deck, form):
    read = text_of(without_secrets(deck), form)
    first = deck.piles[0].cards[0]
    secrets = {text for text in deck_texts(deck) if len(text) > 30} - set(deck_texts(without_secrets(deck)))
    assert len(secrets) > 50
    assert first.title in Page(read).text
    assert sorted(missing(secrets, Page(read).text)) == sorted(secrets)
    assert not re.search(r"DT \d|Unlisted|Trick:|What they want|Facts to use|Misfortune", read)


def test_a_hidden_count_is_kept_from_the_players(library):
    road = shaped(library, Road("wasteland", None), Wishes("a", count=7))
    road.journey = replace(road.journey, hide_count=True)
    assert "pass 7" in text_of(deck_of(library, road), "md")
    assert "pass 7" not in text_of(deck_of(library, road, players=True), "md")


@pytest.mark.parametrize("name", ["first-steps", "salt-road", "the-fifth-basket"])
def test_a_ready_journey_prints_without_a_tag_and_the_same_each_time(library, name):
    _, file = games.load(games.find_journey(name), "journey", None, library)
    deck = deck_of(library, Road("wasteland", expanded(library, file)))
    assert [flaw for text in texts(deck) for flaw in flaws(text)] == []
    assert deck == deck_of(library, Road("wasteland", expanded(library, file)))
    assert {card.id for card in file.cards} <= {card.id for pile in deck.piles for card in pile.cards}


def test_with_no_crew_the_pursuit_is_a_blank_and_costs_are_by_the_head(library):
    deck = deck_of(library, shaped(library, Road("wasteland", None), Wishes("a")))
    [personal] = [card for card in deck.piles[0].cards if card.mark == "personal"]
    assert BLANK in personal.text
    assert any("a head" in text for card in deck.piles[0].cards for text in card_texts(card))


def test_the_budget_counts_rations_at_each_pace(library):
    road = shaped(library, Road("wasteland", None), Wishes("a", legs=8))
    road.journey = replace(road.journey, stores_a_head=7)
    assert ["4", "28 of 30", "28", "32 (4 short)", "36 (8 short)"] in deck_of(library, road).budget.rows


def test_trouble_brings_its_adversaries_card(library):
    road = shaped(library, Road("wasteland", None), Wishes("a", kinds="trouble"))
    [foes] = [pile for pile in deck_of(library, road).piles if pile.role == "adversaries"]
    assert f"adversary-{road.journey.legs[0].threat.adversary}" in [card.id for card in foes.cards]


def test_slots_become_words_that_fit_the_sentence():
    line = '#lead# slips. "No." #lead#\'s boot goes, and #lead# swears. #owner# agrees.'
    assert in_print(line, {"lead": "the Lead"}, {"owner": "de Vries #lead#"}) == (
        'The Lead slips. "No." The Lead\'s boot goes, and the Lead swears. de Vries #lead# agrees.'
    )


@pytest.mark.parametrize(
    ("road", "breaks"),
    [("ppppp", []), ("ppwppppp", [3]), ("ppptpppp", [3]), ("pppppppp", [4]), ("ppppwpppppppp", [5, 9])],
)
def test_an_evening_ends_at_a_waypoint_or_before_trouble(road, breaks):
    kinds = {"p": "passage", "w": "waypoint", "t": "trouble"}
    assert session_breaks([Card(kind=kinds[letter], title="", situation="") for letter in road]) == breaks
