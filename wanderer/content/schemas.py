"""JSON Schemas of our files, for editors, made from the types that read them."""

import json
from typing import Any

import msgspec

from wanderer.content.files import FORMAT
from wanderer.content.game_data import REMOVABLE
from wanderer.content.oracles import GrammarFile, OracleFile
from wanderer.content.packs import Manifest

TABLE_TYPES: dict[str, Any] = {"oracles": OracleFile, "grammars": GrammarFile, "pack": Manifest}


def schema_text(kind: str, record: Any) -> str:
    """`record` is the type of the whole file or, for a game's data, of one entry or of its settings."""
    (reference,), parts = msgspec.json.schema_components([record])
    if kind in TABLE_TYPES or kind.endswith(("/crew", "/journey")):
        top = parts.pop(record.__name__)
    elif "id" in record.__struct_fields__:
        top = {"properties": {"entries": {"type": "array", "items": reference}}}
        if kind in REMOVABLE:
            top["properties"]["remove"] = {"type": "array", "items": {"type": "string"}}
    else:
        top = {"properties": {"settings": reference}}
        # Settings are merged over ours, so any may be left out.
        for part in parts.values():
            part.pop("required", None)
    top["properties"] = {
        "format": {"const": FORMAT},
        "kind": {"const": kind},
        **({} if top.get("title") else {"credit": {"type": "string"}}),
        **top["properties"],
    }
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **top,
        "title": f"wanderer {kind}",
        "type": "object",
        "additionalProperties": False,
        "$defs": parts,
    }
    return json.dumps(_as_typed(whole), indent=2)


def _as_typed(node: Any) -> Any:
    """An editor takes an unquoted `010` or `No` for a number or a truth value, where we take text."""
    if isinstance(node, list):
        return [_as_typed(item) for item in node]
    if not isinstance(node, dict):
        return node
    changed = {key: _as_typed(value) for key, value in node.items()}
    return changed | {"type": ["string", "number", "boolean"]} if node.get("type") == "string" else changed
