import gc
import os
import sys
import tempfile

import pytest

from wanderer.content.library import FileLibrary

# Set on import, since some test modules load the cards as they are collected.
_CACHE = tempfile.TemporaryDirectory()
os.environ["WANDERER_CACHE"] = _CACHE.name
if sys.dont_write_bytecode:
    # Or each process that a test starts would compile the whole program again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("PYTHONPYCACHEPREFIX", os.path.join(_CACHE.name, "bytecode"))
# As the command does.
gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real data folder."""
    monkeypatch.setenv("WANDERER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def library():
    return FileLibrary()
