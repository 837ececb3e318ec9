"""Format 1's events held some of their facts only in their wording. This reads them out into fields.

That wording is frozen with the format, so this is the one place where our own prose may be parsed.
"""

import re
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

import msgspec

Json = dict[str, Any]


def add_event_fields(db: Connection) -> None:
    for turn, told in db.execute("SELECT turn, CAST(events AS BLOB) FROM journal").fetchall():
        try:
            events = msgspec.json.decode(told or b"")
            for event in events:
                if read := _READERS.get(event["type"]):
                    event["data"] = read(event["text"], event["data"]) | event["data"]
        except (ValueError, KeyError, TypeError, AttributeError):
            # A damaged row never stopped play. It is left for whatever reads the journal to report.
            continue
        db.execute(
            "UPDATE journal SET events = ? WHERE turn = ?", (msgspec.json.encode(events).decode(), turn)
        )


def _verdict(text: str, data: Json) -> Json:
    heading, _, reason = text.partition(": ")
    tally = re.search(r"(\d+) of (\d+)", heading)
    return {"reason": reason.removesuffix(".")} | (
        {"passed": int(tally[1]), "count": int(tally[2])} if tally else {}
    )


def _overrule(text: str, data: Json) -> Json:
    return {"ruling": text.removeprefix("Overruled: ").removesuffix(".")}


def _action(text: str, data: Json) -> Json:
    return {"words": text.removeprefix(f"{data['who']}: ")}


def _step(text: str, data: Json) -> Json:
    return {"reason": text.partition(f" to {data['to'].title()}: ")[2].removesuffix(".")}


def _encounter(text: str, data: Json) -> Json:
    return {"foes": re.split(", | and (?!.*(?:, | and ))", text.partition(": ")[2].removesuffix("."))}


def _check(text: str, data: Json) -> Json:
    return {"doing": text.removeprefix(data["who"]).partition(":")[0].strip()}


def _pool(text: str, data: Json) -> Json:
    return {"doing": text.split("\t")[-3], "xp": int(text.endswith("+1 XP"))}


_READERS: dict[str, Callable[[str, Json], Json]] = {
    "verdict": _verdict,
    "overrule": _overrule,
    "action": _action,
    "step": _step,
    "encounter": _encounter,
    "check": _check,
    "score": _check,
    "pool": _pool,
}
