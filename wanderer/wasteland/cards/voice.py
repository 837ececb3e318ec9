"""A trait's own lines, as tables/wasteland/voices/for-them.yaml describes them."""

import re
from collections.abc import Mapping

from wanderer.engine.library import Library, Record
from wanderer.engine.words import listed
from wanderer.story.checks import Vocabulary
from wanderer.story.conditions import Line
from wanderer.wasteland.cards.circumstances import CIRCUMSTANCES
from wanderer.wasteland.cards.crew_parts import part_facts
from wanderer.wasteland.components.traits import unknown_traits

Lines = tuple[str | Line, ...]
# In a line's `when`, this is whoever would say it.
SPEAKER = "me"
# A line is passed over where one of its slots has no value.
SLOTS = (
    "person", "person_they", "person_them", "person_their", "toll", "way", "lead", "mate", "destination",
)  # fmt: skip


class Voice(Record, frozen=True):
    # The trait's.
    id: str
    # Before a way for which #person# would pay; and afterward, if they did and if the crew paid instead.
    argue: Lines = ()
    wronged: Lines = ()
    spared: Lines = ()
    # Before a detour for #mate#, which the speaker would help to pay for.
    detour: Lines = ()
    # After any other way.
    worked: Lines = ()
    failed: Lines = ()
    frayed: Lines = ()
    broken: Lines = ()
    # #mate#, a friend, is downed or has died.
    fallen: Lines = ()
    lost: Lines = ()
    # On being spoken to: with a way to choose, about something in sight, and at any other time.
    advises: Lines = ()
    points: Lines = ()
    answers: Lines = ()

    def lines(self, occasion: str) -> list[Line]:
        return [Line(line) if isinstance(line, str) else line for line in getattr(self, occasion)]

    def problems(self, library: Library) -> list[str]:
        found = [*unknown_traits(library, [self.id])]
        names = Vocabulary(CIRCUMSTANCES | part_facts([SPEAKER]))
        for line in (line for occasion in self.__struct_fields__[1:] for line in self.lines(occasion)):
            found += names.when_problems(line.when)
            found += [f"#{s}# is no slot. Use {listed(SLOTS, 'or')}." for s in slots_in(line.text) - {*SLOTS}]
        return [f"{self.id}: {problem}" for problem in found]


def slots_in(text: str) -> set[str]:
    return set(re.findall(r"#(\w+)#", text))


def all_voices(library: Library) -> Mapping[str, Voice]:
    return library.entries("wasteland/voices", Voice)
