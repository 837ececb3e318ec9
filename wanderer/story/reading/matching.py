"""Whether an idea is one of the card's ways."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from wanderer.story.reading.lexicon import Phrases
from wanderer.story.reading.line import Line
from wanderer.story.reading.records import terms
from wanderer.story.reading.setting import Hidden, Listed
from wanderer.story.reading.words import (
    ARTICLES,
    FILLER,
    PARTICLES,
    Phrase,
    Span,
    content,
    roots,
    spans,
)

# Deeds that get a crew past nothing, unless the card says that they do.
IDLE_DEEDS = frozenset({"eat", "rest", "praise"})
HARMFUL_DEEDS = frozenset({"attack", "shoot", "steal"})

# Verbs that say little beside another: "use the pole to vault".
_LIGHT = roots("use try take get make go have put keep move help")
_DIRECTIONS = PARTICLES - {"on", "in"} | roots("around round under")
_SPEECH = frozenset({"tell", "persuade", "sing", "lie", "soothe"})
_BY_SYNONYM = 0.75


class Fit(Struct):
    """How well a line says a listed way."""

    id: str
    # The places of the words that the way accounts for, and their share of the line.
    places: set[int]
    share: float
    same_deed: bool
    # It names a thing that belongs to this way and to no other.
    its_own_thing: bool

    @property
    def plain(self) -> bool:
        return self.same_deed and len(self.places) >= 2 and self.share >= 0.85

    @property
    def loose(self) -> bool:
        if self.same_deed or self.its_own_thing:
            return self.share >= 0.25
        return len(self.places) >= 2 and self.share >= 0.35


def listed_fits(line: Line) -> list[Fit]:
    """The listed ways that a line may mean, the likeliest first."""
    fits = [_fit(line, way) for way in line.setting.listed if not way.exact]
    return sorted((fit for fit in fits if fit.loose), key=lambda fit: -fit.share - fit.same_deed / 4)


def _fit(line: Line, way: Listed) -> Fit:
    lexicon, words = line.lexicon, line.words
    wordings = [lexicon.phrase(wording) for wording in way.wordings]
    held = {word for wording in wordings for word in wording}
    alike = {other[-1] for word in held for other in lexicon.synonyms((word,)) if len(other) == 1}
    deeds = {
        name
        for wording in wordings
        for verb, (start, *_) in lexicon.verbs.within(wording)
        if not start or wording[start - 1] in ("and", "then", "to")
        for name in lexicon.classes[verb][:2]
    }
    weights = {at: 1.0 if words[at] in held else _BY_SYNONYM * (words[at] in alike) for at in content(words)}
    verbs = line.verbs()
    for verb, span in verbs:
        if deeds.intersection(lexicon.classes[verb][:2]):
            weights |= {at: max(_BY_SYNONYM, weights[at]) for at in span if at in weights}
    starts = [span[0] for _, span in verbs if span[0] in weights]
    telling = [at for at in starts if words[at] not in _LIGHT] or starts or list(weights)[:1]
    same_deed = any(weights[at] for at in telling[:1]) or any(
        weights[at] and words[at - 1] in ("and", "then", "to") for at in telling[1:]
    )
    weights = {at: weight for at, weight in weights.items() if weight or words[at] not in _LIGHT}
    weights |= {
        at: 1.0 for at, word in enumerate(words) if word in _DIRECTIONS and word in held and same_deed
    }
    places = {at for at, weight in weights.items() if weight}
    others = {
        word
        for other in line.setting.listed
        if other is not way
        for wording in other.wordings
        for word in lexicon.phrase(wording)
    }
    things = {same[-1] for word in held - others for same in [(word,), *lexicon.synonyms((word,))]} - others
    nouns = [
        at
        for at in places
        if ARTICLES.intersection(words[max(0, at - 2) : at]) or lexicon.synonyms((words[at],))
    ]
    its_own = any(words[at] in things and at not in telling[:1] for at in nouns)
    return Fit(
        way.id, places, sum(weights.values()) / max(1, len(weights)), same_deed, its_own and bool(verbs)
    )


def opening(line: Line, way: Hidden, it: str = "") -> set[int] | None:
    """The places of the thing and the deed that open a hidden way. `it` is the thing last spoken of."""
    things = [span for term in way.things for span, _ in line.mentions(term)]
    if it and _is_thing(line, way, it):
        things += [(at,) for at in _pronouns(line)] or ([()] if len(content(line.words)) == 1 else [])
    deeds = _written_deeds(line, way) if way.deeds else _any_deeds(line, way)
    for deed in deeds:
        if thing := next((thing for thing in things if not {*thing} & {*deed}), None):
            return {*deed, *thing}
        if () in things:
            return {*deed}
    return next(({*deed} for deed in _enough_alone(line, way) if not _done_to_another(line, deed)), None)


def negative_opening(line: Line, way: Hidden) -> bool:
    """Whether the line opens a way whose deed is to leave something undone: "do not look"."""
    deeds = [line.lexicon.phrase(deed) for deed in way.deeds]
    undone = [deed for deed in deeds if deed and any(line.lexicon.negating.within(deed))]
    return any(any(spans(line.words, deed)) for deed in undone) and opening(line, way) is not None


def _is_thing(line: Line, way: Hidden, word: str) -> bool:
    things = [line.lexicon.phrase(term) for term in way.things]
    return line.lexicon.phrase(word) in {*things, *(s for t in things for s in line.lexicon.synonyms(t))}


def _pronouns(line: Line) -> Iterator[int]:
    for at, word in enumerate(line.words):
        # "Run for it" and "make it across" speak of nothing.
        if word in ("it", "them", "one", "him", "her") and line.words[at - 1] not in ("for", "make", "leg"):
            yield at


def _written_deeds(line: Line, way: Hidden) -> list[Span]:
    wanted = Phrases(verb for deed in way.deeds for verb in line.lexicon.verbs_for(deed))
    found = [(verb, span) for verb, span in line.verbs(wanted) if not _part_of_another(line, verb, span, way)]
    verbs = line.verbs()
    # In "shoot the goat for its milk" the milk is no deed.
    if verbs and not verbs[0][1][0] and all(span[0] for _, span in found):
        main = line.lexicon.classes[verbs[0][0]][0]
        if main in IDLE_DEEDS | HARMFUL_DEEDS:
            return [span for _, span in found if line.words[span[0] - 1] in ("and", "then", "to", ",")]
    return [span for _, span in found]


def _part_of_another(line: Line, verb: Phrase, span: Span, way: Hidden) -> bool:
    """Whether the verb only begins a longer one that means something else, as "go" does "go around"."""
    longest, _ = next(line.lexicon.verbs.at(line.words, span[0]), (verb, span))
    contrary = {"detour", "attack", "steal"}.difference(way.deeds)
    return len(longest) > len(verb) and line.lexicon.classes[longest][0] in contrary


def _any_deeds(line: Line, way: Hidden) -> list[Span]:
    verbs = line.verbs()
    own = {line.lexicon.phrase(term) for term in way.things}
    if not verbs or (
        verbs[0][0] not in own and line.lexicon.classes[verbs[0][0]][0] in IDLE_DEEDS | HARMFUL_DEEDS
    ):
        return []
    # Talking about the thing is not doing something with it.
    acts = [found for found in verbs if found[0] in own or line.lexicon.classes[found[0]][0] not in _SPEECH]
    return [span for verb, span in acts if not _part_of_another(line, verb, span, way)]


def _enough_alone(line: Line, way: Hidden) -> Sequence[Span]:
    """A word that is both thing and deed. On a card with no deeds, that is any verb among its words."""
    lexicon = line.lexicon
    if way.deeds:
        both = {*way.things} & {*way.deeds}
        verbs = [verb for term in both for verb in lexicon.verbs_for(term)]
        found = line.verbs(Phrases(verbs))
        # A class has loose members too, and those need their thing.
        return [
            span
            for verb, span in found
            if verb in map(lexicon.phrase, both) or lexicon.classes[verb][0] in both
            if len(line.words) > 1 or not lexicon.synonyms(verb)
        ]
    told = set(lexicon.phrase(line.setting.situation))
    own = [phrase for phrase in map(lexicon.phrase, way.things) if phrase]
    acts = [verb for verb in own if verb in lexicon.classes or verb[0] not in told]
    alone = len(content(line.words)) == 1
    return [
        span
        for verb, span in line.verbs(Phrases(acts))
        if all(word in ("be", "try") for word in line.words[: span[0]])
        and not (alone and (verb[0] in told or lexicon.synonyms(verb)))
    ]


def _done_to_another(line: Line, deed: Span) -> bool:
    """Whether the deed's object is some other thing of the scene."""
    at = deed[-1] + 1
    while at < len(line.words) and line.words[at] in ARTICLES:
        at += 1
    if at == len(line.words) or line.words[at] in FILLER:
        return False
    things = (term for key in line.setting.looks for term in terms(key))
    return any(at in span for term in things for span, _ in line.mentions(term))
