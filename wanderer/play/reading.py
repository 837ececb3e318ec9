"""Telling a command from an answer that happens to begin like one."""

import re
from collections.abc import Mapping

from wanderer.engine.questions import Question, named_option
from wanderer.play.commands import Entry

_ALIASES = {"?": "help", "exit": "quit"}
# Habits from other games. They count only where they answer nothing, since an option may begin like one.
_HABITS = {
    "inventory": "gear",
    "inv": "gear",
    "i": "gear",
    "items": "gear",
    "status": "sheet",
    "stats": "sheet",
    "party": "sheet",
    "map": "road",
    "look": "again",
    "l": "again",
    "repeat": "again",
}
# The same, for questions that are about the game and not the scene.
_ABOUT_THE_GAME = {
    r"what (do|did|have) (we|i) (know|learn|learned|found out|find out)( so far)?": "story",
    r"how (much|many) (food|stores|salvage|energy|fatigue|hp)\b.*\b(we|i|left)\b.*": "sheet",
    r"what (do (we|i) have|(are we|am i) carrying|have (we|i) got)": "gear",
    r"where (are we|am i)( going)?|how (many (days|legs)|long)( do (we|i) have| are| is)? left": "road",
}
_ABOUT_A_TERM = re.compile(
    r"(?:what(?:['’]?s| is| are| does| do)|explain) (?:an? |the )?(.+?)(?: means?| do| for)?", re.IGNORECASE
)

# How a line for the oracle goes on after `ask`: with its odds, or as a question to be answered yes or no.
_FOR_THE_ORACLE = (
    r"(?i)(remote|unlikely|even|likely|certain)\b|(am|are|can|could|did|do|does|had|has|have|is|may"
    r"|might|must|shall|should|was|were|will|won|would)(n?['’]?t)?\b(?! (about|to|for|why|what)\b)"
)
_ADDRESSED = r"(?i)(about|around|for|her|him|them|the|wh[a-z]+|how)\b"
_POINTING = r"(?i)\b(it|them)\b"


def command_in(
    line: str, commands: Mapping[str, Entry], question: Question | None
) -> tuple[Entry, str] | None:
    """The command that a line gives and the rest of the line, or None if it is an answer."""
    word, _, rest = line.partition(" ")
    entry = commands.get(_ALIASES.get(word.casefold(), word.casefold()))
    if entry is None or (rest and not entry.takes_more):
        return None
    if question is None:
        return entry, rest
    typed = line.casefold()
    if any(typed == option.id.casefold() for option in question.options):
        return None
    if question.claims and question.claims(line):
        return None
    # "ask where" begins the label "Ask where the ferry went", and a bare "ask" is no use as a command.
    if (rest or entry.needs_more) and any(o.label.casefold().startswith(typed) for o in question.options):
        return None
    return entry, rest


def is_speech(rest: str) -> bool:
    """Whether what follows `ask` is put to somebody in the scene, and not to the oracle."""
    if not rest or re.match(_FOR_THE_ORACLE, rest):
        return False
    named = re.match(r"\S+ (about|if|whether|why|what|who|how|where|to|for)\b", rest, re.IGNORECASE)
    return bool(re.match(_ADDRESSED, rest) or named) or not rest.endswith("?")


def might_be_sentence(entry: Entry, rest: str) -> bool:
    """Whether a line that a command refused may never have been meant for it. A number says that it was."""
    return bool(rest) and entry.name != "ask" and not any(map(str.isdigit, rest))


def points_back(line: str, question: Question | None) -> bool:
    """Whether an idea speaks of "it", which may be the thing just looked at."""
    if question is None or not question.hears or not re.search(_POINTING, line) or ":" in line:
        return False
    return named_option(question, line) is None


def unquoted(line: str, commands: Mapping[str, Entry], question: Question | None) -> str:
    """An answer without the double quotes that kept it from being a command. Other quotes stay."""
    if line.startswith('"') and question and question.parse:
        inside = line[1:].removesuffix('"').strip()
        if command_in(inside, commands, question):
            return inside
    return line


def habit_in(line: str, commands: Mapping[str, Entry]) -> Entry | None:
    return commands.get(_HABITS.get(line.casefold(), ""))


def question_in(line: str, commands: Mapping[str, Entry]) -> Entry | None:
    """The command that answers a question about the game, such as "what do we know?"."""
    asked = line.casefold().rstrip("?. ")
    names = (name for pattern, name in _ABOUT_THE_GAME.items() if re.fullmatch(pattern, asked))
    return commands.get(next(names, ""))


def term_in(line: str) -> str:
    """What a line asks the meaning of, if anything."""
    found = _ABOUT_A_TERM.fullmatch(line.rstrip("?. "))
    return found[1] if found else ""


def typo_hint(line: str, commands: Mapping[str, Entry], refusal: str) -> str:
    """The refusal of an answer, with the command that it may have been meant for."""
    from difflib import get_close_matches

    word, _, rest = line.casefold().partition(" ")
    if not word or "Did you mean" in refusal:
        return refusal
    if word in commands:
        return refusal if commands[word].takes_more else f"{refusal} For the command, type {word} alone."
    fitting = [name for name, entry in commands.items() if entry.takes_more or not rest]
    # Stricter than for options: most refused lines were never meant as commands.
    close = (
        [name for name in fitting if name.startswith(word) and not rest]
        or [name for name in fitting if sorted(name) == sorted(word)]
        or get_close_matches(word, fitting, n=1, cutoff=0.8 if rest else 0.7)
    )
    return f"{refusal} Did you mean the command {close[0]}?" if close else refusal
