"""A name that a released format could save is still known, or a later migration speaks of it.

The frozen saves show that the migrations work, but they cannot hold every name. `formatN_names.yaml` does.
"""

import ast
from pathlib import Path

import pytest
import yaml
from msgspec import Struct, inspect

from wanderer import games, saves

RELEASED = {
    (int(path.name[len("format")]), rules): names
    for path in sorted(Path(__file__).parent.glob("format*_names.yaml"))
    for rules, names in yaml.safe_load(path.read_text()).items()
}
# Fields that a migration renames, so that the fields inside them are still followed.
RENAMED = {"state.journey.road": "stops", "state.journey.cast": "heard"}


def migrated_since(version):
    return {
        node.value
        for module in Path(saves.__file__).parent.glob(f"format[{version + 1}-9].py")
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


def lost_fields(state_type, released, migrated=()):
    state, lost = inspect.type_info(state_type), set()
    for path in (f"{owner}.{name}" for owner, names in released.items() for name in names):
        types, (walked, *names) = [state], path.split(".")
        for name in names:
            walked += f".{name}"
            today = RENAMED.get(walked, name)
            types = [field.type for info in types for field in fields_in(info) if field.encode_name == today]
            if not types:
                if name not in migrated or walked in RENAMED:
                    lost.add(walked)
                break
    return lost


@pytest.mark.parametrize(("version", "rules"), RELEASED)
def test_no_released_step_or_state_field_is_lost(version, rules):
    game, names, migrated = games.ruleset(rules), RELEASED[version, rules], migrated_since(version)
    assert set(names["steps"]) - set(game.steps) - migrated == set()
    assert lost_fields(game.state_type, names["fields"], migrated) == set()


def test_a_lost_field_is_noticed_however_deep():
    class Mule(Struct):
        ears: int

    class State(Struct):
        mules: dict[str, list[Mule | None]]

    assert lost_fields(State, {"state.mules": ["ears", "tail"]}) == {"state.mules.tail"}


def test_no_released_card_or_way_is_lost(library):
    lost = []
    for kind, cards in yaml.safe_load((Path(__file__).parent / "card_ids.yaml").read_text()).items():
        today = library.entries(kind, games.ruleset(kind.partition("/")[0]).content[kind])
        for id, ways in cards.items():
            card = today.get(id)
            has = {way.id for way in (*getattr(card, "ways", ()), getattr(card, "trick", None)) if way}
            lost += [id] if card is None else [f"{id}:{way}" for way in ways if way not in has]
    assert lost == []
