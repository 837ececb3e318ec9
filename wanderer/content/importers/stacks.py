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

    A table begins where the numbers start over, or with a title below a blank row.
    """
    filled = [row for row in rows if any(row[1])]
    apart = {row[0] for above, row in pairwise(rows) if not any(above[1])}
    numbers = [number(cells) for _, cells in filled]
    tables: list[list[Cells]] = [[]]
    seen: list[int] = []
    for at, (line, cells) in enumerate(filled):
        own = numbers[at]
        if len(tables[-1]) > 1 and (line in apart or own is None):
            titled = own is None and is_title(cells)
            coming = [n for n in numbers[at : at + _TOP + 1] if n is not None][:1]
            if seen and coming:
                just_above = own is None and numbers[at + 1] is not None and len(seen) > 1
                starts_over = coming[0] <= seen[0] and (coming[0] < seen[-1] or titled)
                begins = starts_over and (line in apart or titled or just_above)
            else:
                begins = titled and line in apart and at + 1 < len(filled)
            if begins:
                tables.append([])
                seen = []
        tables[-1].append((line, cells))
        seen += [] if own is None else [own]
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
