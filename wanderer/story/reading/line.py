"""A typed line, respelled and parsed against one scene."""

import re
from collections.abc import Iterable, Iterator

from wanderer.story.reading.lexicon import Lexicon, Phrases
from wanderer.story.reading.records import terms
from wanderer.story.reading.setting import Setting
from wanderer.story.reading.words import (
    ARTICLES,
    BREAK,
    FILLER,
    PRONOUNS,
    Phrase,
    Span,
    respelled,
    root,
    roots,
    spans,
    split,
)

# No idea needs more, and the work of reading grows with the length.
_MOST_WORDS = 60
# How an idea may be put as a question.
_PROPOSAL = re.compile(
    r"(what if( we| i)?|how about( we| i)?|why (dont|not|cant)( we| i)?"
    r"|(can|could|shall|should|may|cant|couldnt) (we|i)|(is it|would it be) possible to) "
)
_PREAMBLE = re.compile(
    r"((,|ok|okay|alright|so|um|hmm|then|now|and|maybe|perhaps|please|just|simply|first|i think|i guess|i say"
    r"|(i|we) (will|shall|should|could|can|would|all|both)|i|we|lets|let (us|me)|let(?= (go|try|get) )"
    r"|(wonder|(want|like|need) to know)(?= (wh[a-z]+|how) )"
    r"|(want|like|need|have|going|decide|try|tries|attempt|attempts) to|try and|wanna|gonna"
    r"|carefully|slowly|quickly|gently|politely|cautiously|closely) )+"
)
_A_LOOK = re.compile(r"\b(takes?|have|has|gets?) (a|another) (\w+ )?(look|peek) ")
_A_WONDER = re.compile(r"^(wonder|know) (if|whether) ")
_ENDS_A_NEGATION = roots("so but then just instead") | {BREAK}
# After these a noun names the deed: "as a raft", "make a bridge".
_MAKES_A_DEED = roots("as like into make build rig start create cause do give have for")


class Line:
    """`words` are roots, without the preamble or the name of whoever is to act. `typed` runs beside them."""

    def __init__(self, text: str, setting: Setting, lexicon: Lexicon) -> None:
        self.setting, self.lexicon = setting, lexicon
        self.asked = text.rstrip().endswith("?")
        self.scene_words = {word for text in _texts(setting) for word in lexicon.phrase(text)}
        said = " ".join(split(re.sub(r"(?i)\blet['’]s\b", "lets", text))[:_MOST_WORDS]) + " "
        said = _A_LOOK.sub("look ", _without(_PREAMBLE, said))
        said = _A_WONDER.sub("see if ", said)
        self.proposed = bool(_PROPOSAL.match(said))
        self.typed = _without(_PREAMBLE, _without(_PROPOSAL, said)).split()
        self.words = [self._read(word) for word in self.typed]

    def keep(self, places: Iterable[int]) -> None:
        kept = list(places)
        self.typed, self.words = [self.typed[at] for at in kept], [self.words[at] for at in kept]

    def drop_first(self, count: int) -> None:
        rest = " ".join(self.typed[count:]) + " "
        self.keep(range(len(self.words) - len(_without(_PREAMBLE, rest).split()), len(self.words)))

    def drop_negated(self) -> bool:
        """Take out whatever is not to be done, and say whether there was any."""
        kept, negated = [], False
        for place, word in enumerate(self.words):
            if any(self.lexicon.negating.at(self.words, place)) and self.words[place - 1 : place] != ["say"]:
                negated = True
            elif word in _ENDS_A_NEGATION:
                negated = False
            if not negated:
                kept.append(place)
        dropped = len(kept) < len(self.words)
        self.keep(kept)
        return dropped

    def knows(self, word: str) -> bool:
        known = self.lexicon.vocabulary
        return word in FILLER or word in known or word in self.scene_words or word.removesuffix("ly") in known

    def could_be_verb(self, span: Span) -> bool:
        place = span[0]
        if not place or self.words[place - 1] not in ARTICLES or self.words[place - 1] == "that":
            return True
        before = [word for word in self.words[max(0, place - 3) : place - 1] if word not in PRONOUNS]
        return bool(before) and before[-1] in _MAKES_A_DEED and self.words[place - 1] in ("a", "an", "our")

    def verbs(self, among: Phrases | None = None) -> list[tuple[Phrase, Span]]:
        found = (among or self.lexicon.verbs).within(self.words)
        return [(verb, span) for verb, span in found if self.could_be_verb(span)]

    def mentions(self, term: str) -> Iterator[tuple[Span, bool]]:
        """Where the line names a thing, and whether by the very word."""
        if not (phrase := self.lexicon.phrase(term)):
            return
        yield from ((span, True) for span in spans(self.words, phrase))
        for other in self.lexicon.synonyms(phrase):
            if other != phrase and other[0] in self.words:
                yield from ((span, False) for span in spans(self.words, other))

    def _read(self, typed: str) -> str:
        word = self.lexicon.root(typed)
        # A lone word is more likely a slip for an option or a command, which have their own hints.
        if (
            len(typed) < 4
            or len(self.typed) == 1
            or self.knows(word)
            or any(self.lexicon.impossible.at([word], 0))
        ):
            return word
        spelled = sorted({other for text in _texts(self.setting) for other in split(text)})
        if meant := respelled(typed, spelled):
            return self.lexicon.root(meant)
        nearby = sorted(other for other in self.lexicon.vocabulary if other[0] == typed[0])
        return respelled(word, sorted(self.scene_words)) or respelled(word, nearby) or root(typed)


def _without(opening: re.Pattern[str], said: str) -> str:
    found = opening.match(said)
    return said[found.end() :] if found else said


def _texts(setting: Setting) -> Iterator[str]:
    yield setting.situation
    yield from (*setting.facts, *setting.looks, *setting.looks.values(), *setting.crew, *setting.gear)
    for who, topics in setting.answers.items():
        yield from (*terms(who), *topics)
    yield from (f"{person.key} {person.name}" for person in setting.people)
    yield from (wording for way in setting.listed for wording in way.wordings)
    yield from (term for way in setting.hidden for term in (*way.things, *way.deeds))
