"""Setting a table's campaign on a road, by play's own step."""

from copy import deepcopy

from msgspec.structs import replace

from wanderer.wasteland.cards.journey_file import JourneyFile, Pressure
from wanderer.wasteland.gm.journey.commissions import from_file
from wanderer.wasteland.gm.journey.sagas import take_up_saga
from wanderer.wasteland.gm.journey.setting_out import open_journey
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.prep.pressure import terms_of
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Commission, Stage


def rehearsing(party: Party, seed: str) -> Party:
    """A copy on which a road can be tried, with words."""
    stage = Stage(deepcopy(party.stage.state), party.stage.library, seed)
    return replace(party, stage=stage, roads=list(party.roads), pursued=list(party.pursued))


def start_on(party: Party, file: JourneyFile) -> None:
    stage = party.stage
    terms = terms_of(stage.library, file, party.size)
    stage.state.file = file
    take_up_saga(stage, file)
    pressure = Pressure("", count=terms.count, spare_days=terms.spare_days)
    set_out(party, from_file(stage, file, pressure), terms.stores_a_head)


def set_out(party: Party, terms: Commission, first_stores: int = 0) -> None:
    """After a first Journey, Stores a head are what the rules add between two."""
    party.stage.state.offers = [terms]
    open_journey(party.stage, 0, party.supplied if party.roads else first_stores)


def stores_a_head(party: Party) -> int:
    """What a party that has just set out again has, as a Journey file gives it."""
    rules = gm_rules(party.stage.library)
    if party.crew:
        return min(99, round(party.stage.state.stores / party.size))
    return rules.for_crew(party.size).stores_a_head
