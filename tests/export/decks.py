"""What the tests of the deck formats share."""

from msgspec.structs import replace

from wanderer import games
from wanderer.export.formats import deck_of
from wanderer.prep import Road, Wishes, shaped
from wanderer.wasteland.creation.crew_file import CrewFile
from wanderer.wasteland.creation.sheet import Sheet

AWKWARD = '<b>Jo & "Al"</b> | #x#'
CREW = CrewFile((Sheet(AWKWARD, pursuit="Find *my* [brother] #lead#"), Sheet("Żaneta"), "Wick"))


def crew_for(library, rules):
    if rules == "wasteland":
        return CREW
    crew = games.ruleset(rules).random_crew(library, "1", 2)
    named = (replace(sheet, name=name) for sheet, name in zip(crew.crew, (AWKWARD, "Żaneta"), strict=True))
    return replace(crew, crew=tuple(named))


def some_deck(library, rules="wasteland", players=False, **wishes):
    road = shaped(library, Road(rules, None, crew_for(library, rules)), Wishes("deck", **wishes))
    return deck_of(library, road, players)


def section_texts(sections):
    for entry in (entry for section in sections for entry in section.entries):
        yield from filter(None, (entry.label, entry.text, entry.terms, *entry.results.values()))


def card_texts(card):
    return [card.title, card.text, *section_texts([*card.front, *card.back])]


def deck_texts(deck):
    cards = [text for pile in deck.piles for card in pile.cards for text in card_texts(card)]
    return [deck.title, deck.brief, *section_texts(deck.overview), *(e.text for e in deck.reference), *cards]


def missing(texts, read):
    """The texts that are not in what was read back, however its lines were broken."""
    squeezed = "".join(read.split())
    return [text for text in texts if "".join(text.split()) not in squeezed]
