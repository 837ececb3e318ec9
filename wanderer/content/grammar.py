"""Tracery, through one subclass."""

from collections.abc import Mapping
from random import Random
from typing import Any

import tracery

from wanderer.engine.errors import BadFile
from wanderer.engine.words import capital


class Expander(tracery.Grammar):
    def __init__(self, rules: Mapping[str, list[str]]) -> None:
        self.rules = rules
        self.modifiers = {
            "capitalize": capital,
            "a": lambda word: f"{'an' if word[:1].lower() in 'aeiou' else 'a'} {word}",
            "s": lambda word: f"{word}s",
        }
        self.errors: list[str] = []

    def expand(self, text: str, rng: Random, values: Mapping[str, str]) -> str:  # type: ignore[override]
        self.rng, self.values = rng, values
        self.literals: list[str] = []
        node = self.create_root(text)
        node.expand()
        return str(node.finished_text).replace("\ue000", "#")

    def select_rule(self, key: str, node: Any, errors: Any) -> str:
        if key in self.values:
            return self.values[key].replace("#", "\ue000")
        if key not in self.rules:
            raise BadFile(f"There is no table or rule called {key}.")
        return self.rng.choice(self.rules[key])
