"""A fight in progress. It is plain data, and part of the save format."""

from typing import Literal

from msgspec import Struct

from wanderer.wasteland.components.adversaries import Adversary, Ploy, PloyEffect

Order = Literal["fight", "quiet", "threaten"]
Outcome = Literal["won", "paid", "fled", "lost"]

ACTION_POINTS = 3
ATTACK_AP = 2


def the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"


class Fighter(Struct, kw_only=True, eq=False, omit_defaults=True):
    # Names the fighter in steps and dice: a character's id, or an adversary's name in lower case.
    key: str
    # Units along the road. The crew starts at 0 and behind it, and the adversaries ahead.
    at: int
    initiative: int
    ap: int = 0
    movement: int = 0
    braced: bool = False
    # Left by the Gradient: Favor on their next attack, and Favor on the next attack at them.
    poised: bool = False
    exposed: bool = False


class Ally(Fighter, kw_only=True, eq=False, omit_defaults=True):
    """A character's part in the fight. HP and Wounds stay on the sheet."""

    who: int
    by_hand: bool = False
    rolls_initiative: bool = False
    # What this Turn has used.
    interacted: bool = False
    attacks: int = 0
    threats: int = 0
    unloaded: bool = False
    # Has 1 AP fewer next Turn.
    staggered: bool = False


class Foe(Fighter, kw_only=True, eq=False, omit_defaults=True):
    # Copied, so that editing the table cannot strand a fight.
    card: Adversary
    name: str
    hp: int
    # Its name is somebody's own, and takes no article.
    person: bool = False
    pronoun: str = ""
    wounds: int = 0
    gone: Literal["fallen", "left"] | None = None
    # A step down: its Gradient Die is a d4.
    shaken: bool = False
    # The Round of the last Threat that it heard.
    threatened_in: int = 0
    # Its next Turn goes on thrown food, or is lost to a ploy.
    feeding: bool = False
    stalled: bool = False
    howled: bool = False

    @property
    def called(self) -> str:
        """Its name inside a sentence."""
        return self.name if self.person else the(self.name)

    @property
    def them(self) -> str:
        """Whatever robs or carries gear is a person."""
        return self.pronoun or ("them" if "robs" in self.card.traits or self.card.gear else "it")

    @property
    def physical_defense(self) -> int:
        return self.card.physical_defense - self.wounds * self.card.wound_penalty + 2 * self.braced

    @property
    def mental_defense(self) -> int:
        return self.card.mental_defense - self.wounds * self.card.wound_penalty

    @property
    def die(self) -> int:
        return 4 if self.shaken else 6


class Fight(Struct):
    allies: list[Ally]
    foes: list[Foe]
    # The lines that close it.
    won: str
    lost: str
    # True when the fight is the Leg's own Trouble, and so decides the Leg.
    decides_leg: bool
    round: int = 0
    order: Order = "fight"
    # The ploy ordered for this Round, those that have been tried, and what those that worked have done.
    ploy: str = ""
    tried: list[str] = []
    gained: list[PloyEffect] = []
    # For this Round: a ploy in the player's own words, and the id of whoever was named to try one.
    own_ploy: Ploy | None = None
    ploy_by: int | None = None
    # For this Round: the key of the adversary that the order named.
    target: str = ""
    noise: Literal["none", "made", "answered"] = "none"
    # Keys in Initiative order, and those who have yet to take a Turn this Round.
    sequence: list[str] = []
    waiting: list[str] = []
    # Set when an adversary ends the fight itself; `sated` if it has carried somebody off.
    outcome: Outcome | None = None
    sated: bool = False

    @property
    def leader(self) -> Adversary:
        return self.foes[0].card

    @property
    def present(self) -> list[Foe]:
        return [foe for foe in self.foes if not foe.gone]

    def ally(self, key: str) -> Ally:
        return next(ally for ally in self.allies if ally.key == key)

    def foe(self, key: str) -> Foe:
        return next(foe for foe in self.foes if foe.key == key)
