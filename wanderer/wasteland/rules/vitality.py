"""Vitality, Exertion and Death: HP, Wounds, Fatigue and rest."""

from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.rules.stores import fit_load
from wanderer.wasteland.state.campaign import Grave, Stage


def harm(stage: Stage, character: Character, damage: int, cause: str) -> None:
    """Take HP. Reaching 0 is one Wound and being downed, however large the blow."""
    if damage <= 0 or character.hp == 0:
        return
    character.hp = max(0, character.hp - damage)
    if character.hp == 0:
        stage.say("downed", f"{character.name} is downed, and takes a Wound.", "bad", who=character.name)
        wound(stage, character, cause)
        stage.then("feel_fall", character.id)


def wound(stage: Stage, character: Character, cause: str) -> None:
    if character.wounds < character.max_wounds:
        character.wounds += 1
    else:
        die(stage, character, cause)


def die(stage: Stage, character: Character, cause: str) -> None:
    """Take a character out of the crew. `cause` follows "died", as in "of the cold"."""
    state = stage.state
    if character not in state.crew:
        return
    state.crew.remove(character)
    state.falls = [fall for fall in state.falls if fall.who != character.id]
    state.last_steps.pop(character.id, None)
    for owned in character.gear:
        owned.state = "removed"
    state.storage += character.gear
    character.gear = []
    where = state.leg.card.place if state.leg else ""
    state.graves.append(Grave(character.name, character.pursuit, where, cause))
    stage.say("death", f"{character.name} has died {cause}.", "bad", who=character.name)
    if state.crew:
        fit_load(stage)
        stage.then("feel_death", character.id, character.name)
    else:
        stage.abandon_for("crew_lost")


def heal(character: Character, hp: int) -> int:
    """Restore HP up to the maximum, and return how much that was."""
    healed = min(hp, character.max_hp - character.hp)
    character.hp += healed
    return healed


def would_kill(character: Character, damage: int) -> bool:
    return 0 < character.hp <= damage and character.wounds >= character.max_wounds


def tire(stage: Stage, character: Character, points: int = 1, at_camp: bool = False) -> None:
    """Add Fatigue. The point past the maximum drops them, unless they are lying down already."""
    if character.fatigue + points > character.max_fatigue and not character.dropped:
        if at_camp:
            character.collapsed_until = stage.state.legs_begun + 1
            text = f"{character.name} collapses at camp, and cannot Lead the next Leg."
        else:
            character.dropped = True
            text = f"{character.name} drops from Fatigue, and can do nothing without three hours of rest."
        stage.say("collapse", text, "bad", who=character.name)
    character.fatigue = min(character.max_fatigue, character.fatigue + points)


def ease(character: Character, points: int = 1) -> None:
    """Remove Fatigue, which also ends a collapse."""
    if character.fatigue and points:
        character.fatigue = max(0, character.fatigue - points)
        character.collapsed_until, character.dropped = -1, False


def can_lead(stage: Stage, character: Character) -> bool:
    return character.able and character.collapsed_until < stage.state.legs_begun


def rest(character: Character, hours: int, wounds_first: bool = False) -> None:
    """Recovery somewhere safe: 1 Energy an hour; every 3 hours, half of maximum HP and a Wound or a Fatigue.

    Fatigue goes first, since it weighs on every roll, unless they are awake and the next Wound would kill.
    """
    character.energy = min(character.max_energy, character.energy + hours)
    if spells := hours // 3:
        heal(character, spells * halved_up(character.max_hp))
    for _ in range(spells):
        urgent = wounds_first or not character.fatigue or character.wounds == character.max_wounds
        if character.wounds and urgent and not character.dropped:
            character.wounds -= 1
        else:
            ease(character)
