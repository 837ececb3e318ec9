"""Laying out the campaign's country, and naming its towns."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from wanderer.wasteland.cards.casting import fresh
from wanderer.wasteland.cards.circumstances import Region
from wanderer.wasteland.cards.regions import regions_in_force
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.threads import names_taken
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.country import Country, Town

_COLUMNS, _ROWS = 4, 3
# Capitals after words that only a place can follow. "To" and "from" alone could as well lead to a person.
_PLACE = re.compile(
    r"\b(?:at|in|near|outside|reach|(?:back|get|go|home|return|road|walk|way) to) (?:the )?"
    r"(?!I\b)([A-Z][\w'’-]{1,15}(?: (?!I\b)[A-Z][\w'’-]{1,15}){0,2})"
)


def country_of(stage: Stage) -> Country:
    """The country as the next Journey will find it. This changes nothing."""
    country = stage.state.country or _survey(stage)
    towns = list(country.towns)
    spare = [
        place
        for place in stage.deck("places").sample(range(len(towns)), len(towns))
        if not towns[place].visits and place not in (country.here, country.far)
    ]
    wanted = [name for character in stage.state.crew for name in places_named(character)]
    spare = [place for place in spare if towns[place].name not in wanted]
    for name in dict.fromkeys(wanted):
        if spare and all(town.name != name for town in towns):
            place = spare.pop(0)
            towns[place] = replace(towns[place], name=name)
    return replace(country, towns=towns)


def places_named(character: Character) -> tuple[str, ...]:
    return places_in(character.pursuit)


@lru_cache
def places_in(text: str) -> tuple[str, ...]:
    return tuple(name.removesuffix("'s") for name in _PLACE.findall(text))


def towns_in(country: Country, text: str) -> list[int]:
    """The towns that some words name, in order, but for any that is only where something is from."""
    said, found = text.replace("’", "'"), {}
    for place, town in enumerate(country.towns):
        name = re.escape(town.name.replace("’", "'"))
        # A town may be called Welcome or Halfway, so in lower case it must follow a word of place.
        named = rf"(?<!from )(?<!^)\b{name}\b|(?i:\b(?:to|at|in|reach|warn) {name}\b|^{name}\W*$)"
        if town.name and (match := re.search(named, said)):
            found[place] = match.end()
    return sorted(found, key=found.__getitem__)


def drawn_to(crew: Sequence[Character], town: Town) -> list[Character]:
    """Those whose Pursuit names the town."""
    return [character for character in crew if town.name in places_named(character)]


def _survey(stage: Stage) -> Country:
    state, rng = stage.state, stage.deck("country")
    towns = list(_towns(list(regions_in_force(stage.library)), rng))
    home = rng.choice([place for place, town in enumerate(towns) if town.column in (0, _COLUMNS - 1)])
    country = Country(towns, list(_roads(rng)), home, home, home)
    paths = country.paths_from(home)
    country.far = max(range(len(towns)), key=lambda place: len(paths[place]))
    if stage.prose:
        saga = state.world.entities[state.saga].words if state.saga else {}
        given = {home: saga.get("home"), country.far: saga.get("far")}
        if state.chapters:
            given[home] = state.chapters[-1].destination
        taken = {*names_taken(stage), *filter(None, given.values())}
        taken |= {name for character in state.crew for name in places_named(character)}
        voice = stage.voice("country")
        for place, town in enumerate(towns):
            town.name = given.get(place) or fresh(stage.library, "#settlement#", voice, taken)
    return country


def _towns(regions: list[Region], rng: Random) -> Iterator[Town]:
    """Each region takes a run of towns down one column and up the next, so that it is all of a piece."""
    rng.shuffle(regions)
    count = _COLUMNS * _ROWS
    for place in range(count):
        column, row = divmod(place, _ROWS)
        along = column * _ROWS + (_ROWS - 1 - row if column % 2 else row)
        yield Town(regions[along * min(len(regions), count) // count], column, row)


def _roads(rng: Random) -> Iterator[tuple[int, int]]:
    """A grid with a few roads out, and a slanting road across some of its squares."""
    for column in range(_COLUMNS):
        # A corner keeps both of its roads, so that no town is a dead end.
        out = 1 if column in (0, _COLUMNS - 2) else rng.randrange(_ROWS)
        for row in range(_ROWS):
            place = column * _ROWS + row
            east, south = column < _COLUMNS - 1, row < _ROWS - 1
            if south:
                yield place, place + 1
            if east and row != out:
                yield place, place + _ROWS
            if east and south and rng.random() < 0.6:
                yield rng.choice(((place, place + _ROWS + 1), (place + 1, place + _ROWS)))
