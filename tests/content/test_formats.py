import json
from fractions import Fraction as F
from random import Random

import pytest

from wanderer.content.grammar import Expander
from wanderer.content.library import FileLibrary
from wanderer.content.table_files import our_text

OURS = "format: 1\nkind: oracles\ntables:\n"


def foundry(*results, **more):
    return json.dumps({"name": "Loot", "formula": "1d6", "results": results, **more})


def results(path, name, count=200):
    library = FileLibrary(path.parent)
    expander = Expander(library.catalog, Random(1))
    return [expander.result(library.catalog.find(name)) for _ in range(count)]


SAME_TABLE = [
    ("t.yaml", OURS + "  t:\n    dice: d6\n    rows:\n      1-3: Rope\n      4-5: Tar\n      6: No\n"),
    (
        "t.yaml",
        "\ufeffFormat: 1\r\nKIND: Oracles\r\nTables:\r\n"
        "  T:\r\n    1-3: Rope \r\n\r\n    4,5: Tar\r\n    6: No",
    ),
    ("t.yaml", OURS + "  t:\n  - {text: Rope, Weight: 3}\n  -\n  - {text: Tar, weight: 2}\n  - No\n"),
    ("t.yaml", OURS + "  t:\n  - 1-3: Rope\n  - {roll: 4-5, text: Tar}\n  - 6+: No\n"),
    ("t.yml", "[Rope, Rope, Rope, Tar, Tar, No]"),
    ("t.csv", "d6,Result\n1-3,Rope\n4-5,Tar\n6,No\n"),
    ("t.csv", "Loot, by Sam\n\nRoll;Item;\n01–03; Rope;\n;;\n04–05;Tar;\n06;No;\n"),
    ("t.csv", "1-3|Rope\n4-5|Tar\n6|No"),
    ("t.tsv", "Loot\nResult\tWeight\nRope\t1,5\nTar\t1\nNo\t0.5\nTotal\t3\n"),
    ("t.csv", "Rope,3\nTar,2\nNo,1\n"),
    ("t.csv", "min,max,text\n1,3,Rope\n4,5,Tar\n6,6,No\n"),
    ("t.csv", 'name\n"Rope"\nRope\nRope\nTar\nTar\nNo\n'),
    ("t.csv", "Thing,Roll\nRope,1-3\nTar,4-5\nNo,6\n"),
    ("t.txt", "d6 In the shed\n### About it\n1-3 Rope\n4-5 Tar\n6 No\nSource: Sam"),
    ("t.txt", "1. Rope\n2. Rope\n3. Rope\n\n4) Tar\n5) Tar\n6) No"),
    ("t.txt", "In the shed:\n- Rope\n- Rope\n- Rope\n- Tar\n- Tar\n- No"),
    ("t.txt", "In the shed\n\nRope\nRope\nRope\nTar\nTar\nNo\n"),
    (
        "t.md",
        "Prose.\n\n| | |\n|-|-|\n| **d6** | **Find** |\n"
        "| **1-3** | _Rope_ |\n|4-5|[Tar](x)|\n|6|No|\n\n|a|b|\n|-|-|\n|c|d|",
    ),
    ("t.md", "| dice: 1d6;1d6 | R |\n|-|-|\n|1-3;1-6|Rope|\n|4-5;1-6|Tar|\n|6;1-6|No|\n^loot\n"),
    ("t.md", "|d6|Find|d6|Find|\n|-|-|-|-|\n|1-3|Rope|6|No|\n|4-5|Tar|||"),
    ("t.md", "|d6|d6|Find|\n|-|-|-|\n|1-3|1-6|Rope|\n|4-6|1-4|Tar|\n||5-6|No|"),
    ("t.md", "|d6|1-4|5-6|\n|-|-|-|\n|1-3|Rope|Rope|\n|4-6|Tar|No|"),
    ("t.md", "# Shed\n\n1. Rope\n1. Rope\n1. Rope\n1. Tar\n1. **Tar**\n1. No\n"),
    (
        "t.json",
        foundry(
            {"range": [1, 3], "text": "Rope", "type": 0},
            {"range": [4, 5], "name": "", "description": "<p>Tar</p>"},
            {"range": [6, 6], "text": "No", "name": "No", "description": "<p>No</p>"},
        ),
    ),
]


@pytest.mark.parametrize(("name", "text"), SAME_TABLE)
def test_one_table_in_every_form_and_again_once_imported(read, odds, name, text):
    file = read(name, text)
    for each in (file, read("again.yaml", our_text(file))):
        assert each.all_problems() == []
        assert [odds(table) for table in each.tables.values()] == [
            {"Rope": F(1, 2), "Tar": F(1, 3), "No": F(1, 6)}
        ]


@pytest.mark.parametrize(("name", "start"), [("t.yaml", OURS + "  t:\n"), ("t.txt", ""), ("t.csv", "")])
def test_rows_stay_as_typed(put, name, start):
    rows = ["No", "010", "1:30", "3 goblins", "Żaneta", "null"]
    path = put(name, start + "".join(f"{'  - ' if start else ''}{row}\n" for row in rows))
    assert set(results(path, "t")) == set(rows)


def test_foreign_text_is_not_grammar(put):
    row = '<b>Jo & "Al"</b> #x# [a:b] \\'
    assert results(put("t.txt", row + "\x1b\x07"), "t", 1) == [row]


def test_escapes_cannot_make_control_codes(put):
    assert results(put("a.yaml", '- "a\\e[2Jb\\x01"'), "a", 1) == ["a[2Jb"]
    assert results(put("b.json", '{"origin": "a\\u001b\\ud800b"}'), "b", 1) == ["ab"]


def test_rows_without_ranges_follow_the_curve(read, odds):
    file = read("t.yaml", OURS + "  t: {dice: 2d2, rows: [a, b, c]}")
    assert odds(file.tables["t"]) == {"a": F(1, 4), "b": F(1, 2), "c": F(1, 4)}


def test_gaps_and_overlaps_are_named_and_usable(read, odds):
    file = read("t.txt", "d10 T\n1-4 a\n4-6 b\n9-10 c\n")
    assert [(p.line, p.mild) for p in file.all_problems()] == [(3, True), (4, True)]
    assert "two rows for 4" in str(file.all_problems()[0]) and "no row for 7-8" in str(file.all_problems()[1])
    assert odds(file.tables["t"]) == {"a": F(1, 2), "b": F(1, 4), "c": F(1, 4)}


@pytest.mark.parametrize("row", ["Roll twice", "Roll two more times, ignoring this result", "{again: 2}"])
def test_roll_twice(put, row):
    path = put("t.yaml", OURS + f"  t:\n  - a\n  - b\n  - {row}\n")
    assert set(results(path, "t")) == {"a", "b", "a; b", "b; a"}


def test_a_deck_deals_every_row_before_any_repeats(put):
    rows = [{"range": [n, n], "text": str(n)} for n in range(1, 7)]
    dealt = results(put("t.json", foundry(*rows, replacement=False)), "t", 12)
    assert sorted(dealt[:6]) == sorted(dealt[6:]) == list("123456")


def test_foundry_rolls_links_and_credit(put, read):
    text = "[[/r 2d1]] @UUID[Actor.x]{Wolves} &amp; pups"
    linked = {"range": [1, 6], "text": "Den Size", "documentCollection": "RollTable"}
    file = read("t.json", foundry({"range": [1, 6], "text": text}, linked, description="<p>By Sam</p>"))
    assert results(put("den size.txt", "large"), "t", 1) == ["2 Wolves & pups; large"]
    assert "credit: By Sam" in our_text(file)


def test_markdown_columns_ids_and_nested_rolls(put, read, odds):
    note = (
        "---\nlicense: CC0\n---\n## Sky\n|d2|Spring|Winter|\n|-|-|-|\n|1|mild|raw|\n|2|wet|raw|\n\n"
        "## Beasts\n|Near|Far|Result|\n|-|-|-|\n|1-3|1|hare|\n|4|2-4|bear|\n\n"
        "|dice: 1d1|Omen|\n|-|-|\n"
        "|1|`dice: 2d1` {red|red} `dice: [[Other Note#^birds]]` `dice: [[Gone#^x]]`|\n\n^omen"
    )
    file = read("note.md", note)
    assert list(file.tables) == ["sky", "sky/spring", "sky/winter", "beasts/near", "beasts/far", "omen"]
    assert odds(file.tables["sky"]) == {
        "Spring: mild; Winter: raw": F(1, 2),
        "Spring: wet; Winter: raw": F(1, 2),
    }
    assert odds(file.tables["beasts/far"]) == {"hare": F(1, 4), "bear": F(3, 4)}
    assert file.credit == "license: CC0"
    assert results(put("Other Note.md", "- crows\n^birds"), "omen", 1) == ["2 red crows [x]"]


@pytest.mark.parametrize("old", [True, False])
def test_datasworn(put, read, old):
    def id(name):
        return f"pack/oracles/core/{name}" if old else f"oracle_rollable:pack/core/{name}"

    def row(low, high, text, **more):
        span = {"min": low, "max": high}
        return {"text": text, **(span if old else {"roll": span if low else None}), **more}

    link = f"[Verb]({'id:' if old else ''}{id('verb')})"
    rows = [
        row(1, 1, f"__See__ {link}"),
        row(2, 2, f"{link}!", oracle_rolls=[{"oracle": id("verb"), "auto": True}]),
        row(3, 3, "x", template={"text": f"To {{{{text{':' if old else '>'}{id('verb')}}}}}"}),
        row(None, None, "never"),
    ]
    tables = {
        "verb": {"_id": id("verb"), "dice": "1d100", "rows": [row(1, 100, "Dig")]},
        "deed": {"_id": id("deed"), "dice": "1d3", "rows": rows, "_source": {"license": "NC"}},
    }
    body = {"datasworn_version": "0", "authors": [{"name": "Sam"}], "license": "BY", "oracles": tables}
    assert set(results(put("pack.json", json.dumps(body)), id("deed"))) == {"See Verb", "Dig!", "To Dig"}
    written = our_text(read("pack.json", json.dumps(body)))
    assert "credit: Sam, BY" in written and "credit: NC" in written


def test_tracery_keeps_its_own_names_spaces_and_repeats(put):
    put("other.json", '{"origin": "#crop#", "crop": "kelp"}')
    path = put("mine.json", '{"origin": "#crop##Crop##n##n#", "crop": ["", " a"], "Crop": "B", "n": [1, 2]}')
    assert {"B11", " aB12"} <= set(results(path, "mine"))
    assert "kelp" not in results(path, "crop")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.txt", "café".encode("cp1252"), "not UTF-8"),
        ("t.txt", "cafe".encode("utf-16-le"), "--encoding"),
        ("t.txt", b"x" * 16_000_001, "limit of 16 MB"),
        ("t.yaml", "[" * 100, "limit of 40 levels"),
        ("t.json", "[" * 100_000, "limit of 40 levels"),
        ("t.json", "[" * 50 + "]" * 50, "limit of 40 levels"),
        (
            "t.yaml",
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "Aliases",
        ),
        ("t.yaml", "datasworn_version: 0.1.0\n", "compiled JSON"),
        ("t.yaml", "format: 2\nkind: oracles\n", "newer wanderer"),
        ("t.yaml", OURS + "  t: {dice: 900d900, rows: {1: a}}", "limit for a table"),
        ("t.yaml", OURS + "  t:\n  - Warning: wolves", "put it in quotes"),
        ("t.yaml", OURS + "  t: [Roll twice]", "no row that gives a result"),
        ("t.json", '{"origin": []}', "no choices"),
        ("t.json", '{\n"a": "b",\n}', "t.json:3: This is not valid JSON"),
        ("t.json", '{"formula": "d6", "results": [{"range": "x"}]}', "range"),
        ("t.csv", 'd6,Result\n1,"a\n2,b\n3,c\n', "quotation mark"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause(read, name, text, message):
    file = read(name, text)
    assert not file.tables and message in "\n".join(map(str, file.problems))


@pytest.mark.parametrize("seed", range(4))
def test_damaged_files_give_tables_or_messages(read, seed):
    rng = Random(seed)
    for name, text in SAME_TABLE * 4:
        for _ in range(3):
            at = rng.randrange(len(text))
            text = (
                text[:at]
                + rng.choice(["", "\n", *'|,;:-#"[{0 ', "d6", "1"])
                + text[at + rng.randrange(6) :]
                + " "
            )
        file = read(name, text)
        assert len(read("again.yaml", our_text(file)).tables) == len(file.tables), text
