"""The state of a campaign. It is plain data, and every field is part of the save format."""

from typing import Literal

from msgspec import Struct, field

from wanderer.engine.stage import Stage as AnyStage
from wanderer.story.world import World
from wanderer.wasteland.cards.card import Card, Job, Pile, Price, Way
from wanderer.wasteland.cards.casting import Pronoun
from wanderer.wasteland.cards.circumstances import Region, Season
from wanderer.wasteland.cards.journey_file import JourneyFile, PartyPursuit
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Group, Pace, Reading, Track, Verdict
from wanderer.wasteland.state.country import Country
from wanderer.wasteland.state.draft import Draft
from wanderer.wasteland.state.fight import Fight
from wanderer.wasteland.state.visit import Visit

Ending = Literal["well", "late", "short"]
Period = Literal["journey", "leg", "encounter"]


class Fall(Struct):
    """A step down that has not yet been taken or refused."""

    who: int
    track: Track
    why: str


class Task(Struct):
    """What one character does in a Leg, and how it went."""

    who: int
    job: Job
    do: str
    check: Check
    own_words: bool = False
    # An ability would let them take the Score, and the player wants the Gradient instead.
    insists_on_rolling: bool = False
    success: bool | None = None
    reading: Reading = "standard"


class Leg(Struct):
    card: Card
    # Whose Pursuit it sits on, and the place among the world's deeds of the one that has come back in it.
    owner: int | None = None
    deed: int | None = None
    presented: bool = False
    # Its Hazard stands unanswered.
    hazard: bool = False
    way: Way | None = None
    # The Price as the crew was told it before the rolls.
    price: Price | None = None
    # Unlisted and learned ways now on the menu.
    opened: list[str] = []
    # What may happen only once in the Leg and has: `look`, `sound`, `offer`, a Gradient text, a room.
    done: list[str] = []
    # Circumstances for the Lead, each as its reason.
    favor: list[str] = []
    disfavor: list[str] = []
    plan: list[Task] = []
    # Rooms searched whose finds are not yet carried out.
    haul: list[str] = []
    verdict: Verdict | None = None


class Stop(Struct):
    """A place on the road: one card id, or two at a fork. Until they are chosen, it has only their piles."""

    cards: list[str] = []
    # Neither pace nor a consequence may take a pinned Leg away.
    pinned: bool = False
    # The crew has heard what it is; a rumor also tips them off to its unlisted way.
    known: bool = False
    tipped: bool = False
    haven: bool = False
    piles: list[Pile] = []
    # A Journey file lays its cards beforehand, and they can give way to a consequence until they are chosen.
    chosen: bool = False
    # For each pile, whether it asks something hard, if the crew has read the road that far.
    hard: list[bool] = []
    # The deed that comes back in it, on a consequence Leg.
    deed: int | None = None

    @property
    def forks(self) -> bool:
        return len(self.cards or self.piles) > 1


class Walked(Struct):
    card: str
    title: str
    verdict: Verdict
    kind: str = ""


class Commission(Struct):
    """A Party Pursuit on stated terms: a job that the crew may take."""

    pursuit: PartyPursuit
    origin: str
    destination: str
    contact: str
    region: Region
    season: Season
    legs: int
    count: int
    spare_days: int
    # Worth paid for meeting the Count.
    pay: int = 0
    hide_count: bool = False
    # How many Legs in eight are picked to be hard for this crew.
    tests: int = 0
    # The tracks on which the Lead is at Disfavor.
    hardships: list[Track] = []
    # The contact's.
    pronoun: Pronoun | None = None
    # The towns that it runs through, if it is on the map.
    route: list[int] = []
    # For the player's own errand: the thread that gives it a shape, and their words for that.
    errand: str = ""
    words: dict[str, str] = {}


class Journey(Struct):
    number: int
    terms: Commission
    count: int
    # The days that the Door allows. Each Leg takes one.
    door: int
    delay: int = 0
    pace: Pace = "average"
    stops: list[Stop] = []
    # Stops that a faster pace dropped, or that a slower one would add.
    reserve: list[Stop] = []
    # Cards that have been heard of, with their words.
    heard: dict[str, Card] = {}
    file: JourneyFile | None = None
    walked: list[Walked] = []
    failed_beats: dict[Track, int] = {}
    # Standing raised until the Journey ends.
    goodwill: list[Group] = []
    # An adversary that comes back next Leg, with the Wounds it carries.
    stalker: str = ""
    stalker_wounds: int = 0
    # A scene of arrival has been told.
    welcomed: bool = False

    @property
    def passed(self) -> int:
        return sum(walked.verdict == "passed" for walked in self.walked)

    @property
    def spare_days(self) -> int:
        return self.door - len(self.stops) - self.delay


class Chapter(Struct):
    """A finished Journey, as the next one and the epilogue need it."""

    number: int
    title: str
    destination: str
    contact: str
    ending: Ending
    passed: int
    count: int
    turned_back: bool = False


class Grave(Struct):
    name: str
    pursuit: str
    where: str
    cause: str


class Campaign(Struct):
    crew: list[Character] = []
    storage: list[Owned] = []
    stores: int = 0
    # Odds and ends to trade with, as their total Worth.
    salvage: int = 0
    # Stores a head each Leg; None asks every time.
    rations: int | None = 1
    # The standing orders that the player has switched back to asking.
    asking: list[str] = []
    show_odds: bool = False
    show_dt: bool = True
    # Whether the crew speaks unasked.
    talk: bool = True
    journeys: int = 5
    next_id: int = 0
    legs_begun: int = 0
    # Rolls made so far in this Leg, by purpose, so that each has dice of its own.
    rolls: dict[str, int] = {}
    file: JourneyFile | None = None
    offers: list[Commission] = []
    journey: Journey | None = None
    leg: Leg | None = None
    visit: Visit | None = None
    fight: Fight | None = None
    draft: Draft | None = None
    falls: list[Fall] = []
    # Each character's latest step as (track, State before it), for overruling.
    last_steps: dict[int, tuple[Track, int]] = {}
    # The ledger of everything that works once a Journey, Leg or Encounter.
    used: dict[Period, list[str]] = field(default_factory=lambda: {"journey": [], "leg": [], "encounter": []})
    world: World = field(default_factory=World)
    # The threads that are open, and the scene that is waiting for its choice.
    threads: list[str] = []
    scene: Scene | None = None
    # The saga that was asked for, if any was, and the one that is being played.
    saga_wish: str = ""
    saga: str = ""
    country: Country | None = None
    # The names lately given out, so that they are not given again.
    names: list[str] = []
    chapters: list[Chapter] = []
    graves: list[Grave] = []
    # How many set out together, which is how many the dead are made up to.
    strength: int = 0
    # Journeys begun, Counts met, and jobs turned down.
    begun: int = 0
    met: int = 0
    waited: int = 0

    def member(self, id: int | None) -> Character | None:
        """The living character with this id."""
        for character in self.crew:
            if character.id == id:
                return character
        return None

    @property
    def this_journey(self) -> Journey:
        """For steps that run only during a Journey."""
        assert self.journey is not None
        return self.journey

    @property
    def this_leg(self) -> Leg:
        """For steps that run only during a Leg."""
        assert self.leg is not None
        return self.leg


Stage = AnyStage[Campaign]


def stops_ahead(stage: Stage) -> list[Stop]:
    """The stops that have not been reached."""
    journey, leg = stage.state.journey, stage.state.leg
    if journey is None:
        return []
    return journey.stops[len(journey.walked) + (leg is not None and leg.verdict is None) :]
