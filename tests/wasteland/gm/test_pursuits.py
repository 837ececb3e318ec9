"""Pursuits in three parts: detours, Marks, clues, turns, towns and endings."""

import re

import pytest
from msgspec.structs import replace

from tests.benchmarks.voices import stray_pronouns
from tests.wasteland.gm.legs import RAFT, WADE
from tests.wasteland.support import LOSE, SHIPPED, WIN, Pinned, Table, card, person
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.components.pursuits import whom_it_seeks
from wanderer.wasteland.creation.pregens import pregens
from wanderer.wasteland.gm.journey.pursuits import (
    how_they_came_out,
    open_pursuits,
    pursuit_owner,
    tend_pursuits,
    thread_of,
)
from wanderer.wasteland.state.country import Country, Town

LIBRARY = Pinned(threads=[thread for thread in all_threads(SHIPPED).values() if thread.role == "pursuit"])
PUMP = "To prove that the pump at Low Clearance did not fail because of me"


def seeking(*pursuits, **changes):
    table = Table(*(person(id, pursuit=text, **changes) for id, text in enumerate(pursuits)), library=LIBRARY)
    table.state.leg = None
    tend_pursuits(table.stage)
    return table


def offered(table, journey):
    table.state.begun, table.state.this_journey.delay = journey, 0
    return table.run("offer_detour", "waypoint")


def part(table, who=0):
    thread = thread_of(table.stage, table.state.member(who))
    return table.state.world.entities[thread.id].facts.get("part", "none")


@pytest.mark.parametrize("sheet", pregens(SHIPPED), ids=lambda sheet: sheet.name)
def test_a_pregens_pursuit_goes_with_its_words_and_ends_in_the_question_of_what_next(sheet):
    table = seeking(sheet.pursuit)
    for journey in (1, 2, 4):
        offered(table, journey).until("pursuit" if journey == 4 else None)
    assert thread_of(table.stage, table.state.crew[0]).pursuit == sheet.pursuit
    assert (table.state.crew[0].marks, part(table)) == (3, "answer")
    assert "Ada" in how_they_came_out(table.stage, table.state.crew[0])
    assert sheet.name not in table.text
    assert table.answer("To see the sea again").state.crew[0].pursuit == "To see the sea again"


def test_the_next_part_builds_on_the_players_own_words():
    table = offered(seeking("To find my sister"), 1).until("clue")
    assert table.question.default
    table.answer("Her #who# hat, with a hole in it")
    assert "Her #who# hat, with a hole in it." in table.command("story")
    offered(table, 2).until("clue")
    assert '"Her #who# hat, with a hole in it."' in table.said("interlude")[-1].text


def test_two_on_one_theme_keep_their_own_parts():
    table = offered(seeking("To find my sister", "To find my brother"), 1).until(None)
    assert (part(table, 0), part(table, 1)) == ("trace", "none")


def test_a_refused_detour_is_free_earns_nothing_and_comes_round_again():
    table = offered(seeking("To find my sister"), 1).answer("onward")
    assert (table.state.crew[0].marks, table.state.stores, part(table)) == (0, 20, "none")
    assert offered(table, 1).question is None
    assert offered(table, 2).question.key == "choice"


def test_owners_take_turns_at_the_books_pace_and_the_dead_stop():
    table = seeking("To find my sister", "To see the sea", "To pay my debts", "To learn why")
    for journey in (1, 2, 3, 4, 5):
        for _ in range(5):
            offered(table, journey).until(None)
        marks = [character.marks for character in table.state.crew]
        assert max(marks) - min(marks) <= 1
    assert marks == [3, 3, 3, 3]
    del table.state.crew[0]
    assert "Ada" not in table.command("story")


def test_the_pursuit_leg_is_not_the_same_characters_twice_running():
    table, owners = seeking("To find my sister", "To see the sea"), []
    for table.state.begun in (1, 2, 3):
        open_pursuits(table.stage)
        owners.append(pursuit_owner(table.stage).name)
    assert owners == ["Ada", "Ben", "Ada"]


def test_the_others_argue_over_it():
    table = seeking("To find my sister", "To see the sea", "To pay my debts")
    for character, traits in zip(table.state.crew, (["meek"], ["gentle"], ["blunt"]), strict=True):
        character.traits = traits
    assert {event.data["who"] for event in offered(table, 1).said("speech")} == {"Ben", "Cy"}


@pytest.mark.parametrize("lead", [WIN, LOSE])
def test_a_pursuit_leg_says_where_it_leads_and_goes_there_whatever_the_dice_say(lead):
    table = seeking(PUMP, "To see the sea")
    open_pursuits(table.stage)
    detour = replace(RAFT, detour=True, success="Word of #clue#.", failure="Wet word of #clue#.")
    table.state.this_journey.heard["test-river"] = card(themes=("truth",), ways=(WADE, detour))
    table.run("deal_leg").throw(WIN, lead).answer("raft", "go", "reserve").until(None)
    assert "ord of a scrap dealer" in table.text
    assert ([c.marks for c in table.state.crew], part(table)) == ([1, 0], "trace")


@pytest.mark.parametrize(
    ("pursuit", "reached", "told"),
    [(PUMP, "trace", "over the pump house door"), ("To get back to Low Clearance", "answer", "main street")],
)
def test_a_part_happens_in_the_town_that_a_pursuit_names(pursuit, reached, told):
    table = seeking(pursuit)
    towns = [Town("valley", column, 0) for column in range(3)]
    towns[2].name = "Low Clearance"
    table.state.country = Country(towns, [(0, 1), (1, 2)], 0, 0, 2)
    table.state.this_journey.terms.route = [0, 1, 2]
    table.run("offer_detour", "arrival").until("mark").answer("reserve")
    assert (part(table), told in table.text) == (reached, True)


@pytest.mark.parametrize(
    ("pursuit", "called", "they"),
    [
        ("To find my sister Wren, who went north", "Wren", "she"),
        ("I am looking for my little brother", "my brother", "he"),
        ("To find the man who shot my mother", "him", "he"),
        ("To find my friend Ash", "Ash", "they"),
        ("To find whoever shot my father", None, None),
        ("To find my mother's killer", None, None),
        ("To find my mother and my father", None, None),
    ],
)
def test_who_a_pursuit_seeks(pursuit, called, they):
    slots = whom_it_seeks(pursuit)
    assert (slots.get("sought"), slots.get("sought_they")) == (called, they)


def test_the_one_who_is_found_is_called_what_the_pursuit_calls_them():
    table = seeking("To find my sister Wren")
    for journey in (1, 2, 4):
        offered(table, journey).until("pursuit" if journey == 4 else None)
    clues = [event.text for event in table.events if "puts it this way" in event.text]
    assert "It is Wren," in clues[2]
    assert not re.search(r"\b(they|them)\b", " ".join(clues), re.IGNORECASE)


def test_no_pursuit_scene_gives_its_owner_a_pronoun():
    threads = [thread for thread in all_threads(SHIPPED).values() if thread.role == "pursuit"]
    assert [
        fault for thread in threads for scene in thread.scenes for fault in stray_pronouns(thread, scene)
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "#a# reads it. He sits down.",
        "#keeper# waits. #a# takes off her hat.",
        "#keeper# waits while #a# washes herself.",
    ],
)
def test_a_pronoun_for_the_owner_is_noticed(text):
    thread = all_threads(SHIPPED)["pursuit-of-a-person"]
    assert stray_pronouns(thread, replace(thread.scenes[0], text=text))


@pytest.mark.parametrize(
    ("pursuit", "thread"),
    [
        ("To find out who burned down the school at Harrow", "the-truth"),
        ("To find out where my sister went", "a-person"),
        ("I want to see the ocean before my eyes go", "the-sea"),
        ("To get back to Low Clearance", "a-town"),
        ("To see the valley again", "a-place"),
        ("To win back my mule from the man who cheated me", "an-animal"),
        ("To recover my father's rifle", "a-thing"),
    ],
)
def test_a_pursuit_gets_the_thread_that_suits_its_words(pursuit, thread):
    table = seeking(pursuit)
    assert thread_of(table.stage, table.state.crew[0]).id == f"pursuit-of-{thread}"


@pytest.mark.parametrize("pursuit", ["To find my sister", "To pay my debts", "To learn why"])
def test_two_on_one_theme_have_different_stories(pursuit):
    table = seeking(pursuit, pursuit)
    assert len({thread_of(table.stage, who).scenes[0].title for who in table.state.crew}) == 2


def test_a_story_met_in_another_campaign_gives_way():
    table = seeking("To pay my debts")
    table.state.world.seen["pursuit-of-a-person/trace"] = -1
    table.state.crew[0].pursuit = "To find my sister"
    tend_pursuits(table.stage)
    assert thread_of(table.stage, table.state.crew[0]).id == "pursuit-of-a-wanderer"


@pytest.mark.parametrize(
    "thread", [t for t in all_threads(SHIPPED).values() if t.theme], ids=lambda thread: thread.id
)
def test_every_themed_thread_plays_to_its_end(thread):
    offers = [other for other in all_threads(SHIPPED).values() if other.holds_offers]
    words = {"person": "sister", "place": "valley", "debt": "debt", "thing": "ring", "truth": "secret"}
    seeker = person(0, pursuit=f"To find my {thread.suits[0] if thread.suits else words[thread.theme]}")
    table = Table(seeker, library=Pinned(threads=[thread, *offers]))
    table.state.leg = None
    for journey in (1, 2, 4):
        offered(table, journey).until("pursuit" if journey == 4 else None)
    assert part(table) == "answer"
    assert "#" not in table.text + how_they_came_out(table.stage, table.state.crew[0])
