"""Reading what the player types in their own words."""

import re
from collections.abc import Sequence

from wanderer.engine.library import Library, Record
from wanderer.engine.words import stem, stems
from wanderer.wasteland.cards.card import Job, Way
from wanderer.wasteland.components.terms import Attribute, Skill

# Too common to say which way is meant.
_FILLER = stems(
    "a an and at by for from in into it its let of off on or out over the their them then to up we with "
    "can could i just ll our s should try us will"
)


# Commands that are also verbs: "ask Noor to drive", "roll the barrels across", "use the rope to climb down".
_COMMAND_VERB = re.compile(r"(ask|help|roll|set|show|turn|use) (?!back$)\D+", re.IGNORECASE)
_DEED = re.compile(
    r"(roll|set|show|turn) (the|an?|our|his|her|him|them|their|it|some|up|fire) .+|use .+ (to|as) .+",
    re.IGNORECASE,
)
# How a line for the oracle goes on after `ask`: with its odds, or as a question to be answered yes or no.
_FOR_THE_ORACLE = stems(
    "remote unlikely even likely certain "
    "am are can could did do does had has have if is may might must shall should was were whether will would"
)


class Approach(Record, frozen=True):
    """A kind of action, and the words that suggest it."""

    id: str
    attribute: Attribute
    skill: Skill
    job: Job
    words: tuple[str, ...]


def propose(library: Library, line: str) -> Approach | None:
    """The approach that a line's words suggest. An early word counts for more, being most often the verb."""
    typed = [stem(word) for word in re.findall(r"[^\W\d_]+", line)]
    best, best_weight = None, 0.0
    for approach in library.entries("wasteland/approaches", Approach).values():
        known = {stem(word) for word in approach.words}
        weight = sum(1 + 2 / (1 + place) for place, word in enumerate(typed) if word in known)
        if weight > best_weight:
            best, best_weight = approach, weight
    return best


def unlisted_way(ways: Sequence[Way], line: str) -> Way | None:
    typed = stems(line)
    return next(
        (way for way in ways if any(stems(word) <= typed for word in way.opened_by if stems(word))), None
    )


def is_idea(ways: Sequence[Way], line: str) -> bool:
    """Whether a line that begins with a command's name is something for the crew to do."""
    if not _COMMAND_VERB.fullmatch(line):
        return False
    if unlisted_way(ways, line):
        return True
    verb, second = line.casefold().split()[:2]
    if verb == "ask":
        return not (line.endswith("?") or stem(second.rstrip(":,")) in _FOR_THE_ORACLE)
    return bool(_DEED.fullmatch(line))


def listed_way(ways: Sequence[Way], line: str) -> Way | None:
    """The one way whose wording the line shares most of its own with."""
    typed = stems(line) - _FILLER
    shared = sorted(
        ((len(typed & stems(f"{way.id} {way.do}")), index) for index, way in enumerate(ways)), reverse=True
    )
    if not shared or shared[0][0] * 2 <= len(typed) or (len(shared) > 1 and shared[1][0] == shared[0][0]):
        return None
    return ways[shared[0][1]]
