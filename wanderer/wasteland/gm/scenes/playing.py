"""Playing a scene: a few sentences, one choice, and at most one roll."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.events import Event
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.cards.scene import SEEKER, Choice, Scene
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, gain_text, grant, pay
from wanderer.wasteland.gm.crew.bonds import move_bonds, moves_text
from wanderer.wasteland.gm.crew.casting import keep_parts
from wanderer.wasteland.gm.deeds import record_outcome
from wanderer.wasteland.gm.director import Casting
from wanderer.wasteland.gm.journey.pursuits import add_to_tally
from wanderer.wasteland.gm.memory import remembered
from wanderer.wasteland.gm.odds_in_words import as_told, tell
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.scenes.choosing import scene_due
from wanderer.wasteland.gm.scenes.ideas import ask_choice
from wanderer.wasteland.gm.situation import attempt_here, best_attempt, narrate, spoken
from wanderer.wasteland.gm.talk.moments import after_choice, before_choice
from wanderer.wasteland.gm.threads import change, given_words, scope_for, with_lines
from wanderer.wasteland.rules.resolution import announce, roll
from wanderer.wasteland.state.campaign import Stage


class Offer(Struct):
    """What the menu tells the player about a choice."""

    chance: float
    cost: Cost
    gain: Gain | None
    wrongs: bool
    helps: bool
    detour: bool = False


def interlude(stage: Stage, moment: str) -> None:
    """One scene between two Legs. At any other moment, each that is due in turn."""
    if not stage.state.crew:
        return
    if (casting := scene_due(stage, moment)) is None:
        if moment in ("road", "arrival", "between"):
            stage.then("offer_detour", moment)
        return
    play_scene(stage, casting)
    if moment != "road":
        stage.then("interlude", moment)


def play_scene(stage: Stage, casting: Casting[Scene], given: Mapping[str, str] = {}) -> None:
    state = stage.state
    file = state.journey.file if state.journey else None
    expanded = bool(file and file.expanded and any(t.id == casting.piece.thread for t in file.threads))
    scene = given_words(stage, casting, expanded, given)
    scope = scope_for(stage, scene)
    choices = [
        replace(choice, text=with_lines(scope, choice.text, choice.lines), lines=())
        for choice in scene.choices
        if scope.holds(choice.when)
    ]
    scene = replace(scene, text=with_lines(scope, scene.text, scene.lines), lines=(), choices=tuple(choices))
    state.world.note(scene.id)
    if state.journey and scene.role == "arrival":
        state.journey.welcomed = True
    about: dict[str, str] = {"title": spoken(stage, scene.title)} if scene.title else {}
    if scene.after:
        about |= {"after": scene.after} | (
            {"follows": scene.follows.partition(":")[0]} if scene.follows else {}
        )
    stage.events.append(
        Event(
            "interlude",
            spoken(stage, scene.text),
            "story",
            data={"id": scene.id, "role": "camp" if scene.role == "road" else scene.role, **about},
        )
    )
    if (
        scene.after
        and not scene.follows
        and (deed := state.world.deeds[casting.recalled["person"]]).text not in scene.text
    ):
        stage.say("memory", remembered(stage, deed), who=scene.cast["person"].name, feeling=deed.feeling)
    change(stage, scene, scene.then)
    keep_parts(stage, scene)
    before_choice(stage, scene)
    for step in ("word_clue",) * bool(scene.finds) + ("make_choice",) * bool(choices):
        state.scene = scene
        stage.then(step)


def make_choice(stage: Stage) -> Asks[None]:
    state, scene = stage.state, stage.state.scene
    assert scene is not None
    # If nothing can be paid for in full, the crew gives what it has.
    choices = {c.id: c for c in [c for c in scene.choices if can_pay(stage, c.cost)] or scene.choices}
    options = [_option(stage, scene, choice) for choice in choices.values()]
    default = min(choices.values(), key=lambda choice: _rashness(stage, scene, choice)).id
    ahead = outlook(stage) if state.journey and _detour_for(stage, scene) else None
    question = Question("choice", "What do you do?", options, default, facts=ahead)
    answer, named = yield from ask_choice(stage, question)
    choice = choices[answer]
    who, worked = _actor(stage, scene, choice, named), True
    if choice.check:
        tried = attempt_here(stage, who, choice.check)
        result = yield from roll(stage, tried, f"scene {scene.id}", "in this scene")
        announce(stage, result, "tries it", spoken(stage, choice.do))
        worked = result.success
    state.scene = None
    stage.say("choice", f"{spoken(stage, choice.do).rstrip('.')}.", "quiet", id=scene.id, choice=choice.id)
    _resolve(stage, scene, choice, who, worked)


def _resolve(stage: Stage, scene: Scene, choice: Choice, who: Character, worked: bool) -> None:
    narrate(stage, choice.text if worked else choice.failure, who)
    record_outcome(stage, scene, choice, worked)
    after_choice(stage, scene, choice, worked, who)
    pay(stage, choice.cost, who)
    if worked:
        move_bonds(stage, scene.played_by, choice.bonds)
        grant(stage, choice.gain, who)
    else:
        pay(stage, choice.harm, who)
    if (seeker := _detour_for(stage, scene)) and choice.detour:
        stage.then("earn_mark", seeker.id)
        stage.then("follow_lead", seeker.id)
    elif seeker:
        add_to_tally(stage, seeker, "refused")


def _detour_for(stage: Stage, scene: Scene) -> Character | None:
    """Whose detour the scene offers, if it offers one."""
    offers = any(choice.detour for choice in scene.choices)
    return stage.state.member(scene.played_by.get(SEEKER)) if offers else None


def _actor(stage: Stage, scene: Scene, choice: Choice, named: Character | None = None) -> Character:
    """Whoever the scene or the player names. Or else the likeliest to manage it, or best able to bear it."""
    if who := stage.state.member(scene.played_by.get(choice.by)) or named:
        return who
    if choice.check:
        return best_attempt(stage, choice.check)[0]
    return max(stage.state.crew, key=lambda character: (character.hp > 0, -character.fatigue, character.hp))


def _rashness(stage: Stage, scene: Scene, choice: Choice) -> tuple[bool, bool, bool]:
    """Enter takes the first choice that could down nobody, wrongs nobody and is no detour past the Door."""
    journey, days = stage.state.journey, choice.cost.days if choice.cost else 0
    late = choice.detour and journey is not None and 0 <= journey.spare_days < days
    hurt = sum(cost.hp for cost in (choice.cost, choice.harm) if cost)
    return 0 < hurt >= _actor(stage, scene, choice).hp, bool(choice.wrongs), late


def _option(stage: Stage, scene: Scene, choice: Choice) -> Option:
    who = _actor(stage, scene, choice)
    chance = attempt_here(stage, who, choice.check).chance if choice.check else 1.0
    cost, gain, harm = (
        cost_text(stage, choice.cost, who.name),
        gain_text(stage, choice.gain),
        cost_text(stage, choice.harm),
    )
    parts = [
        choice.check and f"{tell(stage, chance)} for {who.name}",
        cost and f"costs {cost}",
        harm and f"risks {harm}",
        gain and f"wins {gain}",
        spoken(stage, choice.toll, who),
        choice.detour and (seeker := _detour_for(stage, scene)) and f"a Mark for {seeker.name}",
        moves_text(stage, scene.played_by, choice.bonds),
    ]
    told = as_told(chance) if choice.check else 1.0
    facts = Offer(
        told,
        bill(stage, choice.cost or Cost()),
        choice.gain,
        bool(choice.wrongs),
        bool(choice.helps),
        choice.detour,
    )
    detail = "; ".join(part for part in parts if isinstance(part, str) and part)
    return Option(choice.id, spoken(stage, choice.do, who), detail, facts)


STEPS: Steps = {"interlude": interlude, "make_choice": make_choice}
