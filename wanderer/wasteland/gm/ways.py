"""A Leg's decision: which way, if any."""

import re

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.words import capital
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check, Cost, Gain, Way
from wanderer.wasteland.character import Character
from wanderer.wasteland.gm.actions import scene_actions
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, gain_text
from wanderer.wasteland.gm.own_words import listed_way, propose, unlisted_way
from wanderer.wasteland.gm.plan import (
    LED_LATELY,
    OWN_WAY,
    chance_of,
    draw_up_plan,
    lead_attempts,
    ranked_leads,
)
from wanderer.wasteland.gm.scene import best_attempt, best_score, narrate, spoken
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.tells import as_told, outlook, tell
from wanderer.wasteland.names import option_id
from wanderer.wasteland.resolution import Attempt
from wanderer.wasteland.terms import Attribute

_ANSWERS = ("sound", "look", "fight", "ignore", "score", "opens")
# A line that begins with one of these commands may be an idea: "ask about the ferry", "roll the barrels".
_COMMAND_VERBS = re.compile(r"(ask|help|roll|set|show|turn|use) (?!back$)\D+", re.IGNORECASE)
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


def choose_way(play: Play) -> Asks[None]:
    leg = play.state.here
    card = leg.card
    shown = [way for way in card.ways if way.id in leg.opened or not (way.opened_by or way.learned)]
    options = [option for way in shown if can_pay(play, way.cost) for option in _way_options(play, way)]
    default = _cautious(play, options)
    actions = {action.id: action for action in scene_actions(play)}
    sounds = card.sounding is not None and "sound" not in leg.done
    if card.sounding and sounds:
        who, tried = best_attempt(play, card.sounding.check)
        detail = f"{tell(play, tried.chance)} for {who.name}; a misstep is Disfavor"
        options.insert(0, Option("sound", spoken(play, card.sounding.do), detail, as_told(tried.chance)))
        default = "sound" if tried.chance >= 0.45 or default == "ignore" else default
    options += [Option(action.id, action.label, action.detail) for action in actions.values()]
    options += _standing_options(play)
    if default == "ignore" and card.kind == "trouble":
        default = "fight"
    closed = [f"{spoken(play, w.do)} ({cost_text(play, w.cost)})" for w in shown if not can_pay(play, w.cost)]
    hint = f"You cannot afford: {'; '.join(closed)}. " if closed and play.prose else ""
    hint += "Or type your own idea" + (", or score to sound them out with no roll." if sounds else ".")

    def parse(line: str) -> str:
        if sounds and line.casefold() in ("score", "sound score"):
            if card.sounding and best_score(play, card.sounding.check) is None:
                raise Refused("Everyone would be at Disfavor, so it must be rolled.")
            return "score"
        return _read_idea(play, line, shown, options)

    answer = yield Question(
        "way",
        _prompt(play, options),
        options,
        default,
        hint=hint,
        why="A quick way is hurried, or somebody else pays and remembers. A slow way costs the crew.",
        parse=parse,
        claims=lambda line: bool(_COMMAND_VERBS.fullmatch(line) and unlisted_way(card.ways, line)),
        facts=outlook(play),
    )
    if answer in actions:
        play.then(*actions[answer].step)
        play.then("choose_way")
    elif answer == "look":
        play.then("look_closer")
        play.then("choose_way")
    elif answer in ("sound", "score"):
        play.then("sound_them_out", int(answer == "score"))
        play.then("choose_way")
    elif answer == "fight":
        play.then("start_encounter", 0)
    elif answer == "ignore":
        _let_it_go(play)
    else:
        _take(play, answer, options)


def _take(play: Play, answer: str, options: list[Option]) -> None:
    leg = play.state.here
    ways = {way.id: way for way in leg.card.ways}
    how, _, line = answer.partition(" ")
    lead = None
    if how == "opens":
        way = unlisted_way(leg.card.ways, line)
        assert way is not None
        play.say("idea", f'"{line}" That would work: {spoken(play, way.do)}.', "good", words=line)
        if way.id not in leg.opened:
            leg.opened.append(way.id)
    elif how == OWN_WAY:
        way = _own_way(play, line)
    else:
        prospect = next(option.facts for option in options if option.id == answer)
        way, lead = ways[prospect.way_id], prospect.lead if prospect.burden else None
    leg.way = way
    leg.plan = draw_up_plan(play, way, lead)
    play.then("assign")


def _let_it_go(play: Play) -> None:
    card = play.state.here.card
    if card.kind != "waypoint":
        narrate(play, card.ignored)
        play.then("close_leg", "nothing", "you let the Leg go by")


def _read_idea(play: Play, line: str, shown: list[Way], options: list[Option]) -> str:
    leg = play.state.here
    meant = listed_way(shown, line)
    if meant is None and (way := unlisted_way(leg.card.ways, line)):
        if not can_pay(play, way.cost):
            raise Refused(
                f"That would work, but it takes {cost_text(play, way.cost)}, which you do not have."
            )
        return f"opens {line}"
    for option in options:
        if meant and isinstance(option.facts, Prospect) and option.facts.way_id == meant.id:
            return option.id
    if meant:
        raise Refused("That way is closed to you as things stand.")
    if len(line.split()) < 3:
        raise no_such_option(options, line)
    if propose(play.library, line) is None:
        raise Refused(
            "I cannot tell what that would take. Say it with a plain verb: climb, dig, bargain, repair."
        )
    way = _own_way(play, line)
    if not way.check or not lead_attempts(play, way, way.check):
        raise Refused("Nobody is in a state to Lead that.")
    return f"{OWN_WAY} {line}"


def _own_way(play: Play, line: str) -> Way:
    """The player's idea as a way: paid for like a slow one, or hurried if the crew cannot pay."""
    approach = propose(play.library, line)
    assert approach is not None
    cost = gm_rules(play.library).leg.own_way
    check, paid = Check(approach.attribute, approach.skill), can_pay(play, cost)
    return Way(OWN_WAY, line, "", check=check, cost=cost if paid else None, hurried=not paid)


def _way_options(play: Play, way: Way) -> list[Option]:
    cost = bill(play, way.cost) if way.cost else Cost()

    def option(id: str, label: str, lead: Character | None, tried: Attempt | None) -> Option:
        check = way.check
        chance = chance_of(play, lead, tried, check) if lead and tried and check else 1.0
        told = 1.0 if chance == 1 else as_told(chance)
        marks = bool(way.wrongs), bool(way.helps), way.detour, way.settles
        facts = Prospect(
            way.id,
            way.style,
            told,
            cost,
            way.gain,
            *marks,
            check.attribute if check else None,
            lead,
            way.burden,
        )
        return Option(id, label, _detail(play, way, lead, tried, chance) if play.prose else "", facts)

    if way.check is None:
        return [option(way.id, spoken(play, way.do), None, None)]
    attempts = lead_attempts(play, way, way.check)
    ranked = ranked_leads(play, attempts, way.check)
    if way.burden:
        reserved = (*_ANSWERS, *(other.id for other in play.state.here.card.ways))
        return [option(option_id(play.state.crew, c, reserved), c.name, c, attempts[c]) for c in ranked]
    return [option(way.id, spoken(play, way.do), c, attempts[c]) for c in ranked[:1]]


def _detail(play: Play, way: Way, lead: Character | None, tried: Attempt | None, chance: float) -> str:
    odds = "certain" if chance == 1 else tell(play, chance)
    if way.burden and lead and tried:
        notes = [
            odds,
            LED_LATELY in tried.disfavor and "led lately",
            lead.fatigue and f"Fatigue {lead.fatigue}",
        ]
        notes.append(way.cost is not None and 0 < lead.hp <= way.cost.hp and "would be downed")
        return ", ".join(note for note in notes if isinstance(note, str))
    cost, gain = cost_text(play, way.cost, "the Lead"), gain_text(play, way.gain)
    parts = [
        f"{_check_name(way.check)}: {odds} for {lead.name}" if way.check and lead else "no roll",
        way.hurried and "hurried",
        cost and f"costs {cost}",
        gain and f"wins {gain}",
        spoken(play, way.toll),
        way.wrongs and gm_rules(play.library).leg.guilt and "a Spirit step for all",
        way.detour and spoken(play, "a Mark for #owner#"),
        way.settles and "squares the account",
    ]
    return "; ".join(part for part in parts if isinstance(part, str) and part)


def _check_name(check: Check) -> str:
    return check.attribute.title() + (f", {check.skill.title()}" if check.skill else "")


def _prompt(play: Play, options: list[Option]) -> str:
    card = play.state.here.card
    burden = next((way for way in card.ways if way.burden and way.check), None)
    if burden and burden.check and any(getattr(option.facts, "burden", False) for option in options):
        cost = cost_text(play, burden.cost)
        terms = _check_name(burden.check) + (f"; costs {cost}" if cost else "")
        return f"Who takes it on? {capital(spoken(play, burden.do))} ({terms})."
    return _PROMPTS[card.kind]


def _standing_options(play: Play) -> list[Option]:
    """What every Leg allows besides its ways."""
    leg, look = play.state.here, gm_rules(play.library).leg.look
    options = []
    if "look" not in leg.done and leg.card.kind != "trouble" and can_pay(play, look):
        options.append(
            Option("look", "Look closer", f"costs {cost_text(play, look)}; Favor", bill(play, look))
        )
    if leg.card.kind == "trouble":
        options.append(Option("fight", "Stand and fight", "costs everyone a step, and maybe more"))
    elif leg.card.kind == "waypoint":
        options.append(Option("ignore", "Leave it to them"))
    else:
        options.append(Option("ignore", "Let it go by", "safe, but no pass"))
    return options


def _cautious(play: Play, options: list[Option]) -> str:
    """The way that Enter takes: one that wrongs nobody, and leaves food for the next two Legs."""
    state = play.state
    reserve = len(state.crew) * min(2, len(state.road.road) - len(state.road.walked) - 1)

    def caution(option: Option) -> tuple[bool, bool, bool, bool, float]:
        way: Prospect = option.facts
        downs = way.lead is not None and 0 < way.lead.hp <= way.cost.hp
        fed = not way.cost.stores or state.stores - way.cost.stores >= reserve
        return not downs, fed, not way.wrongs, way.style != "quick" or way.burden, way.chance

    return max(options, key=caution).id if options else "ignore"


STEPS = (choose_way,)
