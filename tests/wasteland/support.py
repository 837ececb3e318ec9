"""A Wasteland game set up by hand, with scripted dice."""

from msgspec.structs import replace

from wanderer.content.library import FileLibrary
from wanderer.engine.game import Game
from wanderer.engine.log import MemoryLog
from wanderer.engine.ruleset import Command, Setup
from wanderer.wasteland.cards.card import Beat, Card, Price, Tilt, Way, all_cards
from wanderer.wasteland.cards.journey_file import Endings, PartyPursuit
from wanderer.wasteland.cards.scene import Thread
from wanderer.wasteland.components.character import Band, Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, NEUTRAL, STATES, TRACKS
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.ruleset import RULESET
from wanderer.wasteland.settings import Gm, Terms, gm_rules
from wanderer.wasteland.state.campaign import Commission, Journey, Leg, Stop, Walked
from wanderer.wasteland.state.orders import ORDERS

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eli", "Flo")
# Our tables as they ship, for tests that play whole campaigns.
SHIPPED = FileLibrary()

# Throws as (d12, Gradient Die), whatever the Favor. At Rank 0 the first three pass DT 12.
WIN, GREAT, COSTLY = (12, 2), (12, 10), (12, 1)
LOSE, LUCKY, DIRE = (1, 2), (1, 10), (1, 1)

_PINNED = {
    "road": {
        "legs": 8,
        "kinds": {"passage": 4, "crossing": 3, "meeting": 3, "site": 3},
        "trouble": 0.85,
        "forks": 2,
        "careful_days": 1,
        "consequence": 0,
        "most_consequences": 2,
        "revisit": 0,
    },
    "leg": {
        "hunger_disfavor": True,
        "starving_fatigue": 1,
        "hurry_disfavor": 1,
        "care_favor": 0,
        "guilt": True,
        "plain_steps_up": ("guard",),
        "gear_once": True,
        "scrounge": Gain(stores=1),
        "look": Cost(days=1),
        "own_way": Cost(stores_a_head=0.5),
        "offer_stores": Cost(stores_a_head=0.5),
        "late_day": Cost(stores_a_head=1),
        "sacrifice": True,
        "sacrifice_for_count": True,
        "hardship_disfavor": 2,
        "sacrifice_worth": 3,
        "grudge_disfavor": 1,
        "making_do": (Cost(days=1), Cost(fatigue_all=1)),
        "bare_price": Cost(fatigue_all=1),
        "halt_days": 1,
        "lying_up": Gain(stores_a_head=1),
    },
    "waypoint": {
        "gate_toll": Cost(worth=2),
        "bed_worth_a_head": 1,
        "free_bed": "known",
        "night_hours": 8,
        "first_night": Cost(days=1),
        "extra_night": Cost(days=1, stores_a_head=1),
        "treatment_worth": 1,
        "repair_worth": 1,
        "items_in_stock": 3,
        "stores_in_stock_a_head": 3,
    },
    "between": {
        "journeys": 5,
        "rest_hours": 72,
        "steps_up": 1,
        "stores_a_head": 4,
        "stores_a_head_on_time": 7,
        "stores_for_a_worth": 2,
        "relief": True,
        "pay_when_lost": 1,
        "jobs": {
            "ordinary": Terms(pay=1),
            "urgent": Terms(spare_days=-2, pay=3),
            "hard": Terms(count=1, pay=6),
        },
        "renown": (Terms(), Terms(legs=1, count=2)),
    },
}


class Pinned:
    """Our tables with the GM's numbers held still, so that tuning gm.yaml breaks no test of a rule.

    `changes` are further settings by section, and `cards` take the place of ours and of improvising.
    No thread is played
    but those in `threads`.
    """

    expand = SHIPPED.expand

    def __init__(self, cards=None, threads=(), **changes):
        ours = gm_rules(SHIPPED)
        parts = {
            name: replace(getattr(ours, name), **pins | changes.get(name, {}))
            for name, pins in _PINNED.items()
        }
        crews = {
            size: replace(
                line, count=5, lead_gap=min(3, size - 1), stores_a_head=7, spare_days=2, most_renown=size // 2
            )
            for size, line in ours.crews.items()
        }
        self.gm = replace(ours, show_odds=False, show_dt=True, crews=crews, **parts)
        self.threads = {thread.id: thread for thread in threads}
        cards = cards or [c for c in all_cards(SHIPPED).values() if c.thread in ("", *self.threads)]
        self.cards = {card.id: card for card in cards}

    def entries(self, kind, schema):
        if schema is Thread:
            return self.threads
        if self.cards and kind == "wasteland/improvised-troubles":
            return {}
        return self.cards if schema is Card else SHIPPED.entries(kind, schema)

    def settings(self, kind, schema):
        return self.gm if schema is Gm else SHIPPED.settings(kind, schema)


LIBRARY = Pinned()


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


def bands(**states):
    """Tracks for `person`: `body="frayed"`, or `body="broken frayed sound"` for floor, State and ceiling."""
    tracks = {track: Band() for track in TRACKS}
    for track, names in states.items():
        places = [STATES.index(name) for name in names.split()]
        floor, state, ceiling = places if len(places) == 3 else (0, places[0], 4)
        tracks[track] = Band(state, floor, ceiling)
    return tracks


def states(character):
    return " ".join(STATES[band.state] for band in character.tracks.values())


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
        id="test-river",
        kind="crossing",
        title="The River",
        situation="A river.",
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

    `faces` scripts the dice in the order they are rolled; then `throws` scripts whole rolls; when both
    run out, the seed takes over. The GM asks about all in `asking`, and has standing orders for the rest.
    """

    def __init__(
        self,
        *crew,
        leg=None,
        stores=20,
        transport=("wagon", "draft-animal"),
        stop_at=("next_leg",),
        library=LIBRARY,
        asking=ORDERS,
    ):
        def halt(stage, *args):
            pass

        ruleset = replace(RULESET, steps={**RULESET.steps, **dict.fromkeys((*stop_at, "begin"), halt)})
        self.game = Game(ruleset, library, MemoryLog())
        self.game.begin("test", Setup())
        self.faces = []
        self.throws = []
        self.events = []
        state = self.state
        state.crew = list(crew) or [person(id) for id in range(4)]
        state.stores, state.legs_begun, state.begun, state.next_id = stores, 1, 1, 6
        state.asking = list(asking)
        pursuit = PartyPursuit(
            "test", "A Test", "salt", "Ida", "Go.", "It rains.", Endings("Well.", "Late.", "Short.")
        )
        terms = Commission(pursuit, "Here", "There", "Ida Voss", "valley", "autumn", 8, 5, 2)
        state.journey = Journey(1, terms, count=5, door=10, stops=[Stop(["test-river"]) for _ in range(8)])
        state.journey.heard["test-river"] = card()
        state.leg = Leg(leg or card(), presented=True)
        for id in transport:
            acquire(self.stage, id)
        self._seeded, self.stage.roller = self.stage.roller, self._roll

    def _roll(self, purpose, dice):
        if self.faces:
            return [[self.faces.pop(0) for _ in range(count)] for count, _ in dice]
        if self.throws:
            throw = zip(self.throws.pop(0), dice, strict=True)
            return [[min(face, sides)] * count for face, (count, sides) in throw]
        return self._seeded(purpose, dice)

    @property
    def stage(self):
        return self.game.stage

    @property
    def state(self):
        return self.game.stage.state

    @property
    def question(self):
        return self.game.question

    def run(self, step, *args, faces=()):
        self.faces += faces
        self.events += self.game.run(
            Command(step, "", "", lambda stage, rest: stage.then(step, *args), True), ""
        )
        return self

    def answer(self, *lines, faces=()):
        self.faces += faces
        for line in lines:
            self.events += self.game.answer(line)
        return self

    def throw(self, *throws):
        self.throws += throws
        return self

    def walked(self, *verdicts):
        """Put these Legs behind the crew."""
        self.state.this_journey.walked = [Walked("test-river", "The River", verdict) for verdict in verdicts]
        return self

    def until(self, key):
        """Take defaults as far as a question, or with None to the end of the agenda."""
        while (self.question and self.question.key) != key:
            self.answer("")
        return self

    def command(self, line):
        name, _, rest = line.partition(" ")
        events = self.game.run(next(c for c in RULESET.commands if c.name == name), rest)
        self.events += events
        return "\n".join(event.text for event in events)

    def said(self, type):
        return [event for event in self.events if event.type == type]

    @property
    def options(self):
        return [option.id for option in self.question.options]

    @property
    def checks(self):
        return [event.data for event in self.said("check")]

    @property
    def text(self):
        return "\n".join(event.text for event in self.events)

    @property
    def verdicts(self):
        return [walked.verdict for walked in self.state.this_journey.walked]
