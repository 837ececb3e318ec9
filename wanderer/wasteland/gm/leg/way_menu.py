"""How the ways are put to the player, and which of them Enter takes."""

from msgspec import Struct

from wanderer.engine.questions import Option
from wanderer.engine.words import capital
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Attribute
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, gain_text
from wanderer.wasteland.gm.leg.plan import LED_LATELY, lead_attempts, likeliest_first
from wanderer.wasteland.gm.odds_in_words import as_told, tell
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


def way_options(stage: Stage, way: Way, only: Character | None = None) -> list[Option]:
    if way.check is None:
        return [_option(stage, way, way.id, spoken(stage, way.do))]
    attempts = lead_attempts(stage, way, way.check, only)
    ranked = likeliest_first(stage, attempts, way.check)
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
    )
    return Option(id, label, _detail(stage, way, lead, tried, chance) if stage.prose else "", facts)


def _detail(stage: Stage, way: Way, lead: Character | None, tried: Attempt | None, chance: float) -> str:
    odds = "certain" if chance == 1 else tell(stage, chance)
    if way.burden and lead and tried:
        notes = [
            odds,
            LED_LATELY in tried.disfavor and "led lately",
            lead.fatigue and f"Fatigue {lead.fatigue}",
        ]
        notes.append(way.cost is not None and 0 < lead.hp <= way.cost.hp and "would be downed")
        return ", ".join(note for note in notes if isinstance(note, str))
    cost, gain = cost_text(stage, way.cost, "the Lead"), gain_text(stage, way.gain)
    parts = [
        f"{check_name(way.check)}: {odds} for {lead.name}" if way.check and lead else "no roll",
        way.hurried and "hurried",
        cost and f"costs {cost}",
        gain and f"wins {gain}",
        spoken(stage, way.toll),
        way.wrongs and gm_rules(stage.library).leg.guilt and "Spirit down for all",
        way.detour and spoken(stage, "a Mark for #owner#"),
        way.settles and "squares the account",
    ]
    return "; ".join(part for part in parts if isinstance(part, str) and part)


def check_name(check: Check) -> str:
    return check.attribute.title() + (f", {check.skill.title()}" if check.skill else "")


def way_prompt(stage: Stage, options: list[Option]) -> str:
    card = stage.state.this_leg.card
    if not stage.prose:
        return ""
    burden = next((way for way in card.ways if way.burden and way.check), None)
    if burden and burden.check and any(getattr(option.facts, "burden", False) for option in options):
        cost = cost_text(stage, burden.cost)
        terms = check_name(burden.check) + (f"; costs {cost}" if cost else "")
        return f"{capital(spoken(stage, burden.do))} ({terms}). Who takes that on, or do you go another way?"
    return _PROMPTS[card.kind]


def other_options(stage: Stage) -> list[Option]:
    """What every Leg allows besides its ways."""
    leg, look = stage.state.this_leg, gm_rules(stage.library).leg.look
    options = []
    if "look" not in leg.done and leg.card.kind != "trouble" and can_pay(stage, look):
        options.append(
            Option("look", "Look closer", f"costs {cost_text(stage, look)}; gives Favor", bill(stage, look))
        )
    if leg.card.kind == "trouble":
        options.append(Option("fight", "Stand and fight", "costs everyone a step, and maybe more"))
    elif leg.card.kind == "waypoint":
        options.append(Option("ignore", "Leave it to them"))
    else:
        options.append(Option("ignore", "Let it go by", "safe, but no pass"))
    return options


def cautious_way(stage: Stage, options: list[Option]) -> str:
    """The way that Enter takes: food for two more Legs first, then the Door, then wronging nobody."""
    state = stage.state
    reserve = len(state.crew) * min(2, len(state.this_journey.stops) - len(state.this_journey.walked) - 1)

    def caution(option: Option) -> tuple[bool, bool, bool, bool, bool, float]:
        way: Prospect = option.facts
        downs = way.lead is not None and 0 < way.lead.hp <= way.cost.hp
        fed = not way.cost.stores or state.stores - way.cost.stores >= reserve
        on_time = not 0 <= state.this_journey.spare_days < way.cost.days
        return not downs, fed, on_time, not way.wrongs, way.style != "quick" or way.burden, way.chance

    return max(options, key=caution).id if options else "ignore"
