"""Where one table ends and the next begins, in a sheet or a text that has several."""

from collections.abc import Callable
from itertools import pairwise

from wanderer.content.importers.cells import Cells
from wanderer.content.oracles import Draft
from wanderer.content.table import slug

# The most lines that stand above a table's first row.
_TOP = 3


def unstacked(
    rows: list[Cells], number: Callable[[list[str]], int | None], is_title: Callable[[list[str]], bool]
) -> list[list[Cells]]:
    """Each table's rows, less the blank ones. `number` gives the number that a row starts with.

    A table begins with a title or header, above numbers that start over or below a blank row.
    """
    filled = [row for row in rows if any(row[1])]
    apart = {row[0] for above, row in pairwise(rows) if not any(above[1])}
    numbers = [number(cells) for _, cells in filled]
    tables: list[list[Cells]] = [[]]
    first: int | None = None
    last = 0
    for at, (line, cells) in enumerate(filled):
        if numbers[at] is None and len(tables[-1]) > 1 and at + 1 < len(filled):
            coming = next((n for n in numbers[at : at + _TOP + 1] if n is not None), None)
            if first is None or coming is None:
                begins = line in apart and is_title(cells)
            elif is_title(cells):
                # Above numbers that carry on, it is the top of a new page.
                begins = coming <= first or coming < last
            else:
                begins = coming == first and line in apart and filled[at - 1][0] not in apart
            if begins:
                tables.append([])
                first = None
        tables[-1].append((line, cells))
        if (own := numbers[at]) is not None:
            first, last = own if first is None else first, own
    return [table for table in tables if table]


def named_apart(tables: list[list[Draft]], stem: str) -> list[Draft]:
    """The drafts of each table were made under `stem`. Where there are several tables, titles name them."""
    tables = [drafts for drafts in tables if drafts]
    for place, drafts in enumerate(tables, 1):
        name = slug(drafts[0].title.replace("/", " ")) or f"table-{place}"
        for draft in drafts:
            column = draft.key.removeprefix(stem)
            draft.key = name + column if len(tables) > 1 else column.removeprefix("/") or stem
    return [draft for drafts in tables for draft in drafts]
