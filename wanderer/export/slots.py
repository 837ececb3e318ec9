"""Plain words for the slots that play would fill with the crew's names."""

import re
from collections.abc import Mapping
from typing import TypeVar

from wanderer.engine.words import capital, map_text

T = TypeVar("T")

BLANK = "_" * 24
_SLOT = re.compile(r'(^"?|[.!?]"? "?|, ")?#(\w+)#')


def in_print(record: T, words: Mapping[str, str], typed: Mapping[str, str]) -> T:
    """`words` get a capital where they open a sentence. What a player `typed` is never changed."""

    def word(found: re.Match[str]) -> str:
        opening, slot = found[1], found[2]
        if slot in typed:
            return (opening or "") + typed[slot]
        if slot in words:
            return words[slot] if opening is None else opening + capital(words[slot])
        return found[0]

    return map_text(record, lambda text: _SLOT.sub(word, text))
