"""What harm and fright do to adversaries, and when a group has had enough."""

from wanderer.engine.words import capital, counted
from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.combat.telling import color, deed, follow_up
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Foe


def hurt(stage: Stage, foe: Foe, damage: int, by: Character, style: str = "") -> bool:
    """Deal a blow, with a weapon of some `style` or by a ploy. Returns whether the adversary stayed up."""
    card = foe.card
    foe.hp = max(0, foe.hp - damage)
    follow_up(stage, f"{damage} damage, {f'{foe.hp} HP left' if foe.hp else 'down'}.")
    if style:
        deed(stage, by, f"#{style}_hits# for #n#" if foe.hp else f"#{style}_fells#", foe, "good", n=damage)
    else:
        deed(stage, foe, "takes #n#" if foe.hp else "goes down", tone="good", n=damage)
    if foe.hp:
        check_exits(stage)
        return True
    if foe.wounds >= card.wounds:
        foe.gone = "fallen"
        color(stage, card.lines.falls, foe, by)
        check_exits(stage)
        return False
    foe.wounds += 1
    held = f"{capital(foe.called)} carries {counted(foe.wounds, 'Wound')}"
    if "returns" in card.traits:
        foe.gone = "left"
        stage.say("exit", f"{held}, and goes. It will be back next Leg.", "good")
    else:
        foe.hp = halved_up(card.hp)
        color(stage, "#foe_rises#", foe, by)
        lost = foe.wounds * card.wound_penalty
        stage.say("rally", f"{held}, and is up again with {foe.hp} HP and -{lost} to both Defenses.", "good")
    return False


def shake(stage: Stage, foe: Foe, by: Character) -> None:
    """An adversary has no tracks, so its step down is taken on its one die."""
    foe.shaken = True
    follow_up(stage, "Shaken: it rolls a d4.")
    deed(stage, by, "and leaves #foe# shaken", foe, "good")
    check_exits(stage)


def send_off(stage: Stage, foes: list[Foe], why: str) -> None:
    for foe in foes:
        foe.gone = "left"
    if foes:
        others = {1: "", 2: " and one more"}.get(len(foes), f" and {len(foes) - 1} more")
        text = f"{capital(foes[0].called)}{others} {'leave' if others else 'leaves'}: {why}."
        stage.say("exit", text, "good")


def check_exits(stage: Stage) -> None:
    """The exits that a group takes by itself."""
    fight = fight_of(stage)
    pack = [foe for foe in fight.foes if "breaks" in foe.card.traits]
    if 2 * sum(foe.gone == "fallen" for foe in fight.foes) >= len(fight.foes):
        send_off(stage, [foe for foe in pack if not foe.gone], "half their number are down")
    leader = fight.foes[0]
    if leader.card.band != "hard":
        return
    if leader.gone:
        send_off(stage, fight.present, "there is nobody left to follow")
    elif fight.present == [leader] and 2 * leader.hp <= leader.card.hp:
        send_off(stage, [leader], "badly hurt, and alone")
    elif fight.present == [leader] and leader.shaken and leader.hp < leader.card.hp:
        send_off(stage, [leader], "hurt, shaken and alone")
