import pytest

from tests.play.toy_table import seat


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    seat(monkeypatch.setattr)
