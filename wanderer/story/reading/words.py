"""A line as a row of words, and finding a phrase among them."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

Phrase = tuple[str, ...]
# The places in a line that one phrase takes up.
Span = tuple[int, ...]

BREAK = ","

_TOKEN = re.compile(r"[^\W_]+|[,;:.!?]| - ")
_CONTRACTED = re.compile(r"(?<=\w)['’](s|ll|d|re|ve|m)\b|['’]")
_VOWEL = re.compile("[aeiouy]")
# One short syllable, which keeps its final e: note is not "not".
_SHORT = re.compile("[^aeiou]*[aeiouy][^aeiouwxy]")
_LONGEST_GAP = 4
_NEIGHBORS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "sck", "sz")


@lru_cache(maxsize=16384)
def root(word: str) -> str:
    """Reduce a word so that ferry and ferries, or hide and hiding, compare equal."""
    if len(word) < 4:
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if word[-1] == "s" and word[-2] not in "su":
        word = word[:-1]
    ending = 3 if word.endswith("ing") else 2 if word.endswith("ed") and word[-3:] != "eed" else 0
    if ending and _VOWEL.search(bare := word[:-ending]) and len(bare) > 2:
        if bare[-1] == bare[-2] and bare[-1] not in "lsfzd":
            return bare[:-1]
        return bare + "e" if _SHORT.fullmatch(bare) else bare.removesuffix("d" * (bare[-4:] == "dded"))
    if word[-1] == "e" and len(word) > 3 and not _SHORT.fullmatch(word[:-1]):
        return word[:-1]
    return word


def split(text: str) -> list[str]:
    """The words of a text in lower case, with BREAK for each stop or comma."""
    found = _TOKEN.findall(_CONTRACTED.sub("", text.casefold()).replace("do not ", "dont "))
    return [word if word[0].isalnum() else BREAK for word in found]


def roots(words: str) -> frozenset[str]:
    return frozenset(map(root, words.split()))


ARTICLES = roots("a an the his their our my your its some this that these those every each another any")
PRONOUNS = roots("it them him her he she they us me one")
PARTICLES = roots("up down out off on in over through away back open loose free alone aside together across")
PREPOSITIONS = PARTICLES | roots("at to for from with by of into onto as about around round under like")
JOINERS = roots("and then so but or while until till when before after because if once since")
HELPERS = roots(
    "am is are was were be been being do does did has have had "
    "can could will would shall should may might must"
)
FILLER = (
    ARTICLES
    | PRONOUNS
    | PREPOSITIONS
    | JOINERS
    | HELPERS
    | {BREAK}
    | roots(
        "i we you ourselves myself yourself yourselves himself herself itself themselves all just very "
        "really too also please maybe now again there here what which who whom whose why how where than "
        "whatever something let lets carefully slowly gently quickly closely closer bit s"
    )
)


def spans(line: Sequence[str], phrase: Phrase) -> Iterator[Span]:
    """Where a phrase stands in a line. Its words may be parted, as "turn off" is in "turn the tap off"."""
    for start, word in enumerate(line):
        if word == phrase[0] and (span := span_at(line, start, phrase)):
            yield span


def span_at(line: Sequence[str], start: int, phrase: Phrase) -> Span | None:
    span = [start]
    for word in phrase[1:]:
        for place in range(span[-1] + 1, min(len(line), span[-1] + 2 + _LONGEST_GAP)):
            between = line[span[-1] + 1 : place]
            if line[place] == word and _may_part(between, word, line[place + 1 : place + 2]):
                span.append(place)
                break
        else:
            return None
    return tuple(span)


def _may_part(between: Sequence[str], word: str, following: Sequence[str]) -> bool:
    if all(other in ARTICLES or other in PRONOUNS for other in between):
        return True
    if any(other in JOINERS or other in PREPOSITIONS or other == BREAK for other in between):
        return False
    # In "put the rope on the rock", "on" belongs to the rock.
    if word in ("on", "in", "to", "for", "with", "by", "at", "as"):
        return not following or following[0] in JOINERS or following[0] == BREAK
    return word in PARTICLES or word in _RESULTS


_RESULTS = roots("going working moving running ablaze alight home win be hand")


def respelled(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is a slip of the fingers for."""
    return next((other for other in known if other[0] == word[0] and _slip(word, other)), None)


def _slip(typed: str, word: str) -> bool:
    if abs(len(typed) - len(word)) > 1 or len(word) < 4:
        return False
    same = next((place for place, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    at = min(len(typed), len(word)) if same is None else same
    mine, theirs = typed[at:], word[at:]
    if mine[:2] == theirs[1::-1] and mine[2:] == theirs[2:]:
        return True
    # Among short words, one letter more or other is usually just another word.
    if len(typed) < len(word):
        return mine == theirs[1:] and len(word) > 4
    if len(typed) > len(word):
        return mine[1:] == theirs and (len(word) > 4 or typed[at] == typed[at - 1])
    return mine[1:] == theirs[1:] and len(word) > 5 and _easily_confused(mine[:1], theirs[:1])


def _easily_confused(typed: str, letter: str) -> bool:
    """Evacuate is no slip for evaluate."""
    pair = typed + letter
    return {*pair} <= {*"aeiouy"} or any(pair in row or pair[::-1] in row for row in _NEIGHBORS)


def content(line: Sequence[str], but: Collection[int] = ()) -> list[int]:
    """The places of the words that carry a line's meaning."""
    return [place for place, word in enumerate(line) if word not in FILLER and place not in but]
