"""Offering abilities and items when they apply, so that nobody has to remember them."""

from msgspec import Struct

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.abilities import ability_cards
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.hooks import ABILITIES
from wanderer.wasteland.item_uses import item_actions


class Action(Struct):
    id: str
    label: str
    detail: str
    timely: bool
    # Whether it belongs on a Leg's own menu rather than at camp.
    at_the_scene: bool
    step: tuple[str, str, int] | tuple[str, str]


def ability_actions(play: Play, scene_only: bool = False) -> list[Action]:
    found: dict[str, Action] = {}
    for character in play.state.crew:
        for id in character.abilities if character.hp else ():
            ability = ABILITIES[id]
            if id in found or (scene_only and not ability.at_the_scene()):
                continue
            if ability.spent(play, character) or not ability.ready(play, character):
                continue
            card, scene = ability_cards(play.library)[id], ability.at_the_scene()
            timely = (not scene or play.state.leg is not None) and ability.timely(play, character)
            step = ("use_ability", id, character.id)
            found[id] = Action(id, f"{character.name}: {card.title}", card.text, timely, scene, step)
    return list(found.values())


def ready_actions(play: Play) -> list[Action]:
    items = [Action(a.id, a.title, a.detail, a.timely, False, ("use_item", a.id)) for a in item_actions(play)]
    return [*ability_actions(play), *items]


def scene_actions(play: Play) -> dict[str, Action]:
    return {action.id: action for action in ability_actions(play, scene_only=True) if action.timely}


def use_ability(play: Play, id: str, who: int) -> Asks[None]:
    ability, character = ABILITIES[id], play.state.member(who)
    usable = (
        character and character.hp and ability.ready(play, character) and not ability.spent(play, character)
    )
    if character and usable and (asking := ability.act(play, character)):
        yield from asking


def camp(play: Play) -> Asks[None]:
    """Raise what is worth doing before the next Leg. What the player passes over is not raised again."""
    passed_over = play.state.used["journey"]
    actions = [
        a for a in ready_actions(play) if a.timely and not a.at_the_scene and f"not {a.id}" not in passed_over
    ]
    if not actions:
        return
    options = [Option(action.id, action.label, action.detail) for action in actions]
    if len(actions) > 1:
        options.insert(0, Option("all", "All of these"))
    options.append(Option("later", "Not now", "type use when you want one"))
    answer = yield Question("camp", "At camp, before you go on:", options, options[0].id)
    if answer == "later":
        passed_over += [f"not {action.id}" for action in actions]
    for action in actions:
        if answer in ("all", action.id):
            play.then(*action.step)
    if answer not in ("all", "later") and len(actions) > 1:
        play.then("camp")


def choose_action(play: Play) -> Asks[None]:
    actions = {action.id: action for action in ready_actions(play)}
    options = [*(Option(a.id, a.label, a.detail) for a in actions.values()), Option("nothing", "Nothing")]
    if (answer := (yield Question("use", "Use what?", options, "nothing"))) in actions:
        play.then(*actions[answer].step)


STEPS = (use_ability, camp, choose_action)
