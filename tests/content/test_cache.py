import pytest
from msgspec import defstruct
from msgspec.inspect import type_info

from wanderer import games
from wanderer.content.cache import read_entries
from wanderer.engine.library import Record, Term


@pytest.fixture
def big(tmp_path, monkeypatch):
    monkeypatch.delenv("WANDERER_CACHE")
    path = tmp_path / "terms.yaml"
    path.write_text(f"entries:\n  - {{id: old, text: {'x' * 100_000}}}\n")
    assert list(read_entries("toy/terms", [path], Term)) == ["old"]
    return path


def test_a_second_read_does_not_parse(big, monkeypatch):
    monkeypatch.setattr("wanderer.content.cache.read_document", None)
    assert read_entries("toy/terms", [big], Term)["old"] == Term("old", "x" * 100_000)


def test_an_edit_of_the_same_size_is_seen(big):
    big.write_text(big.read_text().replace("old", "new"))
    assert list(read_entries("toy/terms", [big], Term)) == ["new"]


def test_a_damaged_copy_is_ignored(big, home):
    copy = home / "cache" / "toy-terms"
    copy.write_bytes(copy.read_bytes().replace(b"xxx", b"yyy", 1))
    assert "y" not in read_entries("toy/terms", [big], Term)["old"].text


def test_a_changed_default_is_seen_however_deep_it_lies(big):
    def card(default):
        foes = defstruct("Foes", [("size", str, default)], bases=(Record,))
        return defstruct("Card", [("id", str), ("text", str), ("foes", foes)], bases=(Record,))

    big.write_text(big.read_text().replace("id: old", "id: old, foes: {size: few}"))
    for default in ("few", "many"):
        assert read_entries("toy/cards", [big], card(default))["old"].foes.size == "few"


@pytest.mark.parametrize("rules", games.RULES)
def test_no_shape_holds_an_address(rules):
    """A lambda as a default would change the seal in each process, and every start-up would parse again."""
    for schema in games.ruleset(rules).content.values():
        assert " at 0x" not in repr(type_info(schema))
