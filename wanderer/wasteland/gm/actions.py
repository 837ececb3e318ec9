"""Offering abilities and items when they apply, so that nobody has to remember them."""

from collections.abc import Container

from msgspec import Struct

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.abilities import ability_cards
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.hooks import ABILITIES, Hooks
from wanderer.wasteland.item_uses import item_actions

_ACTING = {id for id, ability in ABILITIES.items() if type(ability).ready is not Hooks.ready}
_AT_THE_SCENE = {id for id in _ACTING if ABILITIES[id].at_the_scene}
_AT_CAMP = _ACTING - _AT_THE_SCENE


class Action(Struct):
    id: str
    label: str
    detail: str
    timely: bool
    step: tuple[str, str, int] | tuple[str, str]


def ability_actions(play: Play, among: Container[str] = ABILITIES) -> list[Action]:
    found: dict[str, Action] = {}
    for character in play.state.crew:
        for id in character.abilities if character.hp else ():
            if id not in among or id in found:
                continue
            ability = ABILITIES[id]
            if ability.spent(play, character) or not ability.ready(play, character):
                continue
            card = ability_cards(play.library)[id]
            in_place = not ability.at_the_scene or play.state.leg is not None
            timely = in_place and ability.timely(play, character)
            step = ("use_ability", id, character.id)
            found[id] = Action(id, f"{character.name}: {card.title}", card.text, timely, step)
    return list(found.values())


def ready_actions(play: Play, abilities: Container[str] = ABILITIES) -> list[Action]:
    items = [Action(a.id, a.title, a.detail, a.timely, ("use_item", a.id)) for a in item_actions(play)]
    return [*ability_actions(play, abilities), *items]


def scene_actions(play: Play) -> dict[str, Action]:
    return {action.id: action for action in ability_actions(play, _AT_THE_SCENE) if action.timely}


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
    actions = [a for a in ready_actions(play, _AT_CAMP) if a.timely and f"not {a.id}" not in passed_over]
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
