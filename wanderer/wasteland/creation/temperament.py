"""A character's two traits and pronoun: drawing, checking and asking for them."""

from collections.abc import Collection, Sequence
from typing import cast, get_args
from zlib import crc32

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital, one_line
from wanderer.wasteland.components.character import Character, CrewPronoun
from wanderer.wasteland.components.traits import TRAITS_EACH, all_traits, unknown_traits
from wanderer.wasteland.creation.asking import ask_several
from wanderer.wasteland.creation.sheet import Sheet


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


def ask_temperament(library: Library, sheet: Sheet, crew: Sequence[Character]) -> Asks[Sheet]:
    """The traits that others in the crew have are offered only when too few are left."""
    held = [id for character in crew for id in character.traits]
    liked = traits_for(library, sheet, held)
    traits = [trait for trait in all_traits(library).values() if trait.id not in held or trait.id in liked]
    options = [Option(trait.id, trait.id.title(), trait.told) for trait in traits]
    prompt = f"What is {sheet.name} like? Choose two traits. They change no number."
    chosen = yield from ask_several("traits", prompt, options, liked, TRAITS_EACH)
    pronouns = [Option(word, word.title()) for word in get_args(CrewPronoun)]
    pronouns.append(Option("none", "None", "always the name"))
    word = yield Question("pronoun", f"Which pronoun does {sheet.name} go by?", pronouns, "none")
    return replace(sheet, traits=tuple(chosen), pronoun=None if word == "none" else cast(CrewPronoun, word))
