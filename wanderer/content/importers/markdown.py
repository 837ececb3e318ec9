"""The rollable tables in a Markdown note, among its prose and its other tables."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct

from wanderer.content.dice import dice_named, looks_like_dice
from wanderer.content.importers.cells import Cells, is_credit, is_heading
from wanderer.content.importers.grid import sheet_drafts
from wanderer.content.importers.inline import CHOICE
from wanderer.content.importers.lists import list_draft, read_lists
from wanderer.content.importers.sheet import Sheet
from wanderer.content.oracles import Draft
from wanderer.content.table import slug

# Most cells hold no markup, so inline parsing is done only where it is needed.
_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "lheading"])
_INLINE = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_FRONT = re.compile(r"\A\s*---\n(.*?\n)---\n", re.DOTALL)
_OWN_PIPES = re.compile(rf"{CHOICE}|\[\[[^\[\]\n]{{1,200}}\]\]|`dice[^`\n]{{1,200}}`")
# A small number after a ^ is a weight.
_BLOCK_ID = re.compile(r"(?:^|\s)\^(?![0-9]{1,4}$)([\w-]+)$")
_COMMENT = re.compile(r"%%(?:[^%]|%(?!%))*+%%|<!--(?:[^<-]|-(?!->)|<(?!!--))*+-->")
# Embeds, pictures and footnotes.
_UNSHOWN = re.compile(r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)|\[\^[^\[\]]*\]|\^\[[^\[\]]*\]")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|#]*)#?\^?([^\[\]|]*)\|?([^\[\]]*)\]\]")
_HTML = re.compile(r"</?(?:b|i|u|em|strong|span|small|sup|sub|(br|p))\b[^<>]{0,200}>", re.IGNORECASE)


class _Block(Struct):
    """A table, or a list with one cell a row."""

    is_table: bool
    heading: str
    # The paragraph just above it.
    lead: str
    rows: list[Cells]
    id: str = ""
    # False for a table with no row of dashes to mark its header.
    headed: bool = True


def read_markdown(text: str, stem: str) -> tuple[list[Draft], str]:
    """The tables, and the note's credit."""
    credit = " ".join(line.strip() for line in text.split("\n") if is_credit(line))
    # What is taken out leaves its line breaks, so that lines keep their numbers.
    for hidden in (_FRONT, _COMMENT):
        text = hidden.sub(lambda found: "\n" * found[0].count("\n"), text)
    piped = _OWN_PIPES.sub(lambda found: re.sub(r"(?<!\\)\|", r"\\|", found[0]), text)
    blocks = list(_blocks(_BLOCKS.parse(piped)))
    if not blocks:
        prose = re.search(r"(?m)^#|[.?!]$", text)
        lists = read_lists(text, stem, plain)
        return [draft for draft in lists if not prose or any(row.roll for row in draft.rows)], credit
    found = [drafts for block in blocks if (drafts := _drafts(block, sure=True))]
    found = found or [drafts for block in blocks if (drafts := _drafts(block, sure=False))]
    if len(found) == 1 and not any(block.id for block in blocks):
        for draft in found[0]:
            draft.key = draft.key.partition("/")[2] or stem
    return [draft for drafts in found for draft in drafts], credit


def plain(text: str) -> str:
    if not re.search(r"[*_`\[<&\\~=^]", text) or len(text) > 5000:
        return text
    text = _HTML.sub(lambda tag: " " if tag[1] else "", text)
    text = re.sub(r"==(?=\S)([^=]+)==", r"\1", _BLOCK_ID.sub("", _UNSHOWN.sub("", text)))
    text = _WIKI_LINK.sub(lambda link: link[3] or link[1].rpartition("/")[2] or link[2], text)
    parts = _INLINE.parseInline(text)[0].children or []
    return "".join(" " if part.type.endswith("break") else part.content for part in parts).strip()


def _drafts(block: _Block, sure: bool) -> list[Draft]:
    """`sure` leaves out a table or list that shows no sign of being meant for dice."""
    heading = plain(block.heading)
    dice = dice_named(heading)
    title = re.sub(rf"\(?{re.escape(dice)}\)?", "", heading, count=1).strip(" :") if dice else heading
    above = heading if looks_like_dice(heading) or len(block.lead) >= 80 else block.lead
    if not block.rows:
        return []
    if not block.is_table:
        if sure and not (block.id or dice):
            return []
        lines = [(line, cells[0]) for line, cells in block.rows]
        draft = list_draft(lines, _key(block.id or title), plain, above)
        draft.title = title
        return [draft]
    sheet = Sheet(block.rows, block.headed, plain)
    if sure and not (sheet.numbered or block.id or len(sheet.header) == 1):
        return []
    named = [sheet.header[at] for at in sheet.results if not is_heading(sheet.header[at])]
    drafts = sheet_drafts(sheet, _key(block.id or title or (named[0] if named else "")), above)
    for draft in drafts:
        draft.title = draft.title or ("" if "/" in draft.key else title)
    return drafts


def _key(name: str) -> str:
    return slug(name.replace("/", " ")) or "table"


def _unruled(paragraph: str, first: int) -> list[Cells]:
    """The rows of a table that Markdown takes for a paragraph, as its row of dashes is missing or wrong."""
    lines = [line.strip() for line in paragraph.split("\n")]
    rows = [
        (at, [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line.removeprefix("|"))])
        for at, line in enumerate(lines, first)
        if re.search(r"(?<!\\)\|", line)
    ]
    return rows if len(rows) >= max(2, len(lines) - 2) else []


def _blocks(tokens: list[Token]) -> Iterator[_Block]:
    heading = lead = marker = ""
    block: _Block | None = None
    last: _Block | None = None
    level = 0
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else 0
        if block is None and token.type in ("table_open", "bullet_list_open", "ordered_list_open"):
            block, level = _Block(token.type == "table_open", heading, lead, []), token.level
        elif block is None:
            if token.type != "inline":
                continue
            if last and (id := _BLOCK_ID.fullmatch(token.content)):
                last.id = id[1]
            elif rows := _unruled(token.content, line):
                last = _Block(True, heading, lead, rows, headed=False)
                last.id = id[1] if (id := _BLOCK_ID.search(token.content)) else ""
                yield last
                continue
            elif tokens[at - 1].type == "heading_open" or re.fullmatch(r"\*\*[^*.]+\*\*:?", token.content):
                heading, lead = token.content, ""
            else:
                lead = token.content
            last = None
        elif token.nesting < 0 and token.level == level:
            # An id with no blank line above it is parsed as the last row.
            if block.rows and (id := _BLOCK_ID.search("".join(block.rows[-1][1]))):
                block.id = id[1]
                cells = block.rows[-1][1]
                cells[0] = cells[0].removesuffix(f"^{id[1]}").strip()
            yield block
            block, last, lead = None, block, ""
        elif block.is_table:
            if token.type == "tr_open":
                block.rows.append((line, []))
            elif token.type == "inline":
                block.rows[-1][1].append(token.content.strip())
        elif token.type == "list_item_open":
            marker = f"{token.info}. " if token.info else "- "
        elif token.type == "inline" and token.level == level + 3 and marker:
            block.rows.append((line, [marker + " ".join(token.content.replace("\\|", "|").split())]))
            marker = ""
