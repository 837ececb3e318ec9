"""The menus for a Turn that the player takes by hand."""

import re

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import counted
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character, Owned
from wanderer.wasteland.encounter.arms import weapon_name
from wanderer.wasteland.encounter.field import fight_of, member
from wanderer.wasteland.encounter.moves import Move, legal_moves
from wanderer.wasteland.encounter.state import Ally
from wanderer.wasteland.encounter.tactics import best_move
from wanderer.wasteland.encounter.view import battle_rows
from wanderer.wasteland.equipment import item_of
from wanderer.wasteland.gm.tells import tell
from wanderer.wasteland.hooks import ABILITIES
from wanderer.wasteland.names import option_id

_VERBS = {"threat": "Threaten", "haul": "Haul clear", "give": "Hand a weapon to", "hold": "End the Turn"}


def choose_move(play: Play, ally: Ally, me: Character) -> Asks[Move | None]:
    """Ask for an action, then for a target if there are several. None leaves the character to the GM."""
    menu: dict[str, list[Move]] = {}
    for move in legal_moves(play, ally, me):
        menu.setdefault(_entry(move), []).append(move)
    suggested = best_move(play, ally, me)
    if len(menu) == 1:
        return suggested
    options = [_option(play, ally, me, id, moves) for id, moves in menu.items()]
    options.append(Option("auto", f"Let the GM play {me.name} this Round"))
    prompt = f"{me.name}'s Turn: {ally.ap} AP, {counted(ally.movement, 'Unit')} of Movement."
    why = "An attack or an Effort includes the walk to reach it. AP that is left over pays for Reactions."
    answer = yield Question("action", prompt, options, _entry(suggested), battle_rows(play), why=why)
    if answer == "auto":
        return None
    moves = menu[answer]
    if answer == "move":
        return (yield from _choose_place(ally, me, moves))
    if len(moves) == 1:
        return moves[0]
    targets = {_target_id(play, move): move for move in moves}
    options = [Option(id, _target_name(play, move), _odds(play, [move])) for id, move in targets.items()]
    default = _target_id(play, suggested if suggested in moves else moves[0])
    return targets[(yield Question("target", f"{_verb(moves[0])} which one?", options, default))]


def _choose_place(ally: Ally, me: Character, moves: list[Move]) -> Asks[Move]:
    low, high = ally.at - ally.movement, ally.at + ally.movement

    def parse(line: str) -> str:
        place = re.fullmatch(r"(?:to|at)\s*([+-]?[0-9]{1,3})", line, re.IGNORECASE)
        if not place or not low <= int(place[1]) <= high:
            raise Refused(f"Choose a direction, or a place between {low} and {high}, as in: to {high}")
        return place[1]

    ways = {move.target: move for move in moves}
    options = [Option(way, way.title(), f"to {move.to}") for way, move in ways.items()]
    prompt = f"{me.name} is at {ally.at}. Where to?"
    answer = yield Question(
        "place", prompt, options, moves[0].target, hint=f"Or a place: to {high}", parse=parse
    )
    return ways.get(answer) or Move("move", to=int(answer))


def _entry(move: Move) -> str:
    return move.target if move.verb == "ability" else move.verb


def _verb(move: Move) -> str:
    return _VERBS.get(move.verb, move.verb.title())


def _option(play: Play, ally: Ally, me: Character, id: str, moves: list[Move]) -> Option:
    move = moves[0]
    if move.verb == "hold":
        return Option(id, _verb(move), f"{ally.ap} AP for Reactions" if ally.ap and me.hp else "")
    label = ABILITIES[id].title(play) if move.verb == "ability" else _verb(move)
    if len(moves) == 1 and move.verb not in ("ability", "move"):
        name = _target_name(play, move)
        label = f"Haul {name} clear" if move.verb == "haul" else f"{label} {name}"
    details = [f"{move.ap} AP" if move.ap else "free", weapon_name(play, me) if move.verb == "attack" else ""]
    return Option(id, label, ", ".join(filter(None, [*details, _odds(play, moves)])))


def _odds(play: Play, moves: list[Move]) -> str:
    return tell(play, max(move.chance for move in moves)) if moves[0].verb in ("attack", "threat") else ""


def _target_id(play: Play, move: Move) -> str:
    them = member(play, move.target)[1] if move.verb in ("haul", "give") else None
    return option_id(play.state.crew, them) if them else move.target


def _target_name(play: Play, move: Move) -> str:
    if move.verb == "draw":
        return f"the {item_of(play, Owned(move.target)).name}"
    them = member(play, move.target)[1] if move.verb in ("haul", "give") else None
    return them.name if them else fight_of(play).foe(move.target).name
