"""Foundry VTT RollTables, from the earliest exports to v13."""

import html
import re
from typing import Any

import msgspec
from msgspec import Struct

from wanderer.content.importers.inline import is_dice, link, row_text
from wanderer.content.oracles import Draft, Row
from wanderer.content.table import slug


class _Result(Struct, rename="camel"):
    text: str | None = None
    name: str | None = None
    description: str | None = None
    range: list[int | None] | None = None
    weight: float | None = None
    collection: str | None = None
    document_collection: str | None = None
    document_uuid: str | None = None


class _RollTable(Struct):
    results: list[_Result]
    name: str | None = None
    description: str | None = None
    formula: str | None = None
    replacement: bool | None = None


def is_foundry(body: Any) -> bool:
    first = body[0] if isinstance(body, list) and body else body
    results = first.get("results") if isinstance(first, dict) else None
    return isinstance(results, list) and ("formula" in first or any(isinstance(row, dict) for row in results))


def read_foundry(body: Any, stem: str, range_lines: list[int]) -> list[Draft]:
    """Raises msgspec.ValidationError."""
    tables = msgspec.convert(body if isinstance(body, list) else [body], list[_RollTable], strict=False)
    lines = iter(range_lines)
    drafts = []
    for table in tables:
        # A description is where these files keep their credit.
        draft = Draft(
            stem if len(tables) == 1 else slug((table.name or "table").replace("/", " ")),
            [],
            deck=table.replacement is False,
            title=table.name or "",
            credit=" ".join(_plain(table.description or "").split()),
        )
        ranged = all(_roll(result) for result in table.results)
        for result in table.results:
            line, roll, text = next(lines, 0), _roll(result) if ranged else "", _text(result)
            if roll and draft.rows and draft.rows[-1].roll == roll:
                # Foundry draws every result that has the range.
                draft.rows[-1] = Row(roll, text=f"{draft.rows[-1].text}; {text}")
                continue
            weight = 1 if ranged or result.weight is None else min(max(0, result.weight), 1e9)
            draft.rows.append(Row(roll, weight, text))
            draft.lines.append(line)
        if ranged and table.formula and is_dice(table.formula):
            draft.dice = table.formula
        elif ranged and table.formula:
            draft.notes.append((0, f'goes by its ranges alone, as "{table.formula}" is more than dice.'))
        drafts.append(draft)
    return drafts


def _roll(result: _Result) -> str:
    ends = [str(end) for end in result.range or () if end is not None]
    return "-".join(dict.fromkeys(ends)) if len(ends) == 2 else ""


def _text(result: _Result) -> str:
    if "RollTable" in f"{result.collection}{result.document_collection}{result.document_uuid}":
        name = result.name or result.text or ""
        return link(name, name)
    # A file written for both old and new versions says the same thing more than once.
    parts = [row_text(result.name or ""), row_text(result.description or "", _plain)]
    if parts[0] and parts[1].startswith(parts[0]):
        return parts[1]
    return ": ".join(filter(None, parts)) or row_text(result.text or "", _plain)


def _plain(text: str) -> str:
    text = re.sub(
        r"@\w+\[[^\[\]]*\]\{([^{}]*)\}|@\w+\[([^\[\]]*)\]", lambda link: link[1] or link[2] or "", text
    )
    text = re.sub(r"</?(?:p|br|div|li|tr|td|h[1-6])\b[^<>]*>", " ", text)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
