"""The one table of in-game commands, which feeds dispatch, help and completion."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from wanderer.content.files import document_text, write_whole
from wanderer.engine.chance import stream
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.events import Event
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Command
from wanderer.engine.stage import Stage
from wanderer.engine.words import capital, pick
from wanderer.play import glossary
from wanderer.saves.folder import SUFFIX

DICE_MODES = ("auto", "manual")


class Entry(Struct):
    """A command bound to its game. `usage` begins with its name, and brackets what is optional."""

    usage: str
    summary: str
    run: Callable[[str], Sequence[Event]]
    words: Callable[[], Sequence[str]] = tuple
    leaves: bool = False

    @property
    def name(self) -> str:
        return self.usage.split()[0]

    @property
    def takes_more(self) -> bool:
        return self.usage != self.name

    @property
    def needs_more(self) -> bool:
        return self.takes_more and not self.usage.endswith("]")


QUIT = Entry("quit", "Stop playing.", lambda rest: (), leaves=True)


def command_table(game: Game) -> dict[str, Entry]:
    entries = [
        *(_bound(game, command) for command in game.ruleset.commands),
        Entry(
            "rules [TERM]",
            "Explain a rule, or list the terms.",
            partial(glossary.explain, game),
            partial(glossary.words, game),
        ),
        Entry("why", "The reasons for the latest rulings.", lambda rest: _why(game)),
        Entry("note TEXT", "Write in the journal.", partial(_note, game)),
        Entry("ask [ODDS] QUESTION", "Ask the oracle for a yes or a no.", partial(_ask, game), _odds),
        Entry("roll WHAT", "Roll dice (2d6+1) or a table (rumors).", partial(_roll, game)),
        Entry("dice auto|manual", "Have the dice rolled, or roll your own.", partial(_dice, game), _modes),
        Entry("crew FILE", "Write the crew to a file.", partial(_crew, game)),
        Entry("undo", "Take back the last answer.", lambda rest: game.undo()),
    ]
    return with_help(entries)


def with_help(entries: Iterable[Entry]) -> dict[str, Entry]:
    """A table of these commands, `help` and `quit`."""

    def show_help(rest: str) -> list[Event]:
        rows = "\n".join(f"{entry.usage}\t{entry.summary}" for entry in table.values())
        how = "Answer with a number, a name or its first letters. Enter takes the default. At any prompt:"
        return [Event("help", f"{how}\n{rows}")]

    table = {entry.name: entry for entry in (*entries, Entry("help", "This list.", show_help), QUIT)}
    return table


def set_dice(game: Game, mode: str) -> list[Event]:
    """Switch between rolled and real dice. It is saved, and undone, like an answer."""
    manual = mode == "manual"
    said = "You roll the dice and type the faces." if manual else "The dice are rolled for you."
    if manual == game.stage.manual:
        return [Event("dice", said, "quiet")]

    def switch(stage: Stage[Any], rest: str) -> None:
        stage.manual = manual
        stage.say("dice", said, "quiet")

    return game.run(Command("dice", "dice", "", switch, changes=True), mode)


def _bound(game: Game, command: Command) -> Entry:
    def words() -> Sequence[str]:
        return command.words(game.stage) if command.words else ()

    return Entry(command.usage, command.summary, partial(game.run, command), words)


def _why(game: Game) -> list[Event]:
    events = [Event("why", reason) for reason in dict.fromkeys(game.reasons)]
    if game.question and game.question.why:
        events.append(Event("why", game.question.why, data={"title": "This question"} if events else {}))
    return events or [Event("why", "Nothing has been rolled or ruled yet.")]


def _note(game: Game, text: str) -> list[Event]:
    if not text:
        raise Refused("Type the note after the word: note We owe the ferryman.")
    return game.write(f"note {text}", [Event("note", text, "quiet")])


def _oracle_stream(game: Game) -> Random:
    return stream(game.stage.seed, "oracle", game.turn)


def _odds() -> Sequence[str]:
    from wanderer.content.yes_no import ODDS

    return ODDS


def _ask(game: Game, rest: str) -> list[Event]:
    from wanderer.content.yes_no import ODDS, ask

    odds, _, question = rest.partition(" ")
    if (odds := odds.casefold().rstrip(":,")) not in ODDS:
        odds, question = "even", rest
    if not question:
        raise Refused(f"Type a question: ask likely Is the well dry? The odds are {', '.join(ODDS)}.")
    answer = ask(game.stage.library, odds, _oracle_stream(game))
    asked = capital(question) if question[-1] in "?!." else f"{capital(question)}?"
    data = {"question": question, "odds": odds, "answer": answer}
    return game.write(f"ask {rest}", [Event("oracle", f"{asked} ({odds}) {answer}", data=data)])


def _roll(game: Game, what: str) -> list[Event]:
    from wanderer.content.rolling import roll_named

    try:
        result = roll_named(game.stage.library, what, _oracle_stream(game))
    except BadFile as error:
        # In play, a table that is not there is a slip of the line.
        raise Refused(str(error)) from None
    data = {"what": what, "result": result}
    return game.write(f"roll {what}", [Event("roll", f"{what}: {result}", data=data)])


def _modes() -> Sequence[str]:
    return DICE_MODES


def _dice(game: Game, rest: str) -> list[Event]:
    return set_dice(game, pick(rest, DICE_MODES, "way to roll") if rest else DICE_MODES[game.stage.manual])


def _crew(game: Game, rest: str) -> list[Event]:
    name = rest.removesuffix(" --force")
    path = Path(os.path.expanduser(name.strip("\"'")))
    # Without an extension the line is more likely a sentence about the crew than a file's name.
    if path.suffix in ("", SUFFIX):
        raise Refused("Name a file to write, such as crew ours.yaml. To see the crew, type sheet.")
    write_whole(path, crew_text(game), force=name != rest)
    return [Event("crew_file", f"Wrote the crew to {path}.", "quiet")]


def crew_text(game: Game) -> str:
    """The crew as it stands, as a crew file that can be read back."""
    crew = game.ruleset.crew_file(game.stage)
    if problems := crew.problems(game.stage.library):
        raise Refused(f"There is no legal crew to write yet. {problems[0]}")
    return document_text(f"{game.ruleset.name}/crew", crew)
