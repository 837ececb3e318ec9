"""The GM's numbers and switches. tables/wasteland/gm.yaml gives the values and explains each."""

from typing import Annotated

from msgspec import Meta

from wanderer.engine.library import Library, Record
from wanderer.wasteland.cards.card import Job
from wanderer.wasteland.cards.journey_file import Days, Legs
from wanderer.wasteland.cards.scene import Role as SceneRole
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Amount, Share
from wanderer.wasteland.components.terms import Kind, Trust

Chance = Annotated[float, Meta(ge=0, le=1)]
LARGEST_CREW = 6
# A larger crew is lent a Hauler.
LARGEST_WAGON_CREW = 4


class CrewSize(Record, frozen=True):
    count: Legs
    lead_gap: Amount
    stores_a_head: Amount
    spare_days: Days
    most_renown: Amount


class Terms(Record, frozen=True):
    """How one of the three jobs on offer differs from the ordinary road."""

    legs: Days = 0
    count: Days = 0
    spare_days: Days = 0
    pay: Amount = 0
    tests: Amount = 0
    hardships: Amount = 0


class Road(Record, frozen=True):
    legs: Legs
    kinds: dict[Kind, Amount]
    trouble: Chance
    forks: Amount
    careful_days: Amount
    consequence: Chance
    most_consequences: Amount
    revisit: Chance


class LegRules(Record, frozen=True):
    hunger_disfavor: bool
    starving_fatigue: Amount
    hurry_disfavor: Amount
    care_favor: Amount
    hardship_disfavor: Amount
    guilt: bool
    plain_steps_up: tuple[Job, ...]
    gear_once: bool
    scrounge: Gain
    look: Cost
    own_way: Cost
    offer_stores: Cost
    late_day: Cost
    sacrifice: bool
    sacrifice_for_count: bool
    sacrifice_worth: Amount
    grudge_disfavor: Amount
    making_do: tuple[Cost, ...]
    bare_price: Cost
    halt_days: Amount
    lying_up: Gain | None


class FightRules(Record, frozen=True):
    one_threat_a_round: bool
    caught_favor: bool
    noise_draws: bool
    last_round: Amount


class WaypointRules(Record, frozen=True):
    gate_toll: Cost
    free_bed: Trust
    bed_worth_a_head: Share
    night_hours: Amount
    first_night: Cost
    extra_night: Cost
    treatment_worth: Amount
    repair_worth: Amount
    items_in_stock: Amount
    stores_in_stock_a_head: Amount


class Between(Record, frozen=True):
    journeys: Annotated[int, Meta(ge=1, le=999)]
    rest_hours: Amount
    steps_up: Amount
    stores_a_head: Amount
    stores_a_head_on_time: Amount
    stores_for_a_worth: Amount
    relief: bool
    pay_when_lost: Amount
    jobs: dict[str, Terms]
    last_road: Terms
    renown: tuple[Terms, ...]


class CrewRules(Record, frozen=True):
    talk: bool
    lines_a_leg: Share
    bonds: bool


class Gm(Record, frozen=True):
    show_odds: bool
    show_dt: bool
    wider_abilities: bool
    crews: dict[int, CrewSize]
    road: Road
    scenes: dict[SceneRole, Chance]
    crew: CrewRules
    leg: LegRules
    fight: FightRules
    waypoint: WaypointRules
    between: Between

    def for_crew(self, size: int) -> CrewSize:
        return self.crews[LARGEST_CREW if size > LARGEST_CREW else size or 1]

    def problems(self, library: Library) -> list[str]:
        found = [f"crews needs a line for {n}." for n in range(1, LARGEST_CREW + 1) if n not in self.crews]
        if not any(weight for kind, weight in self.road.kinds.items() if kind != "waypoint"):
            found.append("road.kinds needs a weight above 0.")
        if not self.between.jobs or not self.between.renown:
            found.append("between.jobs and between.renown each need at least one line.")
        return found


def gm_rules(library: Library) -> Gm:
    return library.settings("wasteland/gm", Gm)


def usual_count(library: Library, size: int, legs: int) -> int:
    """The Count for a road of any length, in proportion to the ordinary one."""
    rules = gm_rules(library)
    return min(legs, max(1, round(rules.for_crew(size).count * legs / rules.road.legs)))
