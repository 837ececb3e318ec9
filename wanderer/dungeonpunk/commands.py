"""What can be typed at any prompt: sheet, road, set and overrule."""

import re

from wanderer.dungeonpunk.building import check_name
from wanderer.dungeonpunk.heroes import Hero, named
from wanderer.dungeonpunk.packs import load_words
from wanderer.dungeonpunk.pools import dice_in, tell
from wanderer.dungeonpunk.state import REMEMBERED, Campaign, Stage
from wanderer.dungeonpunk.terms import (
    AIDS,
    HIGHEST_STAT,
    MOST_COIN,
    MOST_PROGRESS,
    MOST_RATIONS,
    MOST_STRESS,
    MOST_XP,
    OUTCOMES,
    STATS,
)
from wanderer.dungeonpunk.views import conditions, journey_parts, light_words, party_rows, recap
from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import counted, listed, pick, whole_number

_HERO_FIELDS = ("hp", "max-hp", "stress", "xp", "rations", *STATS, "impaired", "forward", "name")
_PARTY_FIELDS = ("coin", "progress", "needed", "day", "light", *AIDS)
_SET_USAGE = (
    f"Type set NAME FIELD VALUE, where FIELD is {listed(_HERO_FIELDS, 'or')}; "
    f"or set FIELD VALUE, where it is {listed(_PARTY_FIELDS, 'or')}."
)
_OVERRULE_USAGE = (
    "Type overrule overcome (the present Danger), overrule skip (the present scene), overrule NAME lives, "
    f"or overrule NAME and {listed(OUTCOMES, 'or')} for a Struggle just rolled."
)


def _hero(state: Campaign, typed: str) -> Hero:
    if not state.heroes:
        raise Refused("There is no party yet.")
    return named(typed, state.heroes)


def sheet(stage: Stage, rest: str) -> None:
    state = stage.state
    if not rest:
        if not state.heroes:
            raise Refused("There is no party yet.")
        for hero, row in zip(state.living, party_rows(state), strict=True):
            stats = " ".join(f"{stat.upper()} {points}" for stat, points in hero.stats.items() if points)
            stage.say("sheet", "\t".join([row[0], stats, *row[1:]]).rstrip())
        stage.say(
            "sheet",
            f"{counted(state.rations, 'ration')} and {state.coin} coin. For more: sheet NAME.",
            "quiet",
        )
        return
    hero = _hero(state, rest)
    lines = [
        ", ".join(f"{stat.upper()} {points}" for stat, points in hero.stats.items()),
        ", ".join(
            [f"HP {hero.hp} of {hero.max_hp}", f"Stress {hero.stress}", f"XP {hero.xp}", *conditions(hero)]
        ),
        f"{load_words(hero)}: "
        + ", ".join(
            [*(f"{g.label} (Weight {g.item.weight})" for g in hero.gear), counted(hero.rations, "ration")]
        ),
        *(f"{move.name}: {move.text}" for move in hero.moves),
        *(f"Bond: {bond}" for bond in hero.bonds),
    ]
    stage.say("sheet", "\n".join(lines), title=f"{hero.name}, {hero.calling}" if hero.calling else hero.name)


def road(stage: Stage, rest: str) -> None:
    state, trip = stage.state, stage.state.expedition
    if not trip:
        stage.say("road", "\n".join([recap(stage), *state.legacies]))
        return
    parts = journey_parts(stage)
    lines = [
        f"You seek {trip.sought}. Progress {trip.progress} of {trip.needed}.",
        f"Day {trip.day} of {trip.destination.days}, {light_words(trip.light)}.",
        f"In your favor: {listed([name for name, _ in parts]) or 'nothing'}, so {tell(dice_in(parts))}.",
        *trip.trail,
    ]
    stage.say("road", "\n".join(lines), title=trip.destination.title)


def _yes(typed: str) -> bool:
    return pick(typed, ("yes", "no"), "answer") == "yes"


def correct(stage: Stage, rest: str) -> None:
    state, words = stage.state, rest.split()
    if len(words) == 2 and words[0].casefold() in _PARTY_FIELDS:
        _set_party(state, words[0].casefold(), words[1])
        stage.say("set", f"Corrected: {words[0].casefold()} is {words[1]}.", "quiet")
        return
    at = next((n for n in range(1, len(words) - 1) if words[n].casefold() in _HERO_FIELDS), None)
    if at is None:
        raise Refused(_SET_USAGE)
    hero, field, value = _hero(state, " ".join(words[:at])), words[at].casefold(), " ".join(words[at + 1 :])
    if hero.dead:
        raise Refused(f"{hero.name} is dead. To change that, type overrule {hero.name} lives.")
    name = hero.name
    _set_hero(state, hero, field, value)
    stage.say("set", f"Corrected: {name}'s {field} is {value}.", "quiet")


def _set_party(state: Campaign, field: str, value: str) -> None:
    trip = state.expedition
    if field == "coin":
        state.coin = whole_number(value, 0, MOST_COIN, "coin")
    elif not trip:
        raise Refused(f"There is no expedition under way, so no {field} to set.")
    elif field == "progress":
        trip.progress = whole_number(value, 0, trip.needed, "Progress")
    elif field == "needed":
        trip.needed = whole_number(value, max(1, trip.progress), MOST_PROGRESS, "the Progress needed")
    elif field == "day":
        trip.day = whole_number(value, 1, 99, "the day")
    elif field == "light":
        trip.light = whole_number(value, 0, 24, "the hours of light")
    else:
        has = _yes(value)
        state.aids = [aid for aid in AIDS if (has if aid == field else aid in state.aids)]


def _set_hero(state: Campaign, hero: Hero, field: str, value: str) -> None:
    limits = {"hp": hero.max_hp, "stress": MOST_STRESS, "xp": MOST_XP, "rations": MOST_RATIONS}
    if field in limits:
        setattr(
            hero, field, whole_number(value, 0, limits[field], field.upper() if len(field) == 2 else field)
        )
    elif field == "max-hp":
        hero.max_hp = whole_number(value, 1, 99, "max HP")
        hero.hp = min(hero.hp, hero.max_hp)
    elif field == "forward":
        hero.forward = _yes(value)
    elif field == "impaired":
        marked = [pick(word, (*STATS, "none"), "stat") for word in value.replace(",", " ").split()]
        hero.impaired = [stat for stat in STATS if stat in marked]
    elif field == "name":
        old, hero.name = hero.name, check_name(value, [h.name for h in state.heroes if h is not hero])
        hero.former_names = [*hero.former_names, old][-REMEMBERED:]
        mention = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
        for other in state.heroes:
            other.bonds = [value.join(mention.split(bond)) for bond in other.bonds]
    else:
        stat = next(stat for stat in STATS if stat == field)
        hero.stats[stat] = whole_number(value, 0, HIGHEST_STAT, field.upper())


def overrule(stage: Stage, rest: str) -> None:
    state = stage.state
    scene = state.expedition.scene if state.expedition else None
    typed, _, ruling = rest.strip().rpartition(" ")
    ruling = ruling.casefold()
    if not typed and ruling in ("overcome", "skip"):
        if not scene or (ruling == "overcome" and not scene.danger):
            raise Refused(f"There is no {'scene' if ruling == 'skip' else 'Danger'} in front of you.")
        scene.overruled = "skip" if ruling == "skip" else "overcome"
        text = f"{scene.card.title} is {'struck out' if ruling == 'skip' else 'overcome'}"
    elif typed and ruling == "lives":
        hero = _hero(state, typed)
        if not hero.dead and hero.hp >= 0:
            raise Refused(f"{hero.name} is not dead or dying.")
        hero.dead, hero.hp = False, 0
        text = f"{hero.name} lives, unconscious"
    elif typed and ruling in OUTCOMES:
        hero = _hero(state, typed)
        rolled = [one for one in (scene.struggles if scene else ()) if state.heroes[one.hero] is hero]
        if not rolled or (scene and scene.chosen):
            raise Refused(f"{hero.name} has no Struggle waiting for a choice. Type undo to go back to one.")
        rolled[0].outcome = next(outcome for outcome in OUTCOMES if outcome == ruling)
        text = f"{hero.name}'s Struggle is a {ruling}"
    else:
        raise Refused(_OVERRULE_USAGE)
    stage.say("overrule", f"Overruled: {text}.", why="The player has the last word.", ruling=text)


def _names(stage: Stage) -> list[str]:
    return [hero.name for hero in stage.state.heroes]


COMMANDS = (
    Command("sheet", "sheet [NAME]", "Show the party, or one character in full.", sheet, words=_names),
    Command("road", "road", "Show the expedition so far.", road),
    Command(
        "set",
        "set [NAME] FIELD VALUE",
        "Correct a number, such as: set coin 4.",
        correct,
        True,
        lambda stage: [*_names(stage), *_HERO_FIELDS, *_PARTY_FIELDS],
    ),
    Command(
        "overrule",
        "overrule [NAME] RULING",
        "Change a roll, a Danger's end or a death.",
        overrule,
        True,
        lambda stage: [*_names(stage), "overcome", "skip", "lives", *OUTCOMES],
    ),
)
