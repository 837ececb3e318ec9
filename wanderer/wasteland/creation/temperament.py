"""A character's two traits, pronoun and bonds: drawing, checking and asking for them."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import cast, get_args
from zlib import crc32

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.words import capital, one_line, suggestion
from wanderer.wasteland.components.character import Character, CrewPronoun
from wanderer.wasteland.components.traits import TRAITS_EACH, Bond, all_traits, unknown_traits
from wanderer.wasteland.creation.asking import ask_several
from wanderer.wasteland.creation.sheet import Sheet

_OBJECTS = {"her": "she", "him": "he", "them": "they"}


def given_traits(sheet: Sheet) -> list[str]:
    return [one_line(id).casefold() for id in sheet.traits]


def traits_for(library: Library, sheet: Sheet, held: Collection[str]) -> tuple[str, ...]:
    """Those on the sheet, made up to two by its name: none that is `held`, and one of each side."""
    chosen, traits = given_traits(sheet), all_traits(library)
    while len(chosen) < TRAITS_EACH and (rest := [id for id in traits if id not in chosen]):
        sides = [traits[id].side for id in chosen if id in traits]
        fit = {id: (id in held, traits[id].side in sides, _lot(sheet.name, id)) for id in rest}
        chosen.append(min(rest, key=fit.__getitem__))
    return tuple(chosen)


def _lot(name: str, trait: str) -> int:
    # A checksum is linear, so the second is taken of the first one's digits.
    return crc32(str(crc32(f"{one_line(name).casefold()} {trait}".encode())).encode())


def trait_problems(library: Library, sheet: Sheet) -> list[str]:
    given = given_traits(sheet)
    if len(given) > TRAITS_EACH:
        return [f"A character has {TRAITS_EACH} traits, and this has {len(given)}."]
    twice = ["A trait is listed twice. Keep one."] if len(set(given)) < len(given) else []
    return [*twice, *map(capital, unknown_traits(library, (id[:60] for id in given)))]


def given_bonds(sheets: Sequence[Sheet]) -> Iterator[tuple[int, int, Bond]]:
    """Each with the places of its pair among the sheets."""
    places = {one_line(sheet.name).casefold(): place for place, sheet in enumerate(sheets)}
    for place, sheet in enumerate(sheets):
        for name, bond in sheet.bonds.items():
            if (other := places.get(one_line(name).casefold(), place)) != place:
                yield place, other, bond


def bond_problems(sheets: Sequence[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        others = [one_line(other.name) for other in sheets if other is not sheet]
        for name in map(one_line, sheet.bonds):
            if name.casefold() not in map(str.casefold, others):
                advice = suggestion(name[:60], others) if others else "Remove it."
                yield f'{one_line(sheet.name)}: The bond with "{name[:60]}" names nobody else here. {advice}'
    given: dict[frozenset[int], Bond] = {}
    for one, other, bond in given_bonds(sheets):
        if (first := given.setdefault(frozenset((one, other)), bond)) != bond:
            pair = f"{one_line(sheets[other].name)} and {one_line(sheets[one].name)}"
            yield f"{pair} are both {first} and {bond}. Keep one."


def ask_temperament(library: Library, sheet: Sheet, crew: Sequence[Character]) -> Asks[Sheet]:
    """The traits that others in the crew have are offered only when too few are left."""
    held = [id for character in crew for id in character.traits]
    liked = traits_for(library, sheet, held)
    traits = [trait for trait in all_traits(library).values() if trait.id not in held or trait.id in liked]
    options = [Option(trait.id, trait.id.title(), trait.told) for trait in traits]
    prompt = f"What is {sheet.name} like? Choose two traits. They change no number."
    like = {word: trait.id for trait in traits for word in trait.like}
    chosen = yield from ask_several("traits", prompt, options, liked, TRAITS_EACH, like)
    pronouns = [Option(word, word.title()) for word in get_args(CrewPronoun)]
    pronouns.append(Option("none", "None", "always the name"))

    def first_of(line: str) -> str:
        said = re.split(r"[\s/,]+", line.casefold())[0]
        if word := _OBJECTS.get(said, said if said in get_args(CrewPronoun) else ""):
            return word
        raise no_such_option(pronouns, line)

    prompt = f"Which pronoun does {sheet.name} go by?"
    word = yield Question("pronoun", prompt, pronouns, "none", parse=first_of)
    return replace(sheet, traits=tuple(chosen), pronoun=None if word == "none" else cast(CrewPronoun, word))
