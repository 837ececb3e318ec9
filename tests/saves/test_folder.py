from pathlib import Path, PureWindowsPath

import pytest

from wanderer.engine.errors import BadFile, Refused
from wanderer.saves.folder import claim_save, find_save, make_room, name_of, place_save


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name):
    path = place_save(name)
    make_room(path)
    path.write_text("saved")
    return path


@pytest.mark.parametrize("name", ['<b>Jo & "Al"</b> | #x#', "Żaneta", "100%2F", "..", "v1.2", "and/or"])
def test_any_name_is_a_file_in_the_saves_folder_and_reads_back(name, home):
    path = saved(name)
    assert path.parent == home / "saves"
    assert name_of(path) == name
    assert find_save(name) == find_save(name.swapcase()) == find_save(path) == path


@pytest.mark.parametrize("typed", ["./trip", "trip.wanderer", "../trip.db", "missing/trip.wanderer"])
def test_a_path_stays_a_path(typed):
    assert place_save(typed) == place_save(name_of(Path(typed))) == Path(typed)


def test_a_named_save_wins_over_a_file_that_shares_its_name():
    path = saved("trip")
    Path("trip").write_text("notes")
    assert find_save("trip") == find_save("trip.wanderer") == path


def test_a_missing_save_gets_a_hint():
    saved("coast")
    with pytest.raises(BadFile, match="Did you mean coast"):
        find_save("caost")


@pytest.mark.parametrize("name", ["", " ", "é" * 200])
def test_an_impossible_name_is_refused(name):
    with pytest.raises(Refused):
        place_save(name)


def test_two_new_games_get_two_names():
    assert [name_of(claim_save("toy")) for _ in range(2)] == ["toy-1", "toy-2"]


@pytest.mark.parametrize("name", ["Aux", "nul", "COM1", "con.old", "lpt9 .x"])
def test_a_save_may_have_the_name_of_a_windows_device(name):
    path = saved(name)
    assert not PureWindowsPath(path.name).is_reserved()
    assert name_of(path) == name and find_save(name.swapcase()) == path


def test_a_name_that_only_begins_like_a_device_is_spelled_plainly():
    assert saved("Conway").name == "Conway.wanderer"
