"""Slips in a line that a player could read."""

import re
from collections.abc import Iterator

from msgspec import Struct

FLAWS = {
    "raw tag": r"#\w[\w.]*#|\(\(",
    "doubled space": r"\S  +\S",
    "a for an": r"\b[Aa] (?!one\b|once\b|u[nst][aei]|uri|eu|ewe)[aeiou]\w",
    "an for a": r"\b[Aa]n (?!hour|hon|heir|herb)[b-df-hj-np-tv-z]",
    "doubled word": r"\b(the|a|an|and|of|to) \1\b",
    "doubled stop": r"[a-z][.,][.,](?!\.)",
}


def flaws(line: str) -> list[str]:
    return [f"{name}: {line}" for name, pattern in FLAWS.items() if re.search(pattern, line)]


def texts(value: object) -> Iterator[str]:
    """Every string in a record."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct):
        yield from texts([getattr(value, name) for name in value.__struct_fields__])
    elif isinstance(value, dict):
        yield from texts(list(value.values()))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts(item)
