"""What a character says on being spoken to. Asking is free, so nothing is recorded."""

import re

from wanderer.engine.events import Event
from wanderer.story.reading.setting import Remark
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.traits import all_traits
from wanderer.wasteland.gm.crew.casting import worst_state
from wanderer.wasteland.gm.talk.lines import Saying, choose, said_since, speech, stock, way_slots, written_for
from wanderer.wasteland.gm.talk.moments import listed_ways
from wanderer.wasteland.state.campaign import Stage

_ABOUT_THEM = re.compile(
    r"\b(how (are|is|do you feel)|feeling|holding up|all ?right|ok(ay)?|hurt|tired|hello|morning|thanks?)\b",
    re.IGNORECASE,
)


def answer(stage: Stage, remark: Remark, line: str) -> Event | None:
    """None if they have no voice."""
    who = next(character for character in stage.state.crew if character.name == remark.who)
    if worst_state(who) == "broken":
        # They have only their answers for that State.
        wanted = []
    elif remark.seen:
        wanted = [*stock(stage, [who], "points", {})]
    elif _ABOUT_THEM.search(line):
        wanted = []
    elif scene := stage.state.scene:
        wanted = [
            *written_for(stage, scene, [who], lambda talk: talk.beforehand),
            *stock(stage, [who], "advises", {}),
        ]
    else:
        wanted = _advice(stage, who)
    rng = stage.voice("answer", stage.state.legs_begun, who.id, line.casefold())
    saying = choose(stage, wanted, rng) or choose(stage, [*stock(stage, [who], "answers", {})], rng)
    return speech(saying) if saying else None


def _advice(stage: Stage, who: Character) -> list[Saying]:
    """For a way that is still to be chosen. They keep to one side for the whole Leg."""
    leg, traits = stage.state.leg, all_traits(stage.library)
    own = [id for id in who.traits if id in traits]
    if leg is None or leg.verdict or any(task.success is not None for task in leg.plan):
        return []
    if not own or not (ways := listed_ways(stage)):
        return []
    card, world = leg.card, stage.state.world
    spoke = said_since(stage, world.seen.get(card.id, world.clock))
    ids = ("", *(way.id for way in ways))
    written = [*written_for(stage, card, [who], lambda t: t.beforehand and t.urges in ids)]
    trait = next(
        (id for id in (*spoke, *(saying.trait for saying in written)) if id in own),
        own[stage.state.legs_begun % len(own)],
    )

    def liking(way: Way) -> tuple[bool, ...]:
        urged = any(saying.stance == way.id for saying in written if saying.trait == trait)
        if traits[trait].side == "us":
            return urged, way.style == "quick", not way.cost
        return urged, not way.wrongs, bool(way.helps), way.style == "slow"

    advice = stock(stage, [who], "advises", way_slots(stage, card, max(ways, key=liking)))
    return [saying for saying in (*written, *advice) if saying.trait == trait]
