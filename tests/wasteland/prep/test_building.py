import pytest
from msgspec.structs import replace

from tests.export.decks import AWKWARD, CREW
from tests.wasteland.support import Pinned, Table, person
from wanderer.engine.errors import Refused
from wanderer.engine.words import fill
from wanderer.story.proofreading import flaws, texts
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.casting import MEMORY_SLOTS, PLAY_SLOTS
from wanderer.wasteland.cards.journey_file import Pressure
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.gm.journey.commissions import from_file
from wanderer.wasteland.gm.journey.shape import QUIET
from wanderer.wasteland.prep.building import build_journey
from wanderer.wasteland.prep.drawing import deeds
from wanderer.wasteland.prep.party import party_of
from wanderer.wasteland.prep.pressure import terms_of, under_pressure, with_count
from wanderer.wasteland.prep.reasons import Order


def build(library, seed="a", crew=None, **order):
    return build_journey(library, str(seed), Order(**order), party_of(library, crew))


@pytest.mark.parametrize("seed", range(12))
def test_a_road_follows_building_a_journey(library, seed):
    file = build(library, seed, legs=8)
    piles = [pile_of(card) for card in file.legs]
    assert file.problems(library) == []
    assert all((file.goal, file.waiting, file.door, file.expanded, file.count, file.spare))
    assert piles.count("pursuit") == piles.count("waypoint") == 1
    assert piles.index("pursuit") < 6
    assert not any(all(pile in QUIET for pile in piles[n : n + 3]) for n in range(6))
    assert not any(card.needs for card in file.cards)
    slots = dict.fromkeys((*PLAY_SLOTS, *MEMORY_SLOTS, "clue"), "Jo")
    assert [flaw for text in texts(file) for flaw in flaws(fill(text, slots))] == []


@pytest.mark.parametrize("seed", range(12))
def test_every_deed_has_a_consequence_cast_for_that_person(library, seed):
    file, tables = build(library, seed), all_cards(library)
    later = {(card.followed, card.after): card for card in file.consequences}
    legs = {(leg.id, feeling): leg for leg in (*file.legs, *file.spare) for feeling in ("wronged", "helped")}
    assert set(later) == {cause for cause, leg in legs.items() if deeds(leg, cause[1])}
    for cause, card in later.items():
        name = legs[cause].cast[deeds(legs[cause], cause[1])[0][1]].name
        assert name.split()[0] in " ".join(texts(card))
        bespoke = [c.id for c in tables.values() if (c.followed, c.after) == cause]
        assert card.id in bespoke if bespoke else not tables[card.id].follows


def test_the_seed_decides_the_road(library):
    assert build(library, "x") == build(library, "x") != build(library, "y")


@pytest.mark.parametrize("legs", [1, 2, 3, 40])
def test_any_length_is_playable(library, legs):
    file = build(library, legs=legs)
    assert (len(file.legs), file.problems(library)) == (legs, [])


def test_the_pursuit_is_one_that_a_player_wrote(library):
    owners = {(f.pursuit_of, f.pursuit) for f in (build(library, seed, CREW, legs=3) for seed in range(4))}
    assert owners == {(AWKWARD, "Find *my* [brother] #lead#")}


def test_fixed_kinds_are_kept_and_one_of_them_takes_the_pursuit(library):
    kinds = ["site", "crossing", "waypoint", "trouble", "crossing"]
    file = build(library, kinds=kinds, region="coast", season="winter")
    assert [card.kind for card in file.legs] == kinds
    assert [bool(card.themes) for card in file.legs] == [False, True, False, False, False]
    assert (file.region, file.season) == ("coast", "winter")
    assert all("coast" in (all_cards(library)[card.id].regions or ["coast"]) for card in file.cards)


def test_more_of_a_kind_than_the_tables_hold_is_improvised(library):
    ids = [card.id for card in build(library, kinds=["trouble"] * 40).legs]
    assert len(set(ids)) == 40 and not ids[1].startswith("improvised") and ids[-1].startswith("improvised")


def test_a_deck_holds_twice_what_it_deals_and_pins_the_pursuit(library):
    file = build(library, legs=6, deck=True)
    assert (file.legs, len(file.deck), file.deal, file.problems(library)) == ((), 12, 6, [])
    assert list(file.pinned) == [card.id for card in file.deck if card.themes] != []


def test_pressure_moves_the_door_and_the_stores_but_not_the_count(library):
    file = build(library)
    low, high = (terms_of(library, under_pressure(library, file, name, 4), 4) for name in ("LOW", "high"))
    assert (low.spare_days - high.spare_days, low.stores_a_head - high.stores_a_head) == (4, 2)
    assert low.count == high.count


def test_a_count_longer_than_the_road_is_refused(library):
    with pytest.raises(Refused, match="cannot be met in 3 Legs"):
        with_count(build(library, legs=3), 4)


def test_play_and_prep_agree_on_a_count_that_the_road_can_meet(library):
    file, short_roads = replace(build(library), count=0), Pinned(road={"legs": 4})
    table = Table(*map(person, range(4)), library=short_roads)
    assert from_file(table.stage, file, Pressure("")).count == terms_of(short_roads, file, 4).count == 8
