"""Threads, secrets, notes, sketches, towns and crew cards, in each format that has them."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tests.export.decks import card_texts, missing, section_texts, some_deck
from wanderer.export.formats import deck_of, written
from wanderer.export.wasteland.conditions import Conditions
from wanderer.prep import Road, Wishes, shaped
from wanderer.story.conditions import Line
from wanderer.wasteland.cards.card import Card, Search
from wanderer.wasteland.cards.circumstances import CIRCUMSTANCES
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import Choice, Scene, Thread
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.creation.sheet import Now, Sheet

PATCH = Choice("patch", "Patch the drum", "It holds for now.", then={"oil": "half-gone"})
LEAK = Scene("leak", "The drum is weeping.", when={"oil": "whole", "half": "second"}, choices=(PATCH,))
ROAD = JourneyFile(
    "Lamp Oil",
    expanded=True,
    secrets=("The miller did it",),
    legs=(
        Card(title="The Mill", situation="The wheel has stopped.", notes="Ask #lead# about flour"),
        Card(
            title="The Toll",
            situation="A pole is across the road.",
            thread="lamp",
            lines=(Line("The keeper can smell it.", {"oil": "not whole"}),),
            looks={"pole, bar": "It is a flagpole"},
        ),
    ),
    threads=(Thread("lamp", role="errand", facts={"oil": ("whole", "half-gone")}, scenes=(LEAK,)),),
)
FOR_THE_GM = [
    "Ask #lead# about flour",
    "The miller did it",
    "The drum is weeping.",
    "between two Legs, if “oil” is whole and it is the second half of the road.",
    "From now on, “oil” is half gone.",
    "If “oil” is half gone",
    "The keeper can smell it.",
]


def pages_of(deck, form):
    if form in ("cards", "sheet"):
        return [page.extract_text() for page in PdfReader(BytesIO(written(deck, "pdf", "a4", form)[0])).pages]
    return [written(deck, form)[0].decode().replace("\\#", "#")]


@pytest.mark.parametrize("form", ["cards", "sheet", "html", "md", "json", "foundry-journal"])
def test_the_story_is_printed_for_the_gm_and_not_for_the_players(library, form):
    pages, theirs = (pages_of(deck_of(library, Road("wasteland", ROAD), p), form) for p in (False, True))
    assert missing(FOR_THE_GM, " ".join(pages)) == []
    assert missing(FOR_THE_GM, " ".join(theirs)) == FOR_THE_GM
    on_paper = form in ("cards", "sheet")
    assert ("flagpole" in " ".join(pages)) != on_paper
    if on_paper:
        assert [page for page in pages if "miller" in page] == [pages[-1]]
        assert pages[-1].startswith("For the GM alone")


@pytest.mark.parametrize("kind", ["passage", "waypoint", "trouble", "site"])
def test_a_sketch_prints_as_written(library, kind):
    sketch = Card(kind=kind, title="The Mill", situation="The wheel has stopped.")
    [card] = deck_of(library, Road("wasteland", replace(ROAD, legs=(sketch,)))).piles[0].cards
    assert card_texts(card) == ["The Mill", "The wheel has stopped."]


def test_a_site_prints_every_room_and_its_own_terms_for_a_search(library):
    road = shaped(library, Road("wasteland", None), Wishes("a", kinds="site"))
    site = road.journey.legs[0]
    rooms = [replace(site.rooms[0], id=f"r{n}", do=f"Try door {n}", behind="r0" * bool(n)) for n in range(7)]
    site = replace(site, rooms=tuple(rooms), search=Search("spoils", 4))
    [card] = deck_of(library, Road("wasteland", replace(ROAD, legs=(site,)))).piles[0].cards
    wanted = ["Try door 6", "Only after: Try door 0", "spoils only that room. There is time for 4 rooms."]
    assert missing(wanted, " ".join(card_texts(card))) == []


def test_a_scene_says_which_of_the_crew_can_play_its_parts(library):
    scene = Scene("blanket", "#a# has cold feet, and hides #a_their# boots.", crew={"a": {"state": "frayed"}})
    road = Road("wasteland", replace(ROAD, threads=(Thread("camp", scenes=(scene,)),)))
    [card] = deck_of(library, road).scenes
    assert card.text == "[A] has cold feet, and hides [A]'s boots."
    assert "Only if [A]'s lowest State is frayed." in card_texts(card)


def test_every_circumstance_has_plain_words():
    words = Conditions({"ringer": "Ada Fenn"}, {"ford": "The Ford"})
    assert [name for name in CIRCUMSTANCES if "“" in words.when({name: "x"})] == []
    assert words.when({"ringer.fate": "dead", "seen": "not ford", "has": ("cart", "animal")}) == (
        "Ada Fenn is dead and they have not played The Ford and the crew has a cart or an animal"
    )


def test_a_test_that_bars_a_value_is_printed_without_a_double_negative():
    words = Conditions({}, {}, {"gang": ("unmet", "hired", "passed")})
    assert words.when({"gang": "not unmet", "ending": "not short"}) == (
        "“gang” is hired or passed and they do not fall short of the Count"
    )


def test_a_waypoint_passes_at_the_gate_and_lists_its_groups_goods(library):
    road = shaped(library, Road("wasteland", None), Wishes("a", kinds="waypoint"))
    [card] = deck_of(library, road).piles[0].cards
    found = {section.heading: section.entries for section in (*card.front, *card.back)}
    assert found["Passing means"][0].label == "Getting in."
    for group, shelf in zip(road.journey.legs[0].groups, found["For sale, with its Worth"], strict=False):
        sold = [i for i in all_items(library).values() if f"{i.name}\xa0{i.worth}" in shelf.text]
        assert (shelf.label, [i.group for i in sold].count(group)) == (f"{group.title()}:", 3)


def test_each_job_has_its_task_its_dt_and_its_results_together(library):
    road = shaped(library, Road("wasteland", None), Wishes("a", kinds="passage"))
    [card] = deck_of(library, road).piles[0].cards
    for beat, job in zip(road.journey.legs[0].beats, card.front[-1].entries, strict=False):
        assert (job.text, list(job.results)) == (f"{beat.do}.", ["Success", "Failure"])
        assert job.terms.endswith(f"DT {beat.check.dt}.")


def test_a_crew_card_has_marks_and_says_what_was_filled_in(library):
    crew = CrewFile((Sheet("Oda", pursuit="A boat", now=Now(marks=2)), Sheet("Wick")))
    oda, wick = deck_of(library, Road("wasteland", ROAD, crew)).piles[-1].cards
    assert missing(["Pursuit: A boat", "Marks 2", "Trade*:"], " ".join(section_texts(oda.front))) == []
    assert [section.heading for section in wick.back[:2]] == ["Abilities*", "Gear*"]
    assert wick.text == ""


def test_each_act_in_dungeonpunk_has_a_line_for_a_twist(library):
    cards = some_deck(library, "dungeonpunk").piles[0].cards
    acts = [e for card in cards for e in card.back[0].entries if "Aim" in e.results]
    assert acts
    assert all("play safe" in act.results["Twist"] for act in acts)
