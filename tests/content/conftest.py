from collections import Counter
from fractions import Fraction

import pytest
from click.testing import CliRunner

from wanderer.cli import main
from wanderer.content.markup import sections, shown
from wanderer.content.table_files import read_table_file


@pytest.fixture
def put(home):
    """Write a file into the user's tables folder."""

    def write(name, text):
        path = home / "tables" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def read(put):
    return lambda name, text: read_table_file(put(name, text))


@pytest.fixture
def odds():
    """The chance of each row of a table, by its text."""

    def of(table):
        running = [0, *(table.odds or range(1, len(table.rows) + 1))]
        found = Counter()
        for at, row in enumerate(table.rows):
            text = "".join(
                shown(f"#{part['raw']}#" if part["type"] else part["raw"]) for part in sections(row)
            )
            found[text] += Fraction((running[at + 1] - running[at]) / running[-1]).limit_denominator(10_000)
        return dict(found)

    return of


@pytest.fixture
def run():
    def invoke(*args):
        return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)

    return invoke
