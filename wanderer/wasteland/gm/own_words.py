"""Reading what the player types in their own words."""

import re
from collections.abc import Sequence

from wanderer.engine.library import Library, Record
from wanderer.engine.words import stem, stems
from wanderer.wasteland.cards import Job, Way
from wanderer.wasteland.terms import Attribute, Skill

# Too common to say which way is meant.
_FILLER = stems(
    "a an and at by for from in into it its let of off on or out over the their them then to up we with "
    "can could i just ll our s should try us will"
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


def listed_way(ways: Sequence[Way], line: str) -> Way | None:
    """The one way whose wording the line shares most of its own with."""
    typed = stems(line) - _FILLER
    shared = sorted(
        ((len(typed & stems(f"{way.id} {way.do}")), index) for index, way in enumerate(ways)), reverse=True
    )
    if not shared or shared[0][0] * 2 <= len(typed) or (len(shared) > 1 and shared[1][0] == shared[0][0]):
        return None
    return ways[shared[0][1]]
