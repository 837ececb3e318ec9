"""What the GM's screen counts on a Wasteland road."""

from wanderer.export.deck import Counter, Member, Tally
from wanderer.wasteland.components.character import Band, Character
from wanderer.wasteland.components.terms import BROKEN, STATES, TRACKS, WHOLE
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.settings import LARGEST_CREW

_RUNGS = [f"{name.title()} d{Band(state).die}" for state, name in enumerate(STATES)]


def tally(party: Party, stores: int, days: int, count: int) -> Tally:
    counters = [
        Counter("stores", "Stores", stores),
        Counter("days_lost", "Days lost", least=-9, most=99),
        Counter("salvage", "Salvage", party.stage.state.salvage),
    ]
    unknown = [
        *(_track(name, Band(floor=BROKEN, ceiling=WHOLE)) for name in TRACKS),
        Counter("energy_spent", "Energy spent"),
        Counter("wounds", "Wounds"),
    ]
    seats = [Member(f"Character {number + 1}", unknown) for number in range(LARGEST_CREW)]
    return Tally(counters, list(map(_member, party.crew)) or seats, bool(party.crew), party.size, days, count)


def _member(c: Character) -> Member:
    pools = [
        Counter("energy", "Energy", c.energy, most=c.max_energy),
        Counter("hp", "HP", c.hp, most=c.max_hp),
        Counter("fatigue", "Fatigue", c.fatigue, most=c.max_fatigue),
        Counter("wounds", "Wounds", c.wounds, most=c.max_wounds),
    ]
    return Member(c.name, [*(_track(name, band) for name, band in c.tracks.items()), *pools])


def _track(name: str, band: Band) -> Counter:
    return Counter(name, name.title(), band.state, band.floor, band.ceiling, _RUNGS)
