"""What a card of either game holds for the reader, as docs/cards.md describes it."""

from wanderer.engine.library import Record

# A line for each thing, under the words for it: "vent, nest, hood". AROUND is the place as a whole.
Looks = dict[str, str]
# For each person, under the words for them, a line for each topic. OTHERWISE answers any other topic.
Answers = dict[str, dict[str, str]]

AROUND = "around"
OTHERWISE = "else"


class OwnEnding(Record, frozen=True):
    """How a scene ends after an idea of the player's own, whatever the idea was."""

    success: str
    failure: str


def terms(words: str) -> list[str]:
    return [term.strip() for term in words.split(",") if term.strip()]
