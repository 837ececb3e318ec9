"""Gathering the bookkeeping of a Leg into one short block, so that its story reads without a break."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from wanderer.engine.events import Event

# The type of the events made here. They are for the eye, and reach neither the journal nor JSON.
LEDGER = "ledger"
VERDICTS = ("verdict", "problem")
# Besides a heading, what begins a scene: going inside a Waypoint or a Site, a fight, an interlude.
_ENTRANCES = ("interlude", "waypoint", "search", "encounter")


def begins_scene(event: Event) -> bool:
    return event.type in _ENTRANCES or bool(event.data.get("title"))


def gathered(events: Sequence[Event]) -> Iterator[Event]:
    for stretch in _stretches(events):
        verdicts = [place for place, event in enumerate(stretch) if event.type in VERDICTS]
        if verdicts or any(event.data.get("part") == "lead" for event in stretch):
            end = verdicts[-1] + 1 if verdicts else len(stretch)
            yield from (event for event in stretch[:end] if not event.gist)
            yield from _ledger([event for event in stretch if event.gist])
            yield from (event for event in stretch[end:] if not event.gist)
            continue
        for booked, run in groupby(stretch, key=lambda event: event.gist is not None):
            told = list(run)
            yield from _ledger(told) if booked and len(told) > 1 else told


def _stretches(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Nothing is gathered from one scene to another, or across the tally that ends a Leg."""
    stretch: list[Event] = []
    for event in events:
        if event.type == "tally" or begins_scene(event):
            yield stretch
            stretch = []
        stretch.append(event)
    yield stretch


def _ledger(booked: Sequence[Event]) -> Iterator[Event]:
    """One event for each heading, in the order that they first came up."""
    under: dict[str, list[Event]] = {}
    for event in booked:
        if event.gist and event.gist[1]:
            under.setdefault(event.gist[0], []).append(event)
    for heading, events in under.items():
        times = Counter(event.gist[1] for event in events if event.gist)
        words = ", ".join(said + {1: "", 2: " twice"}.get(n, f" {n} times") for said, n in times.items())
        yield Event(LEDGER, f"{heading}: {words}.", events[0].tone)
