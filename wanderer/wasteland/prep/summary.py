"""A table's campaign so far, in sentences, and its crew as it now stands."""

from collections.abc import Iterator

from msgspec.structs import replace

from wanderer.engine.words import counted, listed
from wanderer.story.outcomes import Outcome
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.creation.crew_file import CrewFile, crew_file
from wanderer.wasteland.gm.circumstances import scope_of
from wanderer.wasteland.gm.journey.sagas import SAGA_JOURNEYS
from wanderer.wasteland.gm.memory import unsettled
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.gm.threads import known_so_far
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.prep.replay import Past, Trip
from wanderer.wasteland.prep.starting import rehearsing, start_on, stores_a_head
from wanderer.wasteland.prep.story import account_of
from wanderer.wasteland.rules.hooks import ability_cards
from wanderer.wasteland.rules.states import state_name
from wanderer.wasteland.state.campaign import Chapter, Stage


def summary(past: Past) -> Iterator[tuple[str, list[str]]]:
    """Headings, each with its lines. A saga's truth is not among them."""
    stage, state = past.party.stage, past.party.stage.state
    for trip, chapter in zip(past.trips, state.chapters, strict=True):
        file = trip.file
        ends = f", {file.origin} to {file.destination}" if file.origin and file.destination else ""
        yield f"Journey {chapter.number}: {file.title}{ends}", list(_trip(trip, chapter))
    if state.crew:
        held = f"They have {counted(state.stores, 'Store')} and {state.salvage} salvage."
        yield "The crew now, after resting", [*(_character(stage, c) for c in state.crew), held]
    people = [
        f"{'Wronged' if deed.owed else 'Helped'}: {account_of(stage, deed)}"
        + " They have met again." * deed.returned
        for deed in unsettled(stage)
    ]
    if people:
        yield "Who remembers them", people
    for thread, lines in known_so_far(stage):
        if thread.role == "pursuit":
            yield thread.title, lines
    for saga in [t for road in past.party.roads[-1:] for t in road.threads if t.id == road.saga]:
        over = sum(road.saga == saga.id for road in past.party.roads) >= SAGA_JOURNEYS
        told = scope_of(stage).within(saga.id)
        told.threads = {saga.id: saga}
        lines = [spoken(stage, line) for line in told.told(saga.ending if over else saga.knows)]
        yield f"{saga.title}: {'how it ended' if over else 'what they know'}", lines


def _trip(trip: Trip, chapter: Chapter) -> Iterator[str]:
    tally = f"{counted(trip.passed, 'Leg')} passed against a Count of {chapter.count}."
    door = (
        "They made the Door."
        if trip.spare_days >= 0
        else f"They missed the Door by {counted(-trip.spare_days, 'day')}."
    )
    if chapter.turned_back:
        yield "They turned back. No reward and no penalty."
    elif trip.in_doubt:
        untold = f"{counted(trip.untold, 'Leg')} {'has' if trip.untold == 1 else 'have'} no result"
        yield f"{tally} {untold}, so no reward or penalty is worked out."
    else:
        short = chapter.count - trip.passed
        yield f"{tally} {'The Count is met' if short <= 0 else f'{short} short'}. {door}"
    yield from filter(None, [" ".join(trip.said)])
    notes = [trip.told.notes, *(o.notes for o in trip.told.legs.values() if isinstance(o, Outcome))]
    yield from (f"Note: {note}" for note in notes if note)


def _character(stage: Stage, character: Character) -> str:
    tracks = [
        f"{track.title()} {state_name(band.state)} ({state_name(band.floor)} to {state_name(band.ceiling)})"
        for track, band in character.tracks.items()
    ]
    abilities = listed([ability_cards(stage.library)[id].title for id in character.abilities])
    extra = [counted(character.wounds, "Wound")] if character.wounds else []
    extra += [counted(character.marks, "Mark")] if character.marks else []
    return f"{character.name}: {', '.join([*tracks, *extra])}. {abilities}."


def crew_now(party: Party, file: JourneyFile | None) -> CrewFile | None:
    """With `file`, as they set out on it: with the Stores that they are given, unless it says otherwise."""
    if not party.crew:
        return None
    if file is None or not party.roads:
        return crew_file(party.stage)
    start_on(party := rehearsing(party, ""), file)
    now = crew_file(party.stage)
    return now if file.stores_a_head in (None, stores_a_head(party)) else replace(now, stores=0)
