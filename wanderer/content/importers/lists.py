"""Plain lists, one row a line, numbered or not."""

import re
from collections.abc import Callable
from itertools import pairwise

from wanderer.content.importers.grid import dice_named, is_heading
from wanderer.content.importers.inline import is_credit, row_text
from wanderer.content.oracles import Draft, Row
from wanderer.content.ranges import read_range
from wanderer.content.table import slug

Line = tuple[int, str]

_BULLET = re.compile(r"[-*•+]\s+")
_NUMBERED = re.compile(
    r"\**(?P<roll>[0-9]+(?:\s?(?:[-‐–—]|to)\s?[0-9]+|\+| or (?:less|lower|more|higher))?(?:,\s?[0-9]+)*)\**"
    r"(?:(?P<mark>[.):]|\s[-–—])\**(?:\s+|(?=[^\W\d]))|\s+)(?P<text>\S.*)"
)
_DICE_TITLE = re.compile(r"d(?:[0-9]+|%)\b|.*\([0-9]*d(?:[0-9]+|%)\):?$", re.IGNORECASE)


def read_lists(text: str, stem: str) -> list[Draft]:
    """A title that names its dice, after a blank line, begins another table."""
    parts: list[list[Line]] = [[]]
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            if len(parts[-1]) > 1 and parts[-1][-1][0] < number - 1 and _is_title(line):
                parts.append([])
            parts[-1].append((number, line))
    drafts = [list_draft(lines, stem) for lines in parts if lines]
    if len(drafts) > 1:
        for draft in drafts:
            draft.key = slug(draft.title).replace("/", "-") or stem
    return [draft for draft in drafts if draft.rows]


def list_draft(lines: list[Line], key: str, plain: Callable[[str], str] = str, titled: bool = True) -> Draft:
    draft = Draft(key, [], [], lines[0][0], credit=" ".join(line for _, line in lines if is_credit(line)))
    # Under a title, ### starts a description of the whole table.
    lines = [(at, line) for at, line in lines if not is_credit(line) and not re.match(r"###|[-=]{3,}$", line)]
    found = [_NUMBERED.fullmatch(_unbulleted(line)) for _, line in lines]
    numbered = _numbered(found, bool(lines and _DICE_TITLE.match(lines[0][1])))
    start = (
        next(at for at, match in enumerate(found) if match) if numbered else titled and _titled(lines, key)
    )
    if start:
        title = lines[0][1].lstrip("# ")
        draft.dice = next(filter(None, (dice_named(line) for _, line in lines[:start])), "")
        draft.title = title.replace(f"({draft.dice})", "").removeprefix(draft.dice).strip(" :")
    # Markdown numbers a list for you when every item is `1.`
    ranged = len({match["roll"] for match in found if match}) > 1
    for (at, line), match in zip(lines[start:], found[start:], strict=True):
        if not numbered:
            draft.rows.append(Row(text=row_text(_unbulleted(line), plain)))
        elif match:
            draft.rows.append(Row(match["roll"] if ranged else "", text=row_text(match["text"], plain)))
        else:
            draft.notes.append(
                (at, "leaves out this line, which has no number. Number it or join it to its row.")
            )
            continue
        draft.lines.append(at)
    return draft


def _is_title(line: str) -> bool:
    return bool(_DICE_TITLE.match(line)) or line.startswith(("# ", "## "))


def _unbulleted(line: str) -> str:
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def _numbered(found: list[re.Match[str] | None], dice: bool) -> bool:
    """`3 goblins` is a row of a bare list, unless the numbers of the lines follow on from each other."""
    matches = [match for match in found if match]
    if not matches or len(matches) < 0.7 * (len(found) - min(found.index(matches[0]), 3)):
        return False
    if dice or all(match["mark"] for match in matches):
        return True
    spans = [span for match in matches if (span := read_range(match["roll"]))]
    following = sum(b[0][0] - a[-1][1] == 1 for a, b in pairwise(spans))
    wide = sum(span[0][0] < span[0][1] for span in spans)
    return len(spans) > 1 and (following >= 0.7 * (len(spans) - 1) or wide * 2 > len(spans))


def _titled(lines: list[Line], key: str) -> int:
    """How many lines stand above the rows of a bare list."""
    if len(lines) < 2:
        return 0
    first, second = lines[0][1], lines[1][1]
    apart = lines[1][0] - lines[0][0] > 1 and len(lines) > 2 and lines[-1][0] - lines[1][0] == len(lines) - 2
    unmarked = not _BULLET.match(first) and all(_BULLET.match(line) for _, line in lines[1:])
    marked = (_is_title(first) and not _is_title(second)) or (
        first.endswith(":") and not second.endswith(":")
    )
    if len(lines) > 2 and is_heading(second) and not dice_named(second):
        return 2
    return int(
        apart or unmarked or marked or slug(first) == key or (is_heading(first) and not dice_named(second))
    )
