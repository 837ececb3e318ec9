"""JSON read into the same shapes as our YAML: numbers as text, and no key given twice."""

import json
import re
from collections import defaultdict
from functools import cached_property
from typing import Any

from wanderer.content.problems import Problem, Problems
from wanderer.content.yaml_text import DEEPEST, TOO_DEEP, Map


class JsonText:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file

    def parse(self, local: list[Problem]) -> Any:
        """Raises Problems. A key given twice goes to `local`: as in JavaScript, the last one counts."""
        twice: set[str] = set()

        def mapping(pairs: list[tuple[str, Any]]) -> Map:
            made = Map()
            for key, value in pairs:
                if key in made:
                    twice.add(key)
                made[key] = value
            made.line, made.lines = 0, defaultdict(int)
            return made

        try:
            body = json.loads(
                self.text,
                object_pairs_hook=mapping,
                parse_int=str,
                parse_float=str,
                parse_constant=str,
                strict=False,
            )
            too_deep = _too_deep(body)
        except json.JSONDecodeError as error:
            mend = "Look for a missing or extra comma or quotation mark."
            raise Problems(
                [Problem(self.file, error.lineno, f"This is not valid JSON ({error.msg}). {mend}")]
            ) from None
        except RecursionError:
            too_deep = True
        if too_deep:
            raise Problems([Problem(self.file, 0, TOO_DEEP)])
        for key in sorted(twice):
            line = self.key_lines.get(key, [0])[-1]
            local.append(
                Problem(self.file, line, f"{key} is given twice, and the last counts. Keep one.", True)
            )
        return body

    @cached_property
    def key_lines(self) -> dict[str, list[int]]:
        """The lines on which each key is written, which the json module does not tell."""
        found = defaultdict(list)
        for number, line in enumerate(self.text.split("\n"), 1):
            for key, colon in re.findall(r'"((?:[^"\\]|\\.)*+)"?( *:)?', line):
                if colon:
                    found[key].append(number)
        return dict(found)


def _too_deep(body: Any) -> bool:
    level = [body]
    for _ in range(DEEPEST + 1):
        holders = [
            node.values() if isinstance(node, dict) else node
            for node in level
            if isinstance(node, dict | list)
        ]
        level = [child for holder in holders for child in holder]
    return bool(holders)
