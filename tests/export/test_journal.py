import re
from contextlib import closing
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from msgspec.structs import replace

from wanderer import games, open_game
from wanderer.cli import main
from wanderer.engine.events import Event
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.export.journal import acquaintances, tell
from wanderer.export.journal_charts import lines_of, panels
from wanderer.export.journal_html import journal_html
from wanderer.export.journal_markdown import journal_markdown
from wanderer.export.journal_story import Tally
from wanderer.play.session import Session
from wanderer.saves.store import Store, read_journal
from wanderer.story.world import Deed, Entity, World

NAME = '<b>Jo & "Al"</b> | #x# Żaneta'


class Page(HTMLParser):
    def __init__(self, text, form):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(text if form == "html" else MarkdownIt().enable(["table", "strikethrough"]).render(text))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def said(type, text="", tone="plain", **data):
    return Event(type, text, tone, data=data)


def step(who, why):
    return said("step", tone="bad", who=who, track="body", to="frayed", reason=why)


def blocks(*events, dice=False):
    [_, chapter] = tell([said("journey", title="One"), *events], "Game", [], dice).chapters
    return [
        (b.kind, b.lead, b.text or [f"{f.lead} {f.text}".strip() for f in b.folded]) for b in chapter.blocks
    ]


def journal(*arguments):
    return CliRunner().invoke(main, ["journal", *map(str, arguments)])


@pytest.fixture(scope="module", params=games.RULES)
def save(request, tmp_path_factory, library):
    """A finished campaign of two Journeys with one note, and another that was undone."""
    path = tmp_path_factory.mktemp("journal") / "trip.wanderer"
    with closing(Store(path)) as store:
        game = Game(games.ruleset(request.param), library, store)
        session = Session(game, library, game.begin("1", Setup(journeys=2)))
        for line in [*[""] * 8, f"note {NAME}", "note never mind", "undo"]:
            assert not session.send(line).error
        while game.question:
            game.answer("")
    return path


@pytest.fixture(autouse=True)
def tables_loaded_once(library, monkeypatch):
    monkeypatch.setattr(games, "user_library", lambda packs=(): library)


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_a_campaign_is_told_whole_and_in_order(save, form):
    events = read_journal(save).events
    page = Page(journal(save, "--format", form).stdout, form)
    assert page.tags.count("h2") - ("Who You Met" in page.text) == sum(
        event.type in ("journey", "epilogue") for event in events
    )
    assert page.tags.count("table" if form == "markdown" else "figure") >= 2
    place = 0
    for event in events:
        if event.type in ("journey", "leg", "scene", "interlude", "speech", "note", "death", "epilogue"):
            for line in event.text.splitlines():
                place = page.text.index(" ".join(line.split()), place)
    # Narration is all there, though that of a side job is under its Leg.
    assert all(" ".join(event.text.split()) in page.text for event in events if event.type == "story")
    assert "sets out to" not in page.text
    assert NAME in page.text and "never mind" not in page.text
    assert not any(e.text in page.text for e in events if e.type in ("rations", "meal", "cost", "terms"))


def test_the_story_does_not_depend_on_how_play_words_its_facts(save):
    events = read_journal(save).events
    facts = ("verdict", "overrule", "action", "step", "encounter", "check", "score", "pool")
    reworded = [replace(event, text="Garbled") if event.type in facts else event for event in events]
    assert reworded != events
    assert tell(reworded, "Game", [], False) == tell(events, "Game", [], False)


@pytest.mark.parametrize("save", ["wasteland"], indirect=True)
def test_each_verdict_reads_in_the_journal_as_it_did_in_play(save):
    events = read_journal(save).events
    told = [block for chapter in tell(events, "Game", [], False).chapters for block in chapter.blocks]
    lines = [f"{b.lead} {b.text}" for b in told if re.match(r"(Passed|Failed|Nothing)\b", b.lead)]
    verdicts = [event for event in events if event.type == "verdict"]
    assert any(re.match(r"Passed, \d+ of \d+\. [A-Z]", line) for line in lines)
    for line, verdict in zip(lines, verdicts, strict=True):
        assert line.casefold().startswith(verdict.text.replace(": ", ". ", 1).casefold())


def test_dice_are_shown_only_when_asked_for(save):
    assert "<sub>" in journal(save, "--dice").stdout
    assert "<sub>" not in journal(save).stdout


def test_the_file_is_named_for_its_format_and_never_overwritten_unasked(save, tmp_path):
    page = tmp_path / "story.HTML"
    assert journal(save, "-o", page).exit_code == 0
    assert page.read_text().startswith("<!doctype html>") and "http" not in page.read_text()
    assert journal(save, "-o", page, "--format", "md").exit_code == 1
    assert journal(save, "-o", page, "--format", "md", "--force").exit_code == 0
    assert page.read_text().startswith("# The Road to ")
    assert journal(save, "-o", tmp_path / "story.pdf").exit_code == 2
    assert "name of a save" in journal(save, "-o", save, "--format", "md", "--force").stderr


def test_a_missing_save_and_one_that_has_not_set_out(tmp_path):
    assert journal("nowhere").exit_code == 1
    with open_game(tmp_path / "new.wanderer"):
        for form in ("md", "html"):
            assert "Before the Road" in journal(tmp_path / "new.wanderer", "--format", form).stdout


def test_a_leg_is_edited_down_to_its_story():
    assert blocks(
        said("rations", "Rations: 4 Stores."),
        said("leg", "Brown water.", "story", title="The Ford"),
        said("way", "build a raft", own_words=True),
        said("action", tone="story", who="Oda", words="sings"),
        said("check", who="Wick", doing="leads"),
        said("story", "Eleven trips.", "story"),
        said("cost", "It costs 2 Stores."),
        said("story", "The crate goes.", "story"),
        said("death", "Marl has died of the cold.", who="Marl"),
        said("verdict", result="passed", passed=1, count=5, reason="Wick did it"),
        *(step("Oda", "the cold"), step("Wick", "the cold"), step("Teague", "hunger")),
        said("overrule", ruling="The Ford is Failed, not Passed"),
    ) == [
        ("heading", "Leg 1", "The Ford"),
        ("prose", "", "Brown water."),
        ("words", "", "build a raft"),
        ("words", "Oda:", "sings"),
        ("prose", "", "Eleven trips. The crate goes."),
        ("death", "", "Marl has died of the cold."),
        ("aside", "Passed, 1 of 5.", "Wick did it."),
        ("aside", "Overruled.", "The Ford is Failed, not Passed."),
        (
            "fold",
            "",
            [
                "The cold: Oda's Body down to Frayed.",
                "The cold: Wick's Body down to Frayed.",
                "Hunger: Teague's Body down to Frayed.",
            ],
        ),
    ]


def test_only_the_way_that_was_tried_is_told_and_a_side_job_is_folded_with_its_task():
    assert blocks(
        said("leg", "Brown water.", "story", title="The Ford"),
        said("idea", words="ride the trough"),
        said("way", "Swim for it.", own_words=False),
        said("way", "Wade across.", own_words=False),
        said("check", tone="good", who="Oda", doing="scrounges", task="Lift the eel traps"),
        said("story", "They are full.", "story"),
        said("check", tone="bad", who="Marl", doing="guards", task="Keep the sack dry"),
        said("story", "It floats off.", "story"),
        said("check", tone="bad", who="Wick", doing="leads"),
        said("story", "It is deeper than it looks.", "story"),
    )[2:] == [
        ("prose", "", "Marl is to keep the sack dry. It floats off."),
        ("prose", "", "You try to wade across. It is deeper than it looks."),
        ("fold", "", ["Oda: lift the eel traps. They are full."]),
    ]


def test_the_full_log_keeps_the_bookkeeping(save):
    page = Page(journal(save, "--full", "--format", "html").stdout, "html")
    lines = [line for event in read_journal(save).events for line in event.text.splitlines()]
    assert [line for line in lines if " ".join(line.split()) not in page.text] == []


@pytest.mark.parametrize("save", ["wasteland"], indirect=True)
def test_the_page_has_the_map_and_who_was_met(save):
    page = Page(journal(save, "--format", "html").stdout, "html")
    met = {event.data["who"] for event in read_journal(save).events if event.type == "memory"}
    assert page.tags.count("circle") == 12
    assert met and all(name in page.text.partition("Who You Met")[2] for name in met)


def test_how_things_stand_with_somebody_follows_their_latest_deed():
    deeds = [
        Deed("ida", "wronged", "you drained the lock", "Eel Cut", "", 1, 1),
        Deed("ida", "helped", "you restocked it", "", "", 2, 9),
    ]
    (ida,) = acquaintances(World({"ida": Entity("ida", "person", "Ida Voss")}, deeds))
    assert (ida.name, ida.standing) == ("Ida Voss of Eel Cut", "A friend")
    assert ida.history == "You drained the lock. Later, you restocked it."


@pytest.mark.parametrize(("form", "write"), [("markdown", journal_markdown), ("html", journal_html)])
@pytest.mark.parametrize(
    "text", [NAME, "1. *a* _b_ `c` [d](e) ~~f~~ &amp; \\", "- x", "+ y", "---", "> z", "2) w"]
)
def test_the_players_text_stays_text_everywhere(form, write, text):
    def page(text):
        events = [
            said("journey", text, "story", title=text, origin=text, destination=text),
            said("leg", text, "story", title=text),
            *(
                said(type, text, who=text, own_words=True)
                for type in ("note", "way", "death", "mark", "check")
            ),
        ]
        return Page(write(tell(events, "Game", [{"name": text, "role": "mender"}], dice=True)), form)

    assert page(text).tags == page("QQ").tags
    assert page(text).text == page("QQ").text.replace("QQ", text)


def test_charts_are_to_scale():
    tallies = [Tally("Leg", n, {"Stores": s, "Body": b}) for n, s, b in ((1, 14, 2), (2, 0, 0.5), (3, 8, 3))]
    stores, body = lines_of(tallies)
    assert (stores.spark, stores.summary) == ("███▁▁▁▅▅▅", ("14", "0", "8"))
    assert body.summary == ("2.0 Steady", "0.5 Frayed", "3.0 Sound")
    states, _ = panels(tallies)
    height = {label: y for y, label in states.rows}
    [(_, points)] = states.lines
    assert [y for _, y in points] == pytest.approx(
        [height["Steady"], (height["Broken"] + height["Frayed"]) / 2, height["Sound"]], abs=0.1
    )
    assert lines_of(tallies[:1]) == panels([]) == []


def test_the_dead_are_mourned_once_and_not_if_their_death_was_overruled():
    deaths = [Event("death", f"{who} dies.", data={"who": who}) for who in ("Ann", "Bo", "Bo")]
    crew = [
        {"name": "Ann", "calling": "poacher", "dead": False},
        {"name": "Bo", "calling": "thief", "dead": True},
    ]
    assert tell(deaths, "Dungeonpunk", crew, False).company == "With Ann the Poacher. In memory of Bo."
