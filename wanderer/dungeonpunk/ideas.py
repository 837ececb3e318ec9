"""A line typed during a scene: the card as the reader needs it, and what an idea can be taken for."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Act, Choice, Encounter
from wanderer.dungeonpunk.effects import affordable, choice_option, spoken
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.planning import LONGEST_ACT, Plan, Task, act_option, improvise
from wanderer.dungeonpunk.state import Campaign, Scene, Stage
from wanderer.dungeonpunk.terms import Stat
from wanderer.engine.errors import Refused
from wanderer.engine.library import Record
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital, map_text
from wanderer.story.reading.setting import Hidden, Idea, Listed, Setting
from wanderer.story.reading.words import root

OWN = "own"
_ORDER = "="
_GIVING_UP = ("run away", "retreat", "turn back", "walk away", "leave it", "get out of here", "give up")


class Approach(Record, frozen=True):
    """The classes of deeds that call on a stat."""

    id: Stat
    deeds: tuple[str, ...]
    # These settle it, whatever the verb.
    words: tuple[str, ...] = ()


def wants_of(card: Encounter) -> list[str]:
    def many(who: str) -> bool:
        return who.endswith("s") and not who.endswith(("ss", "us", "is"))

    return [f"{capital(who)} {'want' if many(who) else 'wants'} {what}" for who, what in card.wants.items()]


def setting_of(stage: Stage) -> Setting:
    state = stage.state
    scene = state.trip.scene
    assert scene
    card, danger, trick = scene.card, scene.danger, scene.card.trick
    listed = [Listed(f"act-{place + 1}", (act.do, *act.like)) for place, act in enumerate(card.acts)]
    if danger and danger.price:
        listed.append(Listed(danger.price.id, (danger.price.do, *danger.price.like)))
    listed.append(Listed(_way_out(scene), _GIVING_UP, exact=True))
    names = [hero.name for hero in state.standing]
    setting = Setting(
        card.situation,
        (*card.facts, *wants_of(card)),
        card.looks,
        card.asks,
        crew=[*names, *(old for hero in state.standing for old in hero.former_names if old not in names)],
        gear=[gear.item.name for hero in state.standing for gear in hero.gear],
        listed=tuple(listed),
        hidden=[Hidden(trick.id, trick.opened_by, trick.doing)] if trick else [],
        magic=True,
    )
    return map_text(setting, lambda text: spoken(state, text))


def overhear(stage: Stage, line: str) -> None:
    """Looking and asking are free at any question of a scene, and wherever else a card has been read out."""
    from wanderer.story.reading import replies

    state = stage.state
    if state.expedition and state.trip.scene:
        replies.overhear(stage, setting_of(stage), line)
    elif state.expedition and (told := _last_told(state)):
        replies.overhear(stage, Setting(told, crew=[hero.name for hero in state.standing], magic=True), line)


def _last_told(state: Campaign) -> str:
    trip = state.trip
    if trip.hardship and trip.struck is not None:
        return spoken(state, trip.hardship.situation, state.heroes[trip.struck])
    if trip.progress >= trip.needed:
        return spoken(state, trip.destination.arrival)
    return "" if trip.under_way else spoken(state, trip.destination.situation)


def check_idea(plan: Plan, line: str, options: Sequence[Option]) -> None:
    """Raise Refused, or an Aside, unless the line is an idea that the party could act on."""
    from wanderer.story.reading.replies import hear

    _offers(plan, hear(plan.stage, setting_of(plan.stage), line, options))


def means_something(stage: Stage, line: str) -> bool:
    from wanderer.story.reading.replies import makes_sense

    return makes_sense(stage, setting_of(stage), line)


def settle_idea(plan: Plan, line: str, orders: Callable[[str], str]) -> Asks[tuple[str, Idea | None]]:
    """The id of what the idea turns out to be: an act, the price, the trick, `fight` or OWN.

    A line that `orders` can read, such as `push tansy`, drops the idea and is the answer.
    """
    from wanderer.story.reading.replies import clarify

    def or_orders(question: Question) -> Question:
        def parse(line: str) -> str:
            assert question.parse
            return _ORDER + order if (order := orders(line)) else question.parse(line)

        return replace(question, parse=parse)

    asking = clarify(plan.stage, setting_of(plan.stage), line, lambda idea: _offers(plan, idea))
    try:
        question = next(asking)
        while not (answer := (yield or_orders(question))).startswith(_ORDER):
            question = asking.send(answer)
    except StopIteration as settled:
        found: tuple[str, Idea] = settled.value
        return found
    return answer.removeprefix(_ORDER), None


def named_hero(plan: Plan, idea: Idea) -> Hero | None:
    now = [hero for hero in plan.heroes if hero.name == idea.who]
    return next(iter(now or [hero for hero in plan.heroes if idea.who in hero.former_names]), None)


def take_part(plan: Plan, answer: str, idea: Idea) -> Asks[None]:
    """Put an act, or the player's own words, into the plan."""
    if answer != OWN:
        place = int(answer.removeprefix("act-")) - 1
        act = plan.open_acts()[place]
        task = _task_for(plan, idea, act.stat, place)
        plan.stage.say("proposal", f"{task.hero.name}'s part: {act.do}.", "quiet", way=answer)
        plan.assign(task, place)
        return
    task = _task_for(plan, idea, proposed_stat(plan.stage, idea))
    # The plan already shows the name beside the act.
    words = idea.words.removeprefix(f"{task.hero.name} ")
    if plan.fighting:
        task.act = replace(plan.blow(task.hero), do=capital(words))
        return
    if not task.act:
        plan.assign(task, plan.mildest_act(task.hero))
    yield from improvise(plan, task, words, proposed_stat(plan.stage, idea))


def proposed_stat(stage: Stage, idea: Idea) -> Stat | None:
    approaches = stage.library.entries("dungeonpunk/approaches", Approach).values()
    if named := next((one.id for one in approaches if {*map(root, one.words)} & {*idea.roots}), None):
        return named
    return next((one.id for deed in idea.deeds for one in approaches if deed in one.deeds), None)


def is_blow(idea: Idea) -> bool:
    return bool({"attack", "shoot"} & {*idea.deeds[:1]})


def _task_for(plan: Plan, idea: Idea, stat: Stat | None, place: int | None = None) -> Task:
    """That of whoever is named, or has the act already, or else of whoever is best at it."""
    hero = named_hero(plan, idea)

    def fitness(task: Task) -> tuple[bool, bool, bool, int]:
        holds = place is not None and task.place == place
        return task.hero is hero, holds, not task.improvised, task.hero.stats[stat] if stat else 0

    return max(plan.tasks, key=fitness)


def _offers(plan: Plan, idea: Idea) -> list[Option]:
    scene = plan.scene
    danger, trick = scene.danger, scene.card.trick
    if trick and idea.way == trick.id:
        if scene.trick_spent:
            raise Refused("That has been tried, and will not work now.")
        return [_without_a_roll(plan, trick)]
    if danger and danger.price and idea.way == danger.price.id:
        if plan.fighting or scene.fighting:
            raise Refused("It is too late for that, now that it has come to blows.")
        return [_without_a_roll(plan, danger.price)]
    if idea.way == _way_out(scene):
        if danger and scene.round == 1:
            raise Refused("You are in it now. After this round you may give it up.")
        return [Option(idea.way, "Give it up")]
    acts: dict[str, Act] = {f"act-{place + 1}": act for place, act in plan.open_acts().items()}
    if idea.way and idea.way not in acts:
        raise Refused("That has been done already.")
    options = []
    for id in [idea.way] if idea.way else idea.maybe:
        if id in acts:
            options.append(act_option(plan, id, Task(_task_for(plan, idea, acts[id].stat).hero, acts[id])))
        elif danger and danger.price and id == danger.price.id and id in plan.ways_round(opened=False):
            options.append(choice_option(plan.stage, danger.price))
    idea.maybe = [option.id for option in options]
    if idea.way or not idea.deeds:
        return options
    if len(idea.words) > LONGEST_ACT:
        if options:
            return options
        raise Refused(f"Say it in {LONGEST_ACT} characters or fewer.")
    idea.wrong = None
    if danger and danger.foe and is_blow(idea):
        idea.earnest = True
        return [Option("fight", f"Fight {danger.foe.name}"), *options]
    return [*options, Option(OWN, f"Your own way: {idea.words}", "in place of an act, at -1d")]


def _way_out(scene: Scene) -> str:
    return "flee" if scene.danger else "leave"


def _without_a_roll(plan: Plan, choice: Choice) -> Option:
    if plan.scene.surprised:
        raise Refused("That might work, but there is no time for it until you have weathered this round.")
    if not affordable(plan.stage.state, choice.loss):
        raise Refused("That would work, but the party does not have what it would cost.")
    return choice_option(plan.stage, choice)
