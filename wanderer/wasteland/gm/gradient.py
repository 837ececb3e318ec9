"""Reading the Gradient: every Positive and Negative does something."""

from collections.abc import Mapping
from typing import Literal

from wanderer.engine.library import Record, sifted
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check, Cost, Gain, Tilt
from wanderer.wasteland.character import Character
from wanderer.wasteland.gm.costs import grant, pay
from wanderer.wasteland.gm.scene import spoken
from wanderer.wasteland.resolution import Roll
from wanderer.wasteland.terms import TRACK_OF, Track

Slant = Literal["positive", "negative", "find"]


class SpareTilt(Record, frozen=True):
    """A Gradient result for when a card has used its own."""

    id: str
    slant: Slant
    text: str
    track: Track | None = None
    cost: Cost | None = None
    gain: Gain | None = None


def tilt(play: Play, character: Character, result: Roll, check: Check) -> None:
    if result.reading == "standard":
        return
    leg = play.state.here
    slant: Slant = "negative" if result.reading == "negative" else "positive" if result.success else "find"
    found: Tilt | SpareTilt | None = getattr(leg.card, slant) if slant not in leg.done else None
    leg.done.append(slant)
    if found := found or _spare(play, slant, TRACK_OF[check.attribute]):
        play.say("gradient", spoken(play, found.text, character), "story")
        pay(play, found.cost, character)
        grant(play, found.gain, character)


def _spare(play: Play, slant: Slant, track: Track) -> SpareTilt | None:
    """The next of its sort that the campaign has not had lately."""
    state = play.state
    apt = _apt(play.library.entries("wasteland/gradients", SpareTilt), (slant, track))
    if not apt:
        return None
    unseen = [spare for spare in apt if spare.id not in state.tilts] or apt
    spare = play.deck(state.legs_begun, len(state.here.done), "gradient").choice(unseen)
    state.tilts = [*state.tilts[-40:], spare.id]
    return spare


@sifted
def _apt(spares: Mapping[str, SpareTilt], sort: tuple[Slant, Track]) -> list[SpareTilt]:
    slant, track = sort
    return [spare for spare in spares.values() if spare.slant == slant and spare.track in (None, track)]
