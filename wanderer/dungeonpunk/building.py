"""Getting a party together: ready-made, random, or built a question at a time."""

import re
from collections.abc import Sequence

from wanderer.dungeonpunk.crew import (
    Crew,
    Sheet,
    all_callings,
    find_id,
    fresh_name,
    hero_from,
    random_bonds,
    random_crew,
    stat_problem,
)
from wanderer.dungeonpunk.heroes import all_items, all_moves
from wanderer.dungeonpunk.settings import ready_crew
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.terms import (
    CARRY_LIMIT,
    LARGEST_PARTY,
    LONGEST_NAME,
    MOST_GEAR,
    NUMBER_WORDS,
    STARTING_MOVES,
    STATS,
    Stat,
)
from wanderer.dungeonpunk.views import introduction
from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.words import capital, listed, one_line, pick, whole_number


def choose_party(stage: Stage) -> Asks[None]:
    ready = ready_crew(stage.library)
    options = [
        Option("ready", "The ready party", listed([f"{s.name} the {s.calling}" for s in ready.crew])),
        Option("random", "A random party"),
        Option("build", "Build my own"),
    ]
    answer = yield Question("party", "Who is going?", options, "ready")
    if answer == "build":
        stage.then("build_crew")
        return
    crew: Crew = ready if answer == "ready" else random_crew(stage.library, stage.seed, (yield from _size()))
    stage.state.heroes = [hero_from(sheet, stage.library) for sheet in crew.crew]
    stage.then("introduce")


def introduce(stage: Stage) -> None:
    stage.say("party", "\n".join(introduction(hero) for hero in stage.state.heroes))


def _size() -> Asks[int]:
    options = [Option(word, capital(word)) for word in NUMBER_WORDS[:LARGEST_PARTY]]
    return NUMBER_WORDS.index((yield Question("size", "How many characters?", options, "three"))) + 1


def build_crew(stage: Stage) -> Asks[None]:
    size = yield from _size()
    stage.state.heroes = []
    for place in range(size):
        stage.then("build_hero", place)
    for place in range(size):
        stage.then("build_bonds", place)
    stage.then("introduce")


def check_name(name: str, others: Sequence[str]) -> str:
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refused(f"A name has 1 to {LONGEST_NAME} characters.")
    if name.casefold() in [other.casefold() for other in others]:
        raise Refused(f"The party already has a {name}. Choose another name.")
    return name


def build_hero(stage: Stage, place: int) -> Asks[None]:
    library, heroes = stage.library, stage.state.heroes
    names, callings = [hero.name for hero in heroes], all_callings(library)
    suggested = fresh_name(library, stage.deck("name", place), names)
    prompt = f"What is character {place + 1} called?"
    name = yield Question("name", prompt, (), suggested, parse=lambda line: check_name(line, names))
    options = [Option(id, capital(calling.sheet.calling), calling.text) for id, calling in callings.items()]
    prompt = f"What is {name}'s calling? It only suggests the answers that follow."
    pattern = callings[(yield Question("calling", prompt, options, options[place % len(options)].id))].sheet
    stats = yield from _ask_stats(name, pattern)
    moves: list[str] = []
    for number in range(1, STARTING_MOVES + 1):
        options = [Option(id, m.name, m.text) for id, m in all_moves(library).items() if id not in moves]
        default = next((id for id in pattern.moves if id in [o.id for o in options]), options[0].id)
        prompt = f"{name}'s special move, {number} of {STARTING_MOVES}?"
        moves.append((yield Question("move", prompt, options, default)))
    gear = yield from _ask_gear(stage, name, pattern)
    [faces] = yield from stage.roll(f"hp {place}", [(2, 6)], f"{name}'s HP")
    hp = sum(faces) + stats.get("con", 0)
    heroes.append(hero_from(Sheet(name, stats, hp, tuple(moves), pattern.calling, gear), library))
    stage.say("hp", f"{name} has {hp} HP: {faces[0]} + {faces[1]} + CON {stats.get('con', 0)}.")


def _read_stats(line: str) -> dict[Stat, int]:
    words = re.findall(r"[^\W\d_]+|[+-]?\d+", line)
    if len(words) == len(STATS) and not any(word.isalpha() for word in words):
        words = [word for pair in zip(STATS, words, strict=True) for word in pair]
    if not words or len(words) % 2:
        raise Refused("Type each stat and its points, such as: str 2 con 2 dex 1.")
    stats: dict[Stat, int] = {}
    for typed, points in zip(words[::2], words[1::2], strict=True):
        found = pick(typed[:3], STATS, "stat")
        stats[next(stat for stat in STATS if stat == found)] = whole_number(points, 0, 9, found.upper())
    if problem := stat_problem(stats):
        raise Refused(capital(problem))
    return stats


def _ask_stats(name: str, pattern: Sheet) -> Asks[dict[Stat, int]]:
    def parse(line: str) -> str:
        _read_stats(line)
        return line

    default = " ".join(f"{stat} {points}" for stat, points in pattern.stats.items())
    hint = "Share 5 points among STR, CON, DEX, INT, WIS and CHA, with none above 3. Each point is a die."
    return _read_stats((yield Question("stats", f"{name}'s stats?", (), default, hint=hint, parse=parse)))


def _ask_gear(stage: Stage, name: str, pattern: Sheet) -> Asks[tuple[str, ...]]:
    items = {id: item for id, item in all_items(stage.library).items() if item.price or id in pattern.gear}

    def parse(line: str) -> str:
        parts = [] if line.casefold() == "none" else re.split(r"(?i)[,;]|\band\b", line.rstrip("."))
        typed = [re.sub(r"(?i)^(an?|the|some) ", "", one_line(part)) for part in parts]
        ids = [find_id(word, items) or pick(word, items, "item") for word in typed if word]
        if len(ids) > MOST_GEAR:
            raise Refused(f"A character carries at most {MOST_GEAR} things.")
        return ",".join(ids) or "none"

    stock = ", ".join(f"{id} {item.weight}" for id, item in items.items())
    hint = (
        f"Gear, Stress and rations share {CARRY_LIMIT} Weight, so about 6 of gear leaves room to push. "
        f"List them with commas. By Weight: {stock}."
    )
    default = ", ".join(pattern.gear) or "none"
    answer = yield Question(
        "gear", f"What does {name} carry?", (), default, hint=hint, parse=parse, words=[*items]
    )
    return () if answer == "none" else tuple(answer.split(","))


def build_bonds(stage: Stage, place: int) -> Asks[None]:
    heroes = stage.state.heroes
    hero, bonds = heroes[place], []
    suggested = random_bonds(
        stage.library, stage.deck("bonds", place), hero.name, [h.name for h in heroes], stage.state.bonds
    )
    for number, suggestion in enumerate(suggested, 1):
        hint = "A bond has no rule. It comes up in the stories told at camp."
        bonds.append((yield ask_text("bond", f"{hero.name}'s bond, {number} of 2?", suggestion, hint=hint)))
    hero.bonds = bonds
