import json
from random import Random

import pytest
import yaml

from tests.benchmarks.improvised import improvised, masked
from wanderer import games, open_game
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.story.world import World
from wanderer.wasteland.cards import parts
from wanderer.wasteland.cards.card import Card, all_cards
from wanderer.wasteland.cards.circumstances import SEASONS
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.cards.lint import prose_flaws
from wanderer.wasteland.cards.sketch import dressed
from wanderer.wasteland.components.terms import KINDS
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.gm.improvising import Improviser

ALONE = "regions: {floe: the frozen coast}\nstandalone: true\n"


def walked(library, seed, prose=True):
    """The events of a campaign played by Enter, and the game at its end."""
    game = Game(games.ruleset("wasteland"), library, prose=prose)
    events = game.begin(seed, Setup(journeys=5))
    while game.question:
        events += game.answer("")
    return events, game


def test_every_part_is_sound(library):
    tables = (parts.all_places, parts.all_people, parts.all_troubles, parts.all_dressings)
    assert [
        said for table in tables for part in table(library).values() for said in part.problems(library)
    ] == []


def test_situations_differ_and_read_cleanly(library):
    cards, rng = list(improvised(library, 300)), Random(0)
    assert len({masked(card, library, rng) for card in cards}) >= 285
    for card in cards[:40]:
        assert card.problems(library) + prose_flaws(card, {}, library) == []
        listed = [way for way in card.ways if not way.opened_by]
        assert any(way.wrongs == "local" for way in listed) and any(
            way.cost and not way.wrongs for way in listed
        )


@pytest.mark.parametrize("region", ["flats", "somebody-elses"])
def test_every_kind_can_be_made_of_parts_that_agree(library, region):
    for season in SEASONS:
        for pile in (*KINDS, "pursuit"):
            maker = Improviser(library, region, season, World(), (), Random(season))
            card = maker.leg(lambda card, pile=pile: pile_of(card) == pile and not card.after)
            tables = (parts.all_troubles, parts.all_places, parts.all_people)
            trouble, place, person = (
                t(library)[id] for t, id in zip(tables, parts.parts_of(card.id), strict=True)
            )
            assert trouble.where in place.tags and trouble.who == person.tag
            for part in (trouble, place, person):
                assert region in (part.regions or [region]) and season in (part.seasons or [season])


def test_two_parts_may_use_one_word_for_different_things(library):
    place = parts.Place(id="p", tags=(), text="A #how# hill.", words={"how": ("bald",)})
    trouble = parts.Trouble(id="t", words={"how": ("slowly",)}, card=Card(title="T", situation="Go #how#."))
    card = parts.assembled(trouble, place, None, Random(0))
    assert masked(card, library, Random(0)) == "A bald hill. Go slowly."


def test_the_example_plays_five_journeys_with_no_built_in_card(library, run):
    assert run("pack", "check", "ashfall").exit_code == 0
    ashfall = games.user_library(["ashfall"])
    events, game = walked(ashfall, "1")
    legs = [event.data["card"] for event in events if event.type == "leg"]
    assert len(game.stage.state.chapters) == 5 and not ashfall.warnings
    assert not set(legs) & set(all_cards(library)) and len(set(legs)) == len(legs)
    assert len(set(legs[:12]) & set(all_cards(ashfall))) >= 4
    assert set(all_party_pursuits(ashfall)) & set(all_party_pursuits(library)) == {"own"}
    assert sum(event.data.get("role") == "arrival" for event in events) >= 5


def test_what_is_dealt_does_not_depend_on_prose(make):
    make("ice", ALONE, cards=("cards", {"title": "The Floe", "situation": "It moves."}))
    library = games.user_library(["ice"])
    told, silent = (walked(library, "2", prose)[1].stage.state for prose in (True, False))
    dealt = [
        {id: when for id, when in state.world.seen.items() if parts.parts_of(id)} for state in (told, silent)
    ]
    assert dealt[0] == dealt[1] and len(dealt[0]) > 30 and told.stores == silent.stores
    assert len(told.chapters) == 5 and "the-floe" in told.world.seen


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "waypoint"])
def test_a_sketch_is_dressed_with_somebody_and_keeps_its_words(library, kind):
    card = dressed(Card(kind=kind, title="The Broken Dam", situation="It leaks."), library)
    assert card.situation == "It leaks." and card.cast["local"].name in card.lines[0].text
    assert card.problems(library) == [] and card.ways[0].wrongs == "local" and card.ways[1].cost
    assert "#matter#" not in json.dumps([way.success for way in card.ways])


def test_its_people_can_be_looked_at_asked_and_remembered(run):
    run("road", "--improvise", "all", "--kinds", "meeting,crossing", "--seed", "3", "-o", "road.yaml")
    with open("road.yaml", encoding="utf-8") as file:
        card = yaml.safe_load(file)["legs"][0]
    name = card["cast"]["local"]["name"].split()[0]
    with open_game(seed=1, journey="road.yaml") as game:
        while game.send("")["question"]["key"] != "way":
            pass
        for line in (f"look at {name}", f"ask {name} about the weather"):
            (event,) = game.send(line)["events"]
            assert event["type"] == "look" and name in event["text"]
        replies = [game.send(card["ways"][0]["id"]), *(game.send("") for _ in range(4))]
    assert any(e["type"] == "memory" and name in e["who"] for reply in replies for e in reply["events"])


@pytest.mark.parametrize(("flag", "count"), [((), 0), (("--improvise", "3"), 3), (("--improvise", "ALL"), 8)])
def test_a_road_has_as_many_as_are_asked_for(run, flag, count):
    legs = yaml.safe_load(run("road", "--seed", "1", "--format", "yaml", *flag).stdout)["legs"]
    assert sum(bool(parts.parts_of(card["id"])) for card in legs) == count


def test_a_road_goes_on_when_the_cards_run_out(run, make):
    make("ice", ALONE)
    text = run("road", "--pack", "ice", "--legs", "40", "--format", "yaml").stdout
    legs = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))["legs"]
    assert len({card["id"] for card in legs}) == 40
    assert "from 0 to 8" in run("road", "--improvise", "9").stderr


def test_the_wronged_come_back_on_a_prepared_road_with_no_card_for_it(run, here):
    run("pack", "new", "moor")
    run("road", "--pack", "moor", "--seed", 1, "-o", "week1.yaml")
    (here / "log.yaml").write_text(
        "journeys: [{road: week1, legs: {1: {result: passed, wronged: the miller, deed: you took her door}}}]"
    )
    piles = json.loads(run("road", "--after", "log.yaml", "--seed", 1, "--format", "json").stdout)["piles"]
    [back] = [card for card in piles[0]["cards"] if "somebody returns" in card["tags"]]
    assert "he miller" in back["text"] and ". the miller" not in back["text"]
    assert any(pile["title"] == "Consequences" for pile in piles)
