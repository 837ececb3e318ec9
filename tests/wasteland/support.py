"""A Wasteland game set up by hand, with scripted dice."""

from msgspec.structs import replace

from wanderer.content.library import FileLibrary
from wanderer.engine.game import Game
from wanderer.engine.log import MemoryLog
from wanderer.engine.ruleset import Command, Setup
from wanderer.wasteland.campaign import Commission, Journey, Leg, Stop
from wanderer.wasteland.cards import Beat, Card, Check, Cost, Gain, Price, Tilt, Way
from wanderer.wasteland.character import Band, Character
from wanderer.wasteland.equipment import acquire
from wanderer.wasteland.journey_file import Endings, PartyPursuit
from wanderer.wasteland.ruleset import RULESET
from wanderer.wasteland.terms import ATTRIBUTES, GROUPS, NEUTRAL, TRACKS

LIBRARY = FileLibrary()
NAMES = ("Ada", "Ben", "Cy", "Dee", "Eli", "Flo")


def person(id=0, scores=(10, 10, 10, 10), **changes):
    """An ordinary character: Rank 0, Steady, Neutral with everyone, no Skills."""
    character = Character(
        id=id,
        name=NAMES[id],
        bearing="Plain",
        trade="Farmhand",
        role="drifter",
        pursuit="To find my sister",
        scores=dict(zip(ATTRIBUTES, scores, strict=True)),
        skills=[],
        abilities=[],
        standings=dict.fromkeys(GROUPS, NEUTRAL),
        tracks={track: Band() for track in TRACKS},
        hp=1,
    )
    return replace(character, **{"hp": character.max_hp, **changes})


def card(**changes):
    """A plain Crossing: `wade` is quick and hurried, `raft` slow and 2 Stores. Every DT is 12."""
    ways = (
        Way("wade", "Wade it", "Across.", "Swept back.", "quick", Check("vigor", "athletics"), hurried=True),
        Way("raft", "Build a raft", "Afloat.", "Sunk.", "slow", Check("deft", "labor"), cost=Cost(stores=2)),
    )
    beats = (
        Beat("guard", "Hold the line", Check("vigor", "handling"), "It holds.", "It slips."),
        Beat("help", "Read the water", Check("acuity", "navigation"), "A bar.", "A hole."),
        Beat("scrounge", "Beg a fish", Check("resolve", "nerve"), "A fish.", "No fish."),
    )
    plain = Card(
        "test-river",
        "crossing",
        "The River",
        "A river.",
        place="Test Bend",
        ways=ways,
        beats=beats,
        price=Price("Let a sack go", Cost(stores=3), "It floats off.", "You turn back."),
        positive=Tilt("A coin.", gain=Gain(worth=1)),
        negative=Tilt("A spill.", cost=Cost(stores=1)),
        find=Tilt("A drum.", gain=Gain(worth=2)),
        ignored="You go round.",
    )
    return replace(plain, **changes)


class Table:
    """A game stopped on Leg 1 of 8 with an empty agenda. `run` a step, then `answer` its questions.

    `faces` scripts the dice in the order they are rolled; when it runs out, the seed takes over.
    """

    def __init__(self, *crew, leg=None, stores=20, transport=("wagon", "draft-animal"), stop_at=("next_leg",)):
        def halt(play, *args):
            pass

        ruleset = replace(RULESET, steps={**RULESET.steps, **dict.fromkeys((*stop_at, "begin"), halt)})
        self.game = Game(ruleset, LIBRARY, MemoryLog())
        self.game.begin("test", Setup())
        self.faces = []
        self.events = []
        state = self.state
        state.crew = list(crew) or [person(id) for id in range(4)]
        state.stores, state.legs_begun, state.begun, state.next_id = stores, 1, 1, 6
        pursuit = PartyPursuit("test", "A Test", "salt", "Ida", "Go.", "It rains.", Endings("Well.", "Late.", "Short."))
        terms = Commission(pursuit, "Here", "There", "Ida Voss", "valley", "autumn", 8, 5, 2)
        state.journey = Journey(1, terms, count=5, door=10, road=[Stop(["test-river"]) for _ in range(8)])
        state.journey.cast["test-river"] = card()
        state.leg = Leg(leg or card(), presented=True)
        for id in transport:
            acquire(self.play, id)
        seeded = self.play.roller
        self.play.roller = lambda purpose, dice: (
            [[self.faces.pop(0) for _ in range(count)] for count, _ in dice] if self.faces else seeded(purpose, dice)
        )

    @property
    def play(self):
        return self.game.stage

    @property
    def state(self):
        return self.game.stage.state

    @property
    def question(self):
        return self.game.question

    def run(self, step, *args, faces=()):
        self.faces += faces
        self.events += self.game.run(Command(step, "", "", lambda play, rest: play.then(step, *args), True), "")
        return self

    def answer(self, *lines, faces=()):
        self.faces += faces
        for line in lines:
            self.events += self.game.answer(line)
        return self

    def command(self, line):
        name, _, rest = line.partition(" ")
        events = self.game.run(next(c for c in RULESET.commands if c.name == name), rest)
        self.events += events
        return "\n".join(event.text for event in events)

    def said(self, type):
        return [event for event in self.events if event.type == type]
