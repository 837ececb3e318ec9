"""Making a way of an idea that is the player's own: what it takes, what it costs and how it ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from wanderer.engine.library import Library, Record
from wanderer.story.reading.setting import Idea
from wanderer.story.reading.words import root, split
from wanderer.wasteland.cards.card import Job, Way
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.measures import Amount, Check
from wanderer.wasteland.components.terms import Attribute, Skill
from wanderer.wasteland.gm.costs import can_pay
from wanderer.wasteland.gm.leg.plan import OWN_WAY
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


class Approach(Record, frozen=True):
    """A kind of action, with the lexicon's classes of deeds and any further words that suggest it."""

    id: str
    attribute: Attribute
    skill: Skill
    job: Job
    words: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()
    # As a way through a Leg. With no cost given it has the GM's usual one.
    dt: Amount = 12
    cost: Cost | None = None
    harm: Cost | None = None
    needs_listener: bool = False


def propose(library: Library, deeds: Sequence[str], roots: Sequence[str]) -> Approach | None:
    """The approach that a line suggests. Its main verb counts for most, and an early word for more."""
    best, best_weight = None, 0.0
    for approach in library.entries("wasteland/approaches", Approach).values():
        known = {root(word.casefold()) for word in approach.words}
        weight = sum(1 + 3 / (1 + place) for place, word in enumerate(roots) if word in known)
        weight += sum(3 / (1 + place) for place, deed in enumerate(deeds) if deed in approach.deeds)
        if weight > best_weight:
            best, best_weight = approach, weight
    return best


def own_way(stage: Stage, idea: Idea) -> Way | None:
    """It is paid for like a slow way, or hurried if the crew cannot pay. None if nothing could come of it."""
    leg = stage.state.this_leg
    card, harmful = leg.card, [deed for deed in idea.deeds if deed in ("attack", "shoot", "steal")]
    approach = propose(stage.library, *((harmful, ()) if idea.wrong else (idea.deeds, idea.roots)))
    listeners = idea.heard or card.threat
    if approach is None or not idea.deeds or (approach.needs_listener and not listeners):
        return None
    cost = approach.cost or gm_rules(stage.library).leg.own_way
    paid = can_pay(stage, cost)
    way = Way(
        OWN_WAY,
        idea.words,
        *_ending(stage, idea),
        check=Check(approach.attribute, approach.skill, approach.dt),
        hurried=not paid,
        cost=cost if paid and cost != Cost() else None,
        # A Waypoint pays for its problem however it is solved.
        gain=card.ways[0].gain if card.kind == "waypoint" and card.ways else None,
        harm=approach.harm,
        gear=_gear_named(stage, idea),
    )
    if not (idea.wrong and idea.victim):
        return way
    # Like any quick way, a wrong is cheap because somebody else pays.
    toll = f"{victim_of(stage, idea)[0]} will remember it"
    return replace(way, cost=None, hurried=False, wrongs=idea.victim, deed=deed_of(idea), toll=toll)


def _gear_named(stage: Stage, idea: Idea) -> tuple[str, ...]:
    """What the crew carries and has thought to use gives Favor, as on a card's way."""
    names = {owned.id: split(item_of(stage, owned).name) for owned in everything(stage)}
    return tuple(id for id, name in names.items() if name and root(name[-1]) in idea.roots)


def victim_of(stage: Stage, idea: Idea) -> tuple[str, str]:
    """The first name and pronoun of whoever the idea most concerns, if anybody is here."""
    leg = stage.state.this_leg
    person = leg.card.cast.get(idea.victim) or next(iter(leg.card.cast.values()), None)
    return (person.name.split(" ")[0], person.pronoun or "she") if person else ("", "")


def deed_of(idea: Idea) -> str:
    if idea.wrong == "theft":
        return f"you came to steal the {idea.thing}" if idea.thing else "you came to steal"
    if idea.thing:
        return f"you {'shot' if 'shoot' in idea.deeds else 'set upon'} the {idea.thing}"
    return "you opened fire without warning" if "shoot" in idea.deeds else "you started the violence"


def _ending(stage: Stage, idea: Idea) -> tuple[str, str]:
    card = stage.state.this_leg.card
    name, pronoun = victim_of(stage, idea)
    wrong = idea.wrong if name else None
    if card.own and not wrong:
        return card.own.success, card.own.failure
    kind = "cruelty" if wrong == "violence" and idea.thing else wrong
    rule = f"#{kind}_{{}}#" if wrong else "#idea_{}_seen#" if name else "#idea_{}#"
    values = {"thing": idea.thing, "them": name, "they": pronoun, "place": card.place, "lead": "#lead#"}
    success, failure = (
        stage.phrase(rule.format(outcome), stage.state.legs_begun, values)
        for outcome in ("success", "failure")
    )
    return success, failure
