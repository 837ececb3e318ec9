"""The GM's settings: the numbers of our house rules, and the party that they name."""

from typing import Annotated

from msgspec import Meta

from wanderer.dungeonpunk.crew import Crew, all_callings
from wanderer.dungeonpunk.terms import LARGEST_PARTY, MOST_RATIONS, Amount, Count
from wanderer.engine.library import Library, Record


class Gm(Record, frozen=True):
    """The house rules' numbers. tables/dungeonpunk/gm.yaml explains each."""

    expeditions: Count
    ready_party: tuple[str, ...]
    daylight: Annotated[int, Meta(ge=1, le=24)]
    march_hours: Count
    lone_dice: Annotated[int, Meta(ge=0, le=4)]
    aside_hours: Count
    night_rest: Amount
    hunger_stress: Amount
    days_of_grace: Amount
    headway: tuple[Count, ...]
    extra_progress: tuple[Amount, ...]
    extra_headway: tuple[Amount, ...]
    rounds: Count
    finishing_hours: Amount
    arrival_xp: Amount
    purse: Amount
    free_rations: Annotated[int, Meta(ge=0, le=MOST_RATIONS)]
    map_price: Amount
    hearsay_price: Amount
    mounts_price: Amount
    rations_price: Amount

    def problems(self, library: Library) -> list[str]:
        known = all_callings(library)
        found = [
            f"ready_party names {id}, which is no calling." for id in self.ready_party if id not in known
        ]
        if not 1 <= len(set(self.ready_party)) == len(self.ready_party) <= LARGEST_PARTY:
            found.append(f"ready_party needs 1 to {LARGEST_PARTY} different callings.")
        if len(self.headway) != LARGEST_PARTY:
            found.append(f"headway needs {LARGEST_PARTY} numbers, one for each size of party.")
        return found


def by_expedition(numbers: tuple[int, ...], number: int) -> int:
    """The setting for an expedition, counting from 1. The last one repeats."""
    return numbers[:number][-1] if numbers else 0


def gm(library: Library) -> Gm:
    return library.settings("dungeonpunk/gm", Gm)


def ready_crew(library: Library) -> Crew:
    return Crew(tuple(all_callings(library)[id].sheet for id in gm(library).ready_party))
