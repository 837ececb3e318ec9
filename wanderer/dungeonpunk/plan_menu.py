"""The question that opens each round of a scene: its choices, its stakes, and what Enter takes."""

import re

from wanderer.dungeonpunk.cards import Choice, Foe
from wanderer.dungeonpunk.effects import cost_words, prize_words
from wanderer.dungeonpunk.heroes import Hero, named
from wanderer.dungeonpunk.ideas import check_idea, means_something
from wanderer.dungeonpunk.judgment import appeal, could_kill, dread, stakes
from wanderer.dungeonpunk.planning import LONGEST_ACT, Plan, Task
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.tricks import is_deadly, way_round_option
from wanderer.engine.errors import Refused
from wanderer.engine.questions import Option, Question
from wanderer.engine.words import capital, counted, listed

IDEA = ":idea:"
BOLDER, SAFER = "risk-more", "risk-less"
_PUSHES = re.compile(r"(.+?):? push(?:es)?(?: hard(?:er)?| (?:him|her|them)sel(?:f|ves))?", re.IGNORECASE)
_ASSISTS = re.compile(
    r"(.+?):? (?:(?:hangs?|stays?|stands?|holds?) back|(?:assists?|helps?)(?: (.+))?)", re.IGNORECASE
)


def plan_question(plan: Plan, ways: dict[str, Choice], looked: bool, trickster: Hero | None) -> Question:
    stage, scene, state = plan.stage, plan.scene, plan.stage.state
    danger, card, who = scene.danger, scene.card, stage.state.spokesman()
    options = [Option("go", "Go ahead")]
    if pushers := plan.pushers():
        costs = [f"{task.hero.name} +{task.hero.push_cost}" for task in pushers]
        room = min(task.hero.room - task.hero.push_cost for task in pushers)
        options.append(
            Option("push", "Go ahead, pushing", f"+1d each; Stress: {listed(costs)}", {"room": room})
        )
    if plan.deadly and len(Plan(stage, scene, plan.fighting).deadly) < len(plan.deadly):
        options.append(Option(SAFER, "Risk less", "a plan that stakes fewer lives"))
    elif plan.bolder:
        [first, *others] = plan.bolder
        assert first.act
        names = listed([task.hero.name for task in plan.bolder])
        acts = "stronger acts" if others else first.act.do
        options.append(Option(BOLDER, "Risk more", f"{acts} (could kill {names})"))
    options.append(Option("change", "Change who does what"))
    if plan.fighting:
        options.append(Option("outwit", "Try something other than steel"))
    elif danger and danger.foe:
        options.append(_fight_option(plan, danger.foe))
    actors = {id: trickster if trickster and way is card.trick else who for id, way in ways.items()}
    options += [way_round_option(stage, way, actors[id]) for id, way in ways.items()]
    if not looked and not scene.surprised and (card.facts or card.wants):
        options.append(Option("look", "Look closer"))
    if not danger:
        options.append(Option("leave", "Leave it alone"))
    elif scene.round > 1:
        options.append(Option("flee", "Give it up", f"costs {cost_words(state, danger.toll, who)}"))
    peril = plan.peril()
    best = _best(plan, ways, peril)
    facts = {"danger": bool(danger), "peril": peril, "stakes": stakes(state) if danger else 0, "best": best}
    default = _safest(plan, [best, *(option.id for option in options)], ways, actors)

    def parse(line: str) -> str:
        if line in (BOLDER, SAFER):
            return line
        if short := shorthand(plan, line):
            return short
        if line.casefold() in ("look", "look closer"):
            if scene.surprised:
                raise Refused("There is no time to look until you have weathered this round.")
            if looked:
                return "look"
        if line.casefold() in ("flee", "give up", "give it up", "run") and danger:
            if scene.round == 1:
                raise Refused("You are in it now. After this round you may give it up.")
            return "flee"
        check_idea(plan, line, options)
        return IDEA + line

    return Question(
        "plan",
        _plan_prompt(plan),
        options,
        default,
        plan.rows(),
        "Or look at something, ask, or type an idea, a name or push NAME.",
        "Each act is a Struggle. Taking its aim gives 2 Headway on a success and 1 on a twist.",
        parse,
        words=[hero.name for hero in plan.heroes],
        facts=facts,
        hears=lambda line: means_something(stage, line),
    )


def _best(plan: Plan, ways: dict[str, Choice], peril: float) -> str:
    """What the GM would do, were a life worth only its price."""
    state, scene = plan.stage.state, plan.scene
    if scene.card.trick and scene.card.trick.id in ways:
        return scene.card.trick.id
    if not scene.danger or scene.round == 1:
        return "go"
    costs = {} if plan.hopeless() else {"go": peril}
    costs |= {"flee": stakes(state)} | {
        id: dread(state, way.loss, state.spokesman()) for id, way in ways.items()
    }
    return min(costs, key=costs.__getitem__)


def _safest(plan: Plan, ids: list[str], ways: dict[str, Choice], actors: dict[str, Hero]) -> str:
    """The first of `ids` that could kill nobody. Failing that, fewer lives at stake, or else the first."""
    state, scene = plan.stage.state, plan.scene

    def harmless(id: str) -> bool:
        if id in ways:
            return not is_deadly(state, ways[id], actors[id])
        if id in (SAFER, "outwit"):
            return not Plan(plan.stage, scene, plan.fighting and id == SAFER).deadly
        if id == "flee" and scene.danger:
            return not could_kill(state, scene.danger.toll, state.spokesman())
        return id == "leave" or (id == "go" and not plan.deadly)

    return next(filter(harmless, ids), SAFER if SAFER in ids and ids[0] == "go" else ids[0])


def _fight_option(plan: Plan, foe: Foe) -> Option:
    """Its `edge` is what fighting should gain over the plan in hand, spoils and all."""
    stage, state = plan.stage, plan.stage.state
    fight = Plan(stage, plan.scene, True, bold=True)
    rounds, cost = fight.forecast()
    in_reach = rounds <= gm(stage.library).rounds - plan.scene.round + 1
    length = f"about {counted(round(rounds), 'round')}" if in_reach else "more than you can likely beat"
    spoils = f"; spoils: {prize_words(stage, foe.spoils)}" if foe.spoils else ""
    frailest = min(fight.heroes, key=lambda hero: hero.hp + hero.armor)
    deals = cost_words(state, fight.blow(frailest).risk, frailest)
    terms = f"{plan.scene.foe_hp} HP ({length}), deals {deals}{spoils}"
    # Outside a fight the party can leave its worst acts alone, so that half the forecast is nearer the mark.
    edge = appeal(state, foe.spoils, state.spokesman()) + plan.forecast()[1] / 2 - cost
    return Option("fight", f"Fight {foe.name}", terms, {"in_reach": in_reach, "edge": edge})


def _plan_prompt(plan: Plan) -> str:
    scene = plan.scene
    if not scene.danger:
        return "Who tries what?"
    rounds = gm(plan.stage.library).rounds
    when = "Last round. " if scene.round == rounds else f"Round {scene.round} of {rounds}. "
    state = plan.stage.state
    toll = f"Losing costs {cost_words(state, scene.danger.toll, state.spokesman())}."
    if plan.fighting and scene.danger.foe:
        return f"{when}{capital(scene.danger.foe.name)} can take {scene.foe_hp} HP more. {toll} Who fights?"
    more = " more" if scene.headway else ""
    return f"{when}It takes {scene.needed - scene.headway}{more} Headway to overcome. {toll} Who risks what?"


def shorthand(plan: Plan, line: str) -> str:
    """Read `NAME`, `push NAME`, `NAME assists` or `NAME: words` as `:verb:place:words`, or return nothing."""
    names = [hero.name for hero in plan.heroes]
    verb, typed, words = "task", line, ""
    if line.casefold().startswith("push "):
        verb, typed = "push", line[5:]
    elif (pushes := _PUSHES.fullmatch(line)) and _all_heroes(plan, pushes):
        verb, typed = "push", pushes[1]
    elif (assists := _ASSISTS.fullmatch(line)) and _all_heroes(plan, assists):
        verb, typed, words = "assist", assists[1], str(_place_of(plan, assists[2])) if assists[2] else ""
    elif ":" in line and line not in names:
        verb, (typed, _, words) = "own", line.partition(":")
    if (place := _place_of(plan, typed)) is None:
        return ""
    task = plan.tasks[place]
    if verb == "assist":
        _check_assist(plan, task, plan.tasks[int(words)] if words else None)
    if verb == "push" and not (task.act and task.hero.can_strain):
        raise Refused(
            f"{task.hero.name} {'is encumbered' if task.act else 'is not rolling'}, so cannot push."
        )
    if verb == "own" and (plan.fighting or not task.act or not 0 < len(words.strip()) <= LONGEST_ACT):
        raise Refused(
            f"Your words, up to {LONGEST_ACT} characters, can replace an act, but not an attack or an assist."
        )
    return f":{verb}:{place}:{words.strip()}"


def _place_of(plan: Plan, typed: str) -> int | None:
    try:
        return [hero.name for hero in plan.heroes].index(named(typed, plan.heroes).name)
    except Refused:
        return None


def _all_heroes(plan: Plan, match: re.Match[str]) -> bool:
    return all(_place_of(plan, typed) is not None for typed in match.groups() if typed)


def _check_assist(plan: Plan, task: Task, helped: Task | None) -> None:
    if plan.scene.surprised:
        raise Refused("Caught unawares, nobody can hang back until you have weathered this round.")
    if not plan.may_hang_back(task):
        raise Refused(f"Nobody but {task.hero.name} is acting, and somebody must.")
    if helped and (helped is task or not helped.act):
        raise Refused(f"{task.hero.name} can only assist somebody else who is acting.")
