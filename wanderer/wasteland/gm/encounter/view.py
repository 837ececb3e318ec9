"""A fight as the player sees it, and its invariants."""

from typing import Any

from wanderer.engine.words import counted, listed
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.arms import weapon_name
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import ACTION_POINTS, Foe

# With more fighters than this, a row each would push the menu off a screen of 24 lines.
_MOST_ROWS = 10


def battle_rows(stage: Stage) -> list[list[str]]:
    """The crew and then the adversaries, each with a place on the road. In a crowd, like ones share a row."""
    if not stage.prose:
        return []
    crew = [[me.name, _condition(stage, me), f"at {ally.at}"] for ally, me in field.members(stage)]
    present = field.fight_of(stage).present
    crowded = len(crew) + len(present) > _MOST_ROWS
    alike: dict[tuple[str, str, int], list[Foe]] = {}
    for foe in present:
        alike.setdefault((foe.card.name if crowded else foe.key, foe_condition(foe), foe.at), []).append(foe)
    return crew + [
        [f"{kind} ×{len(foes)}" if len(foes) > 1 else foes[0].name, condition, f"at {at}"]
        for (kind, condition, at), foes in alike.items()
    ]


def side_rows(stage: Stage) -> list[list[str]]:
    """Each side on a row, by HP. Places matter only to somebody who is taking a Turn."""
    if not stage.prose:
        return []
    ours = [f"{me.name} {f'{me.hp}/{me.max_hp}' if me.hp else 'downed'}" for _, me in field.members(stage)]
    theirs = [f"{foe.name} {foe.hp}/{foe.card.hp}" for foe in field.fight_of(stage).present]
    return [["Your HP", ", ".join(ours)], ["Theirs", ", ".join(theirs)]]


def fight_status(stage: Stage) -> list[str]:
    if (fight := stage.state.fight) is None:
        return []
    facts = [f"Fight, Round {fight.round}" if fight.round else "Fight"]
    facts.append(f"{len(field.standing(stage))} against {len(fight.present)}")
    return facts + [f"{len(down)} downed" for down in [field.downed(stage)] if down]


def fight_view(stage: Stage) -> dict[str, Any]:
    if (fight := stage.state.fight) is None:
        return {}
    names = {foe.key: foe.name for foe in fight.present} | {a.key: me.name for a, me in field.members(stage)}
    return {
        "round": fight.round,
        "initiative": [names[key] for key in fight.sequence if key in names],
        "crew": [
            {"name": me.name, "at": ally.at, "ap": ally.ap, "hp": me.hp, "weapon": weapon_name(stage, me)}
            for ally, me in field.members(stage)
        ],
        "adversaries": [
            {"id": foe.card.id, "name": foe.name, "at": foe.at, "hp": foe.hp, "wounds": foe.wounds}
            for foe in fight.present
        ],
    }


def fight_scene(stage: Stage) -> str:
    if (fight := stage.state.fight) is None:
        return ""
    crew = listed([f"{me.name} at {ally.at} ({_condition(stage, me)})" for ally, me in field.members(stage)])
    foes = listed([f"{foe.name} at {foe.at} ({foe_condition(foe)})" for foe in fight.present])
    when = f"Round {fight.round} of a fight" if fight.round else "A fight is starting"
    return f"{when}. Along the road, in Units: {crew or 'nobody'}. Against you: {foes or 'nobody now'}."


def fight_faults(stage: Stage) -> list[str]:
    if (fight := stage.state.fight) is None:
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


def _condition(stage: Stage, me: Character) -> str:
    return f"{me.hp}/{me.max_hp} HP, {weapon_name(stage, me)}" if me.hp else "downed"


def foe_condition(foe: Foe) -> str:
    return f"{foe.hp}/{foe.card.hp} HP" + (f", {counted(foe.wounds, 'Wound')}" if foe.wounds else "")
