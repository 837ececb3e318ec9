import re
from itertools import product
from random import Random

import pytest

from tests.random_play import random_line, shown
from tests.wasteland.encounter.arena import HIT, MISS, Arena, duel
from tests.wasteland.support import LIBRARY, person
from wanderer.engine.errors import Refused
from wanderer.engine.game import Game
from wanderer.story.proofreading import flaws
from wanderer.wasteland.components.adversaries import all_adversaries
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.gm.encounter.steps import fight_faults, fight_scene, fight_status, fight_view
from wanderer.wasteland.rules.stores import draft_animal

FIGHT_ABILITIES = ["this-way", "thrown-scraps", "get-up", "carrying-voice", "not-yet"]


def test_a_caught_crew_starts_closer():
    assert (Arena("dog").foe.at, Arena("dog", caught=1).foe.at) == (4, 2)
    assert Arena("dog", caught=1).their_turn().checks[0]["resolution_favor"] == 1


def test_the_ways_out_are_offered_first():
    assert Arena("roadman").options[:4] == ["pay", "threaten", "flee", "fight"]
    assert Arena("grayback").options[:2] == ["flee", "fight"]


def test_flat_initiative_is_ten_plus_deft_and_ties_go_to_deft():
    arena = Arena("tithe", person(0, scores=(10, 11, 10, 9)), person(1, scores=(10, 13, 10, 7))).answer(
        "hand"
    )
    assert arena.fight.sequence == ["1", "the-tithe", "0"]


@pytest.mark.parametrize(("faces", "first"), [((9, 3), "0"), ((3, 9), "roadman")])
def test_a_full_tie_is_rolled_off(faces, first):
    assert duel().answer("hand", faces=faces).fight.sequence[0] == first


def test_rolled_initiative_uses_the_body_die():
    arena = duel(me=person(scores=(10, 12, 10, 8)))
    arena.me.tracks["body"].state = 1
    arena.answer("initiative", "all").stage.manual = True
    assert "1d12 then 1d4" in arena.answer("hand").question.prompt
    assert arena.answer("9 4").ally.initiative == 15


def test_each_chooses_their_own_initiative():
    arena = Arena("roadman", person(0), person(1)).answer("initiative", "ben")
    arena.answer("hand", faces=(12, 6, 9, 3))
    assert [ally.initiative for ally in arena.allies] == [10, 18]


def test_a_round_is_told_as_deeds_and_its_rolls_are_kept_for_why():
    arena = duel("grayback", "club", me=person(scores=(13, 10, 9, 8))).answer(
        "fight", faces=(*MISS, 12, 5, *MISS)
    )
    turns = " ".join(event.text for event in arena.said("turn"))
    assert re.fullmatch(r"The Grayback [^.]* Ada[^.]*\. Ada [^.]* the Grayback[^.]* for 3\.", turns)
    assert "attacks Grayback" in arena.said("round")[0].why
    assert [event.text for event in arena.said("check")] == ["", ""]


def test_a_loud_gun_draws_one_more_adversary_once():
    arena = duel("grayback", "cut-down-gun").turn().answer("attack", "hold", faces=MISS)
    arena.turn().answer("attack grayback", "hold", faces=MISS)
    assert [foe.card.id for foe in arena.fight.foes] == ["grayback", "dog"]


def test_naming_somebody_takes_only_their_turns():
    arena = Arena("roadman", person(0), person(1, scores=(10, 13, 10, 7))).answer("ben")
    assert [ally.by_hand for ally in arena.allies] == [False, True]
    assert arena.question.prompt == "Ben's Turn: 3 AP, 8 Units of Movement."
    assert arena.answer("auto").question.key != "action"


def test_a_mistyped_order_is_refused():
    with pytest.raises(Refused, match="Did you mean flee"):
        Arena("dog").answer("fele")


@pytest.mark.parametrize(("order", "outcome", "stores"), [("pay", "paid", 15), ("flee", "fled", 20)])
def test_every_ending_costs_everyone_a_step(order, outcome, stores):
    arena = Arena("roadman")
    arena.state.used["encounter"].append("spent")
    arena.answer(order, "mind", "none")
    assert [me.tracks["mind"].state for me in arena.state.crew] == [1] * 4
    assert (arena.after, arena.state.stores, arena.state.this_journey.delay) == (
        [outcome],
        stores,
        order == "flee",
    )
    assert (arena.state.fight, arena.state.used["encounter"]) == (None, [])


def test_a_crew_that_cannot_pay_can_still_flee():
    arena = Arena("roadman", stores=0)
    assert "pay" not in arena.options
    assert arena.answer("flee").finish().after == ["fled"]


def test_a_beaten_crew_is_robbed():
    arena = duel(me=person(hp=1), stores=10).their_turn(HIT).finish()
    assert (arena.after, arena.state.stores, draft_animal(arena.stage)) == (["lost"], 8, None)
    assert "They win." in arena.text


def test_the_default_fights_when_winning_and_gets_out_before_a_death():
    guns = dict.fromkeys(range(4), "repeating-rifle")
    assert Arena("marauder", gear=guns).question.default == "threaten"
    assert Arena("grayback").question.default == "flee"
    arena = Arena("marauder", person(0, wounds=3), *(person(id) for id in (1, 2, 3)), gear=guns)
    assert (arena.question.default, "Ada could die" in arena.question.prompt) == ("flee", True)


@pytest.mark.parametrize(
    ("round", "hp", "outcome"), [(3, 1, []), (4, 1, ["won"]), (5, 5, []), (6, 5, ["fled"])]
)
def test_a_long_fight_is_ended(round, hp, outcome):
    arena = duel(me=person(hp=6 - hp))
    arena.fight.round, arena.foe.hp = round, hp
    arena.turn().answer("hold")
    assert (arena.finish().after if arena.question.key == "track" else []) == outcome


def test_what_is_on_show():
    arena = Arena("marauder", person(0, name='<b>Jo & "Al"</b> #x#'), person(1, hp=0))
    assert fight_status(arena.stage) == ["Fight", "1 against 2", "1 downed"]
    assert [foe["id"] for foe in fight_view(arena.stage)["adversaries"]] == ["marauder", "roadman"]
    assert '<b>Jo & "Al"</b> #x# at 0 (5/5 HP, bare hands)' in fight_scene(arena.stage)
    arena.foe.ap = 4
    assert fight_faults(arena.stage) == ["AP is out of range"]


def test_undo_and_a_second_try_give_the_same_round():
    arena = Arena("dog")
    first = arena.game.answer("fight")
    arena.game.undo()
    assert arena.game.answer("fight") == first


def test_enter_never_gets_anybody_killed():
    for seed, adversary in product(range(18), all_adversaries(LIBRARY)):
        rng = Random(seed)
        crew = [
            person(
                id, hp=rng.randint(1, 5), wounds=rng.randint(1, 3), abilities=rng.sample(FIGHT_ABILITIES, 2)
            )
            for id in range(1 + seed % 3)
        ]
        arena = Arena(adversary, *crew, caught=seed % 2, gear=dict.fromkeys(range(len(crew)), "rifle"))
        arena.state.legs_begun = seed
        assert arena.finish().state.graves == [], (seed, adversary)


@pytest.mark.parametrize("seed", range(60))
def test_random_fights_end_and_reload_at_every_prompt(seed):
    rng = Random(seed)
    kit = [id for id, item in all_items(LIBRARY).items() if item.weapon or item.armor or item.rounds]
    crew = [
        person(
            id,
            rng.sample((13, 11, 9, 7), 4),
            abilities=rng.sample(FIGHT_ABILITIES, 2),
            wounds=rng.randint(0, 2),
        )
        for id in range(1 + seed % 6)
    ]
    gear = {me.id: " ".join(rng.sample(kit, 2)) for me in crew}
    adversary, size = list(all_adversaries(LIBRARY))[seed % 7], rng.choice(("few", "many"))
    arena = Arena(adversary, *crew, size=size, caught=seed % 2, gear=gear, stores=rng.randint(0, 20))
    arena.state.legs_begun, arena.stage.manual = seed, seed % 4 == 0
    for _ in range(1500):
        if (question := arena.question) is None:
            break
        assert fight_faults(arena.stage) == []
        loaded = Game(arena.game.ruleset, LIBRARY)
        loaded.restore(arena.game.snapshot())
        if arena.game.turn > 2:
            assert (shown(loaded.question), loaded.snapshot()) == (shown(question), arena.game.snapshot())
        stays = question.key == "order" and rng.random() < 0.9
        line = rng.choice(("hand", "hand", "fight")) if stays else random_line(question, rng)
        try:
            arena.answer(line)
        except Refused:
            assert line not in ["", *arena.options]
    assert (arena.question, arena.state.fight) == (None, None)
    assert len(arena.after) == bool(arena.state.crew)
    assert [flaw for event in arena.events for flaw in flaws(event.text)] == []
