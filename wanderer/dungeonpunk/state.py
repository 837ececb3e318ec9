"""Everything that a Dungeonpunk save holds."""

from typing import Literal

from msgspec import Struct, field

from wanderer.dungeonpunk.cards import Act, Danger, Destination, Discovery, Encounter, Hardship, Journey
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.terms import Aid, Outcome
from wanderer.engine.stage import Stage as AnyStage
from wanderer.story.world import World

# Which half of a Struggle the character ends up with.
Half = Literal["aim", "safety", "both", "neither"]

REMEMBERED = 12


class Struggle(Struct):
    hero: int
    act: Act
    outcome: Outcome
    # Its place among the card's acts. None for a blow in a fight.
    place: int | None = None
    half: Half = "neither"


class Scene(Struct):
    danger: Danger | None = None
    discovery: Discovery | None = None
    unawares: bool = False
    round: int = 1
    headway: int = 0
    needed: int = 0
    foe_hp: int = 0
    fighting: bool = False
    finished_acts: list[int] = []
    # Rolled this round, and not yet played out.
    struggles: list[Struggle] = []
    # Whether their halves have been chosen, and the lines already told in this scene.
    chosen: bool = False
    told: list[str] = []
    overruled: Literal["overcome", "skip"] | None = None
    # The trick was thought of in an earlier round; it was tried, and failed.
    trick_known: bool = False
    trick_spent: bool = False

    @property
    def card(self) -> Encounter:
        card = self.danger or self.discovery
        assert card
        return card

    @property
    def surprised(self) -> bool:
        return self.unawares and self.round == 1

    @property
    def foe_beaten(self) -> bool:
        return bool(self.danger and self.danger.foe) and self.foe_hp <= 0

    @property
    def overcome(self) -> bool:
        return bool(self.danger) and (self.headway >= self.needed or self.foe_beaten)


class Expedition(Struct):
    destination: Destination
    sought: str
    needed: int
    light: int
    progress: int = 0
    day: int = 1
    marches: int = 0
    marched_today: bool = False
    # How many of the destination's landmarks have been described.
    landmarks: int = 0
    # Who has been there before, by place in the party.
    guide: int | None = None
    leader: int = 0
    under_way: bool = False
    scene: Scene | None = None
    hardship: Hardship | None = None
    # Whom the hardship falls on, once it has struck.
    struck: int | None = None
    # The titles of the scenes so far, with how each went.
    trail: list[str] = []

    @property
    def late(self) -> bool:
        return self.day > self.destination.days


class Campaign(Struct):
    heroes: list[Hero] = []
    coin: int = 0
    aids: list[Aid] = []
    town: str = ""
    # Expeditions begun, and how many before the campaign offers to end.
    number: int = 0
    length: int = 0
    arrivals: int = 0
    expedition: Expedition | None = None
    # What is left of a Journey file.
    journey: Journey | None = None
    world: World = field(default_factory=World)
    visited: list[str] = []
    legacies: list[str] = []
    # The epilogue's line for each of the dead, and their names, which no recruit may have.
    fallen: list[str] = []
    buried: list[str] = []
    over: bool = False

    @property
    def trip(self) -> Expedition:
        assert self.expedition
        return self.expedition

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.dead]

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.standing]

    @property
    def rations(self) -> int:
        return sum(hero.rations for hero in self.living)

    @property
    def bonds(self) -> list[str]:
        return [bond for hero in self.heroes for bond in hero.bonds]

    def place(self, hero: Hero) -> int:
        return next(place for place, other in enumerate(self.heroes) if other is hero)

    def moment(self) -> str:
        """Where the campaign stands, as part of a die's purpose."""
        trip = self.trip
        return f"{self.number}/{trip.marches}/{trip.scene.round if trip.scene else f'day {trip.day}'}"

    def spokesman(self) -> Hero:
        """Who a card means by #who# when nobody has rolled: the leader, if still on their feet."""
        leader = self.heroes[self.trip.leader]
        return leader if leader.standing else (self.standing or self.living or self.heroes)[0]


Stage = AnyStage[Campaign]
