"""The oracles and truths in compiled Datasworn JSON, 0.0.10 and 0.1.0."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from wanderer.content.dice import read_dice
from wanderer.content.importers.inline import datasworn_name, link
from wanderer.content.markup import escaped
from wanderer.content.oracles import Draft, Row
from wanderer.content.table import slug

_REFERENCE = re.compile(r"\{\{(\w+)[:>]([^{}]+)\}\}|\[([^\[\]]*)\]\(([^()\s]*)\)")


class _Range(Struct):
    min: int | None = None
    max: int | None = None


class _Roll(Struct):
    oracle: str | None = None
    dice: str | None = None
    auto: bool = False
    duplicates: str = "reroll"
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
    package = _Package({datasworn_name(table.id): table for table, _ in found})
    drafts = [package.draft(table, "" if own == credit else own) for table, own in found]
    return [draft for draft in drafts + package.on_other_dice() if draft.rows], credit


class _Package:
    def __init__(self, tables: dict[str, _Rollable]) -> None:
        self.tables = tables
        # The tables that a row rolls with dice other than their own. Each becomes a table too.
        self.wanted: list[tuple[str, str]] = []

    def draft(self, table: _Rollable, credit: str, dice: str = "") -> Draft:
        name = datasworn_name(table.id)
        draft = Draft(_key(name, dice), [], dice=dice or table.dice, credit=credit)
        draft.title = "" if dice else table.name
        other = read_dice(dice)
        totals = other.odds()[0] if other else None
        for row in table.rows or table.options:
            low, high = (row.roll or row).min, (row.roll or row).max
            if low is None or high is None:
                draft.reading = ["rows with no range are left out"]
            elif totals is None or bisect_left(totals, low) < bisect_right(totals, high):
                draft.rows.append(self._row(row, str(low) if low == high else f"{low}-{high}", name, draft))
        return draft

    def on_other_dice(self) -> list[Draft]:
        # The list grows while it is read, as these tables may want others.
        return [self.draft(self.tables[name], "", dice) for name, dice in self.wanted]

    def _row(self, row: _Row, span: str, own: str, draft: Draft) -> Row:
        rolls = [(datasworn_name(r.oracle) if r.oracle else own, r) for r in row.oracle_rolls or () if r.auto]
        again = [roll for name, roll in rolls if name == own and not roll.dice]
        due = [(name, roll) for name, roll in rolls if name != own or roll.dice]

        def reference(found: re.Match[str]) -> str:
            kind, id, label, target = found.groups()
            name = datasworn_name(id or target or "")
            at = next((at for at, (wanted, _) in enumerate(due) if wanted == name), None)
            if at is None and kind not in ("text", "result"):
                return escaped(label or "")
            return self._tag(name, _Roll() if at is None else due.pop(at)[1], label, draft)

        def words(text: str) -> str:
            text, said, done = re.sub(r"__|\*\*", "", text), "", 0
            for found in _REFERENCE.finditer(text):
                said += escaped(text[done : found.start()]) + reference(found)
                done = found.end()
            return " ".join((said + escaped(text[done:])).split())

        columns = {"text": row.text or row.summary or row.description, "text2": row.text2, "text3": row.text3}
        texts = [words((row.template or {}).get(name) or text or "") for name, text in columns.items()]
        further = ", ".join(self._tag(name, roll, "", draft) for name, roll in due)
        return Row(
            span,
            text=": ".join(filter(None, [*texts, further])),
            again=min(sum(roll.number_of_rolls for roll in again), 10),
            repeats=any(roll.duplicates != "reroll" for roll in again),
        )

    def _tag(self, name: str, roll: _Roll, label: str, draft: Draft) -> str:
        times = "different" if roll.duplicates == "reroll" else "times"
        modifier = f".{times}({roll.number_of_rolls})" if roll.number_of_rolls > 1 else ""
        if name not in self.tables:
            if roll.dice:
                draft.warn(0, f"rolls {name} on its own dice, not on {roll.dice}, as it is in another file.")
            return link(name, label or name.rpartition("/")[2], modifier)
        dice = roll.dice if roll.dice and roll.dice != self.tables[name].dice else ""
        if dice and (name, dice) not in self.wanted:
            self.wanted.append((name, dice))
        return f"#{_key(name, dice)}{modifier}#"


def _key(name: str, dice: str) -> str:
    """A table's own package is left out of its name, because the file's name stands there."""
    key = name.partition("/")[2]
    return f"{key}/on-{slug(dice.replace('-', ' less '))}" if dice else key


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
