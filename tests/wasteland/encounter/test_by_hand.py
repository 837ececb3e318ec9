import pytest

from tests.wasteland.encounter.arena import HIT, MISS, Arena
from tests.wasteland.support import person
from wanderer.engine.errors import Refused
from wanderer.engine.questions import resolve
from wanderer.play.screen import asking
from wanderer.wasteland.gm.encounter.ending import flight_text


def gang(heads=2, **options):
    return Arena("roadman", *map(person, range(heads)), size="many", gear={0: "bow"}, **options)


@pytest.mark.parametrize("line", ["attack {mark}", "ATT the {name}", "1 2"])
def test_an_action_and_its_target_go_on_one_line(line):
    arena = gang().turn(faces=MISS)
    name = arena.foes[1].name
    arena.answer(line.format(mark=name.split()[0], name=name))
    assert f"attacks {name}" in arena.text
    assert (arena.question.key, arena.ally.ap) == ("action", 1)


@pytest.mark.parametrize(("line", "at"), [("move back", -5), ("back", -5), ("move to 3", 3), ("move 2", 2)])
def test_a_move_goes_on_one_line(line, at):
    assert gang().turn().answer(line).ally.at == at


@pytest.mark.parametrize(
    ("line", "advice"),
    [("attack roadman", "which one"), ("threaten moon", "It can be"), ("move to 40", "between -5 and 5")],
)
def test_an_unclear_target_is_refused(line, advice):
    with pytest.raises(Refused, match=advice):
        resolve(gang().turn().question, line)


@pytest.mark.parametrize("heads", [3, 6])
def test_the_field_keeps_a_line_to_a_row_on_a_narrow_screen(heads):
    arena = gang(heads).turn()
    lines = ["".join(text for _, text in line) for line in asking(arena.question, 49)]
    rows = arena.question.rows
    assert len(lines) <= 22
    assert all(all(cell in line for cell in row) for row, line in zip(rows, lines[1:], strict=False))
    assert [row[0] for row in rows[heads:]] == (
        [foe.name for foe in arena.foes] if heads == 3 else ["Roadman ×3", "Roadman ×2"]
    )


def test_the_example_in_the_hint_works():
    arena = gang().turn(faces=MISS)
    assert f"attacks {arena.foe.name}" in arena.answer(arena.question.hint.partition(": ")[2]).text


def test_whoever_robs_the_crew_is_named_and_still_there():
    arena = Arena("roadman", person(hp=1), size="many", stores=10)
    first, second = arena.foes
    first.gone, second.at = "fallen", 1
    arena.their_turn(HIT, foe=second).finish()
    assert f"The {second.name} takes the" in arena.text


def test_flight_costs_distance_alone_even_past_the_door():
    arena = gang(stores=1)
    arena.state.journey.delay += arena.state.journey.spare_days + 1
    assert flight_text(arena.stage) == "1 day"
    assert arena.answer("flee").state.stores == 1
