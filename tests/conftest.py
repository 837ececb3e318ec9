import os
import tempfile

import pytest

from wanderer.content.library import FileLibrary

# Set on import, since some test modules load the cards as they are collected.
_CACHE = tempfile.TemporaryDirectory()
os.environ["WANDERER_CACHE"] = _CACHE.name


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real data folder."""
    monkeypatch.setenv("WANDERER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def library():
    return FileLibrary()
