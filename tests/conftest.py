import pytest

from wanderer.content.library import FileLibrary


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real data folder."""
    monkeypatch.setenv("WANDERER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def library():
    return FileLibrary()
