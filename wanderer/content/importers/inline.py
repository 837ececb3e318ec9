"""Another format's words as one of our rows: its own kinds of roll become tags, and the rest stays text."""

import re
from collections.abc import Callable

from wanderer.content.dice import read_dice
from wanderer.content.markup import escaped
from wanderer.content.table import slug
from wanderer.engine.errors import Refused

CHOICE = r"\{(?P<choices>[^{}|\n]*(?:\|[^{}|\n]*)+)\}"
_ROLLS = re.compile(
    r"`dice(?:[+-]|-mod)?: ?(?P<roller>[^`]{1,200})`"
    r"|\[\[(?:/[a-z]{1,9} )?(?P<inline>[^\[\]]{1,80})\]\](?:\{[^{}]{0,80}\})?"
    r"|\[(?P<label>[^\[\]]{1,200})\]\((?:datasworn:)?(?:oracle_rollable|id):(?P<id>[^()\s]{1,200})\)"
    rf"|{CHOICE}"
)
_NOTE_LINK = re.compile(r"(?:([0-9])d)?\[\[([^#^|\]]*)#?\^?([^|\]]*)[^\]]*\]\](?:\|(.*))?")
_CREDIT = re.compile(
    r"\W{0,3}(?:(?:credits?|source|licen[cs]e|authors?)\W{0,2}:|copyright\b|©)", re.IGNORECASE
)


def row_text(text: str, plain: Callable[[str], str] = str) -> str:
    """`plain` takes a format's own markup off the words. `Name ### description` is a common convention."""
    tags: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        tags.append(_tag(found))
        return "\ufdd0" if tags[-1] or tags.pop() else found[0]

    words = escaped(plain(_ROLLS.sub(set_aside, text.replace("\ufdd0", ""))).replace(" ### ", ": "))
    first, *rest = " ".join(words.split()).split("\ufdd0")
    return first + "".join(tag + piece for tag, piece in zip(tags + [""] * len(rest), rest, strict=False))


def link(name: str, label: str) -> str:
    """A roll on a table that may not be loaded, in which case its label stands in."""
    label = escaped(re.sub(r"[.()#]", "", label)).strip() or "?"
    return f"#{slug(name)}.or({label})#" if slug(name) else label


def datasworn_name(id: str) -> str:
    """`oracle_rollable:pack/core/action` and `pack/oracles/core/action` are both `pack/core/action`."""
    kind, _, path = id.rpartition(":")
    parts = path.replace("/oracles/", "/", 1).replace(".", "/").split("/")
    if kind.startswith("truth"):
        parts.insert(1, "truths")
    return slug("/".join(parts[:-1] if parts[-2:-1] == parts[-1:] and kind.startswith("move") else parts))


def is_credit(line: str) -> bool:
    return bool(_CREDIT.match(line))


def is_dice(text: str) -> bool:
    try:
        return read_dice(text) is not None
    except Refused:
        return True


def _tag(found: re.Match[str]) -> str:
    if found["choices"]:
        choices = (escaped(choice).replace(",", "\\,") for choice in found["choices"].split("|"))
        return f"#[choice:{','.join(choice if choice != 'POP' else 'POP ' for choice in choices)}]choice#"
    if found["id"]:
        return link(datasworn_name(found["id"]), found["label"])
    roll = (found["roller"] or found["inline"]).strip()
    if is_dice(formula := re.split(r"[|#]", roll)[0]):
        return f"#{''.join(formula.split())}#"
    if note := _NOTE_LINK.fullmatch(roll):
        times, page, block, column = note.groups()
        name = "/".join(filter(None, (page.rpartition("/")[2], block, column)))
        return ", ".join([link(name, f"[{column or block or page}]")] * int(times or 1))
    return ""
