"""What a character may do next on their Turn, and doing it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.rules.combat import arms, field
from wanderer.wasteland.rules.combat.actions import threat_attempt, will_listen
from wanderer.wasteland.rules.combat.field import fight_of, gap
from wanderer.wasteland.rules.combat.ploys import open_ploys
from wanderer.wasteland.rules.combat.telling import deed
from wanderer.wasteland.rules.equipment import in_hand, item_of, take_off
from wanderer.wasteland.rules.hooks import ABILITIES
from wanderer.wasteland.rules.resolution import attempt
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import ATTACK_AP, Ally, Fighter

Verb = Literal["attack", "threat", "shove", "haul", "move", "draw", "give", "ability", "ploy", "flee", "hold"]

_STEP_FOR = {
    "threat": "crew_threatens",
    "shove": "crew_shoves",
    "ability": "use_in_fight",
    "ploy": "crew_tries",
}


class Move(Struct):
    verb: Verb
    # A fighter's key, an item, an ability, a ploy, or a direction.
    target: str = ""
    ap: int = 0
    # Where the character walks first.
    to: int | None = None
    chance: float = 0


HOLD, FLEE = Move("hold"), Move("flee")


def ability_moves(stage: Stage, me: Character) -> list[Move]:
    able = (ABILITIES[id] for id in me.abilities if me.hp or ABILITIES[id].works_downed())
    return [
        Move("ability", hooks.id, ap) for hooks in able if (ap := hooks.fight_cost(stage, me)) is not None
    ]


def attacks(stage: Stage, ally: Ally, me: Character) -> list[Move]:
    weapon = arms.weapon_of(stage, me)
    ap = arms.attack_cost(ally, weapon)
    if ap is None or ap > ally.ap:
        return []
    return [
        Move(
            "attack",
            foe.key,
            ap,
            field.approach(ally, foe, weapon.range, ally.movement),
            arms.attack_attempt(stage, ally, me, weapon, foe).chance,
        )
        for foe in fight_of(stage).present
        if gap(ally, foe) <= weapon.range + ally.movement
    ]


def threats(stage: Stage, ally: Ally, me: Character) -> list[Move]:
    listening = (foe for foe in fight_of(stage).present if ally.ap and will_listen(stage, me, foe))
    return [Move("threat", foe.key, 1, chance=threat_attempt(stage, me, foe).chance) for foe in listening]


def ploys(stage: Stage, ally: Ally, me: Character) -> list[Move]:
    able = open_ploys(stage).values() if ally.ap >= ATTACK_AP else ()
    return [Move("ploy", ploy.id, ATTACK_AP, chance=attempt(stage, me, ploy.check).chance) for ploy in able]


def efforts(stage: Stage, ally: Ally) -> list[Move]:
    def upon(verb: Verb, others: Iterable[Fighter]) -> list[Move]:
        near = (other for other in others if ally.ap and gap(ally, other) <= 1 + ally.movement)
        return [Move(verb, other.key, 1, field.approach(ally, other, 1, ally.movement)) for other in near]

    return upon("shove", fight_of(stage).present) + upon("haul", (other for other, _ in field.downed(stage)))


def walks(stage: Stage, ally: Ally) -> list[Move]:
    foe = field.nearest_foe(stage, ally)
    places = {
        "forward": field.approach(ally, foe, 1, ally.movement),
        "back": ally.at + ally.movement * field.away(ally, foe),
    }
    return [Move("move", way, to=to) for way, to in places.items() if to != ally.at]


def draws(stage: Stage, ally: Ally, me: Character) -> list[Move]:
    stowed = (owned.id for owned in me.gear if owned.state != "equipped" and arms.usable(stage, owned))
    return [] if ally.interacted else [Move("draw", id) for id in dict.fromkeys(stowed)]


def gifts(stage: Stage, ally: Ally, me: Character) -> list[Move]:
    if ally.interacted or not arms.spare_weapon(stage, me):
        return []
    near = (pair for pair in field.standing(stage) if pair[0] is not ally and gap(ally, pair[0]) <= 1)
    return [Move("give", other.key) for other, them in near if in_hand(stage, them) is None]


def legal_moves(stage: Stage, ally: Ally, me: Character) -> list[Move]:
    abilities = [move for move in ability_moves(stage, me) if move.ap <= ally.ap]
    if not me.hp:
        return [*abilities, HOLD]
    fighting = [*attacks(stage, ally, me), *threats(stage, ally, me), *abilities, *efforts(stage, ally)]
    handling = [*draws(stage, ally, me), *gifts(stage, ally, me)]
    return [*fighting, *ploys(stage, ally, me), *walks(stage, ally), *handling, FLEE, HOLD]


def make_move(stage: Stage, ally: Ally, me: Character, move: Move) -> None:
    """Pay in full and walk. Anything that needs dice is queued."""
    ally.ap -= move.ap
    walked = move.to not in (None, ally.at)
    if move.to is not None:
        field.walk(ally, move.to)
    if move.verb == "attack":
        stage.then("crew_attacks", ally.key, move.target, int(walked))
    elif move.verb in _STEP_FOR:
        stage.then(_STEP_FOR[move.verb], ally.key, move.target)
    elif move.verb == "move":
        stage.say("fight", f"{me.name} moves to {ally.at}.", "quiet")
        deed(stage, me, "#closes_in#", tone="quiet")
    elif move.verb == "flee":
        fight_of(stage).outcome = "fled"
    elif move.verb == "draw":
        owned = next(
            o for o in me.gear if o.id == move.target and o.state != "equipped" and arms.usable(stage, o)
        )
        arms.draw(stage, me, owned)
        ally.interacted = True
        stage.say("fight", f"{me.name} draws the {item_of(stage, owned).name}.", "quiet")
        deed(stage, me, "draws the #item#", item=item_of(stage, owned).name)
    elif move.verb == "give":
        them, spare = field.member(stage, move.target)[1], arms.spare_weapon(stage, me)
        assert them and spare
        take_off(stage, spare)
        # Their hands are empty, and it goes into them even if it is a thing that is usually stowed.
        spare.state = "equipped"
        them.gear.append(spare)
        ally.interacted = True
        stage.say("fight", f"{me.name} hands {them.name} the {item_of(stage, spare).name}.", "quiet")
    elif move.verb == "haul":
        other, them = field.member(stage, move.target)
        units = max(1, me.movement // 2) * field.away(ally, field.nearest_foe(stage, ally))
        other.at = ally.at = ally.at + units
        stage.say("fight", f"{me.name} hauls {them.name if them else 'the body'} clear, to {ally.at}.")
