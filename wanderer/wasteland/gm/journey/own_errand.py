"""An errand in the player's own words, given one of the shapes that have scenes written for them."""

import re

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.words import fill, map_text, stem, stems
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.cards.scene import Shape, all_threads
from wanderer.wasteland.state.campaign import Commission, Stage

# The Party Pursuit whose words fit anything that the player says is worth walking to.
OWN = "own"
HINT = "Say it in your own words, or press Enter for mine."
_TURNED = {"my": "your", "our": "your", "me": "you", "us": "you"}
_ENDS_A_PHRASE = frozenset(
    [
        "to",
        "from",
        "before",
        "for",
        "at",
        "that",
        "which",
        "who",
        "whom",
        "about",
        "with",
        "in",
        "into",
        "across",
        "over",
        "through",
        "by",
        "because",
        "so",
        "until",
        "if",
        "and",
        "home",
        "back",
        "safely",
        "safe",
        "alive",
        "out",
        "is",
        "are",
        "has",
        "have",
        "was",
        "were",
        "will",
    ]
)


def shapes(library: Library) -> dict[str, Shape]:
    return {id: thread.shape for id, thread in all_threads(library).items() if thread.shape}


def ask_about(stage: Stage, terms: Commission, goal: str, waiting: str = "") -> Asks[Commission]:
    """The same road, walked for the player's own reason."""
    if not waiting:
        waiting = yield ask_text("waiting", "Who is waiting?", terms.contact or "a friend", hint=HINT)
    errand, what = likely_shape(stage.library, goal), ""
    if known := shapes(stage.library):
        options = [Option(id, shape.label) for id, shape in known.items()]
        errand = yield Question("errand_shape", "What sort of errand is that?", options, errand)
        guess = subject_of(goal, known[errand])
        what = yield ask_text("errand_subject", known[errand].asks, guess, longest=60, hint=HINT)
    return in_own_words(stage.library, terms, goal, waiting, errand, what)


def in_own_words(
    library: Library, terms: Commission, goal: str, waiting: str, errand: str, what: str
) -> Commission:
    slots = {"origin": terms.origin, "destination": terms.destination}
    slots |= {"goal": as_the_gm_says(goal), "waiting": as_the_gm_says(waiting)}
    pursuit = map_text(all_party_pursuits(library)[OWN], lambda text: fill(text, slots))
    pursuit = replace(pursuit, goal=goal, waiting=waiting, leans=terms.pursuit.leans)
    contact = slots["waiting"].partition(",")[0]
    words = {"what": as_the_gm_says(what), "waiting": contact}
    return replace(terms, pursuit=pursuit, contact=contact, errand=errand, words=words)


def likely_shape(library: Library, goal: str) -> str:
    """The shape that the earliest telling word belongs to. Carrying a person is escorting them."""
    known, said = shapes(library), [stem(word) for word in re.findall(r"\w+", goal)]
    for word in said:
        if apt := [id for id, shape in known.items() if word in stems(" ".join(shape.verbs))]:
            subject = subject_of(goal, known[apt[0]])
            living = (id for id in apt if known[id].people)
            named = subject[:1].isupper() and subject[1:2].islower()
            return next(
                (id for id in living if named or stems(subject) & set(map(stem, known[id].people))), apt[0]
            )
    return next(iter(known), "")


def subject_of(goal: str, shape: Shape) -> str:
    """The words after the verb, or after one of the shape's own leads, such as "about"."""
    words = re.findall(r"[\w'’-]+|[,;.]", goal)
    for marks in (shape.after, shape.verbs):
        wanted = set(map(stem, marks))
        if (start := next((n for n, word in enumerate(words) if stem(word) in wanted), None)) is None:
            continue
        rest = words[start + 1 :]
        while rest and rest[0].casefold() in ("back", "home", "for", "down", "off", "out", "up"):
            rest = rest[1:]
        end = next((n for n, w in enumerate(rest) if w.casefold() in _ENDS_A_PHRASE or w in ",;."), None)
        if 1 < len(subject := " ".join(rest[:end])) <= 60:
            return subject
    return shape.subject


def as_the_gm_says(typed: str) -> str:
    """The player's "my sister" is the GM's "your sister"."""
    turned = re.sub(r"\b[A-Za-z]+\b(?!['’])", lambda word: _TURNED.get(word[0].lower(), word[0]), typed)
    return re.sub(r"^(A|An|The|To)\b", lambda word: word[0].lower(), turned.rstrip(". "))
