"""A Leg's decision: which way, if any."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.camp.actions import scene_actions
from wanderer.wasteland.gm.costs import can_pay, cost_text
from wanderer.wasteland.gm.leg.own_words import is_idea, listed_way, propose, unlisted_way
from wanderer.wasteland.gm.leg.plan import OWN_WAY, draw_up_plan, lead_attempts
from wanderer.wasteland.gm.leg.way_menu import (
    Prospect,
    cautious_way,
    check_name,
    other_options,
    way_options,
    way_prompt,
)
from wanderer.wasteland.gm.odds_in_words import as_told, tell
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import best_attempt, best_score, narrate, spoken
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


def choose_way(stage: Stage) -> Asks[None]:
    leg = stage.state.this_leg
    card = leg.card
    shown = [way for way in card.ways if way.id in leg.opened or not (way.opened_by or way.learned)]
    affordable = {way.id: way for way in shown if can_pay(stage, way.cost)}
    options = [option for way in affordable.values() for option in way_options(stage, way)]
    default = cautious_way(stage, options)
    actions = scene_actions(stage)
    sounds = card.sounding is not None and "sound" not in leg.done
    if card.sounding and sounds:
        who, tried = best_attempt(stage, card.sounding.check)
        detail = f"{tell(stage, tried.chance)} for {who.name}; opens a better way, or gives Disfavor"
        options.insert(0, Option("sound", spoken(stage, card.sounding.do), detail, as_told(tried.chance)))
        default = "sound" if tried.chance >= 0.45 or default == "ignore" else default
    options += [Option(action.id, action.label, action.detail) for action in actions.values()]
    options += other_options(stage)
    if default == "ignore" and card.kind == "trouble":
        default = "fight"

    def parse(line: str) -> str:
        if sounds and line.casefold() in ("score", "sound score"):
            if card.sounding and best_score(stage, card.sounding.check) is None:
                raise Refused("Everyone would be at Disfavor, so it must be rolled.")
            return "score"
        return _read_idea(stage, line, shown, options)

    answer = yield Question(
        "way",
        way_prompt(stage, options),
        options,
        default,
        hint=_hint(stage, [way for way in shown if way.id not in affordable], sounds) if stage.prose else "",
        why="A quick way is hurried, or somebody else pays and remembers. A slow way costs the crew.",
        parse=parse,
        claims=lambda line: is_idea(card.ways, line),
        facts=outlook(stage),
    )
    if answer in actions:
        stage.then(*actions[answer].step)
        stage.then("choose_way")
    elif answer == "look":
        stage.then("look_closer")
        stage.then("choose_way")
    elif answer in ("sound", "score"):
        stage.then("sound_them_out", int(answer == "score"))
        stage.then("choose_way")
    elif answer == "fight":
        stage.then("start_encounter", 0)
    elif answer == "ignore":
        _let_it_go(stage)
    else:
        _take(stage, answer, options)


def _hint(stage: Stage, too_dear: list[Way], sounds: bool) -> str:
    closed = [f"{spoken(stage, way.do)}, at {cost_text(stage, way.cost)}" for way in too_dear]
    hint = f"You cannot afford: {'; '.join(closed)}. " if closed else ""
    return hint + "Or type your own idea" + (", or score to sound them out with no roll." if sounds else ".")


def _take(stage: Stage, answer: str, options: list[Option]) -> None:
    leg = stage.state.this_leg
    ways = {way.id: way for way in leg.card.ways}
    how, _, line = answer.partition(" ")
    lead = None
    if how == "opens":
        way = unlisted_way(leg.card.ways, line)
        assert way is not None
        stage.say("idea", f'"{line}" That would work: {spoken(stage, way.do)}.', "good", words=line)
        if way.id not in leg.opened:
            leg.opened.append(way.id)
    elif how == OWN_WAY:
        way = _own_way(stage, line)
    else:
        prospect = next(option.facts for option in options if option.id == answer)
        way, lead = ways[prospect.way_id], prospect.lead
    leg.way = way
    leg.plan = draw_up_plan(stage, way, lead)
    if way.id == OWN_WAY and way.check and (leader := stage.state.member(leg.plan[0].who)):
        other = "acuity medicine" if way.check.attribute == "vigor" else "vigor labor"
        text = f"I take that as {check_name(way.check)}. To correct it: {leader.name} {other}"
        stage.say("proposal", text, "quiet")
    stage.then("assign")


def _let_it_go(stage: Stage) -> None:
    card = stage.state.this_leg.card
    if card.kind != "waypoint":
        narrate(stage, card.ignored)
        stage.then("close_leg", "nothing", "you let the Leg go by")


def _read_idea(stage: Stage, line: str, shown: list[Way], options: list[Option]) -> str:
    leg = stage.state.this_leg
    meant = listed_way(shown, line)
    if meant is None and (way := unlisted_way(leg.card.ways, line)):
        if not can_pay(stage, way.cost):
            raise Refused(
                f"That would work, but it takes {cost_text(stage, way.cost)}, which you do not have."
            )
        return f"opens {line}"
    for option in options:
        if meant and isinstance(option.facts, Prospect) and option.facts.way_id == meant.id:
            return option.id
    if meant:
        raise Refused("That way is closed to you as things stand.")
    if len(line.split()) < 3:
        raise no_such_option(options, line)
    if propose(stage.library, line) is None:
        raise Refused(
            "I cannot tell what that would take. Say it with a plain verb: climb, dig, bargain, repair."
        )
    way = _own_way(stage, line)
    if not way.check or not lead_attempts(stage, way, way.check):
        raise Refused("Nobody is in a state to Lead that.")
    return f"{OWN_WAY} {line}"


def _own_way(stage: Stage, line: str) -> Way:
    """The player's idea as a way: paid for like a slow one, or hurried if the crew cannot pay."""
    approach = propose(stage.library, line)
    assert approach is not None
    cost = gm_rules(stage.library).leg.own_way
    check, paid = Check(approach.attribute, approach.skill), can_pay(stage, cost)
    card = stage.state.this_leg.card
    # A Waypoint pays for its problem however it is solved.
    gain = card.ways[0].gain if card.kind == "waypoint" else None
    return Way(OWN_WAY, line, "", check=check, cost=cost if paid else None, gain=gain, hurried=not paid)


STEPS: Steps = {"choose_way": choose_way}
