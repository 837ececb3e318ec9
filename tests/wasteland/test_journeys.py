"""Journey files: those that ship, and mistakes in one's own."""

import pytest
from msgspec.structs import replace

from tests.random_play import play_randomly
from tests.wasteland.support import LIBRARY, SHIPPED, card
from wanderer.content.files import document_text
from wanderer.content.folders import built_in
from wanderer.engine.errors import BadFile
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.games import load
from wanderer.wasteland.cards.journey_file import JourneyFile, Pressure
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.ruleset import RULESET

READY = [
    path
    for path in sorted(built_in("journeys").glob("*.yaml"))
    if "kind: wasteland/" in path.read_text("utf-8")
]
CARDS = tuple(card(id=f"river-{number}") for number in range(6))
ROAD = JourneyFile("Six Rivers", legs=CARDS, count=3)
DECK = JourneyFile("Some Rivers", deck=CARDS, deal=3, pinned=("river-4",))


def begun(file, seed="test"):
    game = Game(RULESET, LIBRARY)
    return game, game.begin(seed, Setup(ready_crew(LIBRARY, 4), file))


def walked(file, *answers, seed="test"):
    game, events = begun(file, seed)
    for answer in answers:
        events += game.answer(answer)
    while game.question:
        events += game.answer("")
    return [event.data["card"] for event in events if event.type == "leg"]


@pytest.mark.parametrize("path", READY, ids=lambda path: path.stem)
def test_each_ready_journey_plays_to_its_end(path):
    game, file = load(path, "journey", None, SHIPPED)
    for size in (1, 4):
        setup = Setup(game.random_crew(SHIPPED, "crew", size), file)
        events = play_randomly(game, SHIPPED, size, replace(setup, journeys=1), reload_every=25)
        assert {"arrival", "crew_lost"} & {event.type for event in events}


def test_a_fixed_road_is_walked_as_written_and_pace_moves_it_by_one():
    ids = [one.id for one in CARDS]
    assert walked(ROAD) == ids
    assert walked(replace(ROAD, pinned=("river-5",)), "fast") == [*ids[:4], "river-5"]
    assert walked(replace(ROAD, spare=(card(id="extra"),)), "careful") == [*ids[:5], "extra", "river-5"]


def test_a_deck_is_dealt_by_the_seed_with_its_pinned_cards():
    roads = [walked(DECK, seed=seed) for seed in "aabc"]
    assert all(len(set(road)) == 3 and "river-4" in road for road in roads)
    assert roads[0] == roads[1] and len(set(map(tuple, roads))) > 1


def test_a_pressure_overrides_only_what_it_gives():
    pressures = (Pressure("easy"), Pressure("hard", deal=5, count=4, spare_days=0, stores_a_head=2))
    for answer, expected in (("", (3, 2, 1, 28)), ("hard", (5, 4, 0, 8))):
        game, _ = begun(replace(DECK, count=2, spare_days=1, pressures=pressures))
        game.answer(answer)
        state = game.stage.state
        assert (
            len(state.this_journey.stops),
            state.this_journey.count,
            state.this_journey.spare_days,
            state.stores,
        ) == expected


def test_a_hidden_count_shows_nowhere_until_arrival():
    def everything_shown(count):
        game, events = begun(replace(ROAD, count=count, hide_count=True))
        game.stage.state.asking = ["arrival"]
        shown = []
        while game.question.key != "arrive":
            looked = game.run(next(command for command in RULESET.commands if command.name == "road"), "")
            shown += [[(e.text, e.why, e.data) for e in (*events, *looked)], game.question.prompt]
            shown += [tell(game.stage) for tell in (RULESET.view, RULESET.status, RULESET.recap)]
            events = game.answer("")
        assert game.answer("")[0].data["count"] == count
        return shown

    assert everything_shown(2) == everything_shown(6)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (JourneyFile("Empty"), "exactly one"),
        (replace(ROAD, deck=(card(),)), "exactly one"),
        (replace(ROAD, count=7), "cannot be met in 6"),
        (replace(DECK, deal=7), "deck of 6"),
        (replace(DECK, pressures=(Pressure("hard", count=4),)), "cannot be met in 3"),
        (replace(DECK, pressures=(Pressure("hard"), Pressure("Hard"))), "id of its own"),
        (replace(ROAD, spare=CARDS[:1]), "Two cards have the id river-0"),
        (replace(ROAD, pinned=("lake",)), "lake, which is no card"),
        (replace(ROAD, consequences=(card(),)), "needs after"),
        (replace(ROAD, spare=(card(after="helped"),)), "belongs under consequences"),
        (replace(ROAD, spare=(card(beats=()),)), "three beats"),
        (replace(ROAD, spare=(card(kind="trouble"),)), "needs a threat"),
        (replace(ROAD, spare=(card(situation="A #no_such_rule#."),)), "no_such_rule"),
        (replace(ROAD, spare=(card(ways=(replace(card().ways[0], id="score"),)),)), "a word the game uses"),
        (JourneyFile("Long", legs=tuple(card(id=f"r{n}") for n in range(41))), "limit of 40"),
    ],
)
def test_a_bad_file_is_told_what_is_wrong(tmp_path, file, reason):
    (path := tmp_path / "bad.yaml").write_text(document_text("wasteland/journey", file), encoding="utf-8")
    with pytest.raises(BadFile, match=reason):
        load(path, "journey", None, SHIPPED)
