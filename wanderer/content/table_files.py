"""Any file of tables or grammar rules, ours or foreign, read into tables and written back as ours."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wanderer.content.convert import convert, folded
from wanderer.content.files import document_text, read_text, without_header
from wanderer.content.importers import unclaimed
from wanderer.content.oracles import (
    Draft,
    GrammarFile,
    Oracle,
    OracleFile,
    Row,
    oracle_table,
    read_oracle,
    read_rule,
    take,
)
from wanderer.content.problems import Problem, Problems
from wanderer.content.table import Table, slug
from wanderer.content.yaml_text import Map, parse_yaml, spoiled
from wanderer.engine.errors import Refused
from wanderer.engine.words import counted, harmless, one_line

YAML = (".yaml", ".yml")
SUFFIXES = (*YAML, ".json", ".md", ".markdown", ".csv", ".tsv", ".txt")
TABLE_KINDS = ("oracles", "grammars")

_MEND_ENCODING = (
    "Save it as UTF-8, or give `roll` or `tables import` its --encoding, such as cp1252 or utf-16."
)


class TableFile(Struct):
    path: str
    prefix: str = ""
    credit: str = ""
    is_grammar: bool = False
    repeats: bool = False
    drafts: list[Draft] = []
    # The usable tables, by their names within the file.
    tables: dict[str, Table] = {}
    # The names of those that are not usable.
    broken: set[str] = set()
    problems: list[Problem] = []

    def main_key(self) -> str | None:
        """The table that the file as a whole stands for, if there is one."""
        keys = [draft.key for draft in self.drafts] + sorted(self.broken)
        if len(keys) == 1:
            return keys[0]
        wanted = "origin" if self.is_grammar else self.prefix
        return next((key for key in keys if key.casefold() == wanted), None)

    def all_problems(self) -> list[Problem]:
        return [*self.problems, *(note for table in self.tables.values() for note in table.notes)]

    def readings(self) -> list[str]:
        """How each table was read, a line each. A grammar has nothing to guess at, and gets one in all."""
        if self.is_grammar and self.tables:
            return [f"{self.path}: a grammar of {counted(len(self.tables), 'rule')}."]
        return [str(Problem(self.path, t.line, f"{t.name}: {t.reading}.")) for t in self.tables.values()]


def file_stem(path: Path) -> str:
    return slug(path.stem) or "table"


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The collector's passes over a growing table would make a long file cost more than its length."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_table_file(path: Path, encoding: str | None = None) -> TableFile:
    """Never raises: what is wrong is in `problems`, and what is right is still there."""
    file = TableFile(str(path), file_stem(path))
    try:
        unclaimed.refuse_file(path)
        _read(
            file,
            read_text(path, encoding or "utf-8-sig", _MEND_ENCODING).lstrip("\ufeff"),
            path.suffix.lower(),
        )
    except Problems as error:
        file.problems += error.problems
    except Refused as error:
        file.problems.append(Problem(file.path, 0, str(error)))
    except msgspec.ValidationError as error:
        file.problems.append(Problem(file.path, 0, f"This is not as its format requires: {error}."))
    _compile(file)
    return file


def our_text(file: TableFile) -> str:
    """The usable tables as a file in our format."""
    drafts = [draft for draft in file.drafts if draft.key in file.tables]
    credit = one_line(file.credit)
    if file.is_grammar:
        rules: dict[str, Any] = {draft.key: list(file.tables[draft.key].rows) for draft in drafts}
        grammar = GrammarFile(prefix=file.prefix, credit=credit, repeats=file.repeats, rules=rules)
        return document_text("grammars", grammar, compact=False)
    tables: dict[str, Any] = {draft.key: _oracle(draft) for draft in drafts}
    return document_text(
        "oracles", OracleFile(prefix=file.prefix, credit=credit, tables=tables), compact=False
    )


def _oracle(draft: Draft) -> Oracle:
    rows = [replace(row, roll=one_line(row.roll), text=harmless(row.text)) for row in draft.rows]
    keyed = all(row.roll for row in rows) and len({row.roll for row in rows}) == len(rows)
    written: Any
    if keyed:
        written = {row.roll: replace(row, roll="") if row.again else row.text for row in rows}
    else:
        written = [row.text if row.text and row == Row(text=row.text) else row for row in rows]
    title, credit, dice = map(one_line, (draft.title, draft.credit, draft.dice))
    return Oracle(title=title, credit=credit, dice=dice, deck=draft.deck, rows=written)


def _read(file: TableFile, text: str, suffix: str) -> None:
    if suffix in YAML:
        if "datasworn_version:" in text:
            raise Refused("This is Datasworn's source. Use the compiled JSON file of the same package.")
        _structured(file, parse_yaml(text, file.path, file.problems))
    elif suffix == ".json" or text.lstrip()[:2] in ('{"', "{\n"):
        _json(file, text)
    elif suffix in (".md", ".markdown"):
        from wanderer.content.importers.markdown import read_markdown

        unclaimed.refuse_text(text, suffix)
        file.drafts, file.credit = read_markdown(harmless(text), file.prefix)
    else:
        from wanderer.content.importers.delimited import read_delimited

        unclaimed.refuse_text(text, suffix)
        file.drafts = read_delimited(harmless(text), file.prefix, suffix in (".csv", ".tsv"))


def _json(file: TableFile, text: str) -> None:
    from wanderer.content.importers.datasworn import read_datasworn
    from wanderer.content.importers.foundry import is_foundry, read_foundry
    from wanderer.content.json_text import JsonText

    source = JsonText(text, file.path)
    body = source.parse(file.problems)
    if isinstance(body, dict) and "datasworn_version" in body:
        file.drafts, file.credit = read_datasworn(body)
    elif is_foundry(body):
        file.drafts = read_foundry(body, file.prefix, source.key_lines.get("range", []))
    else:
        _structured(file, body, {key: lines[0] for key, lines in source.key_lines.items()})


def _structured(file: TableFile, body: Any, lines: dict[str, int] | None = None) -> None:
    """Our own two formats, a bare Tracery grammar, or a bare list."""
    unclaimed.refuse_document(body)
    if isinstance(body, list):
        file.drafts = [read_oracle(file.prefix, body, file.path, 1)]
        return
    if not isinstance(body, Map):
        raise Refused("Expected a list of rows, or lines of `name: value` starting with `format: 1`.")
    keys = {folded(key): value for key, value in body.items()}
    headed = isinstance(keys.get("kind"), str) and "origin" not in keys
    if headed or any(isinstance(keys.get(name), Map) for name in ("tables", "rules")):
        body = _our_header(file, body)
    elif ("entries" in keys and "format" in keys) or isinstance(keys.get("settings"), Map):
        raise Refused("It does not say what it holds. Add a line such as `kind: wasteland/cards`.")
    else:
        file.is_grammar = file.repeats = not any(isinstance(value, Map) for value in body.values())
    at = {key: (lines or {}).get(key) or body.lines[key] for key in body}
    bad = spoiled(sorted(at.values()), file.problems)
    for key, raw in body.items():
        name = one_line(key)
        try:
            draft = (read_rule if file.is_grammar else read_oracle)(name, raw, file.path, at[key])
        except Problems as error:
            file.problems += error.problems
            file.broken.add(name)
            continue
        if at[key] in bad:
            # Its ranges may have faults of their own, and one run should tell of them all.
            file.problems += [] if file.is_grammar else _faults(draft, file.path)
            file.broken.add(name)
        else:
            file.drafts.append(draft)


def _faults(draft: Draft, path: str) -> list[Problem]:
    try:
        return list(oracle_table(draft, draft.key, "", path).notes)
    except Problems as error:
        return error.problems


def _our_header(file: TableFile, body: Map) -> Map:
    """Take in what stands above the tables, and return them."""
    kind, body = without_header(body, file.path)
    kind = {"oracle": "oracles", "grammar": "grammars"}.get(kind, kind)
    if kind and kind not in TABLE_KINDS:
        raise Refused(f"Its kind is {kind}. Tables to roll have `kind: oracles` or `kind: grammars`.")
    file.is_grammar = kind == "grammars" or (not kind and "rules" in map(folded, body))
    holder = "rules" if file.is_grammar else "tables"
    held = take(body, holder)
    body[holder] = {}
    file.prefix = ""
    try:
        head: Any = convert(body, GrammarFile if file.is_grammar else OracleFile, file.path)
        file.prefix, file.credit = slug(head.prefix.replace("/", " ")), head.credit
        file.repeats = file.is_grammar and head.repeats
    except Problems as error:
        file.problems += error.problems
    if not isinstance(held, Map):
        raise Refused(f"It needs a line `{holder}:`, with each name indented under it.")
    return held


def _compile(file: TableFile) -> None:
    seen: Counter[str] = Counter()
    for draft in file.drafts:
        # Tracery tells `Name` from `name`; nothing else does.
        same = draft.key if file.is_grammar else slug(draft.key)
        seen[same] += 1
        if seen[same] > 1:
            if not file.prefix:
                file.problems.append(Problem(file.path, draft.line, f"{draft.key} is given twice. Keep one."))
            draft.key += f"-{seen[same]}"
    main = file.main_key()
    for draft in file.drafts:
        name = (
            draft.key
            if not file.prefix
            else file.prefix
            if draft.key == main
            else f"{file.prefix}/{draft.key}"
        )
        try:
            file.tables[draft.key] = (_rule if file.is_grammar else _table)(draft, name, file)
        except Problems as error:
            file.problems += error.problems
    file.drafts, lost = [d for d in file.drafts if d.key in file.tables], file.drafts
    file.broken |= {draft.key for draft in lost if draft.key not in file.tables}


def _table(draft: Draft, name: str, file: TableFile) -> Table:
    return oracle_table(draft, name, file.prefix, file.path)


def _rule(draft: Draft, name: str, file: TableFile) -> Table:
    if not draft.rows:
        raise Problems([Problem(file.path, draft.line, f'{name} has no choices. Add one, even if it is "".')])
    rows = [harmless(row.text) for row in draft.rows]
    return Table(
        name,
        rows,
        varied=not file.repeats,
        prefix=file.prefix,
        file=file.path,
        line=draft.line,
        lines=draft.lines,
    )
