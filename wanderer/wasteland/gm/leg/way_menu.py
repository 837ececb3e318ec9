"""How the ways are put to the player, and which of them Enter takes."""

from msgspec import Struct

from wanderer.engine.questions import Option
from wanderer.engine.words import bracketed, capital
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Attribute
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, gain_text
from wanderer.wasteland.gm.journey.hardships import hardship_edges
from wanderer.wasteland.gm.leg.plan import LED_LATELY, best_leads, lead_attempts
from wanderer.wasteland.gm.leg.stakes import (
    endangers,
    is_brief,
    payable,
    price_for,
    price_text,
    way_cost_text,
)
from wanderer.wasteland.gm.odds_in_words import LONG_ODDS, as_told, tell
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.names import option_id
from wanderer.wasteland.rules.resolution import Attempt
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

_ANSWERS = ("sound", "look", "fight", "ignore", "score", "opens")
_FREE = Cost()
_PROMPTS = {
    "crossing": "Which way through?",
    "meeting": "What do you say to them?",
    "site": "How do you get in?",
    "trouble": "Hide, pay, run or fight?",
    "waypoint": "How do you deal with it?",
    "passage": "How do you take it?",
}


class Prospect(Struct):
    """What the menu tells the player about a way."""

    way_id: str
    style: str | None
    chance: float
    cost: Cost
    gain: Gain | None
    wrongs: bool
    helps: bool
    detour: bool
    settles: bool
    attribute: Attribute | None
    # Who is likeliest to lead it, or on a burden, who would.
    lead: Character | None
    burden: bool
    # Whether somebody could die of it.
    deadly: bool


def way_options(stage: Stage, way: Way, only: Character | None = None) -> list[Option]:
    if way.check is None:
        return [_option(stage, way, way.id, spoken(stage, way.do))]
    attempts = lead_attempts(stage, way, way.check, only)
    ranked = best_leads(stage, way, attempts)
    if way.burden:
        crew, reserved = (
            stage.state.crew,
            (*_ANSWERS, *[other.id for other in stage.state.this_leg.card.ways]),
        )
        return [
            _option(stage, way, option_id(crew, lead, reserved), lead.name, lead, attempts[lead], chance)
            for lead, chance in ranked
        ]
    if not ranked:
        return []
    lead, chance = ranked[0]
    return [_option(stage, way, way.id, spoken(stage, way.do), lead, attempts[lead], chance)]


def _option(
    stage: Stage,
    way: Way,
    id: str,
    label: str,
    lead: Character | None = None,
    tried: Attempt | None = None,
    chance: float = 1.0,
) -> Option:
    facts = Prospect(
        way.id,
        way.style,
        1.0 if chance == 1 else as_told(chance),
        bill(stage, way.cost) if way.cost else _FREE,
        way.gain,
        bool(way.wrongs),
        bool(way.helps),
        way.detour,
        way.settles,
        way.check.attribute if way.check else None,
        lead,
        way.burden,
        _deadly(stage, way, lead),
    )
    return Option(id, label, _detail(stage, way, lead, tried, chance) if stage.prose else "", facts)


def _deadly(stage: Stage, way: Way, lead: Character | None) -> bool:
    if lead is None:
        return all(endangers(character, way.cost) for character in stage.state.crew)
    # On Trouble, a failed Lead is a fight.
    fights = stage.state.this_leg.card.kind == "trouble"
    return endangers(lead, way.cost, way.harm) or (fights and _near_death(stage))


def _near_death(stage: Stage) -> bool:
    return any(character.wounds >= character.max_wounds for character in stage.state.crew)


def _detail(stage: Stage, way: Way, lead: Character | None, tried: Attempt | None, chance: float) -> str:
    odds = "certain" if chance == 1 else tell(stage, chance)
    if way.burden and lead and tried:
        notes = [
            odds,
            LED_LATELY in tried.disfavor and "led lately",
            lead.fatigue and f"Fatigue {lead.fatigue}",
            _warning(way, lead),
        ]
        return ", ".join(note for note in notes if isinstance(note, str) and note)
    cost = way_cost_text(stage, way, "the Lead" if way.check else "the Guard")
    gain = gain_text(stage, way.gain)
    harm = cost_text(stage, payable(stage, way.harm)) if is_brief(stage) else ""
    warning = _warning(way, lead) if lead else ""
    parts = [
        f"{check_name(way.check)}: {odds} for {lead.name}" if way.check and lead else "no roll",
        _hindrances(stage, way),
        cost and f"costs {cost}",
        harm and f"risks {harm}",
        warning not in cost and warning,
        gain and f"wins {gain}",
        *_for_others(stage, way),
        way.detour and spoken(stage, "a Mark for #owner#"),
        way.settles and "squares the account",
    ]
    return "; ".join(part for part in parts if isinstance(part, str) and part)


def _hindrances(stage: Stage, way: Way) -> str:
    hardship = hardship_edges(stage, way.check) if way.check else []
    causes = ["hurried"] * way.hurried + hardship[:1]
    return f"{', '.join(causes)} (Disfavor)" if causes else ""


def _for_others(stage: Stage, way: Way) -> list[str]:
    guilt = way.wrongs and gm_rules(stage.library).leg.guilt
    return [part for part in (spoken(stage, way.toll), "Spirit down for all" if guilt else "") if part]


def _warning(way: Way, lead: Character) -> str:
    cost = way.cost or _FREE
    if endangers(lead, way.cost, way.harm):
        return "could die of it"
    if 0 < lead.hp <= cost.hp:
        return "would be downed"
    return "would drop" if lead.fatigue + cost.fatigue + cost.fatigue_all > lead.max_fatigue else ""


def check_name(check: Check) -> str:
    return check.attribute.title() + (f", {check.skill.title()}" if check.skill else "")


def way_prompt(stage: Stage, options: list[Option]) -> str:
    card = stage.state.this_leg.card
    if not stage.prose:
        return ""
    price = price_for(stage, card.price) if is_brief(stage) else None
    stakes = f"If the Guard fails, the Price: {price_text(stage, price, 'the Guard')}.\n" if price else ""
    burden = next((way for way in card.ways if way.burden and way.check), None)
    if burden and burden.check and any(getattr(option.facts, "burden", False) for option in options):
        cost = cost_text(stage, burden.cost)
        harm = cost_text(stage, payable(stage, burden.harm)) if price else ""
        terms = check_name(burden.check) + f"; costs {cost}" * bool(cost) + f"; risks {harm}" * bool(harm)
        terms += f"; {hindrances}" if (hindrances := _hindrances(stage, burden)) else ""
        terms += "".join(f"; {part}" for part in _for_others(stage, burden))
        others = any(isinstance(o.facts, Prospect) and not o.facts.burden for o in options)
        task = f"{capital(spoken(stage, burden.do))} {bracketed(terms)}"
        return f"{stakes}{task}. Who takes that on?" + " Or take another way." * others
    return stakes + _PROMPTS[card.kind]


def other_options(stage: Stage) -> list[Option]:
    """What every Leg allows besides its ways."""
    leg, look = stage.state.this_leg, gm_rules(stage.library).leg.look
    options = []
    if "look" not in leg.done and leg.card.kind != "trouble" and can_pay(stage, look):
        # Many a sounding is itself a look at something.
        label = "Hang back and watch" if leg.card.sounding else "Look closer"
        options.append(
            Option("look", label, f"costs {cost_text(stage, look)}; gives Favor", bill(stage, look))
        )
    if leg.card.kind == "trouble":
        options.append(Option("fight", "Stand and fight", "costs everyone a step, and maybe more"))
    elif leg.card.kind == "waypoint":
        options.append(Option("ignore", "Leave it to them"))
    else:
        options.append(Option("ignore", "Let it go by", "safe, but no pass"))
    return options


def cautious_way(stage: Stage, options: list[Option]) -> str:
    """The way that Enter takes. It wrongs nobody and risks no death while there is another choice.

    After that it keeps everyone standing, shuns long odds, and keeps food for two more Legs and the Door.
    """
    state = stage.state
    reserve = len(state.crew) * min(2, len(state.this_journey.stops) - len(state.this_journey.walked) - 1)

    def caution(option: Option) -> tuple[float, ...]:
        way: Prospect = option.facts
        downs = way.lead is not None and 0 < way.lead.hp <= way.cost.hp
        drops = any(
            c.able and c.fatigue + way.cost.fatigue_all + way.cost.fatigue * (c is way.lead) > c.max_fatigue
            for c in state.crew
        )
        fed = not way.cost.stores or state.stores - way.cost.stores >= reserve
        on_time = not 0 <= state.this_journey.spare_days < way.cost.days
        careful = way.style != "quick" or way.burden
        safe = not way.deadly, not way.wrongs, not (downs or drops)
        return *safe, way.chance >= LONG_ODDS, fed, on_time, careful, way.chance

    best = max(options, key=caution, default=None)
    if best is None:
        return "ignore"
    # Trouble cannot be let go by, and the fight that takes its place could kill.
    cornered = state.this_leg.card.kind == "trouble" and _near_death(stage)
    return best.id if cornered or not (best.facts.deadly or best.facts.wrongs) else "ignore"
