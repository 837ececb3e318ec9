"""Mistakes in what a card holds for the reader."""

from collections.abc import Collection, Iterator, Sequence

from wanderer.story.reading.records import OTHERWISE, Answers, Looks, terms
from wanderer.story.reading.words import split


def look_problems(looks: Looks, answers: Answers, slots: Collection[str] = ("lead", "who")) -> Iterator[str]:
    """`slots` are the tags that have no value until somebody has rolled."""
    for where, lines in (("looks", looks), *((f"asks: {who}", topics) for who, topics in answers.items())):
        for key, text in lines.items():
            if "#" in key or not all(map(split, terms(key) or [""])):
                yield f'"{key}" in {where} must be plain words, with commas between them.'
            if not text.strip():
                yield f'"{key}" in {where} has no line. If it has commas, keep it out of {{braces}}.'
            if any(f"#{slot}#" in text for slot in slots):
                yield f'"{key}" in {where} names whoever rolled, but a look comes before any roll.'
    for who, topics in answers.items():
        if OTHERWISE not in topics:
            yield f"asks: {who} needs an `{OTHERWISE}` line, for every other topic."


def opening_problems(id: str, things: Sequence[str], deeds: Sequence[str]) -> Iterator[str]:
    if deeds and not things:
        yield f"{id} has doing, so it needs opened_by: the things that the deed is done with."
