"""The turn-taking that every driver shares, and the choice among them."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Protocol, TextIO
from unicodedata import normalize

from wanderer.engine.words import harmless
from wanderer.play.session import Reply

Completions = Callable[[str], Sequence[str]]


class Partner(Protocol):
    """A Session, or the Lobby. `send` returns None when it has heard all that it needs."""

    start: Reply

    def send(self, line: str) -> Reply | None: ...

    def completions(self, before: str) -> Sequence[str]: ...


class Driver(Protocol):
    def show(self, reply: Reply) -> None: ...

    def read(self, reply: Reply, completions: Completions) -> str:
        """The next line. Raises EOFError or KeyboardInterrupt when there will be none."""


def converse(partner: Partner, driver: Driver, stop_at_end: bool = False) -> None:
    """Talk until the player leaves or, with `stop_at_end`, until nothing more is asked."""
    reply: Reply | None = partner.start
    try:
        while reply is not None:
            warn(reply.warnings)
            if stop_at_end and reply.question is None:
                reply.leaving = True
            driver.show(reply)
            if reply.leaving:
                return
            reply = partner.send(normalize("NFC", driver.read(reply, partner.completions)))
    except (EOFError, KeyboardInterrupt):
        return


def warn(warnings: Sequence[object]) -> None:
    for warning in warnings:
        print(harmless(str(warning)), file=sys.stderr)


def text_driver(out: TextIO, plain: bool = False) -> Driver:
    """The full terminal if there is a person at one, and plain text otherwise."""
    at_terminal = sys.stdin.isatty() and out.isatty()
    if plain or not at_terminal or os.environ.get("TERM") in ("dumb", "unknown"):
        from wanderer.play.plain import PlainDriver

        return PlainDriver(out)
    from wanderer.play.terminal import TerminalDriver

    return TerminalDriver(out)
