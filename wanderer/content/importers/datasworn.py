"""The oracles and truths in compiled Datasworn JSON, 0.0.10 and 0.1.0."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from wanderer.content.importers.inline import datasworn_name, link
from wanderer.content.markup import escaped
from wanderer.content.oracles import Draft, Row

_REFERENCE = re.compile(r"\{\{(\w+)[:>]([^{}]+)\}\}|\[([^\[\]]*)\]\(([^()\s]*)\)")


class _Range(Struct):
    min: int | None = None
    max: int | None = None


class _Roll(Struct):
    oracle: str | None = None
    auto: bool = False
    number_of_rolls: Annotated[int, Meta(ge=1, le=10)] = 1


class _Row(_Range):
    roll: _Range | None = None
    text: str | None = None
    text2: str | None = None
    text3: str | None = None
    summary: str | None = None
    description: str | None = None
    template: dict[str, str | None] | None = None
    oracle_rolls: list[_Roll] | None = None


class _Rollable(Struct):
    id: str = field(name="_id")
    dice: str
    name: str = ""
    rows: list[_Row] = []
    options: list[_Row] = []


class _Author(Struct):
    name: str = ""


class _Source(Struct):
    title: str = ""
    authors: list[_Author] = []
    license: str | None = None
    url: str | None = None


def read_datasworn(body: dict[str, Any]) -> tuple[list[Draft], str]:
    """The tables and the package's credit. Raises msgspec.ValidationError."""
    credit = _credit(body)
    found = [(msgspec.convert(node, _Rollable, strict=False), own) for node, own in _rollables(body, credit)]
    # A table's own package is left out of its name, because the file's name stands there.
    keys = {datasworn_name(table.id): datasworn_name(table.id).partition("/")[2] for table, _ in found}
    drafts = []
    for table, own in found:
        rows = [row for raw in table.rows or table.options if (row := _row(raw, table.id, keys))]
        key = keys[datasworn_name(table.id)]
        if rows:
            drafts.append(
                Draft(key, rows, dice=table.dice, title=table.name, credit="" if own == credit else own)
            )
    return drafts, credit


def _rollables(node: Any, credit: str) -> Iterator[tuple[dict[str, Any], str]]:
    if isinstance(node, dict):
        if "_source" in node:
            credit = _credit(node["_source"])
        if "_id" in node and "dice" in node and ("rows" in node or "options" in node):
            yield node, credit
        node = [value for key, value in node.items() if key != "rows"]
    for child in node:
        if isinstance(child, dict | list):
            yield from _rollables(child, credit)


def _credit(raw: Any) -> str:
    source = msgspec.convert(raw, _Source)
    parts = (source.title, *(author.name for author in source.authors), source.url, source.license)
    return ", ".join(filter(None, parts))


def _row(row: _Row, own_id: str, keys: dict[str, str]) -> Row | None:
    span = row.roll or row
    if span.min is None or span.max is None:
        return None
    rolls = [roll for roll in row.oracle_rolls or () if roll.auto]
    again = sum(roll.number_of_rolls for roll in rolls if roll.oracle in (None, own_id))
    due = {datasworn_name(r.oracle): r.number_of_rolls for r in rolls if r.oracle and r.oracle != own_id}

    def tag(name: str, label: str, times: int = 1) -> str:
        return ", ".join([f"#{keys[name]}#" if name in keys else link(name, label)] * times)

    def words(text: str) -> str:
        parts = _REFERENCE.split(re.sub(r"__|\*\*", "", text))
        said = escaped(parts[0])
        for at in range(1, len(parts), 5):
            kind, id, label, target, after = parts[at : at + 5]
            name = datasworn_name(id or target or "")
            if kind in ("text", "result") or name in due:
                said += tag(name, label or name.rpartition("/")[2], due.pop(name, 1))
            elif label:
                said += escaped(label)
            said += escaped(after)
        return " ".join(said.split())

    columns = {"text": row.text or row.summary or row.description, "text2": row.text2, "text3": row.text3}
    texts = [words((row.template or {}).get(name) or text or "") for name, text in columns.items()]
    further = ", ".join(tag(name, name.rpartition("/")[2], times) for name, times in due.items())
    roll = str(span.min) if span.min == span.max else f"{span.min}-{span.max}"
    return Row(roll, text=": ".join(filter(None, [*texts, further])), again=min(again, 10))
