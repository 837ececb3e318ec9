"""Scenes on a prepared road: where they fall, what a record calls them, sequels and Pursuits."""

import json
import re

import pytest

from wanderer.wasteland.prep.scenes import places_of, scenes_of

ROAD = """title: Oil
legs: [STOPS]
threads:
  - id: oil
    facts: {can: [sound, holed]}
    scenes:
      - {id: the-gate, at: arrival, text: A gate.}
      - id: green-mile
        when: {half: second}
        text: A mile.
        choices: [{id: run, do: Run, text: You run., then: {can: holed}}]
      - {id: leak, when: {half: first}, text: A leak.}
      - {id: loading, at: start, text: A cart.}
""".replace("STOPS", ", ".join(f"{{title: Stop {n}, situation: A stop.}}" for n in range(6)))


def deck(gm, road, *flags):
    return json.loads(gm.runs("export", road, "--format", "json", *flags).stdout)


def test_the_overview_says_where_each_scene_falls(gm):
    gm.write("oil.yaml", ROAD)
    road = gm.road("week1.yaml", "--journey", "oil.yaml")
    assert places_of(road, scenes_of(road)) == [0, 3, 1, 6]
    shown = " ".join(gm.runs("road", "--journey", "week1.yaml").stdout.split())
    assert "1 on setting out; 3 after Leg 1; 2 after Leg 3; 4 at the end." in shown
    assert "1 Loading; 2 Green mile; 3 Leak; 4 The gate" in shown


@pytest.mark.parametrize("name", ["2", "Scene 2", "Green Mile", "green-mile", "oil/green-mile"])
def test_a_record_takes_the_words_that_are_printed(gm, name):
    gm.write("oil.yaml", ROAD)
    gm.write("campaign.yaml", f"journeys: [{{road: oil, legs: {{1: Let go}}, scenes: {{{name}: run}}}}]")
    past = gm.past()
    assert past.party.stage.state.world.entities["oil"].facts["can"] == "holed"
    assert past.trips[0].untold == 5


def test_the_questions_call_a_scene_what_the_page_did(gm):
    gm.write("oil.yaml", ROAD)
    asked = gm.runs("record", "campaign.yaml", "--road", "oil.yaml", input="\n" * 30).stdout
    assert "Scene 2, Green mile: what did they do?" in asked


def test_a_scene_is_asked_about_on_the_evening_that_it_is_printed_for(gm):
    # With the Pursuit at Leg 3, the second half's scene is printed after Leg 4.
    gm.write("oil.yaml", ROAD)
    road = gm.road("week1.yaml", "--journey", "oil.yaml", "--put", 3, "pursuit-other-asker")
    assert places_of(road, scenes_of(road))[1] == 4
    asking = ("record", "campaign.yaml", "--road", "week1.yaml")
    first = gm.runs(*asking, input="\n" * 7 + "stop\n" + "\n" * 9).stdout
    assert "Leg 4, " in first and "Leg 5, " not in first and "Green mile" not in first
    assert "Green mile" in gm.runs(*asking, input="\n" * 30).stdout


def test_a_scene_that_is_not_there_is_named_with_its_line(gm):
    gm.write("oil.yaml", ROAD)
    gm.write("campaign.yaml", "journeys:\n- road: oil\n  scenes: {5: run}")
    assert (
        "campaign.yaml:3: There is no Scene 5. This road has 4." in gm.tries("record", "campaign.yaml").output
    )


def test_a_deed_gets_the_scene_written_for_it_and_that_scene_its_own(gm):
    flags = ("--legs", 5, "--seed", "1")
    first = gm.road("week1.yaml", *flags, "--put", 1, "pursuit-finder-on-the-ledge")
    weeks = [{"road": "week1", "legs": {"1": {"result": "passed", "way": "shelf"}}}]
    gm.write("campaign.yaml", {"journeys": weeks})
    second = gm.road("week2.yaml", "--after", "campaign.yaml", *flags)
    [scene] = [scene for scene in scenes_of(second) if scene.role == "return"]
    finder = scene.cast["person"].name
    assert finder in [part.name for part in first.legs[0].cast.values()]
    assert (scene.id, finder in scene.text) == ("road-grudges/where-you-are", True)
    assert not any(leg.returns for leg in second.legs)
    gm.runs("tables", "check", "week2.yaml")
    assert scene.text in gm.runs("play", "--journey", "week2.yaml", "--plain", input="\n" * 90).stdout

    for choice, next_week in {"buy": [], "pin": [], "crutch": ["road-grudges/found"]}.items():
        gm.write("campaign.yaml", {"journeys": [*weeks, {"road": "week2", "scenes": {scene.title: choice}}]})
        [*_, deed] = gm.past().party.stage.state.world.deeds
        assert (deed.settled, deed.returned) == (choice == "buy", choice != "crutch")
        third = gm.road("week3.yaml", "--after", "campaign.yaml", *flags)
        assert [s.id for s in scenes_of(third) if s.role == "return"] == next_week
        assert not any(leg.returns for leg in third.legs)


def test_each_detour_prints_the_next_part_of_a_pursuit_and_the_record_keeps_it(gm):
    weeks, parts, after = [], [], ("--crew", "crew.yaml")
    for week, goes in enumerate([True, False, True, True], 1):
        flags = ("--kinds", "pursuit", "--pursuit", "Wick", "--seed", week)
        road = gm.road(f"week{week}.yaml", *after, *flags)
        parts.append(deck(gm, f"week{week}.yaml", "--crew", "crew.yaml")["scenes"][-1])
        way = next(way.id for way in road.legs[0].ways if bool(way.detour) == goes)
        scenes = {parts[-1]["label"]: "knock"} if week == 4 else {}
        weeks.append(
            {"road": f"week{week}", "legs": {"1": {"result": "passed", "way": way}}, "scenes": scenes}
        )
        gm.write("campaign.yaml", {"crew": "crew.yaml", "journeys": weeks})
        after = ("--after", "campaign.yaml")
    assert [part["id"].partition("/")[2] for part in parts] == ["trace", "turn", "turn", "answer"]
    assert parts[1]["text"] == parts[2]["text"]
    clue = parts[0]["front"][0]["entries"][-1]["text"].partition(": ")[2]
    assert clue in parts[1]["text"]
    assert "#" not in json.dumps(parts)
    assert gm.past().party.stage.state.world.entities["pursuit-of-a-person"].facts["outcome"] == "met"
    assert "Wick's Pursuit" in gm.runs("record", "campaign.yaml").stdout


def test_a_detour_gives_word_of_what_its_scene_then_finds(gm):
    road = gm.road("week1.yaml", "--legs", 1, "--seed", "1", "--put", 1, "pursuit-other-asker")
    [way] = [way.id for way in road.legs[0].ways if way.detour]

    def leads(printed):
        entries = (e for section in printed["piles"][0]["cards"][0]["back"] for e in section["entries"])
        [results] = [entry["results"] for entry in entries if way in entry.values()]
        return {text.partition("word of ")[2] for text in results.values()}

    printed = deck(gm, "week1.yaml", "--crew", "crew.yaml")
    [lead], [alone] = leads(printed), leads(deck(gm, "week1.yaml"))
    assert re.search(r"[A-Z]\w+ [A-Z]\w+", lead)[0] in printed["scenes"][-1]["text"]
    assert alone and "#" not in alone
    keys = f"\n\n{way}\n" * 20
    played = gm.runs("play", "--journey", "week1.yaml", "--crew", "crew.yaml", "--plain", input=keys).stdout
    assert "word of" in played and "#" not in played and "leads in turn" not in played


def test_week_twos_crew_cards_still_mark_what_the_players_did_not_write(gm):
    gm.write("crew.yaml", "crew: [Ada, {name: Ben, sketch: Tall., role: mender}, Cy]")
    gm.road("week1.yaml", "--legs", 1, "--seed", "1")
    told = {"road": "week1", "crew": {"Ada": "died", "Ben": {"pursuit": "To bury Ada at home"}}}
    gm.write("campaign.yaml", {"crew": "crew.yaml", "journeys": [told]})
    gm.road("week2.yaml", "--after", "campaign.yaml", "--legs", 1, "--seed", "1")
    ben, cy = deck(gm, "week2.yaml")["piles"][-1]["cards"]
    assert (ben["text"], ben["kind"], cy["text"], cy["kind"][-1]) == ("Tall.", "Mender", "", "*")
    assert [entry["label"] for entry in ben["front"][0]["entries"]] == ["Pursuit:", "Bearing*:", "Trade*:"]
    assert cy["front"][0]["entries"][0]["label"] == "Pursuit*:"
