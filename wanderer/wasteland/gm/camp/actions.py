"""Offering abilities and items when they apply, so that nobody has to remember them."""

from contextlib import suppress

from msgspec import Struct

from wanderer.engine.questions import Asks, Option, Question, resolve
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.gm.camp.item_uses import item_actions, use_item
from wanderer.wasteland.gm.journey.pace import can_slow_down
from wanderer.wasteland.rules.hooks import ABILITIES, ability_cards
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.orders import Order, asks, order_hint


class Action(Struct):
    id: str
    label: str
    detail: str
    timely: bool
    step: tuple[str, str, int] | tuple[str, str]
    # The standing order that covers it. What is too dear for any is always put to the player.
    order: Order | None = "camp"


def ability_actions(stage: Stage, at_the_scene: bool | None = None) -> list[Action]:
    """Those for a Leg's own menu, those for camp, or with None, both."""
    found: dict[str, Action] = {}
    for character in stage.state.crew:
        for id in character.abilities if character.able else ():
            ability = ABILITIES[id]
            if id in found or at_the_scene not in (None, ability.at_the_scene):
                continue
            if not ability.ready(stage, character) or ability.spent(stage, character):
                continue
            card = ability_cards(stage.library)[id]
            in_place = not ability.at_the_scene or stage.state.leg is not None
            timely = in_place and ability.timely(stage, character)
            step = ("use_ability", id, character.id)
            found[id] = Action(
                id,
                f"{character.name}: {card.title}",
                card.text,
                timely,
                step,
                "pace" if ability.changes_pace() else "camp",
            )
    return list(found.values())


def ready_actions(stage: Stage, at_the_scene: bool | None = None) -> list[Action]:
    items = [
        Action(a.id, a.title, a.detail, a.timely, ("use_item", a.id), None if a.dear else "camp")
        for a in item_actions(stage)
    ]
    return [*ability_actions(stage, at_the_scene), *items]


def scene_actions(stage: Stage) -> dict[str, Action]:
    return {action.id: action for action in ability_actions(stage, at_the_scene=True) if action.timely}


def use_ability(stage: Stage, id: str, who: int) -> Asks[None]:
    ability, character = ABILITIES[id], stage.state.member(who)
    usable = (
        character
        and character.able
        and ability.ready(stage, character)
        and not ability.spent(stage, character)
    )
    if character and usable and (asking := ability.act(stage, character)):
        yield from asking


def camp(stage: Stage) -> Asks[None]:
    """Raise what is worth doing before the next Leg. What the player passes over is not raised again."""
    passed_over = stage.state.used["journey"]
    actions = [
        a for a in ready_actions(stage, at_the_scene=False) if a.timely and f"not {a.id}" not in passed_over
    ]
    routine = [action for action in actions if _is_routine(stage, action)]
    if todo := [action for action in routine if f"camp {action.id}" not in stage.state.used["leg"]]:
        stage.then("follow_order", todo[0].id)
        stage.then("camp")
        return
    if not (actions := [action for action in actions if action not in routine]):
        return
    options = [Option(action.id, action.label, action.detail) for action in actions]
    if len(actions) > 1:
        options.insert(0, Option("all", "All of these"))
    options.append(Option("later", "Not now", "type use when you want one"))
    answer = yield Question(
        "camp", "At camp, before you go on:", options, options[0].id, hint=order_hint(stage, "camp")
    )
    if answer == "later":
        passed_over += [f"not {action.id}" for action in actions]
    for action in actions:
        if answer in ("all", action.id):
            stage.then(*action.step)
    if answer not in ("all", "later") and len(actions) > 1:
        stage.then("camp")


def _is_routine(stage: Stage, action: Action) -> bool:
    if action.order is None or asks(stage, action.order):
        return False
    return action.order != "pace" or can_slow_down(stage)


def follow_order(stage: Stage, id: str) -> Asks[None]:
    """Use an ability or an item at camp, taking the GM's own suggestion wherever it would ask."""
    action = next((action for action in ready_actions(stage) if action.id == id), None)
    if action is None:
        return
    stage.say("order", f"At camp ({action.label}):", "quiet", part="camp")
    if action.order == "pace":
        stage.then("slow_down")
    elif len(action.step) == 3:
        yield from _by_default(use_ability(stage, *action.step[1:]))
    else:
        yield from _by_default(use_item(stage, id))
    stage.state.used["leg"].append(f"camp {id}")


def _by_default(asking: Asks[None]) -> Asks[None]:
    """Real dice are still the player's to roll."""
    with suppress(StopIteration):
        question = next(asking)
        while True:
            question = asking.send((yield question) if question.key == "dice" else resolve(question, "")[0])


def choose_action(stage: Stage) -> Asks[None]:
    actions = {action.id: action for action in ready_actions(stage)}
    options = [*(Option(a.id, a.label, a.detail) for a in actions.values()), Option("nothing", "Nothing")]
    if (answer := (yield Question("use", "Use what?", options, "nothing"))) in actions:
        stage.then(*actions[answer].step)


STEPS: Steps = {
    "use_ability": use_ability,
    "camp": camp,
    "follow_order": follow_order,
    "choose_action": choose_action,
}
