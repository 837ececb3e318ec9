"""A Leg's decision: which way, if any."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check, Way
from wanderer.wasteland.gm.actions import scene_actions
from wanderer.wasteland.gm.costs import can_pay, cost_text
from wanderer.wasteland.gm.own_words import is_idea, listed_way, propose, unlisted_way
from wanderer.wasteland.gm.plan import (
    OWN_WAY,
    draw_up_plan,
    lead_attempts,
)
from wanderer.wasteland.gm.scene import best_attempt, best_score, narrate, spoken
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.tells import as_told, outlook, tell
from wanderer.wasteland.gm.way_menu import (
    Prospect,
    cautious_way,
    check_name,
    other_options,
    way_options,
    way_prompt,
)


def choose_way(play: Play) -> Asks[None]:
    leg = play.state.here
    card = leg.card
    shown = [way for way in card.ways if way.id in leg.opened or not (way.opened_by or way.learned)]
    affordable = {way.id: way for way in shown if can_pay(play, way.cost)}
    options = [option for way in affordable.values() for option in way_options(play, way)]
    default = cautious_way(play, options)
    actions = scene_actions(play)
    sounds = card.sounding is not None and "sound" not in leg.done
    if card.sounding and sounds:
        who, tried = best_attempt(play, card.sounding.check)
        detail = f"{tell(play, tried.chance)} for {who.name}; opens a better way, or gives Disfavor"
        options.insert(0, Option("sound", spoken(play, card.sounding.do), detail, as_told(tried.chance)))
        default = "sound" if tried.chance >= 0.45 or default == "ignore" else default
    options += [Option(action.id, action.label, action.detail) for action in actions.values()]
    options += other_options(play)
    if default == "ignore" and card.kind == "trouble":
        default = "fight"

    def parse(line: str) -> str:
        if sounds and line.casefold() in ("score", "sound score"):
            if card.sounding and best_score(play, card.sounding.check) is None:
                raise Refused("Everyone would be at Disfavor, so it must be rolled.")
            return "score"
        return _read_idea(play, line, shown, options)

    answer = yield Question(
        "way",
        way_prompt(play, options),
        options,
        default,
        hint=_hint(play, [way for way in shown if way.id not in affordable], sounds) if play.prose else "",
        why="A quick way is hurried, or somebody else pays and remembers. A slow way costs the crew.",
        parse=parse,
        claims=lambda line: is_idea(card.ways, line),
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


def _hint(play: Play, too_dear: list[Way], sounds: bool) -> str:
    closed = [f"{spoken(play, way.do)}, at {cost_text(play, way.cost)}" for way in too_dear]
    hint = f"You cannot afford: {'; '.join(closed)}. " if closed else ""
    return hint + "Or type your own idea" + (", or score to sound them out with no roll." if sounds else ".")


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
        way, lead = ways[prospect.way_id], prospect.lead
    leg.way = way
    leg.plan = draw_up_plan(play, way, lead)
    if way.id == OWN_WAY and way.check and (leader := play.state.member(leg.plan[0].who)):
        other = "acuity medicine" if way.check.attribute == "vigor" else "vigor labor"
        text = f"I take that as {check_name(way.check)}. To correct it: {leader.name} {other}"
        play.say("proposal", text, "quiet")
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
    card = play.state.here.card
    # A Waypoint pays for its problem however it is solved.
    gain = card.ways[0].gain if card.kind == "waypoint" else None
    return Way(OWN_WAY, line, "", check=check, cost=cost if paid else None, gain=gain, hurried=not paid)


STEPS = (choose_way,)
