"""The thoughtful player. It sees tells, costs and sheets, and never a DT or a card's secrets."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from wanderer.engine.questions import Option, Question
from wanderer.simulate.wasteland.worth import cost_worth, gain_worth
from wanderer.wasteland.components.terms import STEADY
from wanderer.wasteland.gm.leg.assign import Lineup
from wanderer.wasteland.gm.leg.way_menu import Prospect
from wanderer.wasteland.gm.outlook import Outlook
from wanderer.wasteland.gm.worth import fatigue_worth, pass_worth, stores_worth, surplus

# A Mark, and a part of somebody's Pursuit, as a share of one passed Leg.
_DETOUR = 0.4
# What a spare day might have bought further on.
_LATER_USE = 0.06


def ways(question: Question) -> list[Option]:
    return [option for option in question.options if isinstance(option.facts, Prospect)]


def before_the_way(question: Question) -> str | None:
    """Sounding people out, and any ability on the menu, come before the choice itself."""
    for option in question.options:
        if option.facts is None and option.id not in ("ignore", "fight"):
            return option.id
    return "sound" if question.default == "sound" and pass_worth(question.facts) == 1 else None


def way_worth(ahead: Outlook, way: Prospect, trouble: bool) -> float:
    worth = way.chance * (0.9 * pass_worth(ahead) + gain_worth(ahead, way.gain) + 0.6 * trouble)
    worth += 0.05 * way.helps + 0.1 * way.settles - 0.3 * way.wrongs
    worth += _DETOUR * way.detour
    return worth - cost_worth(ahead, way.cost, way.lead)


def choose_way(question: Question) -> str:
    if (first := before_the_way(question)) or not (open_ways := ways(question)):
        return first or question.default
    ahead, ids = question.facts, [option.id for option in question.options]
    worths = {option.id: way_worth(ahead, option.facts, "fight" in ids) for option in open_ways}
    best = max(worths, key=worths.__getitem__)
    if _worth_a_look(question, next(way.facts for way in open_ways if way.id == best)):
        return "look"
    return "ignore" if "ignore" in ids and worths[best] < -0.1 else best


def _worth_a_look(question: Question, way: Prospect) -> bool:
    """Favor and the chance of an unlisted way save about two failures in five."""
    ahead: Outlook = question.facts
    look = next((option.facts for option in question.options if option.id == "look"), None)
    if look is None:
        return False
    both = replace(way.cost, days=way.cost.days + look.days, stores=way.cost.stores + look.stores)
    dearer = cost_worth(ahead, both, way.lead) - cost_worth(ahead, way.cost, way.lead)
    return 0.4 * (1 - way.chance) * pass_worth(ahead) > dearer + _LATER_USE


def choice(question: Question) -> str:
    """A detour that the crew can afford. Between two Journeys, that is any that it can pay for."""
    detours = [option for option in question.options if option.facts.detour]
    if not detours or question.facts is None:
        return question.default
    if cost_worth(question.facts, detours[0].facts.cost) < _DETOUR:
        return detours[0].id
    return next((option.id for option in question.options if option not in detours), question.default)


def assign(question: Question) -> str:
    lineup: Lineup = question.facts
    ahead = lineup.outlook
    spare = lineup.offer and surplus(ahead) >= lineup.offer + lineup.way_stores
    return "offer" if spare and pass_worth(ahead) == 1 and lineup.lead_chance() < 0.8 else "go"


def offer(question: Question) -> str:
    return question.options[0].id


def rations(question: Question) -> str:
    ahead: Outlook = question.facts
    heads, tired = len(ahead.crew), [character for character in ahead.crew if character.fatigue]
    if not tired or question.options[-1].id != "double":
        return question.default
    relief = fatigue_worth(ahead) * len(tired) / heads
    return "double" if relief > stores_worth(ahead, 2 * heads) / 2 else question.default


def price(question: Question) -> str:
    ahead: Outlook = question.facts
    return "pay" if cost_worth(ahead, question.options[0].facts) < pass_worth(ahead) + 0.15 else "refuse"


def sacrifice(question: Question) -> str:
    """Only when failing would leave no Leg to spare, and passing keeps the Count within reach."""
    ahead: Outlook = question.facts
    worthwhile = ahead.needed > 0 and ahead.needed - 1 <= ahead.legs_left <= ahead.needed
    return question.options[-1].id if worthwhile else "accept"


def refuse(question: Question) -> str:
    ids = [option.id for option in question.options]
    rich = all(
        one.payer and one.payer.energy > 2
        for one in question.facts
        if one.character.tracks[one.fall.track].state > STEADY
    )
    return "all" if "all" in ids and rich else question.default


def room(question: Question) -> str:
    ahead: Outlook = question.facts
    *rooms, leave = question.options
    haul = sum(gain_worth(ahead, gain) for gain in leave.facts)

    def worth(option: Option) -> float:
        find = option.facts
        risked = (1 - find.chance) * (haul + 0.03)
        return float(find.chance * gain_worth(ahead, find.gain) - risked - cost_worth(ahead, find.cost))

    best = max(rooms, key=worth)
    return best.id if worth(best) > 0 else "leave"


def fork(question: Question) -> str:
    """A Site when food is short."""
    sites = [option.id for option in question.options if option.facts == "site"]
    return sites[0] if sites and surplus(question.facts) < 0 else question.default


DECISIONS: dict[str, Callable[[Question], str]] = {
    "way": choose_way,
    "choice": choice,
    "assign": assign,
    "offer": offer,
    "rations": rations,
    "price": price,
    "sacrifice": sacrifice,
    "refuse": refuse,
    "room": room,
    "fork": fork,
}


def sensible(question: Question, rng: Random) -> str:
    decide = DECISIONS.get(question.key)
    return decide(question) if decide else question.default
