from tests.wasteland.support import Table, person
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.rules.hooks import Gear
from wanderer.wasteland.rules.stores import ON_BACKS, max_stores


def test_a_hook_added_to_gear_takes_effect_with_nothing_else_changed(monkeypatch):
    monkeypatch.setattr(Gear, "extra_stores", lambda self: 5 * (self.id == "rope"), raising=False)
    stage = Table(person(0)).stage
    stage.state.storage.clear()
    assert max_stores(stage) == ON_BACKS
    acquire(stage, "rope")
    assert max_stores(stage) == ON_BACKS + 5
