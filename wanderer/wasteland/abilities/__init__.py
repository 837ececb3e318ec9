"""The thirty Role abilities, one file a Role."""

from collections.abc import Mapping

from wanderer.engine.library import Library
from wanderer.wasteland.abilities import drifter, forager, mender, navigator, speaker
from wanderer.wasteland.hooks import ABILITIES, AbilityCard, Hooks
from wanderer.wasteland.terms import Role

_ROLES: dict[Role, tuple[type[Hooks], ...]] = {
    "navigator": navigator.ROLE,
    "forager": forager.ROLE,
    "mender": mender.ROLE,
    "speaker": speaker.ROLE,
    "drifter": drifter.ROLE,
}
ABILITIES.update({ability.id: ability() for role in _ROLES.values() for ability in role})
ROLE_ABILITIES: dict[Role, tuple[str, ...]] = {
    role: tuple(a.id for a in held) for role, held in _ROLES.items()
}


def ability_cards(library: Library) -> Mapping[str, AbilityCard]:
    return library.entries("wasteland/abilities", AbilityCard)
