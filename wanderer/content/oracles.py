"""Our formats for oracle tables and grammars, and the draft that every other format is read into."""

from itertools import accumulate
from typing import Annotated, Any

from msgspec import Meta, Struct

from wanderer.content.convert import convert, folded
from wanderer.content.dice import read_dice
from wanderer.content.problems import Problem, Problems
from wanderer.content.ranges import chances, likely_dice, read_range
from wanderer.content.roll_again import rolls_again
from wanderer.content.table import Table
from wanderer.content.yaml_text import Map
from wanderer.engine.errors import Refused
from wanderer.engine.library import Record
from wanderer.engine.words import counted, harmless, one_line


class Row(Record, frozen=True):
    """One result. `roll` is its range. `again` calls for more rolls, all different unless it `repeats`."""

    roll: str = ""
    weight: Annotated[float, Meta(ge=0, le=1e9)] = 1
    text: str = ""
    again: Annotated[int, Meta(ge=0, le=10)] = 0
    repeats: bool = False


class Oracle(Record, frozen=True, kw_only=True):
    """A table. Its rows are a list, or are keyed by range. A `deck` deals every row before any repeats."""

    title: str = ""
    credit: str = ""
    dice: str = ""
    deck: bool = False
    rows: list[str | Row] | dict[str, str | Row]


class OracleFile(Record, frozen=True, kw_only=True):
    """With a `prefix`, a table's name is PREFIX/NAME, and tags look in this file first."""

    prefix: str = ""
    credit: str = ""
    tables: dict[str, list[str | Row] | Oracle]


class GrammarFile(Record, frozen=True, kw_only=True):
    """Tracery rules. With `repeats`, a rule may give the same words twice running."""

    prefix: str = ""
    credit: str = ""
    repeats: bool = False
    rules: dict[str, str | list[str]]


class Draft(Struct):
    """A table as its file gives it. `lines` has the line of each row, where that is known."""

    key: str
    rows: list[Row]
    lines: list[int] = []
    line: int = 0
    dice: str = ""
    deck: bool = False
    title: str = ""
    credit: str = ""
    # Whatever could have been meant another way, with its line. Whoever rolls the table is told.
    notes: list[tuple[int, str]] = []
    # What was taken for a title, a header, a range or a weight. `tables check` and `import` tell of it.
    reading: list[str] = []

    def add(self, line: int, row: Row) -> None:
        self.rows.append(row)
        self.lines.append(line)

    def warn(self, line: int, message: str) -> None:
        """The message follows the table's name."""
        self.notes.append((line, message))


def read_rule(key: str, raw: Any, file: str, line: int) -> Draft:
    """Spaces and empty choices count in a grammar, so they stay."""
    choices = raw if isinstance(raw, list) else [raw]
    lines = getattr(raw, "lines", None) if isinstance(raw, list) else None
    lines = lines or [line] * len(choices)
    message = f"{key} has a choice that is not text. If it holds a colon or starts with [, put it in quotes."
    if wrong := [at for choice, at in zip(choices, lines, strict=True) if not isinstance(choice, str)]:
        raise Problems([Problem(file, at, message) for at in wrong])
    return Draft(key, [Row(text=choice) for choice in choices], lines, line)


def read_oracle(key: str, raw: Any, file: str, line: int) -> Draft:
    """Raises Problems, with every bad row."""
    draft = Draft(key, [], line=line)
    problems: list[Problem] = []
    if isinstance(raw, Map):
        # Ranges may sit beside `dice`, with no `rows` above them.
        ranged = part_of(raw, [name for name in raw if read_range(name)])
        head = part_of(raw, [name for name in raw if name not in ranged])
        raw = take(head, "rows") or ranged
        if ranged and raw is not ranged:
            problems.append(Problem(file, line, f"{key} has ranges outside its rows. Indent them."))
        try:
            head["rows"] = []
            oracle = convert(head, Oracle, file, line)
            draft.dice, draft.deck, draft.title, draft.credit = (
                oracle.dice,
                oracle.deck,
                oracle.title,
                oracle.credit,
            )
        except Problems as error:
            problems += error.problems
    if isinstance(raw, Map):
        given = [(roll, row, raw.lines[roll]) for roll, row in raw.items()]
    else:
        rows = raw if isinstance(raw, list) else [raw]
        given = [("", *pair) for pair in zip(rows, getattr(raw, "lines", [line] * len(rows)), strict=True)]
    for roll, row, at in given:
        try:
            if roll or not isinstance(row, str) or row.strip():
                draft.rows.append(_row(roll, row, file, at))
                draft.lines.append(at)
        except Problems as error:
            problems += error.problems
    if problems:
        raise Problems(problems)
    return draft


def part_of(raw: Map, keys: list[str]) -> Map:
    part = Map((key, raw[key]) for key in keys)
    part.line, part.lines = raw.line, raw.lines
    return part


def take(body: Map, name: str) -> Any:
    """Remove a key, in whatever letter case it has, and return its value or None."""
    return next((body.pop(key) for key in list(body) if folded(key) == name), None)


def _row(roll: str, raw: Any, file: str, line: int) -> Row:
    if isinstance(raw, dict) and len(raw) == 1 and not roll:
        ((name, value),) = raw.items()
        if read_range(name):
            roll, raw = name, value
        elif folded(name) not in Row.__struct_fields__:
            raw = None
    if isinstance(raw, str):
        return Row(roll, text=raw.strip())
    if not isinstance(raw, dict):
        mend = "If it holds a colon or starts with [ or {, put it in quotes."
        raise Problems([Problem(file, line, f"This row is not text. {mend}")])
    row = convert(raw, Row, file, line)
    return Row(roll or row.roll, row.weight, row.text.strip(), row.again, row.repeats)


def oracle_table(draft: Draft, name: str, prefix: str, file: str) -> Table:
    """Work out each row's chance, or raise Problems."""
    lines = draft.lines or [draft.line] * len(draft.rows)
    try:
        weights, faults, how = _weights(draft, name, file, lines)
    except Refused as error:
        raise Problems([Problem(file, draft.line, f"{name}: {error}")]) from None
    notes = [
        Problem(file, at, f"{name} {note}", mild=True) for at, note in dict.fromkeys(draft.notes + faults)
    ]
    kept = [index for index, weight in enumerate(weights) if weight]
    texts, again = [], {}
    for place, index in enumerate(kept):
        row = draft.rows[index]
        said = rolls_again(row.text)
        texts.append("" if said else harmless(row.text))
        if row.again or said:
            again[place] = row.again or said
    if not any(text for place, text in enumerate(texts) if place not in again):
        raise Problems(
            [*notes, Problem(file, draft.line, f"{name} has no row that gives a result. Add one.")]
        )
    top = max(weights)
    reading = [f"{counted(len(kept), 'row')}{how}", *draft.reading]
    reading += [f"rolls again from {counted(len(again), 'row')}"] if again else []
    reading += ["it is dealt as a deck"] if draft.deck else []
    return Table(
        name,
        texts,
        odds=None
        if len({weights[i] for i in kept}) == 1
        else list(accumulate(weights[i] / top for i in kept)),
        again=again,
        repeating=[place for place in again if draft.rows[kept[place]].repeats],
        deck=draft.deck,
        prefix=prefix,
        title=one_line(draft.title),
        file=file,
        line=draft.line,
        lines=[lines[index] for index in kept],
        notes=notes,
        reading=one_line("; ".join(reading)),
    )


def _weights(
    draft: Draft, name: str, file: str, lines: list[int]
) -> tuple[list[float] | list[int], list[tuple[int, str]], str]:
    """Each row's chance, the faults with their lines, and in a few words where the chances came from."""
    rolls = [row.roll for row in draft.rows]
    if not any(rolls):
        if not draft.dice or not rolls or any(row.weight != 1 for row in draft.rows):
            weights = [row.weight for row in draft.rows]
            return weights, [], ", by weight" if len(set(weights)) > 1 else ", equally likely"
        # Rows without ranges take the dice's totals in order.
        named = read_dice(draft.dice)
        totals = named.odds()[0] if named else range(len(rolls))
        if len(totals) != len(rolls):
            note = (
                f"has {len(rolls)} rows for the {len(totals)} totals of {draft.dice}, so each is as likely."
            )
            return [1] * len(rolls), [(draft.line, f"{note} Give ranges, or other dice.")], ", equally likely"
        rolls = list(map(str, totals))
    spans = [read_range(roll.strip()) or [] for roll in rolls]
    wrong = [
        Problem(
            file, at, f'{name} has a row whose range is "{roll}". Write it low to high, as in 3, 4-6 or 12+.'
        )
        for roll, at, found in zip(rolls, lines, spans, strict=True)
        if not found
    ]
    if wrong:
        raise Problems(wrong)
    dice = draft.dice or likely_dice(spans)
    ways, faults = chances(dice, spans)
    how = f" on {dice.removesuffix('+0')}" + ("" if draft.dice else ", going by the ranges")
    return ways, [(lines[row], fault) for row, fault in faults], how
