"""A row that only says to roll on its table again, in any of the ways that books put it."""

import re

_TIMES = {"once": 1, "twice": 2, "thrice": 3, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_OPENING = re.compile(r"[(\[]?(?:re-?)?roll\b", re.IGNORECASE)
_COUNT = re.compile(r"\b(once|twice|thrice)\b|\b(one|two|three|four|five|[1-5]) ?(?:more )?(?:times?|x)\b")
# Whatever follows these is about how to roll: "Roll twice, ignoring anything that does not fit".
_ADVICE = re.compile(r"\b(?:both|combin|ignor|disregard|(?<=.)re-?roll).*")
_WORDS = frozenset(
    re.findall(
        r"\w+",
        "roll rolls rolled rolling re reroll again more time times x on in this the same table list chart "
        "here a an any all each and or is are if it of as you get comes up use using take apply keep add "
        "them together result results entry row further another second duplicate duplicates repeat repeats "
        "above below higher over",
    )
).union(_TIMES)
# These ask for something besides: a choice between the rolls, a bonus, or a roll elsewhere.
_MORE = re.compile(
    r"[#+]|\b(?:take|use|keep) (?:the )?(?:higher|one|second)|\badd [0-9]|table (?:above|below|[0-9])"
)


def rolls_again(text: str) -> int:
    """How many more rolls the text calls for. 0 if it says anything else, which makes it a result."""
    if not _OPENING.match(text) or _MORE.search(text := text.casefold()):
        return 0
    order = text[:4] + _ADVICE.sub("", text[4:])
    if not _WORDS.issuperset(re.findall(r"[^\W\d]+", order)):
        return 0
    if count := _COUNT.search(order):
        return _TIMES.get(count[1] or count[2]) or int(count[2])
    return int(bool(re.search(r"\bagain\b|\bre-?roll", order)))
