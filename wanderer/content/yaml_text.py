"""YAML read with every scalar kept as text, and with line numbers.

PyYAML's loaders turn `No` into false and `1:30` into 90, and drop duplicate keys, so this walks the
parser's events instead.
"""

import re
from bisect import bisect_right
from typing import Any
from unicodedata import normalize

import yaml

from wanderer.content.problems import Problem, Problems
from wanderer.engine.words import harmless

DEEPEST = 40
TOO_DEEP = f"Nested past the limit of {DEEPEST} levels."
MOST_ALIASED = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAG_AFTER = re.compile(r"[ \t]+#[^\s#]+#")
# A comment has a space after its #. `Room #3` was probably meant as text.
_HASH_AFTER = re.compile(r"[ \t]+#[^\s#]")


class Map(dict[str, Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class Seq(list[Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: list[int]


def parse_yaml(text: str, file: str, local: list[Problem] | None = None) -> Any:
    """Return the document as Maps, Seqs and strings, or raise Problems with everything that is wrong.

    Given `local`, mistakes that spoil only their own line go there, and the document is still returned.
    """
    problems: list[Problem] = []
    text = harmless(text).lstrip("\ufeff")
    if "\xa0" in text:
        # Text pasted from a web page has no-break spaces where YAML needs plain ones.
        text = re.sub(r"(?m)(?:^|(?<=[:-]))[ \xa0]+", lambda gap: " " * len(gap[0]), text)
    try:
        document = _build(text, file, problems)
        if local is not None:
            local += problems
        if local is not None or all(problem.mild for problem in problems):
            return document
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        advice = "Indent evenly with spaces, not tabs, and put quotes around text that holds a colon or a #."
        message = f"This is not valid YAML ({error.problem}). {advice}"
        # libyaml reads ahead, and may meet its own limit first.
        problems.append(Problem(file, line, TOO_DEEP if "nesting depth" in message else message))
    except yaml.YAMLError as error:
        problems.append(Problem(file, 0, f"This is not valid YAML ({str(error).splitlines()[0]})."))
    raise Problems(problems)


def spoiled(starts: list[int], problems: list[Problem]) -> set[int]:
    """Of the parts that begin on these lines, the lines of those that hold a serious problem."""
    places = (bisect_right(starts, problem.line) for problem in problems if not problem.mild)
    return {starts[place - 1] for place in places if place}


def _build(text: str, file: str, problems: list[Problem]) -> Any:
    top = Seq()
    top.lines = []
    into: Map | Seq = top
    key: str | None = None
    parents: list[tuple[Map | Seq, str | None, int]] = []
    anchors: dict[str, tuple[Any, int]] = {}
    nodes = aliased = 0
    event: Any
    for event in yaml.parse(text, _LOADER):
        kind, line = type(event), event.start_mark.line + 1
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value
            if event.style == '"':
                # An escape such as \e makes a control code, or a loose accent, that the text did not hold.
                value = normalize("NFC", harmless(value))
            elif not event.style:
                if _HASH_AFTER.match(text, event.end_mark.index):
                    problems += _swallowed(text, event, file)
                if not value and isinstance(into, Seq):
                    continue
            if event.anchor:
                anchors[event.anchor] = (value, 1)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            value = Map() if kind is yaml.MappingStartEvent else Seq()
            value.line, value.lines = line, {} if kind is yaml.MappingStartEvent else []
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parent, anchor, nodes_before = parents.pop()
            if isinstance(into, Map) and "<<" in into:
                _merge(into)
            if anchor:
                anchors[anchor] = (into, nodes + aliased - nodes_before + 1)
            into, key = parent, None
            continue
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise Problems([Problem(file, line, f"*{event.anchor} names no anchor. Put text in quotes.")])
            value, size = anchors[event.anchor]
            aliased += size
            if aliased > MOST_ALIASED:
                raise Problems(
                    [Problem(file, line, f"Aliases repeat over the limit of {MOST_ALIASED:,} values.")]
                )
        else:
            continue
        nodes += 1
        if isinstance(into, Seq):
            into.append(value)
            into.lines.append(line)
        elif key is not None:
            into[key] = value
            key = None
        elif isinstance(value, str):
            if value in into:
                problems.append(
                    Problem(file, line, f"{value} is also on line {into.lines[value]}. Keep one.")
                )
            key, into.lines[value] = value, line
        else:
            raise Problems([Problem(file, line, "A key must be plain text. Put it in quotes.")])
        if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(parents) >= DEEPEST:
                raise Problems([Problem(file, line, TOO_DEEP)])
            parents.append((into, event.anchor, nodes + aliased))
            into = value
    documents = [document for document in top if document != ""]
    if len(documents) > 1:
        raise Problems([Problem(file, top.lines[1], "A file holds one YAML document. Remove the --- line.")])
    return documents[0] if documents else ""


def _swallowed(text: str, event: Any, file: str) -> list[Problem]:
    tag = _TAG_AFTER.match(text, event.end_mark.index)
    if not tag and not any(map(str.isalpha, event.value)):
        return []
    message = "YAML drops the text from the # on, as a comment. Put it all in quotes."
    return [Problem(file, event.end_mark.line + 1, message, mild=not tag)]


def _merge(into: Map) -> None:
    """YAML's `<<: *anchor`."""
    bases = into["<<"] if isinstance(into["<<"], list) else [into["<<"]]
    if all(isinstance(base, Map) for base in bases):
        del into["<<"]
        for base in bases:
            for key in [key for key in base if key not in into]:
                into[key], into.lines[key] = base[key], base.lines[key]
