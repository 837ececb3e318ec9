import json
import shutil
from random import Random

import pytest

from wanderer import WandererError, games, open_game
from wanderer.content.game_data import Overlay
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.regions import regions_in_force
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.settings import gm_rules

FLOE = "regions: {floe: the frozen coast}\n"
ALONE = FLOE + "standalone: true\n"
BELL = {"id": "bell", "title": "A Bell", "situation": "It smells of #smell#."}


def smell(word):
    return f"format: 1\nkind: grammars\nrules:\n  smell: ['#hint#']\n  hint: [{word}]\n"


def test_a_pack_applies_only_where_it_is_asked_for(run, make):
    rules = "format: 1\nkind: wasteland/gm\nsettings: {road: {legs: 5}}\n"
    run("pack", "add", make("ice", FLOE, cards=("cards", BELL), words=smell("tar"), rules=rules))
    without, beside = games.user_library(), games.user_library(["ice"])
    assert set(all_cards(beside)) == {"bell", *all_cards(without)} and "bell" not in all_cards(without)
    assert (gm_rules(without).road.legs, gm_rules(beside).road.legs) == (8, 5)
    assert regions_in_force(beside) == regions_in_force(without) | {"floe": "on the frozen coast"}
    assert run("roll", "smell", "--pack", "ice").stdout == "tar\n" and run("roll", "smell").exit_code


def test_a_standalone_pack_has_only_its_own_cards_and_regions(make):
    make("ice", ALONE, cards=("cards", BELL | {"regions": ["Floe"]}), words=smell("tar"))
    library = games.user_library(["ice"])
    assert list(all_cards(library)) == ["bell"] and "fog-bell" not in all_threads(library)
    assert list(regions_in_force(library)) == ["floe"] and not library.warnings


def test_two_packs_keep_their_own_of_the_same_id(make):
    thread = {"id": "fog", "facts": {"rung": ["no", "yes"]}}
    later = {"id": "echo", "title": "Echo", "situation": "Again.", "after": "wronged", "follows": "bell:x"}
    later["when"] = {"fog.rung": "yes", "seen": "not bell"}
    for name, word in (("ice", "tar"), ("fen", "peat")):
        make(
            name,
            cards=("cards", BELL | {"thread": "fog"}, later),
            story=("threads", thread),
            words=smell(word),
        )
    library = games.user_library(["ice", "fen"])
    cards = all_cards(library)
    told = [library.expand(cards[id].situation, Random(0)) for id in ("bell", "fen-bell")]
    assert told == ["It smells of tar.", "It smells of peat."] and not library.warnings
    assert [cards[id].thread for id in ("bell", "fen-bell")] == ["fog", "fen-fog"]
    assert cards["fen-echo"].follows == "fen-bell:x" and "fen-fog.rung" in cards["fen-echo"].when
    assert "not fen-bell" in cards["fen-echo"].when["seen"]


def test_a_packs_cards_are_checked_once_and_again_when_edited(make, monkeypatch):
    make("ice", ALONE, cards=("cards", BELL, BELL | {"id": "bad", "regions": ["flow"]}), words=smell("tar"))
    first = games.user_library(["ice"])
    cards = all_cards(first)
    with monkeypatch.context() as patch:
        patch.setattr(Overlay, "lay_entries", None)
        again = games.user_library(["ice"])
        assert all_cards(again) == cards and again.warnings == first.warnings
    assert "Did you mean floe?" in str(first.warnings[0])
    make("ice", ALONE, words="format: 1\nkind: grammars\nrules: {other: [x]}\n")
    again.refresh()
    assert not all_cards(again)


def test_check_gives_every_problem_by_line(run, make):
    cards = ("cards", BELL, BELL | {"id": "b", "situation": "Ice.", "regions": ["flow"]}, {"id": "c"})
    make("ice", FLOE + "standalon: true\ngroups: {tender: Nurses}\n", cards=cards)
    result = run("pack", "check", "ice")
    places = [line.partition(": ")[0][4:] for line in result.stdout.splitlines()]
    assert list(dict.fromkeys(places)) == [
        "pack.yaml:5",
        "pack.yaml:6",
        *(f"cards.yaml:{n}" for n in (4, 5, 6)),
    ]
    assert result.exit_code == 1 and run("pack", "zip", "ice").exit_code == 1


def test_a_save_remembers_its_pack_and_says_when_it_is_missing(run, make, here):
    folder = make("ice", ALONE + "groups: {settlements: Stations}\n")
    with open_game("trip", seed=1, packs=["ice"]) as game:
        told = [game.send("") for _ in range(8)]
    assert "on the frozen coast" in json.dumps(told)
    with open_game("trip") as game:
        assert "Stations" in json.dumps(game.send("sheet " + told[-1]["state"]["crew"][0]["name"]))
    shutil.move(folder, here / "moved")
    with pytest.raises(WandererError, match="needs the pack ice"):
        open_game("trip")
    assert "Journey 1" in run("journal", "trip").stdout
    open_game("trip", packs=["moved"]).close()
    run("pack", "add", "moved")
    open_game("trip").close()
    with pytest.raises(WandererError, match="began without fen"):
        open_game("trip", packs=[make("fen")])


def test_a_group_is_shown_and_typed_by_the_packs_name(make):
    make("ice", "groups: {tenders: the Ice Nurses}\n")
    with open_game(seed=1, packs=["ice"]) as game:
        name = [game.send("") for _ in range(8)][-1]["state"]["crew"][0]["name"]
        reply = game.send(f"set {name} ice nurses barred")
        assert reply["state"]["crew"][0]["standings"]["tenders"] == "barred"
        sheet = json.dumps(game.send(f"sheet {name}")["events"])
    assert "Ice Nurses Barred" in sheet and "Tenders" not in sheet


def test_add_list_and_remove(run, make):
    make("ice", "about: Cold.\n")
    assert run("pack", "add", "./ice").exit_code == 0
    assert "--force" in run("pack", "add", "./ice").stderr
    assert run("pack", "add", "./ice", "--force").exit_code == 0
    assert "Cold." in run("pack", "list").stdout
    assert run("pack", "remove", "ICE").exit_code == 0
    assert "Cold." not in run("pack", "list").stdout
    assert [run("pack", "remove", name).exit_code for name in ("ice", "..", "ashfall")] == [1, 1, 1]
    assert "already exists" in run("pack", "new", "ice").stderr


def test_a_journey_made_with_a_pack_plays_and_exports_without_it(run, make):
    bear = {"id": "bear", "name": "Ice Bear", "band": "common", "hp": 6, "extra_gear": ["gaff"]}
    bear |= dict.fromkeys(("physical_defense", "mental_defense", "movement", "initiative"), 8)
    bear["scores"] = dict.fromkeys(("vigor", "deft", "acuity", "resolve"), 8)
    bear["attacks"] = [{"verb": "mauls", "bonus": 1, "range": 1, "damage": 2}]
    gaff = {"id": "gaff", "name": "Gaff", "group": "convoys", "worth": 1}
    card = BELL | {
        "kind": "trouble",
        "threat": {"adversary": "bear", "opening": "O.", "won": "W.", "lost": "L."},
    }
    manifest = ALONE + "groups: {settlements: Stations}\n"
    files = {"cards": ("cards", card), "foes": ("adversaries", bear), "gear": ("items", gaff)}
    folder = make("ice", manifest, words=smell("tar"), **files)
    made = run("road", "--pack", "ice", "--kinds", "trouble,waypoint", "--seed", "1", "-o", "north.yaml")
    assert made.exit_code == 0, made.stderr
    shutil.rmtree(folder)
    page = run("export", "north.yaml", "--format", "md").stdout
    assert all(words in page for words in ("Ice Bear", "smells of tar", "Stations"))
    with open_game("trip", seed=1, journey="north.yaml") as game:
        told = json.dumps([game.send("") for _ in range(6)])
    with open_game("trip") as game:
        told += json.dumps([game.send("") for _ in range(40)])
    assert "on the frozen coast" in told and "Stations" in told


def test_a_record_remembers_its_pack_and_says_when_it_is_missing(run, make, here):
    folder = make("ice", ALONE, cards=("cards", BELL), words=smell("tar"))
    (here / "weeks").mkdir()
    run("road", "--pack", "ice", "--seed", "1", "-o", "weeks/one.yaml")
    (here / "log.yaml").write_text("format: 1\nkind: wasteland/record\njourneys:\n  - road: weeks/one.yaml\n")
    after = run("road", "--after", "log.yaml", "--format", "yaml").stdout
    assert "region: floe" in after and "id: bell" not in after
    assert run("cards", "--pack", "ice").stdout.split()[0] == "bell"
    shutil.move(folder, here / "moved")
    refused, shown = run("road", "--after", "log.yaml"), run("record", "log.yaml")
    assert (refused.exit_code, shown.exit_code) == (1, 0)
    assert all("needs the pack ice" in result.stderr for result in (refused, shown))
    assert run("road", "--after", "log.yaml", "--pack", "moved").exit_code == 0
