"""The `rules` command."""

from collections.abc import Mapping

from wanderer.engine.errors import Refused
from wanderer.engine.events import Event
from wanderer.engine.game import Game
from wanderer.engine.library import Term
from wanderer.engine.words import nearest, pick, stem


def explain(game: Game, typed: str) -> list[Event]:
    terms = _terms(game)
    if not typed:
        known = ", ".join(sorted(map(_spoken, terms)))
        return [Event("rules", f"Type rules and one of these: {known}.")]
    term = _look_up(terms, _spoken(typed))
    text = f"{term.text}\nOurs, not the rulebook's: {term.ours}" if term.ours else term.text
    return [Event("rules", text, data={"title": _spoken(term.id).title()})]


def is_term(game: Game, typed: str) -> bool:
    names = (name for term in _terms(game).values() for name in (term.id, *term.also))
    return stem(_spoken(typed)) in {stem(_spoken(name)) for name in names}


def words(game: Game) -> list[str]:
    return sorted(_terms(game))


def _terms(game: Game) -> Mapping[str, Term]:
    return game.stage.library.entries(f"{game.ruleset.name}/glossary", Term)


def _spoken(name: str) -> str:
    return name.casefold().replace("-", " ").replace("_", " ")


def _look_up(terms: Mapping[str, Term], wanted: str) -> Term:
    names = {_spoken(name): term for term in terms.values() for name in term.also}
    names |= {_spoken(name): term for name, term in terms.items()}
    if wanted in names:
        return names[wanted]
    for fits in (lambda name: stem(name) == stem(wanted), lambda name: name.startswith(wanted)):
        found = {term.id: term for name, term in names.items() if fits(name)}
        if len(found) == 1:
            return found.popitem()[1]
    if not found and not nearest(wanted, names):
        raise Refused(f'There is no rule called "{wanted}". Type rules for the list.')
    return names[pick(wanted, names, "rule")]
