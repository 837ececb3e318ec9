"""Who is in the fight, and where they stand."""

from wanderer.wasteland.cards.card import Threat
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.rules.hooks import defense
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Ally, Fight, Fighter, Foe

Member = tuple[Ally, Character]


def fight_of(stage: Stage) -> Fight:
    assert stage.state.fight is not None
    return stage.state.fight


def threat_of(stage: Stage) -> Threat | None:
    """What the Leg's card says of this fight. Something that has followed the crew here has no card."""
    return stage.state.this_leg.card.threat if fight_of(stage).decides_leg else None


def members(stage: Stage) -> list[Member]:
    """The living, downed or not."""
    return [(ally, me) for ally in fight_of(stage).allies if (me := stage.state.member(ally.who))]


def standing(stage: Stage) -> list[Member]:
    return [(ally, me) for ally, me in members(stage) if me.hp]


def downed(stage: Stage) -> list[Member]:
    return [(ally, me) for ally, me in members(stage) if not me.hp]


def member(stage: Stage, key: str) -> tuple[Ally, Character | None]:
    ally = fight_of(stage).ally(key)
    return ally, stage.state.member(ally.who)


def ally_of(stage: Stage, me: Character) -> Ally:
    return fight_of(stage).ally(str(me.id))


def physical_defense(stage: Stage, ally: Ally, me: Character) -> int:
    return defense(stage, me, "physical") + 2 * ally.braced


def on_last_wound(me: Character) -> bool:
    """Whether being downed once more would kill."""
    return me.wounds >= me.max_wounds


def gap(one: Fighter, other: Fighter) -> int:
    return abs(one.at - other.at)


def away(mover: Fighter, source: Fighter) -> int:
    """The direction from `source` to `mover`. From the same spot, each side falls back the way it came."""
    if mover.at == source.at:
        return 1 if isinstance(mover, Foe) else -1
    return 1 if mover.at > source.at else -1


def approach(mover: Fighter, target: Fighter, reach: int, movement: int) -> int:
    """The place nearest to having `target` within `reach` that `movement` allows."""
    return mover.at - away(mover, target) * min(movement, max(0, gap(mover, target) - reach))


def walk(mover: Fighter, to: int) -> None:
    mover.movement = max(0, mover.movement - abs(to - mover.at))
    mover.at = to


def nearest_foe(stage: Stage, ally: Ally) -> Foe:
    return min(fight_of(stage).present, key=lambda foe: gap(ally, foe))
