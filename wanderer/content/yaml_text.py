"""YAML read with every scalar kept as text, and with line numbers.

PyYAML's loaders turn `No` into false and `1:30` into 90, and drop duplicate keys, so this walks the
parser's events instead.
"""

import re
from typing import Any

import yaml

from wanderer.content.problems import Problem, Problems
from wanderer.engine.words import harmless

DEEPEST = 40
MOST_ALIASED = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAG_AFTER = re.compile(r"[ \t]+#[\w.]+#")


class Map(dict[str, Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class Seq(list[Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: list[int]


def parse_yaml(text: str, file: str) -> Any:
    """Return the document as Maps, Seqs and strings, or raise Problems with everything that is wrong."""
    problems: list[Problem] = []
    try:
        document = _build(harmless(text), file, problems)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        advice = "Check the indentation, and put quotes round text that holds a colon or a #."
        problems.append(Problem(file, line, f"This is not valid YAML ({error.problem}). {advice}"))
    except yaml.YAMLError as error:
        problems.append(Problem(file, 0, f"This is not valid YAML ({str(error).splitlines()[0]})."))
    if problems:
        raise Problems(problems)
    return document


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
            if not event.style and _TAG_AFTER.match(text, event.end_mark.index):
                problems.append(
                    Problem(file, line, "YAML drops the text from the # on. Put it all in quotes.")
                )
            if event.anchor:
                anchors[event.anchor] = (value, 1)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            value = Map() if kind is yaml.MappingStartEvent else Seq()
            value.line, value.lines = line, {} if kind is yaml.MappingStartEvent else []
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parent, anchor, nodes_before = parents.pop()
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
                raise Problems([Problem(file, line, f"Nested past the limit of {DEEPEST} levels.")])
            parents.append((into, event.anchor, nodes + aliased))
            into = value
    documents = [document for document in top if document != ""]
    if len(documents) > 1:
        problems.append(Problem(file, top.lines[1], "A file holds one YAML document. Remove the --- line."))
    return documents[0] if documents else ""
