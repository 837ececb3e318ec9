"""A fight as the player sees it, and its invariants."""

from typing import Any

from wanderer.engine.words import counted, listed
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character
from wanderer.wasteland.encounter import field
from wanderer.wasteland.encounter.arms import weapon_name
from wanderer.wasteland.encounter.state import ACTION_POINTS, Foe

# With more fighters than this, a row each would push the menu off a screen of 24 lines.
_MOST_ROWS = 10


def battle_rows(play: Play) -> list[list[str]]:
    """The crew and then the adversaries, each with a place on the road. In a crowd, like ones share a row."""
    if not play.prose:
        return []
    crew = [[me.name, _condition(play, me), f"at {ally.at}"] for ally, me in field.members(play)]
    present = field.fight_of(play).present
    crowded = len(crew) + len(present) > _MOST_ROWS
    alike: dict[tuple[str, str, int], list[Foe]] = {}
    for foe in present:
        alike.setdefault((foe.card.name if crowded else foe.key, foe_condition(foe), foe.at), []).append(foe)
    return crew + [
        [f"{kind} ×{len(foes)}" if len(foes) > 1 else foes[0].name, condition, f"at {at}"]
        for (kind, condition, at), foes in alike.items()
    ]


def fight_status(play: Play) -> list[str]:
    if (fight := play.state.fight) is None:
        return []
    facts = [f"Fight, Round {fight.round}" if fight.round else "Fight"]
    facts.append(f"{len(field.standing(play))} against {len(fight.present)}")
    return facts + [f"{len(down)} downed" for down in [field.downed(play)] if down]


def fight_view(play: Play) -> dict[str, Any]:
    if (fight := play.state.fight) is None:
        return {}
    names = {foe.key: foe.name for foe in fight.present} | {a.key: me.name for a, me in field.members(play)}
    return {
        "round": fight.round,
        "initiative": [names[key] for key in fight.sequence if key in names],
        "crew": [
            {"name": me.name, "at": ally.at, "ap": ally.ap, "hp": me.hp, "weapon": weapon_name(play, me)}
            for ally, me in field.members(play)
        ],
        "adversaries": [
            {"id": foe.card.id, "name": foe.name, "at": foe.at, "hp": foe.hp, "wounds": foe.wounds}
            for foe in fight.present
        ],
    }


def fight_scene(play: Play) -> str:
    if (fight := play.state.fight) is None:
        return ""
    crew = listed([f"{me.name} at {ally.at} ({_condition(play, me)})" for ally, me in field.members(play)])
    foes = listed([f"{foe.name} at {foe.at} ({foe_condition(foe)})" for foe in fight.present])
    when = f"Round {fight.round} of a fight" if fight.round else "A fight is starting"
    return f"{when}. Along the road, in Units: {crew or 'nobody'}. Against you: {foes or 'nobody now'}."


def fight_faults(play: Play) -> list[str]:
    if (fight := play.state.fight) is None:
        return []
    fighters = [*fight.allies, *fight.foes]
    keys = sorted(fighter.key for fighter in fighters)
    holds = {
        "two fighters share a key": len(set(keys)) == len(keys),
        "Initiative misses a fighter": not fight.sequence or sorted(fight.sequence) == keys,
        "AP is out of range": all(0 <= fighter.ap <= ACTION_POINTS for fighter in fighters),
        "Movement is below 0": all(fighter.movement >= 0 for fighter in fighters),
        "an adversary's HP is out of range": all(0 < foe.hp <= foe.card.hp for foe in fight.present),
        "an adversary has too many Wounds": all(foe.wounds <= foe.card.wounds for foe in fight.foes),
    }
    return [fault for fault, held in holds.items() if not held]


def _condition(play: Play, me: Character) -> str:
    return f"{me.hp}/{me.max_hp} HP, {weapon_name(play, me)}" if me.hp else "downed"


def foe_condition(foe: Foe) -> str:
    return f"{foe.hp}/{foe.card.hp} HP" + (f", {counted(foe.wounds, 'Wound')}" if foe.wounds else "")
