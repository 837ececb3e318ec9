from random import Random

import pytest
from wcwidth import wcswidth

from wanderer.engine.events import Event
from wanderer.engine.questions import Option, Question, ask_text
from wanderer.engine.ruleset import Status
from wanderer.play.layout import table, wrap
from wanderer.play.screen import asking, story
from wanderer.play.session import Reply
from wanderer.play.strip import strip
from wanderer.play.terminal import MORE, _fitted, _pages

STOPS = ["passed", "failed", "behind", "here", "haven", "ahead"]
STATUS = Status("Ridgeworks", "Coast Road", STOPS, "Leg 4 of 6, Crossing", ["Passed 1 of 5", "Stores 20/30"])
WAYS = [
    Option("sluice", "Pull her sluice and cross the mud", "Vigor, Labor\tAnsa loses the season"),
    Option("float", "Float the load over", "Deft, Handling\t2 Stores"),
    Option("wait", "Wait for the water to drop", "the Leg goes by"),
]
WORDS = ["a", "ford", "Żaneta", "e\u0301te\u0301", "荒野の旅人", "荒" * 40, "x" * 90, "<b>&", "crossing,"]


def text(lines):
    return ["".join(run for _, run in line).rstrip() for line in lines]


def test_options_line_up_when_they_fit_and_flow_when_they_do_not():
    question = Question("way", "Which way?", WAYS, "float")
    assert text(asking(question, 79))[1:] == [
        " 1  Pull her sluice and cross the mud  Vigor, Labor    Ansa loses the season",
        "*2  Float the load over                Deft, Handling  2 Stores",
        " 3  Wait for the water to drop         the Leg goes by",
    ]
    assert text(asking(question, 49))[1:3] == [
        " 1  Pull her sluice and cross the mud",
        "      Vigor, Labor  Ansa loses the season",
    ]


def test_a_long_suggestion_is_shown_whole():
    suggestion = "Carry the seed grain over the pass before the first snow closes it"
    assert (
        " ".join(text(asking(ask_text("goal", "Why go?", suggestion), 49))).split()[3:] == suggestion.split()
    )


def test_rows_in_neighboring_events_share_columns_and_a_leg_follows_the_strip():
    events = [
        Event("check", "旅人\t9+4 = 13\tfinds the bar"),
        Event("check", "Teague\t12+4 = 16\tholds"),
        Event("prose", "They cross.", "story"),
        Event("leg", "Brown water.\x1b", "story", data={"title": "The Moved Ford"}),
    ]
    before, scene = story(Reply(events, status=STATUS), 79)
    assert list(map(text, before)) == [
        [" 旅人    9+4 = 13   finds the bar", " Teague  12+4 = 16  holds"],
        ["They cross."],
    ]
    assert list(map(text, scene)) == [
        ["Ridgeworks ●━━×━━·━━◉━━⌂━━○ Coast Road       Leg 4 of 6, Crossing", "Passed 1 of 5   Stores 20/30"],
        ["THE MOVED FORD", "Brown water."],
    ]


def test_a_leg_is_told_as_brief_side_rolls_then_the_lead_then_one_ledger():
    events = [
        Event("way", "Raft it.", gist=("", "")),
        Event("cost", "It costs 2 Stores.", gist=("Cost", "2 Stores")),
        Event("check", "Oda guards: 8 against 12, failure.", data={"part": "side"}),
        Event("story", "A knot lets go.", "story"),
        Event("cost", "It costs 1 HP for Oda.", gist=("Cost", "1 HP for Oda")),
        Event("check", "Wick leads: 9+5 = 14 against 12, success.", data={"part": "lead"}),
        Event("story", "Eleven trips.", "story"),
        Event("verdict", "PASSED."),
        Event("step", "Oda's Body steps down.", gist=("Down", "Oda's Body")),
        Event("tally", ""),
        Event("cost", "It costs 1 day.", gist=("Cost", "1 day")),
    ]
    outcome, evening = story(Reply(events), 79)
    assert list(map(text, outcome)) == [
        ["Oda guards: 8 against 12, failure. A knot lets go."],
        ["Wick leads: 9+5 = 14 against 12, success.", "  Eleven trips."],
        ["PASSED.", "  Cost: 2 Stores, 1 HP for Oda.  Down: Oda's Body."],
    ]
    assert list(map(text, evening)) == [["It costs 1 day."]]


def test_a_scene_that_is_too_tall_is_set_closer_before_it_is_split():
    ways = [Option(f"w{n}", f"Way {n} " + "over " * 7, "good odds; " * 6) for n in range(3)]
    question = Question("way", "Which way?", [*ways, Option("look", "Look"), Option("no", "Go by")], "w0")
    events = [
        Event("rations", "Rations: 4.", "quiet"),
        Event("leg", "Water. " * 80, "story", data={"title": "The Ford"}),
        Event("hazard", "Hazard: weed."),
    ]
    reply = Reply(events, question, status=STATUS)
    [(_, page)] = _pages(_fitted(reply, 79, 22), 22)
    shown = text(page)
    assert len(shown) <= 23
    assert shown[-1].split() == ["4", "Look", "5", "Go", "by"]
    assert " ".join(shown).count("good") == 18
    assert [pause for pause, _ in _pages(_fitted(reply, 79, 14), 14)] == ["", MORE]


def test_a_roll_heads_its_own_story_and_an_event_without_text_leaves_no_gap():
    events = [
        Event("check", "Oda guards: 8 against 12, failure.", "bad"),
        Event("story", "A knot lets go.", "story"),
        Event("cost", "It costs 2 Stores.", "quiet"),
        Event("check", "Wick leads: 14 against 12, success.", "good"),
        Event("story", "Eleven trips.", "story"),
        Event("story", "Ansa waves.", "story"),
        Event("tally", ""),
    ]
    assert list(map(text, story(Reply(events), 79)[0])) == [
        ["Oda guards: 8 against 12, failure.", "  A knot lets go.", "  It costs 2 Stores."],
        ["Wick leads: 14 against 12, success.", "  Eleven trips."],
        ["Ansa waves."],
    ]


@pytest.mark.parametrize("legs", [1, 8, 18, 40])
def test_the_strip_keeps_every_mark_and_fits(legs):
    lines = text(
        strip(Status("荒野" * 20, "A Very Long Way Indeed From Here", ["ahead"] * legs, "Leg 1"), 49)
    )
    assert lines[0].count("○") == legs
    assert max(map(wcswidth, lines)) <= 49


def test_wrapping_hangs():
    assert text(wrap([("", "one two three four")], 9, [("", "- ")], 2)) == ["- one two", "  three", "  four"]


def test_a_table_never_overflows_and_never_loses_a_letter():
    rng = Random(1)
    for _ in range(300):
        width = rng.randint(16, 100)
        rows = [
            [("", " ".join(rng.choices(WORDS, k=rng.randint(0, 3)))) for _ in range(rng.randint(1, 4))]
            for _ in range(rng.randint(1, 4))
        ]
        lines = text(table(rows, width))
        assert max(map(wcswidth, lines)) <= width, rows
        given = "".join(cell for row in rows for _, cell in row)
        assert sorted("".join(lines).replace(" ", "")) == sorted(given.replace(" ", ""))
