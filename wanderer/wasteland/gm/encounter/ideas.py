"""A line typed for a Round's order: an order in other words, a card's ploy, or the player's own."""

from collections.abc import Sequence

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option
from wanderer.engine.words import stem, stems
from wanderer.story.reading.setting import Hidden, Idea, Listed, Setting
from wanderer.wasteland.components.adversaries import Ploy, PloyEffect
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.encounter.tactics import best_at
from wanderer.wasteland.gm.leg.own_words import propose
from wanderer.wasteland.gm.listening import named_actor, setting_of
from wanderer.wasteland.gm.odds_in_words import tell
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.field import fight_of, threat_of
from wanderer.wasteland.rules.combat.ploys import EFFECT_TEXTS
from wanderer.wasteland.state.campaign import Stage

OWN_PLOY = "own-ploy"
_ORDERS = {
    "fight": ("attack", "attack them", "kill them all", "charge", "open fire", "keep fighting", "hit it"),
    "quiet": ("fight without shooting", "hold fire", "hold your fire", "save ammunition", "do not shoot"),
    "threaten": ("scare them off", "threaten them", "drive them away", "shout and wave our arms"),
    "flee": ("run", "run away", "run for it", "retreat", "fall back", "get out of here", "escape"),
    "pay": (
        "pay them off",
        "give them what they want",
        "surrender",
        "give them food",
        "hand over our stores",
    ),
}
# What an idea can win. Only the card's own ploys can end a fight, or do great harm.
_EFFECTS: dict[PloyEffect, str] = {
    "covers": "hide sneak climb block cover guard enter crawl build burn wear hold dig wait go swim jump",
    "stalls": "lure signal lie sing feed soothe tell persuade order copy tie catch wet apologize praise",
}


def check_idea(stage: Stage, options: Sequence[Option], line: str) -> None:
    """Raises Refused, or an Aside, unless the crew could act on it this Round."""
    from wanderer.story.reading.replies import hear

    _offers(stage, options, hear(stage, _setting(stage), line, options))


def means_something(stage: Stage, line: str) -> bool:
    from wanderer.story.reading.replies import makes_sense

    return makes_sense(stage, _setting(stage), line)


def settle_idea(stage: Stage, options: Sequence[Option], line: str) -> Asks[str]:
    """The order that a line comes to, or nothing. A ploy is made ready for whoever was named."""
    from wanderer.story.reading.replies import NEVER_MIND, clarify

    answer, idea = yield from clarify(
        stage, _setting(stage), line, lambda idea: _offers(stage, options, idea)
    )
    if answer == NEVER_MIND:
        return ""
    fight, named = fight_of(stage), named_actor(stage, idea)
    fight.ploy_by = named.id if named and answer not in _ORDERS else None
    fight.target = _named_foe(stage, line) if answer in ("fight", "quiet") else ""
    if answer == OWN_PLOY:
        fight.own_ploy = _own_ploy(stage, idea)
    return answer


def _named_foe(stage: Stage, line: str) -> str:
    """The key of the one adversary whose name the line has most of."""
    said = stems(line) - stems("the")
    fits = {foe.key: len(said & stems(foe.name)) for foe in fight_of(stage).present}
    best = [key for key, fit in fits.items() if fit and fit == max(fits.values())]
    return best[0] if len(best) == 1 else ""


def _setting(stage: Stage) -> Setting:
    fight, threat = fight_of(stage), threat_of(stage)
    ploys = threat.ploys if threat else ()
    listed = [Listed(id, wordings) for id, wordings in _ORDERS.items()]
    listed += [Listed(ploy.id, (spoken(stage, ploy.do), ploy.id)) for ploy in ploys]
    here = setting_of(stage)
    # The words that would have opened the card's hidden way reach the ploy that uses the same thing.
    hidden = [
        Hidden(ploy.id, way.things, way.deeds)
        for way in here.hidden
        for ploy in ploys
        if ploy.id == way.id or stems(ploy.id) & stems(" ".join(way.things))
    ]
    if threat is None:
        foes = ", ".join(dict.fromkeys(foe.called for foe in fight.present))
        here = Setting(f"You are fighting {foes}.", crew=here.crew, gear=here.gear)
    return replace(here, listed=listed, hidden=hidden)


def _offers(stage: Stage, options: Sequence[Option], idea: Idea) -> list[Option]:
    menu = {option.id: option for option in options}
    blow = bool({"attack", "shoot"} & {*idea.deeds[:1]}) or stem("charge") in idea.roots[:1]
    idea.wrong = None
    if blow and not idea.way and {*idea.maybe} <= {*_ORDERS}:
        idea.way = "fight"
    if idea.way:
        if idea.way not in menu:
            raise Refused(
                "That has been tried." if idea.way not in _ORDERS else "That will not work on them."
            )
        return [menu[idea.way]]
    idea.maybe = [id for id in idea.maybe if id in menu]
    offered = [menu[id] for id in idea.maybe]
    if blow:
        return [*offered, *([] if "fight" in idea.maybe else [menu["fight"]])]
    if OWN_PLOY in fight_of(stage).tried:
        if not offered:
            raise Refused("They are wise to your ideas now. What is the order?")
    elif (ploy := _own_ploy(stage, idea)) and (able := field.standing(stage)):
        odds = tell(stage, best_at(stage, ploy, [one for one in able if one[1].name == idea.who] or able))
        detail = f"{odds}, in place of an attack; {EFFECT_TEXTS[ploy.effect]}; once a fight"
        offered.append(Option(OWN_PLOY, f"Your own way: {idea.words}", detail))
    if not offered and idea.deeds:
        raise Refused("There is no time for that now. What is the order?")
    # A Round cannot be taken back by choosing again, so its stakes are always shown first.
    idea.confirm = True
    return offered


def _own_ploy(stage: Stage, idea: Idea) -> Ploy | None:
    approach = propose(stage.library, idea.deeds, idea.roots) if idea.deeds else None
    if approach is None:
        return None
    fitting = [effect for effect, deeds in _EFFECTS.items() if idea.deeds[0] in deeds.split()]
    effect: PloyEffect = fitting[0] if fitting else "exposes"
    success, failure = (
        stage.phrase(rule, stage.state.legs_begun, {"who": "#who#"})
        for rule in (f"#own_ploy_{effect}#", "#own_ploy_failure#")
    )
    check = Check(approach.attribute, approach.skill, approach.dt)
    # A ploy's words follow "tries to", and the player's may be any sort of sentence.
    do = f'Pull off "{idea.words}"'
    return Ploy(OWN_PLOY, do, check, effect, success, failure)
