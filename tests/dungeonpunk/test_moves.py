"""Each special move does what its text says."""

from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, Table, gate
from wanderer.dungeonpunk.cards import Loss


def knowing(move, **changes):
    return replace(ANN, moves=(move,), **changes)


def dice(table):
    return table.said("pool")[-1].data["dice"]


def test_pathfinder(library):
    table = Table(library, knowing("pathfinder"))
    assert [dice(table.play("march", [6])), dice(table.play("march", [6, 6]))] == [1, 0]


def test_hearthkeeper(library):
    assert dice(Table(library, knowing("hearthkeeper")).play("camp").play("eat", [4, 1, 1])) == 3


def test_magpie(library):
    assert dice(Table(library, knowing("magpie")).meet("discovery").play("go", [6, 6, 1])) == 3


def test_owed_a_death(library):
    table = (
        Table(library, knowing("owed-a-death", hp=1), danger=gate()).meet().play("go", [1, 1], [6], [1, 6])
    )
    assert not table.ann.dead


def test_strong_back(library):
    ann = Table(library, knowing("strong-back", gear=("rope",))).command("set Ann stress 12").ann
    assert (ann.weight, ann.encumbered) == (15, False)


def test_heavy_hand(library):
    table = Table(library, knowing("heavy-hand")).meet().play("fight").play("go", [6, 6])
    assert table.said("blow")[0].data["damage"] == 3


def test_scar_tissue(library):
    assert Table(library, knowing("scar-tissue"), danger=gate()).meet().play("go", [1, 1], [4]).ann.hp == 7


def test_second_wind(library):
    assert Table(library, knowing("second-wind")).play("push", [6]).ann.stress == 1


def test_good_second(library):
    assert Table(library, BO, knowing("good-second")).play("assist", [6]).last.stress == 0


def evening(table, pastime, *rolls):
    table.command("set light 1").play("camp").play("eat", [4, 1]).play("ann").play(pastime)
    return table.play("go", *rolls)


def test_forager(library):
    assert evening(Table(library, knowing("forager")), "scavenge", [1]).ann.rations == 3 - 1 + 3


def test_leechcraft(library):
    table = Table(library, knowing("leechcraft", hp=20), house={"night_rest": 0}).command("set Ann hp 1")
    assert evening(table, "tend").ann.hp == 15


def test_tale_teller(library):
    table = Table(library, knowing("tale-teller"), BO, house={"night_rest": 0}).command("set Bo stress 5")
    assert evening(table, "share").last.stress == 5 - 1 - 1


def test_sixth_sense(library):
    table = Table(library, knowing("sixth-sense"), danger=gate()).play("march", [1, 1])
    assert dice(table.play("go", [6, 6])) == 2


def test_witchfire(library):
    table = Table(library, knowing("witchfire", stats={"int": 3})).meet().play("fight")
    assert table.play("go", [6, 6, 1], [5]).said("blow")[0].data["damage"] == 5


def test_cats_luck(library):
    table = Table(library, knowing("cats-luck"), danger=gate(risk=Loss(stress=2))).meet().play("go", [6, 1])
    assert (table.trip.progress, table.ann.stress) == (1, 0)
    assert table.meet().play("go", [6, 1]).key == "halves"
