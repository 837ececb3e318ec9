"""Foundry VTT RollTables, from the earliest exports to v13."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct, field

from wanderer.content.dice import is_dice
from wanderer.content.importers.inline import Warn, link, row_text
from wanderer.content.oracles import Draft, Row
from wanderer.content.table import slug
from wanderer.engine.errors import Refused

MOST_AT_ONCE = 50

# A link to a document or a rule, such as @UUID[Actor.x]{Wolves} or &Reference[prone].
_ENRICHER = re.compile(r"[@&](\w{1,30})\[((?:[^\[\]]|\[[^\[\]]*\]){0,300})\](?:\{([^{}]*)\})?")


class _Result(Struct, rename="camel"):
    text: str | None = None
    name: str | None = None
    description: str | None = None
    range: list[int | None] | None = None
    weight: float | None = None
    collection: str | None = None
    result_id: str | None = None
    document_collection: str | None = None
    document_id: str | None = None
    document_uuid: str | None = None


class _RollTable(Struct):
    results: list[_Result]
    id: str | None = field(name="_id", default=None)
    name: str | None = None
    description: str | None = None
    formula: str | None = None
    replacement: bool | None = None


def is_foundry(body: Any) -> bool:
    """A grammar may have rules called `results` and `formula`, but its choices are text."""
    first = body[0] if isinstance(body, list) and body else body
    results = first.get("results") if isinstance(first, dict) else None
    if not isinstance(results, list) or not results:
        return results == [] and "formula" in first
    return any(isinstance(row, dict) for row in results)


def read_foundry(body: Any, stem: str, range_lines: list[int]) -> list[Draft]:
    """Raises msgspec.ValidationError."""
    tables = msgspec.convert(body if isinstance(body, list) else [body], list[_RollTable], strict=False)
    keys = [stem] if len(tables) == 1 else list(_keys(tables))
    by_id = {table.id: key for table, key in zip(tables, keys, strict=True) if table.id}
    lines = iter(range_lines)
    return [_draft(table, key, by_id, lines) for table, key in zip(tables, keys, strict=True)]


def _keys(tables: list[_RollTable]) -> Iterator[str]:
    """`Luck +1` and `Luck -1` are one name to us, and a link must reach the right one."""
    taken: set[str] = set()
    seen: Counter[str] = Counter()
    for table in tables:
        key = name = slug((table.name or "").replace("/", " ")) or "table"
        while key in taken:
            seen[name] += 1
            key = f"{name}-{seen[name] + 1}"
        taken.add(key)
        yield key


def _draft(table: _RollTable, key: str, by_id: dict[str, str], lines: Iterator[int]) -> Draft:
    # A description is where these files keep their credit.
    credit = " ".join(_plain(lambda _: None, table.description or "").split())
    draft = Draft(key, [], deck=table.replacement is False, title=table.name or "", credit=credit)
    places = [next(lines, 0) for _ in table.results]
    texts = [_text(r, by_id, partial(draft.warn, at)) for r, at in zip(table.results, places, strict=True)]
    for line, text in zip(places, texts, strict=True):
        if not text:
            draft.warn(line, "has a result with no words. Give it a name or a description.")
    spans = [_span(result) for result in table.results]
    if not all(spans):
        if any(spans):
            draft.warn(
                places[spans.index(None)], "goes by its weights, as a result has no range. Give it one."
            )
        for result, line, text in zip(table.results, places, texts, strict=True):
            draft.add(
                line, Row(weight=1 if result.weight is None else min(max(0, result.weight), 1e9), text=text)
            )
        return draft
    for low, high, drawn in _draws([span for span in spans if span]):
        text = "; ".join(filter(None, (texts[at] for at in drawn)))
        draft.add(places[drawn[-1]], Row(str(low) if low == high else f"{low}-{high}", text=text))
        if len(drawn) > 1:
            draft.reading = ["where ranges overlap, every result is drawn"]
    if table.formula and is_dice(table.formula):
        draft.dice = table.formula
    elif table.formula:
        draft.warn(0, f'goes by its ranges alone, as "{table.formula}" is more than dice.')
    return draft


def _span(result: _Result) -> tuple[int, int] | None:
    ends = [end for end in result.range or () if end is not None]
    return (ends[0], ends[1]) if len(ends) == 2 and ends[0] <= ends[1] else None


def _draws(spans: list[tuple[int, int]]) -> Iterator[tuple[int, int, list[int]]]:
    """Foundry draws every result whose range holds the roll: each stretch of totals, with what it draws."""
    changes: dict[int, set[int]] = defaultdict(set)
    for at, (low, high) in enumerate(spans):
        changes[low].add(at)
        changes[high + 1].add(at)
    drawn: set[int] = set()
    for low, beyond in pairwise(sorted(changes)):
        drawn ^= changes[low]
        if len(drawn) > MOST_AT_ONCE:
            raise Refused(f"A roll of {low} draws {len(drawn)} results, over the limit of {MOST_AT_ONCE}.")
        if drawn:
            yield low, beyond - 1, sorted(drawn)


def _text(result: _Result, by_id: dict[str, str], warn: Warn) -> str:
    id = (result.document_uuid or result.document_id or result.result_id or "").rpartition(".")[2]
    if id in by_id:
        return f"#{by_id[id]}#"
    if "RollTable" in f"{result.collection}{result.document_collection}{result.document_uuid}":
        name = result.name or result.text or ""
        return link(name.replace("/", " "), name)
    plain = partial(_plain, warn)
    # A file written for both old and new versions says the same thing more than once.
    parts = [row_text(result.name or "", warn), row_text(result.description or "", warn, plain)]
    if parts[0] and parts[1].startswith(parts[0]):
        return parts[1]
    return ": ".join(filter(None, parts)) or row_text(result.text or "", warn, plain)


def _plain(warn: Warn, text: str) -> str:
    def label(found: re.Match[str]) -> str:
        kind, target, given = found.groups()
        # Old links and references name their target in words.
        if given or (kind != "UUID" and re.fullmatch(r"[\w '-]+", target)):
            return given or target
        warn(f"leaves out {found[0]}, which only Foundry can look up. Give it a {{label}}.")
        return ""

    text = re.sub(r"</?(?:p|br|div|li|tr|td|h[1-6])\b[^<>]*>", " ", text)
    return _ENRICHER.sub(label, html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>|<!--[^<>]*-->", "", text)))
