import re

import pytest
from msgspec.structs import replace

from tests.benchmarks.voices import GENDERED
from tests.wasteland.support import SHIPPED, WIN, Pinned, Table, bands, person, states
from wanderer.play.screen import asking, story
from wanderer.play.session import Reply
from wanderer.story.conditions import Line
from wanderer.story.proofreading import texts
from wanderer.wasteland.cards.scene import Choice, Scene, Thread, all_threads
from wanderer.wasteland.cards.talk import Talk
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.gm.crew.bonds import bond, set_bond
from wanderer.wasteland.gm.crew.casting import cast_crew
from wanderer.wasteland.rules.vitality import die, harm
from wanderer.wasteland.ruleset import RULESET

CAMPS = [
    s for id, thread in all_threads(SHIPPED).items() if id.startswith("camps-") for s in thread.own_scenes()
]
BLANKET = Scene(
    "blanket",
    "#a# covers #b_their# feet.",
    at="start",
    crew={"a": {"trait": "gentle"}, "b": {"state": "frayed"}},
    lines=(Line("It hides the bandage.", {"b.is": "wounded"}),),
    choices=(
        Choice("share", "#b# makes room", "Neither sleeps.", cost=Cost(fatigue=1), by="b", bonds={"a-b": 1}),
        Choice("kick", "#b# kicks it off", "Well.", bonds={"a-b": -9}),
    ),
)


def camp(*scenes, kept=(), rules=True, **cy):
    library = Pinned(threads=[Thread("night", crew=kept, scenes=scenes)])
    library.gm = replace(library.gm, crew=replace(library.gm.crew, bonds=rules))
    crew = (
        person(0, traits=["blunt"]),
        person(1, traits=["gentle"]),
        person(2, tracks=bands(mind="frayed"), **cy),
    )
    return Table(*crew, library=library)


def happen(table, deed):
    table.game.ruleset.steps["deed"] = deed
    return table.run("deed")


@pytest.mark.parametrize(
    ("pronoun", "their"), [("she", "her"), ("he", "his"), ("they", "their"), (None, "Cy's")]
)
def test_parts_are_cast_by_trait_and_state_and_named_by_their_own_pronoun(pronoun, their):
    table = camp(BLANKET, pronoun=pronoun, wounds=1).run("interlude", "start")
    assert table.said("interlude")[0].text == f"Ben covers {their} feet. It hides the bandage."


def test_a_scene_is_not_dealt_without_somebody_conscious_for_every_part():
    table = camp(BLANKET)
    table.state.crew[2].hp = 0
    assert table.run("interlude", "start").said("interlude") == []


def test_a_choice_is_paid_for_by_its_part_and_moves_the_bond_for_both():
    table = camp(BLANKET).run("interlude", "start")
    assert "Ben and Cy: up to close" in table.question.options[0].detail
    table.answer("share")
    assert [character.fatigue for character in table.state.crew] == [0, 0, 1]
    assert [sheet["bonds"] for sheet in RULESET.view(table.stage)["crew"][1:]] == [
        {"Ada": "civil", "Cy": "close"},
        {"Ada": "civil", "Ben": "close"},
    ]
    assert "Ben and Cy close" in table.command("sheet") and "Cy close" in table.command("sheet ben")


def test_a_scenes_own_talk_is_said_before_and_after_its_choice():
    talk = (Talk("blunt", "Kick it off.", urges="kick"), Talk("blunt", "Soft.", after="share"))
    table = camp(replace(BLANKET, talk=talk)).run("interlude", "start").answer("share")
    assert [event.text for event in table.said("speech")] == ['Ada: "Kick it off."', 'Ada: "Soft."']


def test_a_bond_stops_at_the_end_of_its_ladder():
    assert bond(camp(BLANKET).run("interlude", "start").answer("kick").stage, 1, 2) == "feuding"


def test_a_thread_keeps_a_part_with_whoever_first_played_it_and_only_while_they_live():
    first = Scene("first", "#a# finds it.", at="start", crew={"a": {"trait": "gentle"}})
    table = camp(first, kept=("a",)).run("interlude", "start")
    later = Scene("night/later", "#a# loses it.", thread="night", crew={"b": {}, "a": {}})
    assert cast_crew(table.stage, later)["a"] == 1
    del table.state.crew[1]
    assert cast_crew(table.stage, later) is None


@pytest.mark.parametrize(
    ("between", "rules", "edge"),
    [
        ("close", True, "friendship"),
        ("feuding", True, "bad blood"),
        ("civil", True, ""),
        ("sworn", False, ""),
    ],
)
def test_a_bond_with_the_lead_bears_on_help_alone(between, rules, edge):
    table = camp(rules=rules)
    for other in (1, 2):
        set_bond(table.stage, 0, other, between)
    table.state.crew[0].scores["vigor"] = 13
    table.state.crew[1].scores["vigor"] = 12
    table.state.crew[2].scores["acuity"] = 13
    table.run("choose_way").throw(WIN, WIN, WIN).answer("wade").until(None)
    edges = [re.findall("(friendship|bad blood) with Ada", event.why) for event in table.said("check")]
    assert [set(found) for found in edges] == [{edge} - {""}, set(), set()]


@pytest.mark.parametrize(("rules", "spirit"), [(True, "frayed"), (False, "steady")])
def test_a_death_is_felt_by_a_friend_and_not_by_the_rest(rules, spirit):
    bowl = Scene("bowl", "#a# misses #a_lost#.", at="start", crew={"a": {"is": "bereaved"}})
    table = camp(bowl, rules=rules)
    set_bond(table.stage, 1, 2, "close")
    happen(table, lambda stage: die(stage, stage.state.crew[2], "of cold"))
    assert [states(c) for c in table.state.crew] == ["steady steady steady", f"steady steady {spirit}"]
    [said] = table.said("speech")
    assert said.data["who"] == "Ben" and "Cy" in said.text
    assert table.run("interlude", "start").said("interlude")[0].text == "Ben misses Cy."


@pytest.mark.parametrize(("between", "speakers"), [("sworn", ["Ben"]), ("civil", [])])
def test_a_friend_cries_out_at_a_fall(between, speakers):
    table = camp()
    set_bond(table.stage, 1, 2, between)
    happen(table, lambda stage: harm(stage, stage.state.crew[2], 99, "of a fall"))
    assert [event.data["who"] for event in table.said("speech")] == speakers


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"crew": {"a": {"trait": "gentel"}, "b": {}}}, "Did you mean gentle?"),
        ({"crew": {"a": {"stat": "frayed"}, "b": {}}}, "Did you mean state?"),
        ({"crew": {"a": {}}}, "names b, who is not under crew"),
        ({"when": {"a.state": "frayed"}}, "belongs under crew"),
        ({"lines": (Line("Ow.", {"b.is": "wonded"}),)}, "Did you mean wounded?"),
        ({"text": "#a_they# sleeps."}, "a_they"),
        ({"choices": (Choice("x", "Do", "Done.", bonds={"a": 1}),)}, "Name two parts"),
    ],
)
def test_mistakes_in_the_crews_parts_are_named(changes, problem):
    assert Thread("night", scenes=(BLANKET,)).problems(SHIPPED) == []
    assert problem in " ".join(Thread("night", scenes=(replace(BLANKET, **changes),)).problems(SHIPPED))


def test_sixty_camps_can_move_a_bond_and_ten_of_them_are_for_somebody_alone():
    moving = [scene for scene in CAMPS if any(choice.bonds for choice in scene.choices)]
    assert len(moving) >= 60 and sum(scene.when.get("crew") == "1" for scene in moving) >= 10
    for scene in CAMPS:
        assert any(
            choice.cost is None or not (choice.cost.stores or choice.cost.worth) for choice in scene.choices
        )
        assert GENDERED.isdisjoint(re.findall(r"\w+", " ".join(texts(scene)).casefold())), scene.id


def test_every_camp_fits_a_small_screen_with_its_question():
    for scene in CAMPS:
        anybody = replace(scene, id="x", at="start", when={}, crew={key: {} for key in scene.crew})
        table = camp(anybody)
        for character, name in zip(table.state.crew, ("Rosalind", "Lathrop", "Gulliver"), strict=True):
            character.name = name
        table.run("interlude", "start")
        lines = [*story(Reply(table.events, table.question), 79), *asking(table.question, 79)]
        # The prompt and the status bar have a line each.
        assert len(lines) <= 22, scene.id
