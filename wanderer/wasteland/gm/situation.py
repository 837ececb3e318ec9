"""The Leg in front of the crew: speaking its lines, and what bears on a roll in it."""

from collections.abc import Iterable, Sequence

from wanderer.engine.words import fill
from wanderer.wasteland.cards.card import Job
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Group
from wanderer.wasteland.rules.equipment import activate, find
from wanderer.wasteland.rules.resolution import Attempt, attempts
from wanderer.wasteland.rules.standing import DEALING_SKILLS, let_in, weigh_dealing
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Task


def spoken(stage: Stage, text: str, who: Character | None = None) -> str:
    """A card's line with the crew in it."""
    if not stage.prose or "#" not in text:
        return text
    state, leg = stage.state, stage.state.leg
    anyone = who or (state.crew[0] if state.crew else None)
    lead = task_for(stage, "lead") if leg else None
    owner = (state.member(leg.owner) if leg else None) or anyone
    people = {"who": anyone, "lead": (state.member(lead.who) if lead else None) or anyone, "owner": owner}
    slots = {slot: character.name if character else "somebody" for slot, character in people.items()}
    slots["pursuit"] = owner.pursuit.rstrip(". ") if owner else ""
    slots["destination"] = state.journey.terms.destination if state.journey else "the end of the road"
    return fill(text, slots | own_slots(stage) | {"hash": "#"})


def own_slots(stage: Stage) -> dict[str, str]:
    """What the player named in an errand of their own."""
    journey = stage.state.journey
    return {f"own_{key}": words for key, words in journey.terms.words.items()} if journey else {}


def verbatim(text: str) -> str:
    """The player's words, to be put in a line so that `spoken` gives them back as they were typed."""
    return text.replace("#", "#hash#")


def narrate(stage: Stage, text: str, who: Character | None = None) -> None:
    if text and stage.prose:
        stage.say("story", spoken(stage, text, who), "story")


def at_hand(stage: Stage) -> list[Character]:
    """Those who can act here: on their feet, and not left outside a gate."""
    state = stage.state
    here = let_in(stage, state.leg.card.groups[0]) if state.visit and state.leg else state.crew
    return [character for character in here if character.able]


def task_for(stage: Stage, job: Job) -> Task | None:
    for task in stage.state.this_leg.plan:
        if task.job == job:
            return task
    return None


def doer(stage: Stage, job: Job) -> Character | None:
    task = task_for(stage, job)
    return stage.state.member(task.who) if task else None


def fresh_gear(stage: Stage, ids: Sequence[str], hurried: bool = False) -> Owned | None:
    """An item that a card names and that has not had its turn. In a hurry, storage is out of reach."""
    if not ids:
        return None
    used = stage.state.used["journey"]
    to_hand = hurried or stage.state.this_leg.card.kind == "trouble"
    return find(stage, [id for id in ids if f"gear {id}" not in used], to_hand)


def bring_out(stage: Stage, owned: Owned) -> None:
    activate(owned)
    if gm_rules(stage.library).leg.gear_once:
        stage.state.used["journey"].append(f"gear {owned.id}")


def dealing_group(stage: Stage) -> Group | None:
    """The group that the crew is dealing with here, if any."""
    if (leg := stage.state.leg) is None:
        return None
    if leg.card.groups and "person" not in leg.card.cast:
        return leg.card.groups[0]
    for part in leg.card.cast.values():
        return part.group
    return None


def attempts_here(
    stage: Stage,
    people: Iterable[Character],
    check: Check,
    favor: Sequence[str] = (),
    disfavor: Sequence[str] = (),
) -> dict[Character, Attempt]:
    """Each one's attempt in this Leg, where standing bears on any dealing."""
    if (leg := stage.state.leg) and leg.hazard:
        disfavor = [*disfavor, "the Hazard"]
    found = attempts(stage, people, check, favor, disfavor)
    if check.skill in DEALING_SKILLS and (group := dealing_group(stage)):
        weigh_dealing(stage, found, group)
    return found


def attempt_here(
    stage: Stage, character: Character, check: Check, favor: Sequence[str] = (), disfavor: Sequence[str] = ()
) -> Attempt:
    return attempts_here(stage, (character,), check, favor, disfavor)[character]


def best_score(stage: Stage, check: Check) -> tuple[Character, Attempt] | None:
    """Who has the highest Score among those who may take it."""
    found = attempts_here(stage, at_hand(stage), check)
    allowed = (pair for pair in found.items() if pair[1].score is not None)
    return max(allowed, key=lambda pair: pair[1].modifier, default=None)


def best_attempt(
    stage: Stage, check: Check, favor: Sequence[str] = (), disfavor: Sequence[str] = ()
) -> tuple[Character, Attempt]:
    """Who is likeliest to manage a check that anyone on their feet could make."""
    able = at_hand(stage) or stage.state.crew
    return max(attempts_here(stage, able, check, favor, disfavor).items(), key=lambda pair: pair[1].chance)
