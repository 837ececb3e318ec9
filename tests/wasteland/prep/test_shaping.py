import pytest

from wanderer import games
from wanderer.engine.errors import Refused
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.prep.building import build_journey
from wanderer.wasteland.prep.party import party_of
from wanderer.wasteland.prep.placing import Bench
from wanderer.wasteland.prep.pressure import under_pressure
from wanderer.wasteland.prep.reasons import Order
from wanderer.wasteland.prep.shaping import dealt, expanded, pin, swap


def redraw(library, file, seed, party, numbers):
    bench = Bench(library, file, seed, party)
    bench.redraw(numbers)
    return bench.finished()


@pytest.fixture(scope="module")
def nobody(library):
    return party_of(library, None)


@pytest.fixture(scope="module")
def road(library, nobody):
    return build_journey(library, "a", Order(legs=8), nobody)


@pytest.mark.parametrize("number", range(1, 9))
def test_a_redraw_changes_one_leg_and_its_consequences(library, nobody, road, number):
    after = redraw(library, road, "b", nobody, [number])
    old, new = road.legs[number - 1], after.legs[number - 1]
    assert (new.id != old.id, pile_of(new)) == (True, pile_of(old))
    assert [leg for leg in after.legs if leg != new] == [leg for leg in road.legs if leg != old]
    assert [c for c in after.consequences if c.follows.partition(":")[0] != new.id] == [
        c for c in road.consequences if c.follows.partition(":")[0] != old.id
    ]
    assert after.problems(library) == []


def test_redrawing_everything_keeps_the_pinned_legs(library, nobody, road):
    after = redraw(library, pin(road, [2, 5]), "b", nobody, None)
    assert [n for n in range(1, 9) if after.legs[n - 1].id == road.legs[n - 1].id] == [2, 5]
    assert (after.brief, after.problems(library)) == (road.brief, [])


def test_a_pinned_leg_is_not_redrawn(library, nobody, road):
    with pytest.raises(Refused, match="Leg 2 is pinned"):
        redraw(library, pin(road, [2]), "b", nobody, [2])


def test_a_swap_can_bring_in_the_spare(road):
    after = swap(road, 1, 9)
    assert (after.legs, after.spare) == ((*road.spare, *road.legs[1:]), road.legs[:1])


@pytest.mark.parametrize("number", [0, -1, 10])
def test_a_leg_that_is_not_there_is_refused(road, number):
    with pytest.raises(Refused, match="There is no Leg"):
        swap(road, 1, number)


def test_a_deck_is_dealt_under_its_own_pressure(library, nobody):
    _, deck = games.load(games.find_journey("the-fifth-basket"), "journey", None, library)
    hardest = deck.pressures[-1]
    file = dealt(library, under_pressure(library, expanded(library, deck), hardest.id, 4), "a", nobody, None)
    assert (len(file.legs), file.count, file.spare_days) == (hardest.deal, hardest.count, hardest.spare_days)
    assert set(deck.pinned) <= {card.id for card in file.legs}
    assert (len(file.spare), file.problems(library)) == (1, [])
