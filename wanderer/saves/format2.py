"""Format 1 to format 2. It works on plain JSON, so that no later change to the game can alter it."""

import zlib
from sqlite3 import Connection
from typing import Any

import msgspec

from wanderer.saves.format2_journal import add_event_fields

Json = dict[str, Any]


def to_format_2(db: Connection) -> None:
    """Every snapshot, so that undo still reaches as far back as it did."""
    add_event_fields(db)
    for turn, packed in db.execute("SELECT turn, CAST(game AS BLOB) FROM snapshots").fetchall():
        game = msgspec.json.decode(zlib.decompress(packed or b""))
        if game["rules"] == "wasteland":
            _wasteland(game["state"])
        db.execute(
            "UPDATE snapshots SET game = ? WHERE turn = ?",
            (zlib.compress(msgspec.json.encode(game), 1), turn),
        )


def _wasteland(state: Json) -> None:
    if journey := state["journey"]:
        journey["stops"], journey["heard"] = journey.pop("road"), journey.pop("cast")
