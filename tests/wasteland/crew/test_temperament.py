import pytest

from tests.wasteland.support import SHIPPED, Table, person
from wanderer.engine.errors import Refused
from wanderer.engine.stage import Stage
from wanderer.saves.format2 import _give_traits
from wanderer.wasteland.components.traits import all_traits
from wanderer.wasteland.creation.crew_file import CrewFile, crew_file, enlist
from wanderer.wasteland.creation.pregens import pregens
from wanderer.wasteland.creation.sheet import Sheet
from wanderer.wasteland.gm.crew.bonds import bond
from wanderer.wasteland.ruleset import RULESET
from wanderer.wasteland.state.campaign import Campaign


def enlisted(file):
    stage = Stage(Campaign(), SHIPPED, "")
    enlist(stage, file)
    return stage


@pytest.mark.parametrize("seed", "abc")
def test_drawn_traits_are_one_of_each_side_and_never_shared(seed):
    crew, traits = enlisted(RULESET.random_crew(SHIPPED, seed, 6)).state.crew, all_traits(SHIPPED)
    assert len({id for character in crew for id in character.traits}) == 12
    assert all({traits[id].side for id in character.traits} == {"us", "them"} for character in crew)


def test_a_drawn_trait_leaves_alone_those_that_a_later_sheet_names():
    [ada] = enlisted(CrewFile(("Ada",))).state.crew
    drawn, ben = enlisted(CrewFile(("Ada", Sheet("Ben", traits=tuple(ada.traits))))).state.crew
    assert ben.traits == ada.traits and set(drawn.traits).isdisjoint(ben.traits)


def test_traits_pronoun_and_bonds_go_through_a_crew_file():
    file = CrewFile(("Ada", Sheet("Ben", pronoun="they", traits=("Sly",), bonds={"ada": "sworn"})))
    assert file.problems(SHIPPED) == []
    first = enlisted(file)
    again = enlisted(crew_file(first))
    ada, ben = again.state.crew
    assert (ada.pronoun, ben.pronoun, ben.traits[0], bond(again, 0, 1)) == (None, "they", "sly", "sworn")
    assert [ada.traits, ben.traits] == [character.traits for character in first.state.crew]


@pytest.mark.parametrize(
    ("ben", "problem"),
    [
        ({"traits": ("glomy",)}, "Did you mean gloomy?"),
        ({"traits": ("sly", "Sly")}, "listed twice"),
        ({"traits": ("sly", "meek", "blunt")}, "has 2 traits"),
        ({"bonds": {"Adda": "close"}}, "Did you mean Ada?"),
        ({"bonds": {"Ben": "close"}}, "nobody else"),
        ({"bonds": {"Ada": "sore"}}, "both close and sore"),
    ],
)
def test_mistakes_are_named(ben, problem):
    file = CrewFile((Sheet("Ada", bonds={"Ben": "close"}), Sheet("Ben", **ben)))
    assert problem in " ".join(file.problems(SHIPPED))


def test_set_changes_them_in_play():
    table = Table(person(0), person(1))
    for line in ("set ada traits sly and meek", "set ada pronoun she", "set ada bond with Ben to sworn"):
        table.command(line)
    ada = table.state.crew[0]
    assert (ada.traits, ada.pronoun, bond(table.stage, 1, 0)) == (["sly", "meek"], "she", "sworn")
    for line in ("set ada traits sly", "set ada pronoun it", "set ada bond ada close", "set ada bond ben"):
        with pytest.raises(Refused):
            table.command(line)


def test_an_old_save_gives_pregens_their_own_traits_and_others_the_same_ones_whoever_has_died():
    ours = [{"id": id, "sketch": sheet.sketch} for id, sheet in enumerate(pregens(SHIPPED))]
    _give_traits(ours, "x")
    assert [tuple(character["traits"]) for character in ours] == [sheet.traits for sheet in pregens(SHIPPED)]
    six, survivor = [{"id": id, "sketch": ""} for id in range(6)], [{"id": 4, "sketch": ""}]
    for crew in (six, survivor):
        _give_traits(crew, "x")
    assert survivor[0] == six[4]
    assert len({id for character in six for id in character["traits"]} & all_traits(SHIPPED).keys()) == 12
