import pytest

from wanderer.content.cache import read_entries
from wanderer.engine.library import Term


@pytest.fixture
def big(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **kwargs: tmp_path / "cache")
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


def test_a_damaged_copy_is_ignored(big):
    copy = big.parent / "cache" / "toy-terms"
    copy.write_bytes(copy.read_bytes().replace(b"xxx", b"yyy", 1))
    assert "y" not in read_entries("toy/terms", [big], Term)["old"].text
