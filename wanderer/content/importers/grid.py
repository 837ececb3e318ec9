"""The tables that a sheet's columns make."""

from functools import partial
from itertools import pairwise

from wanderer.content.importers.cells import DETAIL, NOTHING, is_heading, reads_two_ways, undated, weight_in
from wanderer.content.importers.inline import row_text
from wanderer.content.importers.rows import add_ranged, take_dice
from wanderer.content.importers.sheet import Sheet
from wanderer.content.markup import escaped
from wanderer.content.oracles import Draft, Row
from wanderer.content.ranges import read_range
from wanderer.content.table import slug

_AS_TEXT = "in a column that a spreadsheet keeps as text"


def sheet_drafts(sheet: Sheet, key: str, heading: str = "") -> list[Draft]:
    """The table itself, under `key`, and one under `key/COLUMN` for each column that can stand alone.

    `heading` stood above the sheet, and may name its dice.
    """
    if len(sheet.results) > 1 and sheet.rolls == [0] and all(map(read_range, sheet.header[1:])):
        return [_square(sheet, key)]
    if len(sheet.rolls) > 1:
        return _several(sheet, key, heading)
    roll = sheet.rolls[0] if sheet.rolls else None
    parts = [(key, sheet.results)]
    named = [at for at in sheet.results if slug(sheet.header[at]) not in DETAIL]
    if len(named) > 1:
        parts += [(f"{key}/{slug(sheet.header[at])}", [at]) for at in named]
    drafts = [_draft(sheet, name, roll, results, heading) for name, results in parts]
    return [draft for draft in drafts if draft.rows or draft.notes]


def _begin(sheet: Sheet, key: str) -> Draft:
    draft = Draft(key, [], line=sheet.line, title=sheet.title, credit=sheet.credit)
    draft.notes, draft.reading = [*sheet.doubts], [*sheet.reading]
    return draft


def _draft(sheet: Sheet, key: str, roll: int | None, results: list[int], heading: str) -> Draft:
    draft = _begin(sheet, key)
    names = {at: "" if is_heading(sheet.header[at]) else sheet.header[at] for at in results}
    draft.title = draft.title or (names[results[0]] if len(results) == 1 else "")
    labeled = sum(slug(sheet.header[at]) not in DETAIL for at in results) > 1
    labels = {at: f"{escaped(name)}: " if labeled and name else "" for at, name in names.items()}
    if roll is not None:
        take_dice(draft, sheet.header[roll], sheet.title, heading)
        draft.reading.append(f"{sheet.column(roll)} has the ranges")
    elif sheet.weights is not None:
        draft.reading.append(f"{sheet.column(sheet.weights)} has the weights")
    else:
        take_dice(draft, sheet.title)
    for line, cells in sheet.body:
        texts = {at: row_text(cells[at], partial(draft.warn, line), sheet.plain) for at in results}
        text = ("; " if labeled else ": ").join(labels[at] + texts[at] for at in results if texts[at])
        if roll is not None:
            # Beside another table, a shorter one ends in empty cells.
            if cells[roll] not in NOTHING or (text and len(sheet.rolls) == 1):
                _add_ranged(draft, line, cells[roll], text)
        elif sheet.weights is not None:
            _add_weighted(draft, line, sheet.plain(cells[sheet.weights]), text)
        elif text:
            draft.add(line, Row(text=text))
    return draft


def _add_ranged(draft: Draft, line: int, cell: str, text: str) -> None:
    if roll := undated(cell):
        draft.warn(line, f'takes the date "{cell}" as the range {roll}. Write that, {_AS_TEXT}.')
    if read_range(roll or cell):
        add_ranged(draft, line, roll or cell.strip("*_` "), text)
    else:
        draft.warn(line, f'leaves out this row, as "{cell}" is no range. Write one like 4-6, {_AS_TEXT}.')


def _add_weighted(draft: Draft, line: int, cell: str, text: str) -> None:
    weight = weight_in(cell)
    if not text:
        if weight:
            draft.warn(line, "leaves out this row, whose result is empty. Fill it in.")
        return
    if weight is None:
        draft.warn(line, f'gives this row a weight of 1, as "{cell}" is no number.')
    elif reads_two_ways(cell):
        mark = "comma" if "," in cell else "point"
        draft.warn(line, f'takes the weight "{cell}" as {weight:g}. To be sure, write it with no {mark}.')
    draft.add(line, Row(weight=1 if weight is None else weight, text=text))


def _several(sheet: Sheet, key: str, heading: str) -> list[Draft]:
    """Dice columns that share results, tables side by side, or one table folded to fit a page."""
    drafts = []
    for roll in sheet.rolls:
        after = [at for at in sheet.results if at > roll]
        stop = next((at for at in sheet.rolls if after and at > after[0]), len(sheet.header))
        results = [at for at in after if at < stop] or sheet.results
        name = sheet.header[results[0] if results != sheet.results else roll]
        drafts.append(_draft(sheet, f"{key}/{slug(name) or roll + 1}", roll, results, heading))
    ends = [[read_range(draft.rows[at].roll) for at in (0, -1)] for draft in drafts if draft.rows]
    if len(ends) < len(drafts) or any(a and b and a[-1][1] >= b[0][0] for (_, a), (b, _) in pairwise(ends)):
        return drafts
    whole = drafts[0]
    whole.key = key
    for draft, roll in zip(drafts[1:], sheet.rolls[1:], strict=True):
        whole.rows += draft.rows
        whole.lines += draft.lines
        whole.notes += [note for note in draft.notes if note not in sheet.doubts]
        whole.reading.append(f"they run on in {sheet.column(roll)}")
    return [whole]


def _square(sheet: Sheet, key: str) -> Draft:
    draft = _begin(sheet, key)
    draft.reading.append("one die picks the row and another the column")
    for line, cells in sheet.body:
        for top, cell in zip(sheet.header[1:], cells[1:], strict=True):
            weight = _faces(cells[0]) * _faces(top)
            if cell and weight:
                draft.add(
                    line, Row(weight=weight, text=row_text(cell, partial(draft.warn, line), sheet.plain))
                )
            else:
                draft.warn(line, f"leaves out the cell under {top}, which lacks a result or a range.")
    return draft


def _faces(text: str) -> int:
    return min(sum(high - low + 1 for low, high in read_range(text) or []), 1000)
