"""A card's looks and answers as the GM looks them up, in either game."""

from collections.abc import Mapping

from wanderer.engine.words import capital
from wanderer.export.deck import Entry, Section, sections
from wanderer.story.reading.records import AROUND, OTHERWISE, Answers, Looks, terms

# The rest of a key's words are there for the reader of typed lines.
_WORDS_SHOWN = 2


def looks_and_answers(looks: Looks, asks: Answers, names: Mapping[str, str]) -> list[Section]:
    """`names` are those of the cast, by key."""

    def label(words: str) -> str:
        plain = {AROUND: "All around", OTHERWISE: "Anything else"}.get(words)
        return f"{plain or capital(', '.join(names.get(w, w) for w in terms(words)[:_WORDS_SHOWN]))}:"

    def speaker(words: str) -> str:
        key = words.partition(",")[0].strip()
        return names.get(key) or f"the {key}"

    def entries(lines: Mapping[str, str]) -> list[Entry]:
        return [Entry(label(words), line) for words, line in lines.items()]

    return sections(
        ("If they look", entries(looks)),
        *((f"If they ask {speaker(who)}", entries(topics)) for who, topics in asks.items()),
    )
