"""Tracery, through one subclass: seeded, bounded, and loud about mistakes."""

import re
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, NoReturn, Protocol

import tracery

from wanderer.content import english
from wanderer.content.dice import read_dice
from wanderer.content.markup import hidden, is_plain, sections, shown
from wanderer.content.table import Table
from wanderer.engine.errors import BadFile, WandererError
from wanderer.engine.words import listed, nearest

DEEPEST = 50
MOST_TAGS = 5000
LONGEST = 20_000
# Text is read again at each level that it passes through, so its length counts as work.
_MOST_READ = 25 * LONGEST


class Names(Protocol):
    def find(self, name: str, prefix: str = "") -> Table | None: ...

    def names(self) -> Iterable[str]: ...


class Stuck(BadFile):
    """An expansion that could not finish. `trail` holds the tables that it was in, outermost first."""

    def __init__(self, message: str, trail: list[Table], over_limit: bool) -> None:
        super().__init__(message)
        self.trail, self.over_limit = trail, over_limit


class _OverLimit(BadFile):
    pass


def _replace(text: str, words: str = "") -> str:
    old, comma, new = words.partition(hidden(","))
    if not old or not comma:
        raise BadFile("replace takes two words, as in .replace(old,new).")
    if text.count(old) * len(new) > LONGEST:
        raise _OverLimit(f"The result is over the limit of {LONGEST:,} characters.")
    return text.replace(old, new)


def _uppercase(text: str) -> str:
    # A slot that play fills later has to keep its spelling.
    return re.sub(r"(\x01\w+\x01)|[^\x01]+", lambda part: part[1] or part[0].upper(), text)


def _alone(change: Callable[[str], str]) -> Callable[..., str]:
    return lambda text, *ignored: change(text)


MODIFIERS: dict[str, Callable[..., str]] = {
    "a": _alone(english.article),
    "s": _alone(english.plural),
    "firstS": _alone(english.first_plural),
    "ed": _alone(english.past),
    "capitalize": _alone(english.sentence_case),
    "capitalizeAll": _alone(english.title_case),
    "uppercase": _alone(_uppercase),
    "lowercase": _alone(str.lower),
    "inQuotes": _alone(lambda text: f'"{text}"'),
    "comma": _alone(lambda text: text if text.endswith((".", "!", "?", ",", hidden(","))) else f"{text},"),
    "replace": _replace,
    # Acts in select_rule: `#x.or(words)#` gives the words when there is no x.
    "or": _alone(str),
    # So do these: `#x.times(1d4)#` rolls x that often, and `#x.different(2)#` gives no row twice.
    "times": _alone(str),
    "different": _alone(str),
}


class Expander(tracery.Grammar):
    """Everything it remembers, such as the rows drawn from a deck, lasts only as long as it does."""

    modifiers = MODIFIERS

    def __init__(self, tables: Names, rng: Random, values: Mapping[str, str] | None = None) -> None:
        self.tables = tables
        self.rng = rng
        self.values = values or {}
        # Names that were not found, and whose `.or` words stood in.
        self.absent: set[str] = set()
        self._drawn: dict[str, set[int]] = {}

    def result(self, start: str | Table) -> str:
        """Expand a line or roll a table, or raise Stuck."""
        self._pushed: dict[str, list[list[str]]] = {}
        self._last: dict[str, int] = {}
        self._trail: list[Table] = []
        self._tags = self._read = 0
        try:
            return shown(self._line(start) if isinstance(start, str) else self._roll(start))
        except WandererError as error:
            raise Stuck(str(error), self._trail, isinstance(error, _OverLimit)) from None
        except RecursionError:
            raise Stuck("Actions are nested past the depth limit.", self._trail, True) from None

    def flatten(self, rule: str, allow_escape_chars: bool = False) -> str:
        """Tracery calls this for an action such as `[#setup#]`."""
        return self._joined(tracery.parse(rule)[0])

    def select_rule(self, key: str | None, node: Any, errors: Any) -> str:
        """Give finished text, so that depth is known and a tag's own pushes can be popped after it."""
        text = self._tag(key, node.modifiers)
        for undo in node.postactions:
            undo.activate()
        return text

    def push_rules(self, key: str, raw_rules: list[str], source_action: Any = None) -> None:
        self._spend(1, sum(map(len, raw_rules)) + len(raw_rules))
        self._pushed.setdefault(key, []).append(raw_rules)

    def pop_rules(self, key: str) -> None:
        if self._pushed.get(key):
            self._pushed[key].pop()

    def _line(self, rule: str) -> str:
        self._within(len(rule))
        self._spend(0, len(rule))
        return rule if is_plain(rule) else self._joined(sections(rule))

    def _joined(self, parts: list[dict[str, Any]]) -> str:
        text = ""
        for part in parts:
            raw = part["raw"]
            if part["type"] == 0:
                text += raw
            elif part["type"] == 1 and raw in self.values and raw not in self._pushed:
                text += hidden(self.values[raw])
            elif part["type"] == 1 and raw.isidentifier():
                # With no modifier or action, Tracery would only read the finished text again.
                text += self._tag(raw, [])
            else:
                node = tracery.Node(self, 0, part)
                node.expand()
                text += node.finished_text
            self._within(len(text))
        return text

    def _tag(self, key: str | None, modifiers: list[str]) -> str:
        self._spend(1, 0)
        for modifier in modifiers:
            if complaint := modifier_problem(modifier):
                raise BadFile(complaint)
        text = self._symbol(shown(key), modifiers) if key else ""
        self._spend(len(modifiers), len(text) * (1 + len(modifiers)))
        return text

    def _symbol(self, key: str, modifiers: list[str]) -> str:
        given = {name: rest[:-1] for name, bracket, rest in (m.partition("(") for m in modifiers) if bracket}
        used: set[int] | None = set() if "different" in given else None
        count = given.get("different") or given.get("times")
        if count is None:
            return self._once(key, given.get("or"), None)
        times = int(count) if re.fullmatch("[0-9]{1,9}", count) else self._dice(count)
        if times is None:
            raise BadFile(f"{shown(count)} is not a number of times. Write one like 2 or 1d4.")
        self._spend(max(times, 0), 0)
        return f"{hidden(',')} ".join(self._once(key, given.get("or"), used) for _ in range(times))

    def _once(self, key: str, stand_in: str | None, used: set[int] | None) -> str:
        if stack := self._pushed.get(key):
            return self.rng.choice(stack[-1])
        if key in self.values:
            return hidden(self.values[key])
        if table := self.tables.find(key, self._trail[-1].prefix if self._trail else ""):
            return self._roll(table, used)
        if (total := self._dice(key)) is not None:
            return str(total)
        if stand_in is None:
            raise BadFile(unknown(key, [*self.values, *self._pushed, *self.tables.names()]))
        self.absent.add(key)
        return stand_in

    def _dice(self, text: str) -> int | None:
        if dice := read_dice(text):
            self._spend(dice.count // 20, 0)
            return dice.roll(self.rng)
        return None

    def _roll(self, table: Table, used: set[int] | None = None) -> str:
        """`used` holds rows that are not to come up, and gains the one that does."""
        self._trail.append(table)
        if len(self._trail) > DEEPEST:
            self._refuse(f"is nested past the depth limit of {DEEPEST}. Look for a loop with no way out")
        row = self._pick(table, used)
        if used is not None:
            used.add(row)
        parts = [self._line(table.rows[row])]
        if row in table.again:
            spent = set(table.again)
            for _ in range(table.again[row]):
                extra = self._pick(table, spent)
                if row not in table.repeating:
                    spent.add(extra)
                parts.append(self._line(table.rows[extra]))
        self._trail.pop()
        return "; ".join(filter(None, parts))

    def _pick(self, table: Table, used: set[int] | None = None) -> int:
        avoid = used or set()
        if table.deck:
            drawn = self._drawn.setdefault(table.name, set())
            if len(drawn) >= len(table.rows):
                drawn.clear()
            avoid = avoid | drawn if avoid else drawn
        elif table.name in self._last:
            avoid = {self._last[table.name]}
        row = table.pick(self.rng, avoid)
        if row is None:
            row = table.pick(self.rng, table.again if used else ()) or 0
        if table.deck:
            drawn.add(row)
        elif table.varied and is_plain(table.rows[row]):
            self._last[table.name] = row
        return row

    def _spend(self, tags: int, read: int) -> None:
        self._tags += tags
        self._read += read
        if self._tags > MOST_TAGS or self._read > _MOST_READ:
            self._refuse(f"is over the work limit of {MOST_TAGS:,} tags or {_MOST_READ:,} characters read")

    def _within(self, length: int) -> None:
        if length > LONGEST:
            self._refuse(f"is over the output limit of {LONGEST:,} characters")

    def _refuse(self, reason: str) -> NoReturn:
        raise _OverLimit(f"{self._trail[-1].name if self._trail else 'The text'} {reason}.")


def modifier_problem(modifier: str) -> str:
    name = modifier.partition("(")[0]
    if name in MODIFIERS and not modifier.endswith("()"):
        return ""
    close = nearest(name, MODIFIERS)
    advice = f"Did you mean .{close}?" if close else f"Use {listed(list(MODIFIERS), 'or')}."
    return f"There is no modifier .{shown(modifier)}. {advice}"


def unknown(name: str, names: Iterable[str]) -> str:
    short = {known.rpartition("/")[2]: known for known in names}
    close = nearest(name.rpartition("/")[2][:80], short)
    return f"There is no table or rule called {name}." + (f" Did you mean {short[close]}?" if close else "")
