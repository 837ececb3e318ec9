"""An errand in the player's own words, given one of the shapes that have scenes written for them."""

import re

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.words import fill, map_text, stem
from wanderer.story.retelling import as_the_gm_says
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.cards.scene import Shape, all_threads
from wanderer.wasteland.gm.journey.country import country_of, drawn_to, places_in, towns_in
from wanderer.wasteland.gm.journey.routes import halfway, kept_for_the_saga, route_to
from wanderer.wasteland.state.campaign import Commission, Stage

# The Party Pursuit whose words fit anything that the player says is worth walking to.
OWN = "own"
HINT = "Say it in your own words, or press Enter for mine."
# A goal with no verb in it names what is being walked to.
_WITHOUT_A_VERB = "own-find"
_LONGEST_SUBJECT = 60
_GAP = "..."
_ENDS_A_CLAUSE = re.compile(r"[,;.!?]|before|because|so|until|if|and|but|while")
_ENDS_A_PHRASE = re.compile(
    r"to|from|for|at|about|with|in|into|on|across|over|through|by|up|down|out|home|back|safely|safe|alive"
    r"|again|once|one|is|are|has|have|was|were|will|coming|reaching"
)
_BEGINS_A_CLAUSE = re.compile(r"who|whom|that|which|i|we")
_PARTICLE = re.compile(r"back|home|for|down|off|out|up|to|with")
_NAMES_NOTHING = re.compile(
    r"them|him|her|it|me|us|everyone|everybody|things|(what|who|why|where|how|i|we|he|she|they) .*"
)
_DEFINITE = re.compile(r"the|my|our|his|her|their|this|these|those|every|all|\w+['’]s")


def shapes(library: Library) -> dict[str, Shape]:
    return {id: thread.shape for id, thread in all_threads(library).items() if thread.shape}


def ask_about(stage: Stage, terms: Commission, goal: str, waiting: str = "") -> Asks[Commission]:
    """The same terms, for the player's own reason, and to their own town if they name one."""
    if goal != terms.pursuit.goal:
        terms = yield from _bound_for(stage, terms, goal)
    if not waiting:
        guess = who_waits(stage.library, goal) or terms.contact or "a friend"
        waiting = yield ask_text("waiting", "Who is waiting?", guess, hint=HINT)
    errand, what = likely_shape(stage.library, goal), ""
    if known := shapes(stage.library):
        options = [Option(id, shape.label) for id, shape in known.items()]
        errand = yield Question("errand_shape", "What sort of errand is that?", options, errand)
        guess = subject_of(goal, known[errand])
        what = yield ask_text("errand_subject", known[errand].asks, guess, _LONGEST_SUBJECT, HINT)
    return in_own_words(stage.library, terms, goal, waiting, errand, what)


def _bound_for(stage: Stage, terms: Commission, goal: str) -> Asks[Commission]:
    if not terms.route:
        return terms
    country = country_of(stage)
    on_the_map = towns_in(country, goal)
    named = [place for place in on_the_map if place != country.here]
    if not named:
        # A town that nobody has heard of yet can as well have the player's name for it.
        end, new = country.towns[terms.route[-1]], places_in(goal)
        free = not (end.visits or drawn_to(stage.state.crew, end) or terms.pursuit.saga)
        known = {town.name for town in country.towns} | {who.name for who in stage.state.crew}
        return replace(terms, destination=new[-1]) if free and new and new[-1] not in known else terms
    if (place := named[-1]) == terms.route[-1]:
        return terms
    name = country.towns[place].name
    if terms.pursuit.saga or place in kept_for_the_saga(stage, country):
        why = f"the last Journey ends at {terms.destination}" if terms.pursuit.saga else f"{name} comes last"
        options = [Option("on", f"Take the errand to {terms.destination}", "or type undo, to choose again")]
        yield Question("errand_town", f"This road cannot go to {name}: in this saga, {why}.", options, "on")
        return terms
    route = route_to(country, place)
    return replace(terms, route=route, destination=name, region=country.towns[halfway(route)].region)


def in_own_words(
    library: Library, terms: Commission, goal: str, waiting: str, errand: str, what: str
) -> Commission:
    slots = {"origin": terms.origin, "destination": terms.destination}
    slots |= {"goal": goal.rstrip(".!? "), "waiting": as_the_gm_says(waiting)}
    pursuit = map_text(all_party_pursuits(library)[OWN], lambda text: fill(text, slots))
    pursuit = replace(pursuit, goal=goal, waiting=waiting, leans=terms.pursuit.leans)
    contact = slots["waiting"].partition(",")[0]
    words = {"what": as_the_gm_says(what), "waiting": contact}
    return replace(terms, pursuit=pursuit, contact=contact, errand=errand, words=words)


def likely_shape(library: Library, goal: str) -> str:
    """The shape with the earliest verb, and then the fullest. Carrying a person is escorting them."""
    known, words = shapes(library), _words(goal)

    def fit(id: str) -> tuple[int, int, int]:
        start, length, _ = verbs[id]
        if not known[id].people:
            return start, length, 0
        return start, length, -1 if _is_person(_words(subject_of(goal, known[id])), known[id]) else 1

    verbs = {id: verb for id, shape in known.items() if (verb := _verb(words, shape))}
    return min(verbs, key=fit, default=_WITHOUT_A_VERB if _WITHOUT_A_VERB in known else next(iter(known), ""))


def subject_of(goal: str, shape: Shape) -> str:
    """The words after the verb, or after one of the shape's own leads, such as "about"."""
    words = _words(goal)
    said = [word.casefold() for word in words]
    _, _, verb_ends = _verb(words, shape) or (0, 0, None)
    starts = [said.index(lead) + 1 for lead in shape.after if lead in said]
    if verb_ends:
        starts.insert(0, verb_ends)
    if not shape.after and said and (_DEFINITE.fullmatch(said[0]) or said[0] in ("a", "an") or not said[1:]):
        starts.append(0)
    found = (_phrase(words[start:]) for start in starts)
    return next((subject for subject in found if 1 < len(subject) <= _LONGEST_SUBJECT), shape.subject)


def who_waits(library: Library, goal: str) -> str:
    """Whoever it is taken to or got for, if the goal names a person."""
    words = _words(goal)
    named = (_phrase(words[n + 1 :]) for n, word in enumerate(words) if n and word in ("to", "for"))
    known = shapes(library)
    subject = subject_of(goal, known[likely_shape(library, goal)]) if known else ""
    people = {stem(word) for shape in known.values() for word in shape.people}
    for phrase in named:
        first, *rest = phrase.split() or [""]
        if phrase != subject and first in ("my", "our") and rest and stem(rest[-1]) in people:
            return phrase
    return ""


def _words(text: str) -> list[str]:
    return re.findall(r"(?:Dr|Mr|Mrs|Ms|St)\.|[^\s,;.!?]+|[,;.!?]", text)


def _verb(words: list[str], shape: Shape) -> tuple[int, int, int | None] | None:
    """Where the shape's best verb starts, its length negated, and where the subject starts if it follows."""
    said, found = [stem(word) for word in words], []
    for verb in shape.verbs:
        head, gap, tail = (list(map(stem, part.split())) for part in verb.partition(_GAP))
        for start in range(len(said)):
            end = start + len(head)
            if said[start:end] == head and all(word in said[end + 1 :] for word in tail):
                found.append(
                    (start, -len(head + tail), end if (gap and not tail) or not shape.after else None)
                )
    return min(found, key=lambda verb: verb[:2], default=None)


def _phrase(words: list[str]) -> str:
    """The noun phrase that these words begin with, made definite: "a letter" is "the letter"."""
    while words and _PARTICLE.fullmatch(words[0].casefold()):
        words = words[1:]
    kept: list[str] = []
    in_clause = False
    for word in words:
        said = word.casefold()
        if _ENDS_A_CLAUSE.fullmatch(said) or (kept and not in_clause and _ENDS_A_PHRASE.fullmatch(said)):
            break
        in_clause |= bool(kept and _BEGINS_A_CLAUSE.fullmatch(said))
        kept.append(word)
    if not kept or _NAMES_NOTHING.fullmatch(" ".join(kept).casefold()):
        return ""
    if kept[0].casefold() in ("a", "an", "some"):
        return " ".join(["the", *kept[1:]]) if kept[1:] else ""
    known = _DEFINITE.fullmatch(kept[0].casefold()) or not kept[0].islower()
    return " ".join(kept if known else ["the", *kept])


def _is_person(subject: list[str], shape: Shape) -> bool:
    """By the last word before any "of" or "who", so that "my father's ashes" is not."""
    ends = (
        n for n, word in enumerate(subject) if word == "of" or _BEGINS_A_CLAUSE.fullmatch(word.casefold())
    )
    head = subject[: next(ends, len(subject)) or 1]
    if " ".join(subject) == shape.subject:
        return False
    named = all(word.istitle() for word in head) and head[0] != "The"
    kin = stem(head[-1]) in map(stem, shape.people)
    return (
        named or kin or (head[-1].istitle() and len(head) > 1 and stem(head[-2]) in map(stem, shape.people))
    )
