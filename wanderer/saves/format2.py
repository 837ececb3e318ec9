"""Format 1 to format 2. It works on plain JSON, so that no later change to the game can alter it."""

import zlib
from sqlite3 import Connection
from typing import Any
from unicodedata import is_normalized, normalize

import msgspec

from wanderer.saves.format2_journal import add_event_fields

Json = dict[str, Any]
# One trait from each side. A pregen, however renamed, is known by the start of their sketch.
_SIDES = (
    ("gentle", "homesick", "exacting", "showy", "meek", "upright", "superstitious"),
    ("traveled", "restless", "sly", "blunt", "gloomy", "thrifty", "hungry"),
)
_PREGENS = {
    "Never forgets a road.": ["traveled", "meek"],
    "Can lift the cart.": ["gentle", "homesick"],
    "Mends pumps and people alike.": ["exacting", "restless"],
    "Is owed a drink in every town,": ["showy", "sly"],
    "Has walked away from worse": ["blunt", "gloomy"],
}


def to_format_2(db: Connection) -> None:
    """Every snapshot, so that undo still reaches as far back as it did."""
    add_event_fields(db)
    for turn, packed in db.execute("SELECT turn, CAST(game AS BLOB) FROM snapshots").fetchall():
        text = zlib.decompress(packed or b"").decode()
        game = msgspec.json.decode(text)
        if not is_normalized("NFC", text):
            game = _composed(game)
        if game["rules"] == "wasteland":
            _wasteland(game["state"])
            _give_traits(game["state"]["crew"], game["seed"])
        else:
            state = game["state"]
            state["world"] = _world(state.pop("seen"), [mark % 1_000_000 for mark in state.pop("heard")])
            # Format 1 kept the names of the dead only in its one wording of their deaths.
            state["buried"] = [line.partition(" died seeking ")[0] for line in state["fallen"]]
            # Its proposals would stake a life, and the changes that a player has made so far assume one.
            if game["answers"] and game["agenda"][0][0] == "plan":
                game["answers"].insert(0, ["plan", "risk-more"])
        db.execute(
            "UPDATE snapshots SET game = ? WHERE turn = ?",
            (zlib.compress(msgspec.json.encode(game), 1), turn),
        )


def _composed(node: Any) -> Any:
    """Format 1 kept a name's accents as they came, and a typed name could not match loose ones."""
    if isinstance(node, dict):
        return {_composed(key): _composed(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_composed(item) for item in node]
    return normalize("NFC", node) if isinstance(node, str) else node


def _world(seen: list[str], wordings: list[int]) -> Json:
    """Format 1 kept what had been seen as lists, the oldest first."""
    return {
        "entities": {},
        "deeds": [],
        "seen": {id: order for order, id in enumerate(seen, 1)},
        "clock": len(seen),
        "worded": {str(mark): order for order, mark in enumerate(wordings, 1)},
    }


def _wasteland(state: Json) -> None:
    seen = [*state.pop("tilts"), *(id.removeprefix("job ") for id in state.pop("dealt"))]
    world = state["world"] = _world(seen, state.pop("wordings"))
    for memory in state.pop("memories"):
        _deed(world, memory)
    for known in state.pop("settlements"):
        id = f"place/{known['card']}"
        facts = {"card": known["card"], "problem": "solved" if known["solved"] else "stands"}
        cast = {key: _person(world, part) for key, part in known["cast"].items()}
        world["entities"][id] = {
            "id": id,
            "kind": "place",
            "name": known["name"],
            "facts": facts,
            "cast": cast,
        }
    # Format 1 had no standing orders, and a save may be stopped at any of their questions.
    state["asking"] = ["refusals", "tracks", "camp", "eaters", "provisions", "pace", "arrival"]
    if fight := state["fight"]:
        if fight.pop("rolls_initiative"):
            for ally in fight["allies"]:
                ally["rolls_initiative"] = True
        for foe in fight["foes"]:
            foe.pop("defied", None)
    if journey := state["journey"]:
        journey["stops"], journey["heard"] = journey.pop("road"), journey.pop("cast")
        for stop in (*journey["stops"], *journey["reserve"]):
            stop["chosen"] = any(id in journey["heard"] for id in stop["cards"])
            _returning(world, stop, journey["heard"].get(stop["cards"][0]))
    if leg := state["leg"]:
        _returning(world, leg, leg["card"])


def _give_traits(crew: list[Json], seed: str) -> None:
    """By the seed and the character's id, so that every snapshot agrees."""
    lot = zlib.crc32(seed.encode())
    for character in crew:
        drawn = [side[(lot // len(side) ** n + character["id"]) % len(side)] for n, side in enumerate(_SIDES)]
        own = (traits for start, traits in _PREGENS.items() if character["sketch"].startswith(start))
        character["traits"] = next(own, drawn)


def _returning(world: Json, holder: Json, card: Json | None) -> None:
    """A stop or a Leg held a copy of a memory. Now it names the deed, and the person is in the cast."""
    if memory := holder.pop("memory"):
        holder["deed"] = _deed(world, memory)
        if card and card.get("after"):
            person = {key: memory[key] for key in ("group", "name", "pronoun")}
            card["cast"] = {"person": person | {"entity": _person(world, memory)}} | card.get("cast", {})


def _person(world: Json, part: Json) -> str:
    """Format 1 knew people only by name."""
    id = f"person/{part.get('name', '')}"
    facts = {"group": part["group"], "pronoun": part.get("pronoun") or "she"}
    world["entities"].setdefault(
        id, {"id": id, "kind": "person", "name": part.get("name", ""), "facts": facts}
    )
    return id


def _deed(world: Json, memory: Json) -> int:
    """The place of a memory among the deeds. It is added if it is not there."""
    whom, deeds = _person(world, memory), world["deeds"]
    for place, deed in enumerate(deeds):
        if (deed["whom"], deed["moment"], deed["text"]) == (whom, memory["leg"], memory["deed"]):
            return place
    kept = {key: memory[key] for key in ("feeling", "where", "returned", "settled")}
    renamed = {
        "text": memory["deed"],
        "source": memory["card"],
        "chapter": memory["journey"],
        "moment": memory["leg"],
    }
    deeds.append({"whom": whom, **kept, **renamed})
    return len(deeds) - 1
