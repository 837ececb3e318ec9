import pytest
from msgspec.structs import replace

from tests.wasteland.encounter.arena import HIT, MISS, Arena, duel
from tests.wasteland.support import LIBRARY, SHIPPED, person
from wanderer.engine.errors import Refused
from wanderer.wasteland.components.items import all_items

# Attribute, range, damage and Stores a shot, from the rulebook.
WEAPONS = {
    "long-knife": ("deft", 1, 2, 0),
    "reground-knife": ("deft", 1, 2, 0),
    "club": ("vigor", 1, 3, 0),
    "pry-bar": ("vigor", 1, 3, 0),
    "spear": ("vigor", 2, 3, 0),
    "bow": ("deft", 10, 3, 0),
    "cut-down-gun": ("deft", 5, 5, 1),
    "rifle": ("deft", 14, 4, 1),
    "stolen-rifle": ("deft", 14, 4, 1),
    "repeating-rifle": ("deft", 14, 4, 1),
    "": ("vigor", 1, 1, 0),
}


def test_every_weapon_is_listed_here():
    assert {id for id, item in all_items(LIBRARY).items() if item.weapon} == set(WEAPONS) - {""}


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_weapon_has_its_attribute_range_damage_and_ammunition(weapon):
    attribute, reach, damage, stores = WEAPONS[weapon]
    me = person(scores=(11, 12, 9, 8))
    assert "attack" not in duel("grayback", weapon, reach + me.movement + 1, me).turn().options
    me = person(scores=(11, 12, 9, 8))
    arena = duel("grayback", weapon, reach + me.movement, me).turn().answer("attack", faces=HIT + MISS)
    assert arena.checks[0]["modifier"] == me.rank(attribute)
    assert arena.checks[0]["target"] == 15
    assert (arena.foe.hp, arena.state.stores) == (14 - damage, 20 - stores)
    assert (arena.ally.at, arena.ally.movement, arena.ally.ap) == (me.movement, 0, 1)


@pytest.mark.parametrize(
    ("weapon", "skill"), [("club", "melee"), ("spear", "melee"), ("bow", "marksmanship")]
)
def test_the_skill_gives_favor(weapon, skill):
    arena = duel("grayback", weapon, me=person(skills=[skill])).turn().answer("attack")
    assert arena.checks[0]["resolution_favor"] == 1


@pytest.mark.parametrize(("weapon", "damage"), [("long-knife", 4), ("reground-knife", 5), ("club", 5)])
def test_a_positive_hit_deals_more(weapon, damage):
    assert duel("grayback", weapon).turn().answer("attack", faces=(12, 6, *MISS)).foe.hp == 14 - damage


def test_a_negative_hit_gives_the_next_attacker_favor():
    arena = duel("roadman", "club").turn().answer("attack", faces=(12, 1))
    assert arena.foe.hp == 2
    assert arena.their_turn(faces=(1, 1, 2)).checks[1]["resolution_favor"] == 1
    assert not arena.ally.exposed


def test_a_positive_miss_gives_the_next_attack_favor():
    arena = duel("roadman", "club").turn().answer("attack", faces=(1, 6))
    assert arena.turn().answer("attack").checks[1]["resolution_favor"] == 1


def test_a_negative_miss_loses_the_rest_of_the_turn():
    arena = duel("roadman", "club").turn().answer("attack", faces=(1, 1))
    assert (arena.ally.ap, arena.ally.movement, arena.question.key) == (0, 0, "order")


def test_only_a_repeating_rifle_attacks_twice():
    assert "attack" not in duel("grayback", "rifle").turn().answer("attack", faces=MISS).options
    arena = duel("grayback", "repeating-rifle").turn().answer("attack", "attack", faces=MISS * 2)
    assert (len(arena.checks), arena.ally.ap, arena.state.stores) == (2, 0, 18)


def test_reloading_takes_the_interact():
    arena = duel("grayback", "rifle club").turn().answer("attack", faces=MISS)
    assert "draw" in arena.options
    assert "draw" not in arena.turn().answer("attack", faces=MISS).options


def test_an_empty_rifle_cannot_be_drawn_and_fired_in_one_turn():
    arena = duel("grayback", "rifle club").turn().answer("attack", "draw", faces=MISS)
    assert [(owned.id, owned.state) for owned in arena.me.gear] == [("rifle", "stowed"), ("club", "equipped")]
    assert "attack" not in arena.turn().answer("draw").options


def test_a_stolen_rifle_does_not_fire_on_a_negative():
    arena = duel("roadman", "stolen-rifle").turn().answer("attack", faces=(12, 1))
    assert (arena.foe.hp, arena.state.stores, arena.ally.ap) == (5, 20, 1)


def test_a_gun_with_no_stores_is_bare_hands():
    assert duel("roadman", "rifle", stores=0).turn().answer("attack", faces=HIT).foe.hp == 4


def test_every_shot_is_a_store_even_from_an_ammunition_case():
    arena = duel("grayback", "rifle ammunition-case").turn().answer("attack", faces=(1, *MISS))
    assert (arena.state.stores, arena.checks[0]["resolution_favor"]) == (19, 1)


def test_the_gm_draws_a_better_weapon():
    arena = duel("roadman", "long-knife club").turn(by_hand=False, faces=HIT)
    assert arena.foe.hp == 2


def test_an_order_not_to_shoot_spends_nothing():
    arena = Arena("roadman", person(), gear={0: "rifle club"}).answer("quiet")
    assert arena.state.stores == 20
    assert "Club" in arena.text


@pytest.mark.parametrize(
    ("armor", "defense"), [("padded-coat", 11), ("riot-plate", 12), ("patched-mail", 12)]
)
def test_armor_raises_defense_and_stops_no_damage(armor, defense):
    arena = duel("roadman", armor).their_turn(HIT)
    assert (arena.checks[0]["target"], arena.me.hp) == (defense, 2)


def test_wounds_lower_defense():
    assert duel(me=person(wounds=2)).their_turn(MISS).checks[0]["target"] == 8


def test_a_large_blow_is_one_wound_and_downs():
    arena = duel("roadman", me=person(hp=1)).their_turn((12, 6))
    assert (arena.me.hp, arena.me.wounds) == (0, 1)


def test_a_wound_past_the_maximum_is_death():
    arena = Arena("roadman", person(0, hp=1, wounds=3), person(1))
    arena.foe.at = arena.ally.at = 20
    arena.their_turn(HIT)
    assert [grave.cause for grave in arena.state.graves] == ["fighting the Roadman"]
    assert arena.answer("flee").finish().after == ["fled"]


def test_the_last_death_clears_the_fight():
    arena = duel(me=person(hp=1, wounds=3)).their_turn(HIT)
    assert (arena.state.crew, arena.state.fight, arena.after) == ([], None, [])


def test_a_hard_hit_rings_on_mind_and_can_be_refused():
    arena = duel("marauder", at=4, me=person(hp=6, extra_hp=5)).their_turn(HIT + HIT)
    assert [check["target"] for check in arena.checks] == [10, 10]
    assert arena.question.key == "refuse"
    arena.answer("none")
    assert (arena.me.hp, arena.me.tracks["mind"].state) == (1, 1)


def test_three_damage_does_not_ring_nor_does_a_blow_that_downs():
    assert len(duel("roadman").their_turn(HIT).checks) == 1
    assert len(duel("marauder", at=4).their_turn(HIT).checks) == 1


def test_a_rung_adversary_rolls_a_smaller_die():
    arena = duel("grayback", "rifle").turn().answer("attack", faces=HIT + HIT)
    assert arena.checks[1]["target"] == 12
    assert arena.their_turn(MISS).checks[2]["gradient_die"] == 4


def test_a_threat_sends_a_common_away():
    arena = duel("roadman", "rifle", me=person(scores=(9, 10, 9, 12))).turn().answer("threat", faces=(5, 3))
    assert (arena.checks[0]["total"], arena.checks[0]["target"], arena.foe.hp) == (10, 10, 5)
    assert arena.finish().after == ["won"]


def test_menace_uses_vigor():
    assert (
        duel("roadman", me=person(scores=(13, 10, 9, 8))).turn().answer("threat").checks[0]["modifier"] == 3
    )


@pytest.mark.parametrize(("weapon", "size"), [("rifle", "few"), ("club", "few"), ("", "few"), ("", "many")])
def test_a_threat_is_a_bare_roll_against_mental_defense(weapon, size):
    arena = duel("roadman", weapon, size=size).turn().answer("threat", *[""] * (size == "many"))
    assert (arena.checks[0]["resolution_favor"], arena.checks[0]["target"]) == (0, 10)


def test_a_failed_threat_costs_only_its_point_and_can_be_made_again_next_round():
    arena = duel("roadman", "rifle").turn().answer("threat", faces=MISS)
    assert (arena.ally.ap, "threat" in arena.options, arena.foe.poised) == (2, False, False)
    arena.fight.round = 2
    assert arena.turn().answer("threat").checks[1]["resolution_favor"] == 0


def test_a_threat_only_shakes_a_marauder():
    arena = duel("marauder", "rifle").turn().answer("threat", faces=HIT)
    assert (arena.foe.gone, arena.foe.shaken) == (None, True)


@pytest.mark.parametrize(("mine", "at"), [((8, 4), 3), ((8, 3), 1)])
def test_a_shove_is_a_contest_that_a_tie_loses(mine, at):
    arena = duel("roadman").turn().answer("shove", faces=(*mine, 7, 3))
    assert (arena.foe.at, arena.ally.ap) == (at, 2)


def test_hauling_somebody_clear():
    arena = Arena("roadman", person(0), person(1, hp=0)).turn().answer("haul")
    assert ([ally.at for ally in arena.allies], arena.ally.ap) == ([-2, -2], 2)


def test_movement_splits_and_has_a_limit():
    arena = duel("grayback", "bow", at=9).turn().answer("move", "to 2", "attack", "move", faces=MISS)
    with pytest.raises(Refused, match="between -1 and 5"):
        arena.answer("to 6")
    assert arena.answer("back").ally.at == -1
    assert "move" not in arena.options


def test_handing_over_a_weapon_takes_the_interact():
    arena = Arena("roadman", person(0), person(1), gear={0: "club spear long-knife"}).turn().answer("give")
    assert [(owned.id, owned.state) for owned in arena.state.crew[1].gear] == [("spear", "equipped")]
    assert (arena.ally.ap, "draw" in arena.options) == (3, False)


def test_a_weapon_that_is_usually_stowed_is_handed_over_to_somebody_with_no_slot(monkeypatch):
    items = dict(all_items(LIBRARY))
    items["spear"] = replace(items["spear"], carried="pack")
    monkeypatch.setitem(SHIPPED._loaded, "wasteland/items", items)
    arena = Arena("roadman", person(0), person(1), gear={0: "club spear", 1: "rope rope rope"})
    held = arena.turn().answer("give").state.crew[1].gear[-1]
    assert (held.id, held.state) == ("spear", "equipped")
