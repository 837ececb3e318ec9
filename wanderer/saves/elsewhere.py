"""What this player's other campaigns have had, so that a new one can be new."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from wanderer.engine.errors import BadFile
from wanderer.engine.game import read_snapshot
from wanderer.saves.folder import save_files
from wanderer.saves.store import read_latest

# Each is opened as the game starts, and by the sixth campaign back everything has been seen.
_MOST_READ = 6


class _World(Struct):
    seen: dict[str, int]


class _State(Struct):
    world: _World


def seen_elsewhere(rules: str) -> dict[str, int]:
    """As `World.seen` counts them: -1 for the latest campaign, and less for each before it."""
    seen: dict[str, int] = {}
    for age, path in enumerate(save_files()[:_MOST_READ], 1):
        # A save that cannot be read is reported when it is played, not when another begins.
        with suppress(BadFile, msgspec.DecodeError):
            if (saved := read_snapshot(read_latest(path))).rules == rules:
                world = msgspec.json.decode(saved.state, type=_State).world
                seen = {id: -age for id, when in world.seen.items() if when > 0} | seen
    return seen
