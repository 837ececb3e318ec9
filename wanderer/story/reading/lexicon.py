"""The words that both games share, from tables/story/lexicon.yaml."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from wanderer.engine.library import Library, Record
from wanderer.story.reading.records import terms
from wanderer.story.reading.words import BREAK, Phrase, Span, root, span_at, split

LEXICON = "story/lexicon"


class WordLists(Record, frozen=True):
    """Each text is a list of words and phrases, with commas between them."""

    deeds: dict[str, str]
    things: tuple[str, ...]
    kinds: dict[str, str]
    looking: str
    asking: str
    negating: str
    impossible: str
    idle: str
    magic: str
    surroundings: str
    livestock: str
    she: str
    he: str
    they: str
    everyday: str
    irregular: dict[str, str]


class Phrases:
    """Some phrases, kept by their first words so that a line is searched in one pass."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_first: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in sorted(set(filter(None, phrases)), key=lambda phrase: (-len(phrase), phrase)):
            self._by_first[phrase[0]].append(phrase)

    def at(self, line: Sequence[str], place: int) -> Iterator[tuple[Phrase, Span]]:
        """Those that begin at a place, the longest first."""
        for phrase in self._by_first.get(line[place], ()) if place < len(line) else ():
            if span := span_at(line, place, phrase):
                yield phrase, span

    def within(self, line: Sequence[str]) -> Iterator[tuple[Phrase, Span]]:
        for place in range(len(line)):
            yield from self.at(line, place)


class Lexicon:
    def __init__(self, lists: WordLists) -> None:
        self.lists = lists
        # A card's words are gone over many times for each line.
        self.phrase = lru_cache(maxsize=4096)(self._phrase)
        self.vocabulary: set[str] = set()
        self.deeds = {name: self._learn(verbs) for name, verbs in lists.deeds.items()}
        self.classes: dict[Phrase, list[str]] = defaultdict(list)
        for name, verbs in self.deeds.items():
            for verb in verbs:
                self.classes[verb].append(name)
        # The class that a verb stands earliest in is its plainest sense.
        for verb, names in self.classes.items():
            if len(names) > 1:
                names.sort(key=lambda name: self.deeds[name].index(verb))
        self.verbs = Phrases(self.classes)
        self._synonyms: dict[Phrase, list[Phrase]] = defaultdict(list)
        for group in map(self._learn, lists.things):
            for thing in group:
                self._synonyms[thing] += group
        for general, particular in lists.kinds.items():
            wider = self._learn(general)
            for kind in self._learn(particular):
                for thing in {kind, *self._synonyms.get(kind, ())}:
                    self._synonyms[thing] += wider
        self.looking = Phrases(self._learn(lists.looking))
        self.asking = Phrases(self._learn(lists.asking))
        self.negating = Phrases(self._learn(lists.negating))
        self.idle = Phrases(self._learn(lists.idle))
        self.surroundings = Phrases(self._learn(lists.surroundings))
        self.impossible = Phrases(map(self.phrase, terms(lists.impossible)))
        self.magic = Phrases(self._learn(lists.magic))
        self.livestock = {word for word, *_ in self._learn(lists.livestock)}
        self.somebody = {
            pronoun: {word for word, *_ in self._learn(getattr(lists, pronoun))}
            for pronoun in ("she", "he", "they")
        }
        self._learn(lists.everyday)

    def root(self, word: str) -> str:
        return root(self.lists.irregular.get(word, word))

    def _phrase(self, text: str) -> Phrase:
        return tuple(self.root(word) for word in split(text) if word != BREAK)

    def synonyms(self, thing: Phrase) -> Sequence[Phrase]:
        """What else a player might call it."""
        return self._synonyms.get(thing, ())

    def verbs_for(self, deed: str) -> Sequence[Phrase]:
        """A class of deeds is all its verbs, and any other word is itself."""
        return self.deeds.get(deed.casefold()) or [self.phrase(deed)]

    def _learn(self, words: str) -> list[Phrase]:
        phrases = [tuple(map(self.root, term.casefold().split())) for term in terms(words)]
        self.vocabulary.update(*phrases)
        return phrases


_latest: list[Lexicon] = []


def lexicon(library: Library) -> Lexicon:
    """It is indexed when the first line is typed, and again only if the tables have changed."""
    lists = library.settings(LEXICON, WordLists)
    if not _latest or _latest[0].lists != lists:
        _latest[:] = [Lexicon(lists)]
    return _latest[0]
