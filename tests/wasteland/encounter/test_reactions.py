from tests.wasteland.encounter.arena import HIT, MISS, Arena, duel
from tests.wasteland.support import person


def holding(arena, ap=1):
    for ally in arena.allies:
        ally.ap = ap
    return arena


def test_nobody_reacts_without_a_point_in_hand():
    arena = duel().their_turn(MISS, by_hand=True)
    assert (arena.checks[0]["target"], arena.question.key) == (10, "order")


def test_ap_left_at_the_end_of_a_turn_pays_for_a_brace():
    arena = duel("roadman", "club").turn().answer("attack", "hold", faces=MISS).their_turn(by_hand=True)
    assert arena.question.key == "brace"
    arena.answer("yes", faces=(6, 3))
    assert (arena.checks[1]["total"], arena.checks[1]["target"], arena.me.hp, arena.ally.ap) == (11, 12, 5, 0)


def test_a_brace_lasts_until_the_next_turn():
    arena = holding(duel()).their_turn(MISS).their_turn(MISS).turn().answer("hold")
    assert [check["target"] for check in arena.checks] == [12, 12]
    assert not arena.ally.braced


def test_an_adversary_braces_with_the_point_it_held():
    arena = duel().their_turn(MISS).turn().answer("attack", faces=MISS)
    assert (arena.checks[1]["target"], arena.foe.ap) == (13, 0)


def pair(apart):
    arena = Arena("roadman", person(0, hp=2), person(1))
    arena.foe.at, arena.allies[1].at, arena.allies[1].ap = 1, -apart, 1
    return arena


def test_interposing_takes_the_whole_hit():
    arena = pair(1).their_turn(HIT, by_hand=True)
    assert arena.question.key == "interpose"
    assert [me.hp for me in arena.answer("yes").state.crew] == [2, 2]


def test_the_gm_interposes_to_keep_somebody_up_but_only_from_one_unit():
    assert [me.hp for me in pair(1).their_turn(HIT).state.crew] == [2, 2]
    assert [me.hp for me in pair(2).their_turn(HIT).state.crew] == [0, 5]


def test_giving_ground_moves_half_of_movement_after_a_miss():
    arena = holding(duel()).their_turn(MISS, by_hand=True).answer("no")
    assert arena.question.key == "give_ground"
    assert (arena.answer("yes").ally.at, arena.ally.ap) == (-2, 0)


def test_a_spear_strikes_what_closes_and_can_stop_it():
    arena = holding(duel("dog", "spear", at=5)).their_turn((12, 6))
    assert [check["who"] for check in arena.checks] == ["Ada"]
    assert arena.foe.gone == "fallen"


def test_a_spear_gets_no_reaction_at_what_is_already_close():
    assert [check["who"] for check in holding(duel("dog", "spear")).their_turn(MISS).checks] == ["Dog"]
