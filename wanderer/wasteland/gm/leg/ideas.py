"""An idea typed at a Leg's decision: which way it is, and who is to lead it."""

from collections.abc import Sequence

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import bracketed
from wanderer.story.reading.setting import Idea, Listed, Setting
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.costs import can_pay, cost_text
from wanderer.wasteland.gm.leg.lessons import teach
from wanderer.wasteland.gm.leg.own_words import own_way
from wanderer.wasteland.gm.leg.plan import OWN_WAY, draw_up_plan, lead_attempts
from wanderer.wasteland.gm.leg.plan_changes import give_job
from wanderer.wasteland.gm.leg.stakes import as_afforded
from wanderer.wasteland.gm.leg.way_menu import check_name, way_options
from wanderer.wasteland.gm.listening import named_actor, refuse_pace, setting_of
from wanderer.wasteland.gm.situation import best_attempt, narrate, spoken
from wanderer.wasteland.state.campaign import Stage

_FIGHT = ("Stand and fight", "attack them", "shoot them", "kill them all", "fight them off")
_IGNORE = (
    *("Let it go by", "walk away", "ignore it", "ignore them", "give up", "leave it", "leave them to it"),
    *("skip it", "skip this", "skip this one", "skip this Leg", "forget it", "pass it by", "leave it alone"),
)


def decision_setting(stage: Stage) -> Setting:
    leg = stage.state.this_leg
    card = leg.card
    also = [Listed("fight", _FIGHT, True) if card.kind == "trouble" else Listed("ignore", _IGNORE, True)]
    if card.sounding and "sound" not in leg.done:
        also.append(Listed("sound", (card.sounding.do, "sound them out"), exact=True))
    return setting_of(stage, also)


def check_idea(stage: Stage, line: str, options: Sequence[Option]) -> None:
    """Raise Refused, or an Aside, unless the line is an idea that the crew could act on."""
    from wanderer.story.reading.replies import hear

    refuse_pace(stage, line)
    offers(stage, hear(stage, decision_setting(stage), line, options))


def means_something(stage: Stage, line: str) -> bool:
    from wanderer.story.reading.replies import makes_sense

    return makes_sense(stage, decision_setting(stage), line)


def try_idea(stage: Stage, line: str) -> Asks[None]:
    from wanderer.story.reading.replies import NEVER_MIND, clarify

    try:
        answer, idea = yield from clarify(
            stage, decision_setting(stage), line, lambda idea: offers(stage, idea)
        )
    except Refused:
        # A command has since taken away what the idea needed.
        answer, idea = NEVER_MIND, Idea(line)
    act_on(stage, answer, idea)


def act_on(stage: Stage, answer: str, idea: Idea) -> None:
    leg = stage.state.this_leg
    way = (
        own_way(stage, idea)
        if answer == OWN_WAY
        else next((w for w in leg.card.ways if w.id == answer), None)
    )
    if way is None:
        follow(stage, answer)
        return
    if (way.opened_by or way.learned) and way.id not in leg.opened:
        text = f'"{idea.words}" That would work: {spoken(stage, way.do)}.'
        stage.say("idea", text, "good", words=idea.words)
        if way.learned and leg.card.sounding:
            # The way's own lines take it that the crew has been told the secret.
            sounding = leg.card.sounding
            narrate(
                stage, sounding.success, named_actor(stage, idea) or best_attempt(stage, sounding.check)[0]
            )
        leg.opened.append(way.id)
    elif idea.way == way.id:
        # Nothing else would show which way the words were taken for, or what it costs.
        shown = _offer(stage, way, idea)
        stage.say("taken", f"I take that as: {shown.label} {bracketed(shown.detail)}.", "quiet")
    take_way(stage, way, named_actor(stage, idea))


def follow(stage: Stage, answer: str) -> None:
    """Act on an answer to the decision that is not a way."""
    card = stage.state.this_leg.card
    if answer == "fight":
        stage.then("start_encounter", 0)
    elif answer == "ignore":
        if card.kind != "waypoint":
            narrate(stage, card.ignored)
            stage.then("close_leg", "nothing", "you let the Leg go by")
    else:
        if answer in ("sound", "score"):
            stage.then("sound_them_out", int(answer == "score"))
        elif answer == "look":
            stage.then("look_closer")
        stage.then("choose_way")


def take_way(stage: Stage, way: Way, actor: Character | None) -> None:
    leg = stage.state.this_leg
    leg.way = way = as_afforded(stage, way)
    leg.plan = draw_up_plan(stage, way, actor if way.check else None)
    if actor and not way.check and len(leg.plan) > 1:
        # With no Lead, the work of a way falls to the Guard.
        give_job(stage, actor, "guard")()
    if way.id == OWN_WAY and way.check and (leader := stage.state.member(leg.plan[0].who)):
        other = "acuity medicine" if way.check.attribute == "vigor" else "vigor labor"
        text = f"I take that as {check_name(way.check)}. To correct it: {leader.name} {other}"
        stage.say("proposal", text, "quiet")
    teach(stage, "jobs")
    stage.then("assign")


def offers(stage: Stage, idea: Idea) -> list[Option]:
    leg = stage.state.this_leg
    card, ways = leg.card, {way.id: way for way in leg.card.ways}
    others = {"fight": "Stand and fight", "ignore": "Let it go by"}
    others["sound"] = spoken(stage, card.sounding.do) if card.sounding else ""
    if idea.way in ways and ways[idea.way].wrongs and not ways[idea.way].opened_by:
        # Nobody is wronged on the strength of a likeness.
        idea.maybe, idea.faint, idea.way = [idea.way], True, ""
    if idea.way:
        if idea.way in others:
            return [Option(idea.way, others[idea.way])]
        return [_offer(stage, ways[idea.way], idea)]
    if card.kind == "trouble" and {"attack", "shoot"} & {*idea.deeds[:1]}:
        idea.maybe, idea.faint, idea.deeds = ["fight"], False, ()
    # A way that has yet to be learned of is not for the GM to suggest.
    idea.maybe = [id for id in idea.maybe if id in others or not ways[id].learned or id in leg.opened]
    idea.faint |= any(id in ways and ways[id].wrongs for id in idea.maybe[:1])
    options, refusal = [], None
    for way in (*idea.maybe, own_way(stage, idea)):
        try:
            if isinstance(way, str) and way in others:
                options.append(Option(way, others[way]))
            elif way:
                options.append(_offer(stage, ways[way] if isinstance(way, str) else way, idea))
        except Refused as error:
            refusal = refusal or error
    if not options and (refusal or not idea.thing):
        raise refusal or Refused("Nothing would come of that here. What else could you try?")
    idea.maybe = [id for id in idea.maybe if any(option.id == id for option in options)]
    return options


def _offer(stage: Stage, way: Way, idea: Idea) -> Option:
    way = as_afforded(stage, way)
    if not can_pay(stage, way.cost):
        raise Refused(f"That would work, but it takes {cost_text(stage, way.cost)}, which you do not have.")
    actor = named_actor(stage, idea)
    if way.check and not lead_attempts(stage, way, way.check, actor):
        raise Refused(f"{f'{actor.name} is not' if actor else 'Nobody is'} in a state to Lead that.")
    shown = way_options(stage, way, actor)[0]
    label = f"Your own way: {way.do}" if way.id == OWN_WAY else spoken(stage, way.do)
    # A burden's option is labelled with whoever would bear it.
    return Option(
        way.id, label, f"{shown.label}: {shown.detail}" if way.burden else shown.detail, shown.facts
    )


STEPS: Steps = {"try_idea": try_idea}
