"""Tables as people paste and save them: the right odds, and a warning wherever they could be other."""

import json
from collections import Counter
from pathlib import Path

import pytest

from wanderer.content.table_files import our_text

CASES = Path(__file__).parent / "cases"
FATE = ["riot", "jeers", "boos", "mutters", "silence", "nods", "claps", "cheers", "ovation"]
BITS, MARKS = ("chalk", "twine", "a spoon"), ("A scar", "A squint", "A limp")


def shares(table, odds, wanted):
    total = sum(wanted.values())
    return odds(table) == pytest.approx({text: share / total for text, share in wanted.items()}, abs=1e-4)


def warned(file, words):
    """Of what is asked, or of nothing if nothing is."""
    told = "\n".join(map(str, file.all_problems()))
    return words in told if words else not told


def foundry(*texts):
    results = [{"range": [1, 1], "description": text} for text in texts]
    return json.dumps({"formula": "1d1", "results": results})


@pytest.mark.parametrize(
    ("name", "wanted", "warning"),
    [
        (
            "cellar.txt",
            {
                "A barrel that hums when anyone speaks the miller's name.": 1,
                "Six left boots, all the same size, stuffed with lavender.": 1,
                "A ladder that goes up into solid stone, worn smooth by use.": 1,
                "A cat flap in the floor.": 1,
            },
            "",
        ),
        ("bridge.txt", {"The bridge holds.": 70, "A plank drops away.": 25, "The ropes part.": 5}, ""),
        ("mood.md", dict(zip(FATE, [1, 4, 10, 16, 19, 16, 10, 4, 1], strict=True)), ""),
        ("chest.json", {"A tin box; with buttons": 1, "A tin box; with teeth": 1}, ""),
        ("road.csv", {"Mud": 6, "Ruts": 3, "Gravel": 2, "Paving": 1}, '"09-Jul" as the range 7-9'),
        ("drinks.md", {"small beer": 8, "cider": 1, "brandy": 1}, ""),
        ("purse.md", {"lint": 6, "a ruby": 1}, '4: purse leaves out this row, as "7-,9"'),
        ("Tomb.md", {"A cold niche": 1, "Ghoul": 1}, ""),
        ("loot.csv", {"A": 1000, "B": 1500, "C": 900}, '3: loot takes the weight "1,500" as 1500'),
        ("finds.csv", {"Nail": 3, "Dog": 2, "Tar": 1}, "6: finds has an empty result for 5"),
        ("finds.md", {"a": 1, "c": 3}, ""),
        ("foes.txt", {"2 wolves": 1, "3 goblins": 1, "4 rats": 1}, ""),
    ],
)
def test_odds_of_a_case(read, odds, run, name, wanted, warning):
    file = read(name, (CASES / name).read_bytes())
    (table,) = file.tables.values()
    assert shares(table, odds, wanted) and warned(file, warning)
    assert warning in run("roll", CASES / name).stderr


@pytest.mark.parametrize(
    ("name", "table", "wanted"),
    [
        ("Harbor.md", "job", {"Unload eels", "Unload slate"}),
        ("Pack.md", "find", {f"A satchel: {one}, {two}" for one in BITS for two in BITS}),
        ("Marsh.md", "sound", {"peeper", "bullfrog", "silence"}),
        ("luck.json", "start", {"lucky"}),
        (
            "fall.json",
            "fall",
            {f"You slide {n} yards." for n in range(5)} | {f"You lose {n}0 coins." for n in range(2, 6)},
        ),
        ("marks.txt", "marks", {*MARKS, *(f"{a}; {b}" for a in MARKS for b in MARKS if a != b)}),
        ("duel.json", "origin", {"Then she drew."}),
        ("hills.json", "o/track", {"Prints: hare"}),
        ("sheet.csv", "hats", {"Look: Tall; Kind: Cap", "Look: Wet; Kind: Hood"}),
        ("sheet.csv", "boots", {"Look: Split; Kind: Clog", "Look: New; Kind: Wader"}),
    ],
)
def test_results_of_a_case_and_again_once_imported(run, name, table, wanted):
    (imported,) = Path(
        run("tables", "import", CASES / name).stderr.split("Wrote ")[1].strip()
    ).parent.iterdir()
    for path in (CASES / name, imported):
        result = run("roll", path, "--table", table, "-n", 200, "--seed", 1)
        assert (set(result.stdout.splitlines()), result.stderr) == (wanted, "")


@pytest.mark.parametrize(
    ("name", "text", "wanted", "warning"),
    [
        ("t.txt", "1 ogre\n2 wolves\n3 rats", {"ogre": 1, "wolves": 1, "rats": 1}, "as rolls"),
        (
            "t.txt",
            "d2\n1 a pit, some\n30 feet deep\n2 b",
            {"a pit, some 30 feet deep": 1, "b": 1},
            'joins "30',
        ),
        ("t.txt", "1. one-\neyed cat\n2. b\nCrow", {"one-eyed cat": 1, "b Crow": 1}, 'joins "Crow"'),
        ("t.txt", "d2 T\n1 a\n2 b\n\nPage nine", {"a": 1, "b": 1}, "5: t leaves out this line"),
        ("t.txt", "Mood (2dF)\n−2 a\n-1 to 1 b\n+2 c", {"a": 1, "b": 7, "c": 1}, ""),
        ("t.txt", "1 ox\n\n5 rats\n\nOwl\n\n1 elk", {"1 ox": 1, "5 rats": 1, "Owl": 1, "1 elk": 1}, ""),
        ("t.txt", "2d2 Moods\na\nb\nc", {"a": 1, "b": 2, "c": 1}, ""),
        ("t.txt", "a (75%)\nb (25%)", {"a": 3, "b": 1}, ""),
        ("t.txt", "75% a\n50% b", {"75% a": 1, "50% b": 1}, "come to 125"),
        ("t.md", "- a\n- b ^3", {"a": 1, "b": 3}, ""),
        ("t.md", "|d10|R|\n|-|-|\n|1-6|a|\n|7-|b|\n|10|c|", {"a": 6, "b": 1, "c": 1}, "no start"),
        ("t.md", "|2d6r1|R|\n|-|-|\n|1|a|\n|2|b|", {"a": 1, "b": 1}, 'dice in "2d6r1"'),
        ("t.md", "%%\n- x\n%%\n- [ ] a[^1] <!-- b -->\n- [[x|c]] ![p](p.png)", {"a": 1, "c": 1}, ""),
        ("t.md", "- a `dice: #npc`\n- b `= this.x`", {"a #npc": 1, "b": 1}, "cannot work out `dice: #npc`"),
        ("t.csv", "Item,Chance\na,common\nb,rare", {"a; common": 1, "b; rare": 1}, "not as weights"),
        ("t.csv", "Item;Weight\na;1.500\nb;1", {"a": 1.5, "b": 1}, '"1.500" as 1.5'),
        ("t.csv", "Item;Weight\na;1 500\nb;1.000,0", {"a": 3, "b": 2}, ""),
        ("t.csv", "1/2/2024,a\n2024-03-04,b\n5,c", {"a": 2, "b": 2, "c": 1}, "as the range 3-4"),
        ("t.csv", "d6,R\n02. Mrz,a\n03. Mai,b\n6,c", {"c": 1}, '"02. Mrz" is no range'),
        ("t.csv", "Day,Note\n06-Jan,a\n09-Mar,b", {"06-Jan: a": 1, "09-Mar: b": 1}, ""),
        ("t.csv", "d4,R\n1-2,a\n\nd4,R\n3-4,b", {"a": 1, "b": 1}, ""),
        (
            "t.json",
            foundry("[[/r 2d1]]{2d1 days} or [[1d1[fire]]]{hour}"),
            {"#2d1# days or #1d1# hour": 1},
            "",
        ),
        ("t.json", foundry("Lose [[/r 1d6+@str]]{a few}."), {"Lose a few.": 1}, "cannot work out [[/r"),
        ("t.json", foundry("a @UUID[Actor.x1] &amp;Reference[prone]"), {"a prone": 1}, "@UUID[Actor.x1]"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_others_of_the_same_kinds(read, odds, name, text, wanted, warning):
    file = read(name, text)
    assert shares(file.tables["t"], odds, wanted) and warned(file, warning)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "Hats\n1. cap\n2. hood\n\nBoots\n1. clog\n2. wader"),
        ("t.txt", "d2 Hats\n1 cap\n2 hood\nd2 Boots\n1 clog\n2 wader"),
        ("t.txt", "Hats:\ncap\nhood\n\nBoots:\nclog\nwader"),
        ("t.csv", "d2,Hats\n1,cap\n2,hood\nd2,Boots\n1,clog\n2,wader"),
        ("t.csv", "Hats\nItem,Weight\ncap,1\nhood,1\n\nBoots\nItem,Weight\nclog,2\nwader,2"),
        ("t.csv", "Hats:,\ncap,\nhood,\n,\nBoots:,\nclog,\nwader,"),
    ],
)
def test_stacked_tables(read, name, text):
    file = read(name, text)
    found = {key: table.rows for key, table in file.tables.items()}
    assert found == {"hats": ["cap", "hood"], "boots": ["clog", "wader"]} and warned(file, "")


@pytest.mark.parametrize(
    ("row", "again"),
    [
        ("Re-roll.", 1),
        ("(Roll again)", 1),
        ("Roll on this table twice and use both results", 2),
        ("Roll 2x, rerolling duplicates", 2),
        ("Roll three more times; ignore anything that does not fit", 3),
        ("Roll twice and take the higher", 0),
        ("Roll again on the Treasure table", 0),
        ("Roll again and add 10", 0),
        ("Roll of parchment", 0),
    ],
)
def test_ways_to_say_roll_again(read, row, again):
    assert read("t.txt", f"a\nb\n{row}").tables["t"].again.get(2, 0) == again


@pytest.mark.parametrize(("duplicates", "doubles"), [("reroll", False), ("keep", True)])
@pytest.mark.parametrize("oracle", [None, "oracle_rollable:p/b"])
def test_datasworn_duplicates(run, read, oracle, duplicates, doubles):
    rolls = [{"oracle": oracle, "auto": True, "duplicates": duplicates, "number_of_rolls": 2}]
    rows = [{"min": n, "max": n, "text": text} for n, text in ((1, "x"), (2, "y"))]
    twice = {"min": 3, "max": 3, "oracle_rolls": rolls}
    tables = [
        {"_id": "oracle_rollable:p/a", "dice": "1d3", "rows": [*rows, twice]},
        {"_id": "oracle_rollable:p/b", "dice": "1d2", "rows": rows},
    ]
    read("p.yaml", our_text(read("p.json", json.dumps({"datasworn_version": "0", "oracles": tables}))))
    said = run("roll", "p/a", "-n", 100, "--seed", 1).stdout.splitlines()
    assert {max(Counter(line).values()) > 1 for line in said if len(line) > 1} == {False, doubles}


ITEM = {"name": "Axe", "type": "weapon", "img": "a.png", "system": {"price": {"value": 1}}, "flags": {}}


@pytest.mark.parametrize(
    ("name", "text", "called"),
    [
        ("boats.txt", (CASES / "boats.txt").read_text(), "Perchance"),
        ("t.txt", "Table: Boat\n2:a [@Hull]\n\nTable: Hull\npunt\n", "Inspiration Pad"),
        ("t.json", json.dumps(ITEM), "Foundry Item"),
        ("t.json", json.dumps([ITEM | {"items": []}] * 3), "Foundry Actor"),
        ("t.xlsx", b"PK\3\4\x14\0\xff", "zip"),
        ("t.pdf", b"%PDF-1.4\n", "PDF"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_other_formats_are_refused_by_name_in_one_line(run, put, name, text, called):
    for command in (["roll"], ["tables", "import"]):
        result = run(*command, put(name, text))
        (line,) = result.stderr.splitlines()
        assert (result.exit_code, result.stdout, called in line) == (1, "", True)


def test_a_grammar_may_use_foundrys_words(run, put):
    path = put("g.json", '{"origin": "#formula#", "formula": ["#results#"], "results": ["salt"]}')
    assert run("roll", path).stdout == "salt\n"
