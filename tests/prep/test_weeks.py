"""A table's campaign, week after week."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

from wanderer.story.conditions import passes
from wanderer.story.proofreading import texts
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.prep.scenes import scenes_of

SAGA = "brown-bottles"


def walked(road, name):
    """A record's entry in which every Leg is passed by its first way, and its wronged."""
    ways = [leg.ways[0] if leg.ways else None for leg in road.legs]
    legs = {n: {"result": "passed", "way": way.id if way else ""} for n, way in enumerate(ways, 1)}
    wronged = [
        leg.cast[way.wrongs].name
        for leg, way in zip(road.legs, ways, strict=True)
        if way and way.wrongs in leg.cast and not leg.thread
    ]
    return {"road": name, "legs": legs, "stores": 3}, wronged


def back_again(road):
    scenes = [scene for scene in scenes_of(road) if scene.role == "return"]
    legs = [leg for leg in road.legs if leg.returns == "wronged"]
    return [piece.cast["person"].name for piece in legs + scenes]


def assert_a_campaign(roads, wronged):
    """`wronged` has the names of those wronged on each road."""
    assert [road.origin for road in roads[1:]] == [road.destination for road in roads[:-1]]
    assert [
        id for id, times in Counter(leg.id for road in roads for leg in road.legs).items() if times > 1
    ] == []
    assert len({road.title for road in roads}) == len(roads)
    owners = [road.pursuit_of for road in roads]
    assert all(len(set(owners[n : n + 3])) == 3 for n in range(len(roads) - 2))
    for week, names in enumerate(wronged[: len(roads) - 2]):
        assert set(names) <= {name for road in roads[week + 1 : week + 3] for name in back_again(road)}


def test_five_weeks_of_a_saga(gm):
    roads, entries, wronged = (
        [gm.road("week1.yaml", "--seed", "1", "--legs", 5, "--crew", "crew.yaml", "--saga", SAGA)],
        [],
        [],
    )
    for week in range(1, 6):
        entry, names = walked(roads[-1], f"week{week}.yaml")
        entry["scenes"] = {
            1: {"nineteen": "carry"},
            2: {"a-theory": roads[0].truth},
            5: {"the-brick-house": "beg"},
        }.get(week, {})
        entries.append(entry)
        wronged.append(names)
        gm.write(
            "campaign.yaml", yaml.dump({"kind": "wasteland/record", "crew": "crew.yaml", "journeys": entries})
        )
        if week < 5:
            roads.append(
                gm.road(f"week{week + 1}.yaml", "--after", "campaign.yaml", "--legs", 5, "--seed", week)
            )
    assert_a_campaign(roads, wronged)
    sagas = [road.threads[-1] for road in roads]
    assert len({(road.saga, road.truth, road.secrets) for road in roads}) == 1
    assert all(saga.cast == sagas[0].cast for saga in sagas)
    assert all(sum(leg.thread == SAGA for leg in road.legs) == 1 for road in roads)
    assert (sagas[1].facts["bottle"][0], sagas[3].facts["answer"][0]) == ("carried", "right")
    assert (roads[4].title, roads[4].destination) == ("The Brick House", sagas[0].draw["far"])
    assert "how it ended" in gm.runs("record", "campaign.yaml").stdout
    assert gm.road("week6.yaml", "--after", "campaign.yaml", "--legs", 2).saga == ""

    gm.runs("tables", "check", "week3.yaml", "week5.yaml", "campaign.yaml")
    secret = roads[2].secrets[-1]
    deck = json.loads(gm.runs("export", "week3.yaml", "--format", "json").stdout)
    assert secret in json.dumps(deck["truth"], ensure_ascii=False)
    assert secret not in gm.runs("export", "week3.yaml", "--format", "md", "--players").stdout
    played = gm.runs("play", "--journey", "week5.yaml", "--seed", "1", "--plain", input="\n" * 250).stdout
    assert next(scene for scene in sagas[4].scenes if scene.id == "the-brick-house").text in played
    assert "#" not in played


def test_a_prepared_road_has_its_errands_scenes_in_words(gm):
    road = gm.road("road.yaml", "--goal", "to bring the seed corn", "--seed", "1", "--legs", 2)
    [errand] = road.threads
    written = all_threads(gm.library)[errand.id]
    drawn = {fact: errand.facts[fact][0] for fact in written.drawn}
    # All but those that its lots have ruled out.
    apt = [s for s in written.scenes if all(passes(s.when.get(f, v), [v]) for f, v in drawn.items())]
    assert [scene.id for scene in errand.scenes] == [scene.id for scene in apt] != []
    assert "#what#" not in " ".join(texts(errand))


def test_a_saga_may_begin_in_any_week(gm):
    gm.road("week1.yaml", "--seed", "1", "--legs", 2)
    gm.write("campaign.yaml", "journeys: [week1]")
    road = gm.road("week2.yaml", "--after", "campaign.yaml", "--saga", "brown", "--legs", 1)
    assert (road.threads[-1].scenes[0].id, road.threads[-1].draw["home"]) == ("nineteen", road.origin)


@pytest.mark.parametrize("told", ["{road: week%d.yaml}", "{road: week%d.yaml, legs: {1: pass, 2: fail}}"])
def test_dungeonpunk_repeats_no_card_that_was_met(gm, told):
    first = gm.road("week1.yaml", "--rules", "dungeonpunk", "--seed", "1")
    gm.write("campaign.yaml", yaml.dump({"journeys": [yaml.safe_load(told % 1)]}))
    second = gm.road("week2.yaml", "--after", "campaign.yaml", "--seed", "1")
    assert not {card.id for card in (first.destination, *first.cards)} & {
        c.id for c in (second.destination, *second.cards)
    }
    asked = gm.runs("record", "campaign.yaml", "--road", "week2.yaml", input="1-2\n\nfailed\n\nRain\n").stdout
    assert f"Expedition 2: {second.title}" in asked
    assert gm.past().world.has_seen(second.cards[1].id)
    assert not gm.past().world.has_seen(second.cards[2].id)


def test_five_weeks_of_which_the_page_saved_one_and_the_questions_the_rest(gm):
    shutil.copytree(Path(__file__).parent / "saved_by_the_page", ".", dirs_exist_ok=True)
    gm.runs("record", "campaign.yaml", "--add", "week1.record.yaml")
    roads = [gm.past().party.roads[0]]
    for week in range(2, 6):
        roads.append(gm.road(f"week{week}.yaml", "--after", "campaign.yaml", "--legs", 5, "--seed", week))
        gm.runs("record", "campaign.yaml", "--road", f"week{week}.yaml", input="\n" * 80)
    past = gm.past()
    world = past.party.stage.state.world
    wronged = [world.entities[deed.whom].name for deed in world.deeds if deed.feeling == "wronged"]
    assert ("Osk Brenner" in wronged, len(past.trips)) == (True, 5)
    assert_a_campaign(roads, [wronged])
    assert all(len(character.abilities) > 1 for character in past.party.crew)


def test_a_later_weeks_saved_record_finds_the_weeks_before_it(gm):
    first = gm.road("week1.yaml", "--seed", "1", "--legs", 2)
    gm.write("campaign.yaml", "crew: crew.yaml\njourneys: [week1]")
    second = gm.road("week2.yaml", "--after", "campaign.yaml", "--legs", 2)
    gm.write("week2.record.yaml", "journeys: [{road: week2.yaml, crew: {Wick: died}}]")
    third = gm.road("week3.yaml", "--after", "week2.record.yaml", "--legs", 3)
    assert (third.number, third.origin) == (3, second.destination)
    assert not {leg.id for leg in third.legs} & {leg.id for leg in (*first.legs, *second.legs)}
    assert "Wick" not in [
        card["title"]
        for card in json.loads(gm.runs("export", "week3.yaml", "--format", "json").stdout)["piles"][-1][
            "cards"
        ]
    ]


def test_the_story_so_far_has_the_last_road_its_dead_and_those_not_yet_faced(gm):
    first = gm.road("week1.yaml", "--legs", 3, "--seed", "1")
    ida = {"result": "passed", "wronged": "Ida Voss (she)", "deed": "you took her door"}
    weeks = [{"road": "week1", "legs": {"1": ida}, "crew": {"Wick": "died"}}]
    gm.write("campaign.yaml", {"crew": "crew.yaml", "journeys": weeks})
    second = gm.road("week2.yaml", "--after", "campaign.yaml", "--legs", 5, "--seed", "1")
    assert second.recap[:2] == (
        f"Last time, in {first.title}, you reached {first.destination}.",
        "Wick died on that road.",
    )
    assert "you took her door" in second.recap[2]
    gm.write("campaign.yaml", {"crew": "crew.yaml", "journeys": [*weeks, {"road": "week2"}]})
    assert len(gm.road("week3.yaml", "--after", "campaign.yaml", "--legs", 3, "--seed", "1").recap) == 1


def test_a_sagas_people_are_not_cast_in_other_cards(gm):
    road = gm.road("week1.yaml", "--saga", SAGA, "--seed", "41")
    [buyer] = [leg for leg in road.legs if leg.id == "the-buyer"]
    assert any(way.wrongs for way in buyer.ways)
    assert [card.title for card in road.consequences if card.followed == buyer.id] == []


def test_a_scene_that_waits_on_a_later_one_is_not_printed(gm):
    gm.write(
        "oil.yaml",
        """title: Oil
legs: [{title: One, situation: A stop.}, {title: Two, situation: A stop.}]
threads:
  - id: oil
    facts: {letter: [unsent, sent]}
    scenes:
      - {id: reply, when: {letter: sent}, text: A reply.}
      - {id: post, at: arrival, text: A post office., then: {letter: sent}}
      - {id: stamp, at: between, when: {letter: sent}, text: A bill.}
""",
    )
    road = gm.road("week1.yaml", "--journey", "oil.yaml", "--insert", 1, "passage")
    assert [scene.id for scene in scenes_of(road)] == ["oil/post", "oil/stamp"]
