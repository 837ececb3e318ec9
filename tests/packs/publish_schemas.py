"""Write the JSON Schemas in docs/schemas from the types that read the files."""

from pathlib import Path

from wanderer.cli.tables import schema_of
from wanderer.content.schemas import TABLE_TYPES, schema_text

FOLDER = Path(__file__).parents[2] / "docs" / "schemas"
KINDS = (*TABLE_TYPES, "wasteland/cards", "wasteland/threads")


def published(kind):
    return FOLDER / f"{kind.rpartition('/')[2]}.json"


def current(kind):
    return schema_text(kind, TABLE_TYPES.get(kind) or schema_of(kind)) + "\n"


if __name__ == "__main__":
    for kind in KINDS:
        published(kind).write_text(current(kind), encoding="utf-8", newline="\n")
