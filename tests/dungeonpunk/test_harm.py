import pytest
from msgspec.structs import replace

from tests.dungeonpunk.table import ANN, BO, GOAL, Table, gate
from wanderer.dungeonpunk.cards import Loss


def struck(library, sheet, *rolls, **loss):
    table = Table(library, sheet, danger=gate(risk=Loss(**loss)))
    return table.meet().play("go", [1, 1], *rolls)


@pytest.mark.parametrize(
    ("grade", "rolls", "hp"),
    [
        ("minor", [], 9),
        ("standard", [[2]], 8),
        ("serious", [[2, 2]], 6),
        ("deadly", [[2, 2, 2]], 4),
        ("catastrophic", [[2, 2, 2, 2]], 2),
    ],
)
def test_the_five_grades_of_damage(library, grade, rolls, hp):
    assert struck(library, ANN, *rolls, damage=grade).ann.hp == hp


@pytest.mark.parametrize(("ignores", "hp"), [(False, 7), (True, 5)])
def test_armor_takes_its_weight_off_physical_damage(library, ignores, hp):
    table = struck(
        library, replace(ANN, gear=("leathers", "mail")), [5], damage="standard", ignores_armor=ignores
    )
    assert (table.ann.hp, table.ann.worn.used) == (hp, 0)


def test_armor_that_stops_a_whole_blow_wears_until_it_is_destroyed(library):
    table = Table(library, replace(ANN, gear=("mail",)), danger=gate(risk=Loss(damage="minor")))
    seen = []
    for _ in range(2):
        seen += table.meet().play("go", [1, 1]).said("damage") + table.play("go", [1, 1], [2]).said("damage")
        table.command("overrule skip")
    assert [event.text.split()[-1] for event in seen] == ["dented.", "cracked.", "damaged.", "destroyed."]
    assert (table.ann.hp, table.ann.gear) == (10, [])


def test_at_no_hp_a_character_collapses_and_nobody_marches_until_they_wake(library):
    table = struck(library, ANN, [5, 5], damage="serious")
    assert table.said("collapse") and not table.said("pool")[1:]
    assert "march" not in table.ids
    assert "march" in table.play("rest").ids


def test_below_no_hp_a_fate_success_is_unconsciousness(library):
    table = struck(library, ANN, [6, 5], [6], damage="serious")
    assert (table.ann.hp, table.ann.dead) == (0, False)


@pytest.mark.parametrize("answer", ["live", "die"])
def test_a_fate_twist_offers_life_at_a_cost(library, answer):
    table = struck(library, ANN, [6, 5], [4], damage="serious").play(answer)
    assert table.ann.dead == (answer == "die")
    assert table.ann.dead or table.ann.max_hp < 10 or table.ann.impaired


def test_a_fate_failure_is_death_and_the_last_death_ends_the_campaign(library):
    table = struck(library, ANN, [6, 5], [3], damage="serious")
    assert table.key is None
    assert "Ann died seeking a well." in table.said("epilogue")[0].text


def test_the_dead_leave_their_rations_take_their_memory_and_are_replaced_at_home(library):
    table = Table(library, ANN, BO, goal=replace(GOAL, start_with="memory"))
    table.trip.guide = 0
    table.play("march", [4]).play("danger").command("set Ann hp 1")
    table.play("ann").play("Lift").play("go", [1, 1], [6, 6], [6], [1])
    assert (table.ann.dead, table.last.rations) == (True, 6)
    assert table.command("overrule overcome").play("march", [6, 6]).said("pool")[0].data["dice"] == 0
    table.command("set progress 4").play("drink").play("yes")
    assert len(table.state.heroes) == 2 and table.ann not in table.state.heroes
