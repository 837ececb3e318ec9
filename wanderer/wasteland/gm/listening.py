"""The Leg in front of the crew, as the reader of typed lines needs it."""

from collections.abc import Sequence

from wanderer.engine.words import map_text
from wanderer.story.reading.setting import Hidden, Listed, Person, Setting
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.state.campaign import Stage


def setting_of(stage: Stage, also: Sequence[Listed] = ()) -> Setting:
    """`also` is whatever is on the menu besides the card's ways."""
    state, leg = stage.state, stage.state.leg
    crew = [character.name for character in state.crew if character.hp]
    if leg is None:
        return Setting(crew=crew)
    card = leg.card
    people = [Person(key, part.name, part.pronoun or "they", part.wants) for key, part in card.cast.items()]
    if card.sounding and "sound" not in leg.done:
        # What they really want is for the sounding to find out.
        people = [Person(person.key, person.name, person.pronoun) for person in people]
    setting = Setting(
        f"{card.situation} {card.problem}".strip(),
        (*card.facts, *([card.hazard.text] if card.hazard else [])),
        card.looks,
        card.asks,
        people,
        crew,
        [item_of(stage, owned).name for owned in everything(stage)],
        (*(Listed(way.id, (way.do, *way.like)) for way in card.ways if not way.opened_by), *also),
        [Hidden(way.id, way.opened_by, way.doing) for way in card.ways if way.opened_by],
    )
    return map_text(setting, lambda text: spoken(stage, text))


def overhear(stage: Stage, line: str) -> None:
    """Looking and asking are free at any question of a Leg."""
    from wanderer.story.reading import replies

    if stage.state.leg and stage.state.leg.presented:
        replies.overhear(stage, setting_of(stage), line)
