"""A Journey file laid out for a person to edit."""

from collections.abc import Iterator
from itertools import count
from textwrap import indent
from typing import Any

import msgspec
import yaml

from wanderer.content.files import FORMAT
from wanderer.engine.library import Record

_FOLDED_FROM = 70
_WIDTH = 100
# These keys go last, in this order, so that what is short and often changed comes first.
_PROSE = ("brief", "door", "endings", "success", "failure", "pressures")
_CARDS = ("legs", "deck", "dangers", "discoveries", "hardships", "spare", "consequences", "threads")
_LAST = {key: place for place, key in enumerate((*_PROSE, *_CARDS), 1)}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        style = ">" if len(text) > _FOLDED_FROM else '"' if "#" in text or ": " in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def share(self, number: float) -> yaml.Node:
        return self.represent_int(int(number)) if number.is_integer() else self.represent_float(number)

    def mapping(self, fields: dict[str, Any]) -> yaml.Node:
        ordered = sorted(fields.items(), key=lambda field: _LAST.get(field[0], 0))
        return self.represent_mapping(
            "tag:yaml.org,2002:map", ordered, "format" not in fields and _is_short(fields)
        )

    def sequence(self, items: list[Any]) -> yaml.Node:
        words = all(isinstance(item, str) and " " not in item for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, words)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(float, _Dumper.share)
_Dumper.add_representer(dict, _Dumper.mapping)
_Dumper.add_representer(list, _Dumper.sequence)


def journey_yaml(rules: str, journey: Record) -> str:
    fields = {
        "format": FORMAT,
        "kind": f"{rules}/journey",
        **msgspec.json.decode(msgspec.json.encode(journey)),
    }
    piles = {key: fields.pop(key) for key in _CARDS if key in fields}
    return "".join([_dumped(fields), *_piles(piles)])


def _piles(piles: dict[str, list[dict[str, Any]]]) -> Iterator[str]:
    """Each card has a line to itself above it, with the number that `--redraw` knows it by."""
    numbers = count(1)
    for key, cards in piles.items():
        yield f"\n{key}:"
        for card in cards:
            yield "\n" if key in ("consequences", "threads") else f"\n  # {next(numbers)}\n"
            yield indent(_dumped([card]), "  ")


def _dumped(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, width=_WIDTH)


def _is_short(fields: dict[str, Any]) -> bool:
    return all(not isinstance(value, dict | list) and " " not in str(value) for value in fields.values())
