"""A Danger or a Discovery, from the card being turned to the party walking on."""

from wanderer.dungeonpunk.cards import Choice, Danger, Discovery, Encounter, Foe
from wanderer.dungeonpunk.decks import deal
from wanderer.dungeonpunk.effects import (
    gain_words,
    loss_words,
    narrate,
    receive,
    roll_loss,
    spoken,
    suffer,
    take_choice,
)
from wanderer.dungeonpunk.heroes import Hero, named
from wanderer.dungeonpunk.ideas import OWN, check_idea, means_something, named_hero, settle_idea, take_part
from wanderer.dungeonpunk.judgment import appeal, dread, stakes
from wanderer.dungeonpunk.packs import choose_hero
from wanderer.dungeonpunk.planning import LONGEST_ACT, Plan, change_task, improvise
from wanderer.dungeonpunk.pools import settle, throw
from wanderer.dungeonpunk.state import REMEMBERED, Scene, Stage, Struggle
from wanderer.dungeonpunk.terms import by_expedition, gm
from wanderer.dungeonpunk.tricks import fittest, risk_trick, way_round_option
from wanderer.dungeonpunk.views import tally
from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital, counted, listed

# A foe's HP is given for a party of this size.
_USUAL_PARTY = 3
_IDEA = ":idea:"


def open_scene(stage: Stage, kind: str) -> None:
    """`kind` is `discovery`, `danger`, or `unawares` for a Danger that no Progress lies behind."""
    state = stage.state
    if kind == "discovery":
        scene = Scene(discovery=deal(stage, Discovery))
    else:
        danger, size = deal(stage, Danger), max(1, len(state.standing))
        rules = gm(stage.library)
        needed = rules.headway[size - 1] + by_expedition(rules.extra_headway, state.number)
        scene = Scene(danger, unawares=kind == "unawares", needed=needed)
        if danger.foe:
            scene.foe_hp = max(1, round(danger.foe.hp * size / _USUAL_PARTY))
    state.trip.scene, card = scene, scene.card
    shown = "danger" if scene.danger else "discovery"
    stage.say("scene", spoken(state, card.situation), "story", title=card.title, card=card.id, kind=shown)
    if scene.unawares:
        why = "A failed Journey roll brings a Danger unawares, and overcoming it makes no Progress."
        stage.say(
            "unawares",
            "Caught unawares: everyone acts, at -1d this round, and misfortunes are worse.",
            "bad",
            why,
        )
    stage.then("plan")


def plan_round(stage: Stage) -> Asks[None]:
    state = stage.state
    scene = state.trip.scene
    assert scene
    if scene.overruled or not state.standing:
        stage.then("close_scene", "won" if scene.overruled == "overcome" else "lost")
        return
    plan, trick, looked = Plan(stage, scene, scene.fighting), scene.card.trick, False
    # Whoever is to try the trick, once it has been thought of.
    trickster: Hero | None = None
    while True:
        ways = plan.ways_round(trickster is not None)
        answer, idea = (yield _plan_question(plan, ways, looked, trickster)), None
        if answer.startswith(_IDEA):
            answer, idea = yield from settle_idea(plan, answer.removeprefix(_IDEA))
        if answer in ("go", "push"):
            for task in plan.pushers() if answer == "push" else ():
                task.push = True
            yield from _roll(plan)
            return
        if answer in ("flee", "leave"):
            stage.then("close_scene", "lost")
            return
        if idea and trick and answer == trick.id:
            trickster = named_hero(plan, idea) or fittest(stage, trick)
            stage.say("trick", f"That could work. {spoken(state, trick.do)}.", "good")
        elif answer in ways:
            actor = trickster if ways[answer] is trick else idea and named_hero(plan, idea)
            yield from _go_round(stage, scene, ways[answer], actor or state.spokesman())
            return
        elif answer == "look":
            looked = True
            stage.say("look", spoken(state, _closer_look(scene.card)), "story")
        elif answer in ("fight", "outwit"):
            plan = plan if idea and plan.fighting else Plan(stage, scene, answer == "fight")
            if idea:
                yield from take_part(plan, OWN, idea)
        elif not idea:
            yield from _change(plan, answer)
        elif answer == OWN or answer.startswith("act-"):
            plan = Plan(stage, scene, False) if plan.fighting else plan
            yield from take_part(plan, answer, idea)


def _go_round(stage: Stage, scene: Scene, choice: Choice, hero: Hero) -> Asks[None]:
    if not choice.risk:
        yield from take_choice(stage, choice, hero)
    elif not (yield from risk_trick(stage, choice, hero)):
        scene.trick_spent = True
        stage.say("trick", "That will not work now.", "bad")
        stage.then("plan")
        return
    stage.then("close_scene", "avoided")


def _closer_look(card: Encounter) -> str:
    wants = [f"Wanted by {who}: {what}" for who, what in card.wants.items()]
    return "\n".join([*wants, " ".join(card.facts)]).strip()


def _plan_question(plan: Plan, ways: dict[str, Choice], looked: bool, trickster: Hero | None) -> Question:
    stage, scene, state = plan.stage, plan.scene, plan.stage.state
    danger, card, who = scene.danger, scene.card, stage.state.spokesman()
    options = [Option("go", "Go ahead")]
    if pushers := plan.pushers():
        costs = [f"{task.hero.name} +{task.hero.push_cost}" for task in pushers]
        room = min(task.hero.room - task.hero.push_cost for task in pushers)
        options.append(
            Option("push", "Go ahead, pushing", f"+1d each; Stress: {listed(costs)}", {"room": room})
        )
    options.append(Option("change", "Change who does what"))
    if plan.fighting:
        options.append(Option("outwit", "Try something other than steel"))
    elif danger and danger.foe:
        options.append(_fight_option(plan, danger.foe))
    options += [
        way_round_option(stage, way, trickster if trickster and way is card.trick else who)
        for way in ways.values()
    ]
    if not looked and not scene.surprised and (card.facts or card.wants):
        options.append(Option("look", "Look closer"))
    if not danger:
        options.append(Option("leave", "Leave it alone"))
    elif scene.round > 1:
        options.append(Option("flee", "Give it up", f"costs {loss_words(danger.toll)}"))
    facts = {"danger": bool(danger), "peril": plan.peril(), "stakes": stakes(state) if danger else 0}
    default = "go"
    if danger and scene.round > 1:
        ways_out = {"flee": facts["stakes"]}
        ways_out = ways_out if plan.hopeless() else {"go": facts["peril"], **ways_out}
        ways_out |= {id: dread(state, way.loss, who) for id, way in ways.items()}
        default = min(ways_out, key=ways_out.__getitem__)
    if card.trick and card.trick.id in ways:
        default = card.trick.id

    def parse(line: str) -> str:
        if short := _shorthand(plan, line):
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
        return _IDEA + line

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


def _fight_option(plan: Plan, foe: Foe) -> Option:
    """Its `edge` is what fighting should gain over the plan in hand, spoils and all."""
    stage, state = plan.stage, plan.stage.state
    fight = Plan(stage, plan.scene, True)
    rounds, cost = fight.forecast()
    in_reach = rounds <= gm(stage.library).rounds - plan.scene.round + 1
    length = f"about {counted(round(rounds), 'round')}" if in_reach else "more than you can likely beat"
    spoils = f"; spoils: {gain_words(foe.spoils, stage.library)}" if foe.spoils else ""
    terms = (
        f"{plan.scene.foe_hp} HP ({length}), deals {loss_words(fight.blow(state.spokesman()).risk)}{spoils}"
    )
    # Outside a fight the party can leave its worst acts alone, so that half the forecast is nearer the mark.
    edge = appeal(state, foe.spoils, state.spokesman()) + plan.forecast()[1] / 2 - cost
    return Option("fight", f"Fight {foe.name}", terms, {"in_reach": in_reach, "edge": edge})


def _plan_prompt(plan: Plan) -> str:
    scene = plan.scene
    if not scene.danger:
        return "Who tries what?"
    rounds = gm(plan.stage.library).rounds
    when = "Last round. " if scene.round == rounds else f"Round {scene.round} of {rounds}. "
    if plan.fighting and scene.danger.foe:
        return f"{when}{capital(scene.danger.foe.name)} can take {scene.foe_hp} HP more. Who fights?"
    more = " more" if scene.headway else ""
    return f"{when}It takes {scene.needed - scene.headway}{more} Headway to overcome. Who risks what?"


def _shorthand(plan: Plan, line: str) -> str:
    """Read `NAME`, `push NAME` or `NAME: words` as `:verb:place:words`, or return nothing."""
    names = [hero.name for hero in plan.heroes]
    verb, typed, words = "task", line, ""
    if line.casefold().startswith("push "):
        verb, typed = "push", line[5:]
    elif ":" in line and line not in names:
        verb, (typed, _, words) = "own", line.partition(":")
    try:
        place = names.index(named(typed, plan.heroes).name)
    except Refused:
        return ""
    task = plan.tasks[place]
    if verb == "push" and not (task.act and task.hero.can_strain):
        raise Refused(
            f"{task.hero.name} {'is encumbered' if task.act else 'is not rolling'}, so cannot push."
        )
    if verb == "own" and (plan.fighting or not task.act or not 0 < len(words.strip()) <= LONGEST_ACT):
        raise Refused(
            f"Your words, up to {LONGEST_ACT} characters, can replace an act, but not an attack or an assist."
        )
    return f":{verb}:{place}:{words.strip()}"


def _change(plan: Plan, answer: str) -> Asks[None]:
    if answer == "change":
        doing = [row[1] for row in plan.rows()]
        hero = yield from choose_hero("whose_task", "Whose part?", plan.heroes, doing)
        yield from change_task(plan, next(task for task in plan.tasks if task.hero is hero))
        return
    _, verb, place, words = answer.split(":", 3)
    task = plan.tasks[int(place)]
    if verb == "push":
        task.push = not task.push
    elif verb == "own":
        yield from improvise(plan, task, words)
    else:
        yield from change_task(plan, task)


def _roll(plan: Plan) -> Asks[None]:
    stage, scene, state = plan.stage, plan.scene, plan.stage.state
    rolls = []
    for task in plan.acting:
        assert task.act
        pool = plan.pool(task)
        faces = yield from throw(stage, pool, f"struggle {state.place(task.hero)}", task.act.stat.upper())
        rolls.append((task, task.act, pool, faces, plan.kit(task)))
    scene.fighting = plan.fighting
    for task, act, pool, faces, kit in rolls:
        outcome = settle(stage, pool, faces, act.do)
        scene.struggles.append(Struggle(state.place(task.hero), act, outcome, task.place))
        if kit:
            task.hero.use_up(kit)
    stage.then("halves")


def end_round(stage: Stage) -> None:
    scene = stage.state.trip.scene
    assert scene
    scene.struggles, scene.chosen = [], False
    if not scene.danger or scene.overcome or scene.overruled == "overcome":
        stage.then("close_scene", "won")
    elif scene.round >= gm(stage.library).rounds or not stage.state.standing or scene.overruled:
        stage.then("close_scene", "lost")
    else:
        scene.round += 1
        if scene.round == 2 and not scene.fighting:
            narrate(stage, scene.danger.worse)
            if not scene.unawares:
                stage.say("worse", "From here on every misfortune is worse.", "quiet")
        stage.then("plan")


def close_scene(stage: Stage, how: str) -> Asks[None]:
    """`how` is `won`, `lost`, or `avoided` when a price or a trick has already told the ending."""
    state, trip = stage.state, stage.state.trip
    scene, who = trip.scene, state.spokesman()
    assert scene
    danger = scene.danger if state.living and scene.overruled != "skip" else None
    if danger and how == "lost":
        blows = yield from roll_loss(stage, danger.toll, who, "toll")
        narrate(stage, danger.lost)
        why = "The party gave it up, fell, or ran out of rounds."
        stage.say("danger", "The Danger has the better of you.", "bad", why, overcome=False)
        suffer(stage, danger.toll, who, blows)
    elif danger:
        foe = danger.foe if scene.foe_beaten else None
        if how == "won":
            narrate(stage, foe.beaten if foe else danger.won)
        why = "The foe is at 0 HP." if foe else f"Headway {scene.headway} of {scene.needed}."
        stage.say("danger", "The Danger is overcome.", "good", why if how == "won" else "", overcome=True)
        if foe and foe.spoils:
            receive(stage, foe.spoils, who)
        if not scene.unawares:
            stage.then("advance", 1)
    result = "" if not danger else ", lost" if how == "lost" else ", overcome"
    trip.trail = [*trip.trail, f"Day {trip.day}: {scene.card.title}{result}"][-2 * REMEMBERED :]
    stage.then("leave_scene")


def leave_scene(stage: Stage) -> None:
    stage.state.trip.scene = None
    tally(stage)
