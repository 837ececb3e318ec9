"""What a character fights with, and the ammunition that it burns."""

from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.items import Weapon
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.equipment import gear_adds, in_hand, item_of, items_that
from wanderer.wasteland.rules.resolution import Attempt, attempt
from wanderer.wasteland.rules.stores import take_stores
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import ATTACK_AP, Ally, Foe

BARE_HANDS = Weapon("vigor", 1, 1)
_ROUND_FIRED = "cased round"
_LONGEST_MELEE = 2


def cased_rounds(stage: Stage) -> int:
    """Shots left this Journey that cost no Stores."""
    return max(0, gear_adds(stage, "rounds") - stage.state.used["journey"].count(_ROUND_FIRED))


def spend_ammunition(stage: Stage, weapon: Weapon) -> str:
    """Pay for a shot, and say with what."""
    if cased_rounds(stage):
        stage.state.used["journey"].append(_ROUND_FIRED)
        return "1 cased round"
    taken = take_stores(stage, weapon.ammunition)
    return "1 Store" if taken == 1 else f"{taken} Stores"


def usable(stage: Stage, owned: Owned | None) -> Weapon | None:
    """An item as a weapon, unless it is broken, or is a gun that cannot or may not be fired."""
    weapon = item_of(stage, owned).weapon if owned and owned.works else None
    if weapon and weapon.ammunition:
        fight = stage.state.fight
        if (fight and fight.order == "quiet") or (
            stage.state.stores < weapon.ammunition and not cased_rounds(stage)
        ):
            return None
    return weapon


def weapon_of(stage: Stage, me: Character) -> Weapon:
    return usable(stage, in_hand(stage, me)) or BARE_HANDS


def weapon_name(stage: Stage, me: Character) -> str:
    held = in_hand(stage, me)
    return item_of(stage, held).name if held and usable(stage, held) else "bare hands"


def is_armed(stage: Stage, me: Character) -> bool:
    """Whether a weapon is on show, loaded or not."""
    held = in_hand(stage, me)
    return held is not None and item_of(stage, held).weapon is not None


def is_ranged(weapon: Weapon) -> bool:
    return weapon.range > _LONGEST_MELEE


def style(weapon: Weapon) -> str:
    """Which of the grammar's words suit it."""
    if is_ranged(weapon):
        return "gun" if weapon.ammunition else "bow"
    if weapon.range > 1:
        return "spear"
    return "fist" if weapon is BARE_HANDS else "knife" if weapon.attribute == "deft" else "club"


def needs_reloading(weapon: Weapon) -> bool:
    return weapon.trait in ("reloads", "misfires")


def attack_cost(ally: Ally, weapon: Weapon) -> int | None:
    """The AP for an attack now, or None if the weapon is empty and this Turn's Interact is spent."""
    if needs_reloading(weapon) and ally.unloaded and ally.interacted:
        return None
    return 1 if weapon.trait == "repeats" and ally.attacks == 1 else ATTACK_AP


def weapon_check(weapon: Weapon, target: int) -> Check:
    return Check(weapon.attribute, "marksmanship" if is_ranged(weapon) else "melee", target)


def openings(poised: bool, exposed: bool) -> list[str]:
    """The Favor that earlier Gradients left for an attack."""
    return ["having the upper hand"] * poised + ["an opening"] * exposed


def advantages(stage: Stage) -> list[str]:
    """The Favor that a ploy left for the crew's attacks and Threats."""
    return ["using the place"] * ("exposes" in fight_of(stage).gained)


def defense_met(foe: Foe, braces: bool) -> int:
    return foe.physical_defense + 2 * (braces and not foe.braced)


def attack_attempt(stage: Stage, ally: Ally, me: Character, weapon: Weapon, foe: Foe) -> Attempt:
    """An attack as it would be rolled. An adversary with a point in hand always Braces."""
    target = defense_met(foe, foe.ap > 0)
    favor = [*openings(ally.poised, foe.exposed), *advantages(stage)]
    if weapon.ammunition:
        favor += [item.name for item in items_that(stage, "loads_guns")[:1]]
    return attempt(stage, me, weapon_check(weapon, target), favor)


def spare_weapon(stage: Stage, me: Character) -> Owned | None:
    """The weapon that a character would hand over: one from the pack, or failing that the one in hand."""
    weapons = [owned for owned in me.gear if usable(stage, owned)]
    return min(weapons, key=lambda owned: owned.state == "equipped", default=None)


def draw(stage: Stage, me: Character, owned: Owned) -> None:
    """Whatever was in hand goes where the drawn weapon was."""
    if held := in_hand(stage, me):
        held.state = owned.state
    owned.state = "equipped"
