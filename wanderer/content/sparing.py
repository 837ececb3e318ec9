"""Going on with a line of text when one of the user's tables fails in it."""

from wanderer.content.catalog import Catalog
from wanderer.content.grammar import Stuck
from wanderer.content.markup import escaped
from wanderer.content.problems import Problem
from wanderer.content.table import Table


class Sparing:
    """The catalog for one line of text, less the user's tables that have failed in it."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.problems: list[Problem] = []
        self._stand_ins: dict[str, Table] = {}
        self._used: list[Table] = []

    def find(self, name: str, prefix: str = "") -> Table | None:
        table = self.catalog.find(name, prefix)
        if table:
            table = self._stand_ins.get(table.name, table)
            self._used.append(table)
        return table

    def names(self) -> list[str]:
        return self.catalog.names()

    def set_aside(self, error: Stuck, strict: bool) -> None:
        """Raises the error if no table of the user's can be to blame."""
        ours = self.catalog.ours
        inside, before = (
            [table for table in tables if table.file and ours.get(table.name) is not table]
            for tables in (error.trail, self._used)
        )
        self._used = []
        replacing = [table for table in inside or before if ours.get(table.name)]
        if not replacing and (strict or not inside):
            raise error
        table = replacing[-1] if replacing else inside[0]
        words = escaped(table.name.rpartition("/")[2].replace("_", " ").replace("-", " "))
        self._stand_ins[table.name] = ours.get(table.name) or Table(table.name, [words])
        instead = "the built-in one is used" if replacing else "its name is used"
        self.problems.append(Problem(table.file, table.line, f"{table.name} failed, so {instead}. {error}"))
