"""A Leg's decision: which way, if any."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.gm.camp.actions import scene_actions
from wanderer.wasteland.gm.costs import can_pay, cost_text
from wanderer.wasteland.gm.leg import ideas
from wanderer.wasteland.gm.leg.ideas import check_idea, follow, means_something, take_way
from wanderer.wasteland.gm.leg.stakes import as_afforded
from wanderer.wasteland.gm.leg.way_menu import (
    cautious_way,
    other_options,
    way_options,
    way_prompt,
)
from wanderer.wasteland.gm.odds_in_words import as_told, flat, tell
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import best_attempt, best_score, spoken
from wanderer.wasteland.state.campaign import Stage


def choose_way(stage: Stage) -> Asks[None]:
    leg = stage.state.this_leg
    card = leg.card
    shown = [
        as_afforded(stage, way)
        for way in card.ways
        if way.id in leg.opened or not (way.opened_by or way.learned)
    ]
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
        check_idea(stage, line, options)
        return f":{line}"

    answer = yield Question(
        "way",
        way_prompt(stage, options),
        options,
        default,
        hint=_hint(stage, [way for way in shown if way.id not in affordable], sounds) if stage.prose else "",
        why="A quick way is hurried, or somebody else pays and remembers. A slow way costs the crew.",
        parse=parse,
        facts=outlook(stage),
        hears=lambda line: means_something(stage, line),
    )
    if answer in actions:
        stage.then(*actions[answer].step)
        stage.then("choose_way")
    elif answer.startswith(":"):
        stage.then("try_idea", answer[1:])
    elif answer in ("look", "sound", "score", "fight", "ignore"):
        follow(stage, answer)
    else:
        prospect = next(option.facts for option in options if option.id == answer)
        take_way(stage, affordable[prospect.way_id], prospect.lead)


def _hint(stage: Stage, too_dear: list[Way], sounds: bool) -> str:
    closed = [f"{spoken(stage, way.do)}, at {cost_text(stage, way.cost)}" for way in too_dear]
    hint = f"You cannot afford: {'; '.join(closed)}. " if closed else ""
    hint += "Or look at something, ask, or type your own idea."
    sounding = stage.state.this_leg.card.sounding
    best = best_score(stage, sounding.check) if sounding and sounds else None
    if best and (score := best[1].score) is not None:
        hint += f" For 1, type score to {flat(score)}"
    return hint


STEPS: Steps = {"choose_way": choose_way, **ideas.STEPS}
