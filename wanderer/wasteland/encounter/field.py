"""Who is in the fight and where they stand, and how it is told."""

from wanderer.engine.events import Tone
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character
from wanderer.wasteland.encounter.state import Ally, Fight, Fighter, Foe
from wanderer.wasteland.hooks import defense

Member = tuple[Ally, Character]


def fight_of(play: Play) -> Fight:
    assert play.state.fight is not None
    return play.state.fight


def members(play: Play) -> list[Member]:
    """The living, downed or not."""
    return [(ally, me) for ally in fight_of(play).allies if (me := play.state.member(ally.who))]


def standing(play: Play) -> list[Member]:
    return [(ally, me) for ally, me in members(play) if me.hp]


def downed(play: Play) -> list[Member]:
    return [(ally, me) for ally, me in members(play) if not me.hp]


def member(play: Play, key: str) -> tuple[Ally, Character | None]:
    ally = fight_of(play).ally(key)
    return ally, play.state.member(ally.who)


def ally_of(play: Play, me: Character) -> Ally:
    return fight_of(play).ally(str(me.id))


def physical_defense(play: Play, ally: Ally, me: Character) -> int:
    return defense(play, me, "physical") + 2 * ally.braced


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


def nearest_foe(play: Play, ally: Ally) -> Foe:
    return min(fight_of(play).present, key=lambda foe: gap(ally, foe))


def follow_up(play: Play, text: str, tone: Tone = "plain") -> None:
    """Say what a roll did, on the roll's own line if that has not yet been shown."""
    if not play.prose:
        return
    if play.events and play.events[-1].type in ("check", "contest"):
        play.events[-1].text += f" {text}"
    else:
        play.say("fight", text, tone)


def the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"


def tell_of(play: Play, line: str, foe: Foe, who: Character | None = None) -> None:
    """Narrate a line from the tables about an adversary."""
    if play.prose:
        values = {"foe": the(foe.name), "who": who.name if who else "somebody"}
        purpose = (play.state.legs_begun, fight_of(play).round, foe.key)
        play.say("story", play.phrase(line, purpose, values), "story")
