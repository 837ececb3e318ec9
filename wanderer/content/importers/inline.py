"""Another format's words as one of our rows: its own kinds of roll become tags, and the rest stays text."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from wanderer.content.dice import dice_named, is_dice
from wanderer.content.markup import escaped
from wanderer.content.table import slug

Warn = Callable[[str], None]

CHOICE = r"\{(?P<choices>[^{}|\n]*(?:\|[^{}|\n]*)+)\}"
_MARKUP = re.compile(
    r"`dice(?:[+-]|-mod)?: ?(?P<roller>[^`]{1,200})`"
    r"|(?<!!)\[\[(?P<inline>(?:[^\[\]]|\[[\w ,]{1,30}\]){1,80})\]\](?:\{(?P<unit>[^{}]{0,80})\})?"
    r"|\[(?P<label>[^\[\]]{1,200})\]\((?:datasworn:)?(?:oracle_rollable|id):(?P<id>[^()\s]{1,200})\)"
    rf"|{CHOICE}"
    r"|(?P<script><%.{1,200}?%>|`\$?=[^`]{1,200}`)"
)
# Dice Roller's link to a table, in either of Obsidian's spellings, after a count and before its options.
_ROLLER_LINK = re.compile(
    r"(?P<times>[^\[()]*?)d?(?:\[\[(?P<wiki>[^|\]]*)[^\]]*\]\]|\[[^\]]*\]\(<?(?P<url>[^()<>]*)>?\))(?P<options>\|.*)?"
)
# These change only how Dice Roller shows a result. Any other option names a column.
_ROLLER_FLAG = re.compile(
    r"(?:no)?(?:dice|render|form|round|par|link)|avg|none|floor|ceil|signed|text\(.*\)|"
)
# Stands in for a tag while the words around it lose their markup.
_HOLE = "\ufdd0"


def row_text(text: str, warn: Warn, plain: Callable[[str], str] = str) -> str:
    """`plain` takes a format's own markup off the words. `Name ### description` is a common convention."""
    tags: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if (tag := _tag(found, warn)) is None:
            return found[0]
        tags.append(tag)
        return _HOLE

    words = escaped(plain(_MARKUP.sub(set_aside, text.replace(_HOLE, ""))).replace(" ### ", ": "))
    first, *rest = words.split(_HOLE)
    filled = "".join(tag + piece for tag, piece in zip(tags + [""] * len(rest), rest, strict=False))
    return " ".join((first + filled).split())


def link(name: str, label: str, modifier: str = "") -> str:
    """A roll on a table that may not be loaded, in which case its label stands in."""
    label = escaped(re.sub(r"[.()#]", "", label)).strip() or "?"
    return f"#{slug(name)}{modifier}.or({label})#" if slug(name) else label


def datasworn_name(id: str) -> str:
    """`oracle_rollable:pack/core/action` and `pack/oracles/core/action` are both `pack/core/action`."""
    kind, _, path = id.rpartition(":")
    parts = path.replace("/oracles/", "/", 1).replace(".", "/").split("/")
    if kind.startswith("truth"):
        parts.insert(1, "truths")
    return slug("/".join(parts[:-1] if parts[-2:-1] == parts[-1:] and kind.startswith("move") else parts))


def _tag(found: re.Match[str], warn: Warn) -> str | None:
    """None if it is no roll after all. One that we cannot make is reported, and leaves only its words."""
    if found["choices"]:
        choices = (escaped(choice).replace(",", "\\,") for choice in found["choices"].split("|"))
        return f"#[choice:{','.join(choice if choice != 'POP' else 'POP ' for choice in choices)}]choice#"
    if found["id"]:
        return link(datasworn_name(found["id"]), found["label"])
    if found["roller"]:
        words = found["roller"].partition("|")[0]
        tag = _dice(words) or _roller_link(found["roller"].strip())
    elif found["inline"]:
        # Foundry's command, and the flavor of a roll or of its dice, are for its chat.
        words = re.sub(r"^/\w+ |#.*|\[.*?\]", "", found["inline"])
        tag = _labelled(_dice(words), found["unit"] or "")
        if not tag and not re.search(r"^/|@\w|\dd\d++(?! [A-Za-z])", found["inline"]):
            return None
    else:
        words = tag = ""
    if not tag:
        warn(f"cannot work out {found[0]}, so that is not rolled. Write plain dice, or a link to a table.")
    return tag or escaped(found["unit"] or re.sub(r"[\[\]]", "", words))


def _dice(text: str) -> str:
    return f"#{''.join(text.split()).replace('×', '*')}#" if is_dice(text) else ""


def _labelled(tag: str, label: str) -> str:
    """The label of `[[2d6]]{2d6 days}` or `[[2d6]]{days}` has the unit."""
    dice = dice_named(label)
    before, _, after = label.partition(dice) if dice else ("", "", f" {label}" if label else "")
    return tag and escaped(before) + tag + escaped(after)


def _roller_link(text: str) -> str:
    found = _ROLLER_LINK.fullmatch(text)
    times = found["times"].replace(" ", "") if found else ""
    if not found or not (re.fullmatch(r"[0-9]{0,3}", times) or is_dice(times)):
        return ""
    page, _, block = re.sub(r"#?\^", "#", found["wiki"] or unquote(found["url"] or "")).partition("#")
    page = page.rpartition("/")[2].removesuffix(".md")
    options = (found["options"] or "").split("|")
    column = next((option for option in options if not _ROLLER_FLAG.fullmatch(option.strip())), "")
    name = "/".join(filter(None, map(slug, (page, block, column))))
    return link(name, f"[{column or block or page}]", f".times({times})" if times else "")
