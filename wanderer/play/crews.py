"""Crew files made by talking, or taken from a campaign."""

from typing import TextIO

from wanderer.content.library import FileLibrary
from wanderer.engine.errors import Refused
from wanderer.engine.game import Game
from wanderer.engine.log import MemoryLog
from wanderer.engine.ruleset import Ruleset, Setup
from wanderer.play.campaigns import restored
from wanderer.play.commands import crew_text
from wanderer.play.conversation import converse, text_driver
from wanderer.play.session import Session
from wanderer.saves.folder import find_save
from wanderer.saves.store import read_journal


def build_crew(ruleset: Ruleset, library: FileLibrary, seed: str, out: TextIO) -> str:
    game = Game(ruleset, library, MemoryLog())
    session = Session(game, library, game.begin(seed, Setup(), step="build_crew"))
    converse(session, text_driver(out), stop_at_end=True)
    if game.question:
        raise Refused("The crew was not finished, so nothing was written. --random N makes one in a step.")
    return crew_text(game)


def saved_crew(save: str, rules: str | None, library: FileLibrary) -> str:
    path = find_save(save)
    journal = read_journal(path)
    if rules not in (None, journal.rules):
        raise Refused(f"{save} is a {journal.rules} campaign. Leave out --rules.")
    return crew_text(restored(journal.snapshot, path, library))
