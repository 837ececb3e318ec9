import pytest

from tests.prep.table import Gm
from wanderer import games


@pytest.fixture
def gm(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(games, "user_library", lambda *packs: library)
    return Gm(library)
