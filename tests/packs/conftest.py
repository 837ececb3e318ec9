import json

import pytest
from click.testing import CliRunner

from wanderer.cli import main


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


@pytest.fixture
def run():
    def invoke(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return invoke


@pytest.fixture
def make(here):
    """Write a pack. Each file is given by its stem, as its kind and its entries, or as a whole text."""

    def write(name, manifest="", **files):
        (here / name).mkdir(exist_ok=True)
        (here / name / "pack.yaml").write_text(f"format: 1\nkind: pack\nname: {name}\n{manifest}")
        for stem, held in files.items():
            if not isinstance(held, str):
                held = f"format: 1\nkind: wasteland/{held[0]}\nentries:\n" + "".join(
                    f"  - {json.dumps(entry)}\n" for entry in held[1:]
                )
            (here / name / f"{stem}.yaml").write_text(held)
        return here / name

    return write
