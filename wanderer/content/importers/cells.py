"""What one cell holds: a heading, a range or a weight, even after a spreadsheet has had its way with it."""

import re

from wanderer.content.dice import is_dice
from wanderer.content.ranges import read_range
from wanderer.content.table import slug

# A line number and its cells.
Cells = tuple[int, list[str]]

ROLL = {"roll", "rolls", "range", "dice", "die", "no", "number", "id", "min", "low", "from"}
WEIGHT = {"weight", "weights", "wt", "chance", "frequency", "probability", "odds", "percent"}
DETAIL = {"", "description", "desc", "detail", "details", "effect", "effects", "summary"}
DETAIL |= {"note", "notes", "remarks", "comment", "comments"}
NOTHING = ("", "-", "–", "—", "--", "n/a")

_RESULT = {"result", "results", "name", "names", "text", "entry", "item", "items", "outcome", "option"}
_HEADINGS = (ROLL | WEIGHT | DETAIL | _RESULT) - {"", "no", "die", "low", "from"}
_CREDIT = re.compile(r"\W{0,3}(?:(?:credits?|source|licen[cs]e|authors?)\W{0,2}:|copyright\b|©)", re.I)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"((?:{'|'.join(_MONTHS)})[a-z]{{0,6}})"
_DATE = re.compile(
    rf"(\d\d?)\.?[-/ ]{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ](\d\d?)(?:,? \d{{4}})?"
    r"|(\d\d?)[-/.](\d\d?)[-/.]\d{4}|\d{4}[-/](\d\d?)[-/](\d\d?)(?: 00:00:00)?"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?P<mark>[,.'’\s])\d{3}(?:(?P=mark)\d{3})?(?:(?!(?P=mark))[.,]\d+)?")
_DECIMAL = re.compile(r"(?:\d{1,9}(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?0?\d)?")


def is_heading(cell: str) -> bool:
    return cell in ("#", "%") or slug(cell) in _HEADINGS or is_dice(cell.removeprefix("dice:"))


def is_credit(line: str) -> bool:
    return bool(_CREDIT.match(line))


def is_number(cell: str) -> bool:
    return bool(read_range(cell) or undated(cell)) or weight_in(cell) is not None


def alone(cells: list[str]) -> str:
    """The words of a row that has only one cell filled, as a title has."""
    return "".join(cells) if sum(map(bool, cells)) == 1 else ""


def undated(cell: str) -> str:
    """The range that a spreadsheet turned into a date, as it turns 1-6 into 06-Jan; or nothing."""
    if not (date := _DATE.fullmatch(cell.casefold())):
        return ""
    ends = (int(part) if part.isdecimal() else _MONTHS.index(part[:3]) + 1 for part in date.groups() if part)
    return "-".join(map(str, sorted(ends)))


def weight_in(cell: str) -> float | None:
    """`3`, `1,5`, `25%` or `1,000`. None if it is no number."""
    cell = cell.removesuffix("%").rstrip()
    if (grouped := _THOUSANDS.fullmatch(cell)) and not re.fullmatch(r"\d+\.\d+", cell):
        cell = cell.replace(grouped["mark"], "")
    return min(float(cell.replace(",", ".")), 1e9) if _DECIMAL.fullmatch(cell) else None


def reads_two_ways(weight: str) -> bool:
    """`1,500` and `1.500` are each fifteen hundred in some countries, and one and a half in others."""
    return bool(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", weight))
