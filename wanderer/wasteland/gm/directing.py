"""The director, as play sets it up."""

from collections.abc import Mapping

from wanderer.engine.library import cached_by_table
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.scene import Thread
from wanderer.wasteland.gm.circumstances import scope_of, threads_of
from wanderer.wasteland.gm.director import Director
from wanderer.wasteland.state.campaign import Stage


def director_for(stage: Stage, purpose: str, place: int | None = None) -> Director:
    """`place` is the stop being chosen for, from 0, if it is not the next one."""
    state, journey = stage.state, stage.state.journey
    director = Director(
        all_cards(stage.library),
        scope_of(stage, place),
        stage.deck(state.begun, purpose),
        _waiting(threads_of(stage), None),
        state.threads,
        news_until=state.legs_begun - 1,
        library=stage.library,
    )
    if journey:
        if place is not None:
            director.news_until += (
                place - len(journey.walked) - (state.leg is not None and state.leg.verdict is None)
            )
        director.held = {id for stop in (*journey.stops, *journey.reserve) for id in stop.cards}
    return director


@cached_by_table
def _waiting(threads: Mapping[str, Thread], _: None) -> frozenset[str]:
    return frozenset(id for id, thread in threads.items() if thread.waits)
