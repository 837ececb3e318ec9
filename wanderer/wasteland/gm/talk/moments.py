"""When the crew speaks unasked: before a choice, after it, and at the end of a day on which nobody has."""

from collections.abc import Sequence
from random import Random

from wanderer.wasteland.cards.card import Card, Way
from wanderer.wasteland.cards.scene import SEEKER, Choice, Scene
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.costs import can_pay
from wanderer.wasteland.gm.crew.casting import worst_state
from wanderer.wasteland.gm.talk.lines import (
    Saying,
    choose,
    said_since,
    say,
    speakers,
    stock,
    talking,
    way_slots,
    written_for,
)
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

# The chance of each kind of talk, while the crew has not used up its lines.
_ARGUES, _ARGUES_IN_ITS_WORDS, _REMARKS, _COMMENTS, _COMPLAINS = 0.4, 0.7, 0.5, 0.3, 0.6
# An argument is three lines, so the crew starts with enough in hand for one.
_HEAD_START = 2
# Every detour is argued, so as the road goes on some lines are kept back for the next ones.
_KEPT_FOR_DETOURS = 6


def listed_ways(stage: Stage) -> list[Way]:
    leg = stage.state.this_leg
    ways = (way for way in leg.card.ways if way.id in leg.opened or not (way.opened_by or way.learned))
    return [way for way in ways if can_pay(stage, way.cost)]


def before_way(stage: Stage) -> None:
    """Two of the crew disagree about who should pay, or one remarks on the card."""
    if not talking(stage):
        return
    card, ways, rng = stage.state.this_leg.card, listed_ways(stage), _lot(stage, "before")
    if (seeker := stage.state.member(stage.state.this_leg.owner)) and any(way.detour for way in ways):
        _argue_over_detour(stage, card, ways, seeker)
        return
    if not _has_lines_left(stage):
        return
    people = _composed(stage)
    sayings = _opinions(stage, card, people, ways)
    apt = bool(sayings)
    # One person has lines for fewer cards than four have, so takes every chance to speak.
    roll = rng.random() if len(stage.state.crew) > 1 else 0
    # A Waypoint's problem may never be taken up.
    if (wrong := _wrong_among(ways)) and card.kind != "waypoint":
        if roll >= (_ARGUES_IN_ITS_WORDS if apt else _ARGUES):
            return
        if _takes_stock(stage, card):
            sayings += stock(stage, people, "argue", way_slots(stage, card, wrong, wrong.wrongs))
    elif roll >= _REMARKS:
        return
    _argue(stage, sayings, rng)


def after_way(stage: Stage, way: Way, worked: bool, lead: Character | None) -> None:
    """Whoever argued has a last word, and on the same side."""
    if not talking(stage):
        return
    card, rng = stage.state.this_leg.card, _lot(stage, "after")
    argued = _spoke_on(stage, card)
    if not argued and not _has_lines_left(stage):
        return
    people = _composed(stage)
    sayings = [*written_for(stage, card, people, lambda t: way.id == (t.after if worked else t.failed), lead)]
    wrong = _wrong_among(listed_ways(stage))
    if way.wrongs:
        occasion, person = "wronged", way.wrongs
    elif worked and (way.helps or (argued and wrong and way.cost)):
        occasion, person = "spared", way.helps or (wrong.wrongs if wrong else "")
    else:
        occasion, person = "worked" if worked else "failed", ""
    if _takes_stock(stage, card) and (
        (len(argued) > 1 and (person or not worked))
        or (not argued and rng.random() < _COMMENTS * (1 + bool(person)))
    ):
        slots = way_slots(stage, card, way, person) | {"lead": lead.name if lead and way.check else ""}
        own = [*stock(stage, people, occasion, slots)]
        if way.wrongs and not worked:
            # There is no defending a wrong that gained nothing.
            own = [s for s in own if s.stance == "them"] + [*stock(stage, people, "failed", slots)]
        sayings += (saying for saying in own if not argued or saying.trait in argued)
    say(
        stage,
        choose(stage, [s for s in sayings if s.trait in argued or argued.isdisjoint(s.who.traits)], rng),
    )


def at_days_end(stage: Stage) -> None:
    """Somebody worn down says so. The Broken say nothing else."""
    if not talking(stage) or not _has_lines_left(stage):
        return
    leg, rng, people = stage.state.this_leg, _lot(stage, "camp"), speakers(stage)
    slots = way_slots(stage, leg.card, None)

    def worn(state: str) -> Saying | None:
        return choose(
            stage, [*stock(stage, (c for c in people if worst_state(c) == state), state, slots)], rng
        )

    saying = None
    if leg.way is None:
        ignoring = written_for(stage, leg.card, _composed(stage), lambda talk: talk.after == "ignore")
        saying = choose(stage, [*ignoring], rng)
    if not saying and not _spoke_on(stage, leg.card) and rng.random() < _COMPLAINS:
        saying = worn("broken") or worn("frayed")
    say(stage, saying)


def before_choice(stage: Stage, scene: Scene) -> None:
    """A scene is rare, so its own lines are always said."""
    if not talking(stage):
        return
    if (seeker := _seeker_in(stage, scene)) and any(choice.detour for choice in scene.choices):
        _argue_over_detour(stage, scene, scene.choices, seeker)
    elif scene.talk and (scene.choices or not seeker or _has_lines_left(stage)):
        people = [character for character in _composed(stage) if character is not seeker]
        _argue(stage, _opinions(stage, scene, people, scene.choices), _lot(stage, scene.id))


def after_choice(stage: Stage, scene: Scene, choice: Choice, worked: bool, who: Character) -> None:
    if talking(stage) and scene.talk:
        people = [character for character in _composed(stage) if character is not _seeker_in(stage, scene)]
        sayings = written_for(
            stage, scene, people, lambda t: choice.id == (t.after if worked else t.failed), who
        )
        say(stage, choose(stage, [*sayings], _lot(stage, scene.id)))


def grieve(stage: Stage, friends: Sequence[Character], occasion: str, name: str) -> None:
    if talking(stage):
        sayings = stock(stage, (c for c in friends if c.hp), occasion, {"mate": name})
        say(stage, choose(stage, [*sayings], _lot(stage, occasion)))


def _seeker_in(stage: Stage, scene: Scene) -> Character | None:
    return stage.state.member(scene.played_by.get(SEEKER)) if scene.role == "pursuit" else None


def _argue_over_detour(
    stage: Stage, piece: Card | Scene, ways: Sequence[Way | Choice], seeker: Character
) -> None:
    """Spoken by those who would pay for it. A crew that has talked too much still gets one line."""
    people = [character for character in _composed(stage) if character is not seeker]
    sides = {"": ""} | {way.id: "them" if way.detour else "us" for way in ways}
    sayings = [*written_for(stage, piece, people, lambda t: t.beforehand and t.urges in sides)]
    for saying in sayings:
        saying.stance = sides[saying.stance]
    sayings += stock(stage, people, "detour", {"mate": seeker.name})
    if _has_lines_left(stage, kept=0):
        _argue(stage, sayings, _lot(stage, piece.id))
    else:
        say(stage, choose(stage, sayings, _lot(stage, piece.id)))


def _opinions(
    stage: Stage, piece: Card | Scene, people: Sequence[Character], ways: Sequence[Way | Choice]
) -> list[Saying]:
    """Its own lines for before the choice. Where somebody could be wronged, there are only two sides."""
    wrongs = {way.id: bool(way.wrongs) for way in ways}
    sayings = [*written_for(stage, piece, people, lambda t: t.beforehand and t.urges in ("", *wrongs))]
    for saying in sayings if any(wrongs.values()) else ():
        saying.stance = saying.stance and ("us" if wrongs[saying.stance] else "them")
    return sayings


def _argue(stage: Stage, sayings: list[Saying], rng: Random) -> None:
    if (first := choose(stage, sayings, rng)) is None:
        return
    alone = len(stage.state.crew) == 1
    against = [
        saying
        for saying in sayings
        if first.stance and saying.stance not in ("", first.stance) and (alone or saying.who is not first.who)
    ]
    both = [saying for saying in (first, choose(stage, against, rng)) if saying]
    # A card's later line may answer its earlier one.
    for place, saying in enumerate(sorted(both, key=sayings.index) if both[-1].priority else both):
        say(stage, saying, replying=place > 0)


def _takes_stock(stage: Stage, card: Card) -> bool:
    """A child may die on a saga's Leg, so only what was written for it is said about it."""
    return not card.thread or card.thread != stage.state.saga


def _wrong_among(ways: Sequence[Way]) -> Way | None:
    """A way for which somebody else would pay, if there is also one for which nobody would."""
    wrong = next((way for way in ways if way.wrongs), None)
    return None if all(way.wrongs for way in ways) else wrong


def _composed(stage: Stage) -> list[Character]:
    return [character for character in speakers(stage) if worst_state(character) != "broken"]


def _spoke_on(stage: Stage, card: Card) -> set[str]:
    """The traits that have had a line on this Leg."""
    world = stage.state.world
    return set(said_since(stage, world.seen.get(card.id, world.clock)))


def _has_lines_left(stage: Stage, kept: int = _KEPT_FOR_DETOURS) -> bool:
    allowed = gm_rules(stage.library).crew.lines_a_leg * (stage.state.legs_begun + _HEAD_START)
    return said_since(stage).total() < allowed - min(kept, stage.state.legs_begun // 2)


def _lot(stage: Stage, purpose: str) -> Random:
    return stage.voice("talk", stage.state.legs_begun, purpose)
