"""What the crew says about one card or scene."""

from collections.abc import Collection, Iterator, Sequence

from wanderer.engine.library import Library, Record
from wanderer.engine.words import suggestion
from wanderer.wasteland.components.traits import unknown_traits


class Talk(Record, frozen=True):
    """Said by whoever has the trait: before the choice, unless it has `after` or `failed`."""

    trait: str
    text: str
    # Each is the id of a way or a choice: one that it argues for, one that worked, and one that did not.
    urges: str = ""
    after: str = ""
    failed: str = ""

    @property
    def beforehand(self) -> bool:
        return not (self.after or self.failed)


def talk_problems(talk: Sequence[Talk], ways: Collection[str], library: Library) -> Iterator[str]:
    yield from unknown_traits(library, (line.trait for line in talk))
    for line in talk:
        named = [id for id in (line.urges, line.after, line.failed) if id]
        if len(named) > 1:
            yield f'the talk "{line.text[:30]}" can have only one of urges, after and failed.'
        for id in named:
            if id not in ways:
                yield f"its talk names {id}, which is none of its ways. {suggestion(id, list(ways))}"
