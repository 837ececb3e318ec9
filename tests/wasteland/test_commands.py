"""The commands that Wasteland adds, with good and bad lines. `gear` has a file of its own."""

import pytest

from tests.wasteland.gm.legs import facing, pair
from tests.wasteland.meddling import AWKWARD_NAMES
from tests.wasteland.support import LOSE, WIN, Table, bands, person, states
from wanderer.engine.errors import Refused
from wanderer.wasteland.components.terms import TRUSTED


def test_sheet_shows_the_crew_or_one_character():
    table = facing(None, person(0, hp=2), person(1, (13, 11, 9, 7), skills=["lore"], abilities=["picker"]))
    assert "Ada\tDrifter\tSteady\tSteady\tSteady\t2/5\t3/3\t0/3\t0/3" in table.command("sheet")
    ben = table.command("sheet BE")
    assert all(words in ben for words in ("Vigor 13 (+3)", "12 physical", "Steady, d6", "Lore", "Picker"))


def test_road_shows_what_is_behind_and_only_what_is_known_ahead():
    table = facing().walked("failed")
    table.state.this_journey.stops[3].known = table.state.this_journey.stops[4].haven = True
    lines = table.command("road").splitlines()
    assert [line.split("\t")[1] for line in lines[:5]] == [
        "The River",
        "The River",
        "unknown",
        "a Crossing",
        "a settlement",
    ]
    assert "Passed 0 of 5" in lines[8]


def test_again_repeats_the_situation_while_it_stands():
    table = facing()
    assert table.command("again") == "The River. A river."
    assert "nothing in front" in table.answer("ignore").command("again")


@pytest.mark.parametrize(
    ("line", "read", "value"),
    [
        ("stores 12", lambda state: state.stores, 12),
        ("Stores to 12", lambda state: state.stores, 12),
        ("salvage=4", lambda state: state.salvage, 4),
        ("count 3", lambda state: state.this_journey.count, 3),
        ("door -1", lambda state: state.this_journey.spare_days, -1),
        ("BEN HP 2", lambda state: state.crew[1].hp, 2),
        ("ben energy 0", lambda state: state.crew[1].energy, 0),
        ("ben max hp 3", lambda state: (state.crew[1].hp, state.crew[1].max_hp), (3, 3)),
        ("ben vigor 6", lambda state: (state.crew[1].hp, state.crew[1].max_wounds), (3, 1)),
        ("ben mind to sound", lambda state: states(state.crew[1]), "steady sound steady"),
        ("ben body floor sound", lambda state: state.crew[1].tracks, bands(body="sound sound sound")),
        ("ben keepers trusted", lambda state: state.crew[1].standings["keepers"], TRUSTED),
    ],
)
def test_set_corrects_a_number_and_leaves_the_question_standing(line, read, value):
    table = pair()
    assert table.command(f"set {line}").startswith("Corrected")
    assert (read(table.state), table.question.key) == (value, "way")


def test_a_correction_changes_the_menu_and_can_be_undone():
    table = pair()
    table.command("set stores 1")
    assert "for want of Stores" in table.question.options[1].detail
    table.game.undo()
    assert "costs 2 Stores" in table.question.options[1].detail


def test_a_verdict_can_be_overruled_until_arrival():
    table = pair().throw(WIN, LOSE).answer("raft", "go")
    assert table.command("overrule pass") == "Overruled: The River is Passed, not Failed."
    assert table.state.this_journey.passed == 1
    with pytest.raises(Refused, match="undo first"):
        table.until(None).run("arrive").command("overrule failed")


@pytest.mark.parametrize("taken", [True, False])
@pytest.mark.parametrize(("step", "body"), [("up", "sound"), ("hold", "steady"), ("down", "frayed")])
def test_a_step_can_be_overruled_before_or_after_it_is_taken(step, body, taken):
    table = pair().throw(WIN, LOSE).answer("raft", "go", *["none"] * taken)
    assert table.command(f"overrule ada {step}").startswith("Overruled")
    assert (states(table.state.crew[0]), table.question) == (f"{body} steady steady", None)


def test_rename_and_pursuit():
    table = pair()
    table.command("rename ada to Mary Ann")
    table.command("pursuit mary ann: To reach the sea")
    assert (table.state.crew[0].name, table.state.crew[0].pursuit) == ("Mary Ann", "To reach the sea")
    assert "for Mary Ann" in table.question.options[0].detail


def test_renaming_is_no_reroll():
    plain, renamed = pair(), pair()
    renamed.command("rename ada Zed")
    totals = [[check["total"] for check in table.answer("raft", "go").checks] for table in (plain, renamed)]
    assert totals[0] == totals[1]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_stays_text_and_can_be_typed(name):
    table = pair()
    table.command(f"rename ben {name}")
    table.command(f"set {name} energy 1")
    table.command("set stores 9")
    assert table.said("correction")[0].text == f"Ben is now called {name}."
    assert "Energy 1/3" in table.command(f"sheet {name}")
    table.answer("raft", f"swap ada {name}", f"{name}: climbs the bank").throw(WIN, LOSE).answer("go")
    assert (table.checks[-1]["who"], table.said("action")[0].text) == (name, f"{name}: climbs the bank")
    table.command(f"overrule {name} up")
    assert states(table.state.crew[1]) == "sound steady steady"


@pytest.mark.parametrize(("word", "level"), [("0", 0), ("2", 2), ("Double", 2), ("ask", None)])
def test_rations_is_a_standing_order(word, level):
    table = pair()
    table.command(f"rations {word}")
    assert (table.state.rations, table.state.stores) == (level, 20)


@pytest.mark.parametrize(("setting", "shown"), [("no dt", False), ("DT", True)])
def test_show_hides_the_dt(setting, shown):
    table = pair()
    table.command(f"show {setting}")
    check = table.throw(WIN, WIN).answer("raft", "go").said("check")[0]
    assert ("against 12" in check.text) == shown


def test_use_alone_lists_what_would_work_and_returns_to_the_question():
    table = facing(None, person(hp=1, abilities=["picker"]), transport=["bandages"])
    table.command("use")
    assert table.options == ["picker", "bandages", "nothing"]
    assert (table.answer("bandages").state.crew[0].hp, table.question.key) == (4, "way")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sheet zed", "no character"),
        ("set", "Say what"),
        ("set stores 31", "from 0 to 30"),
        ("set stores ²", "whole number"),
        ("set luck 3", "no crew number"),
        ("set ada hp 6", "from 0 to 5"),
        ("set ada hp", "whole number"),
        ("set ada enrgy 1", "Did you mean energy"),
        ("set ada body whole", "Frayed to Sound"),
        ("set ada body floor whole", "Broken to Sound"),
        ("set ada keepers fond", "no standing"),
        ("overrule", "Say overrule"),
        ("overrule passed", "no verdict to overrule"),
        ("overrule ada up", "no recent step"),
        ("overrule ada sideways", "no step"),
        ("rename", "Which character"),
        ("rename ada", "1 to 40"),
        ("rename ada BEN", "already has"),
        ("rename ada " + "x" * 41, "1 to 40"),
        ("pursuit ada", "To find my sister"),
        ("use", "would do anything"),
        ("rations 3", "no ration"),
        ("show secrets", "no setting"),
        ("turn left", "Try back"),
    ],
)
def test_a_bad_line_is_refused_with_its_reason(line, reason):
    table = pair()
    before = table.game.snapshot()
    with pytest.raises(Refused, match=reason):
        table.command(line)
    assert table.game.snapshot() == before


@pytest.mark.parametrize("line", ["use", "turn back", "set count 3"])
def test_some_commands_need_a_road(line):
    table = Table()
    table.state.journey = table.state.leg = None
    with pytest.raises(Refused, match="not on the road"):
        table.command(line)
