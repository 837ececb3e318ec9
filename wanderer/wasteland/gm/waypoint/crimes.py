"""Theft and violence inside a Waypoint, where there is always a witness."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option
from wanderer.story.reading.setting import Idea
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.costs import cost_text, gain_text, grant, pay
from wanderer.wasteland.gm.deeds import remember
from wanderer.wasteland.gm.leg.own_words import deed_of, victim_of
from wanderer.wasteland.gm.leg.plan import OWN_WAY
from wanderer.wasteland.gm.odds_in_words import tell
from wanderer.wasteland.gm.situation import attempts_here
from wanderer.wasteland.gm.waypoint.dealing import guests, host, recount, traders
from wanderer.wasteland.rules.resolution import Attempt, announce, roll
from wanderer.wasteland.rules.standing import move_standing
from wanderer.wasteland.state.campaign import Stage

CRIME = "own-crime"
_CHECKS = {"theft": Check("deft", "stealth"), "violence": Check("vigor", "melee")}
_LOOT = Gain(worth=2)
_BEATING = Cost(hp=2)


def crime_option(stage: Stage, idea: Idea, named: Character | None) -> Option:
    if CRIME in stage.state.this_leg.done:
        raise Refused("You are being watched now, by people who want you to know it.")
    who, tried = _culprit(stage, idea, named)
    if idea.wrong == "theft":
        stakes = f"wins {gain_text(stage, _LOOT)}; if caught, you are put out and the Leg fails"
    else:
        stakes = f"risks {cost_text(stage, _BEATING)}; you are put out and the Leg fails"
    name = victim_of(stage, idea)[0]
    detail = f"{tell(stage, tried.chance)} for {who.name}; {stakes}; {name or 'the town'} will remember it"
    return Option(CRIME, f"Your own way: {idea.words}", detail)


def commit_crime(stage: Stage, idea: Idea, named: Character | None) -> Asks[None]:
    """A crew that is put out has no visit left."""
    state, card = stage.state, stage.state.this_leg.card
    who, tried = _culprit(stage, idea, named)
    result = yield from roll(stage, tried, CRIME, f"in {card.place}")
    state.this_leg.done.append(CRIME)
    announce(stage, result, "tries it")
    them = victim_of(stage, idea)[0] or "Somebody"
    if idea.wrong == "violence" and idea.thing:
        them = f"The {idea.thing}"
    recount(stage, f"town_{idea.wrong}_{result.success:d}", who=who.name, them=them)
    remember(stage, card, idea.victim, "wronged", deed_of(idea), OWN_WAY)
    if idea.wrong == "theft" and result.success:
        grant(stage, _LOOT, who)
        return
    if idea.wrong == "violence" and not result.success:
        pay(stage, _BEATING, who)
    move_standing(stage, who, host(stage), -1, f"all of {card.place} has heard")
    state.visit = None
    stage.then("close_leg", "failed", f"you were put out of {card.place}")


def _culprit(stage: Stage, idea: Idea, named: Character | None) -> tuple[Character, Attempt]:
    able = [character for character in traders(stage, guests(stage)) if character.hp]
    if not able or (named and named not in able):
        raise Refused(f"{f'{named.name} is not' if named else 'Nobody is'} in a position to do that.")
    attempts = attempts_here(stage, [named] if named else able, _CHECKS[idea.wrong or "theft"])
    return max(attempts.items(), key=lambda pair: pair[1].chance)
