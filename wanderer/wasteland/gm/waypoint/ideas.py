"""A line typed inside a Waypoint: an errand in other words, an idea about their problem, or a crime."""

from collections.abc import Sequence

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option
from wanderer.story.reading.setting import Idea, Listed, Setting
from wanderer.wasteland.gm.leg import ideas as leg_ideas
from wanderer.wasteland.gm.leg.plan import OWN_WAY
from wanderer.wasteland.gm.listening import named_actor, setting_of
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.gm.waypoint.crimes import CRIME, commit_crime, crime_option
from wanderer.wasteland.state.campaign import Stage

# A card's ways may have the ids of the menu's own options.
_ERRAND = "go-"
_ERRANDS = {
    "bed": ("get a room for the night", "find a bed", "sleep at the inn", "stay the night", "rest here"),
    "food": ("buy food", "buy supplies", "stock up on stores", "get something to eat"),
    "treat": ("see the doctor", "find a healer", "get our wounds treated", "get patched up"),
    "mend": ("repair our gear", "get our equipment fixed"),
    "trade": ("go to the market", "go shopping", "buy gear", "sell our salvage", "trade", "buy a weapon"),
    "problem": ("help them", "offer to help", "help with their problem", "take the job"),
    "leave": ("leave town", "move on", "hit the road", "head out", "keep going", "go on our way"),
}


def check_idea(stage: Stage, options: Sequence[Option], line: str) -> None:
    """Raises Refused, or an Aside, unless the crew could act on it here."""
    from wanderer.story.reading.replies import hear

    _offers(stage, options, hear(stage, _setting(stage), line, options))


def is_about_problem(stage: Stage, line: str) -> bool:
    from wanderer.story.reading.reader import read

    idea = read(line, _setting(stage), stage.library)
    meant = (idea.way or next(iter(idea.maybe), "")) if isinstance(idea, Idea) else ""
    return any(way.id == meant for way in stage.state.this_leg.card.ways)


def means_something(stage: Stage, line: str) -> bool:
    from wanderer.story.reading.replies import makes_sense

    return makes_sense(stage, _setting(stage), line)


def try_idea(stage: Stage, options: Sequence[Option], line: str) -> Asks[str]:
    """The menu's option that the line comes to. Anything else is acted on here, and gives nothing."""
    from wanderer.story.reading.replies import NEVER_MIND, clarify

    answer, idea = yield from clarify(
        stage, _setting(stage), line, lambda idea: _offers(stage, options, idea)
    )
    if answer.startswith(_ERRAND) and answer.removeprefix(_ERRAND) in (*_ERRANDS, "request"):
        return answer.removeprefix(_ERRAND)
    if answer == CRIME:
        yield from commit_crime(stage, idea, named_actor(stage, idea))
    elif answer != NEVER_MIND:
        stage.state.this_leg.done.append("problem")
        leg_ideas.act_on(stage, answer, idea)
        stage.then("earn_standing")
    return ""


def _setting(stage: Stage) -> Setting:
    refusal = stage.state.this_leg.card.refusal
    errands = _ERRANDS | ({"request": (spoken(stage, refusal.do),)} if refusal else {})
    return setting_of(stage, [Listed(_ERRAND + id, wordings) for id, wordings in errands.items()])


def _offers(stage: Stage, options: Sequence[Option], idea: Idea) -> list[Option]:
    menu = {_ERRAND + o.id: Option(_ERRAND + o.id, o.label, o.detail, o.facts) for o in options}
    meant = [idea.way] if idea.way else [*idea.maybe]
    ways = [id for id in meant if any(way.id == id for way in stage.state.this_leg.card.ways)]
    if idea.wrong and not idea.way and not ways:
        idea.maybe = []
        return [crime_option(stage, idea, named_actor(stage, idea))]
    offered = [menu[id] for id in meant if id in menu]
    if f"{_ERRAND}problem" in menu and (ways or not meant):
        # In a town, not everything that is done is meant to solve its problem, so the GM asks.
        idea.maybe, idea.earnest = ways, False
        for option in leg_ideas.offers(stage, idea):
            if option.id == OWN_WAY:
                option.label = f"Take on their problem this way: {idea.words}"
            offered.append(option)
        meant = [id for id in meant if id not in ways or id in idea.maybe]
    elif not offered:
        if meant:
            raise Refused("That is over and done with." if ways else "That is not to be had here just now.")
        raise Refused(stage.phrase("#heard_in_town#", idea.words))
    idea.maybe = [id for id in meant if any(option.id == id for option in offered)]
    return sorted(offered, key=lambda option: [*meant, option.id].index(option.id))
