"""What can be found wrong with tables and rules before they are rolled."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from wanderer.content.catalog import Catalog
from wanderer.content.dice import read_dice
from wanderer.content.grammar import Expander, Stuck, modifier_problem, unknown
from wanderer.content.markup import is_plain, mentions
from wanderer.content.problems import Problem
from wanderer.content.table import Table
from wanderer.engine.errors import WandererError
from wanderer.engine.words import listed

# A roll that meets a limit is slow, and after a few the cause is known.
_MOST_FAILED_TRIALS = 3
_TRIALS = 3
# Finding the nearest name is slow among thousands.
_MOST_HINTS = 200


def tag_problems(tables: list[Table], catalog: Catalog) -> list[Problem]:
    """Unknown names and modifiers, loops with no way out, and results past a limit."""
    survey = _Survey(catalog, tables)
    mine = {id(table) for table in tables}
    found = [problem for table in tables for problem in survey.problems[id(table)]]
    stuck = survey.stuck()
    for table in stuck.values():
        if id(table) in mine and (loop := survey.loop(table, stuck)):
            through = f" through {listed(loop[:5])}" if loop != [table.name] else ""
            message = f"{table.name} loops{through} with no way out. Add a row that does not lead back to it."
            found.append(Problem(table.file, table.line, message))
    return found + list(_trials([table for table in tables if id(table) not in stuck], catalog, survey.given))


class _Survey:
    """Every table that can be reached from some tables, and which tables each of its rows calls."""

    def __init__(self, catalog: Catalog, start: list[Table]) -> None:
        self.catalog = catalog
        self.tables = {id(table): table for table in start}
        self.calls: dict[int, list[set[int]]] = {}
        self.problems: dict[int, list[Problem]] = defaultdict(list)
        self._hints: dict[str, str] = {}
        ours = list(catalog.ours.exact.values())
        # What our own rules call and do not define is supplied by the game, as `who` is.
        self.given = {name for name, _ in _all_mentions(ours) if not catalog.ours.get(name)} | {"who", "lead"}
        self._set = {name for name, modifiers in _all_mentions(start + ours) if modifiers is None}
        self.given = {name for name in self.given | self._set if name.isidentifier() or name in self._set}
        waiting = list(start)
        while waiting:
            table = waiting.pop()
            lines = table.lines or [table.line] * len(table.rows)
            self.calls[id(table)] = []
            for index, (row, line) in enumerate(zip(table.rows, lines, strict=True)):
                called = {id(other): other for other in self._called(table, row, line)}
                waiting += [other for key, other in called.items() if key not in self.tables]
                self.tables |= called
                if index not in table.again:
                    self.calls[id(table)].append(set(called))

    def _called(self, table: Table, row: str, line: int) -> Iterator[Table]:
        def tell(message: str) -> None:
            self.problems[id(table)].append(Problem(table.file, line or table.line, message))

        try:
            for name, modifiers in mentions(row):
                for complaint in filter(None, map(modifier_problem, modifiers or ())):
                    tell(complaint)
                if modifiers is None or name in self._set:
                    continue
                if other := self.catalog.find(name, table.prefix):
                    yield other
                elif name not in self.given and not read_dice(name):
                    if name not in self._hints:
                        names = self.catalog.names() if len(self._hints) < _MOST_HINTS else []
                        self._hints[name] = unknown(name, names)
                    tell(self._hints[name])
        except WandererError as error:
            tell(str(error))

    def stuck(self) -> dict[int, Table]:
        """The tables that can never finish: a table can once it has a row whose every call can."""
        callers = defaultdict(list)
        for key, rows in self.calls.items():
            for row in rows:
                for called in row:
                    callers[called].append((key, row))
        stuck = dict(self.tables)
        free = [key for key, rows in self.calls.items() if not all(rows)]
        needs = {id(row): len(row) for waiting in callers.values() for _, row in waiting}
        while free:
            if stuck.pop(key := free.pop(), None):
                for caller, row in callers[key]:
                    needs[id(row)] -= 1
                    if not needs[id(row)]:
                        free.append(caller)
        return stuck

    def loop(self, table: Table, stuck: dict[int, Table]) -> list[str]:
        """The others on a loop that this table is part of; nothing if it only leads into one."""
        paths: dict[int, list[str]] = {id(table): []}
        waiting = [id(table)]
        for key in waiting:
            for called in sorted(set().union(*self.calls[key]) & stuck.keys(), key=lambda c: stuck[c].name):
                if called == id(table):
                    return paths[key] or [table.name]
                if called not in paths:
                    paths[called] = [*paths[key][:5], stuck[called].name]
                    waiting.append(called)
            if len(waiting) > 200:
                return paths[waiting[-1]]
        return []


def _all_mentions(tables: Iterable[Table]) -> Iterator[tuple[str, list[str] | None]]:
    for row in (row for table in tables for row in table.rows):
        try:
            yield from mentions(row)
        except WandererError:
            # It is reported, with its line, when its own table is surveyed.
            continue


def _trials(tables: list[Table], catalog: Catalog, given: set[str]) -> Iterator[Problem]:
    failed = 0
    values = {name: "x" for name in given if not catalog.ours.get(name)}
    for table in tables:
        for seed in range(1 if all(map(is_plain, table.rows)) else _TRIALS):
            try:
                Expander(catalog, Random(seed), values).result(table)
            except Stuck as error:
                if error.over_limit:
                    yield Problem(table.file, table.line, f"Rolling {table.name} can fail: {error}")
                    failed += 1
                    break
        if failed == _MOST_FAILED_TRIALS:
            return
