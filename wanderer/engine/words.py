"""Small jobs on text that both games need."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from wanderer.engine.errors import Refused

T = TypeVar("T")

# Control codes, lone surrogates and the marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_SLOT = re.compile(r"#(\w+)#")
_WORD = re.compile(r"[^\W\d_]+")
_ENDING = re.compile(r"(ing|ed|es|s)$")


def harmless(text: str) -> str:
    """Return text that a terminal will show and not obey. Tabs and newlines stay."""
    return _UNSAFE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(harmless(text).split())


def fill(text: str, slots: Mapping[str, str]) -> str:
    """Fill `#name#` slots in one pass, so that a value is never read as a slot itself."""
    if "#" not in text:
        return text
    return _SLOT.sub(lambda found: slots.get(found[1], found[0]), text)


def map_text(record: T, change: Callable[[str], str]) -> T:
    """Return a record with `change` applied to each text in it that holds a tag, except a GM's `notes`."""
    value: Any = record
    if isinstance(value, str):
        value = change(value) if "#" in value else value
    elif isinstance(value, tuple):
        value = tuple(map_text(item, change) for item in value)
    elif isinstance(value, dict):
        value = {key: map_text(item, change) for key, item in value.items()}
    elif isinstance(value, Struct):
        fields = asdict(value).items()
        value = replace(value, **{k: map_text(own, change) for k, own in fields if own and k != "notes"})
    changed: T = value
    return changed


def id_from(title: str) -> str:
    """An id for something that was given none. It begins with a letter, so is never taken for a number."""
    id = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.casefold())))[:60]
    return id if id[:1].isalpha() else f"card-{id}".rstrip("-")


def listed(things: Sequence[str], joiner: str = "and") -> str:
    if len(things) < 2:
        return "".join(things)
    return f"{', '.join(things[:-1])} {joiner} {things[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def out_of(reached: int, needed: int) -> str:
    return f"{reached} of {needed}" if reached <= needed else f"{reached} ({needed} needed)"


def bracketed(text: str) -> str:
    """In parentheses, with any of its own turned to colons so that none are nested."""
    return "(" + re.sub(r" \((.*?)\)", r": \1", text) + ")"


def full_stop(text: str) -> str:
    """The player's words, ended so that they can be quoted as a sentence."""
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{text}."


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Reduce a word so that ferry and ferries, or swim and swimming, compare equal."""
    word = re.sub(r"ie[sd]$", "y", word.casefold())
    if not word.endswith("ss") and len(short := _ENDING.sub("", word)) >= 3:
        word = short
    if len(word) > 3 and (word[-1] == "e" or word[-1] == word[-2]):
        word = word[:-1]
    return word


def stems(text: str) -> set[str]:
    return {stem(word) for word in _WORD.findall(text)}


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(typed.casefold(), folded, n=1)
    return folded[close[0]] if close else None


def suggestion(typed: str, choices: Sequence[str]) -> str:
    """The choice that was probably meant, or else all of them."""
    close = nearest(typed, choices)
    return f"Did you mean {close}?" if close else f"Use {listed(choices, 'or')}."


def pick(typed: str, choices: Iterable[str], what: str) -> str:
    """Return the choice that `typed` names or begins, in any letter case, or refuse with a hint."""
    choices = list(choices)
    wanted = typed.strip().casefold()
    found = [choice for choice in choices if choice.casefold() == wanted] or [
        choice for choice in choices if wanted and choice.casefold().startswith(wanted)
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refused(f'"{typed}" could be {listed(found, "or")}.')
    close = nearest(wanted, choices)
    advice = f"Did you mean {close}?" if close else f"Try {listed(choices[:12], 'or')}."
    raise Refused(f'There is no {what} called "{typed}". {advice}' if wanted else f"Which {what}? {advice}")


def whole_number(typed: str, low: int, high: int, what: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed) or not low <= int(typed) <= high:
        raise Refused(f"{capital(what)} must be a whole number from {low} to {high}.")
    return int(typed)
