"""The menus for a Turn that the player takes by hand."""

import re

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, named_option, no_such_option, resolve
from wanderer.engine.words import counted, listed, stem, stems
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.gm.encounter.ending import flight_text
from wanderer.wasteland.gm.encounter.tactics import best_move, in_mortal_danger
from wanderer.wasteland.gm.encounter.view import battle_rows, foe_condition
from wanderer.wasteland.gm.odds_in_words import tell
from wanderer.wasteland.names import names_of, option_id
from wanderer.wasteland.rules.combat.arms import weapon_name
from wanderer.wasteland.rules.combat.field import fight_of, member
from wanderer.wasteland.rules.combat.moves import FLEE, HOLD, Move, legal_moves
from wanderer.wasteland.rules.combat.ploys import EFFECT_TEXTS, open_ploys
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.rules.hooks import ABILITIES
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Ally

_VERBS = {
    "threat": "Threaten",
    "haul": "Haul clear",
    "give": "Hand a weapon to",
    "hold": "End the Turn",
    "flee": "Everybody flee",
}
_BLOWS = stems("hit strike stab cut slash club punch shoot kill fight charge")


def choose_move(stage: Stage, ally: Ally, me: Character) -> Asks[Move | None]:
    """Ask for an action, then for a target if there are several. None leaves the character to the GM."""
    menu: dict[str, list[Move]] = {}
    for move in legal_moves(stage, ally, me):
        menu.setdefault(_entry(move), []).append(move)
    suggested = best_move(stage, ally, me)
    if set(menu) <= {"flee", "hold"}:
        return HOLD
    mortal = in_mortal_danger(stage)
    if mortal and "flee" in menu:
        suggested = FLEE
    options = [_option(stage, ally, me, id, moves) for id, moves in menu.items()]
    options.append(Option("auto", f"Let the GM play {me.name} this Round"))
    prompt = f"{me.name}'s Turn: {ally.ap} AP, {counted(ally.movement, 'Unit')} of Movement."
    prompt += f" {names_of(mortal)} could die." if mortal else ""
    why = "An attack or an Effort includes the walk to reach it. AP that is left over pays for Reactions."

    def sequel(action: str) -> Question:
        moves = menu[action]
        return _where_to(ally, me, moves) if action == "move" else _which_one(stage, moves, suggested)

    def parse(line: str) -> str:
        """An action and its target on one line."""
        verb, _, rest = " ".join(line.split()).partition(" ")
        action = named_option(Question("action", prompt, options, ""), verb)
        if action is None and stem(verb) in _BLOWS:
            action = "attack"
        if action is None and "move" in menu and verb.casefold() in ("forward", "back", "to"):
            action, rest = "move", line
        if (
            action is None
            or action not in menu
            or menu[action][0].verb in ("hold", "flee", "ability", "ploy")
            or not rest
        ):
            raise no_such_option(options, line)
        if action == "move" and rest.lstrip("+-").isdigit():
            # Here a number is a place, since no menu of directions has been shown.
            rest = f"to {rest}"
        return f"{action}\n{resolve(sequel(action), rest)[0]}"

    rows, hint = battle_rows(stage), _example(stage, menu)
    answer = yield Question("action", prompt, options, _entry(suggested), rows, hint, why, parse)
    action, _, target = answer.partition("\n")
    if action == "auto":
        return None
    moves = menu[action]
    if len(moves) == 1 and action != "move":
        return moves[0]
    target = target or (yield sequel(action))
    return next((move for move in moves if _target_id(stage, move) == target), None) or Move(
        "move", to=int(target)
    )


def _example(stage: Stage, menu: dict[str, list[Move]]) -> str:
    aimed = next((moves for id, moves in menu.items() if id in ("attack", "threat") and moves[1:]), None)
    if not aimed:
        return ""
    first, *others = (_target_name(stage, move).casefold() for move in aimed)
    mark = first.split()[0]
    name = first if any(_has_word(other, mark) for other in others) else mark
    return f"Or on one line: {_verb(aimed[0]).casefold()} {name}"


def _which_one(stage: Stage, moves: list[Move], suggested: Move) -> Question:
    options = [Option(_target_id(stage, m), _target_name(stage, m), _target_facts(stage, m)) for m in moves]

    def parse(line: str) -> str:
        words = [word for word in line.casefold().split() if word != "the"]
        found = [o for o in options if words and all(_has_word(o.label, word) for word in words)]
        if len(found) != 1:
            names = listed([option.label for option in found or options], "or")
            raise Refused(f"{_verb(moves[0])} which one? It can be {names}.")
        return found[0].id

    default = _target_id(stage, suggested if suggested in moves else moves[0])
    return Question("target", f"{_verb(moves[0])} which one?", options, default, parse=parse)


def _has_word(name: str, start: str) -> bool:
    return any(word.startswith(start) for word in name.casefold().split())


def _target_facts(stage: Stage, move: Move) -> str:
    if move.verb not in ("attack", "threat", "shove"):
        return ""
    foe = fight_of(stage).foe(move.target)
    return ", ".join(filter(None, [f"{foe_condition(foe)} at {foe.at}", _odds(stage, [move])]))


def _where_to(ally: Ally, me: Character, moves: list[Move]) -> Question:
    low, high = ally.at - ally.movement, ally.at + ally.movement

    def parse(line: str) -> str:
        place = re.fullmatch(r"(?:to|at)\s*([+-]?[0-9]{1,3})", line, re.IGNORECASE)
        if not place or not low <= int(place[1]) <= high:
            raise Refused(f"Choose a direction, or a place between {low} and {high}, as in: to {high}")
        return place[1]

    options = [Option(move.target, move.target.title(), f"to {move.to}") for move in moves]
    prompt = f"{me.name} is at {ally.at}. Where to?"
    return Question("place", prompt, options, moves[0].target, hint=f"Or a place: to {high}", parse=parse)


def _entry(move: Move) -> str:
    return move.target if move.verb in ("ability", "ploy") else move.verb


def _verb(move: Move) -> str:
    return _VERBS.get(move.verb, move.verb.title())


def _option(stage: Stage, ally: Ally, me: Character, id: str, moves: list[Move]) -> Option:
    move = moves[0]
    if move.verb == "hold":
        return Option(id, _verb(move), f"{ally.ap} AP for Reactions" if ally.ap and me.hp else "")
    if move.verb == "flee":
        return Option(id, _verb(move), flight_text(stage))
    if move.verb == "ploy":
        ploy = open_ploys(stage)[id]
        return Option(id, ploy.do, f"{move.ap} AP, {tell(stage, move.chance)}; {EFFECT_TEXTS[ploy.effect]}")
    label = ABILITIES[id].title(stage) if move.verb == "ability" else _verb(move)
    if len(moves) == 1 and move.verb not in ("ability", "move"):
        name = _target_name(stage, move)
        label = f"Haul {name} clear" if move.verb == "haul" else f"{label} {name}"
    details = [
        f"{move.ap} AP" if move.ap else "free",
        weapon_name(stage, me) if move.verb == "attack" else "",
    ]
    return Option(id, label, ", ".join(filter(None, [*details, _odds(stage, moves)])))


def _odds(stage: Stage, moves: list[Move]) -> str:
    return tell(stage, max(move.chance for move in moves)) if moves[0].verb in ("attack", "threat") else ""


def _target_id(stage: Stage, move: Move) -> str:
    them = member(stage, move.target)[1] if move.verb in ("haul", "give") else None
    return option_id(stage.state.crew, them) if them else move.target


def _target_name(stage: Stage, move: Move) -> str:
    if move.verb == "draw":
        return f"the {item_of(stage, Owned(move.target)).name}"
    them = member(stage, move.target)[1] if move.verb in ("haul", "give") else None
    return them.name if them else fight_of(stage).foe(move.target).name
