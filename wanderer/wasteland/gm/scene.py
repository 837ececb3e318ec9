"""The Leg in front of the crew: speaking its lines, and what bears on a roll in it."""

from collections.abc import Iterable, Sequence

from wanderer.engine.words import fill
from wanderer.wasteland.campaign import Play, Task
from wanderer.wasteland.cards import Check, Job
from wanderer.wasteland.character import Character, Owned
from wanderer.wasteland.equipment import activate, find
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.resolution import Attempt, attempts
from wanderer.wasteland.standing import DEALING_SKILLS, weigh_dealing
from wanderer.wasteland.terms import Group


def spoken(play: Play, text: str, who: Character | None = None) -> str:
    """A card's line with the crew in it."""
    if not play.prose or "#" not in text:
        return text
    state, leg = play.state, play.state.leg
    anyone = who or (state.crew[0] if state.crew else None)
    lead = task_for(play, "lead") if leg else None
    owner = (state.member(leg.owner) if leg else None) or anyone
    people = {"who": anyone, "lead": (state.member(lead.who) if lead else None) or anyone, "owner": owner}
    slots = {slot: character.name if character else "somebody" for slot, character in people.items()}
    slots["pursuit"] = owner.pursuit.rstrip(". ") if owner else ""
    slots["destination"] = state.journey.terms.destination if state.journey else "the end of the road"
    return fill(text, slots)


def narrate(play: Play, text: str, who: Character | None = None) -> None:
    if text and play.prose:
        play.say("story", spoken(play, text, who), "story")


def task_for(play: Play, job: Job) -> Task | None:
    for task in play.state.here.plan:
        if task.job == job:
            return task
    return None


def fresh_gear(play: Play, ids: Sequence[str], hurried: bool = False) -> Owned | None:
    """An item that a card names and that has not had its turn. In a hurry, storage is out of reach."""
    if not ids:
        return None
    used = play.state.used["journey"]
    to_hand = hurried or play.state.here.card.kind == "trouble"
    return find(play, [id for id in ids if f"gear {id}" not in used], to_hand)


def bring_out(play: Play, owned: Owned) -> None:
    activate(owned)
    if gm_rules(play.library).leg.gear_once:
        play.state.used["journey"].append(f"gear {owned.id}")


def dealing_group(play: Play) -> Group | None:
    """The group that the crew is dealing with here, if any."""
    if (leg := play.state.leg) is None:
        return None
    if leg.memory:
        return leg.memory.group
    if leg.card.groups:
        return leg.card.groups[0]
    for part in leg.card.cast.values():
        return part.group
    return None


def attempts_here(
    play: Play,
    people: Iterable[Character],
    check: Check,
    favor: Sequence[str] = (),
    disfavor: Sequence[str] = (),
) -> dict[Character, Attempt]:
    """Each one's attempt in this Leg, where standing bears on any dealing."""
    if (leg := play.state.leg) and leg.hazard:
        disfavor = [*disfavor, "the Hazard"]
    found = attempts(play, people, check, favor, disfavor)
    if check.skill in DEALING_SKILLS and (group := dealing_group(play)):
        weigh_dealing(play, found, group)
    return found


def attempt_here(
    play: Play, character: Character, check: Check, favor: Sequence[str] = (), disfavor: Sequence[str] = ()
) -> Attempt:
    return attempts_here(play, (character,), check, favor, disfavor)[character]


def best_score(play: Play, check: Check) -> tuple[Character, Attempt] | None:
    """Who has the highest Score among those who may take it."""
    found = attempts_here(play, [character for character in play.state.crew if character.hp], check)
    allowed = (pair for pair in found.items() if pair[1].score is not None)
    return max(allowed, key=lambda pair: pair[1].modifier, default=None)


def best_attempt(
    play: Play, check: Check, favor: Sequence[str] = (), disfavor: Sequence[str] = ()
) -> tuple[Character, Attempt]:
    """Who is likeliest to manage a check that anyone on their feet could make."""
    able = [character for character in play.state.crew if character.hp] or play.state.crew
    return max(attempts_here(play, able, check, favor, disfavor).items(), key=lambda pair: pair[1].chance)
