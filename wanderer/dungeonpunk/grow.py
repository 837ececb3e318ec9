"""The Grow move."""

from wanderer.dungeonpunk.heroes import Hero, Move, all_moves
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.terms import HIGHEST_STAT, MOVE_XP, STAT_XP, STATS
from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import pick

_MOVES_SHOWN = 4


def grow(stage: Stage) -> Asks[None]:
    """Offer one advance to the first character who has earned it, and then look for another."""
    hero = next((hero for hero in stage.state.standing if hero.xp >= hero.grows_at), None)
    if not hero:
        return
    moves = _unknown_moves(stage, hero)
    stats = [stat for stat in STATS if hero.stats[stat] < HIGHEST_STAT] if hero.xp >= STAT_XP else []
    options = [
        Option(f"raise-{s}", f"Raise {s.upper()} to {hero.stats[s] + 1}", f"{STAT_XP} XP") for s in stats
    ]
    options += [Option(move.id, move.name, move.text) for move in list(moves.values())[:_MOVES_SHOWN]]
    options.append(Option("save", "Save the XP", f"a stat costs {STAT_XP}"))

    def parse(line: str) -> str:
        if not moves:
            raise Refused(f"{hero.name} knows every special move. Choose from the list.")
        names = {move.name: id for id, move in moves.items()}
        return line if line in moves else names[pick(line, names, "new special move")]

    answer = "save"
    if len(options) > 1:
        prompt = f"{hero.name} has {hero.xp} XP. A special move costs {MOVE_XP}. Grow?"
        others = [move.name for move in list(moves.values())[_MOVES_SHOWN:]]
        hint = f"Or type another move: {', '.join(others)}." if others else ""
        answer = yield Question("grow", prompt, options, options[0].id, hint=hint, parse=parse, words=others)
    if answer == "save":
        hero.grows_at = STAT_XP if hero.xp < STAT_XP else hero.xp + MOVE_XP
    else:
        if answer in moves:
            hero.xp -= MOVE_XP
            hero.moves.append(moves[answer])
            text = f"{hero.name} learns {moves[answer].name}."
        else:
            stat = next(stat for stat in stats if answer == f"raise-{stat}")
            hero.xp -= STAT_XP
            hero.stats[stat] += 1
            text = f"{hero.name}'s {stat.upper()} rises to {hero.stats[stat]}."
        hero.grows_at = MOVE_XP
        stage.say("grow", text, "good", who=hero.name)
    stage.then("grow")


def _unknown_moves(stage: Stage, hero: Hero) -> dict[str, Move]:
    """Those that nobody in the party has come first."""
    known = {move.id for move in hero.moves}
    in_party = {move.id for other in stage.state.living for move in other.moves}
    moves = [move for move in all_moves(stage.library).values() if move.id not in known]
    stage.deck("grow", stage.state.place(hero), len(known)).shuffle(moves)
    return {move.id: move for move in sorted(moves, key=lambda move: move.id in in_party)}
