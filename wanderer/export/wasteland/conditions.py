"""`when` and `then` in plain words, for a GM who keeps the facts by hand."""

from collections.abc import Iterable, Mapping, Sequence

from wanderer.engine.words import listed
from wanderer.export.deck import Entry
from wanderer.story.conditions import PERSON_FACTS, Line, Then, When, split
from wanderer.wasteland.cards.crew_parts import CREW_FACTS

# For each circumstance: how it is said to hold, and not to.
_PHRASES = {
    "region": ("the country is {}", "the country is not {}"),
    "season": ("it is {}", "it is not {}"),
    "journey": ("this is Journey {}", "this is not Journey {}"),
    "leg": ("Leg {} is next", "Leg {} is not next"),
    "half": ("it is the {} half of the road", "it is not the {} half of the road"),
    "legs_left": ("the Legs to come are {}", "the Legs to come are not {}"),
    "crew": ("the crew numbers {}", "the crew does not number {}"),
    "has": ("the crew has {}", "the crew does not have {}"),
    "stores": ("Stores are {}", "Stores are not {}"),
    "door": ("the Door is {}", "the Door is not {}"),
    "count": ("the Count is {}", "the Count is not {}"),
    "ending": ("they {}", "they do not {}"),
    "arrival": ("the arrival {}", "it is not so that the arrival {}"),
    "last_ending": ("the last Journey ended {}", "the last Journey did not end {}"),
    "last_leg": ("the last Leg was {}", "the last Leg was not {}"),
    "last_deed": ("their last deed was {}", "their last deed was not {}"),
    "friends": ("they have {} friends", "they do not have {} friends"),
    "enemies": ("they have {} enemies", "they do not have {} enemies"),
    "seen": ("they have played {}", "they have not played {}"),
}
_VALUES = {
    "arrival": {"untold": "has had no scene yet", "told": "has had its scene"},
    "has": {"animal": "an animal", "cart": "a cart", "graves": "dead of its own"},
    "stores": {"none": "gone", "plenty": "plentiful"},
    "count": {"open": "still open"},
    "ending": {
        "well": "arrive well",
        "late": "arrive late",
        "short": "fall short of the Count",
        "turned-back": "turn back",
    },
    "last_leg": {"nothing": "let go by"},
    "last_deed": {"helped": "a kindness", "wronged": "a wrong", "promised": "a promise"},
    "friends": {"none": "no"},
    "enemies": {"none": "no"},
    "feeling": {"none": "a stranger", "promised": "owed a promise", "square": "square with them"},
}
_OF_A_PERSON = {
    "body": "{}'s Body",
    "mind": "{}'s Mind",
    "spirit": "{}'s Spirit",
    "state": "{}'s lowest State",
    "bond": "{}'s bond with the other",
    "mule": "{}'s bond with the animal",
}


class Conditions:
    def __init__(
        self, names: Mapping[str, str], titles: Mapping[str, str], facts: Mapping[str, Sequence[str]] = {}
    ) -> None:
        """`names` are the cast's, by key, and `titles` are those of cards and scenes, by id."""
        self.names, self.titles, self.facts = names, titles, facts

    def when(self, when: When) -> str:
        clauses = (
            self._clause(name, values, holds)
            for name, test in when.items()
            for values, holds in zip(split(test), (True, False), strict=True)
            if values
        )
        return " and ".join(clauses)

    def only_if(self, when: When) -> str:
        return f"Only if {self.when(when)}" if when else ""

    def then(self, then: Then) -> str:
        changes = [self._clause(name, [value], True) for name, value in then.items()]
        return f"From now on, {listed(changes)}" if changes else ""

    def lines(self, lines: Iterable[Line]) -> list[Entry]:
        return [Entry(f"If {self.when(line.when)}:" if line.when else "", line.text) for line in lines]

    def results(self, lines: Iterable[Line]) -> dict[str, str]:
        """Lines that follow a result. Those with the same condition are told together."""
        told: dict[str, str] = {}
        for line in lines:
            name = f"If {self.when(line.when)}" if line.when else "Then"
            told[name] = f"{told.get(name, '')} {line.text}".strip()
        return told

    def _clause(self, name: str, values: list[str], holds: bool) -> str:
        owner, _, fact = name.rpartition(".")
        others = [value for value in self.facts.get(name, ()) if value not in values]
        # "Is hired or passed" is easier to follow than "is not unmet".
        if not holds and 0 < len(others) <= 3:
            values, holds = others, True
        words = self.titles if name == "seen" else _VALUES.get(fact, {})
        any_of = listed([words.get(value) or spaced(value.rpartition("/")[2]) for value in values], "or")
        if name in _PHRASES:
            return _PHRASES[name][not holds].format(any_of)
        person = self.names.get(owner) or f"the {spaced(owner)}"
        subject = f"“{spaced(fact)}”"
        if owner and (fact in PERSON_FACTS or fact in CREW_FACTS):
            subject = _OF_A_PERSON.get(fact, "{}").format(person)
        return f"{subject} is {'' if holds else 'not '}{any_of}"


def part_name(key: str) -> str:
    """For a part that one of the crew plays."""
    return f"[{key.title()}]"


def spaced(id: str) -> str:
    return id.replace("-", " ").replace("_", " ")
