"""The thirty Role abilities, one file a Role."""

from wanderer.wasteland.abilities import drifter, forager, mender, navigator, speaker
from wanderer.wasteland.components.terms import Role
from wanderer.wasteland.rules.hooks import ABILITIES, ROLE_ABILITIES, Hooks

_ROLES: dict[Role, tuple[type[Hooks], ...]] = {
    "navigator": navigator.ROLE,
    "forager": forager.ROLE,
    "mender": mender.ROLE,
    "speaker": speaker.ROLE,
    "drifter": drifter.ROLE,
}
ABILITIES.update({ability.id: ability() for role in _ROLES.values() for ability in role})
ROLE_ABILITIES.update({role: tuple(ability.id for ability in held) for role, held in _ROLES.items()})
