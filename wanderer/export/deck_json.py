"""A deck as JSON, and the schema that docs/schemas/deck.schema.json publishes."""

import msgspec

from wanderer.export.deck import Deck


def deck_json(deck: Deck) -> str:
    return indented(deck)


def deck_schema() -> str:
    return indented({"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Deck)})


def indented(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=2).decode() + "\n"
