"""Formats that we do not read. Each is refused by name, as it would otherwise be misread."""

import os
import re
from pathlib import Path
from typing import Any

from wanderer.engine.errors import Refused

_SIGNATURES = {
    b"PK\3\4": "a zip archive, as .xlsx and .docx files are. Unpack it, or save the table as CSV or text",
    b"\xd0\xcf\x11\xe0": "an old Office file. Save the table as CSV or text",
    b"%PDF": "a PDF. Paste the table into a .txt file",
    b"{\\rt": "rich text. Save it as plain text",
}
_MEND = "which wanderer does not read. Put each list in a file of its own, one row a line"
# What only that kind of Foundry document has.
_FOUNDRY = {
    "prototypeToken": "Actor",
    "items": "Actor",
    "pages": "Journal Entry",
    "walls": "Scene",
    "command": "Macro",
    "system": "Item",
    "data": "Item",
}


def refuse_file(path: Path) -> None:
    # A pipe can be read only once.
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return
    with path.open("rb") as file:
        if what := _SIGNATURES.get(file.read(4)):
            raise Refused(f"This is {what}.")


def refuse_text(text: str, suffix: str) -> None:
    text = text[:50_000]
    tables = len(re.findall(r"(?im)^table: ?\S", text))
    commands = re.search(r"(?im)\[[@!#]\w|^(?:roll|type|set|define|use|endtable):|^[0-9-]+:\S", text)
    if suffix == ".ipt" or (tables and commands):
        raise Refused(f"This is an Inspiration Pad generator, {_MEND}.")
    # Perchance has each list's name on a line of its own, and its items indented below.
    names = set(re.findall(r"(?m)^(\$?[A-Za-z_]\w*)[ \t]*\n(?:\t|  )[ \t]*[^\s*+-]", text))
    if len(names) > 1 or names & {"output", "$output", *re.findall(r"\[(\w+)[\].]", text)}:
        raise Refused(f"This is laid out as a Perchance generator, {_MEND}.")


def refuse_document(body: Any) -> None:
    first = body[0] if isinstance(body, list) and body else body
    if not isinstance(first, dict) or not isinstance(first.get("name"), str):
        return
    stamped = any(isinstance(first.get(key), dict) for key in ("flags", "_stats", "ownership", "permission"))
    typed = isinstance(first.get("type"), str) and isinstance(first.get("system", first.get("data")), dict)
    if stamped or typed:
        kind = next((kind for key, kind in _FOUNDRY.items() if key in first), "document")
        raise Refused(f"This is a Foundry {kind}, not a RollTable. Export a table from Rollable Tables.")
