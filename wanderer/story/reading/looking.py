"""Answering a look or a question from what the card has written."""

import re
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from wanderer.engine.words import capital
from wanderer.story.reading.line import Line
from wanderer.story.reading.records import AROUND, OTHERWISE, terms
from wanderer.story.reading.setting import Look, Person
from wanderer.story.reading.words import FILLER, HELPERS, content, roots

# A question that begins so is for somebody to answer, sooner than for the eye.
_FOR_A_PERSON = roots("why who whose when")
_OF_THE_PAST = roots("did happened want need know say think")
_WANTING = roots("want wish need")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_BY_NAME, _BY_SYNONYM, _BY_PRONOUN = 3.0, 2.0, 1.0


class Speaker(Struct):
    """Somebody who can be looked at or spoken to, whether or not the card gives them lines."""

    words: list[str]
    topics: dict[str, str]
    person: Person | None

    @property
    def name(self) -> str:
        return self.person.name.split()[0] if self.person else f"the {self.words[0]}"


def speakers(line: Line) -> list[Speaker]:
    cast = {person.key: person for person in line.setting.people}
    written = [(terms(who), topics) for who, topics in line.setting.answers.items() if terms(who)]
    found = [Speaker(words, topics, cast.pop(words[0], None)) for words, topics in written]
    return found + [Speaker([key], {}, person) for key, person in cast.items()]


def named(line: Line, places: Collection[int]) -> tuple[Speaker, int] | None:
    """The one whom the words at some places best refer to, and where."""
    best, found = 0.0, None
    for speaker in speakers(line):
        for place, weight in _references(line, speaker.words, speaker.person).items():
            if place in places and weight - place / 100 > best:
                best, found = weight - place / 100, (speaker, place)
    return found


def thing_named(line: Line) -> str:
    """The player's word for the thing of the scene that a line is most about."""
    verbs = {span[0] for _, span in line.verbs() if not span[0]} if len(line.words) > 1 else set()
    keys = [*line.setting.looks, *(", ".join(way.things) for way in line.setting.hidden)]
    hits = [hit for key in keys if key != AROUND for hit in _hits(line, terms(key), verbs).items()]
    told = set(line.lexicon.phrase(line.setting.situation))
    hits += [(place, 1.0) for place in content(line.words, verbs) if line.words[place] in told]
    nouns = [hit for hit in hits if line.words[hit[0]] not in FILLER]
    return line.typed[max(nouns, key=lambda hit: hit[1])[0]] if nouns else ""


def look(line: Line, verb: Collection[int] = ()) -> Look:
    """`verb` is where the line says "look at", or the like."""
    words = line.words
    yes_or_no = bool(words) and (words[0] in HELPERS or line.proposed)
    for_a_person = not verb and bool(words) and (words[0] in _FOR_A_PERSON or bool(_OF_THE_PAST & {*words}))
    said = max(_sayings(line, speakers(line), verb), key=_score, default=None)
    seen = max(_sights(line, verb), key=_score, default=None)
    if said and (not seen or (not verb and said[0] + (1.5 if for_a_person else -0.5) > seen[0])):
        return said[1]
    if not verb and (wants := _wants(line, None)):
        return Look(wants)
    if seen and seen[0] >= _BY_SYNONYM:
        return seen[1]
    # The verb itself may be what the card answers: "listen", "smell".
    if not content(words, verb) and not seen and (sensed := max(_sights(line, ()), key=_score, default=None)):
        return sensed[1]
    text = _mentioned(line, verb)
    if not text and seen:
        return seen[1]
    if not text and (not content(words, verb) or any(line.lexicon.surroundings.within(words))):
        text = line.setting.looks.get(AROUND) or " ".join(line.setting.facts[:1]) or line.setting.situation
    return Look(text, yes_or_no=yes_or_no)


def ask(line: Line, verb: Collection[int]) -> Look:
    """A question put to somebody, or to whoever will answer."""
    after = max(verb, default=-1) + 1
    about = next((at for at in range(after, len(line.words)) if line.words[at] in _TOPIC_MARKS), None)
    addressed = named(line, range(after, min(after + 5, len(line.words) if about is None else about)))
    everyone = speakers(line)
    speaker, place = addressed or (everyone[0] if everyone else None, -1)
    skip = {*verb, place}
    # A pronoun or a vague word may have picked the wrong one of two, so the others may answer as well.
    for asked in ([speaker] if addressed and speaker else [], everyone):
        if said := max(_sayings(line, asked, skip), key=_score, default=None):
            return said[1]
    if speaker and (wants := _wants(line, speaker)):
        return Look(wants)
    seen = max(_sights(line, skip), key=_score, default=None)
    if seen and seen[0] >= _BY_SYNONYM:
        return seen[1]
    if content(line.words, skip) and (text := _mentioned(line, skip, retold=not addressed)):
        return Look(text)
    if speaker and OTHERWISE in speaker.topics:
        return Look(_speech(speaker, speaker.topics[OTHERWISE]))
    if speaker is None:
        return look(line, verb) if content(line.words, verb) else Look("", spoken_to="nobody")
    return Look("", yes_or_no="if" in line.words or "whether" in line.words, spoken_to=speaker.name)


_TOPIC_MARKS = roots("about if whether why what who how where when which for")


def _score(found: tuple[float, Look]) -> float:
    return found[0]


def _hits(line: Line, words: Sequence[str], skip: Collection[int]) -> dict[int, float]:
    """How well each place in the line names one of these words. The first of them is the most specific."""
    hits: dict[int, float] = {}
    for order, term in enumerate(words):
        for span, exact in line.mentions(term):
            weight = (_BY_NAME if exact else _BY_SYNONYM) + 0.3 / (1 + order)
            hits |= {at: max(weight, hits.get(at, 0)) for at in span if at not in skip}
        # "white powder" answers to "powder".
        *more, last = line.lexicon.phrase(term) or ("",)
        if more and last in line.words and last not in FILLER and (at := line.words.index(last)) not in skip:
            hits.setdefault(at, _BY_SYNONYM)
    return hits


def _references(line: Line, words: Sequence[str], person: Person | None) -> dict[int, float]:
    somebody = line.lexicon.somebody
    fitting = somebody.get(person.pronoun, set()) if person else somebody["she"] | somebody["he"]
    vague = {at: _BY_PRONOUN / 2 for at, word in enumerate(line.words) if word in somebody["they"]}
    weight = _BY_PRONOUN if person else _BY_PRONOUN / 2
    vague |= {at: weight for at, word in enumerate(line.words) if word in fitting}
    return vague | _hits(line, [*words, *(person.name.split() if person else ())], ())


def _sights(line: Line, skip: Collection[int]) -> Iterator[tuple[float, Look]]:
    people = {speaker.words[0]: speaker for speaker in speakers(line)}
    for key, text in line.setting.looks.items():
        if key == AROUND or not (words := terms(key)):
            continue
        hits = _hits(line, words, skip)
        if who := people.get(words[0]):
            # In "the joiner's trough" the trough is what is looked at.
            referred = _references(line, who.words, who.person).items()
            hits |= {at: min(weight, _BY_SYNONYM) for at, weight in referred if at not in skip}
        if hits:
            yield sum(hits.values()) + _overlap(line, text, skip) / 2, Look(text, words[0])


def _sayings(line: Line, asked: Sequence[Speaker], skip: Collection[int]) -> Iterator[tuple[float, Look]]:
    for speaker in asked:
        for topic, text in speaker.topics.items():
            if topic != OTHERWISE and (hits := _hits(line, terms(topic), skip)):
                score = sum(hits.values()) + _overlap(line, text, skip) / 2
                yield score, Look(_speech(speaker, text), terms(topic)[0])


def _overlap(line: Line, text: str, skip: Collection[int]) -> int:
    return len({line.words[at] for at in content(line.words, skip)} & {*line.lexicon.phrase(text)})


def _speech(speaker: Speaker, text: str) -> str:
    if text.startswith("(") and text.endswith(")"):
        return text[1:-1]
    return f'{capital(speaker.name)}: "{text}"'


def _wants(line: Line, speaker: Speaker | None) -> str:
    people = [speaker.person] if speaker else line.setting.people
    person = next((person for person in people if person and person.wants), None)
    if person is None or not _WANTING & {*line.words}:
        return ""
    return f"What {person.name} wants is plain enough: {person.wants[0].lower()}{person.wants[1:]}"


def _mentioned(line: Line, skip: Collection[int], retold: bool = True) -> str:
    """Whatever the card says of a thing that has no line of its own, the newest to the player first.

    With `retold`, a sentence of the situation will do, though it is no answer for a person to give.
    """
    setting = line.setting
    spoken = [_speech(who, text) for who in speakers(line) for text in who.topics.values()]
    texts = [*setting.looks.values(), *spoken, *setting.facts]
    texts += _SENTENCE_END.split(setting.situation) if retold else []
    wanted = {line.words[at] for at in content(line.words, skip)} - _VAGUE
    alike = {other[0] for word in wanted for other in line.lexicon.synonyms((word,)) if len(other) == 1}
    starts = [word[:5] for word in wanted if len(word) > 5]

    def bearing(text: str) -> int:
        held = {*line.lexicon.phrase(text)}
        # Sleepers are asleep, near enough.
        akin = any(start in word for word in held for start in starts)
        return 2 * len(wanted & held) + bool(alike & held or akin)

    best = max(texts, key=bearing, default="")
    return best if bearing(best) else ""


_VAGUE = roots("look see go get make take come not no other else thing way much many still more know tell")
