"""What `set` can change about the crew as people, and what `sheet` shows of it."""

from typing import cast, get_args

from wanderer.engine.errors import Refused
from wanderer.engine.words import listed, pick
from wanderer.wasteland.components.character import Character, CrewPronoun
from wanderer.wasteland.components.traits import BONDS, TRAITS_EACH, all_traits
from wanderer.wasteland.gm.crew.bonds import bonds_of, set_bond
from wanderer.wasteland.names import leading_name
from wanderer.wasteland.state.campaign import Stage

PERSONAL = ("traits", "pronoun", "bond")


def set_talk(stage: Stage, value: str) -> None:
    stage.state.talk = pick(value, ("on", "off"), "setting for talk") == "on"
    text = "The crew will speak up." if stage.state.talk else "The crew will speak only when spoken to."
    stage.say("order", text, "quiet")


def set_personal(stage: Stage, character: Character, field: str, value: str) -> str:
    """One of PERSONAL. Returns what changed, to follow the character's name."""
    if field == "pronoun":
        word = pick(value, (*get_args(CrewPronoun), "none"), "pronoun")
        character.pronoun = None if word == "none" else cast(CrewPronoun, word)
        return f"pronoun to {word}"
    if field == "traits":
        words = [word for word in value.replace(",", " ").split() if word != "and"]
        traits = list(dict.fromkeys(pick(word, all_traits(stage.library), "trait") for word in words))
        if len(traits) != TRAITS_EACH:
            raise Refused(f"Name two different traits: {listed(list(all_traits(stage.library)), 'or')}.")
        character.traits = traits
        return f"traits to {listed([id.title() for id in traits])}"
    others = [other for other in stage.state.crew if other is not character]
    if not others:
        raise Refused("There is nobody else in the crew.")
    other, value = leading_name(others, value.removeprefix("with "))
    bond = BONDS[BONDS.index(pick(value, BONDS, "bond"))]
    set_bond(stage, character.id, other.id, bond)
    return f"bond with {other.name} to {bond}"


def personal_lines(stage: Stage, character: Character) -> list[str]:
    traits, bonds = all_traits(stage.library), bonds_of(stage, character)
    lines = [f"{id.title()}: {traits[id].told}." for id in character.traits if id in traits]
    return lines + [f"Bonds: {', '.join(f'{name} {bond}' for name, bond in bonds.items())}"] * bool(bonds)


def bond_lines(stage: Stage) -> list[str]:
    """Those that have moved, for the crew at a glance."""
    pairs, done = [], set()
    for character in stage.state.crew:
        done.add(character.name)
        moved = ((name, bond) for name, bond in bonds_of(stage, character).items() if bond != "civil")
        pairs += [f"{character.name} and {name} {bond}" for name, bond in moved if name not in done]
    return [f"Bonds: {'; '.join(pairs)}."] * bool(pairs)
