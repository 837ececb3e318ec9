"""A name that format 1 could save is still known, or a migration speaks of it.

The frozen saves show that the migrations work, but they cannot hold every name. `format1_names.yaml` does.
"""

import ast
from pathlib import Path

import pytest
import yaml
from msgspec import Struct, inspect

from wanderer import games, saves

RELEASED = yaml.safe_load((Path(__file__).parent / "format1_names.yaml").read_text())
# Fields that a migration renames, so that the fields inside them are still followed.
RENAMED = {"state.journey.road": "stops", "state.journey.cast": "heard"}
MIGRATED = {
    node.value
    for module in Path(saves.__file__).parent.glob("format[0-9]*.py")
    if "journal" not in module.stem
    for node in ast.walk(ast.parse(module.read_text()))
    if isinstance(node, ast.Constant)
}


def fields_in(info):
    """The fields of the records that a type holds, through any lists, mappings and unions."""
    if isinstance(info, inspect.StructType):
        return list(info.fields)
    inner = [getattr(info, name) for name in ("type", "item_type", "value_type") if hasattr(info, name)]
    inner += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    return [field for part in inner for field in fields_in(part)]


def lost_fields(state_type, released):
    state, lost = inspect.type_info(state_type), set()
    for path in (f"{owner}.{name}" for owner, names in released.items() for name in names):
        types, (walked, *names) = [state], path.split(".")
        for name in names:
            walked += f".{name}"
            today = RENAMED.get(walked, name)
            types = [field.type for info in types for field in fields_in(info) if field.encode_name == today]
            if not types:
                if name not in MIGRATED or walked in RENAMED:
                    lost.add(walked)
                break
    return lost


@pytest.mark.parametrize("rules", RELEASED)
def test_no_released_step_is_lost(rules):
    assert set(RELEASED[rules]["steps"]) - set(games.ruleset(rules).steps) - MIGRATED == set()


@pytest.mark.parametrize("rules", RELEASED)
def test_no_released_state_field_is_lost(rules):
    assert lost_fields(games.ruleset(rules).state_type, RELEASED[rules]["fields"]) == set()


def test_a_lost_field_is_noticed_however_deep():
    class Mule(Struct):
        ears: int

    class State(Struct):
        mules: dict[str, list[Mule | None]]

    assert lost_fields(State, {"state.mules": ["ears", "tail"]}) == {"state.mules.tail"}
