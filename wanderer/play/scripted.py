"""A game driven from Python."""

import os
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self
from unicodedata import normalize

from wanderer.engine.errors import Refused
from wanderer.engine.words import pick
from wanderer.play.campaigns import Wishes, open_campaign, unsaved_campaign
from wanderer.play.commands import DICE_MODES
from wanderer.play.conversation import warn
from wanderer.play.protocol import message
from wanderer.play.session import Reply
from wanderer.saves.folder import place_save


class OpenGame:
    """`start` is the first object of the JSON protocol, and `send` returns each later one."""

    def __init__(self, save: str | None, wishes: Wishes) -> None:
        self._held = ExitStack()
        self._closed = False
        if save is None:
            self._session = unsaved_campaign(wishes)
        else:
            self._session, _ = self._held.enter_context(open_campaign(place_save(save), wishes))
        self.start = self._told(self._session.start)

    def send(self, line: str) -> dict[str, Any]:
        if self._closed:
            raise Refused("This game is closed.")
        return self._told(self._session.send(normalize("NFC", line)))

    def close(self) -> None:
        """Let another process open the save."""
        self._closed = True
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _told(self, reply: Reply) -> dict[str, Any]:
        warn(reply.warnings)
        if reply.leaving:
            self.close()
        return message(reply)


def open_game(
    save: str | os.PathLike[str] | None = None,
    *,
    rules: str | None = None,
    seed: str | int | None = None,
    crew: str | os.PathLike[str] | None = None,
    journey: str | os.PathLike[str] | None = None,
    dice: str | None = None,
    packs: Iterable[str | os.PathLike[str]] = (),
    saga: str | None = None,
) -> OpenGame:
    """Resume or begin a campaign, as `wanderer play` does. Without `save`, nothing is written to disk."""
    wishes = Wishes(
        rules,
        None if seed is None else str(seed),
        None if crew is None else Path(crew),
        None if journey is None else os.fspath(journey),
        None if dice is None else pick(dice, DICE_MODES, "way to roll"),
        [os.fspath(pack) for pack in packs],
        saga,
    )
    return OpenGame(None if save is None else os.fspath(save), wishes)
