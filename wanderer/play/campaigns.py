"""Opening a campaign: resuming a save, or beginning a new one."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any
from unicodedata import normalize

import msgspec
from msgspec import Struct

from wanderer import games
from wanderer.content.folders import home
from wanderer.content.library import FileLibrary
from wanderer.content.packs import Pack, recalled, remembered
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.events import Event
from wanderer.engine.game import Game, read_snapshot
from wanderer.engine.library import Record
from wanderer.engine.log import Log, MemoryLog
from wanderer.engine.ruleset import Ruleset, Setup
from wanderer.engine.words import harmless, listed
from wanderer.play.commands import set_dice
from wanderer.play.session import Session
from wanderer.saves.elsewhere import seen_elsewhere
from wanderer.saves.faults import damaged
from wanderer.saves.folder import claim_save, make_room, name_of
from wanderer.saves.store import Store


class Wishes(Struct, frozen=True):
    """The flags of `wanderer play`."""

    rules: str | None = None
    seed: str | None = None
    crew: Path | None = None
    journey: str | None = None
    dice: str | None = None
    packs: Sequence[str] = ()
    saga: str | None = None

    @property
    def new_game(self) -> bool:
        return bool(self.packs) or any(
            flag is not None for flag in (self.rules, self.seed, self.crew, self.journey, self.saga)
        )


@contextmanager
def open_campaign(path: Path | None, wishes: Wishes) -> Iterator[tuple[Session, Store]]:
    """Play the save at `path`, or a new one with a name of its own. It is locked while the block runs."""
    library = games.user_library(wishes.packs)
    # A file that comes from a pipe can be read only once.
    prepared = cache(lambda: _prepare(wishes, library))
    if path is None:
        path = claim_save(prepared()[0].name)
    make_room(path)
    with closing(Store(path)) as store:
        if store.snapshot is None:
            yield _begin(store, wishes, library, *prepared()), store
        else:
            library = saved_library(store.origin, path, library.shelf.packs)
            yield _resume(store, store.snapshot, wishes, library), store


def unsaved_campaign(wishes: Wishes) -> Session:
    library = games.user_library(wishes.packs)
    return _begin(MemoryLog(), wishes, library, *_prepare(wishes, library))


def saved_library(origin: Mapping[str, str], path: Path, given: Sequence[Pack] = ()) -> FileLibrary:
    """The tables that a campaign began with. `given` are the packs named on the command line now."""
    try:
        kept = msgspec.convert(json.loads(origin.get("packs", "{}")), dict[str, str])
        brought = msgspec.json.decode(origin.get("brought", "{}"), type=dict[str, list[dict[str, Any]]])
    except (msgspec.DecodeError, ValueError, TypeError):
        raise damaged(path) from None
    packs = recalled(kept, given, name_of(path))
    if others := [pack.name for pack in given if pack not in packs]:
        raise Refused(
            f"{name_of(path)} already exists, and began without {listed(others)}. "
            "Leave out --pack to resume it, or choose another name for a new campaign."
        )
    library = FileLibrary(home() / "tables", packs=packs)
    library.bring(brought)
    return library


def restored(snapshot: bytes, path: Path, library: FileLibrary, log: Log | None = None) -> Game:
    game = Game(games.ruleset(read_snapshot(snapshot).rules), library, log)
    try:
        game.restore(snapshot)
    except BadFile as error:
        raise BadFile(f"Cannot open {path}. {error}") from None
    return game


def _seed(typed: str) -> str:
    return normalize("NFC", harmless(typed))


def _prepare(wishes: Wishes, library: FileLibrary) -> tuple[Ruleset, Setup]:
    ruleset, setup = games.prepare(wishes.rules, wishes.crew, wishes.journey, library)
    setup.saga = wishes.saga or ""
    if wishes.seed is None:
        # A seed gives the same game to everybody, whatever they have played.
        setup.seen = seen_elsewhere(ruleset.name)
    return ruleset, setup


def _begin(log: Log, wishes: Wishes, library: FileLibrary, ruleset: Ruleset, setup: Setup) -> Session:
    if isinstance(log, Store):
        log.origin = {"crew": _fingerprint(setup.crew), "journey": _fingerprint(setup.journey)}
        kept = {"packs": remembered(library.shelf.packs), "brought": library.brought}
        log.origin |= {key: json.dumps(value) for key, value in kept.items() if value}
    game = Game(ruleset, library, log)
    seed = os.urandom(4).hex() if wishes.seed is None else _seed(wishes.seed)
    return Session(game, library, game.begin(seed, setup, manual=wishes.dice == "manual"))


def _resume(store: Store, snapshot: bytes, wishes: Wishes, library: FileLibrary) -> Session:
    game = restored(snapshot, store.path, library, store)
    if changed := _changed_flags(game, store, wishes):
        raise Refused(
            f"{name_of(store.path)} already exists, and began with a different {listed(changed)}. "
            f"Leave out {listed(changed)} to resume it, or choose another name for a new campaign."
        )
    told = (game.ruleset.recap(game.stage), game.ruleset.scene(game.stage))
    events = [Event("recap", text, "story") for text in told if text]
    if wishes.dice:
        events += set_dice(game, wishes.dice)
    return Session(game, library, events)


def _changed_flags(game: Game, store: Store, wishes: Wishes) -> list[str]:
    """The new-game flags that differ from what the campaign began with."""
    if wishes.rules not in (None, game.ruleset.name):
        return ["--rules"]
    _, setup = games.prepare(game.ruleset.name, wishes.crew, wishes.journey, game.stage.library)
    changed = [] if wishes.seed is None or _seed(wishes.seed) == game.stage.seed else ["--seed"]
    saga = game.ruleset.view(game.stage).get("saga") or "none"
    if wishes.saga and not saga.startswith(wishes.saga.strip().casefold()):
        changed.append("--saga")
    for flag, record in (("crew", setup.crew), ("journey", setup.journey)):
        if record is not None and _fingerprint(record) != store.origin.get(flag):
            changed.append(f"--{flag}")
    return changed


def _fingerprint(record: Record | None) -> str:
    """Of what a file says, not of its name or its layout."""
    return blake2b(msgspec.json.encode(record, order="deterministic"), digest_size=16).hexdigest()
