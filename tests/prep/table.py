"""A GM at the command line, in a folder of their own."""

import json
from pathlib import Path

from click.testing import CliRunner

from wanderer import games
from wanderer.cli import main
from wanderer.prep.records import read_record, replayed

CREW = """crew:
  - {name: Oda Marsh, pursuit: I owe the ferryman a boat}
  - {name: Wick, pursuit: Find my brother}
  - {name: Prue, pursuit: Learn who burned the mill}
"""


class Gm:
    def __init__(self, library):
        self.library = library
        self.write("crew.yaml", CREW)

    def tries(self, *words, input=None):
        return CliRunner().invoke(main, list(map(str, words)), input=input, catch_exceptions=False)

    def runs(self, *words, input=None):
        result = self.tries(*words, input=input)
        assert result.exit_code == 0, result.output
        return result

    def write(self, name, text):
        Path(name).write_bytes((text if isinstance(text, str) else json.dumps(text)).encode())

    def road(self, name, *flags):
        self.runs("road", *flags, "-o", name, "--force")
        return games.load(Path(name), "journey", None, self.library)[1]

    def past(self, name="campaign.yaml"):
        return replayed(read_record(Path(name), self.library), self.library).past
