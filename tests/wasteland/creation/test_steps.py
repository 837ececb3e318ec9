from random import Random

import pytest

from tests.random_play import check_reload, random_line, shown
from tests.wasteland.support import LIBRARY, Table
from wanderer.engine.errors import Refused
from wanderer.story.proofreading import flaws
from wanderer.wasteland.components.character import Band
from wanderer.wasteland.components.terms import BROKEN, ROLES, SOUND, STEADY
from wanderer.wasteland.creation.crew_file import crew_file
from wanderer.wasteland.rules.equipment import everything
from wanderer.wasteland.rules.vitality import die
from wanderer.wasteland.state.campaign import Grave


def nobody(step="choose_crew"):
    table = Table(stores=0, transport=())
    state = table.state
    state.crew, state.journey, state.leg, state.next_id = [], None, None, 0
    return table.run(step)


def names(table):
    return [character.name for character in table.state.crew]


def building(until):
    table = nobody("build_crew").answer("one", "Jo")
    while table.question.key != until:
        table.answer("")
    return table


def bereaved(*places):
    table = nobody().answer("")
    for character in [table.state.crew[place] for place in places]:
        die(table.stage, character, "of the cold")
    return table.run("recruit", 4)


def test_one_enter_meets_and_takes_the_ready_crew():
    table = nobody()
    rows = table.question.rows
    assert all(len(sketch) <= 60 for _, _, sketch in rows)
    assert table.answer("").question is None
    assert names(table) == [row[0] for row in rows] == ["Juno", "Gower", "Prue", "Cosmo"]


def test_renaming_keeps_names_apart():
    table = nobody().answer("names", "Gower")
    with pytest.raises(Refused, match="spoken for"):
        table.answer("GOWER")
    table.answer("", "#x# Żaneta", "")
    first, second, *rest = names(table)
    assert (first, rest) == ("Gower", ["#x# Żaneta", "Cosmo"]) and second != "Gower"


@pytest.mark.parametrize("line", ["5 1", "Zuri and JUNO", "z, j"])
def test_picking_pregens(line):
    assert names(nobody().answer("pick", line)) == ["Zuri", "Juno"]


def test_a_random_crew_is_shown_before_it_is_taken():
    table = nobody().answer("random", "6")
    first = table.question.rows
    second = table.answer("again").question.rows
    assert first != second
    assert names(table.answer("")) == [row[0] for row in second]


def test_the_ten_steps_with_everything_ones_own():
    table = nobody().answer(
        "build", "1", "Jo", "own", "Acuity, mind ceiling", "spirit-floor", "vigor body floor"
    )
    table.answer("Owl", "archivist", "Help my sister get home.", "resolve 11 acuity 13 vigor 9 deft 7")
    assert "Choose 5 Skills" in table.question.prompt
    table.answer(
        "1 2 3 barter surv", "speaker", "Last Word", "convoys", "sextant", "medicine", "Rope and Pry Bar"
    )
    [jo] = table.answer("blunt and hungry", "they").state.crew
    assert (jo.traits, jo.pronoun) == (["blunt", "hungry"], "they")
    assert table.question is None
    assert (jo.bearing, jo.trade, jo.pursuit) == ("Owl", "Archivist", "Help my sister get home")
    assert jo.scores == {"vigor": 8, "deft": 7, "acuity": 14, "resolve": 11}
    assert (jo.tracks["body"], jo.tracks["spirit"]) == (
        Band(STEADY, BROKEN, SOUND),
        Band(STEADY, STEADY, SOUND),
    )
    assert jo.skills == ["lore", "salvage", "navigation", "barter", "survival"]
    assert (jo.role, jo.abilities, jo.friends) == ("speaker", ["last-word"], "convoys")
    assert [owned.id for owned in jo.gear] == ["sextant", "medicine-chest", "rope", "pry-bar"]
    [sheet] = crew_file(table.stage).sheets
    assert (sheet.bearing.costs, sheet.now) == (("vigor", "body floor"), None)


def test_a_spread_goes_in_the_order_given_and_then_the_bearing_applies():
    table = building("bearing").answer("hulk", "", "", "specialist", "deft resolve vigor", "random")
    assert table.state.crew[0].scores == {"vigor": 10, "deft": 13, "acuity": 6, "resolve": 11}
    assert len(table.state.crew[0].skills) == 1


@pytest.mark.parametrize(
    ("key", "line", "message"),
    [
        ("spread", "10 10 10 10", "weakness is compulsory"),
        ("spread", "14 10 9 7", "Vigor is 14"),
        ("spread", "13 13 13 7", "add up to 46"),
        ("spread", "13 13 7", "four Scores"),
        ("spread", "specalist", "Did you mean specialist?"),
        ("pursuit", "9", "number from 1 to 5"),
        ("pursuit", "far " * 60, "Keep it to 200"),
        ("skills", "1 1", "only once"),
        ("skills", "1 2 3 4 5 6", "That is 6"),
        ("skills", "juggling", "not one of the choices"),
        ("skills", ",", "not one of the choices"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(key, line, message):
    table = building(key)
    before = table.game.snapshot()
    with pytest.raises(Refused, match=message):
        table.answer(line)
    assert table.game.snapshot() == before


def test_answers_that_begin_like_commands_are_answers():
    assert building("pursuit").question.claims("Help my sister get home")
    assert not building("pursuit").question.claims("rules taking your score")


def test_defaults_alone_build_a_crew_of_four_roles():
    table = nobody("build_crew")
    while table.question:
        table.answer("")
    assert len({character.role for character in table.state.crew}) == 4
    assert crew_file(table.stage).problems(LIBRARY) == []


@pytest.mark.parametrize("seed", range(20))
def test_any_answers_give_a_legal_crew_and_survive_saving_and_undo(seed):
    rng, table = Random(seed), nobody()
    table.stage.seed = str(seed)
    table.answer("build", "two")
    while question := table.question:
        line = random_line(question, rng)
        table.answer(line)
        if rng.random() < 0.25:
            check_reload(table.game, LIBRARY, seed)
            table.game.undo()
            assert shown(table.question) == shown(question)
            table.answer(line)
    crew = crew_file(table.stage)
    assert crew.problems(LIBRARY) == []
    assert [sheet.now for sheet in crew.sheets] == [None, None]
    assert len(list(everything(table.stage))) == 8
    assert [flaw for event in table.events for flaw in flaws(event.text)] == []


def test_newcomers_fill_the_crew_in_roles_that_it_lacks():
    table = bereaved(0, 2).answer("", "")
    assert table.question is None
    assert [character.id for character in table.state.crew] == [1, 3, 4, 5]
    assert len({character.role for character in table.state.crew}) == 4


def test_a_whole_crew_is_asked_nothing_and_a_short_one_may_stay_so():
    assert bereaved().question is None
    table = bereaved(0, 1).answer("short")
    assert (table.question, names(table)) == (None, ["Prue", "Cosmo"])


def test_the_names_of_the_dead_are_not_used_again():
    table = bereaved(0)
    offered = table.question.rows[0][0]
    table.state.graves.append(Grave(offered, "", "", "of thirst"))
    assert table.run("recruit", 4).question.rows[0][0] != offered
    with pytest.raises(Refused, match="spoken for"):
        table.answer("build", "juno")
    assert names(table.answer("Kay", "random"))[-1] == "Kay"


def test_a_pregen_joins_only_once_even_under_another_name():
    table = nobody().answer("names", "A", "B", "C", "D")
    for character in table.state.crew[:2]:
        die(table.stage, character, "of the cold")
    table.run("recruit", 4).answer("pregen")
    assert (names(table), table.state.crew[-1].role) == (["C", "D", "Zuri"], ROLES[-1])
    assert "pregen" not in [option.id for option in table.question.options]


def test_a_list_cut_short_can_be_typed_again_in_full():
    table = building("skills")
    wanted = table.question.default.split()
    table.answer(wanted[0])
    with pytest.raises(Refused, match="already"):
        table.answer(wanted[0])
    assert table.answer(" ".join(wanted)).question.key != "skills"


@pytest.mark.parametrize(("typed", "pronoun"), [("She/her", "she"), ("him", "he"), ("they them", "they")])
def test_traits_and_a_pronoun_as_people_write_them(typed, pronoun):
    table = building("traits").answer("Bookish but stubborn")
    with pytest.raises(Refused):
        table.answer("herring")
    [jo] = table.answer(typed).state.crew
    assert (jo.traits, jo.pronoun) == (["exacting", "blunt"], pronoun)
