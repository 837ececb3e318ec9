"""What a character may do next on their Turn, and doing it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character
from wanderer.wasteland.encounter import arms, field
from wanderer.wasteland.encounter.actions import threat_attempt, will_listen
from wanderer.wasteland.encounter.field import fight_of, gap
from wanderer.wasteland.encounter.state import Ally, Fighter
from wanderer.wasteland.equipment import in_hand, item_of, take_off
from wanderer.wasteland.hooks import ABILITIES

Verb = Literal["attack", "threat", "shove", "haul", "move", "draw", "give", "ability", "hold"]

_STEP_FOR = {"threat": "crew_threatens", "shove": "crew_shoves", "ability": "use_in_fight"}


class Move(Struct):
    verb: Verb
    # A fighter's key, an item, an ability, or a direction.
    target: str = ""
    ap: int = 0
    # Where the character walks first.
    to: int | None = None
    chance: float = 0


HOLD = Move("hold")


def ability_moves(play: Play, me: Character) -> list[Move]:
    able = (ABILITIES[id] for id in me.abilities if me.hp or ABILITIES[id].works_downed())
    return [Move("ability", hooks.id, ap) for hooks in able if (ap := hooks.fight_cost(play, me)) is not None]


def attacks(play: Play, ally: Ally, me: Character) -> list[Move]:
    weapon = arms.weapon_of(play, me)
    ap = arms.attack_cost(ally, weapon)
    if ap is None or ap > ally.ap:
        return []
    return [
        Move(
            "attack",
            foe.key,
            ap,
            field.approach(ally, foe, weapon.range, ally.movement),
            arms.attack_attempt(play, ally, me, weapon, foe).chance,
        )
        for foe in fight_of(play).present
        if gap(ally, foe) <= weapon.range + ally.movement
    ]


def threats(play: Play, ally: Ally, me: Character) -> list[Move]:
    listening = (foe for foe in fight_of(play).present if ally.ap and will_listen(play, foe))
    return [Move("threat", foe.key, 1, chance=threat_attempt(play, me, foe).chance) for foe in listening]


def efforts(play: Play, ally: Ally) -> list[Move]:
    def upon(verb: Verb, others: Iterable[Fighter]) -> list[Move]:
        near = (other for other in others if ally.ap and gap(ally, other) <= 1 + ally.movement)
        return [Move(verb, other.key, 1, field.approach(ally, other, 1, ally.movement)) for other in near]

    return upon("shove", fight_of(play).present) + upon("haul", (other for other, _ in field.downed(play)))


def walks(play: Play, ally: Ally) -> list[Move]:
    foe = field.nearest_foe(play, ally)
    places = {
        "forward": field.approach(ally, foe, 1, ally.movement),
        "back": ally.at + ally.movement * field.away(ally, foe),
    }
    return [Move("move", way, to=to) for way, to in places.items() if to != ally.at]


def draws(play: Play, ally: Ally, me: Character) -> list[Move]:
    stowed = (owned.id for owned in me.gear if owned.state != "equipped" and arms.usable(play, owned))
    return [] if ally.interacted else [Move("draw", id) for id in dict.fromkeys(stowed)]


def gifts(play: Play, ally: Ally, me: Character) -> list[Move]:
    if ally.interacted or not arms.spare_weapon(play, me):
        return []
    near = (pair for pair in field.standing(play) if pair[0] is not ally and gap(ally, pair[0]) <= 1)
    return [Move("give", other.key) for other, them in near if in_hand(play, them) is None]


def legal_moves(play: Play, ally: Ally, me: Character) -> list[Move]:
    abilities = [move for move in ability_moves(play, me) if move.ap <= ally.ap]
    if not me.hp:
        return [*abilities, HOLD]
    fighting = [*attacks(play, ally, me), *threats(play, ally, me), *abilities, *efforts(play, ally)]
    return [*fighting, *walks(play, ally), *draws(play, ally, me), *gifts(play, ally, me), HOLD]


def make_move(play: Play, ally: Ally, me: Character, move: Move) -> None:
    """Pay in full and walk. Anything that needs dice is queued."""
    ally.ap -= move.ap
    walked = move.to not in (None, ally.at)
    if move.to is not None:
        field.walk(ally, move.to)
    if move.verb == "attack":
        play.then("crew_attacks", ally.key, move.target, int(walked))
    elif move.verb in _STEP_FOR:
        play.then(_STEP_FOR[move.verb], ally.key, move.target)
    elif move.verb == "move":
        play.say("fight", f"{me.name} moves to {ally.at}.", "quiet")
    elif move.verb == "draw":
        owned = next(
            o for o in me.gear if o.id == move.target and o.state != "equipped" and arms.usable(play, o)
        )
        arms.draw(play, me, owned)
        ally.interacted = True
        play.say("fight", f"{me.name} draws the {item_of(play, owned).name}.", "quiet")
    elif move.verb == "give":
        them, spare = field.member(play, move.target)[1], arms.spare_weapon(play, me)
        assert them and spare
        take_off(play, spare)
        # Their hands are empty, and it goes into them even if it is a thing that is usually stowed.
        spare.state = "equipped"
        them.gear.append(spare)
        ally.interacted = True
        play.say("fight", f"{me.name} hands {them.name} the {item_of(play, spare).name}.", "quiet")
    elif move.verb == "haul":
        other, them = field.member(play, move.target)
        units = max(1, me.movement // 2) * field.away(ally, field.nearest_foe(play, ally))
        other.at = ally.at = ally.at + units
        play.say("fight", f"{me.name} hauls {them.name if them else 'the body'} clear, to {ally.at}.")
