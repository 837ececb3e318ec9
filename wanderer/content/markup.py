"""What in a line is grammar, and what is only text.

Tracery's parser takes every # and bracket for markup, and its escapes fail inside actions. So each mark
that is only text travels as a control code, which no file or player can supply, and is put back at the end.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import tracery

from wanderer.engine.errors import BadFile

DEEPEST_BRACKETS = 20

_MARKS, _CODES = "#[]\\,:", "\1\2\3\4\5\6"
_HIDE = str.maketrans(_MARKS, _CODES, _CODES + "\7")
_SHOW = str.maketrans(_CODES, _MARKS)
_ACTION = "\7"
# A name has a letter in it, so that `[10:30]` and `[at 10:30]` are text.
_PUSH = re.compile(r"""(?=[^:]{0,40}?[^\W\d])(?! )(?:[^\s\[\]#:,.()"\x01-\x07]| (?!\d))++:""")
_NAME = r"""[^\s\#.,()"\x07][^\n\#.,()"\x07]*+(?<!\s)"""
# Only dice may have round brackets in them.
_DICE = r"(?=[\w(+*/-]{0,40}?d[0-9%fF])[\w%!()+*/-]++"
_TAG = re.compile(rf"(\#(?=[^\#])\x07*+(?:(?:{_NAME}|{_DICE})(?:\.\w+(?:\([^\#()\x07]*\))?)*+)?\x07*+\#)")


def hidden(text: str) -> str:
    return text.translate(_HIDE)


def shown(text: str) -> str:
    return text.translate(_SHOW)


def escaped(text: str) -> str:
    """Plain text as a row that gives exactly that text."""
    return re.sub(r"[#\[\]\\]", r"\\\g<0>", text)


def is_plain(text: str) -> bool:
    return "#" not in text and "[" not in text and "\\" not in text


@lru_cache(maxsize=8192)
def sections(rule: str) -> list[dict[str, Any]]:
    """Tracery's reading of a line: text (type 0), tags (1) and actions (2)."""
    rule = re.sub(r"\\([^\w\s])", lambda escape: hidden(escape[1]), rule).replace("\\", hidden("\\"))
    parsed: list[dict[str, Any]] = tracery.parse(_marked(rule.replace(_ACTION, ""), 0))[0]
    return parsed


def mentions(rule: str) -> Iterator[tuple[str, list[str] | None]]:
    """Each symbol that a line calls, with its modifiers, and each that it sets, with None."""
    return iter(()) if is_plain(rule) else _mentions(sections(rule))


def _mentions(parts: list[dict[str, Any]]) -> Iterator[tuple[str, list[str] | None]]:
    for part in parts:
        if part["type"] == 1:
            tag = tracery.parse_tag(part["raw"])
            yield from _mentions(tag["preactions"])
            if tag["symbol"]:
                yield shown(tag["symbol"]), tag["modifiers"]
        elif part["type"] == 2:
            target, colon, body = part["raw"].partition(":")
            if colon:
                yield target, None
            yield from _mentions(tracery.parse(body if colon else target)[0])


def _marked(text: str, depth: int) -> str:
    """Hide every mark that is not part of a whole tag or action."""
    if depth > DEEPEST_BRACKETS:
        raise BadFile(f"Brackets are nested past the limit of {DEEPEST_BRACKETS}.")
    outline, actions, done = "", [], 0
    for start, end in _actions(text):
        outline += text[done:start] + _ACTION
        push = _PUSH.match(text, start + 1)
        head = push[0] if push else ""
        body = _marked(text[start + 1 + len(head) : end], depth + 1).replace(":", hidden(":"))
        # Only the commas between a push's own choices may divide it.
        actions.append(f"[{head}{body}]".replace(",", hidden(",")) if depth else f"[{head}{body}]")
        done = end + 1
    outline = (outline + text[done:]).replace("[", hidden("[")).replace("]", hidden("]"))
    pieces = _TAG.split(outline)
    pieces[::2] = [piece.replace("#", hidden("#")) for piece in pieces[::2]]
    pieces[1::2] = [piece.replace(",", hidden(",")) for piece in pieces[1::2]]
    between = "".join(pieces).split(_ACTION)
    return "".join(piece + action for piece, action in zip(between, [*actions, ""], strict=True))


def _actions(text: str) -> list[tuple[int, int]]:
    """The outermost pairs of brackets that hold a push or only tags. `[2]` and `[see #x#]` are text."""
    opened: list[int] = []
    found: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[\[\]]", text):
        at = bracket.start()
        if bracket[0] == "[":
            opened.append(at)
        elif opened:
            start = opened.pop()
            if _PUSH.match(text, start + 1) or (at - start > 3 and text[start + 1] == text[at - 1] == "#"):
                while found and found[-1][0] > start:
                    found.pop()
                found.append((start, at))
    return found
