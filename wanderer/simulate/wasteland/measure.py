"""What a Wasteland campaign's events say about its Journeys."""

from collections.abc import Iterator, Sequence

from wanderer.engine.events import Event
from wanderer.simulate.totals import Key, Observation

# Any crew's number of tracks divides this, so the share that are worn is a whole number of parts.
_PARTS = 180
# A Count that is out of reach with this many Legs to go makes for a long walk in.
_TO_GO = 3
_ENDINGS = ("arrival", "turned_back", "crew_lost")


def observe(events: Sequence[Event]) -> Iterator[Observation]:
    number, legs, deaths = 1, 0, 0
    card: Key = ()
    passes: list[bool] = []
    for event in events:
        type, data = event.type, event.data
        if type == "rations":
            legs += 1
            yield ("stores", legs), data["stores"], 1
        elif type == "leg":
            card = (data["card"], data["kind"], data["title"])
        elif type == "verdict" and card:
            yield ("failed", *card), data["result"] == "failed", 1
            yield ("nothing", *card), data["result"] == "nothing", 1
            passes.append(data["result"] == "passed")
            card = ()
        elif type == "death":
            deaths += 1
        elif type in _ENDINGS:
            if type == "crew_lost" and card:
                yield ("failed", *card), 1, 1
                yield ("nothing", *card), 0, 1
            yield from _ending(event, number, deaths)
            if type == "arrival":
                # Against the Count as it ended, since one that a Cut-Through could lower was not yet lost.
                yield ("lost_early",), sum(passes[:-_TO_GO]) + _TO_GO < data["count"], 1
            number, legs, deaths, card, passes = number + 1, 0, 0, (), []


def _ending(event: Event, number: int, deaths: int) -> Iterator[Observation]:
    """A crew that never arrives is worse than one short, and has missed the Door."""
    data, arrived = event.data, event.type == "arrival"
    short = data["count"] - data["passed"] if arrived else 2
    door = arrived and data["door"]
    yield ("met",), short <= 0, 1
    yield ("one_short",), short == 1, 1
    yield ("worse",), short > 1, 1
    yield ("door",), door, 1
    yield ("well",), door and short <= 0, 1
    yield ("deaths",), deaths, 1
    yield ("any_death",), deaths > 0, 1
    yield ("crew_lost",), event.type == "crew_lost", 1
    yield ("journey", number), short <= 0, 1
    if arrived:
        yield ("passed",), data["passed"], 1
        yield ("worn",), round(data["worn"] * _PARTS), _PARTS
