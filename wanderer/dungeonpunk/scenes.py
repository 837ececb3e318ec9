"""A Danger or a Discovery, from the card being turned to the party walking on."""

from functools import partial

from wanderer.dungeonpunk.cards import Choice, Danger, Discovery, Encounter
from wanderer.dungeonpunk.decks import deal
from wanderer.dungeonpunk.effects import (
    narrate,
    receive,
    roll_loss,
    spoken,
    suffer,
    take_choice,
)
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.ideas import OWN, named_hero, settle_idea, take_part, wants_of
from wanderer.dungeonpunk.packs import choose_hero
from wanderer.dungeonpunk.plan_menu import BOLDER, IDEA, SAFER, plan_question, shorthand
from wanderer.dungeonpunk.planning import Plan, change_task, hang_back, improvise
from wanderer.dungeonpunk.pools import settle, throw
from wanderer.dungeonpunk.settings import by_expedition, gm
from wanderer.dungeonpunk.state import REMEMBERED, Scene, Stage, Struggle
from wanderer.dungeonpunk.tricks import fittest, risk_trick
from wanderer.dungeonpunk.views import tally
from wanderer.engine.questions import Asks
from wanderer.story.reading.records import AROUND

# A foe's HP is given for a party of this size.
_USUAL_PARTY = 3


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
    trickster = fittest(stage, trick) if trick and scene.trick_known and not scene.trick_spent else None
    while True:
        ways = plan.ways_round(trickster is not None)
        answer, idea = (yield plan_question(plan, ways, looked, trickster)), None
        if answer.startswith(IDEA):
            answer, idea = yield from settle_idea(plan, answer.removeprefix(IDEA), partial(shorthand, plan))
        if answer in ("go", "push"):
            for task in plan.pushers() if answer == "push" else ():
                task.push = True
            yield from _roll(plan)
            scene.trick_known = trickster is not None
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
        elif answer in (BOLDER, SAFER):
            plan = Plan(stage, scene, plan.fighting, bold=answer == BOLDER)
        elif answer in ("fight", "outwit"):
            plan = plan if idea and plan.fighting else Plan(stage, scene, answer == "fight", plan.bold)
            if idea:
                yield from take_part(plan, OWN, idea)
        elif not idea:
            yield from _change(plan, answer)
        elif answer == OWN or answer.startswith("act-"):
            plan = Plan(stage, scene, False, plan.bold) if plan.fighting else plan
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
    """What anybody would see. The facts and wants would give the trick away, so they must be asked for."""
    if card.trick and AROUND in card.looks:
        return f"{card.looks[AROUND]}\nName a thing to look at it, or ask a question."
    return "\n".join([*wants_of(card), " ".join(card.facts)]).strip()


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
    elif verb == "assist":
        yield from hang_back(plan, task, plan.heroes[int(words)] if words else None)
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
