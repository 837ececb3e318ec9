from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.wasteland.encounter.arena import HIT, MISS, Arena, duel, trouble
from tests.wasteland.support import LIBRARY, person
from wanderer.content.library import FileLibrary
from wanderer.story.proofreading import flaws
from wanderer.wasteland.components.adversaries import all_adversaries, group_for
from wanderer.wasteland.rules.combat.harm import hurt
from wanderer.wasteland.rules.stores import draft_animal, vehicle

CARDS = all_adversaries(LIBRARY)


def kill(arena, foe):
    hurt(arena.stage, foe, 99, arena.me)


@pytest.mark.parametrize(
    ("id", "scores", "numbers", "attacks"),
    [
        ("dog", (12, 12, 8, 9), (12, 9, 8, 12), [(2, 1, 3)]),
        ("roadman", (11, 10, 10, 10), (11, 10, 5, 10), [(2, 1, 3)]),
        ("marauder", (13, 12, 11, 12), (14, 11, 5, 12), [(4, 5, 5), (4, 1, 3)]),
        ("grayback", (15, 14, 9, 13), (15, 12, 10, 14), [(5, 2, 5)]),
        ("tithe", (17, 12, 8, 16), (16, 14, 9, 11), [(6, 2, 6)]),
    ],
)
def test_a_card_has_the_printed_numbers(id, scores, numbers, attacks):
    card = CARDS[id]
    assert tuple(card.scores.values()) == scores
    assert (card.physical_defense, card.mental_defense, card.movement, card.initiative) == numbers
    assert [(attack.bonus, attack.range, attack.damage) for attack in card.attacks] == attacks
    assert card.hp in {"common": range(4, 7), "hard": range(8, 11), "boss": range(14, 21)}[card.band]
    assert card.problems(LIBRARY) == []
    assert [flaw for line in (card.text, *card.notes) for flaw in flaws(line)] == []


@pytest.mark.parametrize(
    ("adversary", "size", "counts"),
    [
        ("dog", "few", [1, 1, 2, 3, 4, 4]),
        ("roadman", "many", [2, 2, 3, 4, 5, 5]),
        ("marauder", "few", [1, 2, 2, 3, 3, 4]),
        ("grayback", "many", [1] * 6),
    ],
)
def test_how_many(adversary, size, counts):
    threat = trouble(adversary, size).threat
    assert [len(group_for(LIBRARY, threat.adversary, threat.size, crew)) for crew in range(1, 7)] == counts


def test_a_marauder_brings_two_commons_against_four():
    assert Arena("marauder").said("encounter")[0].data["adversaries"] == ["Marauder", "Roadman", "Roadman"]


def test_extra_gear_changes_a_card():
    armed = replace(CARDS["roadman"], extra_gear=("rifle", "padded-coat")).equipped(LIBRARY)
    assert (armed.physical_defense, armed.gear) == (12, ("club", "rifle", "padded-coat"))
    arena = duel(at=14)
    arena.foe.card = armed
    arena.their_turn(HIT + MISS)
    assert (arena.foe.at, arena.checks[0]["modifier"], arena.me.hp) == (14, 2, 1)


def test_mistakes_in_a_card_are_named():
    wrong = replace(CARDS["dog"], scores={"vigor": 9}, attacks=(), gear=("clb",), escort="dgo")
    said = " ".join(wrong.problems(LIBRARY))
    for words in ("needs deft", "needs an attack", "Did you mean club", "Did you mean dog"):
        assert words in said
    assert "no adversary maruader. Did you mean marauder?" in " ".join(trouble("maruader").problems(LIBRARY))


def test_a_pack_breaks_at_half():
    arena = Arena("dog", size="many")
    kill(arena, arena.foes[0])
    assert len(arena.fight.present) == 3
    kill(arena, arena.foes[1])
    assert arena.fight.present == []


def test_a_marauder_goes_for_the_gun_then_the_armed():
    for gear, hit in (({1: "club", 3: "rifle"}, "Dee"), ({2: "long-knife"}, "Cy")):
        assert f"fires at {hit}" in Arena("marauder", gear=gear).their_turn(MISS).text


def test_a_marauders_blow_costs_a_point_next_turn():
    arena = duel("marauder")
    arena.fight.round = 2
    arena.their_turn(HIT).turn()
    assert (arena.me.hp, arena.ally.ap) == (2, 2)
    assert arena.turn().ally.ap == 3


def test_the_help_leaves_with_the_marauder_whose_gear_is_taken():
    arena = Arena("marauder")
    kill(arena, arena.foe)
    arena.turn().finish()
    assert arena.after == ["won"]
    assert sorted(o.id for me in arena.state.crew for o in me.gear) == ["cut-down-gun", "patched-mail"]


def test_a_marauder_alone_and_hurt_leaves_with_the_gear():
    arena = duel("marauder")
    hurt(arena.stage, arena.foe, 6, arena.me)
    assert (arena.turn().finish().after, arena.me.gear) == (["won"], [])


def test_a_grayback_charges_knocks_back_and_drags():
    arena = Arena("grayback", person(0), person(1))
    arena.foe.at, arena.allies[1].at = 15, -9
    arena.their_turn(HIT + HIT + MISS)
    assert (arena.me.hp, arena.ally.at) == (0, -2 + 4)


def test_a_grayback_rises_twice():
    arena = duel("grayback")
    for defenses in ((10, 7), (5, 2)):
        kill(arena, arena.foe)
        assert (arena.foe.hp, arena.foe.physical_defense, arena.foe.mental_defense) == (7, *defenses)
    kill(arena, arena.foe)
    assert arena.foe.gone == "fallen"


def test_the_tithes_voice_is_one_roll_against_everyone():
    arena = Arena("tithe", person(0), person(1, scores=(7, 7, 13, 13))).their_turn((2, 3, *MISS))
    assert [(fall.who, fall.track) for fall in arena.state.falls] == [(0, "spirit")]


def test_the_tithe_takes_somebody_downed_and_nothing_else():
    arena = Arena("tithe", person(0, hp=0), person(1)).their_turn(MISS + HIT).finish()
    assert [me.name for me in arena.state.crew] == ["Ben"]
    assert (arena.after, arena.state.stores, arena.state.this_journey.stalker) == (["lost"], 20, "")
    assert draft_animal(arena.stage)


def test_the_tithe_settles_for_the_animal_if_it_can_reach_nobody():
    arena = duel("tithe", at=12).their_turn(MISS).finish()
    assert (arena.after, draft_animal(arena.stage), arena.state.stores) == (["lost"], None, 18)


@pytest.mark.parametrize(("transport", "stores"), [(("handcart",), 10), ((), 0)])
def test_from_a_crew_that_runs_it_takes_the_vehicle_or_else_stores(transport, stores):
    arena = Arena("tithe", transport=transport, stores=10).answer("flee")
    assert (vehicle(arena.stage), arena.state.stores) == (None, stores)


def test_the_crew_chooses_what_the_tithe_has():
    arena = Arena("tithe").answer("")
    assert arena.options == ["stores", "animal", "vehicle"]
    assert (arena.answer("animal").finish().after, draft_animal(arena.stage)) == (["paid"], None)


def driven_off():
    arena = Arena("tithe")
    kill(arena, arena.foe)
    return arena.turn().finish()


def test_the_tithe_returns_at_half_hp_with_its_wound():
    arena = driven_off()
    assert (arena.state.this_journey.stalker, arena.state.this_journey.stalker_wounds) == ("tithe", 1)
    foe = arena.run("stalker_returns").answer("stand").state.fight.foes[0]
    assert (foe.hp, foe.wounds, foe.physical_defense) == (10, 1, 15)
    arena.answer("pay", "stores").finish()
    assert (arena.after, arena.state.this_journey.stalker) == (["won"], "")


def test_paying_it_on_its_return_is_no_encounter():
    arena = driven_off().run("stalker_returns").answer("")
    assert (arena.question, arena.state.stores, arena.state.this_journey.stalker) == (None, 12, "")
    assert len(arena.said("encounter")) == 1


def test_a_fourth_wound_kills_the_tithe():
    arena = Arena("tithe")
    arena.foe.wounds = 3
    kill(arena, arena.foe)
    assert arena.turn().finish().state.this_journey.stalker == ""


def test_the_example_in_the_docs_is_a_good_card(tmp_path):
    page = (Path(__file__).parents[3] / "docs/game-data.md").read_text(encoding="utf-8")
    example = page.split("## Adversaries")[1].split("```yaml\n")[1].split("```")[0]
    (tmp_path / "deserter.yaml").write_text(example)
    library = FileLibrary(tmp_path)
    group = group_for(library, "deserter", "few", 4)
    assert (library.warnings, len(group), group[0].physical_defense) == ([], 3, 12)
