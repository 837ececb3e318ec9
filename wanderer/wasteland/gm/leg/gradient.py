"""Reading the Gradient: every Positive and Negative does something."""

from collections.abc import Mapping
from typing import Literal

from wanderer.engine.library import Record, cached_by_table
from wanderer.story.selector import draw
from wanderer.wasteland.cards.card import Tilt
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import TRACK_OF, Track
from wanderer.wasteland.gm.costs import grant, has_goods, pay
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.rules.resolution import Roll
from wanderer.wasteland.state.campaign import Stage, stops_ahead

Slant = Literal["positive", "negative", "find"]


class SpareTilt(Record, frozen=True):
    """A Gradient result for when a card has used its own."""

    id: str
    slant: Slant
    text: str
    track: Track | None = None
    cost: Cost | None = None
    gain: Gain | None = None


def tilt(stage: Stage, character: Character, result: Roll, check: Check) -> None:
    if result.reading == "standard":
        return
    leg = stage.state.this_leg
    slant: Slant = "negative" if result.reading == "negative" else "positive" if result.success else "find"
    found: Tilt | SpareTilt | None = getattr(leg.card, slant) if slant not in leg.done else None
    leg.done.append(slant)
    if found is None or not _can_befall(stage, character, found):
        found = _spare(stage, character, slant, TRACK_OF[check.attribute])
    if found:
        stage.say("gradient", spoken(stage, found.text, character), "story")
        pay(stage, found.cost, character, "Mishaps")
        grant(stage, found.gain, character, character.name)


def _can_befall(stage: Stage, character: Character, found: Tilt | SpareTilt) -> bool:
    """Nothing is lost that the crew does not have, and nobody is hurt whom the next Wound would kill."""
    if found.gain and found.gain.rumor and not stops_ahead(stage):
        return False
    cost = found.cost
    last_wound = character.wounds >= character.max_wounds
    return cost is None or (has_goods(stage, cost) and not (cost.hp and last_wound))


def _spare(stage: Stage, character: Character, slant: Slant, track: Track) -> SpareTilt | None:
    """The next of its sort that the campaign has not had lately."""
    state = stage.state
    apt = _apt(stage.library.entries("wasteland/gradients", SpareTilt), (slant, track))
    apt = [spare for spare in apt if _can_befall(stage, character, spare)]
    if not apt:
        return None
    spare = draw(apt, state.world.seen, stage.deck(state.legs_begun, len(state.this_leg.done), "gradient"))
    state.world.note(spare.id)
    return spare


@cached_by_table
def _apt(spares: Mapping[str, SpareTilt], sort: tuple[Slant, Track]) -> list[SpareTilt]:
    slant, track = sort
    return [spare for spare in spares.values() if spare.slant == slant and spare.track in (None, track)]
