"""Adding to a record as text, so that everything a person wrote in it stays as they wrote it."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent
from typing import Any

import msgspec
import yaml

from wanderer.content.convert import folded
from wanderer.content.files import FORMAT
from wanderer.content.yaml_text import parse_yaml
from wanderer.engine.errors import BadFile
from wanderer.engine.library import Record

_PLAIN = re.compile(r"[+-]?\w[\w ./'()-]*(?<! )")


def entry_text(told: Record, comments: Mapping[str, str] = {}) -> str:
    """One Journey, laid out as a person would type it. `comments` go beside its Legs."""
    lines = []
    for key, value in msgspec.to_builtins(told).items():
        if not isinstance(value, dict):
            lines.append(f"{key}: {_inline(value)}")
            continue
        lines.append(f"{key}:")
        for name, item in value.items():
            comment = " ".join(comments.get(name, "").split()) if key == "legs" else ""
            lines.append(f"  {_inline(name)}: {_inline(item)}" + (comment and f"  # {comment}"))
    return "- " + "\n  ".join(lines) + "\n"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return (
            _inline(value[0])
            if len(value) == 1 and "," not in value[0]
            else f"[{', '.join(map(_inline, value))}]"
        )
    return (
        value if isinstance(value, str) and _PLAIN.fullmatch(value) else json.dumps(value, ensure_ascii=False)
    )


def extended(
    path: Path, text: str, rules: str, crew: str, told: Record, comments: Mapping[str, str] = {}
) -> str:
    """The text with one more Journey, and with `crew` if that is given. It keeps its own line endings."""
    mark, newline = "\ufeff" * text.startswith("\ufeff"), "\r\n" if "\r\n" in text else "\n"
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    text += "\n" * (text[-1:] not in ("", "\n"))
    if not parse_yaml(text, str(path)):
        text += f"format: {FORMAT}\nkind: {rules}/record\n"
    entry = entry_text(told, comments)
    before = parse_yaml(text, str(path))
    try:
        after = _with_entry(_with_crew(text, crew) if crew else text, entry, told)
        sound = _holds(before, parse_yaml(after, str(path)), parse_yaml(entry, str(path))[0])
    except (BadFile, yaml.YAMLError):
        sound = False
    if not sound:
        raise BadFile(
            f"{path} is laid out in a way that I cannot safely add to. Put this under journeys:\n\n{entry}"
        )
    return mark + after.replace("\n", newline)


def _field(text: str, name: str) -> tuple[Any, Any, Any]:
    """The document's node, and those of a field's key and value if it has the field."""
    top: Any = yaml.compose(text, yaml.BaseLoader)
    key, value = next((pair for pair in top.value if folded(pair[0].value) == name), (None, None))
    return top, key, value


def _with_crew(text: str, crew: str) -> str:
    top, key, value = _field(text, "crew")
    if key:
        return f"{text[: value.start_mark.index].rstrip(' ')} {_inline(crew)}{text[value.end_mark.index :]}"
    at = (_field(text, "journeys")[1] or top.value[-1][0]).start_mark
    if top.flow_style:
        return f'{text[: at.index]}"crew": {json.dumps(crew)}, {text[at.index :]}'
    if _field(text, "journeys")[1] is None:
        return f"{text}{' ' * at.column}crew: {_inline(crew)}\n"
    return f"{text[: at.index]}crew: {_inline(crew)}\n{' ' * at.column}{text[at.index :]}"


def _with_entry(text: str, entry: str, told: Record) -> str:
    top, key, value = _field(text, "journeys")
    margin = " " * top.value[0][0].start_mark.column
    if key is None:
        return f"{text}{margin}journeys:\n{indent(entry, margin + '  ')}"
    if top.flow_style or (getattr(value, "flow_style", False) and value.value):
        at = value.value[-1].end_mark.index if value.value else value.end_mark.index - 1
        flow = json.dumps(parse_yaml(entry, "")[0], ensure_ascii=False)
        return f"{text[:at]}{', ' * bool(value.value)}{flow}{text[at:]}"
    if not isinstance(value, yaml.SequenceNode) or not value.value:
        # Nothing yet, or `[]`.
        line_end = text.index("\n", value.end_mark.index) + 1
        head = text[: value.start_mark.index].rstrip(" ") + text[value.end_mark.index : line_end]
        return head + indent(entry, margin + "  ") + text[line_end:]
    at = value.end_mark.index - value.end_mark.column
    if value.end_mark.index < len(text):
        # Comments just above the next field are about that field.
        at = len(re.sub(r"(?m)(?:^(?:#.*)?\n)*\Z", "", text[:at]))
    dash = re.match(r" *", text.split("\n")[value.start_mark.line])
    return text[:at] + indent(entry, dash[0] if dash else "") + text[at:]


def _holds(before: dict[str, Any], after: dict[str, Any], entry: Any) -> bool:
    """Whether the new document is the old one, with the entry after its Journeys."""
    old, new = ({folded(key): value for key, value in document.items()} for document in (before, after))
    journeys = old.pop("journeys", None) or []
    old.pop("crew", None)
    return (
        isinstance(journeys, list)
        and new.get("journeys") == [*journeys, entry]
        and all(new.get(k) == v for k, v in old.items())
    )
