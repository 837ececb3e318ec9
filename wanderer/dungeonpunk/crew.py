"""The crew file, and random parties."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from wanderer.dungeonpunk.heroes import Gear, Hero, all_items, all_moves
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.terms import (
    BONDS,
    HIGHEST_NEW_STAT,
    HIGHEST_STAT,
    LARGEST_PARTY,
    LONGEST_NAME,
    MOST_COIN,
    MOST_GEAR,
    MOST_RATIONS,
    STARTING_MOVES,
    STAT_POINTS,
    STATS,
    Amount,
    Stat,
)
from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library, Record
from wanderer.engine.words import fill, nearest, one_line


class Sheet(Record, frozen=True):
    """A character as a crew file holds them: rested, with their gear mended."""

    name: str
    stats: dict[Stat, Amount]
    hp: Annotated[int, Meta(ge=1, le=99)]
    moves: tuple[str, ...]
    calling: str = ""
    gear: tuple[str, ...] = ()
    rations: Annotated[int, Meta(ge=0, le=MOST_RATIONS)] = 3
    bonds: tuple[str, ...] = ()
    xp: Amount = 0
    # Has been played, so the limits on a new character no longer hold.
    veteran: bool = False


class Calling(Record, frozen=True):
    """A ready character, and a pattern for random and guided ones."""

    id: str
    text: str
    sheet: Sheet

    def problems(self, library: Library) -> list[str]:
        return [f"{self.id}: {problem}" for problem in _sheet_problems(self.sheet, library)]


class Crew(Record, frozen=True):
    crew: tuple[Sheet, ...]
    coin: Annotated[int, Meta(ge=0, le=MOST_COIN)] | None = None
    mounts: bool = False

    def problems(self, library: Library) -> list[str]:
        found = [
            f"{sheet.name}: {problem}" for sheet in self.crew for problem in _sheet_problems(sheet, library)
        ]
        if not 1 <= len(self.crew) <= LARGEST_PARTY:
            found.append(f"A party has 1 to {LARGEST_PARTY} characters, and this has {len(self.crew)}.")
        if len({one_line(sheet.name).casefold() for sheet in self.crew}) < len(self.crew):
            found.append("Two characters share a name. Change one.")
        return found


def all_callings(library: Library) -> Mapping[str, Calling]:
    return library.entries("dungeonpunk/callings", Calling)


def find_id(typed: str, table: Mapping[str, object]) -> str | None:
    """The id of a move or item that is written by id or by name, in any letter case."""
    wanted = typed.casefold().replace("-", " ").split()
    for id, entry in table.items():
        if wanted in (id.split("-"), getattr(entry, "name", "").casefold().replace("-", " ").split()):
            return id
    return None


def stat_problem(stats: Mapping[Stat, int]) -> str:
    if (total := sum(stats.values())) != STAT_POINTS:
        return f"a new character's stats add up to {STAT_POINTS}, and these make {total}."
    if max(stats.values()) > HIGHEST_NEW_STAT:
        return f"no stat of a new character is above {HIGHEST_NEW_STAT}."
    return ""


def _sheet_problems(sheet: Sheet, library: Library) -> Iterator[str]:
    if not 1 <= len(one_line(sheet.name)) <= LONGEST_NAME:
        yield f"a name has 1 to {LONGEST_NAME} characters."
    moves = all_moves(library)
    tables: list[tuple[str, Sequence[str], Mapping[str, object]]] = [
        ("special move", sheet.moves, moves),
        ("item", sheet.gear, all_items(library)),
    ]
    for what, names, table in tables:
        for name in names:
            if not find_id(name, table):
                close = nearest(name, table)
                yield f"there is no {what} {name}." + (f" Did you mean {close}?" if close else "")
    if len({find_id(name, moves) or name for name in sheet.moves}) < len(sheet.moves):
        yield "a special move is listed twice."
    if len(sheet.gear) > MOST_GEAR or len(sheet.bonds) > BONDS:
        yield f"a character has at most {MOST_GEAR} pieces of gear and {BONDS} bonds."
    if sheet.veteran:
        if max(sheet.stats.values(), default=0) > HIGHEST_STAT:
            yield f"no stat is above {HIGHEST_STAT}."
        return
    if problem := stat_problem(sheet.stats):
        yield f"{problem} For a character who has grown, add veteran: true."
    con = sheet.stats.get("con", 0)
    if not 2 + con <= sheet.hp <= 12 + con:
        yield f"HP is 2d6 + CON, so from {2 + con} to {12 + con}."
    if len(sheet.moves) != STARTING_MOVES:
        yield f"a new character has {STARTING_MOVES} special moves, and this one has {len(sheet.moves)}."


def hero_from(sheet: Sheet, library: Library) -> Hero:
    moves, items = all_moves(library), all_items(library)
    return Hero(
        one_line(sheet.name),
        one_line(sheet.calling),
        {stat: sheet.stats.get(stat, 0) for stat in STATS},
        sheet.hp,
        sheet.hp,
        [moves[id] for name in sheet.moves if (id := find_id(name, moves))],
        [Gear(items[id]) for name in sheet.gear if (id := find_id(name, items))],
        [one_line(bond) for bond in sheet.bonds],
        sheet.rations,
        xp=sheet.xp,
    )


def crew_file(stage: Stage) -> Crew:
    """Treasure is written as the coin it will fetch."""
    state = stage.state
    sheets = tuple(
        Sheet(
            hero.name,
            {stat: points for stat, points in hero.stats.items() if points},
            hero.max_hp,
            tuple(move.id for move in hero.moves),
            hero.calling,
            tuple(gear.item.id for gear in hero.gear if not gear.item.worth),
            hero.rations,
            tuple(hero.bonds),
            hero.xp,
        )
        for hero in state.living
    )
    sheets = tuple(replace(sheet, veteran=any(_sheet_problems(sheet, stage.library))) for sheet in sheets)
    coin = min(MOST_COIN, state.coin + sum(gear.item.worth for hero in state.living for gear in hero.gear))
    return Crew(sheets, coin if state.number else None, "mounts" in state.aids)


def random_crew(library: Library, seed: str, size: int) -> Crew:
    if not 1 <= size <= LARGEST_PARTY:
        raise Refused(f"A party has 1 to {LARGEST_PARTY} characters.")
    rng = stream(seed, "crew")
    sheets: list[Sheet] = []
    for _ in range(size):
        sheets.append(random_sheet(library, rng, [s.name for s in sheets], [s.calling for s in sheets]))
    names = [sheet.name for sheet in sheets]
    for place, sheet in enumerate(sheets):
        used = [bond for other in sheets for bond in other.bonds]
        sheets[place] = replace(sheet, bonds=tuple(random_bonds(library, rng, sheet.name, names, used)))
    return Crew(tuple(sheets))


def random_sheet(library: Library, rng: Random, names: Sequence[str], callings: Sequence[str]) -> Sheet:
    """A calling that the party lacks, with one stat point and one move changed, and HP rolled."""
    patterns = [calling.sheet for calling in all_callings(library).values()]
    pattern = rng.choice([sheet for sheet in patterns if sheet.calling not in callings] or patterns)
    stats = {stat: pattern.stats.get(stat, 0) for stat in STATS}
    stats[min((stat for stat in STATS if stats[stat]), key=stats.__getitem__)] -= 1
    stats[rng.choice([stat for stat in STATS if stats[stat] < HIGHEST_NEW_STAT])] += 1
    kept = pattern.moves[:-1]
    return replace(
        pattern,
        name=fresh_name(library, rng, names),
        stats={stat: points for stat, points in stats.items() if points},
        hp=rng.randint(1, 6) + rng.randint(1, 6) + stats["con"],
        moves=(*kept, rng.choice([id for id in all_moves(library) if id not in kept])),
        bonds=(),
    )


def fresh_name(library: Library, rng: Random, names: Sequence[str]) -> str:
    taken = {name.casefold() for name in names}
    for _ in range(20):
        name = one_line(library.expand("#dp_name#", rng))[: LONGEST_NAME - 10] or "Stranger"
        if name.casefold() not in taken:
            return name
    return next(f"{name} {n}" for n in range(2, len(taken) + 3) if f"{name} {n}".casefold() not in taken)


def random_bonds(
    library: Library, rng: Random, name: str, names: Sequence[str], used: Sequence[str]
) -> list[str]:
    """Bonds to the others first. None repeats one in `used`, if a few tries can help it."""
    others = [other for other in names if other != name]
    rng.shuffle(others)
    wanted = [("#dp_bond#", other) for other in others] + [("#dp_home_bond#", ""), ("#dp_lost_bond#", "")]
    bonds: list[str] = []
    for rule, other in wanted[:BONDS]:
        for _ in range(12):
            pattern = library.expand(rule, rng, {"other": "#other#"})
            if not any(fill(pattern, {"other": anyone}) in (*used, *bonds) for anyone in (name, *names)):
                break
        bonds.append(fill(pattern, {"other": other}))
    return bonds
