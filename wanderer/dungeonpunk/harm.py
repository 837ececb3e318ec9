"""Damage, Collapse and Die."""

from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.terms import ARMOR_WEAR, GRADES, Grade
from wanderer.engine.questions import Asks


def damage_dice(grade: Grade) -> int:
    return GRADES.index(grade)


def damage_words(grade: Grade) -> str:
    dice = damage_dice(grade)
    return f"{dice}d6 damage" if dice else "1 damage"


def roll_damage(stage: Stage, grade: Grade, purpose: str, reason: str) -> Asks[int]:
    if not (dice := damage_dice(grade)):
        return 1
    [faces] = yield from stage.roll(f"{stage.state.moment()} damage {purpose}", [(dice, 6)], reason)
    return sum(faces)


def hurt(stage: Stage, hero: Hero, damage: int, ignores_armor: bool = False) -> None:
    armor = 0 if ignores_armor else hero.armor
    taken = max(0, damage - armor)
    hero.hp -= taken
    why = f"{hero.name} was dealt {damage} damage" + (f", less {armor} for armor." if armor else ".")
    worn = hero.worn
    if taken:
        text = f"{hero.name} takes {taken} damage: {hero.hp} of {hero.max_hp} HP."
    elif worn and damage > hero.perk("armor"):
        hero.use_up(worn)
        text = f"{hero.name}'s {worn.item.name} stops it all, and is {ARMOR_WEAR[worn.used]}."
    else:
        text = f"{hero.name} shrugs it off."
    stage.say("damage", text, "bad" if taken else "quiet", why, who=hero.name, damage=taken)
    if taken and hero.hp == 0:
        collapse(stage, hero)
    elif taken and hero.hp < 0:
        stage.then("die", stage.state.place(hero))


def collapse(stage: Stage, hero: Hero) -> None:
    hero.hp = 0
    why = "At 0 HP a character is unconscious, until Rest or care gives back 1 HP."
    stage.say("collapse", f"{hero.name} falls unconscious.", "bad", why, who=hero.name)
