from random import Random

import pytest

from wanderer.content import yes_no
from wanderer.content.copies import copies
from wanderer.content.library import FileLibrary, our_table_files
from wanderer.content.rolling import roll_named
from wanderer.content.table import slug
from wanderer.engine.errors import BadFile, WandererError
from wanderer.story.proofreading import flaws
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.components.items import all_items, items_with
from wanderer.wasteland.settings import Gm

ITEMS = "format: 1\nkind: wasteland/items\n"
CARDS = "format: 1\nkind: wasteland/cards\n"
RULES = "format: 1\nkind: grammars\nrules:\n"
INSPIRATION = ["people", "places", "weather", "rumors", "finds", "complications"]


@pytest.fixture
def mine(home):
    return FileLibrary(home / "tables")


@pytest.fixture(scope="module")
def card(library):
    """The id of one of our cards, and the text of a file that holds it."""
    id = next(
        id for id, card in all_cards(library).items() if not (card.regions or card.seasons or card.after)
    )
    return id, *copies(f"wasteland/cards/{id}").values()


def warned(library):
    return "\n".join(map(str, library.warnings))


def test_entries_are_added_and_replaced_and_a_bad_one_hides_no_other(put, mine, library):
    put(
        "deep/any name.YML",
        ITEMS + "entries:\n- {ID: Rope, name: Cable, group: Convoys, worth: +2}\n"
        "- {id: tent, name: Tent, group: convoys, worth: lots}\n"
        "- id: lantern\n  name: Lamp #fowl# oil\n  group: convoys\n  worth: 1\n"
        "- {id: kite, name: Kite, group: convoys, worth: 1}\n",
    )
    put("broken.yaml", ITEMS + "entries: [")
    items, ours = all_items(mine), all_items(library)
    assert (items["rope"].name, items["rope"].worth, items["kite"].name) == ("Cable", 2, "Kite")
    assert (items["tent"], items["lantern"]) == (ours["tent"], ours["lantern"])
    assert sorted(problem.line for problem in mine.warnings) == [4, 5, 7]


def test_a_card_that_fails_its_own_checks_is_skipped(put, mine, card, library):
    id, text = card
    put("good.yaml", text.replace(f"id: {id}", "id: good"))
    put("bad.yaml", text.replace("    ways:", '    lesson: "#fwol#"\n    ways:'))
    assert all_cards(mine)[id] == all_cards(library)[id] and "good" in all_cards(mine)
    assert "bad.yaml:4" in warned(mine) and "Did you mean fowl?" in warned(mine)


def test_cards_can_be_removed_but_not_the_last_nor_an_item(put, mine, card):
    id, text = card
    put("a.yaml", CARDS + f"remove: [{id.upper()}, {id}x]")
    put("b.yaml", CARDS + "remove: all")
    put("c.yaml", ITEMS + "remove: [rope]")
    assert id not in all_cards(mine) and len(all_cards(mine)) > 100 and "rope" in all_items(mine)
    assert all(said in warned(mine) for said in (f"Did you mean {id}?", "Nothing is removed", "none can be"))
    put("d.yaml", text.replace(f"id: {id}", "id: own").replace("    needs:", "    #"))
    mine.refresh()
    assert list(all_cards(mine)) == ["own"]


def test_settings_merge_key_by_key(put, mine, library):
    put("gm.yaml", "kind: wasteland/gm\nsettings:\n  Show Odds: yes\n  road:\n    forks: 1\n    legz: 3\n")
    gm, ours = mine.settings("wasteland/gm", Gm), library.settings("wasteland/gm", Gm)
    assert (gm.show_odds, gm.road.forks, gm.road.legs, gm.crews) == (True, 1, ours.road.legs, ours.crews)
    assert "gm.yaml:6: Unknown field legz. Did you mean legs?" in warned(mine)


def test_a_kind_that_does_not_exist_is_told(put, mine):
    put("x.yaml", "kind: wasteland/item\nentries: []")
    all_items(mine)
    assert "Did you mean wasteland/items?" in warned(mine)


def test_our_rules_call_the_users_and_tables_and_grammars_call_each_other(put, mine):
    put("names.yaml", RULES + '  surname: "#clan#"\n  name_she: Al\n  name_he: Al\n  hue: red')
    put("t.yaml", 'kind: oracles\ntables:\n  clan: ["Mac#hue#"]')
    put("sub/Weather.csv", "1-6,Frogs")
    assert mine.expand("#stranger#: #weather#", Random(1)) == "Al Macred: Frogs"


@pytest.mark.parametrize("rule", ["#surname#", "#nothing#", "#own#", "#surname##surname#x"])
def test_a_broken_override_gives_way_to_ours(put, mine, library, rule):
    put("names.yaml", RULES + f'  surname: "{rule}"\n  own: "#own#"\n  crop: kelp')
    for seed in range(2):
        name, crop = mine.expand("#surname# #crop#", Random(seed)).split()
        assert name in library.catalog.find("surname").rows and crop == "kelp"
    assert len(mine.warnings) == 1 and "names.yaml:4: surname failed" in warned(mine)


def test_a_broken_table_of_the_users_own_never_stops_a_line(put, mine):
    put("names.yaml", RULES + '  odd_bird: "#nothing#"')
    assert mine.expand("an #odd_bird#", Random(1)) == "an odd bird"
    with pytest.raises(BadFile, match="Did you mean fowl"):
        mine.expand("#fowls#", Random(1))


def test_foreign_files_are_not_read_until_wanted(put, mine):
    put("huge.json", "{ not JSON")
    put("notes.md", b"\xff")
    assert mine.expand("#stranger# #2d6#", Random(1)) and all_items(mine) and not mine.warnings
    assert mine.expand("#anything.or(no)#", Random(1)) == "no" and len(mine.warnings) == 2


def test_refresh_sees_edits_and_keeps_what_is_unchanged(put, mine):
    items = all_items(mine)
    mine.refresh()
    assert all_items(mine) is items
    for word in ("kelp", "moss"):
        path = put("crop.txt", word)
        mine.refresh()
        assert mine.expand("#crop#", Random(1)) == word
    path.unlink()
    mine.refresh()
    assert mine.expand("#crop#", Random(1)) not in ("kelp", "moss")


def test_what_is_cached_by_table_from_a_table_is_kept_until_the_table_is_edited(put, mine, library):
    lamps = items_with(all_items(mine), ("notices",))
    mine.refresh()
    assert items_with(all_items(mine), ("notices",)) is lamps and "jar" not in lamps
    put(
        "jar.yaml",
        ITEMS + "entries: [{id: jar, name: Firefly Jar, group: settlements, worth: 1, notices: 1}]",
    )
    mine.refresh()
    assert set(items_with(all_items(mine), ("notices",))) == {*lamps, "jar"}
    assert set(items_with(all_items(library), ("notices",))) == set(lamps)


def test_our_tables_load_and_read_cleanly(library):
    assert [problem for file in our_table_files() for problem in file.all_problems()] == []
    names = [slug(name) for file in our_table_files() for name in file.tables]
    assert len(names) == len(set(names))
    for name in (*INSPIRATION, *(f"fantasy-{name}" for name in INSPIRATION)):
        rows = library.catalog.find(name).rows
        assert len(set(rows)) >= 30
        assert [flaw for row in rows for flaw in flaws(library.expand(row, Random(1)))] == []


def test_roll_named(library):
    assert roll_named(library, "3d1 + 1", Random(1)) == "4"
    assert roll_named(library, "Fantasy Weather", Random(1)) in library.catalog.find("fantasy-weather").rows
    for what, message in (("rumours", "Did you mean rumors"), ("#[]", "Roll what"), ("5000d6", "limit")):
        with pytest.raises(WandererError, match=message):
            roll_named(library, what, Random(1))


@pytest.mark.parametrize(("odds", "chance"), list(zip(yes_no.ODDS, (10, 25, 50, 75, 90), strict=True)))
def test_the_oracle_over_every_face(library, odds, chance):
    class Face(Random):
        def randint(self, low, high):
            return self.face

    rng, answers = Face(1), []
    for rng.face in range(1, 101):
        answers.append(yes_no.ask(library, odds.upper(), rng))
    starts = ("Yes", "Yes, and", "Yes, but", "No, but", "No, and")
    fifths = [chance // 5] * 2 + [(100 - chance) // 5] * 2
    assert [sum(answer.startswith(start) for answer in answers) for start in starts] == [chance, *fifths]
    assert sum("Twist: " in answer for answer in answers) == 10
    assert [flaw for answer in answers for flaw in flaws(answer)] == []
