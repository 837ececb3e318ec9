"""Plain lists, numbered or not, as they are typed or pasted from a book."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec import Struct

from wanderer.content.dice import dice_named, looks_like_dice
from wanderer.content.importers.cells import is_credit, is_heading
from wanderer.content.importers.inline import row_text
from wanderer.content.importers.rows import add_ranged, take_dice
from wanderer.content.importers.stacks import named_apart, unstacked
from wanderer.content.oracles import Draft, Row
from wanderer.content.ranges import Span, follows, likely_dice, read_range
from wanderer.content.table import slug

Plain = Callable[[str], str]

_BULLET = re.compile(r"[-*•+]\s+(?:\[[ xX]\] )?")
_RANGE = r"[0-9]+(?:\s?(?:[-‐‑‒–—−]|to)\s?[0-9]+|\+|-(?=\s)| or (?:less|lower|more|higher))?"
_NUMBERED = re.compile(
    rf"\**(?P<roll>[-−+]?{_RANGE}(?:,\s?{_RANGE}){{0,50}})\**"
    r"(?:(?P<mark>[.):]|\s[-–—])\**(?:\s+|(?=[^\W\d])|$)|\s+|$)(?P<text>.*)"
)
_WEIGHT = re.compile(r"(?P<text>.*\S) ?\^(?P<weight>[0-9]{1,6}(?:\.[0-9]+)?)")
_PERCENT = re.compile(r"^\(?([0-9]{1,3}(?:\.[0-9]+)?) ?%\)?[:\s]|\s\(?([0-9]{1,3}(?:\.[0-9]+)?) ?%\)?$")
# So many numbers in a row are no coincidence.
_SURE_RUN = 6
# A line shorter than this had room for another word.
_FULL_LINE = 25


class _Line(Struct):
    """`roll` is the range that it starts with, `mark` the `.` or `)` after that, and `rest` the rest."""

    at: int
    text: str
    bulleted: bool
    spans: list[Span] = []
    roll: str = ""
    mark: str = ""
    rest: str = ""


def read_lists(text: str, stem: str, plain: Plain = str) -> list[Draft]:
    rows = [(at, [line.strip()]) for at, line in enumerate(text.split("\n"), 1)]
    parts = unstacked(rows, _number, lambda cells: _is_title(cells[0]))
    drafts = [list_draft([(at, cells[0]) for at, cells in part], stem, plain) for part in parts]
    return named_apart([[draft] for draft in drafts if draft.rows or draft.notes], stem)


def list_draft(
    given: list[tuple[int, str]], key: str, plain: Plain = str, heading: str | None = None
) -> Draft:
    """With a `heading`, every line is a row. Without one, the first lines may be a title."""
    draft = Draft(key, [], line=given[0][0], credit=" ".join(text for _, text in given if is_credit(text)))
    # Under a title, ### starts a description of the whole table.
    lines = [_line(*row) for row in given if not is_credit(row[1]) and not re.match(r"###|[-=]{3,}$", row[1])]
    first = next((at for at, line in enumerate(lines) if line.spans), 0)
    above = [heading or "", *(line.text for line in lines[:first])]
    numbered = _is_numbered(draft, lines[first:], first, any(map(looks_like_dice, above)))
    start = first if numbered else 0 if heading is not None else _title_lines(lines, key)
    take_dice(draft, *(line.text for line in lines[:start]), heading or "")
    if start:
        title = plain(lines[0].text.lstrip("# "))
        draft.title = title.replace(f"({draft.dice})", "").removeprefix(draft.dice).strip(" :")
        top, end = lines[0].at, lines[start - 1].at
        draft.reading.append(f"line {top} is the title" if start == 1 else f"lines {top}-{end} are the title")
    (_add_numbered if numbered else _add_bare)(draft, lines[start:], plain)
    return draft


def _line(at: int, text: str) -> _Line:
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    if (found := _NUMBERED.fullmatch(text)) and (spans := read_range(found["roll"])):
        return _Line(at, text, bool(bullet), spans, found["roll"], found["mark"] or "", found["text"])
    return _Line(at, text, bool(bullet))


def _number(cells: list[str]) -> int | None:
    spans = _line(0, cells[0]).spans
    return spans[0][0] if spans else None


def _is_numbered(draft: Draft, lines: list[_Line], above: int, has_dice: bool) -> bool:
    """Whether the numbers that start lines are rolls, as in `3. Goblins`, or counts, as in `3 goblins`."""
    rows = [line for line in lines if line.spans]
    if not rows or (len(rows) == len(lines) and not any(row.rest for row in rows)):
        return False
    # A wrapped line that starts with a number may stand between two rows.
    links = sum(
        any(follows(a.spans, row.spans) for a in rows[max(at - 3, 0) : at]) for at, row in enumerate(rows)
    )
    run = links > 0 and links >= 0.5 * (len(rows) - 1)
    wide = sum(row.spans[0][0] < row.spans[-1][1] for row in rows)
    marked = sum(bool(row.mark or not row.rest) for row in rows)
    most = len(rows) >= 0.7 * (len(lines) + max(above - 3, 0))
    from_the_top = rows[0].spans[0][0] <= 1 or not likely_dice([row.spans for row in rows]).startswith("d")
    signed = has_dice or marked * 2 > len(rows)
    if (signed and (most or run)) or (has_dice and wide) or (run and (wide or len(rows) >= _SURE_RUN)):
        return True
    if len(rows) > 1 and (wide * 2 > len(rows) or (from_the_top and above <= 3 and (run or (most and wide)))):
        mend = "If they are, name the dice in a title; if they are counts, put words before them."
        draft.warn(rows[0].at, f"takes the numbers that start its lines as rolls. {mend}")
        return True
    rising = all(above.spans < below.spans for above, below in pairwise(rows))
    if rising and (from_the_top or wide) and len(lines) > 2 and all(line.text[0].isdigit() for line in lines):
        mend = "If they are rolls, make them follow on, and name the dice in a title."
        draft.warn(rows[0].at, f"keeps the numbers that start its lines in its results. {mend}")
    draft.reading.append("the numbers that start lines are part of the results")
    return False


def _add_numbered(draft: Draft, lines: list[_Line], plain: Plain) -> None:
    """A line with no range of its own is the rest of the row above."""
    numbered = [line for line in lines if line.spans]
    # A wrapped line may happen to start with a number, between two rows that follow on.
    strays = {
        line.at
        for above, line, below in zip(numbered, numbered[1:], numbered[2:], strict=False)
        if follows(above.spans, below.spans) and not line.mark and not line.bulleted
    }
    rows: list[tuple[_Line, list[str]]] = []
    wrapped = 0
    for above, line in zip([lines[0], *lines], lines, strict=False):
        if line.spans and line.at not in strays:
            rows.append((line, [line.rest] if line.rest else []))
        elif not rows[-1][1]:
            rows[-1][1].append(line.text)
        elif line.bulleted or (line.at > above.at + 1 and not line.text[0].islower()):
            draft.warn(
                line.at, "leaves out this line, which has no range. Give it one, or join it to its row."
            )
        else:
            rows[-1][1].append(line.text)
            wrapped += 1
            if line.text[0].isdigit() or (line.text[0].isupper() and len(above.text) < _FULL_LINE):
                draft.warn(
                    line.at, f'joins "{line.text[:30]}" to the row above. If it is a row, give it a range.'
                )
    # Markdown numbers a list for you when every item is `1.`
    ranged = len(rows) == 1 or len({line.roll for line, _ in rows}) > 1
    draft.reading += ["each row starts with its range"] if ranged else []
    draft.reading += [f"wrapped lines are joined ({wrapped})"] if wrapped else []
    for line, parts in rows:
        words = re.sub(r"(?<=\w-)\n", "", "\n".join(parts)).replace("\n", " ")
        add_ranged(
            draft, line.at, line.roll if ranged else "", row_text(words, partial(draft.warn, line.at), plain)
        )


def _add_bare(draft: Draft, lines: list[_Line], plain: Plain) -> None:
    """A row's weight is written `beer ^8`, or as a percentage on every row."""
    shares = [float(found[1] or found[2]) for line in lines if (found := _PERCENT.search(line.text))]
    shared_out = len(shares) == len(lines) and 98 <= sum(shares) <= 102
    if len(shares) == len(lines) > 1 and not shared_out:
        draft.warn(lines[0].at, f"takes its percentages as text, as they come to {sum(shares):g}, not 100.")
    for at, line in enumerate(lines):
        words, weight = line.text, 1.0
        if shared_out:
            words, weight = _PERCENT.sub("", words, count=1).strip(" ,:-–—"), shares[at]
        elif "^" in words and (marked := _WEIGHT.fullmatch(words)):
            words, weight = marked["text"], float(marked["weight"])
        if text := row_text(words, partial(draft.warn, line.at), plain):
            draft.add(line.at, Row(weight=weight, text=text))
    if any(row.weight != 1 for row in draft.rows):
        draft.reading.append(f"each {'percentage' if shared_out else 'number after a ^'} is a weight")


def _is_title(text: str) -> bool:
    """`d6 Rumors`, `Rumors (2d6)`, `## Rumors` or `Rumors:`. `2d6 wolves` is a result."""
    dice = dice_named(text)
    named = dice and ((text.startswith(dice) and dice[0] in "dD") or text.endswith(f"({dice})"))
    return bool(named) or text.startswith(("# ", "## ")) or text.endswith(":")


def _title_lines(lines: list[_Line], key: str) -> int:
    """How many lines stand above the rows of a bare list."""
    if len(lines) < 2:
        return 0
    first, second = lines[:2]
    if len(lines) > 2 and is_heading(second.text) and not dice_named(second.text):
        return 2
    apart = second.at - first.at > 1 and len(lines) > 2 and lines[-1].at - second.at == len(lines) - 2
    # `2d6 Moods` is a title if the lines below are as many as its totals.
    dice = re.match(r"([1-9])d([0-9]{1,3}) ", first.text)
    fits = bool(dice and int(dice[1]) * (int(dice[2]) - 1) + 2 == len(lines)) and not dice_named(second.text)
    marked = fits or (_is_title(first.text) and not _is_title(second.text))
    named = slug(first.text) == key or (is_heading(first.text) and not dice_named(second.text))
    return int(not first.bulleted and (apart or marked or named or all(line.bulleted for line in lines[1:])))
