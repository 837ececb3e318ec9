"""Suggested Pursuits, and the themes of any Pursuit."""

import re
from collections.abc import Collection, Mapping
from random import Random

from wanderer.engine.library import Library, Record, cached_by_table
from wanderer.engine.words import stem, stems
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.lookup import called
from wanderer.wasteland.components.origins import all_trades
from wanderer.wasteland.components.terms import Role, Theme

_SOUGHT = {
    (
        "she",
        "her",
        "her",
    ): "mother mom mum sister daughter wife aunt niece grandmother granny widow woman girl",
    ("he", "him", "his"): "father dad brother son husband uncle nephew grandfather widower man boy",
    ("they", "them", "their"): "friend child twin cousin partner teacher",
}
# Whoever is named after one of these is not the one who is sought: "whoever shot my father".
_ASIDE = re.compile(r"\b(?:who\w*|that|which|what|why|before|because|of|\w+['’]s)\b", re.IGNORECASE)


class Pursuit(Record, frozen=True):
    id: str
    text: str
    themes: tuple[Theme, ...] = ()
    trades: tuple[str, ...] = ()
    roles: tuple[Role, ...] = ()

    def problems(self, library: Library) -> list[str]:
        unknown = [trade for trade in self.trades if trade not in all_trades(library)]
        return [f"{self.id}: no Trade has the id {trade}." for trade in unknown]


class ThemeWords(Record, frozen=True):
    id: Theme
    words: tuple[str, ...]


def all_pursuits(library: Library) -> Mapping[str, Pursuit]:
    return library.entries("wasteland/pursuits", Pursuit)


def pursuits_for(
    library: Library, trade: str, role: Role | None, rng: Random, held: Collection[str] = ()
) -> list[Pursuit]:
    """Every suggestion, those for this Trade and Role first and those already `held` last."""
    found = called(all_trades(library), trade)
    id = found.id if found else ""

    def fit(pursuit: Pursuit) -> tuple[bool, float]:
        return pursuit.text not in held, 2 * (id in pursuit.trades) + (
            role in pursuit.roles
        ) + 2 * rng.random()

    return sorted(all_pursuits(library).values(), key=fit, reverse=True)


def suggest_pursuits(library: Library, character: Character, rng: Random, count: int) -> list[str]:
    """What a character might want next."""
    ranked = pursuits_for(library, character.trade, character.role, rng)
    return [pursuit.text for pursuit in ranked if pursuit.text != character.pursuit][:count]


def whom_it_seeks(text: str) -> dict[str, str]:
    """Slots for the one person that a Pursuit is after, if its words say who."""
    head = _ASIDE.split(text)[0]
    found = [
        (match, forms)
        for forms, nouns in _SOUGHT.items()
        for match in re.finditer(
            rf"(?i:\b(my (?:\w+ )?)?({nouns.replace(' ', '|')}))\b(?:,? ([A-Z][a-z]+))?", head
        )
    ]
    if len(found) != 1:
        return {}
    [(match, (they, them, their))] = found
    called = match[3] or (f"my {match[2].lower()}" if match[1] else them)
    return {"sought": called, "sought_they": they, "sought_them": them, "sought_their": their}


def themes_of(library: Library, text: str) -> set[Theme]:
    return set(themes_in_order(library, text))


def themes_in_order(library: Library, text: str) -> tuple[Theme, ...]:
    """The main one first: as a suggestion lists them, or as the player's own words bring them up."""
    wanted = text.casefold().rstrip(". ")
    themes = _suggested_themes(all_pursuits(library), wanted)
    return themes or _themes_in(library.entries("wasteland/themes", ThemeWords), text)


@cached_by_table
def _suggested_themes(pursuits: Mapping[str, Pursuit], wanted: str) -> tuple[Theme, ...]:
    return next((p.themes for p in pursuits.values() if p.themes and p.text.casefold() == wanted), ())


@cached_by_table
def _themes_in(lists: Mapping[str, ThemeWords], text: str) -> tuple[Theme, ...]:
    known = {theme.id: {*map(stem, theme.words)} for theme in lists.values()}
    # A phrase says what is wanted, and single words only what it concerns: "find out who burned the school".
    said = f" {' '.join(text.casefold().split())} "
    phrased = [
        t.id for t in lists.values() if any(" " in words and f" {words} " in said for words in t.words)
    ]
    # "My father's rifle" is about the rifle.
    words = sorted(text.split(), key=lambda word: word.endswith(("'s", "’s")))
    found = (id for word in words for id in known if not known[id].isdisjoint(stems(word)))
    return tuple(dict.fromkeys([*phrased, *found]))
